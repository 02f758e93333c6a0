"""What is checked when a column is saved. A draft may be incomplete, but nothing in it may be wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace

from app.access.callers import Caller, fetch
from app.columns.config import PLACEHOLDER_ROLE, ColumnConfig, ColumnKind
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.providers.catalog import known_models
from app.providers.folders import real_model, shown_model
from app.providers.models import Provider, Purpose, Tool
from app.providers.routes import choose_model, find_endpoint, find_provider
from app.providers.values import clean_model
from app.providers.wire.validation import check_message, check_params, check_response_format, check_tools
from app.scorers.checks.extract import build_extractor

# `extract` suits every kind.
_FIELDS_OF_KIND = {
    ColumnKind.PROMPT: ("provider_id", "model", "messages", "params", "tools", "response_format"),
    ColumnKind.RECORDED: ("output",),
    ColumnKind.TARGET: ("target_id",),
}
_BLANK = ColumnConfig()


def kind_after(changes: Mapping[str, Json], before: ColumnKind = ColumnKind.PROMPT) -> ColumnKind:
    """The kind that `changes` names, else the one that its fields imply."""
    if changes.get("kind"):
        return ColumnKind(changes["kind"])
    if changes.get("target_id"):
        return ColumnKind.TARGET
    return ColumnKind.RECORDED if changes.get("output") else before


async def change_column(
    runtime: Runtime, caller: Caller, changes: Mapping[str, Json], before: ColumnConfig = _BLANK
) -> ColumnConfig:
    """`before` with `changes` applied, and checked. Another kind starts afresh, but for `extract`.

    `changes` has fields of `ColumnConfig`, where None unsets one, and may have `library_tool_ids`.
    """
    kind = kind_after(changes, before.kind)
    start = before if kind is before.kind else ColumnConfig(kind, extract=before.extract)
    given = {
        field.name: getattr(_BLANK, field.name) if changes[field.name] is None else changes[field.name]
        for field in fields(ColumnConfig)
        if field.name in changes
    }
    config = replace(start, **{**given, "kind": kind})
    if tool_ids := changes.get("library_tool_ids"):
        config = replace(config, tools=await _with_library_tools(runtime, caller, config.tools, tool_ids))
    return await check_column(runtime, caller, config, start)


async def check_column(
    runtime: Runtime, caller: Caller, config: ColumnConfig, before: ColumnConfig = _BLANK
) -> ColumnConfig:
    """The configuration as it is stored, with the names of its provider and target resolved to ids.

    A provider, model or target that is the same as in `before` is left for the run to check, so that
    a column whose provider has gone can still be edited.
    """
    _check_content(config, runtime.limits)
    with within("model"):
        config = replace(config, model=clean_model(config.model))
    if config.model:
        config = replace(config, model=real_model(config.model, [before.model]))
    if config.target_id and config.target_id != before.target_id:
        with within("target_id"):
            target = await find_endpoint(caller, Purpose.TARGET, config.target_id)
        config = replace(config, target_id=target.id)
    if config.provider_id and (config.provider_id, config.model) != (before.provider_id, before.model):
        with within("provider_id"):
            provider = await find_provider(runtime, caller, config.provider_id)
            caller.require_use(provider.roles, f"provider `{provider.name}`")
        config = replace(
            config, provider_id=provider.id, model=_model(caller, provider, config.model, before)
        )
    stored = config.dump()
    runtime.limits.check("config_bytes", len(stored.encode()), "bytes in a column's configuration")
    return ColumnConfig.load(stored)


def _model(caller: Caller, provider: Provider, model: str | None, before: ColumnConfig) -> str | None:
    known = known_models(provider)
    # A local folder does not follow its column to another provider, where its path would show.
    if not model or (model == before.model and model not in known and shown_model(caller, model) != model):
        return None
    return choose_model(caller, provider, real_model(model, known))


def _check_content(config: ColumnConfig, limits: Limits) -> None:
    for kind, names in _FIELDS_OF_KIND.items():
        for name in names:
            if kind is not config.kind and getattr(config, name):
                raise Invalid(
                    f"Only a {kind.lower()} column has this, and this is a {config.kind.lower()} column.",
                    field=[name],
                )
    for name in ("messages", "params", "tools", "response_format", "extract"):
        with within(name):
            jsontext.check_nesting(getattr(config, name), limits)
    with within("messages"):
        limits.check("messages", len(config.messages), "messages")
    for place, message in enumerate(config.messages):
        with within("messages", place):
            _check_message(message, limits)
    with within("params"):
        check_params(config.params, limits)
    with within("tools"):
        check_tools(config.tools)
    with within("response_format"):
        check_response_format(config.response_format)
    if config.extract is not None:
        with within("extract"):
            build_extractor(config.extract)
    with within("output"):
        limits.check("message_characters", len(config.output or ""), "characters in a template")


def _check_message(message: Mapping[str, Json], limits: Limits) -> None:
    if message.get("role") != PLACEHOLDER_ROLE:
        check_message(message, limits)
        return
    name = message.get("content")
    with within("content"):
        if not isinstance(name, str) or not name.strip() or "{{" in name:
            raise Invalid("A placeholder's content is the name of a row's field, such as `history`.")
        limits.check("name_characters", len(name), "characters in a field's name")


async def _with_library_tools(
    runtime: Runtime, caller: Caller, tools: list[Json] | None, tool_ids: Sequence[str]
) -> list[Json]:
    """A tool from the library takes the place of the column's own of that name."""
    with within("tools"):
        check_tools(tools)
    by_name = {tool["function"]["name"]: tool for tool in tools or ()}
    for tool_id in dict.fromkeys(tool_ids):
        tool = await fetch(caller, Tool, tool_id, "tool", "library_tool_ids", tool_ids.index(tool_id))
        by_name[tool.name] = jsontext.load(tool.definition)
    return list(by_name.values())
