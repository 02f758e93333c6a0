"""Reading what a board shows: the latest result at each column, row and repeat."""

from bisect import bisect_left
from collections.abc import Sequence

from app.access.callers import Caller, Permission, may_be_id
from app.boards.models import Board, Row
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, check_page_size, cursor_number
from app.runs.models import Run
from app.runs.results.board_analysis import analyze_board
from app.runs.results.cells import CellView, select_cells
from app.runs.results.filters import RowFilter
from app.runs.results.summaries import ColumnSummary

# A cursor is a cell's row, column and repeat, as the digits of one number in this base.
_BASE = 10_000
# A cross join keeps SQLite from starting with the cells, of which it would then sort all.
_SHOWN = (
    "FROM board_row b CROSS JOIN cell c CROSS JOIN board_column d WHERE b.board_id = ? AND c.shown_on = ?"
    " AND c.board_row_id = b.id AND d.id = c.board_column_id"
)


async def board_summaries(runtime: Runtime, caller: Caller, board: Board) -> list[ColumnSummary]:
    """Of the columns that have a cell which is not stale."""
    caller.require(Permission.GET)
    analysis = await analyze_board(runtime, board)
    return analysis.summaries(await analysis.frozen_columns())


async def latest_runs(runtime: Runtime, caller: Caller, board_ids: Sequence[str]) -> dict[str, Run]:
    caller.require(Permission.GET)
    latest = await sql.select(
        "SELECT (SELECT id FROM run WHERE board_id = board.id ORDER BY created_at DESC LIMIT 1) FROM board"
        f" WHERE organization_id = ? AND id IN ({sql.marks(board_ids)})",
        *(caller.organization_id, *board_ids),
    )
    return {run.board_id or "": run for run in await Run.filter(id__in=[row[0] for row in latest if row[0]])}


async def _matching(runtime: Runtime, board: Board, only: RowFilter) -> Sequence[int]:
    """Stale cells count, since they are on show: an edit must not make the rows in view vanish."""
    return (await analyze_board(runtime, board, stale=True)).matching(only)


async def matching_rows(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    only: RowFilter,
    first: int,
    after: str | None,
    offset: int | None,
) -> Page[Row]:
    """`offset` counts matching rows, from `after` where both are given."""
    caller.require(Permission.GET)
    check_page_size(first, runtime.limits)
    positions = await _matching(runtime, board, only)
    start = max(0, offset or 0) + (0 if after is None else bisect_left(positions, cursor_number(after) + 1))
    some = positions[start : start + first + 1]
    found = await Row.filter(board_id=board.id, position__in=some).order_by("position")

    async def count() -> int:
        return len(positions)

    return Page.of(found, first, lambda row: str(row.position), count)


def _place(cell: CellView) -> int:
    return ((cell.board_row_index or 0) * _BASE + (cell.board_column_index or 0)) * _BASE + cell.repeat


async def board_cells(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    first: int,
    after: str | None = None,
    row_ids: Sequence[str] | None = None,
    only: RowFilter | None = None,
) -> Page[CellView]:
    """By row, column and repeat, as the board is now. The cells of a removed row or column are left out."""
    caller.require(Permission.GET)
    check_page_size(first, runtime.limits)
    positions = await _matching(runtime, board, only) if only else None
    if row_ids is not None:
        runtime.limits.check("page_size", len(row_ids), "rows in `rowIds`")
        ids = [name for name in row_ids if may_be_id(name)]
        rows = await sql.select(
            f"SELECT position FROM board_row WHERE id IN ({sql.marks(ids)}) AND board_id || '' = ?",
            *ids,
            board.id,
        )
        chosen = {row[0] for row in rows}
        positions = sorted(chosen if positions is None else chosen.intersection(positions))
    row, within_row = divmod(0 if after is None else cursor_number(after) + 1, _BASE * _BASE)
    narrowed, some = "", list[int]()
    if positions is not None:
        # Chosen rows may have no cells; of those that match a filter, each has one at least.
        rest = positions[bisect_left(positions, row) :]
        some = list(rest if row_ids is not None else rest[: first + 2])
        narrowed = f" AND b.position IN ({sql.marks(some)})"
    found = await select_cells(
        runtime,
        f"SELECT c.id {_SHOWN} AND b.position >= ? AND (b.position > ?"
        f" OR d.position * {_BASE} + c.repeat >= ?)"
        f"{narrowed} ORDER BY b.position, d.position, c.repeat LIMIT ?",
        *(board.id, board.id, row, row, within_row, *some, first + 1),
    )

    async def count() -> int:
        counts = await sql.select(
            f"SELECT b.position, COUNT(*) {_SHOWN} GROUP BY b.position", board.id, board.id
        )
        wanted = None if positions is None else set(positions)
        return sum(cells for position, cells in counts if wanted is None or position in wanted)

    return Page.of(sorted(found, key=_place), first, lambda cell: str(_place(cell)), count)
