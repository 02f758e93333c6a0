"""What a client sees of an experiment."""

from datetime import datetime
from enum import Enum

import strawberry
from strawberry import enum_value

from app.boards.boards import boards_by_id
from app.core import jsontext
from app.core.errors import NotFound
from app.experiments import experiments, models
from app.experiments.assurance import assurance_of
from app.runs.results.run_results import columns_by_run, runs_by_id
from app.suites.suites import versions_by_id
from schema.base import ID, Connection, Info, Wrapper, connection, field, from_record
from schema.base.sizes import wanted_texts
from schema.boards.types import Board
from schema.runs.cells import Cell, RunColumn
from schema.runs.summaries import ColumnSummary
from schema.runs.types import Run
from schema.scorers.types import Assurance
from schema.suites.types import PinnedCheck, SuiteVersion


@strawberry.enum(description="What made an experiment.")
class ExperimentSource(Enum):
    PLAYGROUND = enum_value("playground", description="A saved board, or variants run over a suite.")


@strawberry.type(description="A kept column of a run. It stays whole whatever is edited or deleted later.")
class Experiment(Wrapper[models.Experiment]):
    id: ID = from_record("The experiment's id.")
    name: str = from_record("What people call it.")
    source: ExperimentSource = field("What made it.", default=ExperimentSource.PLAYGROUND)
    source_name: str = from_record("What its board or suite version was called at the time.", "origin")
    created_at: datetime = from_record("When it was saved or started.")
    output_assurance: Assurance = from_record("How its outputs came about.")

    @field("Null for a baseline, for a column promoted alone, and once it is deleted.")
    async def baseline(self, info: Info) -> "Experiment | None":
        return Experiment.or_none(await info.load(experiments.experiments_by_id, self.record.baseline_id))

    @field("The board that it was saved from, while that exists.")
    async def board(self, info: Info) -> Board | None:
        return Board.or_none(await info.load(boards_by_id, self.record.board_id))

    @field("The suite version that it ran over, while that exists.")
    async def suite_version(self, info: Info) -> SuiteVersion | None:
        return SuiteVersion.or_none(await info.load(versions_by_id, self.record.suite_version_id))

    @field("Has its status, and side by side the columns saved or run with it.")
    async def run(self, info: Info) -> Run:
        if record := await info.load(runs_by_id, self.record.run_id):
            return Run(record)
        raise NotFound("experiment", self.record.id)

    @field("Its prompt, model and parameters. `sourceId` is the board's column.")
    async def column(self, info: Info) -> RunColumn:
        if columns := await info.load(columns_by_run, self.record.run_id):
            return RunColumn.of(columns[self.record.position])
        raise NotFound("experiment", self.record.id)

    @field("The scorer versions that scored it.")
    def checks(self, info: Info) -> list[PinnedCheck]:
        return [PinnedCheck.of(info, frozen) for frozen in jsontext.load(self.record.scorers)]

    @field("Its totals and means, and its comparison with its baseline.")
    async def summary(self, info: Info) -> ColumnSummary:
        if summaries := await info.load(experiments.summaries_by_run, self.record.run_id):
            return ColumnSummary(summaries[self.record.position])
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
        return connection(page, Cell)

    @field("The weakest of its outputs' and its checks'.")
    def assurance(self) -> Assurance:
        return Assurance[assurance_of(self.record).name]
