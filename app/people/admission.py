"""Whether someone whom the issuer vouches for is let in, where, and with which role."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from app.access.callers import Caller
from app.access.keys import hash_secret
from app.access.models import Invitation, Organization, Person, SignIn
from app.access.roles import announce_change, find_role
from app.audit.recording import record
from app.core import jsontext
from app.core.errors import Forbidden
from app.core.ids import new_id
from app.core.oidc_settings import Oidc
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.people.issuer import Identity
from app.people.people import end_sign_ins, label_of, lower_case


@dataclass(frozen=True, slots=True)
class _Applicant:
    runtime: Runtime
    oidc: Oidc
    identity: Identity

    @property
    def digest(self) -> str:
        return jsontext.digest(self.oidc.issuer, self.identity.subject)

    @property
    def email(self) -> str | None:
        return lower_case(self.identity.email) if self.identity.email and self.identity.verified else None

    @property
    def group_roles(self) -> dict[str, str]:
        """By the organization's name. The first entry of the setting that fits counts."""
        roles: dict[str, str] = {}
        for entry in self.oidc.roles:
            if entry.group in self.identity.groups:
                roles.setdefault(entry.organization, entry.role)
        return roles

    async def organizations(self) -> list[Organization]:
        """Those that may let them in: the one last used, then by group, then by the oldest invitation.

        So another organization's invitation never takes anyone away from their own.
        """
        known = await Person.filter(identity=self.digest).order_by("-signed_in_at")
        mapped = {one.name: one.id for one in await Organization.filter(name__in=list(self.group_roles))}
        ids = [person.organization_id for person in known]
        ids += [mapped[name] for name in self.group_roles if name in mapped]
        ids += [one.organization_id for one in await _invitations(self.email, self.runtime.now())]
        return sorted(await Organization.filter(id__in=ids), key=lambda one: ids.index(one.id))

    def _describe(self, person: Person, organization: Organization) -> None:
        person.name = self.identity.name[: self.runtime.limits.name_characters]
        person.email, person.group_role = self.email, self.group_roles.get(organization.name)

    async def update(self, organization: Organization) -> None:
        """Call inside a write. A group that they have left no longer counts, in any of their browsers."""
        person = await Person.get_or_none(organization_id=organization.id, identity=self.digest)
        if person is None:
            return
        before = person.role
        self._describe(person, organization)
        await person.save()
        if person.role != before:
            await _record(person, "person.updated", before)
            announce_change(self.runtime, person.id)
        if person.role is None:
            await end_sign_ins(self.runtime, person)

    async def enter(self, organization: Organization) -> str:
        """Call inside a write. Gives the secret of a new sign-in."""
        now = self.runtime.now()
        known = await Person.get_or_none(organization_id=organization.id, identity=self.digest)
        person = known or Person(
            id=new_id("person"),
            organization_id=organization.id,
            issuer=self.oidc.issuer,
            subject=jsontext.storable(self.identity.subject),
            identity=self.digest,
        )
        before = person.role
        for invitation in await _invitations(self.email, now):
            is_new = not person.removed_at or invitation.created_at > person.removed_at
            if invitation.organization_id == organization.id and is_new:
                person.given_role, person.removed_at = invitation.role, None
                await invitation.delete()
        if person.removed_at:
            raise Forbidden(f"{self.shown} was removed from `{organization.name}`. Its admin can undo that.")
        self._describe(person, organization)
        if person.role is None:
            raise self.stranger()
        if not await find_role(organization.id, person.role):
            raise Forbidden(f"{self.shown} would get the role `{person.role}`, which does not exist.")
        person.signed_in_at = now
        await person.save()
        if person.role != before:
            await _record(person, "person.updated" if known else "person.joined", before)
        return await self._issue(person)

    async def _issue(self, person: Person) -> str:
        now, secret = self.runtime.now(), secrets.token_urlsafe(32)
        own = SignIn.filter(person_id=person.id)
        latest = await own.filter(expires_at__gt=now).order_by("-expires_at")
        kept = latest[: max(0, self.runtime.limits.sign_ins - 1)]
        await own.exclude(id__in=[one.id for one in kept]).delete()
        await SignIn.create(
            id=new_id("signin"),
            person_id=person.id,
            secret_hash=hash_secret(secret),
            expires_at=now + timedelta(hours=self.oidc.sign_in_hours),
        )
        return secret

    @property
    def shown(self) -> str:
        return (self.identity.email or self.identity.name)[:200]

    def stranger(self) -> Forbidden:
        advice = "Ask an admin of Proofboard to invite this address."
        if self.email is None:
            advice = f"An invitation counts only for an email address that {self.oidc.name} has verified."
        return Forbidden(f"{self.shown} is not invited, and is in no group that has a role here. {advice}")


async def _invitations(email: str | None, now: datetime) -> list[Invitation]:
    return await Invitation.filter(email=email, expires_at__gt=now).order_by("created_at") if email else []


async def _record(person: Person, action: str, before: str | None) -> None:
    actor = Caller(person.organization_id, "", frozenset(), person.id, name=person.name, email=person.email)
    await record(
        actor, action, person.id, label_of(person), before={"role": before}, after={"role": person.role}
    )


async def admit(runtime: Runtime, oidc: Oidc, identity: Identity, wanted: str | None) -> str:
    """Gives the secret of a new sign-in, to the organization of the name `wanted` if there is one."""
    applicant = _Applicant(runtime, oidc, identity)
    organizations, refusals = await applicant.organizations(), []
    for organization in organizations:
        await write(organization.id, partial(applicant.update, organization))
    for organization in organizations:
        if wanted in (None, organization.name):
            try:
                return await write(organization.id, partial(applicant.enter, organization))
            except Forbidden as refusal:
                refusals.append(refusal)
    raise refusals[0] if refusals else applicant.stranger()


async def other_organizations(runtime: Runtime, caller: Caller) -> list[str]:
    """The names of those that the caller, if a person, belongs to or is invited to as well."""
    if not caller.sign_in_id:
        return []
    person = await Person.get(id=caller.key_id)
    ids = {one.organization_id for one in await Person.filter(identity=person.identity) if one.role}
    ids |= {one.organization_id for one in await _invitations(person.email, runtime.now())}
    others = await Organization.filter(id__in=list(ids - {caller.organization_id}))
    return sorted(one.name for one in others)


async def unusable_roles(oidc: Oidc) -> list[str]:
    """A sentence for each entry of PROOFBOARD_OIDC_ROLES that names what does not exist."""
    problems = []
    for entry in oidc.roles:
        organization = await Organization.get_or_none(name=entry.organization)
        if not (organization and await find_role(organization.id, entry.role)):
            what = f"role `{entry.role}`" if organization else f"organization `{entry.organization}`"
            problems.append(
                f"PROOFBOARD_OIDC_ROLES maps `{entry.group}` to the {what}, which does not exist."
            )
    return problems
