"""GraphQL over HTTP: one JSON answer, or a stream of them as server-sent events or multipart."""

from dataclasses import dataclass
from functools import partial

from graphql import OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from app.access.authentication import authenticate
from app.access.streams import ServerStopping
from app.errors import Invalid, LimitExceeded
from app.http.bodies import decode_json, encode_json, read_body
from app.http.responses import failure_response, json_response
from app.http.streaming import while_connected, write_text
from app.jsontext import Json
from app.limits import Limits
from schema.base.errors import BadRequest, errors_of
from schema.base.operations import Operation, Operations, Parameters

_JSON, _GRAPHQL_JSON = "application/json", "application/graphql-response+json"


@dataclass(frozen=True, slots=True)
class Framing:
    content_type: str
    opening: str
    before_result: str
    after_result: str
    heartbeat: str
    closing: str


_EVENTS = Framing(
    content_type="text/event-stream; charset=utf-8",
    opening=":\n\n",
    before_result="event: next\ndata: ",
    after_result="\n\n",
    heartbeat=":\n\n",
    closing="event: complete\ndata:\n\n",
)
# A part is followed by its boundary at once, since clients pass it on only when they see that.
_PART, _BOUNDARY = f"\r\nContent-Type: {_JSON}\r\n\r\n", "\r\n--graphql"
_MULTIPART = Framing(
    content_type='multipart/mixed; boundary="graphql"; subscriptionSpec="1.0"',
    opening=_BOUNDARY,
    before_result=_PART + '{"payload":',
    after_result="}" + _BOUNDARY,
    heartbeat=_PART + "{}" + _BOUNDARY,
    closing="--\r\n",
)


class _Stream(Response):
    """Sends an operation's results until they end or the client hangs up."""

    def __init__(self, operation: Operation, framing: Framing) -> None:
        self._operation, self._framing = operation, framing
        self.init_headers({"content-type": framing.content_type, "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        framing, write = self._framing, partial(write_text, send)

        async def write_result(text: str) -> None:
            await write(framing.before_result + text + framing.after_result)

        async def results() -> None:
            try:
                await self._operation.stream(write_result)
            except ServerStopping:
                return
            except Exception as failure:
                await write_result(encode_json({"errors": errors_of(failure)}))
            await write(framing.closing)

        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        await write(framing.opening)
        await while_connected(results(), receive, partial(write, framing.heartbeat))
        await send({"type": "http.response.body"})


class _Unacceptable(Invalid):
    def __init__(self, status: int, message: str, allow: str | None = None) -> None:
        super().__init__(message)
        self.response = json_response({"errors": errors_of(self)}, status)
        if allow:
            self.response.headers["allow"] = allow


async def _parameters(request: Request, limits: Limits) -> Parameters:
    if request.method == "GET":
        fields: dict[str, Json] = dict(request.query_params)
        for name in ("variables", "extensions"):
            fields[name] = decode_json(fields.get(name) or "null", limits, f"`{name}`")
        return Parameters.read(fields)
    if request.method != "POST":
        raise _Unacceptable(405, "GraphQL is served by GET and POST.", allow="GET, POST")
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
        raise _Unacceptable(415, f"Send the request as `Content-Type: {_JSON}`.")
    return Parameters.read(decode_json(await read_body(request, limits), limits))


def _framing(accept: str, operation: Operation) -> Framing | None:
    """A client that also takes plain JSON gets a stream only for a subscription."""
    subscribes = operation.kind is OperationType.SUBSCRIPTION
    if not subscribes and (_JSON in accept or _GRAPHQL_JSON in accept):
        return None
    if "text/event-stream" in accept:
        return _EVENTS
    if "multipart/mixed" in accept and "subscriptionspec" in accept:
        return _MULTIPART
    if subscribes:
        raise Invalid("A subscription needs a WebSocket, or `Accept: text/event-stream`.")
    return None


async def _answer(operations: Operations, request: Request) -> Response:
    runtime, accept = operations.runtime, request.headers.get("accept", "").lower()
    media_type = f"{_GRAPHQL_JSON if _GRAPHQL_JSON in accept else _JSON}; charset=utf-8"
    caller = await authenticate(runtime, request.headers.get("authorization"))
    parameters = await _parameters(request, runtime.limits)
    try:
        operation = await operations.prepare(caller, parameters, str(request.base_url))
    except (BadRequest, LimitExceeded) as failure:
        text = encode_json({"errors": errors_of(failure)})
        # Clients of plain JSON and of event streams read the errors only from a 200.
        if "text/event-stream" in accept and "json" not in accept:
            events = _EVENTS.before_result + text + _EVENTS.after_result + _EVENTS.closing
            return Response(events, media_type=_EVENTS.content_type)
        return Response(text, 400 if _GRAPHQL_JSON in accept else 200, media_type=media_type)
    if request.method == "GET" and operation.kind is OperationType.MUTATION:
        raise _Unacceptable(405, "A mutation must be sent by POST.", allow="POST")
    if framing := _framing(accept, operation):
        return _Stream(operation, framing)
    return Response(await operation.result(), media_type=media_type)


async def answer_request(operations: Operations, request: Request) -> Response:
    try:
        return await _answer(operations, request)
    except ClientDisconnect:
        raise
    except _Unacceptable as refusal:
        return refusal.response
    except Exception as failure:
        return failure_response(failure, {"errors": errors_of(failure)})
