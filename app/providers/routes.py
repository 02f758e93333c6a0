"""From a stored provider or endpoint to the route of a call. A key only ever goes with its own URL."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from app.access.callers import Caller, find
from app.access.models import Organization
from app.core import jsontext
from app.core.errors import Forbidden, Invalid, NotFound
from app.core.runtime import Runtime
from app.providers.folders import shown_model
from app.providers.identity import why_no_identity
from app.providers.models import Endpoint, Function, Origin, Provider, Purpose
from app.providers.values import clean_region
from app.providers.wire.messages import Route, destination_of
from app.providers.wire.registry import FUNCTION, route_kinds


def file_key_variable(provider_name: str) -> str:
    return _variable(f"KEY_{provider_name}")


def file_header_variable(provider_name: str, header: str) -> str:
    return _variable(f"HEADER_{provider_name}_{header}")


def _variable(name: str) -> str:
    """A file never names a variable itself, or a stranger's file could send any secret to its own URL."""
    return "PROOFBOARD_" + re.sub(r"[^A-Z0-9]", "_", name.upper())


def region_of(runtime: Runtime, provider: Provider) -> str | None:
    if not (regions := route_kinds()[provider.kind].regions):
        return None
    environment = runtime.settings.environment

    def named() -> Iterator[str | None]:
        yield provider.region
        yield from map(environment.get, regions.variables)
        yield regions.configured(environment)

    for given in named():
        with suppress(Invalid):
            if region := clean_region(given, regions):
                return region
    return regions.default


def usual_url_of(runtime: Runtime, provider: Provider) -> str | None:
    """The vendor's own."""
    return route_kinds()[provider.kind].usual_url(region_of(runtime, provider))


def base_url_of(runtime: Runtime, provider: Provider) -> str | None:
    url, kind = provider.base_url, route_kinds()[provider.kind]
    if provider.origin == Origin.ENVIRONMENT or (
        provider.origin == Origin.FILE and kind.needs_url and not url
    ):
        # From this process's own environment, like the key: another process may have set up the row.
        url = runtime.settings.environment.get(kind.url_variable or "")
    return url or usual_url_of(runtime, provider)


def key_of(runtime: Runtime, provider: Provider) -> str | None:
    if provider.origin == Origin.STORED:
        return runtime.vault.unseal(provider.sealed_key) if provider.sealed_key else None
    from_file = provider.origin == Origin.FILE
    variable = file_key_variable(provider.name) if from_file else route_kinds()[provider.kind].key_variable
    return runtime.settings.environment.get(variable or "", "").strip() or None


def _stored_headers(runtime: Runtime, provider: Provider) -> dict[str, str | None]:
    return jsontext.load(runtime.vault.unseal(provider.sealed_headers)) if provider.sealed_headers else {}


def stored_destination(runtime: Runtime, provider: Provider) -> str | None:
    """A route's `destination` as far as the store decides it, so the same in every process."""
    return destination_of(provider.base_url or provider.region, _stored_headers(runtime, provider))


def headers_of(runtime: Runtime, provider: Provider) -> dict[str, str]:
    variables = runtime.settings.environment
    return {
        name: variables.get(file_header_variable(provider.name, name), "").strip() if value is None else value
        for name, value in _stored_headers(runtime, provider).items()
    }


def default_model_of(provider: Provider) -> str | None:
    return provider.default_model or route_kinds()[provider.kind].default_model


def is_listed(runtime: Runtime, provider: Provider) -> bool:
    """A file's providers serve that file alone, and the environment's only while its variables are set."""
    if provider.origin == Origin.ENVIRONMENT:
        kind = route_kinds()[provider.kind]
        variables = (kind.key_variable or "", kind.url_variable or "")
        return any(runtime.settings.environment.get(variable) for variable in variables)
    return provider.origin == Origin.STORED


async def listed_providers(runtime: Runtime, organization_id: str) -> list[Provider]:
    stored = await Provider.filter(organization_id=organization_id).order_by("created_at", "id")
    return [provider for provider in stored if is_listed(runtime, provider)]


async def default_provider(runtime: Runtime, organization_id: str) -> Provider | None:
    """The one that an admin picked, else the first."""
    listed = await listed_providers(runtime, organization_id)
    picked = (await Organization.get(id=organization_id)).default_provider_id
    return next((provider for provider in listed if provider.id == picked), listed[0] if listed else None)


