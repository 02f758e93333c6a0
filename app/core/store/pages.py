"""Pages of a list that can grow without bound. A cursor is the sort key of a page's last item."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import Flag, auto
from itertools import accumulate
from typing import Generic, TypeVar

from tortoise.expressions import Q
from tortoise.functions import Length
from tortoise.queryset import QuerySet

from app.core.errors import Invalid
from app.core.limits import Limits
from app.core.store.fields import Record

Item = TypeVar("Item")
Stored = TypeVar("Stored", bound=Record)

_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)


class Texts(Flag):
    """The long texts that a reader wants whole. Only those count towards the size of a page or a frame."""

    NONE = 0
    ANSWER = auto()
    # The reasoning of its scores.
    SCORES = auto()
    ROW = auto()
    COLUMN = auto()
    # A column filled in with a row.
    PROMPT = auto()
    ALL = ANSWER | SCORES | ROW | COLUMN | PROMPT


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    """`count` gives the length of the whole list, and is called only on request."""

    items: list[Item]
    has_next: bool
    end_cursor: str | None
    count: Callable[[], Awaitable[int]]

    @classmethod
    def of(
        cls, found: list[Item], first: int, cursor: Callable[[Item], str], count: Callable[[], Awaitable[int]]
    ) -> "Page[Item]":
        """From up to `first + 1` items: the extra one shows that there is a next page."""
        items = found[:first]
        return cls(items, len(found) > first, cursor(items[-1]) if items else None, count)


def check_page_size(first: int, limits: Limits) -> None:
    if first < 0:
        raise Invalid(f"`first` cannot be negative, and is {first}.", field=["first"])
    limits.check("page_size", first, "items on a page")


def count_fitting(sizes: Iterable[int], limits: Limits) -> int:
    """How many items of these sizes, from the first on, fit into a page or a frame. One always does."""
    return max(1, sum(total <= limits.page_characters for total in accumulate(sizes)))


def bad_cursor(giver: str = "list") -> Invalid:
    return Invalid(f"`after` is not a cursor that this {giver} gave.", code="BAD_CURSOR", field=["after"])


def cursor_number(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdecimal() and len(cursor) <= 17):
        raise bad_cursor()
    return int(cursor)


def microseconds(moment: datetime) -> int:
    """Since the epoch."""
    return (moment - _EPOCH) // _MICROSECOND


def time_cursor(moment: datetime, last_id: str) -> str:
    return f"{microseconds(moment)}.{last_id}"


def read_time_cursor(cursor: str) -> tuple[datetime, str]:
    microseconds, _, last_id = cursor.partition(".")
    if not (last_id.isascii() and last_id.isidentifier()):
        raise bad_cursor()
    return _EPOCH + cursor_number(microseconds) * _MICROSECOND, last_id[:64]


async def page_by_number(
    query: QuerySet[Stored],
    key: str,
    first: int,
    after: str | None,
    limits: Limits,
    long_fields: Sequence[str] = (),
    *,
    falling: bool = False,
) -> Page[Stored]:
    """In rising or `falling` order of the whole-number field `key`, which is unique within `query`.

    The `long_fields` are measured before they are read, and the page ends early where they do not fit.
    """
    check_page_size(first, limits)
    beyond, order = (f"{key}__lt", f"-{key}") if falling else (f"{key}__gt", key)
    rest = query if after is None else query.filter(**{beyond: min(cursor_number(after), 2**31 - 1)})
    rest = rest.order_by(order)
    if long_fields:
        lengths = {f"length_{place}": Length(name) for place, name in enumerate(long_fields)}
        measured = await rest.annotate(**lengths).limit(first).values_list(*lengths)
        first = min(first, count_fitting((sum(filter(None, item)) for item in measured), limits))
    return Page.of(await rest.limit(first + 1), first, lambda item: str(getattr(item, key)), query.count)


async def page_by_time(
    query: QuerySet[Stored],
    first: int,
    after: str | None,
    limits: Limits,
    *,
    key: str = "created_at",
    latest_first: bool = True,
) -> Page[Stored]:
    check_page_size(first, limits)
    beyond, sign = ("lt", "-") if latest_first else ("gt", "")
    rest = query
    if after is not None:
        moment, last_id = read_time_cursor(after)
        later: dict[str, datetime] = {f"{key}__{beyond}": moment}
        tied: dict[str, object] = {key: moment, f"id__{beyond}": last_id}
        rest = query.filter(Q(**later) | Q(**tied))  # type: ignore[arg-type]
    found = await rest.order_by(sign + key, sign + "id").limit(first + 1)
    return Page.of(found, first, lambda item: time_cursor(getattr(item, key), item.id), query.count)


async def all_items(read: Callable[[int, str | None], Awaitable[Page[Item]]], limits: Limits) -> list[Item]:
    """`read` takes `first` and `after`."""
    page = await read(limits.page_size, None)
    items = list(page.items)
    while page.has_next:
        page = await read(limits.page_size, page.end_cursor)
        items += page.items
    return items
