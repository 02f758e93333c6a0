"""Calls that store only what they cost: running one column, scoring one output, judging one sample."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from decimal import Decimal

import strawberry

from app.calls.answers import Answer
from app.providers.folders import shown_model
from app.rules.judges import DEFAULT
from app.scorers.checks.rules import terms
from app.scratch.running import Delta, Rendered, scratch_run
from app.scratch.sandbox import Question, evaluate_rule
from app.scratch.scoring import score_output
from schema.base import ID, JSON, Info, Wrapper, body, dollars, field, from_record
from schema.base.mutations import Payload, mutation
from schema.base.problems import Problem
from schema.boards.column_fields import Message
from schema.boards.inputs import ColumnInput, RowInput
from schema.rules.rules import ModelInput
from schema.rules.types import Modality, Severity, Verdict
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
class ScratchDelta(Wrapper[Delta]):
    channel: TextChannel = from_record("Which text it is part of.")
    text: str = from_record("What to add.")
    replace: bool = from_record("True when `text` is all the text so far: after a retry.")


@strawberry.type(description="How a scratch run ended. Its fields mean what a cell's do.")
class ScratchAnswer(Wrapper[Answer]):
    output: str | None = body("The whole text.")
    reasoning: str | None = body("What the model thought first.")
    tool_calls: list[ToolCall] | None = body("The calls that it asked for.", convert=ToolCall.each)
    finish_reason: FinishReason | None = from_record("Why the model stopped writing.")
    usage: Usage | None = from_record("Null where the provider never answered.", convert=Usage)
    cost: Decimal | None = from_record("Null, not 0, where the price is unknown.", "cost_nanos", dollars)
    latency_ms: int | None = from_record("From the request to the answer's end.")
    first_token_ms: int | None = from_record("From the request to the first text.")

    @field("DONE or FAILED.")
    def status(self) -> CellStatus:
        return CellStatus.DONE if self.record.whole else CellStatus.FAILED

    @field("The model that answered, as the provider names it.")
    def model(self, info: Info) -> str | None:
        return self.record.model and shown_model(info.caller, self.record.model)

    @field("Why it failed, or why it is empty.")
    def error(self, info: Info) -> Problem | None:
        return Problem.of(info.context, self.record.error_code, self.record.error_message)


@strawberry.type(description="One field is set. Without `dataset.read_body`, only the answer is sent.")
class ScratchEvent:
    rendered_messages: list[Message] | None = field("In the first.", default=None)
    delta: ScratchDelta | None = field("In those between.", default=None)
    answer: ScratchAnswer | None = field("In the last.", default=None)


@strawberry.type(description="The result of scoring an output.")
class ScratchScorePayload(Payload):
    scores: list[Score] | None = field("In the scorers' order.", default=None)


@strawberry.input(
    description="A rule and a sample. Code wins over facts; with neither, the context is empty."
)
class EvaluateRuleInput:
    statement: str = field("The requirement, in plain language.")
    modality: Modality = field("How binding it is.", default=Modality.MUST)
    severity: Severity = field("How much a violation matters.", default=Severity.MEDIUM)
    sample_code: str | None = field("A snippet or a unified diff.", default=None)
    sample_facts: JSON | None = field("An object, optionally with `narrative`.", default=None)
    judge: ModelInput | None = field("Without it, the default provider's default model.", default=None)


@strawberry.type(description="Lines of the sample: of a snippet from 1, of a diff as in the changed file.")
class CodeLocation:
    file_path: str = field("The file. It may be empty for a snippet.")
    start_line: int = field("The first line.")
    end_line: int = field("The last line.")


@strawberry.type(description="A judge's conclusion about one sample.")
class RuleEvaluation(Wrapper[terms.Evaluation]):
    verdict: Verdict = from_record("What it concluded.")
    confidence: float = from_record("From 0 to 1, by its own account.")
    reasoning: str | None = body("Why.")
    issue_description: str | None = body("What is wrong; empty for ALLOW.")
    fix_suggestion: str | None = body("How to comply, if it said.")
    locations: list[CodeLocation] | None = body("The places that it named and that are in the sample.")
    model: str | None = field("The model that answered.")
    usage: Usage | None = field("Its tokens.")
    cost: Decimal | None = field("Its price. Null, not 0, where unknown.")
    latency_ms: int | None = field("How long it took.")


@strawberry.type(description="The result of judging a sample.")
class RuleEvaluationPayload(Payload):
    evaluation: RuleEvaluation | None = field("The conclusion.", default=None)


@strawberry.type
class Mutation:
    @mutation("Scores a given output, and stores only the amount spent.")
    async def scratch_score(self, info: Info, input: ScratchScoreInput) -> ScratchScorePayload:
        context = info.context
        scores = await score_output(
            context.runtime, context.caller, input.scorer_ids, input.row.case(), input.output
        )
        return ScratchScorePayload(scores=[Score.of(context, score) for score in scores])

    @mutation("Judges one sample and stores only the amount spent. An unreadable reply is UNREADABLE_REPLY.")
    async def evaluate_rule(self, info: Info, input: EvaluateRuleInput) -> RuleEvaluationPayload:
        judge = input.judge.choice() if input.judge else DEFAULT
        rule = terms.RuleText(
            input.statement, terms.Modality[input.modality.name], terms.Severity[input.severity.name]
        )
        question = Question(rule, input.sample_code, input.sample_facts, judge)
        found, answer = await evaluate_rule(info.runtime, info.caller, question)
        evaluation = RuleEvaluation(
            found,
            model=answer.model and shown_model(info.caller, answer.model),
            usage=Usage.or_none(answer.usage),
            cost=dollars(answer.cost_nanos),
            latency_ms=answer.latency_ms,
        )
        return RuleEvaluationPayload(evaluation=evaluation)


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
                    yield ScratchEvent(answer=ScratchAnswer(event))
                elif isinstance(event, Rendered) and context.caller.reads_bodies:
                    yield ScratchEvent(rendered_messages=list(map(Message.of, event.messages)))
                elif isinstance(event, Delta) and context.caller.reads_bodies:
                    yield ScratchEvent(delta=ScratchDelta(event))
