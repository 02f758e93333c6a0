"""JSON answers, the headers of a download, and the status that goes with each refusal."""

import re
from urllib.parse import quote

from starlette.responses import Response

from app.access.authentication import RateLimited
from app.access.streams import ServerStopping
from app.core.errors import (
    CallFailed,
    Conflict,
    CreditExhausted,
    Forbidden,
    LimitExceeded,
    NotFound,
    Refusal,
    Unauthenticated,
)
from app.core.jsontext import Json
from app.core.store.writes import StoreUnavailable
from app.http.bodies import encode_json

_NAME_CHARACTERS = 60
_STATUSES: dict[type, int] = {
    Refusal: 400,
    Unauthenticated: 401,
    CreditExhausted: 402,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    LimitExceeded: 413,
    RateLimited: 429,
    Exception: 500,
    CallFailed: 502,
    ServerStopping: 503,
    StoreUnavailable: 503,
}


def json_response(value: Json, status: int = 200) -> Response:
    return Response(encode_json(value), status, media_type="application/json")


def attachment(title: str, extension: str) -> dict[str, str]:
    """`filename` is for clients that cannot read `filename*`."""
    whole, plain = (
        "-".join(re.findall(r"\w+", title, flags))[:_NAME_CHARACTERS] or "board" for flags in (0, re.ASCII)
    )
    names = f"filename=\"{plain}.{extension}\"; filename*=UTF-8''{quote(whole)}.{extension}"
    return {"content-disposition": f"attachment; {names}"}


def failure_response(failure: Exception, body: Json) -> Response:
    response = json_response(
        body, next(_STATUSES[kind] for kind in type(failure).__mro__ if kind in _STATUSES)
    )
    if isinstance(failure, Unauthenticated):
        response.headers["www-authenticate"] = "Bearer"
    if isinstance(failure, RateLimited):
        response.headers["retry-after"] = str(failure.retry_after_seconds)
    return response
