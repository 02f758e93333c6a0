"""What every streamed answer does, whichever events it carries."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine

from starlette.types import Receive, Send

HEARTBEAT_SECONDS = 5.0


async def write_text(send: Send, text: str) -> None:
    await send({"type": "http.response.body", "body": text.encode(), "more_body": True})


async def while_connected(
    work: Coroutine[object, object, None], receive: Receive, heartbeat: Callable[[], Awaitable[None]]
) -> None:
    """Runs `work`, with a `heartbeat` now and then, and cancels it if the client hangs up."""

    async def hang_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work), group.create_task(hang_up())]
        while True:
            ended, _ = await asyncio.wait(tasks, timeout=HEARTBEAT_SECONDS, return_when="FIRST_COMPLETED")
            if ended:
                break
            await heartbeat()
        for task in tasks:
            task.cancel()
