"""The tally of what a board shows, whichever runs made it."""

from collections import Counter
from dataclasses import replace

from app.boards.models import Board, Column, Row
from app.names import column_letter
from app.runs.models import Cell, Run, RunColumn
from app.runs.planning.scoring import board_scorers
from app.runs.results.pairing import Method
from app.runs.results.tally import TalliedCell, Tally
from app.runs.results.tallying import CELLS_AT_A_TIME, TALLIED, Slot, Standing, Standings
from app.runs.states import CellStatus, Phase
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.store import sql
from app.store.writes import shielded

_FROZEN = (
    "JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position"
    " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
)
_SELECTED = f"c.board_column_id, k.digest, b.position, b.digest = r.digest, {TALLIED}"


class BoardStanding(Standing):
    """It holds while the board's `version` and `showing` do. `seqs` has the runs that it still follows.

    `frozen_ids` has each column's latest copy, and the others that may say why it stopped.
    """

    def __init__(
        self, tally: Tally, method: Method, board: Board, columns: list[Column], *, stale: bool
    ) -> None:
        super().__init__(tally, method)
        self.key = (board.version, board.showing)
        self.seqs: dict[str, int] = {}
        self.frozen_ids: list[str] = []
        self._columns = {column.id: column for column in columns}
        self._stale = stale

    def place(self, column_id: str, column_digest: str, row_unedited: bool) -> int | None:
        """The column in which a cell counts, if it does."""
        column = self._columns.get(column_id)
        if column and (self._stale or (row_unedited and column.digest == column_digest)):
            return column.position
        return None

    async def frozen_columns(self) -> dict[int, RunColumn]:
        """The latest copy of each column that has cells, under the letter and name that it has now."""
        copies: dict[int, RunColumn] = {}
        for copy in await RunColumn.filter(id__in=self.frozen_ids).order_by("run__created_at"):
            column = self._columns[copy.source_id or ""]
            copy.letter, copy.name = column_letter(column.position), column.name
            earlier = copies.get(column.position)
            # A later run of other cells does not undo a stop.
            if earlier and self.tally.columns[column.position].statuses[CellStatus.SKIPPED]:
                copy.stop_reason = copy.stop_reason or earlier.stop_reason
            copies[column.position] = copy
        return dict(sorted(copies.items()))


async def board_standing(runtime: Runtime, board_id: str, *, stale: bool = False) -> BoardStanding | None:
    """With `stale`, stale cells count too. None where the board is gone. Not for use inside a write."""
    slot: Slot[BoardStanding] = runtime.part(Standings).slot((board_id, stale))

    async def update() -> BoardStanding | None:
        async with slot.lock:
            board = await Board.get_or_none(id=board_id)
            if board is None:
                return None
            if slot.standing is None or slot.standing.key != (board.version, board.showing):
                slot.standing = await _build(runtime, board, stale)
            else:
                await _catch_up(slot.standing, board_id)
            slot.standing.advance()
            return slot.standing

    return await shielded(update())


async def _build(runtime: Runtime, board: Board, stale: bool) -> BoardStanding:
    runs = {run.id: run for run in await Run.filter(board_id=board.id).order_by("created_at")}
    columns = await Column.filter(board_id=board.id).order_by("position")
    scorers = [FrozenScorer.for_reading(scorer) for scorer in await board_scorers(board.id)]
    tally = Tally(scorers, len(columns), await Row.filter(board_id=board.id).count())
    margin = next((run.margin for run in reversed(runs.values())), 0.0)
    standing = BoardStanding(tally, Method(margin=margin), board, columns, stale=stale)
    standing.seqs = {run.id: run.seq for run in runs.values() if not run.has_ended}
    counted, step = Counter[tuple[str, int, str]](), max(1, CELLS_AT_A_TIME // max(1, len(columns)))
    for start in range(0, tally.rows, step):
        for run_id, frozen_id, phase, seq, column_id, digest, row, unedited, *cell in await sql.select(
            f"SELECT c.run_id, k.id, c.phase, c.seq, {_SELECTED} FROM board_row b CROSS JOIN cell c {_FROZEN}"
            " WHERE b.board_id = ? AND b.position >= ? AND b.position < ? AND c.shown_on = ?"
            " AND c.board_row_id = b.id",
            *(board.id, start, min(start + step, tally.rows), board.id),
        ):
            if (place := standing.place(column_id, digest, unedited)) is None:
                continue
            counted[run_id, place, frozen_id] += 1
            # A run that is not in `runs` has started meanwhile, so the next reader builds anew.
            if phase == Phase.SETTLED and run_id in runs and seq <= runs[run_id].seq:
                tally.add(place, row, TalliedCell._make(cell))
            else:
                tally.expect(place, row)
    shown = {run_id for run_id, _, _ in counted}
    known = sorted((part for part in counted if part[0] in runs), key=lambda part: runs[part[0]].created_at)
    latest = {place: frozen_id for _, place, frozen_id in known}
    stopped = [one for run_id, _, one in known if runs[run_id].stop_reason or run_id in standing.seqs]
    standing.frozen_ids = [*latest.values(), *stopped]
    await _allow_for_early_stops(standing, [run for run in runs.values() if run.id in shown], counted.total())
    return standing


async def _allow_for_early_stops(standing: BoardStanding, makers: list[Run], cells: int) -> None:
    if any(run.stop_when_decided or run.anytime for run in makers) or await _hides_cancelled_cells(makers):
        standing.method = replace(standing.method, anytime=True)
    if len(makers) == 1 and (run := makers[0]).stop_when_decided:
        tally = standing.tally
        whole = (run.total, run.column_count, run.row_count) == (cells, len(tally.columns), tally.rows)
        if whole and tally.scorers:
            standing.follow_order(run.seed)


async def _hides_cancelled_cells(makers: list[Run]) -> bool:
    """A cancelled cell that gave its place back to an older answer leaves no trace in the tally."""
    cancelled = [run.id for run in makers if run.cancelled]
    return bool(cancelled) and await Cell.exists(
        run_id__in=cancelled, status=CellStatus.CANCELLED.value, prior_id__isnull=False
    )


async def _catch_up(standing: BoardStanding, board_id: str) -> None:
    for run in await Run.filter(id__in=list(standing.seqs)) if standing.seqs else ():
        while (seq := standing.seqs[run.id]) < run.seq:
            until = min(run.seq, seq + CELLS_AT_A_TIME)
            for column_id, digest, row, unedited, *cell in await sql.select(
                f"SELECT {_SELECTED} FROM cell c CROSS JOIN board_row b {_FROZEN} WHERE c.run_id = ?"
                " AND c.seq > ?"
                f" AND c.seq <= ? AND c.phase + 0 = {Phase.SETTLED:d} AND c.shown_on || '' = ?"
                " AND b.id = c.board_row_id",
                *(run.id, seq, until, board_id),
            ):
                if (place := standing.place(column_id, digest, unedited)) is not None:
                    standing.tally.settle(place, row, TalliedCell._make(cell))
            standing.seqs[run.id] = until
        if run.has_ended:
            del standing.seqs[run.id]
