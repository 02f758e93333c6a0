"""Streamed answers: what they all do, and the server-sent events of a REST route."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine
from contextlib import aclosing

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.access.streams import open_stream
from app.core.jsontext import Json
from app.http.bodies import encode_json
from app.http.rest import Call, error_fields, error_response

HEARTBEAT_SECONDS = 5.0
_DOING = "streaming events"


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


class EventStream(Response):
    """A failure before the first event is an error with its status, and a later one is an `error` event.

    A client that hangs up closes `events`.
    """

    def __init__(self, call: Call, events: AsyncGenerator[Json, None]) -> None:
        self._call, self._events, self._started = call, events, False
        self.init_headers({"content-type": "text/event-stream; charset=utf-8", "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def heartbeat() -> None:
            if self._started:
                await write_text(send, ":\n\n")

        await while_connected(self._answer(scope, receive, send), receive, heartbeat)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = self._call
        try:
            async with open_stream(call.runtime, call.caller), aclosing(self._events):
                async for event in self._events:
                    if not self._started:
                        await send(
                            {"type": "http.response.start", "status": 200, "headers": self.raw_headers}
                        )
                        self._started = True
                    await _write_event(send, event)
        except Exception as failure:
            if not self._started:
                await error_response(failure, _DOING)(scope, receive, send)
                return
            await _write_event(send, {"type": "error", **error_fields(failure, _DOING)})
        await send({"type": "http.response.body"})


async def _write_event(send: Send, event: Json) -> None:
    await write_text(send, f"data: {encode_json(event)}\n\n")
