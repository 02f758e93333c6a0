"""The steps of a conversation, or of a function that reports its own."""

from decimal import Decimal

import strawberry

from app.calls import steps
from app.core.errors import Invalid
from app.providers.folders import shown_model
from schema.base import JSON, Info, Wrapper, dollars, field, from_record
from schema.base.problems import Problem
from schema.runs.answers import ToolCall, Usage
from schema.runs.enums import FinishReason, StepKind


def check_max_length(max_length: int | None) -> None:
    if max_length is not None and max_length < 0:
        raise Invalid(f"`maxLength` cannot be negative, and is {max_length}.")


@strawberry.type(description="One thing that happened on the way to an answer.")
class Step(Wrapper[steps.Step]):
    kind: StepKind = from_record("Whose step it is.")
    reasoning: str | None = from_record("What the model thought first.")
    tool_calls: list[ToolCall] = from_record("The calls that a model asked for.", convert=ToolCall.each)
    call: ToolCall | None = from_record("The call that a tool answers.", convert=ToolCall)
    finish_reason: FinishReason | None = from_record("Why the model stopped writing.")
    usage: Usage | None = from_record("Null where no model was called.", convert=Usage)
    cost: Decimal | None = from_record("Null where unknown, or nothing was called.", "cost_nanos", dollars)
    latency_ms: int | None = from_record("How long its call took.")
    given: JSON | None = from_record("A step that a function reported, as the function gave it.")

    @field("The reply, the tool's result as the model got it, or the user's message. `maxLength` cuts it.")
    def text(self, max_length: int | None = None) -> str | None:
        check_max_length(max_length)
        return self.record.text and self.record.text[:max_length]

    @field("The model that was called, as the provider names it.")
    def model(self, info: Info) -> str | None:
        return self.record.model and shown_model(info.caller, self.record.model)

    @field("Why its call failed. A tool's failure went back to the model as an error result.")
    def error(self, info: Info) -> Problem | None:
        return Problem.of(info.context, self.record.error_code, self.record.error_message)
