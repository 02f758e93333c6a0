"""The application behind /graphql.

It drives graphql-core's executor itself, in place of Strawberry's views, so that identical
subscriptions can share an event's execution and text, and every error passes one formatter.
"""

import strawberry
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.runtime import Runtime
from schema.base.operations import Operations
from schema.base.over_http import answer_request
from schema.base.over_websocket import serve_websocket
from schema.root import build_schema


class GraphQLApplication:
    def __init__(self, runtime: Runtime, schema: strawberry.Schema) -> None:
        self._operations = Operations(runtime, schema)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await serve_websocket(self._operations, WebSocket(scope, receive, send))
        else:
            response = await answer_request(self._operations, Request(scope, receive))
            await response(scope, receive, send)


def graphql_application(runtime: Runtime) -> ASGIApp:
    return GraphQLApplication(runtime, build_schema())
