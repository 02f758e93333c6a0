"""The SQL that writes or searches up to 50,000 rows at once, which the ORM would build one by one."""

from collections.abc import AsyncIterator, Collection, Sequence

from app.core.cases import CASE_TEXTS, StoredCase
from app.core.ids import new_id
from app.core.jsontext import storable
from app.core.store import search, sql
from app.datasets.models import Dataset, RowHolder, RowSource

# Each with its split.
SplitCases = Sequence[tuple[StoredCase, str | None]]

_CONTENT = ("digest", "input", "expected_output", "metadata", "split", "source", "cell_id")
# SQLite reads one statement at a time, so a search in one statement would hold up every other request.
_SEARCHED_AT_A_TIME = 1_000


async def insert_rows(holder: RowHolder, rows: SplitCases, source: RowSource, cell_id: str | None) -> None:
    stem = new_id("drow")
    values = [
        (
            f"{stem}_{place}",
            holder.id,
            place,
            case.digest,
            case.input,
            case.expected_output,
            case.metadata,
            split,
            source.value,
            cell_id,
        )
        for place, (case, split) in enumerate(rows, holder.row_count)
    ]
    await sql.insert_many("dataset_row", ("id", "holder_id", "position", *_CONTENT), values)


async def move_rows(source: RowHolder, dataset: Dataset) -> None:
    """To the end of the dataset."""
    statement = "UPDATE dataset_row SET holder_id = ?, position = position + ? WHERE holder_id = ?"
    await sql.execute(statement, dataset.id, dataset.row_count, source.id)


async def freeze_rows(source: RowHolder, split: str | None, holder_id: str) -> None:
    """Copy the rows, or those of a split that `count_chosen` accepts, to a new holder."""
    content = ", ".join(f'"{name}"' for name in _CONTENT)
    values = [f"{new_id('drow')}_", holder_id, source.id]
    # The casts tell PostgreSQL the types of the values.
    statement = (
        f"INSERT INTO dataset_row (id, holder_id, position, {content})"
        " SELECT CAST(? AS TEXT) || CAST(position AS TEXT), CAST(? AS TEXT),"
        f" ROW_NUMBER() OVER (ORDER BY position) - 1, {content} FROM dataset_row WHERE holder_id = ?"
    )
    if split is None:
        await sql.execute(statement, *values)
    else:
        await sql.execute(f"{statement} AND split = ?", *values, split)


async def set_split(row_ids: Collection[str], split: str | None) -> None:
    await sql.execute_many("UPDATE dataset_row SET split = ? WHERE id = ?", [(split, one) for one in row_ids])


async def remove_rows(dataset: Dataset, row_ids: Collection[str]) -> None:
    """The others move up, so that positions have no gaps."""
    await sql.execute_many("DELETE FROM dataset_row WHERE id = ?", [(row_id,) for row_id in row_ids])
    await sql.execute(
        "UPDATE dataset_row SET position = n.place FROM (SELECT id, ROW_NUMBER() OVER (ORDER BY position) - 1"
        " AS place FROM dataset_row WHERE holder_id = ?) n WHERE dataset_row.id = n.id"
        " AND dataset_row.position <> n.place",
        dataset.id,
    )


async def positions_with(
    words: Sequence[str], holder: RowHolder, split: str | None, start: int
) -> AsyncIterator[list[int]]:
    """Those of the rows from `start` on that have every word, in order and some at a time."""
    places = [search.in_json(name, roles=True) for name in CASE_TEXTS]
    conditions, values = ["holder_id = ?"], [holder.id]
    if split is not None:
        conditions.append("split = ?")
        values.append(storable(split))
    for patterns in map(search.patterns, words):
        conditions.append(f"({' OR '.join(places * len(patterns))})")
        values += [pattern for pattern in patterns for _ in places]
    statement = (
        f"SELECT position FROM dataset_row WHERE {' AND '.join(conditions)}"
        " AND position >= ? AND position < ? ORDER BY position"
    )
    for low in range(max(start, 0), holder.row_count, _SEARCHED_AT_A_TIME):
        yield [row[0] for row in await sql.select(statement, *values, low, low + _SEARCHED_AT_A_TIME)]
