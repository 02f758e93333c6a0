"""The providers that the vendors' own variables, such as OPENAI_API_KEY, give the organization `default`."""

from app.access.models import DEFAULT_ORGANIZATION, Organization
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.providers.models import Origin, Provider
from app.providers.routes import is_listed
from app.providers.wire.registry import vendor_key_variables


async def ensure_environment_providers(runtime: Runtime) -> None:
    """Neither key nor URL is stored. A provider that an admin gave the vendor's name keeps it."""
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

    # Most starts add nothing, and so need not wait for the store's write lock.
    if await missing():
        await write(organization.id, add)
