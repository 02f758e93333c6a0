"""From a column's saved configuration to a variant that this caller may run now."""

from collections.abc import Sequence
from dataclasses import replace

from app.access.callers import Caller
from app.columns.config import ColumnConfig, ColumnKind
from app.columns.variants import Target, Variant
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.runtime import Runtime
from app.providers.models import Endpoint, Provider, Purpose
from app.providers.routes import (
    choose_model,
    default_model_of,
    default_provider,
    find_endpoint,
    find_provider,
)


async def resolve_variant(
    runtime: Runtime, caller: Caller, config: ColumnConfig, hidden: Sequence[str] = ()
) -> Variant:
    """`hidden` is the `recorded_fields` of the columns beside it."""
    if config.kind is ColumnKind.RECORDED:
        return Variant(config, hidden)
    if config.kind is ColumnKind.TARGET:
        with within("target_id"):
            endpoint = await find_endpoint(caller, Purpose.TARGET, config.target_id or "")
        conditions = jsontext.load(endpoint.conditions) or [{"name": "default", "values": {}}]
        target = Target(jsontext.load(endpoint.body), endpoint.reply_path, conditions)
        return Variant(replace(config, target_id=endpoint.id), hidden, target, endpoint.name)
    if not config.messages:
        raise Invalid("It has no messages to send.", code="NO_MESSAGES", field=["messages"])
    with within("provider_id"):
        provider = await find_provider(runtime, caller, config.provider_id)
    model = choose_model(caller, provider, config.model)
    return Variant(replace(config, provider_id=provider.id, model=model), hidden, None, provider.name)


async def resolutions_of(
    runtime: Runtime, organization_id: str, configs: Sequence[ColumnConfig]
) -> list[str | None]:
    """For each, a digest of the model or the request that it stands for now, and of where that is sent.

    None where it calls nothing, or what it calls is gone.
    """
    prompts = [config for config in configs if config.kind is ColumnKind.PROMPT]
    owned = Provider.filter(organization_id=organization_id)
    providers: dict[str | None, Provider | None] = {one.id: one for one in await owned} if prompts else {}
    if any(config.provider_id is None for config in prompts):
        providers[None] = await default_provider(runtime, organization_id)
    target_ids = [config.target_id for config in configs if config.target_id]
    targets = {one.id: one for one in await Endpoint.filter(id__in=target_ids)} if target_ids else {}

    def resolution(config: ColumnConfig) -> str | None:
        if target := targets.get(config.target_id or ""):
            return jsontext.digest(target.url, target.body, target.reply_path, target.conditions)
        if config.kind is ColumnKind.PROMPT and (provider := providers.get(config.provider_id)):
            # Not an address from the environment, which may differ between two processes that share a store.
            return jsontext.digest(provider.id, config.model or default_model_of(provider), provider.base_url)
        return None

    return list(map(resolution, configs))
