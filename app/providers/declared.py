"""Providers that a board file declares, or a vendor's variable such as OPENAI_API_KEY. None stores a key."""

from collections.abc import Mapping

from app.access.callers import Caller, Permission
from app.access.models import DEFAULT_ORGANIZATION, Organization
from app.audit.recording import ServerSettings, record
from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic, write
from app.providers.auditing import audited_provider
from app.providers.models import Origin, Provider
from app.providers.providers import configure, remove_provider
from app.providers.routes import file_header_variable, is_listed
from app.providers.values import clean_headers, clean_secret
from app.providers.wire.registry import vendor_key_variables


@atomic
async def declare_providers(
    runtime: Runtime, caller: Caller, file_path: str, declared: Mapping[str, Mapping[str, Json]]
) -> dict[str, str]:
    """Make these the file's providers, and give their ids by name. Each has what `configure` takes."""
    present = {
        provider.name: provider
        for provider in await Provider.filter(organization_id=caller.organization_id, file_path=file_path)
    }
    if declared or present:
        caller.require(Permission.MANAGE_PROVIDERS)
    ids = {}
    for given_name, fields in declared.items():
        with within("providers", given_name):
            name = clean_name(given_name, runtime.limits)
            before = audited_provider(runtime, present[name]) if name in present else None
            provider = present.pop(name, None) or Provider(
                id=new_id("prov"),
                organization_id=caller.organization_id,
                name=name,
                kind="",
                origin=Origin.FILE.value,
                file_path=file_path,
            )
            configure(runtime, caller, provider, fields)
            _set_headers(runtime, provider, fields)
        await provider.save()
        action, after = (
            "provider.updated" if before else "provider.created",
            audited_provider(runtime, provider),
        )
        await record(caller, action, provider.id, name, before=before, after=after)
        ids[given_name] = provider.id
    for provider in present.values():
        await remove_provider(runtime, caller, provider)
    return ids


def _set_headers(runtime: Runtime, provider: Provider, fields: Mapping[str, Json]) -> None:
    """A file has the values of its `headers`, and only the names of its `secret_headers`."""
    given, secret = list((fields.get("headers") or {}).items()), fields.get("secret_headers") or ()
    with within("headers"):
        headers: dict[str, str | None] = {**clean_headers(given)}
    with within("secret_headers"):
        for name in clean_headers([(name, "") for name in secret]):
            variable = file_header_variable(provider.name, name)
            if not clean_secret(runtime.settings.environment.get(variable, ""), variable):
                raise Invalid(f"The value of the header `{name}` goes in {variable}, which is not set.")
            headers[name] = None
    provider.sealed_headers = runtime.vault.seal(jsontext.dump(headers)) if headers else None


async def ensure_environment_providers(runtime: Runtime) -> None:
    """For the organization `default`. A provider that an admin gave the vendor's name keeps it."""
    organization = await Organization.get(name=DEFAULT_ORGANIZATION)

    async def missing() -> list[Provider]:
        present = await Provider.filter(organization_id=organization.id, file_path=None)
        taken = {provider.name for provider in present}
        taken |= {provider.kind for provider in present if provider.origin == Origin.ENVIRONMENT}
        candidates = [
            Provider(
                id=new_id("prov"),
                organization_id=organization.id,
                name=kind,
                kind=kind,
                origin=Origin.ENVIRONMENT.value,
            )
            for kind in vendor_key_variables()
            if kind not in taken
        ]
        return [provider for provider in candidates if is_listed(runtime, provider)]

    async def add() -> None:
        for provider in await missing():
            await provider.save()
            actor, after = ServerSettings(organization.id), audited_provider(runtime, provider)
            await record(actor, "provider.created", provider.id, provider.name, after=after)

    # Most starts add nothing, and so need not wait for the store's write lock.
    if await missing():
        await write(organization.id, add)
