"""The WebSocket through which a host offers its functions. `docs/functions.md` describes the messages."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.access.authentication import RateLimited, authenticate
from app.access.callers import Permission
from app.access.streams import open_stream
from app.core.errors import Invalid, Refusal
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.functions.connection import connected
from app.http.bodies import decode_json, encode_json
from app.http.rest import error_fields

PATH = "/api/v1/functions/connect"
_OFFER_SECONDS = 10
# Batches for a host that does not read are dropped. Jobs ask again for what they miss.
_MOST_UNSENT_BATCHES = 1_000


async def serve_host(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            await _relay(socket)
        except WebSocketDisconnect:
            return
        except Exception as failure:
            # A stream is also refused when its key's role changes, which a new connection sorts out.
            again = isinstance(failure, RateLimited) or not isinstance(failure, Refusal)
            again |= hasattr(socket.state, "accepted") and not isinstance(failure, Invalid)
            fields = error_fields(failure, "serving a host of functions")
            await socket.send_text(encode_json([{"type": "refused", **fields, "again": again}]))
        await socket.close()


async def _relay(socket: WebSocket) -> None:
    runtime: Runtime = socket.state.runtime
    caller = await authenticate(runtime, socket.headers.get("authorization"))
    caller.require(Permission.CONNECT_FUNCTIONS)
    unsent = asyncio.Queue[Json](_MOST_UNSENT_BATCHES)

    def send(batch: Json) -> None:
        with suppress(asyncio.QueueFull):
            unsent.put_nowait(batch)

    async def keep_sending() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await socket.send_text(encode_json(await unsent.get()))

    async def receive() -> Json:
        event = await socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return decode_json(event.get("text") or event.get("bytes") or "", runtime.limits, "The message")

    async with open_stream(runtime, caller):
        try:
            offer = await asyncio.wait_for(receive(), _OFFER_SECONDS)
        except TimeoutError:
            raise Invalid(f"No offer came within {_OFFER_SECONDS} seconds.") from None
        async with connected(runtime, caller, offer, send) as connection:
            socket.state.accepted = True
            sending = asyncio.create_task(keep_sending())
            try:
                while True:
                    connection.hear(await receive())
            finally:
                sending.cancel()
