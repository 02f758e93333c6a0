"""The rows of a dataset, of a dataset's version or of a suite's version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tortoise.functions import Count
from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission
from app.core.cases import CASE_TEXTS
from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json, as_text, storable
from app.core.runtime import Runtime
from app.core.store import search
from app.core.store.pages import Page, Texts, check_page_size, cursor_number, page_by_number
from app.datasets.models import DatasetRow, RowHolder
from app.datasets.queries import positions_with

SPLIT_CHARACTERS = 100


@dataclass(frozen=True, slots=True)
class RowFilter:
    split: str | None = None
    from_index: int = 0
    search: str | None = None


def clean_split(split: Json) -> str | None:
    name = "" if split is None else storable(as_text(split)).strip()
    if len(name) > SPLIT_CHARACTERS:
        raise Invalid(f"A split's name can have {SPLIT_CHARACTERS} characters at most.", field=["split"])
    return name or None


def rows_of(holder: RowHolder, split: str | None = None) -> QuerySet[DatasetRow]:
    rows = DatasetRow.filter(holder_id=holder.id)
    return rows if split is None else rows.filter(split=storable(split)[: SPLIT_CHARACTERS + 1])


async def list_rows(
    runtime: Runtime,
    caller: Caller,
    holder: RowHolder,
    first: int,
    after: str | None,
    wanted: RowFilter,
    texts: Texts,
) -> Page[DatasetRow]:
    """Their texts are loaded only where they are wanted."""
    caller.require(Permission.GET)
    rows = rows_of(holder, wanted.split).filter(position__gte=wanted.from_index)
    words = search.words_of(wanted.search, runtime.limits)
    if not words:
        return await _page(runtime, rows, first, after, texts)
    caller.require(Permission.READ_BODY)
    check_page_size(first, runtime.limits)
    start, found = max(wanted.from_index, cursor_number(after) + 1 if after else 0), list[int]()
    async for positions in positions_with(words, holder, wanted.split, start):
        found += positions
        if len(found) > first:
            break

    async def count() -> int:
        return sum(
            [len(some) async for some in positions_with(words, holder, wanted.split, wanted.from_index)]
        )

    page = await _page(runtime, rows.filter(position__in=found[: first + 1]), first, after, texts)
    return replace(page, count=count)


async def _page(
    runtime: Runtime, rows: QuerySet[DatasetRow], first: int, after: str | None, texts: Texts
) -> Page[DatasetRow]:
    if Texts.ROW in texts:
        return await page_by_number(rows, "position", first, after, runtime.limits, CASE_TEXTS)
    bare = rows.only("id", "position", "split", "source", "cell_id")
    return await page_by_number(bare, "position", first, after, runtime.limits)


async def split_counts(holder_id: str) -> dict[str, int]:
    return (await _split_counts([holder_id]))[holder_id]


async def splits_by_holder(
    runtime: Runtime, caller: Caller, holder_ids: Sequence[str]
) -> dict[str, dict[str, int]]:
    """For holders that the caller has fetched."""
    caller.require(Permission.GET)
    return await _split_counts(holder_ids)


async def _split_counts(holder_ids: Sequence[str]) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {holder_id: {} for holder_id in holder_ids}
    rows = DatasetRow.filter(holder_id__in=holder_ids, split__isnull=False).annotate(rows=Count("position"))
    counts = rows.group_by("holder_id", "split").order_by("split")
    for holder_id, split, count in await counts.values_list("holder_id", "split", "rows"):
        found[holder_id][split] = count
    return found


async def count_chosen(holder: RowHolder, split: str | None) -> int:
    """Refuses a choice that has no rows."""
    if split is None:
        if not holder.row_count:
            raise Invalid("The dataset has no rows.", code="NO_ROWS")
        return holder.row_count
    splits = await split_counts(holder.id)
    if split not in splits:
        raise Invalid(
            f"No row has the split `{storable(split[:80])}`.{did_you_mean(split, splits)}",
            code="NO_ROWS",
            field=["split"],
        )
    return splits[split]


async def delete_rows(holders: Sequence[RowHolder]) -> None:
    for holder in holders:
        await rows_of(holder).delete()
