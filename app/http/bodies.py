"""JSON on the wire, within the limits."""

import json
import math
import re
from typing import NoReturn

from starlette.requests import Request

from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import Json, check_nesting
from app.core.limits import Limits

# ASCII, so that a lone surrogate quoted from a request cannot break the answer.
encode_json = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode

# Parsed, a body of nothing but `[],` would take thirty times its size.
BYTES_PER_VALUE = 8
_STRING = re.compile(r'"(?>[^"\\]++|\\.)*+"?', re.DOTALL)


async def read_body(request: Request, limits: Limits, limit: str = "request_bytes") -> bytes:
    """Refuses as soon as the body is known to pass the limit of that name, without reading the rest."""
    limits.check(limit, int(request.headers.get("content-length", 0)), "bytes in a request")
    chunks, size = [], 0
    async for chunk in request.stream():
        size += len(chunk)
        limits.check(limit, size, "bytes in a request")
        chunks.append(chunk)
    return b"".join(chunks)


def _refuse_constant(name: str) -> NoReturn:
    raise Invalid(f"JSON cannot hold {name}.")


def _finite(text: str) -> float:
    if math.isinf(number := float(text)):
        raise ValueError
    return number


def _check_values(text: str, limits: Limits, what: str) -> None:
    most = limits.request_bytes // BYTES_PER_VALUE
    if sum(map(text.count, ",[{")) > most and sum(map(_STRING.sub("", text).count, ",[{")) > most:
        raise LimitExceeded(f"{what} is over the limit of {most:,} JSON values.")


def decode_json(text: str | bytes, limits: Limits, what: str = "The request's body") -> Json:
    try:
        text = text if isinstance(text, str) else text.decode("utf-8-sig")
        _check_values(text, limits, what)
        value = json.loads(text, parse_constant=_refuse_constant, parse_float=_finite)
    except json.JSONDecodeError as error:
        raise Invalid(f"{what} is not JSON: {error}.") from None
    except UnicodeDecodeError:
        raise Invalid(f"{what} is not UTF-8.") from None
    except ValueError:
        raise Invalid(f"{what} has a number that is too large.") from None
    except RecursionError:
        raise LimitExceeded(
            f"{what} is nested beyond the limit of {limits.nesting} (PROOFBOARD_LIMIT_NESTING)."
        ) from None
    check_nesting(value, limits)
    return value
