"""The SQL that saves a board, which may show 300,000 cells."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from app.core.store import sql
from app.runs.models import Run, row_text_id
from app.runs.planning.starting import RUN_ROW_COLUMNS
from app.runs.results.queries import FROZEN


class ShownResult(NamedTuple):
    id: str
    run_id: str
    phase: int
    repeat: int
    status: str
    answer_id: str | None
    row_id: str
    row_index: int
    row_digest: str
    column_digest: str
    resolution: str | None


async def shown_results(board_id: str, column_id: str | None) -> list[ShownResult]:
    """The column's cells in the rows that are unedited, by row and repeat."""
    # A cross join makes SQLite start with the rows, which are in order already.
    rows = await sql.select(
        "SELECT c.id, c.run_id, c.phase, c.repeat, c.status, c.answer_id, b.id, b.position, b.digest,"
        f" k.digest, k.resolution FROM board_row b CROSS JOIN cell c {FROZEN}"
        " WHERE b.board_id = ? AND c.shown_on = ? AND c.board_row_id = b.id AND c.board_column_id = ?"
        " AND r.digest = b.digest ORDER BY b.position, c.repeat",
        board_id,
        board_id,
        column_id,
    )
    return list(map(ShownResult._make, rows))


async def score_keys(cell_ids: Sequence[str]) -> Sequence[Any]:
    """The cell's id, the score's, and its scorer's id and version."""
    return await sql.select_in(
        "SELECT l.cell_id, s.id, s.scorer_id, s.scorer_version FROM cell_score l"
        " JOIN score s ON s.id = l.score_id WHERE l.cell_id IN ({}) ORDER BY l.position",
        cell_ids,
    )


async def copy_rows(run: Run, rows: Sequence[tuple[int, ShownResult]]) -> None:
    """Each at its position in `run`."""
    copies = []
    for position, one in rows:
        copy_id, text_id = run.part_id("rrow", position), row_text_id(run.organization_id, one.row_digest)
        copies.append((copy_id, run.id, position, one.row_id, one.row_index, one.row_digest, text_id))
    await sql.insert_many("run_row", RUN_ROW_COLUMNS, copies)


async def copy_cells(run: Run, cells: Sequence[tuple[int, int, ShownResult]]) -> None:
    """Each to its column and row in `run`, with its scores."""
    copies = []
    for column, row, cell in cells:
        ordinal = run.ordinal(row, column, cell.repeat)
        copies.append((run.part_id("cell", ordinal), run.id, ordinal, ordinal + 1, column, row, cell.id))
    same = "repeat, status, source, answer_id, turn, phase, route_id, error_code, error_message"
    text, number = "CAST(? AS TEXT)", "CAST(? AS INTEGER)"
    await sql.execute_many(
        f"INSERT INTO cell (id, run_id, ordinal, seq, column_position, row_position, {same})"
        f" SELECT {text}, {text}, {number}, {number}, {number}, {number}, {same} FROM cell WHERE id = ?",
        copies,
    )
    await sql.execute_many(
        "INSERT INTO cell_score (cell_id, position, score_id, scorer_name)"
        f" SELECT {text}, position, score_id, scorer_name FROM cell_score WHERE cell_id = ?",
        [(copy[0], copy[-1]) for copy in copies],
    )
