"""Providers' errors, sorted into those to retry, those to report and those that stop a column."""

import difflib
import json
import math
import re
import time
from collections.abc import Mapping, Sequence
from email.utils import parsedate_to_datetime

from app.core.jsontext import Json, as_text
from app.providers.wire.messages import CallError

MOST_DETAIL_CHARACTERS = 600
MOST_OFFERED_MODELS = 8

_SPENT = re.compile(
    r"insufficient_quota|credit_balance_exhausted|billing_not_active|billing_hard_limit|billing_error"
    r"|_spend_limit_(exceeded|reached)|credit balance is too low|quotaId\W+[\w-]*PerDay"
    r"|Too many tokens per day"
)
_WRONG_KEY = re.compile(r"API_KEY_INVALID|API key not valid|API key expired|invalid_api_key")
# Anthropic sends these with the status 400, though no request can succeed until an admin acts.
_ACCOUNT_CLOSED = re.compile(
    r"organization_on_hold|organization has been disabled|cmek_key_(disabled|network_blocked)"
)
# A 403 that is about one request's content, and not about the key.
_ONE_REQUEST = re.compile(r"moderation|flagged|media_urls_disabled", re.IGNORECASE)
# The codes with which a response of OpenAI's fails over what the request holds.
_REQUEST_AT_FAULT = re.compile(r"invalid_prompt|data_residency_mismatch|.*(image|policy).*")
_CONTEXT_FULL = re.compile(r"exceed\w*[ _](the available )?context|context_length_exceeded")
_RETRY_DELAY = re.compile(r'"retryDelay":\s*"([\d.]+)s"')
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
}


class Rejection(CallError):
    """An answer with an error status. `body` is not yet redacted, so this never leaves the client."""

    def __init__(self, status: int, headers: Mapping[str, str], body: str, *, names_model: bool) -> None:
        code, retryable, refused = _classify(status, body, names_model=names_model)
        advice = headers.get("x-should-retry")
        if advice in ("true", "false") and not refused:
            retryable = advice == "true"
        detail = "a redirect, which is never followed." if 300 <= status < 400 else _detail(body)
        super().__init__(
            "PROVIDER_ERROR" if code == "RATE_LIMITED" and not retryable else code,
            f"The server answered {status}: {detail}" if detail else f"The server answered {status}.",
            retryable=retryable,
            retry_after_seconds=_retry_after_seconds(headers, body) if retryable else None,
            refused=refused,
        )
        self.status = status
        self.body = body


def reported_error(error: Json) -> CallError:
    """An error inside an answer whose status was 200, so the provider may bill what came before it."""
    fields = error if isinstance(error, dict) else {}
    status = fields.get("code")
    if _REQUEST_AT_FAULT.fullmatch(str(status)[:80]):
        status = 400
    elif not isinstance(status, int) or not 400 <= status < 600:
        status = _STATUS_OF_TYPE.get(str(status)) or _STATUS_OF_TYPE.get(str(fields.get("type")), 500)
    body = as_text(error)
    code, retryable, refused = _classify(status, body, names_model=True)
    return CallError(
        code,
        f"The provider broke off its answer: {_detail(body)}",
        retryable=retryable,
        retry_after_seconds=_retry_after_seconds({}, body),
        billable=True,
        refused=refused,
    )


def unknown_model(error: CallError, model: str, listed: Sequence[str]) -> CallError:
    """With the provider's models, those first whose names are most like the one that it did not know."""
    if not listed or model in listed:
        return error
    nearest = difflib.get_close_matches(model[:200], listed, MOST_OFFERED_MODELS, cutoff=0)
    more = f" and {len(listed) - len(nearest):,} more" if len(listed) > len(nearest) else ""
    names = ", ".join(f"`{name[:80]}`" for name in nearest)
    message = f"{as_sentence(error.message)} The provider lists {names}{more}."
    return CallError(error.code, message, refused=error.refused)


def as_sentence(message: str) -> str:
    """For one that more is added to: a provider's own words may end without a full stop."""
    return message if message.endswith((".", "!", "?", "…")) else f"{message}."


def stream_cut() -> CallError:
    return CallError(
        "STREAM_CUT", "The connection closed before the answer was complete.", retryable=True, billable=True
    )


def too_large() -> CallError:
    return CallError(
        "OUTPUT_TOO_LARGE",
        "The answer is over the limit for one output (PROOFBOARD_LIMIT_OUTPUT_BYTES).",
        billable=True,
    )


def bad_reply(problem: str, reply: str = "") -> CallError:
    return CallError(
        "BAD_REPLY", f"{problem} It began: {_shorten(reply)}" if reply else problem, billable=True
    )


def unsupported(problem: str) -> CallError:
    """The column asks for something that this kind of provider never does."""
    return CallError("BAD_REQUEST", problem, refused=True)


def _classify(status: int, body: str, *, names_model: bool) -> tuple[str, bool, bool]:
    """The code, whether to retry, and whether every other call would fail too."""
    if status == 402 or _SPENT.search(body):
        return "QUOTA_EXHAUSTED", False, True
    denied = status == 401 or (status == 403 and not _ONE_REQUEST.search(body))
    if denied or _WRONG_KEY.search(body) or _ACCOUNT_CLOSED.search(body):
        return "UNAUTHORIZED", False, True
    if names_model and (status == 404 or "model_not_found" in body):
        return "MODEL_NOT_FOUND", False, True
    if status == 429:
        return "RATE_LIMITED", True, False
    if status < 400:
        return "PROVIDER_ERROR", False, True
    if status in (408, 409) or (status >= 500 and not _CONTEXT_FULL.search(body)):
        return "PROVIDER_ERROR", True, False
    return "BAD_REQUEST", False, False


def _detail(body: str) -> str:
    try:
        value = json.loads(body)
    except (ValueError, RecursionError):
        return _shorten(body)
    if isinstance(value, list) and value:
        value = value[0]
    for key in ("error", "message", "detail"):
        if isinstance(value, dict) and value.get(key):
            value = value[key]
    return _shorten(as_text(value))


def _shorten(text: str) -> str:
    line = " ".join(text[: 8 * MOST_DETAIL_CHARACTERS].split())
    return line if len(line) <= MOST_DETAIL_CHARACTERS else f"{line[:MOST_DETAIL_CHARACTERS]}…"


def _retry_after_seconds(headers: Mapping[str, str], body: str) -> float | None:
    if (milliseconds := _duration(headers.get("retry-after-ms", ""))) is not None:
        return milliseconds / 1000
    stated = headers.get("retry-after", "")
    if (seconds := _duration(stated)) is not None:
        return seconds
    try:
        return max(0.0, parsedate_to_datetime(stated).timestamp() - time.time())
    except (ValueError, OverflowError):
        delay = _RETRY_DELAY.search(body)
        return _duration(delay[1]) if delay else None


def _duration(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if 0 <= number < math.inf else None
