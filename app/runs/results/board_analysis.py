"""The analysis of what a board shows, whichever runs made it."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from app.boards.columns import columns_of
from app.boards.models import Board, Row
from app.boards.present import PresentColumns
from app.boards.scorers import board_scorers
from app.core.cache import Entry
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.core.store.writes import shielded
from app.runs.models import Cell, Run, RunColumn
from app.runs.results.analysis import CELLS_AT_A_TIME, SETTLED_BETWEEN, Analysis
from app.runs.results.pairing import Method
from app.runs.results.queries import FROZEN, tallied_cells
from app.runs.results.slicing import RowSource
from app.runs.results.tally import Tally
from app.runs.states import CellStatus, Phase
from app.scorers.frozen import FrozenScorer

_PLACE = "c.run_id, k.id, b.position, k.source_id, k.digest, k.resolution, b.digest = r.digest"


async def board_state(board_id: str) -> Hashable:
    """It changes with each edit, and whenever other cells come to be shown."""
    restoring = Run.filter(board_id=board_id, restored__gt=0).order_by("id")
    versions = await Board.filter(id=board_id).values_list("version", "showing")
    return *versions, *await restoring.values_list("restored")


class BoardAnalysis(Analysis):
    """It holds while the board's `state` and its `present` columns do.

    `seqs` has the runs that it still follows. `copy_ids` has each column's latest copy, and the others
    that may say why it stopped.
    """

    def __init__(
        self,
        tally: Tally,
        method: Method,
        source: RowSource,
        state: Hashable,
        present: PresentColumns,
        edited_rows: bool,
    ) -> None:
        super().__init__(tally, method, source)
        self.state = state
        self.present = present
        self.seqs: dict[str, int] = {}
        self.copy_ids: list[str] = []
        self._counts_edited_rows = edited_rows

    def place(self, column_id: str, digest: str, resolution: str | None, row_is_current: bool) -> int | None:
        """The column in which a cell counts, if it does."""
        if (row_is_current or self._counts_edited_rows) and self.present.is_current(
            column_id, digest, resolution
        ):
            return self.present.columns[column_id].position
        return None

    async def frozen_columns(self) -> dict[int, RunColumn]:
        """The latest copy of each column that has cells, under the letter and name that it has now."""
        copies: dict[int, RunColumn] = {}
        for copy in await RunColumn.filter(id__in=self.copy_ids).order_by("run__created_at"):
            column = self.present.columns[copy.source_id or ""]
            copy.letter, copy.name = column_letter(column.position), column.name
            earlier = copies.get(column.position)
            # A later run of other cells does not undo a stop.
            if earlier and self.tally.columns[column.position].statuses[CellStatus.SKIPPED]:
                copy.stop_reason = copy.stop_reason or earlier.stop_reason
            copies[column.position] = copy
        return dict(sorted(copies.items()))


async def analyze_board(runtime: Runtime, board: Board, *, edited_rows: bool = False) -> BoardAnalysis:
    """As it is now. With `edited_rows`, a row's edit leaves its cells counted. Not for use inside a write."""
    entry: Entry[BoardAnalysis] = runtime.tallies.entry((board.id, edited_rows))

    async def update() -> BoardAnalysis:
        async with entry.lock:
            state = await board_state(board.id)
            present = await PresentColumns.load(runtime, board.organization_id, await columns_of(board.id))
            if entry.value is None or (entry.value.state, entry.value.present) != (state, present):
                entry.value = await _build(board.id, state, present, edited_rows)
            else:
                await _catch_up(entry.value, board.id)
            entry.value.advance()
            return entry.value

    return await shielded(update())


