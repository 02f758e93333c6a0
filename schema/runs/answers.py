"""The parts of an answer and of its scores, wherever they are shown."""

from decimal import Decimal

import strawberry

from app.calls import answers
from app.providers.folders import shown_model
from app.providers.wire import messages
from app.scorers import scores
from schema.base.context import Context
from schema.base.fields import field
from schema.base.problems import Problem
from schema.base.scalars import ID, JSON, Long, dollars
from schema.runs.enums import ScoreOutcome


@strawberry.type(description="Counts of tokens.")
class Usage:
    input_tokens: Long = field("Read by the model, cached ones included.")
    output_tokens: Long = field("Written by the model, reasoning included.")
    billed_tokens: Long = field("The two together: what a token budget counts.")
    cached_tokens: Long = field("Those of the input that came from the provider's cache.")
    reasoning_tokens: Long = field("Those of the output that were reasoning.")
    estimated: bool = field("True where the provider reported no usage.")

    @classmethod
    def of(cls, usage: messages.Usage) -> "Usage":
        return cls(
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            billed_tokens=usage.input_tokens + usage.output_tokens,
            cached_tokens=usage.cached_tokens,
            reasoning_tokens=usage.reasoning_tokens,
            estimated=usage.estimated,
        )


@strawberry.type(description="A call that a model asked for. It is recorded, never executed.")
class ToolCall:
    name: str = field("The tool's name.")
    arguments: JSON | None = field("The parsed JSON, or the raw text where the model wrote invalid JSON.")

    @classmethod
    def of(cls, call: messages.ToolCall) -> "ToolCall":
        return cls(name=call.name, arguments=call.arguments)


@strawberry.type(description="One of a target's attempts at a row.")
class Trial:
    condition: str = field("The name of the target's condition that it ran under.")
    output: str | None = field("Null where it did not reply. A body.")
    latency_ms: int | None = field("From the request to the whole reply.")
    cost: Decimal | None = field("The target's price for a call, if it has one.")
    error: Problem | None = field("Why it has no reply.")

    @classmethod
    def of(cls, context: Context, trial: answers.Trial) -> "Trial":
        return cls(
            condition=trial.condition,
            output=context.body(trial.output),
            latency_ms=trial.latency_ms,
            cost=dollars(trial.cost_nanos),
            error=Problem.of(context, trial.error_code, trial.error_message),
        )


@strawberry.type(description="One scorer's result for one answer.")
class Score:
    scorer_id: ID = field("The scorer's id.")
    scorer_name: str = field("Its name at the time.")
    scorer_version: int = field("The version that gave this result.")
    outcome: ScoreOutcome = field("Skipped or failed never counts as 0.")
    value: float | None = field("A number; 1 or 0 for a boolean scorer.")
    passed: bool | None = field("Null for a scorer that gives no pass or fail.")
    label: str | None = field("A categorical scorer's choice, or a rule's verdict.")
    reasoning: str | None = field("Why, in the scorer's or the judge's words. A body.")
    unreadable: bool = field("The number, choice, JSON or `extract` to score was not found in the output.")
    error: Problem | None = field("Why it was skipped or failed.")
    model: str | None = field("The judge's model.")
    usage: Usage | None = field("The judge's tokens.")
    cost: Decimal | None = field("The judge's price. Null where none or unknown.")
    latency_ms: int | None = field("How long the judge took.")

    @classmethod
    def of(cls, context: Context, score: scores.Score) -> "Score":
        return cls(
            scorer_id=score.scorer_id,
            scorer_name=score.scorer_name,
            scorer_version=score.scorer_version,
            outcome=ScoreOutcome[score.outcome],
            value=score.value,
            passed=score.passed,
            label=score.label,
            reasoning=context.body(score.reasoning),
            unreadable=score.unreadable,
            error=Problem.of(context, score.error_code, score.error_message),
            model=score.model and shown_model(context.caller, score.model),
            usage=Usage.of(score.usage) if score.usage else None,
            cost=dollars(score.cost_nanos),
            latency_ms=score.latency_ms,
        )
