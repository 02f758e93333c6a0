"""What answers a model's tool calls: a template, a target or a function."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from app.access.callers import Caller
from app.calls.needs import Need
from app.columns.config import ColumnConfig
from app.columns.conversations.settings import as_part, target_column, tools_with
from app.columns.kinds.target import Target, fill_body
from app.columns.templating import names_in
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, LimitExceeded, Problem, did_you_mean, within
from app.core.jinja import rendering
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.functions.offers import find_function
from app.providers.models import FunctionRole
from app.providers.wire.messages import EndpointRequest, FunctionRequest, ToolCall
from app.scorers.checks import schemas
from app.scorers.checks.variables import named, strings_in
from app.spend.ledger import CallPurpose
from proofboard.rendering import templates

ARGUMENTS = "arguments"
BAD_ARGUMENTS = "BAD_ARGUMENTS"


def _of_the_row(names: list[str]) -> list[str]:
    return [name for name in names if name.partition(".")[0] != ARGUMENTS]


def _templates(config: ColumnConfig) -> list[str]:
    return [one for one in (config.tool_results or {}).values() if isinstance(one, str)]


def result_variables(config: ColumnConfig) -> list[str]:
    """What the results' templates read beside the model's arguments."""
    return _of_the_row(names_in(config, _templates(config)))


async def resolve_tools(runtime: Runtime, caller: Caller, variant: Variant) -> dict[str, Json]:
    """By the tool's name: how the target or function that answers it is called."""
    config, resolved = variant.config, {}
    offered = [tool["function"]["name"] for tool in config.tools or ()]
    for name in config.tool_results or ():
        if name not in offered:
            message = f"`tools` has no tool `{name[:80]}` to give a result for.{did_you_mean(name, offered)}"
            raise Invalid(message, field=["tool_results", name])
    for name, reference in tools_with("target", config).items():
        with as_part("tool_results", name):
            target = await Target.resolve(runtime, caller, target_column(reference), ())
        resolved[name] = {"route_id": target.route_id, **target.resolved}
    for name, reference in tools_with("function", config).items():
        with within("tool_results", name, "function"):
            function = await find_function(caller, FunctionRole.TOOL, reference)
        resolved[name] = {"route_id": function.id, "name": function.name, "reuse_key": function.reuse_key}
    return resolved


@dataclass(frozen=True, slots=True)
class Toolbox:
    """A column's tools, for one row. `resolved` is what `resolve_tools` gave."""

    variant: Variant
    resolved: Mapping[str, Json]
    case: Case

    def inspect(self) -> None:
        """Refuse a row that lacks what a result's template or a target's body reads."""
        for name in result_variables(self.variant.config):
            self.variant.bindings(self.case)[name]
        for source in _templates(self.variant.config) if self.variant.config.template else ():
            # Later, a fault of the template's would pass for one of the model's arguments.
            rendering.render(source, self.variant.bindings(self.case), unknown=ARGUMENTS)
        for tool in self.resolved.values():
            bindings = self.variant.bindings(self.case, _condition_values(tool))
            for name in _of_the_row(named(strings_in(tool.get("body")))):
                bindings[name]

    def possible_needs(self, times: int) -> list[Need]:
        """For the estimate: each target and function, if it is called `times`."""
        return [
            Need(
                _purpose(tool),
                tool["route_id"],
                EndpointRequest(None),
                scored=False,
                times=times,
                optional=True,
            )
            for tool in self.resolved.values()
        ]

    def unknown(self, call: ToolCall) -> Problem | None:
        if call.name in (known := self.variant.config.tool_results):
            return None
        return Problem("UNKNOWN_TOOL", f"There is no tool `{call.name[:80]}`. There are: {', '.join(known)}.")

    async def bad_arguments(self, call: ToolCall) -> Problem | None:
        if not isinstance(call.arguments, dict):
            return Problem(BAD_ARGUMENTS, "The arguments are not a JSON object.")
        offered = (tool["function"] for tool in self.variant.config.tools or ())
        schema = next(tool.get("parameters") for tool in offered if tool["name"] == call.name)
        fault = schema and await asyncio.to_thread(
            _fault, jsontext.dump(schema), jsontext.dump(call.arguments)
        )
        return (
            Problem(BAD_ARGUMENTS, f"The arguments do not fit the tool's schema: {fault}") if fault else None
        )

    def result_or_need(self, call: ToolCall) -> str | Need:
        """A template's text, or the call that gives the result. Raises `Invalid` for a missing argument."""
        tool = self.resolved.get(call.name, {})
        bindings = self.variant.bindings(self.case, {**_condition_values(tool), ARGUMENTS: call.arguments})
        if not tool:
            return self.variant.render(self.variant.config.tool_results[call.name], bindings)
        if "body" in tool:
            request = EndpointRequest(fill_with(tool["body"], bindings, ARGUMENTS), tool["reply_path"])
        else:
            given = {"input": self.variant.bindings(self.case)["input"], ARGUMENTS: call.arguments}
            request = FunctionRequest(given, name=tool["name"], code_key=tool["reuse_key"])
        return Need(_purpose(tool), tool["route_id"], request, name=call.name)


def fill_with(body: Json, bindings: templates.Bindings, name: str) -> Json:
    """A target's body, which carries the value `name`: where it says so, else under a key of that name."""
    filled = fill_body(body, bindings, as_json=name)
    if isinstance(filled, dict) and all(one.partition(".")[0] != name for one in named(strings_in(body))):
        filled.setdefault(name, bindings[name])
    return filled


def _purpose(tool: Mapping[str, Json]) -> CallPurpose:
    return CallPurpose.TARGET if "body" in tool else CallPurpose.FUNCTION


def _condition_values(tool: Mapping[str, Json]) -> dict[str, Json]:
    return dict(tool["conditions"][0]["values"]) if "conditions" in tool else {}


@lru_cache(maxsize=256)
def _is_valid(schema: str) -> bool:
    return schemas.fault(schema) is None


def _fault(schema: str, arguments: str) -> str | None:
    """Providers take schemas that the validator does not. Those hold no call back."""
    with suppress(LimitExceeded):
        return schemas.fault(schema, arguments) if _is_valid(schema) else None
    return None
