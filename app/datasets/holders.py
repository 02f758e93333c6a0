"""The rows of a dataset, of a dataset's version or of a suite's version."""

from collections.abc import Sequence

from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission
from app.core.cases import CASE_TEXTS
from app.core.errors import Invalid, did_you_mean
from app.core.ids import new_id
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, Texts, page_by_number
from app.datasets.models import DatasetRow, RowHolder

CONTENT = ("digest", "input", "expected_output", "metadata", "split", "source", "cell_id")
SPLIT_CHARACTERS = 100


def rows_of(holder: RowHolder, split: str | None = None) -> QuerySet[DatasetRow]:
    rows = DatasetRow.filter(holder_id=holder.id)
    return rows if split is None else rows.filter(split=storable(split)[: SPLIT_CHARACTERS + 1])


async def list_rows(
    runtime: Runtime,
    caller: Caller,
    holder: RowHolder,
    first: int,
    after: str | None,
    split: str | None,
    texts: Texts,
) -> Page[DatasetRow]:
    """Their texts are loaded only where they are wanted."""
    caller.require(Permission.GET)
    rows = rows_of(holder, split)
    if Texts.ROW in texts:
        return await page_by_number(rows, "position", first, after, runtime.limits, CASE_TEXTS)
    bare = rows.only("id", "position", "split", "source", "cell_id")
    return await page_by_number(bare, "position", first, after, runtime.limits)


async def split_counts(holder_ids: Sequence[str]) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {holder_id: {} for holder_id in holder_ids}
    for holder_id, split, count in await sql.select(
        f"SELECT holder_id, split, COUNT(*) FROM dataset_row WHERE holder_id IN ({sql.marks(holder_ids)})"
        " AND split IS NOT NULL GROUP BY holder_id, split ORDER BY split",
        *holder_ids,
    ):
        found[holder_id][split] = count
    return found


async def splits_by_holder(
    runtime: Runtime, caller: Caller, holder_ids: Sequence[str]
) -> dict[str, dict[str, int]]:
    """For holders that the caller has fetched."""
    caller.require(Permission.GET)
    return await split_counts(holder_ids)


async def count_chosen(holder: RowHolder, split: str | None) -> int:
    """Refuses a choice that has no rows."""
    if split is None:
        if not holder.row_count:
            raise Invalid("The dataset has no rows.", code="NO_ROWS")
        return holder.row_count
    splits = (await split_counts([holder.id]))[holder.id]
    if split not in splits:
        raise Invalid(
            f"No row has the split `{storable(split[:80])}`.{did_you_mean(split, splits)}",
            code="NO_ROWS",
            field=["split"],
        )
    return splits[split]


async def freeze_rows(source: RowHolder, split: str | None, holder_id: str) -> None:
    """Copy the rows, or those of a split that `count_chosen` accepts, to a new holder."""
    content = ", ".join(f'"{name}"' for name in CONTENT)
    await sql.execute(
        f"INSERT INTO dataset_row (id, holder_id, position, {content})"
        " SELECT CAST(? AS TEXT) || CAST(position AS TEXT), CAST(? AS TEXT),"
        f" ROW_NUMBER() OVER (ORDER BY position) - 1, {content} FROM dataset_row WHERE holder_id = ?"
        + ("" if split is None else " AND split = ?"),
        *(f"{new_id('drow')}_", holder_id, source.id, *([] if split is None else [split])),
    )


async def delete_rows(holders: Sequence[RowHolder]) -> None:
    await sql.execute_many("DELETE FROM dataset_row WHERE holder_id = ?", [(one.id,) for one in holders])
