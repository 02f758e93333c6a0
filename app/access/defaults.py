"""The organization `default`, which every store has."""

from app.access.callers import Caller, Permission
from app.access.models import DEFAULT_ORGANIZATION, Organization
from app.core.ids import new_id
from app.core.store.writes import write


async def ensure_default_organization() -> None:
    if not await Organization.exists(name=DEFAULT_ORGANIZATION):
        await write(
            DEFAULT_ORGANIZATION,
            lambda: Organization.create(
                id=new_id("org"), name=DEFAULT_ORGANIZATION, allow_private_addresses=True
            ),
        )


async def command_line_caller() -> Caller:
    """Whoever can open the store administers the server and the organization `default`."""
    organization = await Organization.get(name=DEFAULT_ORGANIZATION)
    return Caller(organization.id, "admin", frozenset(Permission), server_admin=True)
