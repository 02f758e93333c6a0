"""Finding, saving, running and deleting experiments."""

import strawberry

from app.experiments import experiments, reopening, running, saving
from schema.base import ID, Connection, Info, connection, field
from schema.base.mutations import IDEMPOTENCY_KEY, Payload, deletion, mutation
from schema.boards.inputs import ColumnInput
from schema.boards.types import Board, BoardPayload, Column
from schema.experiments.types import Experiment
from schema.runs.estimates import Estimate
from schema.runs.runs import BudgetInput, budget_of
from schema.runs.types import Run, RunPayload


@strawberry.input(description="Names the board to save.")
class SaveBoardInput:
    board_id: ID = field("The board.")
    name: str | None = field("Comes before each column's name. Without it, the board's.", default=None)


@strawberry.input(description="Names the column to keep.")
class PromoteColumnInput:
    column_id: ID = field("A board's column.")
    name: str | None = field("Without it, the board's and the column's.", default=None)


@strawberry.input(description="One variant. `max_tokens` is at most 32,000, and has a column's default.")
class VariantInput(ColumnInput):
    baseline: bool = field("Unless one is marked, the first is.", default=False)


@strawberry.input(description="Variants to run over a suite version.")
class RunExperimentInput:
    suite_version_id: ID = field("A version that is not a draft.")
    variants: list[VariantInput] = field("1 to 6.")
    repeats: int = field("How often each variant answers each row.", default=1)
    budget: BudgetInput | None = field(
        "A hard cap. Without `tokens`, the version's `tokenBudget` applies. One cap is required.",
        default=None,
    )
    name: str | None = field(
        "Comes before each variant's name. Without it, the suite version's.", default=None
    )
    idempotency_key: str | None = field(IDEMPOTENCY_KEY, default=None)

    def wanted(self) -> running.SuiteRun:
        variants = [{**variant.changes(), "baseline": variant.baseline} for variant in self.variants]
        budget = budget_of(self.budget)
        return running.SuiteRun(
            self.suite_version_id, variants, self.repeats, budget, self.name, self.idempotency_key
        )


@strawberry.input(description="An experiment's new name.")
class RenameExperimentInput:
    id: ID = field("The experiment.")
    name: str = field("What people call it.")


@strawberry.input(description="Names the row of an experiment to work on.")
class OpenExperimentRowInput:
    experiment_id: ID = field("The experiment.")
    row_id: ID = field("The `row` of one of its cells.")
    name: str | None = field("The new board's name.", default=None)
    column_id: ID | None = field("Another of its run's `columns`, in place of its own.", default=None)


@strawberry.type(description="The result of saving a board or a column.")
class SavedExperimentsPayload(Payload):
    experiments: list[Experiment] | None = field("In the board's order.", default=None)
    created: int | None = field("How many of them are new. The others had been saved before.", default=None)
    left_out: list[Column] | None = field(
        "The columns that have no results, or only stale ones.", default=None
    )

    @classmethod
    def of(cls, saved: saving.Saved) -> "SavedExperimentsPayload":
        return cls(
            experiments=Experiment.each(saved.experiments),
            created=saved.created,
            left_out=Column.each(saved.left_out),
        )


@strawberry.type(description="The result of starting variants over a suite version.")
class RunExperimentPayload(RunPayload):
    experiments: list[Experiment] | None = field("One for each variant.", default=None)


@strawberry.type(description="The result of renaming an experiment.")
class ExperimentPayload(Payload):
    experiment: Experiment | None = field("The experiment as it is now.", default=None)


@strawberry.type
class Query:
    @field("One experiment, or null where there is none with this id.")
    async def experiment(self, info: Info, id: ID) -> Experiment | None:
        return Experiment.or_none(await experiments.find_experiment(info.runtime, info.caller, id))

    @field("The organization's experiments, the latest first. Each id narrows them.")
    async def experiments(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        board_id: ID | None = None,
        suite_id: ID | None = None,
        suite_version_id: ID | None = None,
        run_id: ID | None = None,
    ) -> Connection[Experiment]:
        page = await experiments.list_experiments(
            info.runtime,
            info.caller,
            first,
            after,
            board_id=board_id,
            suite_id=suite_id,
            suite_version_id=suite_version_id,
            run_id=run_id,
        )
        return connection(page, Experiment)

    @field("What `runExperiment` would cost. It needs the same permission, but no budget, and calls nothing.")
    async def estimate_experiment(self, info: Info, input: RunExperimentInput) -> Estimate:
        return Estimate.of(await running.estimate_suite(info.runtime, info.caller, input.wanted()))


@strawberry.type
class Mutation:
    @mutation(
        "Keeps each column's present results as an experiment. The same results give the same ones back."
    )
    async def save_board(self, info: Info, input: SaveBoardInput) -> SavedExperimentsPayload:
        saved = await saving.save_board(info.runtime, info.caller, input.board_id, input.name)
        return SavedExperimentsPayload.of(saved)

    @mutation("Keeps one column's present results as an experiment.")
    async def promote_column(self, info: Info, input: PromoteColumnInput) -> SavedExperimentsPayload:
        saved = await saving.promote_column(info.runtime, info.caller, input.column_id, input.name)
        return SavedExperimentsPayload.of(saved)

    @mutation("Starts variants over a suite version. Its own codes: SUITE_VERSION_DRAFT, BUDGET_REQUIRED.")
    async def run_experiment(self, info: Info, input: RunExperimentInput) -> RunExperimentPayload:
        run, started = await running.run_suite(info.runtime, info.caller, input.wanted())
        return RunExperimentPayload(run=Run(run), experiments=Experiment.each(started))

    @mutation("Renames an experiment.")
    async def rename_experiment(self, info: Info, input: RenameExperimentInput) -> ExperimentPayload:
        record = await experiments.rename_experiment(info.runtime, info.caller, input.id, input.name)
        return ExperimentPayload(experiment=Experiment(record))

    delete_experiment = deletion(
        "Experiment",
        experiments.delete_experiment,
        "Deletes an experiment. Those saved or run with it keep their comparisons.",
    )

    @mutation("Makes a board with one row of an experiment, and its prompt and model as column A.")
    async def open_experiment_row(self, info: Info, input: OpenExperimentRowInput) -> BoardPayload:
        record = await reopening.open_board(
            info.runtime, info.caller, input.experiment_id, input.row_id, input.name, input.column_id
        )
        return BoardPayload(board=Board(record))
