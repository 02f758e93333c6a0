"""The whole web application."""

import importlib
import pkgutil
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import BaseRoute, Match, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.core.runtime import Runtime
from app.http import functions, routes
from app.http.monitoring import monitoring_routes
from app.http.page import Page
from app.http.responses import json_response
from app.http.rest import error_response
from app.http.sign_in import sign_in_routes

_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "no-referrer",
    "cross-origin-opener-policy": "same-origin",
    "cache-control": "no-store",
}
_API_PREFIXES = ("/api/", "/evaluations/api/", "/graphql/", "/auth/")


def rest_routes() -> list[Route]:
    names = [module.name for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}.")]
    return [route for name in names for route in importlib.import_module(name).ROUTES]


class _Application:
    """Routes a request, adds the headers that every answer has, and lets no traceback out."""

    def __init__(self, runtime: Runtime, graphql: ASGIApp) -> None:
        self._runtime = runtime
        self._page = Page()
        self._rest = rest_routes()
        served: list[BaseRoute] = [
            Route("/graphql", graphql),
            WebSocketRoute("/graphql", graphql),
            WebSocketRoute(functions.PATH, functions.serve_host),
            *monitoring_routes(runtime),
            *sign_in_routes(runtime),
            *self._rest,
        ]
        self._router = Router(served, redirect_slashes=False, default=self._unrouted)

    async def _unrouted(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._router.not_found(scope, receive, send)
        elif scope["path"].startswith(_API_PREFIXES) or "\x00" in scope["path"]:
            raise HTTPException(404)
        else:
            await self._page(scope, receive, send)

    def _unserved(self, scope: Scope, status: HTTPStatus) -> Response:
        message = f"Nothing answers {scope['method']} at this address."
        response = json_response({"error": {"code": status.name, "message": message}}, status)
        if status is HTTPStatus.METHOD_NOT_ALLOWED:
            here = [route for route in self._rest if route.matches(scope)[0] is not Match.NONE]
            methods = {method for route in here for method in route.methods or ()}
            response.headers["allow"] = ", ".join(sorted(methods or {"GET", "HEAD"}))
        return response

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # With `app` in the scope, Starlette raises its 405 rather than answering in plain text.
        scope.update(app=self, state={"runtime": self._runtime})
        may_answer = scope["type"] == "http"

        async def send_with_headers(message: Message) -> None:
            nonlocal may_answer
            if message["type"] == "http.response.start":
                may_answer = False
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            await self._router(scope, receive, send_with_headers if may_answer else send)
        except ClientDisconnect:
            pass
        except HTTPException as error:
            await self._unserved(scope, HTTPStatus(error.status_code))(scope, receive, send_with_headers)
        except Exception as failure:
            response = error_response(failure, "answering a request")
            if may_answer:
                await response(scope, receive, send_with_headers)


def build_application(runtime: Runtime, graphql: ASGIApp) -> ASGIApp:
    return CORSMiddleware(
        _Application(runtime, graphql),
        allow_origins=runtime.settings.allowed_origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["content-disposition", "etag", "retry-after"],
    )
