"""A REST answer made of server-sent events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.access.streams import OpenStreams, ServerStopping
from app.errors import Refusal
from app.faults import INTERNAL, fault_message, log_fault
from app.http.bodies import encode_json
from app.http.rest import Call, error_response
from app.jsontext import Json

HEARTBEAT_SECONDS = 15
_DOING = "streaming events"


class EventStream(Response):
    """A failure before the first event is an error with its status, and a later one is an `error` event.

    A client that hangs up closes `events`.
    """

    def __init__(self, call: Call, events: AsyncGenerator[Json, None]) -> None:
        self._call, self._events, self._started = call, events, False
        self.init_headers({"content-type": "text/event-stream; charset=utf-8", "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def hang_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._answer(scope, receive, send)), group.create_task(hang_up())]
            while not any(task.done() for task in tasks):
                ended, _ = await asyncio.wait(tasks, timeout=HEARTBEAT_SECONDS, return_when="FIRST_COMPLETED")
                if self._started and not ended:
                    await _write(send, ":\n\n")
            for task in tasks:
                task.cancel()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = self._call
        try:
            async with call.runtime.part(OpenStreams).holding(call.caller), aclosing(self._events):
                async for event in self._events:
                    if not self._started:
                        await send(
                            {"type": "http.response.start", "status": 200, "headers": self.raw_headers}
                        )
                        self._started = True
                    await _write(send, f"data: {encode_json(event)}\n\n")
        except Exception as failure:
            if not self._started:
                await error_response(failure, _DOING)(scope, receive, send)
                return
            await _write(send, f"data: {encode_json(_error_event(failure))}\n\n")
        await send({"type": "http.response.body"})


async def _write(send: Send, text: str) -> None:
    await send({"type": "http.response.body", "body": text.encode(), "more_body": True})


def _error_event(failure: Exception) -> Json:
    if isinstance(failure, Refusal):
        return {"type": "error", "code": failure.code, "message": failure.message}
    if isinstance(failure, ServerStopping):
        return {"type": "error", "code": "SERVER_STOPPING", "message": "The server is stopping."}
    log_fault(failure, _DOING)
    return {"type": "error", "code": INTERNAL, "message": fault_message(failure)}
