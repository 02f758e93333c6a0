"""An invitation gives a role to whoever signs in with a verified email address. No mail is sent."""

import re
from datetime import timedelta

from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, fetch, find
from app.access.models import Invitation, Person
from app.access.roles import find_role, grantable_role, require_holding
from app.audit.recording import record
from app.core.errors import Conflict, Invalid
from app.core.ids import new_id
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic
from app.people.people import lower_case

_LONGEST_ADDRESS = 254
_ADDRESS = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+")


def _open(runtime: Runtime, caller: Caller) -> QuerySet[Invitation]:
    return Invitation.filter(organization_id=caller.organization_id, expires_at__gt=runtime.now())


async def list_invitations(
    runtime: Runtime, caller: Caller, first: int, after: str | None = None
) -> Page[Invitation]:
    caller.require(Permission.MANAGE_KEYS)
    return await page_by_time(_open(runtime, caller), first, after, runtime.limits)


async def find_invitation(runtime: Runtime, caller: Caller, id_or_email: str) -> Invitation | None:
    caller.require(Permission.MANAGE_KEYS)
    by_email = _open(runtime, caller).filter(email=lower_case(storable(id_or_email)))
    return await find(caller, Invitation, id_or_email) or await by_email.first()


@atomic
async def create_invitation(runtime: Runtime, caller: Caller, email: str, role_name: str) -> Invitation:
    caller.require(Permission.MANAGE_KEYS)
    email, home, now = lower_case(email), caller.organization_id, runtime.now()
    if len(email) > _LONGEST_ADDRESS or not (email.isprintable() and _ADDRESS.fullmatch(email)):
        raise Invalid("Give one email address, such as `name@example.com`.", field=["email"])
    role = await grantable_role(runtime, caller, role_name)
    # After a change of issuer, the same addresses come back as new people.
    issuer = {"issuer": runtime.settings.oidc.issuer} if runtime.settings.oidc else {}
    if any(person.role for person in await Person.filter(organization_id=home, email=email, **issuer)):
        raise Conflict(f"{email} is here already. Change their role instead.", field=["email"])
    if earlier := await _open(runtime, caller).filter(email=email).first():
        raise Conflict(f"{email} is already invited as `{earlier.role}`. Revoke that first.", field=["email"])
    runtime.limits.check("invitations", await _open(runtime, caller).count() + 1, "open invitations")
    await Invitation.filter(organization_id=home, expires_at__lte=now).delete()
    invitation = await Invitation.create(
        id=new_id("invitation"),
        organization_id=home,
        email=email,
        role=role.name,
        created_at=now,
        expires_at=now + timedelta(days=runtime.limits.invitation_days),
    )
    await record(caller, "invitation.created", invitation.id, email, after={"role": role.name})
    return invitation


@atomic
async def revoke_invitation(runtime: Runtime, caller: Caller, invitation_id: str) -> Invitation:
    caller.require(Permission.MANAGE_KEYS)
    invitation = await fetch(caller, Invitation, invitation_id, "invitation", "id")
    if role := await find_role(caller.organization_id, invitation.role):
        await require_holding(caller, role)
    await invitation.delete()
    await record(
        caller, "invitation.revoked", invitation.id, invitation.email, before={"role": invitation.role}
    )
    return invitation
