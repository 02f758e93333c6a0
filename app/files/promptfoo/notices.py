"""What a promptfoo file asks for and does not get."""

from collections.abc import Iterable
from dataclasses import dataclass

_PLACES_LISTED = 20


@dataclass(frozen=True, slots=True)
class Notice:
    """It is `harmless` where no answer and no score depends on it."""

    name: str
    place: str
    reason: str
    harmless: bool = False


def notice_lines(notices: Iterable[Notice]) -> list[str]:
    """One for each name and reason, with its places. Those that change the results come first."""
    places: dict[tuple[str, str], list[str]] = {}
    for notice in sorted(notices, key=lambda one: one.harmless):
        places.setdefault((notice.name, notice.reason), []).append(notice.place)
    lines = []
    for (name, reason), own in places.items():
        more = f" and {len(own) - _PLACES_LISTED:,} more places" if own[_PLACES_LISTED:] else ""
        lines.append(f"{'; '.join(own[:_PLACES_LISTED])}{more}: `{name[:80]}` is not honoured. {reason}")
    return lines
