"""What the reader of a semantic convention finds in a span."""

from dataclasses import dataclass

from app.core.jsontext import Json
from app.otlp.exchanges import Exchange
from app.providers.wire.messages import Usage

DROPPED_ATTRIBUTES = "Its span had too many attributes, and lost some. Raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT."
BROKEN_OFF = "Its answer was broken off, as when the application stops reading a stream."
HISTORY_AT_VENDOR = "It went on from a conversation or a prompt that only the vendor has."


@dataclass(frozen=True, slots=True)
class Described:
    """A model call. Each `Json` is as the span has it, of whatever type, or None. `cost` is in dollars."""

    exchange: Exchange
    provider: Json
    requested_model: Json
    model: Json
    usage: Usage | None
    cost: Json
    finish_reason: Json


def usage_from(
    read: int | None, written: int | None, cached: int | None, cache_write: int | None, reasoning: int | None
) -> Usage | None:
    """One count without the other would give a price that is too low, and so would 0 for "not counted"."""
    if read is None or written is None or not (read or cached or cache_write):
        return None
    return Usage(read, written, cached or 0, cache_write or 0, reasoning or 0)
