"""Sending a stream of results: over any transport, and over HTTP as server-sent events or multipart."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any

from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from strawberry.http import GraphQLHTTPResponse
from strawberry.http.streaming import JSONEncoder, MultipartSubscriptionTransport, SSETransport

from app.access.streams import ServerStopping, open_stream
from app.http.bodies import encode_json
from app.http.streaming import while_connected, write_text
from schema.base.context import Context
from schema.base.errors import errors_of, response_of

Results = AsyncGenerator[Any, None]


@dataclass(frozen=True, slots=True)
class SharedData:
    """Data for many subscribers, as JSON. Encoding it for each of 100 would add half to a run's time."""

    text: str


def encode_message(message: Any) -> str:
    """The JSON of a response, or of a message that has one as its `payload`."""

    fields = []
    for name, value in message.items():
        if isinstance(value, SharedData):
            text = value.text
        else:
            text = (
                encode_message(value) if name == "payload" and isinstance(value, dict) else encode_json(value)
            )
        fields.append(f'"{name}":{text}')
    return f"{{{','.join(fields)}}}"


async def send_results(
    context: Context, results: Results, send: Callable[[GraphQLHTTPResponse], Awaitable[None]]
) -> None:
    """Takes a result only once the one before is sent. Raises what ends a subscription early."""
    is_subscription = context.results is not None
    held = open_stream(context.runtime, context.caller) if is_subscription else nullcontext()
    async with held, aclosing(results):
        async for result in results:
            await send(response_of(result))


class Events(SSETransport):
    """Lines end in a bare line feed, at which hand-written clients split them."""

    content_type, opening = "text/event-stream; charset=utf-8", ":\n\n"

    def encode_event(self, event: str, data: str | None = None) -> str:
        return f"event: {event}\ndata: {data}\n\n" if data else f"event: {event}\ndata:\n\n"

    def heartbeat_message(self, encode_json: JSONEncoder) -> str:
        return self.opening


class Parts(MultipartSubscriptionTransport):
    content_type, opening = 'multipart/mixed; boundary="graphql"; subscriptionSpec="1.0"', "\r\n--graphql"

    def allowed_operation_types(self, allowed_operation_types: Any) -> Any:
        """Strawberry would allow only subscriptions."""
        return allowed_operation_types

    def encode_complete(self) -> str:
        """Each part ends with a boundary already. Another would add an empty part."""
        return "--\r\n"


class StreamResponse(Response):
    """Sends results until they end or the client hangs up."""

    def __init__(self, context: Context, results: Results, transport: Events | Parts) -> None:
        self._context, self._results, self._transport = context, results, transport
        self.init_headers({"content-type": transport.content_type, "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        await write_text(send, self._transport.opening)
        heartbeat = partial(write_text, send, self._transport.heartbeat_message(encode_json))
        await while_connected(self._write_results(send), receive, heartbeat)
        await send({"type": "http.response.body"})

    async def _write_results(self, send: Send) -> None:
        async def write(response: GraphQLHTTPResponse) -> None:
            await write_text(send, self._transport.encode_next(response, encode_message))

        try:
            await send_results(self._context, self._results, write)
        except ServerStopping:
            return
        except Exception as failure:
            await write({"errors": errors_of(failure)})
        await write_text(send, self._transport.encode_complete())
