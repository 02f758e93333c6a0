"""Restricting a provider or a scorer to some roles."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission
from app.access.roles import list_roles
from app.core import jsontext
from app.core.errors import Invalid, did_you_mean
from app.core.runtime import Runtime


async def stored_roles(runtime: Runtime, caller: Caller, roles: Sequence[str] | None) -> str | None:
    """None leaves it open to all, and an empty list to admins alone."""
    caller.require(Permission.MANAGE_PROVIDERS)
    if roles is None:
        return None
    known = [role.name for role in await list_roles(runtime, caller)]
    for place, role in enumerate(roles):
        if role not in known:
            raise Invalid(
                f"There is no role `{jsontext.storable(role[:80])}`.{did_you_mean(role, known)}",
                field=["roles", place],
            )
    return jsontext.dump(list(dict.fromkeys(roles)))
