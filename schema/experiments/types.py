"""What a client sees of an experiment."""

from datetime import datetime
from enum import Enum

import strawberry

from app.boards.boards import boards_by_id
from app.core import jsontext
from app.core.errors import NotFound
from app.experiments import experiments, models
from app.experiments.assurance import assurance_of
from app.runs.results.of_runs import columns_by_run, runs_by_id
from app.suites.suites import versions_by_id
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.scalars import ID
from schema.base.sizes import wanted_texts
from schema.boards.types import Board
from schema.runs.cells import Cell
from schema.runs.frozen import RunColumn
from schema.runs.summaries import ColumnSummary
from schema.runs.types import Run
from schema.scorers.types import Assurance
from schema.suites.types import PinnedCheck, SuiteVersion


@strawberry.enum(description="What made an experiment.")
class ExperimentSource(Enum):
    PLAYGROUND = strawberry.enum_value(
        "playground", description="A saved board, or variants run over a suite."
    )


@strawberry.type(description="A kept column of a run. It stays whole whatever is edited or deleted later.")
class Experiment:
    id: ID = field("The experiment's id.")
    name: str = field("What people call it.")
    source: ExperimentSource = field("What made it.")
    source_name: str = field("What its board or suite version was called at the time.")
    created_at: datetime = field("When it was saved or started.")
    assurance: Assurance = field("The weakest of its outputs' and its checks'.")
    output_assurance: Assurance = field("How its outputs came about.")
    record: strawberry.Private[models.Experiment]

    @classmethod
    def of(cls, record: models.Experiment) -> "Experiment":
        return cls(
            id=record.id,
            name=record.name,
            source=ExperimentSource.PLAYGROUND,
            source_name=record.origin,
            created_at=record.created_at,
            assurance=Assurance[assurance_of(record).name],
            output_assurance=Assurance[record.output_assurance.upper()],
            record=record,
        )

    @field("Null for a baseline, for a column promoted alone, and once it is deleted.")
    async def baseline(self, info: Info) -> "Experiment | None":
        record = await info.context.load(experiments.experiments_by_id, self.record.baseline_id or "")
        return Experiment.of(record) if record else None

    @field("The board that it was saved from, while that exists.")
    async def board(self, info: Info) -> Board | None:
        record = await info.context.load(boards_by_id, self.record.board_id or "")
        return Board(record=record) if record else None

    @field("The suite version that it ran over, while that exists.")
    async def suite_version(self, info: Info) -> SuiteVersion | None:
        record = await info.context.load(versions_by_id, self.record.suite_version_id or "")
        return SuiteVersion(record=record) if record else None

    @field("Has its status, and side by side the columns saved or run with it.")
    async def run(self, info: Info) -> Run:
        if record := await info.context.load(runs_by_id, self.record.run_id):
            return Run(record=record)
        raise NotFound("experiment", self.record.id)

    @field("Its prompt, model and parameters. `sourceId` is the board's column.")
    async def column(self, info: Info) -> RunColumn:
        if columns := await info.context.load(columns_by_run, self.record.run_id):
            return RunColumn.of(columns[self.record.position])
        raise NotFound("experiment", self.record.id)

    @field("The scorer versions that scored it.")
    def checks(self, info: Info) -> list[PinnedCheck]:
        return [PinnedCheck.of(info, frozen) for frozen in jsontext.load(self.record.scorers)]

    @field("Its totals and means, and its comparison with its baseline.")
    async def summary(self, info: Info) -> ColumnSummary:
        if summaries := await info.context.load(experiments.summaries_by_run, self.record.run_id):
            return ColumnSummary.of(summaries[self.record.position])
        raise NotFound("experiment", self.record.id)

    @field("By row and repeat. `onlyFailures` keeps the rows that failed or did not pass.")
    async def cells(
        self, info: Info, first: int = 100, after: str | None = None, only_failures: bool = False
    ) -> Connection[Cell]:
        page = await experiments.experiment_cells(
            info.runtime,
            info.caller,
            self.record,
            first,
            after,
            only_failures=only_failures,
            texts=wanted_texts(info),
        )
        return connection(page, Cell.of)
