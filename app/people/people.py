"""An organization's people: their roles, their removal, and the end of their sign-ins."""

import string
from collections import Counter
from collections.abc import Sequence

from tortoise.expressions import Q, Subquery

from app.access.callers import Caller, Permission, fetch, find
from app.access.keys import hash_secret
from app.access.models import Person, SignIn
from app.access.roles import announce_change, find_role, grantable_role, require_holding
from app.audit.recording import record, with_address
from app.core.errors import Conflict, NotFound
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic, write

_LOWER_CASE = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def lower_case(email: str) -> str:
    """Only ASCII letters change. `str.lower` turns the Kelvin sign into `k`, which makes another address."""
    return email.strip().translate(_LOWER_CASE)


def label_of(person: Person) -> str:
    return with_address(person.name, person.email)


async def own_person(runtime: Runtime, caller: Caller) -> Person | None:
    return await Person.get(id=caller.key_id) if caller.sign_in_id else None


async def list_people(
    runtime: Runtime,
    caller: Caller,
    first: int,
    after: str | None = None,
    *,
    search: str | None = None,
    include_removed: bool = False,
) -> Page[Person]:
    caller.require(Permission.MANAGE_KEYS)
    people = Person.filter(organization_id=caller.organization_id)
    if search:
        found = (matching(people, search, runtime.limits, field).values("id") for field in ("name", "email"))
        people = people.filter(Q(*(Q(id__in=Subquery(ids)) for ids in found), join_type=Q.OR))
    return await page_by_time(
        people if include_removed else people.filter(removed_at=None), first, after, runtime.limits
    )


async def people_called(caller: Caller, id_or_email: str) -> list[Person]:
    caller.require(Permission.MANAGE_KEYS)
    if person := await find(caller, Person, id_or_email):
        return [person]
    return await Person.filter(
        organization_id=caller.organization_id, email=lower_case(storable(id_or_email))
    )


async def id_of_person(caller: Caller, id_or_email: str) -> str:
    """An address can pass from one account to another, so several people may have it."""
    ids = [person.id for person in await people_called(caller, id_or_email)]
    if not ids:
        raise NotFound("person", id_or_email)
    if len(ids) > 1:
        raise Conflict(f"Several people have the address {id_or_email}. Give an id: {', '.join(ids)}.")
    return ids[0]


async def count_sign_ins(runtime: Runtime, caller: Caller, person_ids: Sequence[str]) -> dict[str, int]:
    """Those that have not expired, by person."""
    own = SignIn.filter(person__organization_id=caller.organization_id, person_id__in=list(person_ids))
    return Counter(one.person_id for one in await own.filter(expires_at__gt=runtime.now()))


async def _require_holding(caller: Caller, role_name: str | None) -> None:
    if role := await find_role(caller.organization_id, role_name or ""):
        await require_holding(caller, role)


async def _manageable(caller: Caller, person_id: str) -> Person:
    caller.require(Permission.MANAGE_KEYS)
    person = await fetch(caller, Person, person_id, "person", "id")
    await _require_holding(caller, person.given_role or person.group_role)
    return person


async def end_sign_ins(runtime: Runtime, person: Person) -> None:
    """Call inside a write, once the right to do so has been checked."""
    await SignIn.filter(person_id=person.id).delete()
    announce_change(runtime, person.id)


@atomic
async def set_role(runtime: Runtime, caller: Caller, person_id: str, role_name: str | None) -> Person:
    """None leaves the role to the person's groups."""
    person = await _manageable(caller, person_id)
    if role_name is None:
        await _require_holding(caller, person.group_role)
    else:
        await grantable_role(runtime, caller, role_name)
    before = {"role": person.role, "givenRole": person.given_role}
    person.given_role = role_name
    await person.save(update_fields=["given_role"])
    after = {"role": person.role, "givenRole": person.given_role}
    await record(caller, "person.updated", person.id, label_of(person), before=before, after=after)
    announce_change(runtime, person.id)
    if person.role is None:
        await end_sign_ins(runtime, person)
    return person


@atomic
async def remove_person(runtime: Runtime, caller: Caller, person_id: str) -> Person:
    """The record stays, so that no group lets them in again and their work keeps its author."""
    person = await _manageable(caller, person_id)
    if person.id == caller.key_id:
        raise Conflict("You cannot remove yourself. Ask another admin.", field=["id"])
    if person.removed_at is None:
        await record(caller, "person.removed", person.id, label_of(person), before={"role": person.role})
        person.removed_at = runtime.now()
        await person.save(update_fields=["removed_at"])
        await end_sign_ins(runtime, person)
    return person


@atomic
async def restore_person(runtime: Runtime, caller: Caller, person_id: str) -> Person:
    person = await _manageable(caller, person_id)
    if person.removed_at is not None:
        person.removed_at = None
        await person.save(update_fields=["removed_at"])
        await record(caller, "person.restored", person.id, label_of(person), after={"role": person.role})
    return person


@atomic
async def revoke_sign_ins(runtime: Runtime, caller: Caller, person_id: str) -> Person:
    """In every browser. They may sign in again."""
    person = await _manageable(caller, person_id)
    await end_sign_ins(runtime, person)
    await record(caller, "person.signed_out", person.id, label_of(person))
    return person


async def sign_out(runtime: Runtime, secret: str) -> None:
    """Ends the one sign-in that has this secret, if there is one."""
    sign_in = await SignIn.filter(secret_hash=hash_secret(secret)).select_related("person").first()
    if sign_in is None:
        return

    async def end() -> None:
        await SignIn.filter(id=sign_in.id).delete()
        announce_change(runtime, sign_in.person_id)

    await write(sign_in.person.organization_id, end)
