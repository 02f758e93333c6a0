"""Strawberry's ASGI view, with our keys, limits, statuses and errors."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from graphql import OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL
from strawberry.http import GraphQLHTTPResponse, GraphQLRequestData, GraphQLRequestProtocol
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types import ExecutionResult
from strawberry.types.unset import UNSET

from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.http.bodies import decode_json, encode_json, read_body
from app.http.credentials import caller_of
from app.http.responses import failure_response, json_response
from schema.base import websocket
from schema.base.context import Context
from schema.base.errors import BadRequest, errors_of, response_of
from schema.base.execution import Schema, prepare, read_request
from schema.base.streams import Events, Parts, StreamResponse, encode_message

INIT_SECONDS = 10.0
_JSON, _GRAPHQL_JSON, _EVENTS = "application/json", "application/graphql-response+json", "text/event-stream"
_TRANSPORTS: dict[str, type[Events | Parts]] = {Events.protocol: Events, Parts.protocol: Parts}


class _Unacceptable(Invalid):
    def __init__(self, status: int, message: str, allow: str | None = None) -> None:
        super().__init__(message)
        self.response = json_response({"errors": errors_of(self)}, status)
        if allow:
            self.response.headers["allow"] = allow


class _LimitedRequest(Request):
    async def body(self) -> bytes:
        return await read_body(self, self.state.runtime.limits)


class GraphQLView(GraphQL[Any, None]):
    """The methods are Strawberry's hooks, in the order in which it calls them."""

    schema: Schema
    websocket_adapter_class = websocket.Socket
    graphql_transport_ws_handler_class = websocket.Handler
    stream_transport_classes_by_protocol = _TRANSPORTS

    def __init__(self, runtime: Runtime, schema: Schema) -> None:
        super().__init__(
            schema,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL, *_TRANSPORTS],
            connection_init_wait_timeout=timedelta(seconds=INIT_SECONDS),
            # They are counted for each key instead.
            max_subscriptions_per_connection=None,
        )
        self._runtime = runtime

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await super().__call__(scope, receive, send)
            return
        request = _LimitedRequest(scope, receive)
        try:
            response = await self.run(request)
        except ClientDisconnect:
            raise
        except Exception as failure:
            response = _failed(request, failure)
        await response(scope, receive, send)

    def is_websocket_origin_allowed(self, request: WebSocket, origin: str) -> bool:
        settings = self._runtime.settings
        is_public = origin.partition("://")[2] == (urlsplit(settings.public_url or "").netloc or None)
        is_public |= settings.oidc is not None and origin == settings.oidc.origin
        return is_public or origin in settings.allowed_origins or "*" in settings.allowed_origins

    async def get_context(self, request: Request | WebSocket, response: Response | WebSocket) -> Any:
        if isinstance(request, WebSocket):
            return await super().get_context(request, response)
        caller = await caller_of(request)
        if request.method not in ("GET", "POST"):
            raise _Unacceptable(405, "GraphQL is served by GET and POST.", allow="GET, POST")
        return Context(self._runtime, caller, str(request.base_url))

    async def on_ws_connect(self, context: Any) -> Any:
        await websocket.authenticate_socket(context["request"], context["connection_params"])
        return UNSET

    def should_render_graphql_ide(self, request: object) -> bool:
        return False

    async def parse_http_body(self, request: Any) -> GraphQLRequestData:
        limits = self._runtime.limits
        if request.method == "GET":
            fields: dict[str, Json] = dict(request.query_params)
            for name in ("variables", "extensions"):
                fields[name] = decode_json(fields.get(name) or "null", limits, f"`{name}`")
            return read_request(fields)
        if (request.content_type or "").partition(";")[0].strip().lower() != _JSON:
            raise _Unacceptable(415, f"Send the request as `Content-Type: {_JSON}`.")
        return read_request(decode_json(await request.get_body(), limits))

    async def execute_operation(
        self,
        request: Request,
        request_adapter: Any,
        request_data: Any,
        context: Context,
        root_value: None,
        sub_response: Response,
    ) -> Any:
        request.state.body_accepted = True
        kind = await prepare(self.schema, context, request_data)
        if request.method == "GET" and kind is OperationType.MUTATION:
            raise _Unacceptable(405, "A mutation must be sent by POST.", allow="POST")
        request_data.protocol = _protocol(_accept(request), kind)
        result: Any = await super().execute_operation(
            request, request_adapter, request_data, context, root_value, sub_response
        )
        if transport := _TRANSPORTS.get(request_data.protocol):
            request.state.stream = StreamResponse(context, result, transport())
        else:
            sub_response.headers["content-type"] = _media_type(request)
        return result

    async def create_streaming_response(self, request: Any, *_: Any, **__: Any) -> Response:
        """Strawberry's own stream reads two results ahead of a slow client, and cannot be cut off."""
        response: Response = request.state.stream
        return response

    async def process_result(self, request: Request, result: ExecutionResult) -> GraphQLHTTPResponse:
        return response_of(result)

    def create_response(self, response_data: object, sub_response: Response) -> Response:
        return Response(encode_json(response_data), headers=sub_response.headers)

    def encode_json(self, data: object) -> str:
        return encode_message(data)


def _accept(request: Request) -> str:
    return request.headers.get("accept", "").lower()


def _media_type(request: Request) -> str:
    return f"{_GRAPHQL_JSON if _GRAPHQL_JSON in _accept(request) else _JSON}; charset=utf-8"


def _protocol(accept: str, kind: OperationType) -> GraphQLRequestProtocol:
    """A client that also takes plain JSON gets a stream only for a subscription."""
    subscribes = kind is OperationType.SUBSCRIPTION
    if not subscribes and (_JSON in accept or _GRAPHQL_JSON in accept):
        return "http"
    if _EVENTS in accept:
        return Events.protocol
    if "multipart/mixed" in accept and "subscriptionspec" in accept:
        return Parts.protocol
    if subscribes:
        raise Invalid("A subscription needs a WebSocket, or `Accept: text/event-stream`.")
    return "http"


def _failed(request: Request, failure: Exception) -> Response:
    if isinstance(failure, _Unacceptable):
        return failure.response
    body: GraphQLHTTPResponse = {"errors": errors_of(failure)}
    if not (isinstance(failure, BadRequest | LimitExceeded) and hasattr(request.state, "body_accepted")):
        return failure_response(failure, body)
    # The document or its variables were refused. Clients of plain JSON and of event streams read that only
    # from a 200.
    accept, events = _accept(request), Events()
    if _EVENTS in accept and "json" not in accept:
        text = events.encode_next(body, encode_json) + events.encode_complete()
        return Response(text, media_type=events.content_type)
    return Response(
        encode_json(body), 400 if _GRAPHQL_JSON in accept else 200, media_type=_media_type(request)
    )
