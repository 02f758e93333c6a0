"""The `python` kind."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from app.core import jsontext
from app.core.errors import Invalid, Problem
from app.core.jsontext import Json
from app.providers.wire.messages import FunctionRequest
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.grades import Ask, Grade, Scale, Scored, Skipped, Subject, ValueType, verdict
from app.scorers.checks.scripts import output_value

_SKIPPED = Skipped(Problem("NOT_APPLICABLE", "The function returned None."))


class Python(PaidCheck):
    """Your own function grades the output. It runs where its owner started it."""

    kind = "python"
    title = "Python function"
    calls = "function"

    function: str = Field(
        min_length=1,
        title="Function",
        description="The name of a connected function.",
        json_schema_extra={"format": "scorer-function"},
    )
    type: Literal["numeric", "boolean"] = Field(
        "numeric",
        title="Type of value",
        description="Numeric takes 0 to 1, or a bool. Boolean takes only a bool, and shows a pass rate.",
    )

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType(self.type.upper()))

    def compose(self, subject: Subject, model: str) -> FunctionRequest:
        case = subject.case
        arguments = {
            "input": case.input,
            "output": output_value(subject),
            "expected_output": case.expected_output,
            "metadata": {} if case.metadata is None else case.metadata,
            "context": subject.context,
            "steps": [step.plain() for step in subject.steps or ()],
        }
        if subject.context is None and isinstance(case.input, dict):
            arguments["context"] = case.input.get("context")
        return FunctionRequest(arguments, name=self.function)

    async def measure(self, subject: Subject, model: str, ask: Ask) -> Grade:
        value, reasoning = _value_and_reasoning((await ask(self.compose(subject, model))).text)
        if value is None:
            return replace(_SKIPPED, reasoning=reasoning)
        if self.type == "boolean" and isinstance(value, bool):
            return verdict(value, reasoning)
        if self.type == "numeric" and isinstance(value, int | float) and 0 <= value <= 1:
            return Scored(float(value), reasoning=reasoning)
        wanted = "a bool" if self.type == "boolean" else "a bool or a number from 0 to 1"
        raise Invalid(f"The function returned {str(value)[:80]}, not {wanted}.", code="FUNCTION_FAILED")


def _value_and_reasoning(text: str) -> tuple[Json, str | None]:
    try:
        reply = jsontext.load(text)
        value, reasoning = reply["value"], reply.get("reasoning")
    except (ValueError, LookupError, TypeError):
        raise Invalid("The function's reply has no `value`.", code="FUNCTION_FAILED") from None
    return value, jsontext.storable(reasoning) if isinstance(reasoning, str) else None
