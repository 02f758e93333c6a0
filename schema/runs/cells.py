"""One answer, with its column and row as they were, and its usage, cost, timing and scores."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

import strawberry

from app.calls.answers import Answer
from app.columns.config import ColumnConfig
from app.core import jsontext
from app.core.jsontext import Json
from app.providers.folders import shown_model
from app.rules.cases import cases_by_id
from app.runs import models
from app.runs.answers.queries import PREVIEW_CHARACTERS
from app.runs.results.cell_views import CellView, ColumnView, run_rows_by_id, steps_so_far, whole_answers
from schema.base import ID, JSON, Info, Wrapper, dollars, field, from_record
from schema.base.problems import Problem
from schema.boards.column_fields import ColumnFields, Message
from schema.rules.types import RuleTestCase
from schema.runs.answers import Score, ToolCall, Trial, Usage
from schema.runs.enums import CellStatus, FinishReason
from schema.runs.steps import Step, check_max_length


@strawberry.type(description="A column as it was when a run started, with its provider and model resolved.")
class RunColumn(Wrapper[models.RunColumn], ColumnFields):
    id: ID = from_record("The copy's own id.")
    source_id: ID | None = from_record("The board's column.")
    letter: str = from_record("Its place, from A.")
    name: str = from_record("What people called it.")
    digest: str = from_record("Equal for equal configurations, whatever the name or place.")
    view: strawberry.Private[ColumnView]

    @property
    def config(self) -> ColumnConfig:
        return self.view.variant.config

    @classmethod
    def of(cls, column: ColumnView | models.RunColumn) -> "RunColumn":
        view = column if isinstance(column, ColumnView) else ColumnView(column)
        return cls(view.record, view=view)


@strawberry.type(description="A row as it was when a run started.")
class RunRow(Wrapper[CellView]):
    id: ID = from_record("The copy's own id.", "row_id")
    source_id: ID | None = from_record(
        "The board's row, the suite version's row, or the rule's test case.", "row_source_id"
    )
    index: int = from_record("Its place on the board or in the dataset, from 0.", "row_index")

    @field("Text, or an object with a field for each variable. A body.")
    async def input(self, info: Info) -> JSON | None:
        return await self._part(info, "input")

    @field("The reference that scorers compare with. A body.")
    async def expected_output(self, info: Info) -> JSON | None:
        return await self._part(info, "expected_output")

    @field("Anything else about the row. A body.")
    async def metadata(self, info: Info) -> JSON | None:
        return await self._part(info, "metadata")

    async def _part(self, info: Info, name: str) -> Json:
        row = await info.load(run_rows_by_id, self.record.row_id) if info.caller.reads_bodies else None
        return jsontext.load(getattr(row.text, name)) if row else None


@strawberry.type(description="One answer: a column's, to a row. A body is null without `dataset.read_body`.")
class Cell(Wrapper[CellView]):
    id: ID = from_record("The cell's id. Each run makes cells of its own.")
    run_id: ID = from_record("The run that it belongs to.")
    repeat: int = from_record("From 0.")
    status: CellStatus = from_record("How far it has got.")
    settled: bool = from_record("It has ended and been scored, and never changes again.")
    stale: bool = from_record("Its column or row has been edited since, or its model or address has changed.")
    reused: bool = from_record("Taken from an earlier run of the same request; nothing was paid.")
    latency_ms: int | None = from_record("From the request to the answer's end.", "answer.latency_ms")
    first_token_ms: int | None = from_record("From the request to the first text.", "answer.first_token_ms")
    step_count: int = from_record("How many `steps` it has so far.", "answer.step_count")
    column: RunColumn = from_record("Its column, as it was when the run started.", convert=RunColumn.of)
    finish_reason: FinishReason | None = from_record("Why the model stopped writing.", "answer.finish_reason")
    usage: Usage | None = from_record("Null where no model was called.", "answer.usage", Usage)
    cost: Decimal | None = from_record(
        "The answer's price, also when it is reused. Null, not 0, where unknown.",
        "answer.cost_nanos",
        dollars,
    )

    @field("Its row, as it was when the run started.")
    def row(self) -> RunRow:
        return RunRow(self.record)

    @field("In a RULE_TESTS run: its test case as it is now, unless that is deleted.")
    async def test_case(self, info: Info) -> RuleTestCase | None:
        return RuleTestCase.or_none(await info.load(cases_by_id, self.record.row_source_id))

    @field("Exactly what the model is sent. Null for a recorded or target column. A body.")
    async def rendered_messages(self, info: Info) -> list[Message] | None:
        row = await info.load(run_rows_by_id, self.record.row_id) if info.caller.reads_bodies else None
        messages = self.record.column.variant.messages(row.case()) if row else None
        return None if messages is None else [Message.of(message) for message in messages]

    @field("Null until it has ended. `maxLength` cuts it, for previews. A body.")
    def output(self, info: Info, max_length: int | None = None) -> str | None:
        check_max_length(max_length)
        cut: str | None = self._body(info, lambda one: one.output and one.output[:max_length], max_length)
        return cut

    @field("What the model thought before it answered. A body.")
    def reasoning(self, info: Info) -> str | None:
        whole: str | None = self._body(info, lambda one: one.reasoning)
        return whole

    @field("The calls that the model asked for. A body.")
    def tool_calls(self, info: Info) -> list[ToolCall] | None:
        calls: list[ToolCall] | None = self._body(info, lambda one: ToolCall.each(one.tool_calls))
        return calls

    @field("What a function based its answer on. Scorers read it as `{{context}}`. A body.")
    def context(self, info: Info) -> JSON | None:
        return self._body(info, lambda one: one.context)

    @field(
        "All that happened in a conversation, or that a function says it did. Until the cell ends, the steps "
        "that have ended. Null for an answer of one call. A body."
    )
    def steps(self, info: Info) -> list[Step] | None:
        cell = self.record

        async def so_far() -> list[Step]:
            return Step.each((await info.load(steps_so_far, cell.id) or [])[: cell.answer.step_count])

        is_open = info.caller.reads_bodies and cell.answer.step_count and not cell.answer_id
        steps: Any = so_far() if is_open else self._body(info, lambda one: one.steps and Step.each(one.steps))
        return steps  # type: ignore[no-any-return]

    @field("The end of what a function printed while it answered. A body.")
    def printed(self, info: Info) -> str | None:
        text: str | None = self._body(info, lambda one: one.printed)
        return text

    @field("A target's attempts. `output` is that of the last one which replied. A body.")
    def trials(self, info: Info) -> list[Trial] | None:
        trials: list[Trial] | None = self._body(info, lambda one: one.trials and Trial.each(one.trials))
        return trials

    @field("The model that answered, as the provider names it.")
    def model(self, info: Info) -> str | None:
        return self.record.answer.model and shown_model(info.caller, self.record.answer.model)

    @field("Why it failed or was skipped, or why an answer is empty.")
    def error(self, info: Info) -> Problem | None:
        return Problem.of(info.context, self.record.answer.error_code, self.record.answer.error_message)

    @field("In the scorers' order. A judge's score is absent until it has been given.")
    def scores(self, info: Info) -> list[Score]:
        return [Score.of(info.context, score) for score in self.record.shown_scores]

    def _body(self, info: Info, read: Callable[[Answer], object], characters: int | None = None) -> Any:
        """At once where the preview is enough, which spares a task; else an awaitable."""
        if not info.caller.reads_bodies:
            return None
        if not self.record.answer.is_preview or (characters is not None and characters <= PREVIEW_CHARACTERS):
            return read(self.record.answer)

        async def from_whole() -> object:
            answer = await info.load(whole_answers, self.record.answer_id)
            return answer and read(answer)

        return from_whole()
