"""Numbers and users' text, as a summary shows them."""

import math
import unicodedata

from app.core.money import NANOS_PER_DOLLAR
from app.scorers.checks.grades import Scale, ValueType

_MOST_SHOWN = 2_000
# Controls, and the invisible signs that reorder text. Joiners stay, for emoji and Indic scripts.
_UNSHOWN = ("Cc", "Cf", "Cs")
_JOINERS = "\u200c\u200d"


def printable(line: str) -> str:
    """With no character that a terminal would obey."""
    return "".join(
        "\ufffd" if unicodedata.category(sign) in _UNSHOWN and sign not in _JOINERS else sign for sign in line
    )


def one_line(text: str, most: int = _MOST_SHOWN) -> str:
    """At most `most` characters, and none that a terminal would obey."""
    shown = printable(" ".join(text[: _MOST_SHOWN + 1].split()))
    return shown if len(shown) <= most else f"{shown[: most - 1]}…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def money(nanos: int) -> str:
    """In cents from 10 cents up, and below that to two significant digits."""
    if not nanos:
        return "$0"
    amount = nanos / NANOS_PER_DOLLAR
    return f"${amount:,.{max(2, 1 - math.floor(math.log10(amount)))}f}"


def duration(milliseconds: int) -> str:
    return f"{milliseconds} ms" if milliseconds < 1000 else f"{milliseconds / 1000:,.1f} s"


def score_text(value: float, scale: Scale) -> str:
    """A pass rate reads 0% or 100% only where it is exactly that."""
    if scale.type is ValueType.BOOLEAN:
        percent = round(value * 100, 7)
        to_an_end = min(percent, 100 - percent)
        return f"{percent:.{-math.floor(math.log10(to_an_end)) if 0 < to_an_end < 1 else 0}f}%"
    span = scale.high - scale.low
    return f"{value:,.{0 if span >= 500 else 1 if span >= 50 else 2}f}"
