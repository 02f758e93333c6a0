"""Adding, changing and removing providers. A secret is never read back, nor follows a changed URL."""

from collections.abc import Mapping, Sequence

from app.access.callers import Caller, Permission, fetch, find, loader_of
from app.access.models import Organization
from app.audit.recording import record
from app.core import jsontext
from app.core.errors import Conflict, Forbidden, Invalid, did_you_mean, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.providers.addresses import set_address
from app.providers.auditing import audited_provider
from app.providers.catalog import set_models
from app.providers.models import Origin, Provider, RateLevel
from app.providers.renaming import rename_in_scorers
from app.providers.restriction import stored_roles
from app.providers.routes import (
    base_url_of,
    default_provider,
    headers_of,
    is_listed,
    listed_providers,
    load_routes,
    usual_url_of,
)
from app.providers.values import (
    clean_concurrency,
    clean_headers,
    clean_key,
    clean_rate,
    clean_url,
    same_address,
)
from app.providers.wire.registry import LOCAL, provider_kinds

DEFAULT_CONCURRENCY = 8

providers_by_id = loader_of(Provider)


async def get_provider(runtime: Runtime, caller: Caller, provider_id: str) -> Provider | None:
    caller.require(Permission.GET)
    return await find(caller, Provider, provider_id)


async def list_providers(runtime: Runtime, caller: Caller) -> list[Provider]:
    caller.require(Permission.LIST)
    return await listed_providers(runtime, caller.organization_id)


async def page_providers(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None
) -> Page[Provider]:
    listed = Provider.filter(id__in=[provider.id for provider in await list_providers(runtime, caller)])
    query = matching(listed, search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits, latest_first=False)


def list_provider_kinds(runtime: Runtime, caller: Caller) -> list[str]:
    """Those that the caller could add."""
    caller.require(Permission.LIST)
    return [kind for kind in provider_kinds() if kind != LOCAL or caller.server_admin]


async def defaults_among(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, bool]:
    default = await default_provider(runtime, caller.organization_id)
    return {provider_id: default is not None and provider_id == default.id for provider_id in ids}


async def identities_among(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, bool]:
    routes = await load_routes(runtime, caller.organization_id, ids)
    return {provider_id: route.uses_identity for provider_id, route in routes.items()}


def shown_base_url(runtime: Runtime, provider: Provider) -> str | None:
    """A URL from the environment was never checked, and may hold a password."""
    url = base_url_of(runtime, provider)
    try:
        return url and clean_url(url)
    except Invalid:
        return None


def header_names(runtime: Runtime, caller: Caller, provider: Provider) -> list[str] | None:
    return list(headers_of(runtime, provider)) if Permission.MANAGE_PROVIDERS in caller.permissions else None


@atomic
async def create_provider(runtime: Runtime, caller: Caller, fields: Mapping[str, Json]) -> Provider:
    """`fields` has `name`, `kind`, and any other key that `update_provider` takes."""
    caller.require(Permission.MANAGE_PROVIDERS)
    provider = Provider(id=new_id("prov"), organization_id=caller.organization_id, name="", kind="")
    await _apply(runtime, caller, provider, fields)
    await provider.save()
    await record(
        caller, "provider.created", provider.id, provider.name, after=audited_provider(runtime, provider)
    )
    return provider


@atomic
async def update_provider(
    runtime: Runtime, caller: Caller, provider_id: str, changes: Mapping[str, Json]
) -> Provider:
    """`changes` has any of `name`, `api_key`, `headers` (pairs), `roles` and what `configure` takes."""
    caller.require(Permission.MANAGE_PROVIDERS)
    provider = await fetch(caller, Provider, provider_id, "provider", "id")
    old_name, found_by_name = provider.name, provider.origin != Origin.FILE
    before = audited_provider(runtime, provider)
    await _apply(runtime, caller, provider, changes)
    await provider.save()
    after = audited_provider(runtime, provider)
    await record(caller, "provider.updated", provider.id, provider.name, before=before, after=after)
    if found_by_name:
        await rename_in_scorers(caller.organization_id, "provider", old_name, provider.name)
    return provider


async def remove_provider(runtime: Runtime, caller: Caller, provider: Provider) -> None:
    """Call inside a write, once the right to do so has been checked."""
    await provider.delete()
    await RateLevel.filter(id=provider.id).delete()
    before = audited_provider(runtime, provider)
    await record(caller, "provider.deleted", provider.id, provider.name, before=before)


@atomic
async def delete_provider(runtime: Runtime, caller: Caller, provider_id: str) -> str:
    """Columns that name it are kept, and cannot run until they name another."""
    caller.require(Permission.MANAGE_PROVIDERS)
    provider = await fetch(caller, Provider, provider_id, "provider", "id")
    await remove_provider(runtime, caller, provider)
    await Organization.filter(id=caller.organization_id, default_provider_id=provider.id).update(
        default_provider_id=None
    )
    return provider.id


