"""The SQL that finds labels by way of the cells whose answers they are on."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from app.core.store import sql
from app.runs.models import Run
from app.runs.results.queries import FROZEN
from app.scorers.frozen import FrozenScorer


class PlacedLabel(NamedTuple):
    """A label at a place in a grid. `judged` is the scorer's own value for that cell, if it gave one."""

    column: int
    row: int
    id: str
    cell_id: str
    value: float
    judged: float | None
    source: str
    random: bool
    author_id: str | None
    author: str
    among: str | None
    scorer_version: int
    review_id: str | None

    @property
    def person(self) -> tuple[str | None, str]:
        return self.author_id, self.author


class AnsweredCell(NamedTuple):
    id: str
    row: int
    column: int
    repeat: int
    answer_id: str
    size: int
    row_digest: str


_LABEL = (
    "l.id, c.id, l.value, (SELECT s.value FROM cell_score cs JOIN score s ON s.id = cs.score_id"
    " WHERE cs.cell_id = c.id AND s.scorer_id = l.scorer_id AND s.scorer_version = ? LIMIT 1),"
    " l.source, l.random, l.author_id, l.author, l.among, l.scorer_version, l.review_id"
)
_LABEL_COLUMNS = len(PlacedLabel._fields) - 2


async def labels_in_cells(
    scorer: FrozenScorer, scale: str, place: str, joins: str, column: str, value: str
) -> list[tuple[Sequence[Any], Sequence[Any]]]:
    """Where `column` is `value`: the values of `place`, and the rest of a `PlacedLabel`."""
    # The cross join and `|| ''` make the database start from the few labels, and not from all the cells.
    rows = await sql.select(
        f"SELECT {_LABEL}, {place} FROM label l CROSS JOIN cell c {FROZEN} {joins}"
        f" WHERE l.scorer_id = ? AND l.scale = ? AND c.answer_id = l.answer_id AND {column} || '' = ?"
        " AND c.status = 'DONE' AND (l.row_digest IS NULL OR l.row_digest = r.digest)"
        " ORDER BY l.created_at, l.id",
        scorer.version,
        scorer.id,
        scale,
        value,
    )
    return [(row[_LABEL_COLUMNS:], row[:_LABEL_COLUMNS]) for row in rows]


async def labelled_scorers(scorer_ids: Collection[str]) -> set[str]:
    rows = await sql.select_in("SELECT DISTINCT scorer_id FROM label WHERE scorer_id IN ({})", scorer_ids)
    return {row[0] for row in rows}


async def answered_cells(run: Run, rows: Collection[int]) -> list[AnsweredCell]:
    """Those with a whole answer in the rows at these positions, by row, column and repeat."""
    ids = [
        run.part_id("cell", ordinal)
        for row in sorted(rows)
        for ordinal in range(run.ordinal(row, 0, 0), run.ordinal(row + 1, 0, 0))
    ]
    found = await sql.select_in(
        "SELECT c.id, c.row_position, c.column_position, c.repeat, a.id, a.size, r.digest"
        f" FROM cell c {FROZEN} JOIN answer a ON a.id = c.answer_id"
        " WHERE c.status = 'DONE' AND c.id IN ({}) ORDER BY c.id",
        ids,
    )
    return list(map(AnsweredCell._make, found))


async def remarks_on_cells(table: str, organization_id: str, cell_ids: Collection[str]) -> Sequence[Any]:
    """The id of each label or comment, and that of its cell. The earliest come first."""
    return await sql.select_in(
        f"SELECT l.id, c.id FROM cell c {FROZEN} JOIN {table} l ON l.answer_id = c.answer_id"
        " WHERE l.organization_id = ? AND c.status <> 'QUEUED'"
        " AND (l.row_digest IS NULL OR l.row_digest = r.digest) AND c.id IN ({}) ORDER BY l.created_at, l.id",
        cell_ids,
        organization_id,
    )


async def runs_shown(board_id: str) -> list[str]:
    """Up to two of the runs whose cells the board shows, in columns and rows that it still has."""
    rows = await sql.select(
        "SELECT DISTINCT c.run_id FROM cell c JOIN board_column d ON d.id = c.board_column_id"
        " JOIN board_row b ON b.id = c.board_row_id WHERE c.shown_on = ? LIMIT 2",
        board_id,
    )
    return [row[0] for row in rows]
