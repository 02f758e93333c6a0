"""Reading what a board shows: the latest result at each column, row and repeat."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from app.access.callers import Caller, Permission, may_be_id
from app.boards.models import Board, Row
from app.boards.rows import page_of_rows
from app.core.errors import NotFound
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, cursor_number
from app.runs.models import Run
from app.runs.results import queries
from app.runs.results.board_analysis import analyze_board
from app.runs.results.cell_views import CellView, page_of_cells, place_cells
from app.runs.results.filters import RowFilter, permissions_for
from app.runs.results.headline import with_parts_named
from app.runs.results.summaries import ColumnSummary
from app.scorers.checks.pairs import IS_BASELINE, OTHER_BASELINE
from app.scorers.scores import Outcome

# A cursor is a cell's row, column and repeat, as the digits of one number in this base.
_BASE = 10_000


async def board_summaries(runtime: Runtime, caller: Caller, board: Board) -> list[ColumnSummary]:
    """Of the columns that have a cell which is not stale."""
    caller.require(Permission.GET)
    analysis = await analyze_board(runtime, board)
    columns = await analysis.frozen_columns()
    summaries = dict(zip(columns, analysis.summaries(columns), strict=True))
    labelled = await runtime.hooks.label_summaries(runtime, board.id, analysis, summaries)
    return with_parts_named(labelled, analysis.method.alpha, reads_bodies=caller.reads_bodies)


async def latest_runs(runtime: Runtime, caller: Caller, board_ids: Sequence[str]) -> dict[str, Run]:
    caller.require(Permission.GET)
    latest = await queries.latest_run_ids(caller.organization_id, board_ids)
    return {run.board_id or "": run for run in await Run.filter(id__in=latest)}


async def _matching(
    runtime: Runtime, board: Board, only: RowFilter, column_ids: Sequence[str] | None = None
) -> Sequence[int]:
    """A column's stale cells do not count. An edited row's do, or it would vanish while it is typed in."""
    analysis = await analyze_board(runtime, board, edited_rows=True)
    if column_ids is not None:
        columns = analysis.present.columns
        if unknown := set(column_ids) - set(columns):
            raise NotFound("column", storable(min(unknown)), field=["column_ids"])
        only = replace(only, columns=frozenset(columns[one].position for one in column_ids))
    return await analysis.matching(only)


async def matching_rows(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    only: RowFilter,
    first: int,
    after: str | None,
    offset: int | None,
    texts: Texts,
    column_ids: Sequence[str] | None = None,
) -> Page[Row]:
    """`offset` counts matching rows, from `after` where both are given."""
    caller.require(*permissions_for(only))
    check_page_size(first, runtime.limits)
    positions = await _matching(runtime, board, only, column_ids)
    start = max(0, offset or 0) + (0 if after is None else bisect_left(positions, cursor_number(after) + 1))
    some = Row.filter(board_id=board.id, position__in=positions[start : start + first + 1])

    async def count() -> int:
        return len(positions)

    return replace(await page_of_rows(runtime, some, first, None, texts), count=count)


def _place(cell: CellView) -> int:
    return ((cell.board_row_index or 0) * _BASE + (cell.board_column_index or 0)) * _BASE + cell.repeat


async def _skip_scores_against_another_baseline(board: Board, cells: Sequence[CellView]) -> None:
    """After a reordering, a pairwise win or loss is not about the answer that now stands in front."""
    pairwise = [
        (cell, place, score)
        for cell in cells
        for place, score in enumerate(cell.scores)
        if score.other_answer_id or score.error_code == IS_BASELINE.problem.code
    ]
    if not pairwise:
        return
    shown = await queries.baseline_answers(board.id, {cell.board_row_index or 0 for cell, _, _ in pairwise})
    for cell, place, score in pairwise:
        if (cell.board_row_index, score.other_answer_id or cell.answer_id) not in shown:
            cell.scores[place] = replace(
                score,
                outcome=Outcome.SKIPPED.value,
                value=None,
                label=None,
                reasoning=None,
                error_code=OTHER_BASELINE.code,
                error_message=OTHER_BASELINE.message,
            )


async def board_cells(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    first: int,
    after: str | None = None,
    row_ids: Sequence[str] | None = None,
    only: RowFilter | None = None,
    texts: Texts = Texts.ALL,
) -> Page[CellView]:
    """By row, column and repeat, as the board is now. The cells of a removed row or column are left out."""
    caller.require(*permissions_for(only))
    check_page_size(first, runtime.limits)
    positions = await _matching(runtime, board, only) if only else None
    if row_ids is not None:
        runtime.limits.check("page_size", len(row_ids), "rows in `rowIds`")
        chosen = await queries.row_positions(board.id, [name for name in row_ids if may_be_id(name)])
        positions = sorted(chosen if positions is None else chosen.intersection(positions))
    row, within_row = divmod(0 if after is None else cursor_number(after) + 1, _BASE * _BASE)
    some = None if positions is None else positions[bisect_left(positions, row) :]
    # Chosen rows may have no cells; of those that match a filter, each has one at least.
    if some and row_ids is None:
        some = some[: first + 2]

    async def count() -> int:
        return await queries.count_of_board(board.id, None if positions is None else set(positions))

    placed = await place_cells(
        runtime, queries.of_board(board.id, (row, *divmod(within_row, _BASE)), first + 1, some)
    )
    placed.sort(key=_place)
    await _skip_scores_against_another_baseline(board, placed)
    return await page_of_cells(runtime, placed, first, texts, count, lambda cell: str(_place(cell)))
