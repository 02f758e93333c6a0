"""The SQL of planning. A run may have 300,000 cells, so they are read and written in bulk."""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Sequence
from typing import Any, NamedTuple

from app.core.cases import StoredCase
from app.core.store import sql
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.results.queries import FROZEN

_ANSWERS_TO_AVERAGE = 500
_CELLS_AT_A_TIME = 3_000


class BoardRow(NamedTuple):
    id: str
    position: int
    case: StoredCase


class ShownCell(NamedTuple):
    """From `success_id` on, it is of the last cell that succeeded at its place: itself, or its prior."""

    id: str
    row_id: str
    column_id: str
    repeat: int
    phase: int
    success_id: str | None
    column_digest: str | None
    resolution: str | None
    row_digest: str | None
    answer_id: str | None
    reuse_key: str | None


class HeldAnswer(NamedTuple):
    """Of a cell that a board shows, or would show again after a cancellation. `phase` is the shown cell's."""

    answer_id: str
    cell_id: str
    row_id: str
    phase: int
    row_is_current: bool | None
    column_id: str
    column_digest: str
    resolution: str | None


class Output(NamedTuple):
    """A whole answer that a board shows, to the input that its row still has."""

    cell_id: str
    row_id: str
    repeat: int
    copy_id: str
    column_id: str
    column_digest: str
    resolution: str | None
    same_metadata: bool


async def rows_with_cells(
    board_id: str, row_ids: Sequence[str]
) -> AsyncIterator[list[tuple[BoardRow, list[ShownCell]]]]:
    for start in range(0, len(row_ids), ROWS_AT_A_TIME):
        ids = row_ids[start : start + ROWS_AT_A_TIME]
        rows = await sql.select_in(
            "SELECT id, position, input, expected_output, metadata, digest FROM board_row"
            " WHERE id IN ({}) ORDER BY position",
            ids,
        )
        shown = await sql.select_in(
            "SELECT c.id, c.board_row_id, c.board_column_id, c.repeat, c.phase, s.id, k.digest, k.resolution,"
            " r.digest, a.id, a.reuse_key FROM cell c"
            " LEFT JOIN cell s ON s.id = CASE WHEN c.status = 'DONE' THEN c.id ELSE c.prior_id END"
            " LEFT JOIN run_column k ON k.run_id = s.run_id AND k.position = s.column_position"
            " LEFT JOIN run_row r ON r.run_id = s.run_id AND r.position = s.row_position"
            " LEFT JOIN answer a ON a.id = s.answer_id WHERE c.shown_on = ? AND c.board_row_id IN ({})",
            ids,
            board_id,
        )
        by_row = defaultdict(list)
        for cell in map(ShownCell._make, shown):
            by_row[cell.row_id].append(cell)
        yield [(BoardRow(name, position, StoredCase(*case)), by_row[name]) for name, position, *case in rows]


async def shown_outputs(board_id: str) -> list[Output]:
    rows = await sql.select(
        "SELECT c.id, b.id, c.repeat, k.id, k.source_id, k.digest, k.resolution,"
        f" COALESCE(b.metadata, '') = COALESCE(t.metadata, '') FROM cell c {FROZEN}"
        " JOIN row_text t ON t.id = r.text_id"
        " JOIN board_row b ON b.id = c.board_row_id AND (b.digest = r.digest OR b.input = t.input)"
        " WHERE c.shown_on = ? AND c.status = 'DONE' ORDER BY b.position",
        board_id,
    )
    return list(map(Output._make, rows))


async def answers_to(organization_id: str, reuse_keys: Collection[str]) -> Sequence[Any]:
    """The key and the id of each, the latest first."""
    return await sql.select_in(
        "SELECT reuse_key, id FROM answer WHERE organization_id = ? AND reuse_key IN ({})"
        " ORDER BY created_at DESC, id",
        reuse_keys,
        organization_id,
    )


async def held_answers(board_id: str, answer_ids: Collection[str]) -> list[HeldAnswer]:
    # As a subquery it makes the database start from these answers, and not from all of the board's cells.
    shown_phase = (
        "SELECT s.phase FROM cell s WHERE s.shown_on = ? AND s.board_row_id = c.board_row_id"
        " AND c.id IN (s.id, CASE WHEN s.status <> 'DONE' THEN s.prior_id END)"
    )
    rows = await sql.select_in(
        f"SELECT c.answer_id, c.id, c.board_row_id, ({shown_phase}) AS phase, b.digest = r.digest,"
        f" k.source_id, k.digest, k.resolution FROM cell c {FROZEN}"
        " LEFT JOIN board_row b ON b.id = c.board_row_id WHERE c.answer_id IN ({})",
        answer_ids,
        board_id,
    )
    return [HeldAnswer._make(row) for row in rows if row["phase"] is not None]


async def lasting_scores(answer_ids: Collection[str]) -> Sequence[Any]:
    """What any board shows for these answers, with the digests of the column and row that were scored."""
    return await sql.select_in(
        "SELECT c.answer_id, k.digest, r.digest, s.scorer_id, s.scorer_version, s.judge_key,"
        " s.other_answer_id"
        f" FROM cell c {FROZEN} JOIN cell_score l ON l.cell_id = c.id JOIN score s ON s.id = l.score_id"
        " WHERE c.shown_on || '' <> '' AND NOT s.pending AND s.outcome <> 'FAILED' AND c.answer_id IN ({})",
        answer_ids,
    )


async def answer_lengths(board_id: str | None, column_id: str | None) -> list[int]:
    """In tokens, of some that the column shows."""
    rows = await sql.select(
        "SELECT a.output_tokens FROM cell c JOIN answer a ON a.id = c.answer_id WHERE c.shown_on = ?"
        " AND c.board_column_id = ? AND c.status = 'DONE' AND a.output_tokens IS NOT NULL LIMIT ?",
        board_id,
        column_id,
        _ANSWERS_TO_AVERAGE,
    )
    return [tokens for (tokens,) in rows]


async def take_off_board(cell_ids: Sequence[str]) -> None:
    for start in range(0, len(cell_ids), _CELLS_AT_A_TIME):
        some = cell_ids[start : start + _CELLS_AT_A_TIME]
        await sql.execute(f"UPDATE cell SET shown_on = NULL WHERE id IN ({sql.marks(some)})", *some)


async def displace(board_id: str | None, cells: Sequence[tuple[str, str]]) -> None:
    """Take cells off the board so that no cancellation brings them back. Each is its id and its row's."""
    await take_off_board([cell_id for cell_id, _ in cells])
    await sql.execute_many(
        "UPDATE cell SET prior_id = NULL WHERE shown_on = ? AND prior_id = ? AND board_row_id = ?",
        [(board_id, cell_id, row_id) for cell_id, row_id in cells],
    )