@atomic
async def set_default_provider(runtime: Runtime, caller: Caller, provider_id: str) -> Provider:
    caller.require(Permission.MANAGE_PROVIDERS)
    provider = await fetch(caller, Provider, provider_id, "provider", "id")
    if not is_listed(runtime, provider):
        raise Invalid("Only one of the organization's listed providers can be its default.", field=["id"])
    former = await default_provider(runtime, caller.organization_id)
    await Organization.filter(id=caller.organization_id).update(default_provider_id=provider.id)
    before, after = ({"default_provider": one and one.name} for one in (former, provider))
    await record(caller, "provider.made_default", provider.id, provider.name, before=before, after=after)
    return provider


def configure(runtime: Runtime, caller: Caller, provider: Provider, changes: Mapping[str, Json]) -> None:
    """Check and set the kind, and any fields of the address, the pace and the models."""
    kind = changes.get("kind", provider.kind) or ""
    if kind not in provider_kinds():
        raise Invalid(
            f"There is no provider kind `{jsontext.storable(kind[:80])}`."
            f"{did_you_mean(kind, provider_kinds())} The kinds are: {', '.join(provider_kinds())}.",
            field=["kind"],
        )
    if (kind == LOCAL) != (provider.kind == LOCAL):
        if not caller.server_admin:
            raise Forbidden("Only the server's admin may add a local provider, or change its kind.")
        provider.base_url = None
    becomes_local = kind == LOCAL != provider.kind
    if kind != provider.kind:
        provider.kind, provider.region, provider.project = kind, None, None
    set_address(runtime, provider, changes)
    _set_pace(runtime, provider, {"concurrency": None, **changes} if becomes_local else changes)
    set_models(runtime, caller, provider, changes)


def _set_pace(runtime: Runtime, provider: Provider, changes: Mapping[str, Json]) -> None:
    # A process generates one local answer at a time, so further calls would only wait.
    is_local = provider.kind == LOCAL
    if "concurrency" in changes:
        given, usual = changes["concurrency"], 1 if is_local else DEFAULT_CONCURRENCY
        provider.concurrency = clean_concurrency(usual if given is None else given, runtime.limits)
        provider.concurrency_rises = given is None
    if changes.get("concurrency_rises") is not None:
        provider.concurrency_rises = changes["concurrency_rises"]
    provider.concurrency_rises &= not is_local
    for name in ("requests_per_minute", "tokens_per_minute"):
        if name in changes:
            with within(name):
                setattr(provider, name, clean_rate(changes[name]))


async def _apply(runtime: Runtime, caller: Caller, provider: Provider, changes: Mapping[str, Json]) -> None:
    old_kind, old_url = provider.kind, provider.kind and base_url_of(runtime, provider)
    old_region, old_certificate = provider.region, provider.ca_certificate
    headers = headers_of(runtime, provider)
    if (
        provider.origin != Origin.STORED
        and not provider.base_url
        and old_url != usual_url_of(runtime, provider)
    ):
        provider.base_url = shown_base_url(runtime, provider)
    was_usual = not provider.base_url
    configure(runtime, caller, provider, changes)
    url = provider.base_url or usual_url_of(runtime, provider)
    # Another region is the same vendor. A new authority, though, could vouch for any server at this URL.
    moved = (
        provider.kind != old_kind
        or (
            "base_url" in changes
            and not same_address(url, old_url)
            and not (was_usual and not provider.base_url)
        )
        or provider.ca_certificate not in (None, old_certificate)
    )
    if moved or provider.region != old_region:
        provider.known_models = None
    if moved or "headers" in changes:
        with within("headers"):
            headers = clean_headers(changes.get("headers") or ())
    if moved or changes.keys() & {"headers", "api_key"}:
        provider.sealed_headers = runtime.vault.seal(jsontext.dump(headers)) if headers else None
    if moved or "api_key" in changes:
        with within("api_key"):
            key = clean_key(changes.get("api_key") or "")
        provider.sealed_key = runtime.vault.seal(key) if key else None
        provider.origin, provider.file_path = Origin.STORED.value, None
    if provider.origin == Origin.ENVIRONMENT:
        provider.base_url = None
    if "roles" in changes:
        provider.roles = await stored_roles(runtime, caller, changes["roles"])
    await _name(runtime, provider, clean_name(changes.get("name", provider.name) or "", runtime.limits))


async def _name(runtime: Runtime, provider: Provider, name: str) -> None:
    if provider.origin == Origin.FILE:
        # Its name decides which variable its key is read from.
        if name != provider.name:
            raise Invalid("This provider is declared in a board file. Rename it there.", field=["name"])
        return
    namesakes = Provider.filter(organization_id=provider.organization_id, name=name, file_path=None)
    for other in await namesakes.exclude(id=provider.id):
        if is_listed(runtime, other):
            raise Conflict(f"There is already a provider called `{name}`.", field=["name"])
        # It is listed only where its variables are set, and must not come back under the same name.
        other.name = f"{name} (environment)"
        await other.save()
    provider.name = name
