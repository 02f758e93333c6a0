"""What every REST route is made with.

async def create_rule(call: Call) -> Json:
    body = await call.body(RuleBody)
    ...

ROUTES = [route("POST", "/api/v1/rules", create_rule, status=201)]
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from app.access.callers import Caller
from app.access.organizations import own_organization
from app.access.streams import ServerStopping
from app.core.errors import Invalid, NotFound, Refusal, did_you_mean
from app.core.faults import INTERNAL, fault_message, log_fault
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.http.bodies import decode_json, read_body
from app.http.credentials import caller_of
from app.http.responses import failure_response, json_response

Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Call:
    runtime: Runtime
    caller: Caller
    request: Request

    def path(self, name: str) -> str:
        return str(self.request.path_params[name])

    async def body(self, model: type[Body]) -> Body:
        """An empty body counts as `{}`."""
        limits = self.runtime.limits
        value = decode_json(await read_body(self.request, limits) or b"{}", limits)
        if not isinstance(value, dict):
            raise Invalid("The request's body must be a JSON object.")
        try:
            return model.model_validate(value)
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            place = ".".join(map(str, first["loc"]))[:200]
            hint = did_you_mean(place, model.model_fields) if first["type"] == "extra_forbidden" else ""
            message = first["msg"].removeprefix("Value error, ").rstrip(".")
            raise Invalid(f"`{place or 'body'}`: {message}.{hint}", field=first["loc"]) from None


def error_fields(failure: Exception, doing: str) -> dict[str, str]:
    """What a client may be told. A fault of ours is logged."""
    if isinstance(failure, Refusal):
        return {"code": failure.code, "message": failure.message}
    if isinstance(failure, ServerStopping):
        return {"code": "SERVER_STOPPING", "message": "The server is stopping."}
    log_fault(failure, doing)
    return {"code": INTERNAL, "message": fault_message(failure)}


def error_response(failure: Exception, doing: str) -> Response:
    return failure_response(failure, {"error": error_fields(failure, doing)})


async def _require_own_organization(call: Call) -> None:
    """A key acts in its own organization alone, also the server's admin's."""
    own = await own_organization(call.runtime, call.caller)
    if call.path("org") not in (own.id, own.name):
        raise NotFound("organization", call.path("org"))


def route(method: str, path: str, handle: Callable[[Call], Awaitable[Json]], *, status: int = 200) -> Route:
    """`handle` gives a `Response`, a JSON value to send with `status`, or None for 204."""

    async def endpoint(request: Request) -> Response:
        runtime: Runtime = request.state.runtime
        try:
            call = Call(runtime, await caller_of(request), request)
            if "org" in request.path_params:
                await _require_own_organization(call)
            answer = await handle(call)
            if answer is None:
                return Response(status_code=204)
            return answer if isinstance(answer, Response) else json_response(answer, status)
        except ClientDisconnect:
            raise
        except Exception as failure:
            return error_response(failure, f"answering {method} {path}")

    return Route(path, endpoint, methods=[method])
