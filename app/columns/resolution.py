"""From a column's saved configuration to a variant that this caller may run now."""

from collections.abc import Sequence
from dataclasses import replace

from app import jsontext
from app.access.callers import Caller
from app.columns.config import ColumnConfig, ColumnKind
from app.columns.variants import Target, Variant
from app.errors import Invalid, within
from app.providers.models import Purpose
from app.providers.routes import choose_model, find_endpoint, find_provider
from app.runtime import Runtime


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
