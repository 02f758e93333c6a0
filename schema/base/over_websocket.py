"""GraphQL over a WebSocket, by the graphql-transport-ws protocol."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from app.access.authentication import RateLimited, Throttle, authenticate, refresh
from app.access.callers import Caller
from app.access.streams import ServerStopping
from app.errors import Invalid, LimitExceeded, Refusal, Unauthenticated
from app.faults import INTERNAL, fault_message, log_fault
from app.http.bodies import decode_json, encode_json
from app.jsontext import Json
from app.settings import Settings
from schema.base.errors import errors_of
from schema.base.operations import Operations, Parameters

PROTOCOL = "graphql-transport-ws"
INIT_SECONDS = 10.0
# Until it has shown a key, a client gets next to nothing parsed.
LONGEST_INIT_CHARACTERS = 16_384


class _Close(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code, self.reason = code, reason


def _origin_allowed(socket: WebSocket, settings: Settings) -> bool:
    """Browsers apply no CORS to a WebSocket, but always say which page opens it."""
    origin = socket.headers.get("origin")
    if origin is None or {origin, "*"} & set(settings.allowed_origins):
        return True
    own = (socket.headers.get("host"), urlsplit(settings.public_url or "").netloc or None)
    return origin.partition("://")[2] in own


class _Connection:
    def __init__(self, operations: Operations, socket: WebSocket) -> None:
        self._operations, self._runtime, self._socket = operations, operations.runtime, socket
        self._caller: Caller | None = None
        self._running: dict[str, asyncio.Task[None]] = {}

    async def serve(self) -> None:
        async with asyncio.TaskGroup() as self._group:
            try:
                await self._converse()
            except _Close as closing:
                await self._close(closing.code, closing.reason)
            except WebSocketDisconnect:
                pass
            finally:
                for task in self._running.values():
                    task.cancel()

    async def _converse(self) -> None:
        if PROTOCOL not in self._socket.scope["subprotocols"]:
            raise _Close(4406, "Subprotocol not acceptable")
        try:
            async with asyncio.timeout(INIT_SECONDS):
                while self._caller is None:
                    await self._handle(await self._receive())
        except TimeoutError:
            raise _Close(4408, "Connection initialisation timeout") from None
        while self._socket.application_state is WebSocketState.CONNECTED:
            await self._handle(await self._receive())

    async def _receive(self) -> dict[str, Json]:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = event.get("text")
        if text is None or (self._caller is None and len(text) > LONGEST_INIT_CHARACTERS):
            raise _Close(4400, "A message must be text, and short until the connection is acknowledged")
        try:
            message = decode_json(text, self._runtime.limits, "The message")
        except Refusal as refusal:
            raise _Close(4400, f"{refusal.code}: {refusal.message}") from None
        if not isinstance(message, dict):
            raise _Close(4400, "A message must be a JSON object")
        return message

    async def _handle(self, message: dict[str, Json]) -> None:
        match message:
            case {"type": "connection_init"}:
                await self._acknowledge(message.get("payload"))
            case {"type": "ping"}:
                await self._send('{"type":"pong"}')
            case {"type": "pong"}:
                pass
            case {"type": "subscribe", "id": str(identifier), "payload": payload}:
                await self._start(identifier, payload)
            case {"type": "complete", "id": str(identifier)}:
                if task := self._running.pop(identifier, None):
                    task.cancel()
            case _:
                raise _Close(4400, "Not a message of graphql-transport-ws")

    async def _acknowledge(self, payload: Json) -> None:
        if self._caller is not None:
            raise _Close(4429, "Too many initialisation requests")
        if not isinstance(payload, dict | None):
            raise _Close(4400, "The payload of connection_init must be an object")
        given = {name.lower(): value for name, value in (payload or {}).items() if isinstance(value, str)}
        try:
            self._caller = await authenticate(
                self._runtime, given.get("authorization") or self._socket.headers.get("authorization")
            )
        except Unauthenticated:
            raise _Close(4403, "Forbidden") from None
        except RateLimited:
            raise _Close(1013, f"{LimitExceeded.code}: too many requests") from None
        except Exception as fault:
            log_fault(fault, "checking a WebSocket's key")
            # Clients of graphql-transport-ws give up at 1011, and come back after 1013.
            raise _Close(1013, f"{INTERNAL}: {fault_message(fault)}") from None
        await self._send('{"type":"connection_ack"}')

    async def _start(self, identifier: str, payload: Json) -> None:
        if self._caller is None:
            raise _Close(4401, "Unauthorized")
        if identifier in self._running:
            raise _Close(4409, f"Subscriber for {identifier} already exists")
        try:
            parameters = Parameters.read(payload)
            self._runtime.part(Throttle).admit(self._caller)
        except Invalid as refusal:
            raise _Close(4400, refusal.message) from None
        except RateLimited as refusal:
            await self._send(encode_json({"id": identifier, "type": "error", "payload": errors_of(refusal)}))
        else:
            work = self._run(identifier, self._caller.key_id, parameters)
            self._running[identifier] = self._group.create_task(work)

    async def _run(self, identifier: str, key_id: str | None, parameters: Parameters) -> None:
        opening = f'{{"id":{encode_json(identifier)},"type":"next","payload":'
        ending: Json = {"id": identifier, "type": "complete"}
        revoked = False
        try:
            operation = await self._operations.prepare(await refresh(key_id), parameters)
            await operation.stream(lambda text: self._send(f"{opening}{text}}}"))
        except ServerStopping:
            return
        except Exception as failure:
            ending = {"id": identifier, "type": "error", "payload": errors_of(failure)}
            revoked = isinstance(failure, Unauthenticated)
        # The client may have completed it meanwhile, and even used its id again.
        if self._running.get(identifier) is asyncio.current_task():
            del self._running[identifier]
            await self._send(encode_json(ending))
        if revoked and not self._running:
            await self._close(4403, "Forbidden")

    async def _send(self, text: str) -> None:
        # A closed socket also ends `serve`, which cancels every operation.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(text)

    async def _close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            # A close frame has room for 123 bytes of reason.
            await self._socket.close(code, reason.encode("ascii", "replace")[:123].decode())


async def serve_websocket(operations: Operations, socket: WebSocket) -> None:
    if not _origin_allowed(socket, operations.runtime.settings):
        await socket.close()
        return
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope["subprotocols"] else None)
    await _Connection(operations, socket).serve()
