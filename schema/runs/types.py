"""What a client sees of a run."""

from datetime import datetime
from decimal import Decimal
from enum import Enum
from typing import Any

import strawberry
from strawberry import enum_value

from app.access.authors import author_names
from app.boards.boards import boards_by_id
from app.core.faults import INTERNAL
from app.rules.cases import cases_by_source
from app.rules.history import rules_by_run
from app.rules.reports import report_of
from app.runs import models
from app.runs.results.filters import RowFilter
from app.runs.results.run_results import columns_by_run, run_cells, run_summaries, runs_by_id
from app.runs.waits import describe, ends_at, waits_of
from schema.base import ID, Connection, Info, Long, Wrapper, connection, dollars, field, from_record
from schema.base.mutations import Payload
from schema.base.problems import Problem
from schema.base.sizes import wanted_texts
from schema.boards.types import Board, SliceInput, slice_of
from schema.rules.types import Rule, RuleTestCase
from schema.runs.cells import Cell, RunColumn
from schema.runs.enums import RowPick, RunKind, RunStatus, StopReason
from schema.runs.summaries import ColumnSummary, RuleReport


@strawberry.type(description="The four counts are disjoint, and sum to `total` once the run has ended.")
class Progress(Wrapper[models.Run]):
    total: int = from_record("All of the run's cells.")
    done: int = from_record("Those with a whole answer.")
    failed: int = from_record("Those that failed.")
    skipped: int = from_record("Those that a stopped column left out.")
    cancelled: int = from_record("Those that a cancellation left out.")
    settled: int = field("Those that have ended and wait for no judge.")


@strawberry.type(description="The most that a run may use, judges included.")
class Budget:
    tokens: Long | None = field("Shared equally among the columns that call a model.")
    usd: Decimal | None = field("One pool, spent row by row.")


@strawberry.enum(description="Why a run's calls are held back.")
class WaitReason(Enum):
    OUTAGE = enum_value("OUTAGE", description="The provider is down, and is probed now and then.")
    RATE_LIMIT = enum_value("RATE_LIMIT", description="Calls are sent as fast as the account allows.")


@strawberry.type(description="A provider or endpoint that a run's calls wait for. They go on by themselves.")
class RunWait:
    reason: WaitReason = field("What holds them back.")
    provider_name: str = field("The provider's or the endpoint's name.")
    message: str = field("A sentence to show.")
    until: datetime | None = field("In an outage: when the run gives up, and stops the columns that wait.")


@strawberry.type(description="Frozen copies of columns and rows, and a cell for each column, row and repeat.")
class Run(Wrapper[models.Run]):
    shared: strawberry.Private[dict[object, Any] | None] = None
    id: ID = from_record("The run's id.")
    kind: RunKind = from_record("What it is for.")
    status: RunStatus = from_record("How far it has got.")
    stop_reason: StopReason | None = from_record("Why it left cells out. Each column's summary has its own.")
    author_id: ID | None = from_record("The key or person that started it. Null for the command line.")
    spent: Decimal | None = from_record(
        "What this run paid, judges included. Null where no call's price is known.", convert=dollars
    )
    unpriced_calls: int = from_record("The calls that `spent` leaves out, since their price is unknown.")
    repeats: int = from_record("How often each column answers each row.")
    margin: float = from_record("The loss that still counts as NOT_WORSE, as a share of the scorer's range.")
    confidence: float = from_record("That of its comparisons' intervals: 0.95, or a suite version's own.")
    stop_when_decided: bool = from_record("Whether a column stops once its comparison is settled.")
    seed: Long = from_record("Gives the order of its rows, under a budget or an early stop.")
    created_at: datetime = from_record("When it was asked for.")
    label: str | None = from_record("Such as `main`. A run that has one is kept as its board's history.")
    picked: RowPick | None = from_record("Where it is set, the run gives no verdict and is no baseline.")
    commit: str | None = from_record("The git commit that the command ran at.")
    branch: str | None = from_record("The git branch that the command ran on.")
    ended_at: datetime | None = from_record("When its last cell settled.")

    @field("The name behind `authorId`.")
    async def author_name(self, info: Info) -> str | None:
        return await info.load(author_names, self.record.author_id)

    @field("The board that it ran, if any.")
    async def board(self, info: Info) -> Board | None:
        return Board.or_none(await info.load(boards_by_id, self.record.board_id))

    @field("The rules that it tests, or writes cases for.")
    async def rules(self, info: Info) -> list[Rule]:
        return Rule.each(await info.load(rules_by_run, self.record.id))

    @field(
        "Why it is FAILED (INTERNAL), or why it stands still: STORE_UNAVAILABLE, while its "
        "answers cannot be stored. It goes on by itself once they can."
    )
    def error(self, info: Info) -> Problem | None:
        run, stall = self.record, info.runtime.stalls.causes().get(self.record.id)
        if stall and not run.has_ended:
            return Problem(code="STORE_UNAVAILABLE", message=stall)
        return Problem(code=INTERNAL, message=run.error) if run.error else None

    @field("While it is WAITING: the run that holds its target.")
    async def waiting_for(self, info: Info) -> "Run | None":
        return Run.or_none(await info.load(runs_by_id, self.record.waiting_for_id))

    @field("The providers that its calls are waiting for. Its status stays RUNNING meanwhile.")
    def waits(self) -> list[RunWait]:
        return [
            RunWait(
                reason=WaitReason(wait.reason),
                provider_name=wait.provider,
                message=describe(wait),
                until=ends_at(wait),
            )
            for wait in waits_of(self.record)
        ]

    @field("Its cells, counted.")
    def progress(self) -> Progress:
        return Progress(self.record, settled=self.record.total - self.record.unsettled)

    @field("Its caps.")
    def budget(self) -> Budget:
        return Budget(tokens=self.record.budget_tokens, usd=dollars(self.record.budget_nanos))

    @field("Its columns, as they were when it started.")
    async def columns(self, info: Info) -> list[RunColumn]:
        return [RunColumn.of(column) for column in await info.load(columns_by_run, self.record.id) or ()]

    @field("Its cells by row, column and repeat. The filters are those of `Board.cells`.")
    async def cells(
        self,
        info: Info,
        first: int = 100,
        after: str | None = None,
        only_differences: bool = False,
        only_failures: bool = False,
        only_unstable: bool = False,
        slice: SliceInput | None = None,
    ) -> Connection[Cell]:
        only = RowFilter(only_differences, only_failures, only_unstable, slice=slice_of(slice))
        page = await run_cells(info.runtime, info.caller, self.record, first, after, only, wanted_texts(info))
        return connection(page, Cell)

    @field("One for each of its columns.")
    async def summaries(self, info: Info) -> list[ColumnSummary]:
        return ColumnSummary.each(await run_summaries(info.runtime, info.caller, self.record))

    @field("For RULE_TESTS: how each judge has done so far. Null for another kind.")
    async def rule_report(self, info: Info) -> RuleReport | None:
        report = await report_of(info.runtime, info.caller, self.record)
        return RuleReport.of_run(report) if report else None

    @field("For CASE_GENERATION: the cases that it stored, which may be too few.")
    async def generated_cases(self, info: Info) -> list[RuleTestCase]:
        return RuleTestCase.each(await info.load(cases_by_source, self.record.id))


@strawberry.type(description="The result of starting or cancelling a run.")
class RunPayload(Payload):
    run: Run | None = field("The run as it is now.", default=None)
