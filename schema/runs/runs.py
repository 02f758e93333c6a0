"""Finding, starting and cancelling runs."""

from decimal import Decimal

import strawberry

from app.runs import board_runs, cancelling, labelling, states
from app.runs.planning.board_run import BoardRun
from app.runs.planning.plans import Budget, RunOptions
from app.runs.planning.rescoring import BoardScoring
from app.runs.results import run_results
from schema.base import ID, Connection, Info, Long, connection, field, lookup
from schema.base.mutations import IDEMPOTENCY_KEY, mutation
from schema.runs.cells import Cell
from schema.runs.enums import RunKind, RunStatus
from schema.runs.types import Run, RunPayload

_RESCORE = "Ask the judges again where their scores could be reused."


@strawberry.input(description="The most that a run may use, judges included. Either or both.")
class BudgetInput:
    tokens: Long | None = field("Shared equally among the columns that call a model.", default=None)
    usd: Decimal | None = field(
        "One pool, spent row by row. It needs the price of every model.", default=None
    )


def budget_of(given: BudgetInput | None) -> Budget:
    return Budget(given.tokens, given.usd) if given else Budget()


@strawberry.input(description="What of a board to run, and how.")
class RunBoardInput:
    board_id: ID = field("The board.")
    column_ids: list[ID] | None = field("With `rowIds`, narrows the run, down to one cell.", default=None)
    row_ids: list[ID] | None = field("Without it, every row.", default=None)
    repeats: int = field("How often each column answers each row.", default=1)
    budget: BudgetInput | None = field("A hard cap.", default=None)
    rerun: bool = field("Call the model again where a result could be reused.", default=False)
    stop_when_decided: bool = field(
        "Stop each column once the first scorer has settled its comparison.", default=False
    )
    margin: float = field(
        "The loss that still counts as NOT_WORSE, as a share of the scorer's range.", default=0
    )
    seed: Long | None = field(
        "Gives the order of rows under a budget or an early stop. Without it, one is drawn.", default=None
    )
    rescore: bool = field(_RESCORE, default=False)
    idempotency_key: str | None = field(IDEMPOTENCY_KEY, default=None)


@strawberry.input(description="What of a board to score.")
class ScoreBoardInput:
    board_id: ID = field("The board.")
    cell_ids: list[ID] | None = field("Without it, every present output.", default=None)
    scorer_ids: list[ID] | None = field("Without it, the board's scorers.", default=None)
    budget: BudgetInput | None = field("A hard cap on the judges.", default=None)
    rescore: bool = field(_RESCORE, default=False)
    idempotency_key: str | None = field(IDEMPOTENCY_KEY, default=None)


@strawberry.input(description="Names the run to cancel.")
class CancelRunInput:
    run_id: ID = field("The run.")


@strawberry.input(description="A run of a board, and its label.")
class SetRunLabelInput:
    run_id: ID = field("The run.")
    label: str | None = field("Without it, the label is taken off.", default=None)


@strawberry.type
class Query:
    @lookup("One run, or null where there is none with this id.")
    async def run(self, info: Info, id: ID) -> Run | None:
        return Run(await run_results.get_run(info.runtime, info.caller, id))

    @field("The organization's runs, the latest first. `byEnd` keeps the ended ones, the last to end first.")
    async def runs(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        board_id: ID | None = None,
        status: RunStatus | None = None,
        kind: RunKind | None = None,
        label: str | None = None,
        only_labelled: bool = False,
        by_end: bool = False,
    ) -> Connection[Run]:
        page = await run_results.list_runs(
            info.runtime,
            info.caller,
            first,
            after,
            board_id,
            states.RunStatus[status.name] if status else None,
            states.RunKind[kind.name] if kind else None,
            label,
            only_labelled,
            by_end=by_end,
        )
        return connection(page, Run)

    @field("One cell, or null where there is none with this id.")
    async def cell(self, info: Info, id: ID) -> Cell | None:
        return Cell.or_none(await run_results.find_cell(info.runtime, info.caller, id))


@strawberry.type
class Mutation:
    @mutation("Checks the configuration, enqueues the jobs and returns at once.")
    async def run_board(self, info: Info, input: RunBoardInput) -> RunPayload:
        options = RunOptions(
            repeats=input.repeats,
            budget=budget_of(input.budget),
            rerun=input.rerun,
            rescore=input.rescore,
            stop_when_decided=input.stop_when_decided,
            margin=input.margin,
            seed=input.seed,
            idempotency_key=input.idempotency_key,
        )
        wanted = BoardRun(input.board_id, input.column_ids, input.row_ids, options)
        return RunPayload(run=Run(await board_runs.run_board(info.runtime, info.caller, wanted)))

    @mutation("Scores the board's present outputs with the latest scorer versions; generates nothing.")
    async def score_board(self, info: Info, input: ScoreBoardInput) -> RunPayload:
        options = RunOptions(
            budget=budget_of(input.budget), rescore=input.rescore, idempotency_key=input.idempotency_key
        )
        wanted = BoardScoring(input.board_id, input.cell_ids, input.scorer_ids, options)
        return RunPayload(run=Run(await board_runs.score_board(info.runtime, info.caller, wanted)))

    @mutation("A labelled run is kept as its board's history, and `run --against` finds it by its label.")
    async def set_run_label(self, info: Info, input: SetRunLabelInput) -> RunPayload:
        run = await labelling.set_run_label(info.runtime, info.caller, input.run_id, input.label)
        return RunPayload(run=Run(run))

    @mutation("Closes a run's open calls and keeps what has finished. A run that has ended stays as it is.")
    async def cancel_run(self, info: Info, input: CancelRunInput) -> RunPayload:
        return RunPayload(run=Run(await cancelling.cancel_run(info.runtime, info.caller, input.run_id)))
