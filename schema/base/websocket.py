"""Strawberry's handler of the graphql-transport-ws protocol, with our keys, limits and errors."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState
from strawberry.asgi import ASGIWebSocketAdapter
from strawberry.exceptions import ConnectionRejectionError
from strawberry.http import GraphQLRequestData
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
    Operation,
)

from app.access.authentication import RateLimited, count_request, refresh
from app.access.streams import ServerStopping
from app.core.errors import Forbidden, Invalid, LimitExceeded, Refusal, Unauthenticated
from app.core.faults import INTERNAL, fault_message, log_fault
from app.core.jsontext import Json
from app.http.bodies import decode_json
from app.http.credentials import caller_of
from schema.base.context import Context
from schema.base.errors import errors_of
from schema.base.execution import prepare, read_request
from schema.base.streams import send_results

# Until it has shown a key, a client gets next to nothing parsed.
LONGEST_INIT_CHARACTERS = 16_384


class Socket(ASGIWebSocketAdapter):
    """Lets through only messages that are within the limits, and of the shape that Strawberry assumes."""

    async def iter_json(self, *, ignore_parsing_errors: bool = False) -> AsyncGenerator[object, None]:
        while self.ws.application_state is WebSocketState.CONNECTED:
            event = await self.ws.receive()
            if event["type"] == "websocket.disconnect":
                return
            try:
                message = self._decode(event.get("text"))
            except Refusal as refusal:
                await self.close(4400, f"{refusal.code}: {refusal.message}")
            else:
                yield message

    def _decode(self, text: str | None) -> Json:
        if text is None or (len(text) > LONGEST_INIT_CHARACTERS and not hasattr(self.ws.state, "caller")):
            raise Invalid("A message must be text, and short until the connection is acknowledged.")
        message = decode_json(text, self.ws.state.runtime.limits, "The message")
        if not isinstance(message, dict):
            raise Invalid("A message must be a JSON object.")
        if message.get("type") in ("subscribe", "complete") and not isinstance(message.get("id"), str):
            raise Invalid("`id` must be a string.")
        if message.get("type") == "subscribe":
            read_request(message.get("payload"))
        # The protocol allows a null payload, and Strawberry does not.
        return {name: value for name, value in message.items() if value is not None}

    async def send_json(self, message: Mapping[str, object]) -> None:
        # A closed socket also ends the handler, which cancels every operation.
        with suppress(WebSocketDisconnected, RuntimeError):
            await super().send_json(message)

    async def close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            # A close frame has room for 123 bytes of reason.
            await super().close(code, reason.encode("ascii", "replace")[:123].decode())


class Handler(BaseGraphQLTransportWSHandler[Any, None]):
    """Its own context is the connection's. Each operation gets a `Context`, with what the key may do now."""

    async def handle_connection_init(self, message: Any) -> None:
        try:
            await super().handle_connection_init(message)
        except RateLimited:
            await self.websocket.close(1013, f"{LimitExceeded.code}: too many requests")
        except Exception as fault:
            log_fault(fault, "checking a WebSocket's key")
            # Clients of graphql-transport-ws give up at 1011, and come back after 1013.
            await self.websocket.close(1013, f"{INTERNAL}: {fault_message(fault)}")

    async def run_operation(self, operation: Operation[Any, None]) -> None:
        """Strawberry's own would report a subscription that failed or was cut off as complete."""
        ending: Any = {"id": operation.id, "type": "complete"}
        revoked = False
        try:
            await self._send_results(operation)
        except ServerStopping:
            return
        except Exception as failure:
            ending = {"id": operation.id, "type": "error", "payload": errors_of(failure)}
            revoked = isinstance(failure, Unauthenticated)
        # The client may have completed it meanwhile, and even used its id again.
        if self.operations.get(operation.id) is operation:
            await operation.send_operation_message(ending)
        if revoked and not self.operations:
            await self.websocket.close(4403, "Forbidden")

    async def _send_results(self, operation: Operation[Any, None]) -> None:
        state = self.context["request"].state
        count_request(state.runtime, state.caller)
        context = Context(state.runtime, await refresh(state.runtime, state.caller))
        query, variables, name = operation.query, operation.variables, operation.operation_name or None
        schema: Any = self.schema
        await prepare(schema, context, GraphQLRequestData(query, variables, name, None))
        results = await schema.stream(query, variables, context, operation_name=name)

        async def send(payload: Any) -> None:
            await self.send_message({"id": operation.id, "type": "next", "payload": payload})

        await send_results(context, results, send)


async def authenticate_socket(socket: WebSocket, parameters: dict[str, Json]) -> None:
    """A browser cannot set a WebSocket's headers, so it sends them in `connection_init`."""
    given = {name.lower(): value for name, value in parameters.items() if isinstance(value, str)}
    try:
        socket.state.caller = await caller_of(socket, given)
    except (Unauthenticated, Forbidden):
        raise ConnectionRejectionError from None