async def _build(board_id: str, state: Hashable, present: PresentColumns, edited_rows: bool) -> BoardAnalysis:
    runs = {run.id: run for run in await Run.filter(board_id=board_id).order_by("created_at")}
    scorers = [FrozenScorer.for_reading(scorer) for scorer in await board_scorers(board_id)]
    tally = Tally(scorers, len(present.columns), await Row.filter(board_id=board_id).count())
    margin = next((run.margin for run in reversed(runs.values())), 0.0)
    source = RowSource.of_board(board_id, tally.rows)
    analysis = BoardAnalysis(tally, Method(margin=margin), source, state, present, edited_rows)
    if board := await Board.get_or_none(id=board_id):
        await analysis.slice_by(board.slice_fields)
    analysis.seqs = {run.id: run.seq for run in runs.values() if not run.has_ended}
    counted, step = Counter[tuple[str, int, str]](), max(1, CELLS_AT_A_TIME // max(1, len(present.columns)))
    for start in range(0, tally.rows, step):
        for (run_id, copy_id, row, *column), cell in await tallied_cells(
            _PLACE,
            # A cross join makes SQLite start with these rows, and not with all of the board's cells.
            f"board_row b CROSS JOIN cell c {FROZEN}",
            "b.board_id = ? AND b.position >= ? AND b.position < ? AND c.shown_on = ? AND"
            " c.board_row_id = b.id",
            board_id,
            start,
            min(start + step, tally.rows),
            board_id,
        ):
            if (place := analysis.place(*column)) is None:
                continue
            counted[run_id, place, copy_id] += 1
            # A run that is not in `runs` has started meanwhile, so the next reader builds anew.
            if cell.phase == Phase.SETTLED and run_id in runs and cell.seq <= runs[run_id].seq:
                tally.add(place, row, cell)
            else:
                tally.expect(place, row)
    shown = {run_id for run_id, _, _ in counted}
    known = sorted((part for part in counted if part[0] in runs), key=lambda part: runs[part[0]].created_at)
    latest = {place: copy_id for _, place, copy_id in known}
    stopped = [one for run_id, _, one in known if runs[run_id].stop_reason or run_id in analysis.seqs]
    analysis.copy_ids = [*latest.values(), *stopped]
    await _allow_for_early_stops(analysis, [run for run in runs.values() if run.id in shown], counted.total())
    return analysis


async def _allow_for_early_stops(analysis: BoardAnalysis, makers: list[Run], cells: int) -> None:
    if any(run.stop_when_decided or run.anytime for run in makers) or await _hides_cancelled_cells(makers):
        analysis.method = replace(analysis.method, anytime=True)
    if len(makers) == 1 and (run := makers[0]).stop_when_decided:
        tally = analysis.tally
        whole = (run.total, run.column_count, run.row_count) == (cells, len(tally.columns), tally.rows)
        if whole and tally.scorers:
            analysis.follow_order(run.seed)


async def _hides_cancelled_cells(makers: list[Run]) -> bool:
    """A cancelled cell that gave its place back to an older answer leaves no trace in the tally."""
    cancelled = [run.id for run in makers if run.cancelled]
    return bool(cancelled) and await Cell.exists(
        run_id__in=cancelled, status=CellStatus.CANCELLED.value, prior_id__isnull=False
    )


async def _catch_up(analysis: BoardAnalysis, board_id: str) -> None:
    for run in await Run.filter(id__in=list(analysis.seqs)) if analysis.seqs else ():
        while (seq := analysis.seqs[run.id]) < run.seq:
            until = min(run.seq, seq + CELLS_AT_A_TIME)
            for (_, _, row, *column), cell in await tallied_cells(
                _PLACE,
                f"cell c CROSS JOIN board_row b {FROZEN}",
                f"{SETTLED_BETWEEN} AND c.shown_on || '' = ? AND b.id = c.board_row_id",
                run.id,
                seq,
                until,
                board_id,
            ):
                if (place := analysis.place(*column)) is not None:
                    analysis.tally.settle(place, row, cell)
            analysis.seqs[run.id] = until
        if run.has_ended:
            del analysis.seqs[run.id]
