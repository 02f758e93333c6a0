"""Checks of an answer's tool calls taken together."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import Field

from app.core import jsontext
from app.core.errors import Invalid, Problem
from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire.messages import ToolCall
from app.scorers.checks import schemas
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import EXPECTED_CALLS
from app.scorers.checks.grades import (
    EMPTY_REFERENCE,
    PASS,
    Grade,
    Scale,
    Scored,
    Skipped,
    Subject,
    ValueType,
    requires_trace,
    verdict,
)
from app.scorers.checks.jsonreading import parse, parse_fenced
from app.scorers.checks.variables import render
from app.scorers.kinds.agents import fits

_NO_TOOLS = Skipped(Problem("NO_TOOLS", "The column offers no tools to check the calls against."))
_NO_ARGUMENTS = {"type": "object", "additionalProperties": False}


def _written_calls(value: Json, *, listed: bool = False) -> Iterator[ToolCall]:
    """The calls in a vendor's JSON, which a function or an endpoint may pass on as its output."""
    if isinstance(value, list):
        for item in value:
            yield from _written_calls(item, listed=True)
    elif isinstance(value, dict):
        for key in ("tool_calls", "function", "function_call", "functionCall"):
            if isinstance(value.get(key), dict | list):
                yield from _written_calls(value[key], listed=True)
                return
        if isinstance(value.get("name"), str) and (
            listed or value.get("type") in ("tool_use", "function_call")
        ):
            arguments: Json = next((value[key] for key in ("arguments", "input", "args") if key in value), {})
            with suppress(ValueError):
                arguments = parse(arguments) if isinstance(arguments, str) else arguments
            yield ToolCall(jsontext.storable(value["name"]), arguments)


def _calls(subject: Subject) -> Sequence[ToolCall]:
    with suppress(ValueError):
        return subject.every_tool_call or list(_written_calls(parse_fenced(subject.output)))
    return []


class ValidToolCalls(FreeCheck):
    """The model called a tool, and each call names one of the column's tools and fits its schema."""

    kind = "valid_tool_calls"
    title = "Valid tool calls"

    @property
    def heavy(self) -> bool:
        return True

    def measure(self, subject: Subject) -> Grade:
        if not (calls := _calls(subject)):
            return verdict(False, "No tool was called.")
        if not ((request := subject.origin.request) and request.tools):
            return _NO_TOOLS
        offered = {one["function"]["name"]: one["function"] for one in request.tools if "function" in one}
        for call in calls[:EXPECTED_CALLS]:
            if call.name not in offered:
                return verdict(False, f"There is no tool `{call.name[:80]}`.")
            schema = jsontext.dump(offered[call.name].get("parameters", _NO_ARGUMENTS))
            if fault := schemas.fault(schema):
                raise Invalid(f"The schema of `{call.name[:80]}` cannot be used. {fault}")
            if fault := schemas.fault(schema, jsontext.dump(call.arguments)):
                return verdict(False, f"The arguments of `{call.name[:80]}` do not fit. {fault}")
        return PASS


class ToolF1(FreeCheck):
    """The F1 of the tools that were called against those that should have been, by name."""

    kind = "tool_f1"
    title = "Tool F1"

    tools: list[str] = Field(
        min_length=1, max_length=EXPECTED_CALLS, title="Tools", description="Their names, as templates."
    )

    @property
    def templates(self) -> Sequence[str]:
        return self.tools

    @property
    def measured_scale(self) -> Scale:
        return Scale(ValueType.NUMERIC)

    def measure(self, subject: Subject) -> Grade:
        if not (wanted := {render(tool, subject).strip() for tool in self.tools} - {""}):
            return EMPTY_REFERENCE
        called = {call.name for call in _calls(subject)}
        shared = len(wanted & called)
        reasoning = f"It called {shared} of the {len(wanted)} tools, and {len(called) - shared} others."
        return Scored(2 * shared / (len(wanted) + len(called)), reasoning=reasoning)


class ToolCount(FreeCheck):
    """A tool was called at least or at most so many times, in all steps."""

    kind = "tool_count"
    title = "Tool call count"

    tool: str = Field(
        "*", title="Tool", description="A template. * and ? are wildcards, and case is ignored."
    )
    min: int = Field(1, ge=0, title="At least", description="The fewest calls that pass.")
    max: int | None = Field(None, ge=0, title="At most", description="The most calls that pass.")

    @property
    def templates(self) -> Sequence[str]:
        return (self.tool,)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.max is not None and self.min > self.max:
            raise Invalid(f"`min` ({self.min}) is over `max` ({self.max}).", field=["min"])

    def measure(self, subject: Subject) -> Grade:
        if (calls := subject.every_tool_call) is None:
            return requires_trace("tool calls")
        tool = render(self.tool, subject)
        count = sum(fits(call.name, tool) for call in calls)
        return verdict(count >= self.min and (self.max is None or count <= self.max), f"Calls: {count:,}.")
