"""The fields of a board that come from its runs."""

import strawberry

from app.boards import models
from app.core.errors import Refusal
from app.runs.board_runs import estimate_board
from app.runs.planning import estimates
from app.runs.planning.board_run import BoardRun
from app.runs.planning.plans import RunOptions
from app.runs.results.board_results import board_cells, board_summaries, latest_runs
from app.runs.results.filters import RowFilter
from schema.base import ID, Connection, Info, connection, field
from schema.base.extend import extends
from schema.base.sizes import wanted_texts
from schema.boards.types import Board, SliceInput, slice_of
from schema.runs.cells import Cell
from schema.runs.estimates import Estimate
from schema.runs.summaries import ColumnSummary
from schema.runs.types import Run


@extends(Board)
@strawberry.type
class BoardResults:
    record: strawberry.Private[models.Board]

    @field(
        "The latest result at each column, row and repeat. `onlyDifferences` keeps the rows "
        "whose columns differ in a score or, on a board without scorers, in their output. `onlyFailures` "
        "keeps those where a cell or a score failed, or a check was not passed, and `onlyUnstable` those "
        "whose repeats scored differently. The cells of a column that has changed since count in no filter."
    )
    async def cells(
        self,
        info: Info,
        first: int = 100,
        after: str | None = None,
        row_ids: list[ID] | None = None,
        only_differences: bool = False,
        only_failures: bool = False,
        only_unstable: bool = False,
        slice: SliceInput | None = None,
    ) -> Connection[Cell]:
        only = RowFilter(only_differences, only_failures, only_unstable, slice=slice_of(slice))
        page = await board_cells(
            info.runtime, info.caller, self.record, first, after, row_ids, only, wanted_texts(info)
        )
        return connection(page, Cell)

    @field(
        "Over those of `cells` that are not stale, whichever runs made them, and the scores of "
        "the scorers' latest versions. A column with no such cell has none."
    )
    async def summaries(self, info: Info) -> list[ColumnSummary]:
        return ColumnSummary.each(await board_summaries(info.runtime, info.caller, self.record))

    @field("The run that was started last.")
    async def latest_run(self, info: Info) -> Run | None:
        return Run.or_none(await info.load(latest_runs, self.record.id))

    @field("What `runBoard` would cost with these arguments. A body.")
    async def estimate(
        self,
        info: Info,
        column_ids: list[ID] | None = None,
        row_ids: list[ID] | None = None,
        repeats: int = 1,
        rerun: bool = False,
        rescore: bool = False,
    ) -> Estimate | None:
        if not info.caller.reads_bodies:
            return None
        wanted = BoardRun(
            self.record.id, column_ids, row_ids, RunOptions(repeats=repeats, rerun=rerun, rescore=rescore)
        )
        try:
            return Estimate.of(await estimate_board(info.runtime, info.caller, wanted))
        except Refusal as refusal:
            return Estimate.of(estimates.Estimate(), refusal)
