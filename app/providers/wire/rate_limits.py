"""What a provider's response headers say about the account's rate limits."""

import math
import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import NamedTuple

# The transport calls it with the status and headers of each response that the current task receives.
on_response = ContextVar[Callable[[int, Mapping[str, str]], None] | None]("on_response", default=None)

_OPENAI, _ANTHROPIC = "x-ratelimit-{1}-{0}", "anthropic-ratelimit-{0}-{1}"
# The form of its headers' names, its name in them, and what it counts.
_LIMITS = [
    (form.format(name, "limit"), form.format(name, "remaining"), form.format(name, "reset"), unit)
    for form, name, unit in [
        (_OPENAI, "requests", "requests"),
        (_OPENAI, "tokens", "tokens"),
        (_OPENAI, "project-tokens", "tokens"),
        (_ANTHROPIC, "requests", "requests"),
        (_ANTHROPIC, "tokens", "tokens"),
        (_ANTHROPIC, "input-tokens", "input_tokens"),
        (_ANTHROPIC, "output-tokens", "output_tokens"),
    ]
]
_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
_DURATION_PART = re.compile(r"(\d{1,9}(?:\.\d+)?)(ms|h|m|s)")
_LARGEST = 1e15


class ReportedLimit(NamedTuple):
    """A token bucket. `unit` is `requests`, `tokens`, `input_tokens` or `output_tokens`."""

    name: str
    unit: str
    size: float
    remaining: float
    per_second: float


def tell_listener(status: int, headers: Mapping[str, str]) -> None:
    if listener := on_response.get():
        listener(status, headers)


def reported_limits(headers: Mapping[str, str]) -> list[ReportedLimit]:
    """Leaves out those that make no sense, such as Azure's -1."""
    found = {}
    for limit_header, remaining_header, reset_header, unit in _LIMITS:
        if limit_header not in headers:
            continue
        size, remaining = _number(headers[limit_header]), _number(headers.get(remaining_header, ""))
        if not (1 <= size < _LARGEST and 0 <= remaining < _LARGEST):
            continue
        # Limits are by the minute, unless the bucket takes longer to fill, as one of a day does.
        until_full = _duration(headers.get(reset_header, ""))
        is_longer = remaining < size and until_full > 1 + 2 * 60 * (size - remaining) / size
        per_second = (size - remaining) / until_full if is_longer else size / 60
        found[limit_header] = ReportedLimit(limit_header, unit, size, min(remaining, size), per_second)
    if _ANTHROPIC.format("input-tokens", "limit") in found:
        # It then only repeats or adds up the limits on input and output.
        found.pop(_ANTHROPIC.format("tokens", "limit"), None)
    return list(found.values())


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _duration(text: str) -> float:
    """Of OpenAI's `6m0s` or `12ms`. Anything else gives 0."""
    return sum(float(count) * _SECONDS[unit] for count, unit in _DURATION_PART.findall(text[:40]))
