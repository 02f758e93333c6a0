"""Checks of the way to an answer: which tools were called, and how many steps it took."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from app.calls.steps import StepKind
from app.core.errors import Invalid, within
from app.core.jsontext import Json, as_text
from app.core.limits import Limits
from app.providers.wire.messages import ToolCall
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.bounds import EXPECTED_CALLS, check_size
from app.scorers.checks.grades import Grade, Subject, requires_trace, verdict
from app.scorers.checks.jsonreading import difference, parse
from app.scorers.checks.variables import EXPECTED_OUTPUT, render_json, strings_in

_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str | dict) else value)
_NAME = re.compile(r"[\w.:/*?-]{1,200}")
_SEPARATOR = re.compile(r"[,;\n→]|->")
_NAMES_LISTED = 20


class _Expected(NamedTuple):
    tool: str
    arguments: Json = None


def _expected_calls(value: Json) -> list[_Expected]:
    """A table's cell holds its list as JSON, or as names with commas between them."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError):
            value = parse(value)
    if isinstance(value, list):
        return [call for item in value for call in _expected_calls(item)]
    if isinstance(value, str):
        names = [name for part in _SEPARATOR.split(value) if (name := part.strip(" \t\r[]'\""))]
        if all(map(_NAME.fullmatch, names)):
            return list(map(_Expected, names))
    elif isinstance(value, dict) and value.keys() - {"arguments"} in ({"tool"}, {"name"}):
        # A promoted cell's expected output has its calls with `name`.
        name = value.get("tool") or value.get("name")
        if isinstance(name, str):
            return [_Expected(name.strip(), value.get("arguments"))]
    raise Invalid(
        f"`{as_text(value)[:80]}` is no list of tools. Each is a name, or `{{tool, arguments}}`. "
        "To check only what is `forbidden`, set `tools: []`."
    )


def fits(name: str, pattern: str) -> bool:
    """`*` and `?` are wildcards, and case is ignored."""
    return fnmatchcase(name.lower(), pattern.lower().replace("[", "[[]"))


def _names(calls: Sequence[ToolCall]) -> str:
    shown = ", ".join(f"`{call.name[:80]}`" for call in calls[:_NAMES_LISTED]) or "no tool"
    return f"{shown} and {len(calls) - _NAMES_LISTED:,} more" if calls[_NAMES_LISTED:] else shown


def _first_missing_in_order(fitting: Sequence[Sequence[int]]) -> int | None:
    """`fitting` has, for each expected call, the places of the calls that match it."""
    last = -1
    for wanted, places in enumerate(fitting):
        last = next((place for place in places if place > last), -1)
        if last < 0:
            return wanted
    return None


def _first_missing_in_any_order(fitting: Sequence[Sequence[int]]) -> int | None:
    """A call counts once. An expected call gives its own up for another where it can (bipartite matching)."""
    owners: dict[int, int] = {}

    def assign(wanted: int, tried: set[int]) -> bool:
        for place in fitting[wanted]:
            if place not in tried:
                tried.add(place)
                if place not in owners or assign(owners[place], tried):
                    owners[place] = wanted
                    return True
        return False

    return next((wanted for wanted in range(len(fitting)) if not assign(wanted, set())), None)


