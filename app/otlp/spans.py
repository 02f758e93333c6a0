"""A span, whichever encoding it came in, and the reading of its attributes."""

import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from app.core.errors import Invalid
from app.core.jsontext import Json

Attributes: TypeAlias = dict[str, Json]

STATUS_OK, STATUS_ERROR = 1, 2
_MOST_TOKENS = 10**9
_TRACE_ID, _SPAN_ID = (re.compile(f"(?!0+$)[0-9a-f]{{{digits}}}") for digits in (32, 16))


@dataclass(frozen=True, slots=True)
class Span:
    """Ids are in lower-case hex. Times are nanoseconds since the epoch, or 0.

    `error` is the message of a span that failed, which may be empty, and None for any other.
    `marked_ok` is whether its status is OK, which most instrumentations never set.
    """

    trace_id: str
    span_id: str
    name: str
    start: int
    end: int
    error: str | None
    marked_ok: bool
    attributes: Attributes
    dropped_attributes: int
    events: list[tuple[str, Attributes]]
    resource: Attributes

    def __post_init__(self) -> None:
        if not (_TRACE_ID.fullmatch(self.trace_id) and _SPAN_ID.fullmatch(self.span_id)):
            raise Invalid("It needs a trace id of 32 hex digits and a span id of 16, neither all zeros.")
        if not (0 <= self.start < 2**63 and 0 <= self.end < 2**63):
            raise Invalid("Its times must be nanoseconds since 1970.")


def finite(number: float) -> float | str:
    """JSON has no NaN and no infinity, so they are kept as text."""
    return number if math.isfinite(number) else str(number)


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Around code that takes a value's shape for granted. The refusal quotes none of the value."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise Invalid(
            f"{what} is not JSON at character {error.pos:,}. "
            "If it was cut short, raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT."
        ) from None
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError, RecursionError):
        raise Invalid(f"{what} does not have the form that its specification gives.") from None


def structured(value: Json) -> Json:
    """Most SDKs cannot put a structure into an attribute, and write it as JSON."""
    return json.loads(value) if isinstance(value, str) else value


def first_of(attributes: Mapping[str, Json], *names: str) -> Json:
    """The value under the first of these names that has one. Conventions have renamed many attributes."""
    for name in names:
        if (value := attributes.get(name)) not in (None, ""):
            return value
    return None


def count_of(attributes: Attributes, *names: str) -> int | None:
    for name in names:
        if (value := attributes.get(name)) is not None:
            with reading(f"`{name}`"):
                count = int(value)
            if not 0 <= count <= _MOST_TOKENS:
                raise Invalid(f"`{name}` must be from 0 to {_MOST_TOKENS:,}.")
            return count
    return None


def indexed(attributes: Attributes, prefix: str) -> list[Attributes]:
    """A flattened list, in order: under the prefix `a.`, `a.0.b.c` is the key `b.c` of its first item."""
    items = defaultdict[int, Attributes](dict)
    for name, value in attributes.items():
        if name.startswith(prefix):
            index, _, rest = name[len(prefix) :].partition(".")
            if index.isdecimal():
                items[int(index)][rest] = value
    return [items[index] for index in sorted(items)]
