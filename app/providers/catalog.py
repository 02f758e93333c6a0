"""A provider's models: those that its vendor lists, their prices, and which of them are enabled."""

from collections.abc import Mapping

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import CallFailed, Conflict, Forbidden, Invalid, within
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.providers.folders import real_model
from app.providers.models import Provider
from app.providers.routes import base_url_of, default_model_of, load_routes
from app.providers.values import clean_model
from app.providers.wire.messages import CallError
from app.providers.wire.prices import check_prices
from app.providers.wire.registry import LOCAL


def known_models(provider: Provider) -> dict[str, bool]:
    """Every model that is listed, enabled, priced or the default, and whether it is enabled."""
    enabled = jsontext.load(provider.enabled_models)
    listed, priced = jsontext.load(provider.known_models), jsontext.load(provider.prices)
    names = {*(listed or ()), *(enabled or ()), *(priced or ()), default_model_of(provider) or ""} - {""}
    allowed = names if enabled is None else set(enabled)
    return {name: name in allowed for name in sorted(names)}


def set_models(runtime: Runtime, caller: Caller, provider: Provider, changes: Mapping[str, Json]) -> None:
    """Apply those of `default_model`, `enabled_models` and `prices` that are in `changes`."""
    known = known_models(provider) if provider.kind == LOCAL else {}
    vetted = jsontext.load(provider.enabled_models) or []
    vetted.append(default_model_of(provider))

    def named(given: str | None) -> str | None:
        model = clean_model(given)
        model = model and real_model(model, known)
        if model and provider.kind == LOCAL and model not in vetted and not caller.server_admin:
            raise Forbidden("Only the server's admin may name a local model.")
        return model

    if "default_model" in changes:
        with within("default_model"):
            provider.default_model = named(changes["default_model"])
    if "enabled_models" in changes:
        with within("enabled_models"):
            given = changes["enabled_models"]
            models = None if given is None else list(dict.fromkeys(map(named, given)))
            if models and None in models:
                raise Invalid("A model's name cannot be empty.")
            provider.enabled_models = jsontext.dump_optional(models)
    if "prices" in changes:
        with within("prices"):
            prices = {} if changes["prices"] is None else changes["prices"]
            check_prices(prices)
            real = {real_model(model, known): price for model, price in prices.items()}
            provider.prices = jsontext.dump_optional(real or None)


async def refresh_models(runtime: Runtime, caller: Caller, provider_id: str) -> Provider:
    """Ask the vendor for its models, and keep the answer."""
    caller.require(Permission.MANAGE_PROVIDERS)
    asked = await fetch(caller, Provider, provider_id, "provider", "id")
    route = (await load_routes(runtime, caller.organization_id, [asked.id])).get(asked.id)
    try:
        names = await runtime.wire.list_models(route) if route else []
    except CallError as error:
        reason = error.message if caller.reads_bodies else "The provider did not list its models."
        raise CallFailed(reason, code=error.code) from None

    async def keep() -> Provider:
        provider = await fetch(caller, Provider, provider_id, "provider", "id")
        if (provider.kind, base_url_of(runtime, provider)) != (asked.kind, base_url_of(runtime, asked)):
            raise Conflict("The provider was changed while its models were being listed. Ask again.")
        provider.known_models = jsontext.dump(names)
        await provider.save()
        return provider

    return await write(caller.organization_id, keep)
