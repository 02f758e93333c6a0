"""Running a column over one row, and scoring one output."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from decimal import Decimal

import strawberry

from app.calls.answers import Answer
from app.providers.folders import shown_model
from app.scratch.running import Delta, Rendered, scratch_run
from app.scratch.scoring import score_output
from schema.base.context import Context, Info
from schema.base.fields import field
from schema.base.mutations import Payload, mutation
from schema.base.problems import Problem
from schema.base.scalars import ID, dollars
from schema.boards.column_fields import Message
from schema.boards.inputs import ColumnInput, RowInput
from schema.runs.answers import Score, ToolCall, Usage
from schema.runs.enums import CellStatus, FinishReason, TextChannel


@strawberry.input(description="A prompt column and a row, neither of which is stored.")
class ScratchRunInput:
    request_id: str = field("Chosen by the client, and good for one call: a second gets REQUEST_ID_USED.")
    column: ColumnInput = field("What to run.")
    row: RowInput | None = field("Needed where the column has variables.", default=None)


@strawberry.input(description="An output, and the row that it answers.")
class ScratchScoreInput:
    scorer_ids: list[ID] = field("The scorers, by id or name.")
    row: RowInput = field("The case.")
    output: str = field("The text to score.")


@strawberry.type(description="More of a scratch run's text.")
class ScratchDelta:
    channel: TextChannel = field("Which text it is part of.")
    text: str = field("What to add.")
    replace: bool = field("True when `text` is all the text so far: after a retry.")


@strawberry.type(description="How a scratch run ended. Its fields mean what a cell's do.")
class ScratchAnswer:
    status: CellStatus = field("DONE or FAILED.")
    output: str | None = field("The whole text. A body.")
    reasoning: str | None = field("What the model thought first. A body.")
    tool_calls: list[ToolCall] | None = field("The calls that it asked for. A body.")
    model: str | None = field("The model that answered, as the provider names it.")
    finish_reason: FinishReason | None = field("Why the model stopped writing.")
    usage: Usage | None = field("Null where the provider never answered.")
    cost: Decimal | None = field("Null, not 0, where the price is unknown.")
    latency_ms: int | None = field("From the request to the answer's end.")
    first_token_ms: int | None = field("From the request to the first text.")
    error: Problem | None = field("Why it failed, or why it is empty.")

    @classmethod
    def of(cls, context: Context, answer: Answer) -> "ScratchAnswer":
        problem = answer.problem
        return cls(
            status=CellStatus.DONE if answer.whole else CellStatus.FAILED,
            output=context.body(answer.output),
            reasoning=context.body(answer.reasoning),
            tool_calls=context.body(list(map(ToolCall.of, answer.tool_calls))),
            model=answer.model and shown_model(context.caller, answer.model),
            finish_reason=FinishReason[answer.finish_reason] if answer.finish_reason else None,
            usage=Usage.of(answer.usage) if answer.usage else None,
            cost=dollars(answer.cost_nanos),
            latency_ms=answer.latency_ms,
            first_token_ms=answer.first_token_ms,
            error=Problem.of(context, problem.code, problem.message) if problem else None,
        )


@strawberry.type(description="One field is set. Without `dataset.read_body`, only the answer is sent.")
class ScratchEvent:
    rendered_messages: list[Message] | None = field("In the first.", default=None)
    delta: ScratchDelta | None = field("In those between.", default=None)
    answer: ScratchAnswer | None = field("In the last.", default=None)


@strawberry.type(description="The result of scoring an output.")
class ScratchScorePayload(Payload):
    scores: list[Score] | None = field("In the scorers' order.", default=None)


@strawberry.type
class Mutation:
    @mutation("Scores a given output, and stores only the amount spent.")
    async def scratch_score(self, info: Info, input: ScratchScoreInput) -> ScratchScorePayload:
        context = info.context
        scores = await score_output(
            context.runtime, context.caller, input.scorer_ids, input.row.case(), input.output
        )
        return ScratchScorePayload(scores=[Score.of(context, score) for score in scores])


@strawberry.type
class Subscription:
    @strawberry.subscription(
        description="Streams one column over one row, and stores only the amount spent. Closing it ends "
        "the provider's call."
    )
    async def scratch_run(self, info: Info, input: ScratchRunInput) -> AsyncGenerator[ScratchEvent, None]:
        context, case = info.context, input.row.case() if input.row else None
        events = scratch_run(context.runtime, context.caller, input.column.changes(), case, input.request_id)
        async with aclosing(events):
            async for event in events:
                if isinstance(event, Answer):
                    yield ScratchEvent(answer=ScratchAnswer.of(context, event))
                elif isinstance(event, Rendered) and context.caller.reads_bodies:
                    yield ScratchEvent(rendered_messages=list(map(Message.of, event.messages)))
                elif isinstance(event, Delta) and context.caller.reads_bodies:
                    channel = TextChannel[event.channel]
                    yield ScratchEvent(
                        delta=ScratchDelta(channel=channel, text=event.text, replace=event.replace)
                    )
