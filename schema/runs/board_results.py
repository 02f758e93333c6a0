"""The fields of a board that come from its runs, and what a run of it would cost."""

from decimal import Decimal

import strawberry

from app.boards import models
from app.core.errors import Refusal
from app.runs.board_runs import estimate_board
from app.runs.planning import estimates
from app.runs.planning.board_run import BoardRun
from app.runs.planning.plans import RunOptions
from app.runs.results.board_results import board_cells, board_summaries, latest_runs
from app.runs.results.filters import RowFilter
from app.spend.ledger import CallPurpose
from schema.base import ID, Connection, Info, Long, Wrapper, connection, dollars, field, from_record
from schema.base.extend import extends
from schema.base.mutations import UserError, user_error
from schema.base.sizes import wanted_texts
from schema.boards.types import Board
from schema.runs.cells import Cell
from schema.runs.summaries import ColumnSummary
from schema.runs.types import Run


@strawberry.type(
    description="Some of a run's calls. A cost covers those whose price is known; null if none is."
)
class Outlay(Wrapper[estimates.Outlay]):
    calls: int = from_record("How many there would be, without retries.")
    unpriced_calls: int = from_record("Those whose price is unknown.")
    likely_tokens: Long = from_record("Going by the answers that the board has had so far.")
    worst_tokens: Long = from_record("If every answer reached `max_tokens`.")

    @field("The price of `likelyTokens`.")
    def likely_cost(self) -> Decimal | None:
        return dollars(self.record.likely_nanos) if self.record.priced else None

    @field("The price of `worstTokens`.")
    def worst_cost(self) -> Decimal | None:
        return dollars(self.record.worst_nanos) if self.record.priced else None


@strawberry.type(
    description="The cost of a run before it starts. Answers and scores that can be reused cost nothing."
)
class Estimate:
    cells: int = field("The cells that the run would have.")
    reusable_cells: int = field("Those whose answers would be reused.")
    total: Outlay = field("The three parts together.")
    models: Outlay = field("The prompt columns' calls.")
    judges: Outlay = field("The scorers' calls.")
    target: Outlay = field("The target column's calls.")
    refusal: UserError | None = field("Why `runBoard` would be refused. All else is 0 then.")

    @classmethod
    def of(cls, estimate: estimates.Estimate, refusal: Refusal | None = None) -> "Estimate":
        return cls(
            cells=estimate.cells,
            reusable_cells=estimate.reusable_cells,
            total=Outlay(estimate.total),
            models=Outlay(estimate.parts[CallPurpose.MODEL]),
            judges=Outlay(estimate.parts[CallPurpose.JUDGE]),
            target=Outlay(estimate.parts[CallPurpose.TARGET]),
            refusal=user_error(refusal) if refusal else None,
        )


@extends(Board)
@strawberry.type
class BoardResults:
    record: strawberry.Private[models.Board]

    @field(
        "The latest result at each column, row and repeat. `onlyDifferences` keeps the rows "
        "whose columns differ in a score or, on a board without scorers, in their output. `onlyFailures` "
        "keeps those where a cell or a score failed, or a check was not passed, and `onlyUnstable` those "
        "whose repeats scored differently."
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
    ) -> Connection[Cell]:
        only = RowFilter(only_differences, only_failures, only_unstable)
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