async def find_provider(runtime: Runtime, caller: Caller, reference: str | None) -> Provider:
    """By id or name; None is the organization's default."""
    if reference is None:
        if provider := await default_provider(runtime, caller.organization_id):
            return provider
        raise Invalid("There is no provider yet. An admin can add one.", code="NO_PROVIDER")
    if provider := await find(caller, Provider, reference):
        return provider
    for provider in await listed_providers(runtime, caller.organization_id):
        if provider.name == reference:
            return provider
    raise NotFound("provider", jsontext.storable(reference))


def choose_model(caller: Caller, provider: Provider, model: str | None) -> str:
    """The model to call, provided that the caller may call it."""
    caller.require_use(provider.roles, f"provider `{provider.name}`")
    chosen = model or default_model_of(provider)
    if not chosen:
        raise Invalid(
            f"The provider `{provider.name}` has no default model, so name one.",
            code="NO_MODEL",
            field=["model"],
        )
    enabled = jsontext.load(provider.enabled_models)
    if enabled is not None and chosen not in enabled:
        raise Invalid(
            f"The model `{shown_model(caller, chosen, provider.kind)}` is disabled for the provider "
            f"`{provider.name}`.",
            code="MODEL_DISABLED",
            field=["model"],
        )
    # A local model's name is a download or a folder of the server's.
    unvetted = provider.kind == "local" and enabled is None and chosen != default_model_of(provider)
    if unvetted and not caller.server_admin:
        raise Forbidden("Only the server's admin may name a local model.", field=["model"])
    return chosen


async def find_endpoint(caller: Caller, purpose: Purpose, reference: str) -> Endpoint:
    """By id or name."""
    for endpoint in await Endpoint.filter(organization_id=caller.organization_id, purpose=purpose.value):
        if reference in (endpoint.id, endpoint.name):
            return endpoint
    what = "target" if purpose == Purpose.TARGET else "remote scorer endpoint"
    raise NotFound(what, jsontext.storable(reference))


async def load_routes(runtime: Runtime, organization_id: str, route_ids: Collection[str]) -> dict[str, Route]:
    """By the id of each provider, endpoint or function. One that has been deleted is left out."""
    organization = await Organization.get(id=organization_id)
    private = organization.allow_private_addresses
    routes = {
        provider.id: _route_to(runtime, organization, provider)
        for provider in await Provider.filter(organization_id=organization_id, id__in=list(route_ids))
    }
    if others := [route_id for route_id in route_ids if route_id not in routes]:
        for endpoint in await Endpoint.filter(organization_id=organization_id, id__in=others):
            sealed = endpoint.sealed_headers
            routes[endpoint.id] = Route(
                id=endpoint.id,
                kind="endpoint",
                base_url=endpoint.url,
                headers=jsontext.load(runtime.vault.unseal(sealed)) if sealed else {},
                name=endpoint.name,
                concurrency=endpoint.concurrency,
                allow_private=private,
                call_price_nanos=endpoint.call_price_nanos,
            )
        for function in await Function.filter(organization_id=organization_id, id__in=others):
            routes[function.id] = Route(
                function.id,
                FUNCTION,
                None,
                concurrency=function.concurrency,
                code_key=function.reuse_key,
                version=function.version,
            )
    return routes


def _route_to(runtime: Runtime, organization: Organization, provider: Provider) -> Route:
    url, key = base_url_of(runtime, provider), key_of(runtime, provider)
    keyless = not key and route_kinds()[provider.kind].cloud_urls is not None
    note = why_no_identity(runtime, organization, provider, url or "") if keyless else None
    return Route(
        id=provider.id,
        kind=provider.kind,
        base_url=url,
        api_key=key,
        headers=headers_of(runtime, provider),
        concurrency=provider.concurrency,
        name=provider.name,
        concurrency_rises=provider.concurrency_rises,
        requests_per_minute=provider.requests_per_minute,
        tokens_per_minute=provider.tokens_per_minute,
        allow_private=organization.allow_private_addresses,
        region=region_of(runtime, provider),
        project=provider.project,
        ca_certificate=provider.ca_certificate,
        uses_identity=keyless and not note,
        keyless_note=note,
        prices=jsontext.load(provider.prices) or {},
    )
