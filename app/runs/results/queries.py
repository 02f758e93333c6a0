"""The SQL that reads cells for showing and for counting. It joins what the ORM would fetch one by one."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from app.core.store import sql
from app.runs.answers.queries import score_of
from app.scorers.scores import Score

# For a cell `c`: the copies `k` and `r` of its column and row.
FROZEN = (
    "JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position"
    " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
)
_SCORES = "FROM cell_score l JOIN score s ON s.id = l.score_id WHERE l.cell_id IN ({})"


class TalliedScore(NamedTuple):
    """Under the names of the table's columns."""

    scorer_id: str
    scorer_version: int
    outcome: str
    value: float | None
    label: str | None
    passed: bool | None
    unreadable: bool
    pending: bool
    input_tokens: int | None
    cost_nanos: int | None


class TalliedCell(NamedTuple):
    """What the summaries need of a cell and of its answer."""

    scores: Sequence[TalliedScore]
    status: str
    source: str
    phase: int
    seq: int
    finish_reason: str | None
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    reasoning_tokens: int | None
    usage_estimated: bool | None
    cost_nanos: int | None
    latency_ms: int | None
    output_digest: str | None


_TALLIED = "c.status, c.source, c.phase, c.seq, " + ", ".join(f"a.{name}" for name in TalliedCell._fields[5:])


async def tallied_cells(
    place: str, tables: str, which: str, *values: object
) -> list[tuple[Sequence[Any], TalliedCell]]:
    """The cells `c` of `tables` that meet the condition `which`, each with its values of `place`."""
    rows = await sql.select(
        f"SELECT c.id, {_TALLIED}, {place} FROM {tables} LEFT JOIN answer a ON a.id = c.answer_id WHERE"
        f" {which}",
        *values,
    )
    columns = ", ".join(f"s.{name}" for name in TalliedScore._fields)
    scores = defaultdict(list)
    for score in await sql.select_in(f"SELECT l.cell_id, {columns} {_SCORES}", [row[0] for row in rows]):
        scores[score[0]].append(TalliedScore._make(score[1:]))
    end = len(TalliedCell._fields)
    return [(row[end:], TalliedCell(scores[row[0]], *row[1:end])) for row in rows]


async def scores_by_cell(cell_ids: Collection[str]) -> dict[str, list[Score]]:
    """In their scorers' order. A cell that has none gives an empty list."""
    scores = defaultdict(list)
    statement = f"SELECT l.cell_id, l.scorer_name, s.* {_SCORES} ORDER BY l.position"
    for row in await sql.select_in(statement, cell_ids):
        scores[row["cell_id"]].append(score_of(row, row["scorer_name"]))
    return scores


async def placed_cells(which: str, *values: object) -> Sequence[Any]:
    """The cells whose ids the query `which` gives, in that order, with their places in run and board."""
    return await sql.select(
        "SELECT c.id, c.run_id, c.ordinal, c.row_position, c.repeat, c.status, c.seq, c.phase, c.source,"
        " c.answer_id, r.id AS row_id, r.source_id, r.source_index, b.position, d.position,"
        " k.id AS copy_id, c.error_code, c.error_message, c.board_column_id, b.digest = r.digest AS"
        " row_is_current,"
        " (SELECT organization_id FROM run WHERE id = c.run_id) AS organization_id"
        f" FROM cell c {FROZEN} LEFT JOIN board_column d ON d.id = c.board_column_id"
        f" LEFT JOIN board_row b ON b.id = c.board_row_id WHERE c.id IN ({which}) ORDER BY c.id",
        *values,
    )


async def commonest_failure(which: str, value: object, *, of_scores: bool) -> Sequence[Any]:
    """The error's code and one of its messages, among the cells `c` that meet `which`. Empty if none."""
    failed = (
        "JOIN cell_score l ON l.cell_id = c.id JOIN score f ON f.id = l.score_id AND f.outcome = 'FAILED'"
        if of_scores
        else "JOIN answer f ON f.id = c.answer_id AND c.status = 'FAILED'"
    )
    rows = await sql.select(
        f"SELECT f.error_code, MIN(f.error_message) FROM cell c {failed} WHERE {which}"
        " GROUP BY f.error_code ORDER BY COUNT(*) DESC, f.error_code LIMIT 1",
        value,
    )
    return rows[0] if rows else ()
