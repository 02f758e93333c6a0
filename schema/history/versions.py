"""The versions of a board's columns."""

from datetime import datetime
from decimal import Decimal
from functools import cached_property

import strawberry

from app.access.authors import author_names
from app.boards import models as boards
from app.columns.config import ColumnConfig
from app.history import differences, models, results, versions
from app.providers.folders import shown_model
from app.runs.results.run_results import runs_by_id
from schema.base import ID, Connection, Info, Wrapper, connection, dollars, field, from_record, lookup
from schema.base.extend import extends
from schema.base.mutations import mutation
from schema.boards.column_fields import ColumnFields
from schema.boards.columns import ColumnPayload
from schema.boards.inputs import VersionedEdit
from schema.boards.types import Board, BoardPayload, Column
from schema.runs.types import Run
from schema.scorers.types import Scale


@strawberry.type(description="One scorer's mean for a version of a column.")
class ColumnVersionScore(Wrapper[results.Score]):
    scorer_id: ID = from_record("The scorer's id.")
    scorer_name: str = from_record("Its name then.")
    scorer_version: int = from_record("Its version then.")
    higher_is_better: bool = from_record("The scorer's direction.", "scale.higher_is_better")
    scale: Scale = from_record("The range of its values.", convert=Scale)
    n: int = from_record("The rows that have a score.")
    mean: float | None = from_record("In the scorer's unit; a rate for pass or fail.")
    low: float | None = from_record("The lower end of the 95% interval.")
    high: float | None = from_record("The upper end of the 95% interval.")
    corrected: bool = from_record("Whether these figures are a judge's, corrected by people's labels.")


@strawberry.type(
    description="How a version did in one run, on the rows and with the scorers of that day. "
    "To learn whether one version is better than another, run them side by side."
)
class ColumnVersionResult(Wrapper[results.Result]):
    ran_at: datetime = from_record("When that run was asked for.")
    commit: str | None = from_record("The git commit that the command ran at.")
    answers: int = from_record("The cells that have a whole answer.")
    failed: int = from_record("The cells that failed.")
    cost_per_answer: Decimal | None = from_record("Null where unknown.", "cost_per_answer_nanos", dollars)
    mean_latency_ms: int | None = from_record("Over its whole answers.")
    scores: list[ColumnVersionScore] = from_record(
        "In the scorers' order, without pairwise ones.", convert=ColumnVersionScore.each
    )

    @field("The model that it was run on, also where it names none and the default has changed since.")
    def model(self, info: Info) -> str | None:
        return self.record.model and shown_model(info.caller, self.record.model)

    @field("Null once it has been pruned. Its answers may then have to be paid for again.")
    async def run(self, info: Info) -> Run | None:
        return Run.or_none(await info.load(runs_by_id, self.record.run_id))


@strawberry.type(description="A configuration of a column that was run, or that a restore replaced.")
class ColumnVersion(Wrapper[models.ColumnVersion], ColumnFields):
    id: ID = from_record("The version's id.")
    number: int = from_record("From 1 for each column. A configuration that comes back keeps its number.")
    name: str = from_record("The column's name then.")
    digest: str = from_record("Equal to `Column.digest` while the column has this configuration.")
    author_id: ID | None = from_record("Who made the last edit of it. Null for the command line.")
    created_at: datetime = from_record("When that edit was made.")
    last_run_at: datetime | None = from_record("Null where it was never run.")

    @cached_property
    def config(self) -> ColumnConfig:
        return ColumnConfig.load(self.record.config)

    @field("The name behind `authorId`.")
    async def author_name(self, info: Info) -> str | None:
        return await info.load(author_names, self.record.author_id)

    @field("The column as it is now. Null where it is not on the board.")
    async def column(self, info: Info) -> Column | None:
        return Column.or_none(await info.load(versions.columns_by_id, self.record.column_id))

    @field(
        "From its latest run that has ended, leaving out picked rows and runs of far fewer rows than "
        "another. It outlasts that run."
    )
    async def result(self, info: Info) -> ColumnVersionResult | None:
        return ColumnVersionResult.or_none(await info.load(results.results_by_version, self.record.id))


@strawberry.type(description="A setting in which two versions of a column differ.")
class ColumnChange(Wrapper[differences.Change]):
    setting: str = from_record("As a board file spells it, such as `messages`, `model` or `params`.")
    before: str | None = from_record(
        "As text for a person, and empty where it is unset. Null without `dataset.read_body`, "
        "where the column's own field would be."
    )
    after: str | None = from_record("The same for the other version.")


@extends(Board)
@strawberry.type
class _BoardVersions(Wrapper[boards.Board]):
    @field(
        "The versions of its columns, also of those in the trash, the latest first. `columnId` keeps one's."
    )
    async def column_versions(
        self, info: Info, first: int = 20, after: str | None = None, column_id: ID | None = None
    ) -> Connection[ColumnVersion]:
        page = await versions.list_versions(info.runtime, info.caller, self.record, first, after, column_id)
        return connection(page, ColumnVersion)


@strawberry.type
class Query:
    @lookup(
        "What differs between two versions, of any columns. A column's id stands for that column as it is "
        "now. Null where either is not found."
    )
    async def compare_column_versions(
        self, info: Info, before_id: ID, after_id: ID
    ) -> list[ColumnChange] | None:
        return ColumnChange.each(
            await differences.compare_versions(info.runtime, info.caller, before_id, after_id)
        )


@strawberry.input(description="Names the version that its column gets back.")
class RestoreColumnVersionInput(VersionedEdit):
    id: ID = field("The version.")


@strawberry.input(description="Names the version that becomes a new column.")
class AddColumnFromVersionInput(VersionedEdit):
    version_id: ID = field("The version.")
    name: str | None = field("Unless given, its name and number, such as `Brief v2`.", default=None)


@strawberry.type(description="The result of restoring a version of a column.")
class RestoreColumnVersionPayload(BoardPayload):
    replaced: ColumnVersion | None = field("What the column had until now. Restore it to undo.", default=None)


@strawberry.type
class Mutation:
    @mutation(
        "Gives a column an earlier configuration, and keeps its name. What it replaces becomes a version, "
        "also if it was never run. COLUMN_REMOVED where the column is not on the board."
    )
    async def restore_column_version(
        self, info: Info, input: RestoreColumnVersionInput
    ) -> RestoreColumnVersionPayload:
        board, replaced = await versions.restore_version(
            info.runtime, info.caller, input.id, input.if_version
        )
        return RestoreColumnVersionPayload(board=Board(board), replaced=ColumnVersion(replaced))

    @mutation(
        "Adds a version as its board's last column. The next run reuses the answers that are still stored."
    )
    async def add_column_from_version(self, info: Info, input: AddColumnFromVersionInput) -> ColumnPayload:
        board, column = await versions.add_as_column(
            info.runtime, info.caller, input.version_id, input.name, input.if_version
        )
        return ColumnPayload(board=Board(board), column=Column(column))
