"""Checks of JSON outputs and of tool calls."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from pydantic import Field

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from app.scorers.checks import schemas
from app.scorers.checks.base import FreeCheck
from app.scorers.checks.grades import PASS, Grade, Subject, requires_trace, unreadable, verdict
from app.scorers.checks.jsonreading import difference, parse, parse_fenced
from app.scorers.checks.variables import EXPECTED_OUTPUT, render, render_json, strings_in
from proofboard.rendering import templates

_FENCE = "Also accept JSON inside a Markdown code fence."


def checked_schema(schema: Json) -> str:
    """As JSON text. Refuses one that cannot be applied."""
    if isinstance(schema, str):
        try:
            schema = parse(schema)
        except ValueError as error:
            raise Invalid(f"`schema` is not JSON: {error}.", field=["schema"]) from None
    if not isinstance(schema, dict):
        raise Invalid("`schema` must be a JSON object.", field=["schema"])
    if fault := schemas.fault(text := jsontext.dump(schema)):
        hint = " Patterns have no lookaround or backreferences." if '"regex"' in fault else ""
        raise Invalid(f"`schema` cannot be used. {fault.rstrip('.')}.{hint}", field=["schema"])
    return text


class ValidJson(FreeCheck):
    """The output is JSON."""

    kind = "valid_json"
    title = "Valid JSON"

    allow_fence: bool = Field(False, title="Allow a code fence", description=_FENCE)

    def measure(self, subject: Subject) -> Grade:
        try:
            document = (parse_fenced if self.allow_fence else parse)(subject.output)
        except ValueError as error:
            return unreadable(f"The output is not JSON: {error}.")
        return self.measure_json(document, subject)

    def measure_json(self, document: Json, subject: Subject) -> Grade:
        return PASS


class JsonSchema(ValidJson):
    """The output is JSON that a JSON Schema accepts."""

    kind = "json_schema"
    title = "JSON Schema"

    definition: Json = Field(
        alias="schema",
        title="Schema",
        description="A JSON Schema, as an object or as JSON text. It can refer only to its own parts.",
        json_schema_extra={"format": "textarea"},
    )

    @property
    def heavy(self) -> bool:
        return True

    @cached_property
    def _text(self) -> str:
        return checked_schema(self.definition)

    def prepare(self, limits: Limits) -> None:
        super().prepare(limits)
        _ = self._text

    def measure_json(self, document: Json, subject: Subject) -> Grade:
        fault = schemas.fault(self._text, jsontext.dump(document))
        return verdict(fault is None, fault)


class JsonMatch(ValidJson):
    """The output's JSON, or one field of it, has the expected value."""

    kind = "json_match"
    title = "JSON field match"

    path: str | None = Field(
        None, title="Field", description="A dotted path, such as `items.0.sku`. Empty: the whole output."
    )
    value: Json = Field(
        EXPECTED_OUTPUT,
        title="Value",
        description="Any JSON, whose strings are templates. By default the row's expected output.",
    )
    allow_extra_keys: bool = Field(
        True, title="Allow extra keys", description="Objects may have keys that the value lacks."
    )
    allow_fence: bool = Field(True, title="Allow a code fence", description=_FENCE)

    @property
    def templates(self) -> Sequence[str]:
        return strings_in(self.value)

    def measure_json(self, document: Json, subject: Subject) -> Grade:
        expected, path = render_json(self.value, subject), (self.path or "").removeprefix("$.")
        if path:
            try:
                document = templates.find(document, path)
            except KeyError:
                return unreadable(f"`{path}` is missing.")
            if self.value == EXPECTED_OUTPUT:
                # One expected object can serve a scorer for each of its fields.
                with suppress(KeyError, ValueError):
                    expected = templates.find(
                        parse(expected) if isinstance(expected, str) else expected, path
                    )
        departure = difference(expected, document, extra_keys=self.allow_extra_keys, path=path and f"{path}.")
        return verdict(departure is None, departure)


class ToolCalled(FreeCheck):
    """The model called a tool in some step, optionally with certain arguments."""

    kind = "tool_call"
    title = "Tool call"

    tool: str = Field(
        EXPECTED_OUTPUT,
        title="Tool",
        description="The tool's name, as a template. By default the row's expected output.",
        min_length=1,
    )
    arguments: dict[str, Json] | None = Field(
        None, title="Arguments", description="An object whose strings are templates. Empty: any arguments."
    )
    allow_extra_keys: bool = Field(
        True, title="Allow extra arguments", description="The call may have arguments that are not listed."
    )

    @property
    def templates(self) -> Sequence[str]:
        return [self.tool, *strings_in(self.arguments)]

    def measure(self, subject: Subject) -> Grade:
        made = subject.every_tool_call
        if made is None:
            return requires_trace("tool calls")
        tool = render(self.tool, subject).strip()
        calls = [call for call in made if call.name == tool]
        if not calls:
            called = ", ".join(f"`{call.name[:80]}`" for call in made[:10]) or "no tool"
            return verdict(False, f"The model called {called}, not `{tool[:80]}`.")
        if self.arguments is None:
            return PASS
        expected = render_json(self.arguments, subject)
        departures = [
            difference(expected, call.arguments, extra_keys=self.allow_extra_keys) for call in calls
        ]
        return PASS if None in departures else verdict(False, departures[0])
