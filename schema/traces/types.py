"""One model call, whoever made it."""

from datetime import datetime
from decimal import Decimal
from enum import Enum
from typing import Any

import strawberry
from strawberry import enum_value

from app.providers.folders import shown_model
from app.runs.answers.queries import PREVIEW_CHARACTERS
from app.traces import views
from app.traces.traces import judges_by_cell, trace_contents, trace_previews
from schema.base import ID, JSON, Info, Wrapper, dollars, field, from_record
from schema.base.problems import Problem
from schema.boards.column_fields import Message
from schema.runs.answers import Score, ToolCall, Usage
from schema.runs.cells import Cell
from schema.runs.enums import FinishReason
from schema.runs.steps import check_max_length


@strawberry.enum(description="Who made a trace's call.")
class TraceSource(Enum):
    CELL = enum_value("CELL", description="A run, for a cell's answer.")
    JUDGE = enum_value("JUDGE", description="A run, for a cell's score.")
    RECORDED = enum_value("RECORDED", description="An integration, which reported it.")
    IMPORTED = enum_value("IMPORTED", description="An application, which sent it as an OpenTelemetry span.")


@strawberry.type(
    description="One model call. A body is null without `dataset.read_body`, and where it was not captured."
)
class Trace(Wrapper[views.Trace]):
    id: ID = from_record("The trace's id.")
    source: TraceSource = from_record("Who made the call.")
    created_at: datetime = from_record("When it was recorded, its span began, or its cell was answered.")
    name: str | None = from_record("Its column's or scorer's name, or the one it was given.")
    provider_name: str | None = from_record("Null for a judge, and where none was given.", "provider")
    service: str | None = from_record("The `service.name` of an imported trace.")
    captured: bool = from_record("False where only its metadata was kept.")
    finish_reason: FinishReason | None = from_record("Why the model stopped writing.")
    usage: Usage | None = from_record("Null where unknown.", convert=Usage)
    cost: Decimal | None = from_record("Null, not 0, where unknown.", "cost_nanos", dollars)
    latency_ms: int | None = from_record("From the request to the answer's end.")
    cell: Cell | None = from_record(
        "The cell that it answered or judged. Null for a recorded or imported trace.", convert=Cell
    )

    @field("The model that answered.")
    def model(self, info: Info) -> str | None:
        return self.record.model and shown_model(info.caller, self.record.model)

    @field("What a judge's call came to.")
    def score(self, info: Info) -> Score | None:
        return Score.of(info.context, self.record.score) if self.record.score else None

    @field("The calls of the judges that scored this answer in its run.")
    async def judges(self, info: Info) -> list["Trace"]:
        cell = self.record.cell if self.record.source == views.TraceSource.CELL else None
        found = await info.load(judges_by_cell, cell.id) if cell else None
        return Trace.each(found)

    @field("What the model was sent. A body.")
    async def messages(self, info: Info) -> list[Message] | None:
        messages = await self._part(info, "messages")
        return messages and [Message.of(message) for message in messages]

    @field("The text of the last user message. `maxLength` cuts it. A body.")
    async def input(self, info: Info, max_length: int | None = None) -> str | None:
        content = await self._content(info, max_length)
        return _cut(content.case().input if content else None, max_length)

    @field("The answer; for a judge, its reasoning. `maxLength` cuts it. A body.")
    async def output(self, info: Info, max_length: int | None = None) -> str | None:
        return _cut(await self._part(info, "output", max_length), max_length)

    @field("What the model thought before it answered. A body.")
    async def reasoning(self, info: Info) -> str | None:
        return _cut(await self._part(info, "reasoning"), None)

    @field("The calls that the model asked for. A body.")
    async def tool_calls(self, info: Info) -> list[ToolCall] | None:
        calls = await self._part(info, "tool_calls")
        return calls and ToolCall.each(calls)

    @field("Parameters such as `temperature`. A body.")
    async def params(self, info: Info) -> JSON | None:
        return await self._part(info, "params")

    @field("The tools that were offered, in OpenAI's form. A body.")
    async def tools(self, info: Info) -> JSON | None:
        return await self._part(info, "tools")

    @field("The form that the answer had to take, in OpenAI's form. A body.")
    async def response_format(self, info: Info) -> JSON | None:
        return await self._part(info, "response_format")

    @field("The reference that scorers compare with. A body.")
    async def expected_output(self, info: Info) -> JSON | None:
        return await self._part(info, "expected_output")

    @field("Its row's metadata, or what was recorded with it. A body.")
    async def metadata(self, info: Info) -> JSON | None:
        return await self._part(info, "metadata")

    @field("Why an imported trace is not all that the model was sent, if it is not. A body.")
    async def incomplete_reason(self, info: Info) -> str | None:
        return _cut(await self._part(info, "incomplete"), None)

    @field("Why the call failed. A recorded or imported trace's code is CALL_FAILED.")
    async def error(self, info: Info) -> Problem | None:
        code = self.record.error_code
        return (
            Problem.of(info.context, code, await self._part(info, "error_message", max_length=0))
            if code
            else None
        )

    async def _content(self, info: Info, max_length: int | None = None) -> views.Content | None:
        load = trace_contents if max_length is None or max_length > PREVIEW_CHARACTERS else trace_previews
        return await info.load(load, self.record) if info.caller.reads_bodies else None

    async def _part(self, info: Info, name: str, max_length: int | None = None) -> Any:
        content = await self._content(info, max_length)
        return getattr(content, name) if content else None


def _cut(text: str | None, max_length: int | None) -> str | None:
    check_max_length(max_length)
    return text and text[:max_length]