class Trajectory(FreeCheck):
    """An agent called the expected tools, and none that is forbidden."""

    kind = "trajectory"
    title = "Trajectory"

    tools: Annotated[list[str | dict[str, Json]], _ONE_OR_MORE] | None = Field(
        None,
        title="Tools",
        description='Names, or {"tool": …, "arguments": {…}}, as templates. By default the expected output.',
    )
    order: Literal["exact", "subsequence", "any"] = Field(
        "subsequence",
        title="Order",
        description="exact: only these. subsequence: in this order, among others. any: in any order.",
    )
    forbidden: Annotated[list[str], _ONE_OR_MORE] | None = Field(
        None, title="Forbidden tools", description="A call of one of these fails it."
    )
    allow_extra_keys: bool = Field(
        True, title="Allow extra arguments", description="A call may have arguments that are not listed."
    )
    wildcards: bool = Field(
        False, title="Wildcards", description="In names, * and ? match any characters, and case is ignored."
    )

    @property
    def heavy(self) -> bool:
        return True

    @property
    def templates(self) -> Sequence[str]:
        if self.tools is None and not self.forbidden:
            return [EXPECTED_OUTPUT]
        return strings_in([self.tools, self.forbidden])

    @property
    def takes_answers_singly(self) -> bool:
        return self.tools is None or super().takes_answers_singly

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        if self.tools == [] and not self.forbidden and self.order != "exact":
            raise Invalid(
                "Without tools every answer passes. To require that none is called, set `order: exact`.",
                field=["tools"],
            )
        for key, entries in (("tools", self.tools), ("forbidden", self.forbidden)):
            for place, entry in enumerate(entries or ()):
                if isinstance(entry, dict) or "{{" not in entry:
                    with within(key, place):
                        _expected_calls(entry)

    def measure(self, subject: Subject) -> Grade:
        given = subject.case.expected_output if self.tools is None else render_json(self.tools, subject)
        expected = [] if given is None else _expected_calls(given)
        check_size(len(expected), EXPECTED_CALLS, "expected tool calls")
        forbidden = _expected_calls(render_json(self.forbidden or [], subject))
        calls = subject.every_tool_call
        if calls is None:
            return requires_trace("tool calls")
        banned = next((one for one in forbidden if self._fitting(one, calls)), None)
        if banned:
            fault: str | None = f"`{banned.tool[:80]}` is forbidden."
        else:
            fault = None if given is None else self._fault(expected, calls)
        return verdict(fault is None, f"{fault or ''} It called {_names(calls)}.".strip())

    def _is_named(self, call: ToolCall, expected: _Expected) -> bool:
        return fits(call.name, expected.tool) if self.wildcards else call.name == expected.tool

    def _departure(self, expected: _Expected, call: ToolCall) -> str | None:
        if expected.arguments is None:
            return None
        return difference(expected.arguments, call.arguments, extra_keys=self.allow_extra_keys)

    def _fitting(self, expected: _Expected, calls: Sequence[ToolCall]) -> list[int]:
        named = ((place, call) for place, call in enumerate(calls) if self._is_named(call, expected))
        return [place for place, call in named if self._departure(expected, call) is None]

    def _fault(self, expected: Sequence[_Expected], calls: Sequence[ToolCall]) -> str | None:
        fitting = [self._fitting(one, calls) for one in expected]
        if self.order == "exact":
            missing = next((place for place, places in enumerate(fitting) if place not in places), None)
        else:
            missing = (_first_missing_in_any_order if self.order == "any" else _first_missing_in_order)(
                fitting
            )
        if missing is None:
            extra = calls[len(expected) :] if self.order == "exact" else ()
            return f"`{extra[0].name[:80]}` is one call too many." if extra else None
        wanted = expected[missing]
        name = f"`{wanted.tool[:80]}`"
        if fitting[missing]:
            return f"{name} is missing as expected call {missing + 1} of {len(expected)}."
        if namesake := next((call for call in calls if self._is_named(call, wanted)), None):
            return f"{name} got other arguments: {self._departure(wanted, namesake)}"
        return f"{name} was not called."


class Steps(FreeCheck):
    """The answer took no more model calls than a ceiling."""

    kind = "steps"
    title = "Step ceiling"

    max: int = Field(ge=1, title="At most", description="Model calls. A simulated user's do not count.")

    def measure(self, subject: Subject) -> Grade:
        if not subject.steps and subject.tool_calls is None:
            return requires_trace("steps")
        count = max(1, sum(step.kind is StepKind.MODEL for step in subject.steps or ()))
        return verdict(count <= self.max, f"Model calls: {count:,}.")
