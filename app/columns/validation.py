"""What is checked when a column is saved or run. A draft may be incomplete, but never wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import partial

from pydantic import ValidationError

from app.access.callers import Caller, fetch
from app.columns.attaching import check_fields
from app.columns.config import DEFAULT_KIND, KIND_OF_FIELD, PLACEHOLDER_ROLE, ColumnConfig
from app.columns.conversations.settings import check_conversation
from app.columns.templating import check_templates
from app.columns.variants import Variant, column_kind, listed_kinds, variant_class
from app.core import jsontext
from app.core.errors import Invalid, did_you_mean, within
from app.core.forms import form_refusal
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.providers.catalog import known_models
from app.providers.folders import real_model, shown_model
from app.providers.models import Provider, Purpose, Tool
from app.providers.routes import choose_model, find_endpoint, find_provider
from app.providers.values import clean_model
from app.providers.wire.validation import check_message, check_response_format, check_tools
from app.scorers.checks.extract import build_extractor

_BLANK = ColumnConfig()


def kind_after(changes: Mapping[str, Json], before: str = DEFAULT_KIND) -> str:
    """The kind that `changes` names, else the one that its fields imply."""
    for key in ("kind_name", "kind"):
        if name := changes.get(key):
            if name.lower() not in (kinds := listed_kinds()):
                advice = f"{did_you_mean(name.lower(), kinds)} The kinds are: {', '.join(kinds)}."
                raise Invalid(f"There is no column kind `{name[:80]}`.{advice}", field=[key])
            return str(name.upper())
    for field, kind in KIND_OF_FIELD.items():
        if changes.get(field):
            return before if field in column_kind(before).fields else kind
    return before


async def resolve_variant(
    runtime: Runtime,
    caller: Caller,
    config: ColumnConfig,
    hidden: Sequence[str] = (),
    attached: Sequence[str] = (),
) -> Variant:
    """The column as this caller may run it now.

    `hidden` and `attached` are the `recorded_fields` and `attached_fields` of the columns that it is among.
    """
    _check_options(config, complete=True)
    variant = await variant_class(config).resolve(runtime, caller, config, hidden)
    return replace(variant, attached=attached or config.attachments)


async def change_column(
    runtime: Runtime, caller: Caller, changes: Mapping[str, Json], before: ColumnConfig = _BLANK
) -> ColumnConfig:
    """`before` with `changes` applied, and checked. Another kind starts afresh, but for `extract`.

    `changes` has fields of `ColumnConfig`, where None unsets one, and may have `library_tool_ids`
    and `kind_name`, which is `kind` as GraphQL can give it for any kind. With `from_prompt`, that named
    prompt takes the place of `before`.
    """
    if (reference := changes.get("from_prompt")) is not None:
        before = await runtime.hooks.published_column(caller, reference)
    kind = kind_after(changes, before.kind)
    start = before if kind == before.kind else ColumnConfig(kind, extract=before.extract)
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
    # A form sends null for a field that was left empty. Their order means nothing.
    options = {key: value for key, value in sorted(config.options.items()) if value is not None}
    config = replace(config, options=options)
    _check_options(config, complete=False)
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
    config = await check_conversation(config, before, runtime.limits, partial(check_column, runtime, caller))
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
    taken = ("kind", "extract", "options", *column_kind(config.kind).fields)
    if config.turns or config.user:
        taken += ("messages", "template")  # They open the conversation.
    for name in (field.name for field in fields(config)):
        if name not in taken and getattr(config, name):
            owner, kind = KIND_OF_FIELD.get(name, DEFAULT_KIND).lower(), config.kind.lower()
            raise Invalid(f"Only a {owner} column has this, and this is a {kind} column.", field=[name])
    if not isinstance(config.options, dict):
        raise Invalid("`options` must be an object of keys and values.", field=["options"])
    for name in ("messages", "params", "tools", "response_format", "extract", "options"):
        with within(name):
            jsontext.check_nesting(getattr(config, name), limits)
    with within("messages"):
        limits.check("messages", len(config.messages), "messages")
    for place, message in enumerate(config.messages):
        with within("messages", place):
            _check_message(message, limits)
    check_templates(config)
    with within("attachments"):
        check_fields(config.attachments, limits)
    with within("params"):
        column_kind(config.kind).check_params(config.params, limits)
    with within("tools"):
        check_tools(config.tools)
    with within("response_format"):
        check_response_format(config.response_format)
    if config.extract is not None:
        with within("extract"):
            build_extractor(config.extract)
    with within("output"):
        limits.check("message_characters", len(config.output or ""), "characters in a template")


def _check_options(config: ColumnConfig, *, complete: bool) -> None:
    model = column_kind(config.kind).options_model
    try:
        if config.options or model.model_fields:
            model.model_validate(config.options)
    except ValidationError as error:
        if faults := [fault for fault in error.errors() if complete or fault["type"] != "missing"]:
            with within("options"):
                raise form_refusal(config.kind.lower(), model, faults) from None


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
