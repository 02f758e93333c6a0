"""Publishing a column as the next version of a named prompt."""

from dataclasses import replace

from app.access.callers import Caller, Permission, find
from app.columns.kinds.prompt import Prompt
from app.columns.variants import Variant
from app.core import jsontext
from app.core.errors import Conflict, Invalid
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.prompts.leaks import refuse_secrets
from app.prompts.models import NamedPrompt, PromptVersion
from app.prompts.names import check_name, clean_note
from app.prompts.sources import Source, source_of
from app.providers.folders import shown_model
from app.providers.models import Provider
from app.providers.routes import base_url_of
from app.providers.wire.adapter import given_params
from app.providers.wire.messages import ChatRequest
from app.providers.wire.registry import LOCAL
from proofboard.rendering.attachments import STORED


async def preview_version(runtime: Runtime, caller: Caller, column_id: str, run_id: str | None) -> Source:
    """Refuses what `publish` would, whatever the name."""
    caller.require(Permission.PUBLISH_PROMPTS, Permission.GET, Permission.READ_BODY)
    source = await source_of(runtime, caller, column_id, run_id)
    config = source.variant.config
    await refuse_secrets(runtime, caller, config.to_json())
    if STORED.search(jsontext.dump(config.messages)):
        raise Invalid(
            "A message holds an uploaded file, which an application cannot read. Use a link or a data URL.",
            field=["column_id"],
        )
    return source


async def publish(
    runtime: Runtime,
    caller: Caller,
    name: str,
    column_id: str,
    run_id: str | None = None,
    note: str | None = None,
    if_version: int | None = None,
) -> tuple[PromptVersion, bool]:
    """The version, and whether it is new. The same as the latest one in every respect is that one."""
    source = await preview_version(runtime, caller, column_id, run_id)
    check_name(name)
    note = clean_note(note, runtime.limits)
    await refuse_secrets(runtime, caller, {"note": note})
    if if_version is not None and source.board_version not in (None, if_version):
        raise Conflict("The board has been edited since. Look at the column again.", field=["if_version"])
    facts = {
        "config": source.variant.config.dump(),
        "content": jsontext.dump(await _content(runtime, caller, source.variant)),
        "run_id": source.evidence and source.evidence.run_id,
        "evidence": source.evidence and source.evidence.dump(),
        "note": note,
    }

    async def add_version() -> tuple[PromptVersion, bool]:
        prompt, _ = await NamedPrompt.get_or_create(
            {"id": new_id("prompt")}, organization_id=caller.organization_id, name=name
        )
        latest = await PromptVersion.get_or_none(prompt_id=prompt.id, number=prompt.version_count)
        if latest and all(getattr(latest, key) == value for key, value in facts.items()):
            return latest, False
        prompt.version_count += 1
        await prompt.save(update_fields=["version_count"])
        version = PromptVersion(
            id=new_id("pver"),
            organization_id=caller.organization_id,
            prompt_id=prompt.id,
            number=prompt.version_count,
            board_id=source.board_id,
            author_id=caller.key_id,
            author_name=caller.name,
            **facts,
        )
        await version.save()
        return version, True

    return await write(caller.organization_id, add_version)


async def _content(runtime: Runtime, caller: Caller, variant: Variant) -> dict[str, Json]:
    """What an application gets. Of the provider that is no address, header or folder."""
    config, provider = variant.config, await find(caller, Provider, variant.config.provider_id or "")
    model, anyone = config.model or "", replace(caller, server_admin=False)
    request = ChatRequest(model, (), config.params)
    return {
        "provider": variant.provider_name,
        "provider_kind": provider.kind if provider else None,
        "model": shown_model(anyone, model, provider.kind if provider else LOCAL),
        "template": config.template,
        "messages": config.messages,
        "variables": Prompt.variables(config),
        "attachments": config.attachments,
        # The board sends a length also where the column sets none.
        "params": given_params(request) | {_length_name(runtime, provider): request.max_tokens},
        "tools": config.tools,
        "response_format": config.response_format,
    }


def _length_name(runtime: Runtime, provider: Provider | None) -> str:
    """OpenAI's reasoning models refuse `max_tokens`, and some compatible servers ignore its successor."""
    from app.providers.kinds.openai import length_name

    if provider and provider.kind in ("openai", "azure"):
        return length_name(base_url_of(runtime, provider) or "")
    return "max_tokens"
