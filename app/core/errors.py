"""The failures that callers are told about. Clients branch on `code`, never on the message."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from app.core.ids import is_id
from proofboard.rendering.refusals import Invalid as Invalid
from proofboard.rendering.refusals import LimitExceeded as LimitExceeded
from proofboard.rendering.refusals import Refusal as Refusal
from proofboard.rendering.refusals import did_you_mean as did_you_mean


@dataclass(frozen=True, slots=True)
class Problem:
    """Why a cell or a score has no result."""

    code: str
    message: str


class NotFound(Refusal):
    """No such thing, or it belongs to another organization: the two must not be told apart."""

    code = "NOT_FOUND"

    def __init__(self, what: str, identifier: str, *, field: Sequence[str | int] = ()) -> None:
        # An id tells a reader nothing, and most often comes from a record that outlived what it names.
        gone = f"The {what} has been deleted, or never existed."
        unknown = f"There is no {what} `{identifier[:80]}`." if identifier else f"No {what} is chosen."
        super().__init__(gone if is_id(identifier) else unknown, field=field)


class Conflict(Refusal):
    """The input is well formed, but the present state rules it out."""

    code = "CONFLICT"


class CreditExhausted(Refusal):
    code = "CREDIT_EXHAUSTED"


class CallFailed(Refusal):
    """A model call made on the caller's behalf gave no usable answer."""

    code = "PROVIDER_ERROR"


class Unauthenticated(Refusal):
    code = "UNAUTHENTICATED"


class Forbidden(Refusal):
    code = "FORBIDDEN"


@contextmanager
def within(*field: str | int, place: str | None = None) -> Iterator[None]:
    """Prefix the field path, and with `place` the message, of any refusal raised inside."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = (*map(str, field), *refusal.field)
        if place:
            refusal.message = f"{place}: {refusal.message}"
            refusal.args = (refusal.message,)
        raise
