"""The SQL that reads cells for showing and for counting. It joins what the ORM would fetch one by one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from app.core.store import sql
from app.runs.answers.queries import score_of
from app.runs.models import Run
from app.runs.states import CellStatus, Phase
from app.scorers.scores import Score

# For a cell `c`: the copies `k` and `r` of its column and row.
FROZEN = (
    "JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position"
    " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
)
# What a board shows. A cross join keeps SQLite from starting with the cells, of which it would then sort all.
_SHOWN = (
    "FROM board_row b CROSS JOIN cell c CROSS JOIN board_column d WHERE b.board_id = ? AND c.shown_on = ?"
    " AND c.board_row_id = b.id AND d.id = c.board_column_id"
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
    judge_key: str | None
    model: str | None
    other_answer_id: str | None
    field_results: str | None = None
    error_code: str | None = None


class TalliedCell(NamedTuple):
    """What the summaries need of a cell and of its answer."""

    scores: Sequence[TalliedScore]
    status: str
    source: str
    phase: int
    seq: int
    answer_id: str | None
    finish_reason: str | None
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    reasoning_tokens: int | None
    usage_estimated: bool | None
    cost_nanos: int | None
    latency_ms: int | None
    output_digest: str | None
    has_tool_error: bool | None


_TALLIED = "c.status, c.source, c.phase, c.seq, c.answer_id, " + ", ".join(
    f"a.{name}" for name in TalliedCell._fields[6:]
)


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


class CellQuery(NamedTuple):
    """SQL that gives the ids of cells."""

    statement: str
    values: Sequence[object]


def with_ids(ids: Sequence[str]) -> CellQuery:
    return CellQuery(sql.marks(ids), ids)


def changed(run_id: str, after: int, until: int, most: int) -> CellQuery:
    """The first cells whose last change lies between two commit sequence numbers."""
    return CellQuery(
        "SELECT id FROM cell WHERE run_id = ? AND seq > ? AND seq <= ? ORDER BY seq LIMIT ?",
        [run_id, after, until, most],
    )


def running(run_id: str, until: int) -> CellQuery:
    # `+ 0` keeps SQLite on the index by phase. The one by `seq` would go through every ended cell.
    return CellQuery(
        f"SELECT id FROM cell WHERE run_id = ? AND phase = {Phase.ANSWERING:d}"
        " AND status = ? AND seq + 0 <= ?",
        [run_id, CellStatus.RUNNING.value, until],
    )


def of_run(run: Run, start: int, most: int, rows: Sequence[int] | None = None) -> CellQuery:
    """The first cells from the ordinal `start` on, in any row or in those at the positions `rows`."""
    end = run.ordinal(run.row_count, 0, 0)
    narrowed = "" if rows is None else f" AND row_position IN ({sql.marks(rows)})"
    return CellQuery(
        f"SELECT id FROM cell WHERE id >= ? AND id < ?{narrowed} ORDER BY id LIMIT ?",
        [run.part_id("cell", min(start, end)), run.part_id("cell", end), *(rows or ()), most],
    )


def of_rows(run: Run, first: int, last: int) -> CellQuery:
    """Of the run's rows from one position to another."""
    ends = [run.part_id("cell", run.ordinal(row, 0, 0)) for row in (first, last + 1)]
    return CellQuery("SELECT id FROM cell WHERE id >= ? AND id < ?", ends)


def of_board(board_id: str, start: tuple[int, int, int], most: int, rows: Sequence[int] | None) -> CellQuery:
    """As `of_run`, for what a board shows. `start` is a row's position, a column's and a repeat."""
    narrowed = "" if rows is None else f" AND b.position IN ({sql.marks(rows)})"
    # The row's position is also bounded by itself, which is what its index can use.
    return CellQuery(
        f"SELECT c.id {_SHOWN} AND b.position >= ? AND (b.position, d.position, c.repeat) >= (?, ?, ?)"
        f"{narrowed} ORDER BY b.position, d.position, c.repeat LIMIT ?",
        [board_id, board_id, start[0], *start, *(rows or ()), most],
    )


async def count_of_run(run_id: str, rows: Collection[int]) -> int:
    counts = await sql.select("SELECT row_position, COUNT(*) FROM cell WHERE run_id = ? GROUP BY 1", run_id)
    return sum(cells for row, cells in counts if row in rows)


async def baseline_answers(board_id: str, rows: Collection[int]) -> set[tuple[int, str | None]]:
    """The ids of the answers that a board shows in its first column, each with its row's position."""
    found = await sql.select(
        f"SELECT b.position, c.answer_id {_SHOWN} AND d.position = 0"
        f" AND b.position IN ({sql.marks(list(rows))})",
        board_id,
        board_id,
        *rows,
    )
    return {(row[0], row[1]) for row in found}


async def count_of_board(board_id: str, rows: Collection[int] | None) -> int:
    counts = await sql.select(f"SELECT b.position, COUNT(*) {_SHOWN} GROUP BY b.position", board_id, board_id)
    return sum(cells for row, cells in counts if rows is None or row in rows)


async def row_positions(board_id: str, row_ids: Sequence[str]) -> set[int]:
    # `|| ''` keeps SQLite on the rows' ids. The board's index would go through all of its rows.
    statement = "SELECT position FROM board_row WHERE board_id || '' = ? AND id IN ({})"
    return {row[0] for row in await sql.select_in(statement, row_ids, board_id)}


async def latest_run_ids(organization_id: str, board_ids: Sequence[str]) -> list[str]:
    latest = await sql.select_in(
        "SELECT (SELECT id FROM run WHERE board_id = board.id ORDER BY created_at DESC LIMIT 1) FROM board"
        " WHERE organization_id = ? AND id IN ({})",
        board_ids,
        organization_id,
    )
    return [row[0] for row in latest if row[0]]


async def row_sizes(row_ids: Collection[str]) -> Counter[str]:
    """The characters of each of these rows of runs."""
    sizes = await sql.select_in(
        "SELECT r.id, LENGTH(t.input) + COALESCE(LENGTH(t.expected_output), 0)"
        " + COALESCE(LENGTH(t.metadata), 0) FROM run_row r JOIN row_text t ON t.id = r.text_id"
        " WHERE r.id IN ({})",
        row_ids,
    )
    return Counter(dict(sizes))


async def placed_cells(which: CellQuery) -> Sequence[Any]:
    """In order of their ids, with their places in run and board."""
    return await sql.select(
        "SELECT c.id, c.run_id, c.ordinal, c.row_position, c.repeat, c.status, c.seq, c.phase, c.source,"
        " c.answer_id, r.id AS row_id, r.source_id, r.source_index, b.position, d.position,"
        " k.id AS copy_id, c.error_code, c.error_message, c.board_column_id, b.digest = r.digest AS"
        " row_is_current,"
        " (SELECT organization_id FROM run WHERE id = c.run_id) AS organization_id,"
        " (SELECT size FROM answer WHERE id = c.answer_id) AS answer_size,"
        " CASE WHEN c.answer_id IS NULL THEN"
        " (SELECT MAX(step_count) FROM checkpoint WHERE cell_id = c.id) END AS step_count,"
        " CASE WHEN c.answer_id IS NULL THEN"
        " (SELECT CAST(SUM(size) AS BIGINT) FROM checkpoint WHERE cell_id = c.id) END AS steps_size"
        f" FROM cell c {FROZEN} LEFT JOIN board_column d ON d.id = c.board_column_id"
        f" LEFT JOIN board_row b ON b.id = c.board_row_id WHERE c.id IN ({which.statement}) ORDER BY c.id",
        *which.values,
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
