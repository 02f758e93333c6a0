"""The providers that a board file declares. They serve that file, and never hold a stored key."""

from collections.abc import Mapping

from app.access.callers import Caller, Permission
from app.core.errors import within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.providers.models import Origin, Provider
from app.providers.providers import configure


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
            provider = present.pop(name, None) or Provider(
                id=new_id("prov"),
                organization_id=caller.organization_id,
                name=name,
                kind="",
                origin=Origin.FILE.value,
                file_path=file_path,
            )
            configure(runtime, caller, provider, fields)
        await provider.save()
        ids[given_name] = provider.id
    for provider in present.values():
        await provider.delete()
    return ids
