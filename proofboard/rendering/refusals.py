"""The failures that rendering raises. `app.core.errors` builds the rest on them."""

import difflib
from collections.abc import Iterable, Sequence


class Refusal(Exception):
    """A request that is turned down, with nothing stored. `field` is the path into its input."""

    code = "INVALID"

    def __init__(self, message: str, *, code: str | None = None, field: Sequence[str | int] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.code = code or self.code
        self.field = tuple(str(step) for step in field)


class Invalid(Refusal):
    """The input is wrong, and the message says where."""


class LimitExceeded(Refusal):
    code = "LIMIT_EXCEEDED"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that names the nearest known word; empty if none is near."""
    by_folded = {name.casefold(): name for name in known}
    nearest = difflib.get_close_matches(word[:200].casefold(), by_folded, n=1)
    return f" Did you mean `{by_folded[nearest[0]]}`?" if nearest else ""
