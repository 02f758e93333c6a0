"""Queries and mutations of traces."""

from datetime import datetime
from decimal import Decimal

import strawberry

from app.providers.wire.messages import ToolCall
from app.traces import recording, traces, views
from app.traces.opening import open_trace
from app.traces.scoring import score_trace
from schema.base import ID, JSON, Connection, Info, Long, connection, field, lookup
from schema.base.mutations import DeletedPayload, Payload, mutation
from schema.base.sizes import wanted_texts
from schema.boards.inputs import MessageInput
from schema.boards.types import Board, BoardPayload
from schema.runs.answers import Score
from schema.runs.enums import FinishReason
from schema.traces.types import Trace, TraceSource


@strawberry.input(description="A call that the model asked for.")
class TraceToolCallInput:
    name: str = field("The tool's name.")
    arguments: JSON | None = field("The parsed JSON.", default=None)


@strawberry.input(description="A model call that an integration made itself. Leave out what is unknown.")
class RecordTraceInput:
    model: str = field("The model that was called.")
    name: str | None = field("What the call was for.", default=None)
    provider_name: str | None = field("A provider's name here, or any other.", default=None)
    messages: list[MessageInput] | None = field(
        "What was sent, as plain text and no template. Without them only metadata is kept.", default=None
    )
    params: JSON | None = field("Such as `temperature`.", default=None)
    tools: JSON | None = field("In OpenAI's form.", default=None)
    response_format: JSON | None = field("In OpenAI's form.", default=None)
    output: str | None = field("The answer.", default=None)
    reasoning: str | None = field("What the model thought first.", default=None)
    tool_calls: list[TraceToolCallInput] | None = field("Its tool calls.", default=None)
    error: str | None = field("Why the call failed, if it did.", default=None)
    expected_output: JSON | None = field("A reference for scorers.", default=None)
    metadata: JSON | None = field("Anything else. It counts as a body.", default=None)
    finish_reason: FinishReason | None = field("Why the model stopped.", default=None)
    input_tokens: Long | None = field("Read by the model.", default=None)
    output_tokens: Long | None = field("Written by the model.", default=None)
    cost: Decimal | None = field("Shown, and never billed.", default=None)
    latency_ms: int | None = field("How long the call took.", default=None)

    def report(self) -> recording.Report:
        content = views.Content(
            [message.message() for message in self.messages or ()],
            {} if self.params is None else self.params,
            self.tools,
            self.response_format,
            self.output,
            self.reasoning,
            [ToolCall(call.name, call.arguments) for call in self.tool_calls or ()],
            self.error,
            self.expected_output,
            self.metadata,
        )
        return recording.Report(
            self.model,
            content,
            self.name,
            self.provider_name,
            self.input_tokens,
            self.output_tokens,
            self.cost,
            self.latency_ms,
            self.finish_reason.name if self.finish_reason else None,
        )


@strawberry.input(description="Names the trace to make a board from.")
class OpenTraceInput:
    trace_id: ID = field("The trace, or the cell whose call it is.")
    name: str | None = field("The new board's name.", default=None)


@strawberry.input(description="What to score, and with what.")
class ScoreTraceInput:
    trace_id: ID = field("The trace, or the cell whose call it is.")
    scorer_ids: list[ID] = field("By id or name, at their latest versions.")


@strawberry.input(description="Names the recorded or imported trace to delete.")
class DeleteTraceInput:
    id: ID = field("The trace.")


@strawberry.type(description="The result of recording a trace.")
class TracePayload(Payload):
    trace: Trace | None = field("As far as it was kept.", default=None)


@strawberry.type(description="The result of scoring a trace.")
class TraceScoresPayload(Payload):
    scores: list[Score] | None = field("One for each scorer, in order.", default=None)


@strawberry.type
class Query:
    @lookup("One trace, by its own id or its cell's. Null where there is none.")
    async def trace(self, info: Info, id: ID) -> Trace | None:
        return Trace(await traces.get_trace(info.runtime, info.caller, id))

    @field(
        "Recorded and imported calls and cells', the latest first. A run's calls stand together, at "
        "the time of its start. Judges' calls are listed only with the `source` JUDGE. A trace must meet "
        "every filter: `model` is one of `traceModels`, and `createdAt` is at or after `since` and before "
        "`until`. Each word of `search` must be in the prompt, the answer or the error, in any letter case; "
        "it needs `dataset.read_body`.",
        name="traces",
    )
    async def list_traces(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        source: TraceSource | None = None,
        failed: bool | None = None,
        model: str | None = None,
        board_id: ID | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        search: str | None = None,
        service: str | None = None,
    ) -> Connection[Trace]:
        made_by = views.TraceSource[source.name] if source else None
        wanted = views.TraceFilter(made_by, failed, model, board_id, since, until, search, service)
        page = await traces.list_traces(info.runtime, info.caller, first, after, wanted, wanted_texts(info))
        return connection(page, Trace)

    @field("The models that traces name, judges' included, in order.")
    async def trace_models(self, info: Info) -> list[str]:
        return await traces.trace_models(info.runtime, info.caller)

    @field("The services that imported traces name, in order.")
    async def trace_services(self, info: Info) -> list[str]:
        return await traces.trace_services(info.runtime, info.caller)

    @field("A cell's own call, if it has one, and then those of its judges.")
    async def cell_traces(self, info: Info, cell_id: ID) -> list[Trace]:
        return Trace.each(await traces.cell_traces(info.runtime, info.caller, cell_id))


@strawberry.type
class Mutation:
    @mutation("Stores a call that an integration made, as far as the organization's capture policy allows.")
    async def record_trace(self, info: Info, input: RecordTraceInput) -> TracePayload:
        trace = await recording.record_trace(info.runtime, info.caller, input.report())
        return TracePayload(trace=Trace(trace))

    @mutation("Makes a board with a trace's row, and its prompt and model as column A.")
    async def open_trace(self, info: Info, input: OpenTraceInput) -> BoardPayload:
        record = await open_trace(info.runtime, info.caller, input.trace_id, input.name)
        return BoardPayload(board=Board(record))

    @mutation("Scores a trace's answer. It stores nothing but what its judges cost.")
    async def score_trace(self, info: Info, input: ScoreTraceInput) -> TraceScoresPayload:
        scores = await score_trace(info.runtime, info.caller, input.trace_id, input.scorer_ids)
        return TraceScoresPayload(scores=[Score.of(info.context, score) for score in scores])

    @mutation("Deletes a recorded or imported trace. The others go with their runs.")
    async def delete_trace(self, info: Info, input: DeleteTraceInput) -> DeletedPayload:
        await recording.delete_trace(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=input.id)
