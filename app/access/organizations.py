"""Organizations: the server's admin makes them, and each one's admins set its markup, credit and policy."""

from decimal import Decimal
from enum import StrEnum
from typing import TypedDict, Unpack

from app.access.callers import Caller, Permission, may_be_id
from app.access.keys import issue_key, record_key
from app.access.models import Organization, credit_lock
from app.access.roles import ADMIN
from app.access.server_admin import require_server_admin
from app.audit.recording import record
from app.core import jsontext
from app.core.errors import Conflict, Invalid, NotFound, within
from app.core.ids import new_id
from app.core.money import MOST_DOLLARS, NANOS_PER_DOLLAR, known_dollars, to_nanos
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic, lock, write

MOST_MARKUP_PERCENT = 1_000


class CapturePolicy(StrEnum):
    FULL = "FULL"
    METADATA_ONLY = "METADATA_ONLY"


class Changes(TypedDict, total=False):
    """None lifts the cap where it is `credit`, and elsewhere changes nothing."""

    markup_percent: float | None
    credit: Decimal | None
    add_credit: Decimal | None
    capture_policy: CapturePolicy | None
    allow_private_addresses: bool | None


async def own_organization(runtime: Runtime, caller: Caller) -> Organization:
    return await Organization.get(id=caller.organization_id)


async def list_organizations(
    runtime: Runtime, caller: Caller, first: int, after: str | None = None
) -> Page[Organization]:
    require_server_admin(caller)
    return await page_by_time(Organization.all(), first, after, runtime.limits, latest_first=False)


async def fetch_organization(runtime: Runtime, caller: Caller, reference: str) -> Organization:
    """By id or name. Only the server's admin finds another than the caller's own."""
    reference = jsontext.storable(reference)
    known = Organization.all() if caller.server_admin else Organization.filter(id=caller.organization_id)
    found = await known.get_or_none(id=reference) if may_be_id(reference) else None
    found = found or await known.get_or_none(name=reference)
    if found is None:
        raise NotFound("organization", reference, field=["id"])
    return found


@atomic
async def create_organization(runtime: Runtime, caller: Caller, name: str) -> tuple[Organization, str]:
    """Also gives the secret of its first admin's key."""
    require_server_admin(caller)
    name = clean_name(name, runtime.limits)
    if "/" in name:
        raise Invalid("An organization's name is part of addresses, so it cannot hold `/`.", field=["name"])
    if await Organization.exists(name=name):
        raise Conflict(f"There is already an organization `{name}`.", field=["name"])
    organization = await Organization.create(id=new_id("org"), name=name)
    await record(caller, "organization.created", organization.id, name, organization_id=organization.id)
    issued = await issue_key(organization.id, "first admin", ADMIN)
    await record_key(caller, "key.created", issued.key)
    return organization, issued.secret


async def update_organization(
    runtime: Runtime, caller: Caller, reference: str | None = None, **changes: Unpack[Changes]
) -> Organization:
    caller.require(Permission.MANAGE_ORGANIZATION)
    if changes.get("allow_private_addresses") is not None:
        require_server_admin(caller)
    reference = caller.organization_id if reference is None else reference
    organization = await fetch_organization(runtime, caller, reference)

    async def change() -> Organization:
        # Read again under this lock, since its runs spend the credit meanwhile.
        await lock(credit_lock(organization.id))
        await organization.refresh_from_db()
        before = _audited(organization)
        _apply(organization, changes)
        await organization.save()
        await record(
            caller,
            "organization.updated",
            organization.id,
            organization.name,
            before=before,
            after=_audited(organization),
            organization_id=organization.id,
        )
        return organization

    return await write(organization.id, change)


def _audited(organization: Organization) -> dict[str, object]:
    return {
        "markup_percent": organization.markup_basis_points / 100,
        "credit": known_dollars(organization.credit_nanos),
        "capture_policy": organization.capture_policy,
        "allow_private_addresses": organization.allow_private_addresses,
    }


def _apply(organization: Organization, changes: Changes) -> None:
    if (percent := changes.get("markup_percent")) is not None:
        if not 0 <= percent <= MOST_MARKUP_PERCENT or round(percent, 2) != percent:
            raise Invalid(
                f"A markup is from 0 to {MOST_MARKUP_PERCENT:,} percent in steps of 0.01, not {percent}.",
                field=["markup_percent"],
            )
        organization.markup_basis_points = round(percent * 100)
    if "credit" in changes:
        with within("credit"):
            organization.credit_nanos = None if changes["credit"] is None else to_nanos(changes["credit"])
    if (added := changes.get("add_credit")) is not None:
        with within("add_credit"):
            if "credit" in changes:
                raise Invalid("Give `credit` or `addCredit`, not both.")
            if organization.credit_nanos is None:
                raise Conflict("The organization's spending has no cap to add to. Set `credit` first.")
            organization.credit_nanos += to_nanos(added)
            if organization.credit_nanos > MOST_DOLLARS * NANOS_PER_DOLLAR:
                raise Invalid(f"Credit cannot exceed {MOST_DOLLARS:,} dollars.")
    if (policy := changes.get("capture_policy")) is not None:
        organization.capture_policy = policy.value
    if (allowed := changes.get("allow_private_addresses")) is not None:
        organization.allow_private_addresses = allowed
