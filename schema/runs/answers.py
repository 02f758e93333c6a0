"""The parts of an answer and of its scores, wherever they are shown."""

from decimal import Decimal

import strawberry

from app.calls import answers
from app.providers.folders import shown_model
from app.providers.wire import messages
from app.scorers import scores
from schema.base import ID, JSON, Info, Long, Wrapper, body, dollars, field, from_record
from schema.base.context import Context
from schema.base.problems import Problem
from schema.runs.enums import ScoreOutcome


@strawberry.type(description="Counts of tokens.")
class Usage(Wrapper[messages.Usage]):
    input_tokens: Long = from_record("Read by the model, cached ones included.")
    output_tokens: Long = from_record("Written by the model, reasoning included.")
    billed_tokens: Long = from_record("The two together: what a token budget counts.")
    cached_tokens: Long = from_record("Those of the input that came from the provider's cache.")
    reasoning_tokens: Long = from_record("Those of the output that were reasoning.")
    estimated: bool = from_record("True where the provider reported no usage.")


@strawberry.type(description="A call that a model asked for.")
class ToolCall(Wrapper[messages.ToolCall]):
    name: str = from_record("The tool's name.")
    arguments: JSON | None = from_record(
        "The parsed JSON, or the raw text where the model wrote invalid JSON."
    )


@strawberry.type(description="One of a target's attempts at a row.")
class Trial(Wrapper[answers.Trial]):
    condition: str = from_record("The name of the target's condition that it ran under.")
    output: str | None = body("Null where it did not reply.")
    latency_ms: int | None = from_record("From the request to the whole reply.")
    cost: Decimal | None = from_record("The target's price for a call, if it has one.", "cost_nanos", dollars)

    @field("Why it has no reply.")
    def error(self, info: Info) -> Problem | None:
        return Problem.of(info.context, self.record.error_code, self.record.error_message)


@strawberry.type(description="One scorer's result for one answer.")
class Score(Wrapper[scores.Score]):
    scorer_id: ID = from_record("The scorer's id.")
    scorer_name: str = from_record("Its name at the time.")
    scorer_version: int = from_record("The version that gave this result.")
    outcome: ScoreOutcome = from_record("Skipped or failed never counts as 0.")
    value: float | None = from_record("A number; 1 or 0 for a boolean scorer.")
    passed: bool | None = from_record("Null for a scorer that gives no pass or fail.")
    label: str | None = from_record("A categorical scorer's choice, or a rule's verdict.")
    reasoning: str | None = field("Why, in the scorer's or the judge's words. A body.")
    unreadable: bool = from_record(
        "The number, choice, JSON or `extract` to score was not found in the output."
    )
    fields: JSON | None = field(
        "Of a `fields` scorer: by name, 1 for each field that is right and 0 for each that is wrong. A body."
    )
    wrong_fields: list[str] | None = field("The names of those that are wrong. A body.")
    error: Problem | None = field("Why it was skipped or failed.")
    model: str | None = field("The judge's model.")
    usage: Usage | None = from_record("The judge's tokens.", convert=Usage)
    cost: Decimal | None = from_record(
        "The judge's price. Null where none or unknown.", "cost_nanos", dollars
    )
    latency_ms: int | None = from_record("How long the judge took.")

    @classmethod
    def of(cls, context: Context, score: scores.Score) -> "Score":
        """What depends on the caller is worked out here, since three more resolvers would slow every cell."""
        return cls(
            score,
            reasoning=context.body(score.reasoning),
            fields=context.body(score.fields),
            wrong_fields=context.body(score.wrong_fields),
            error=Problem.of(context, score.error_code, score.error_message),
            model=score.model and shown_model(context.caller, score.model),
        )
