"""Roles: named sets of permissions, built in or an organization's own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tortoise.expressions import Q

from app.access.callers import Caller, Permission
from app.access.models import ApiKey, CustomRole, Invitation, Person
from app.audit.recording import record
from app.core import jsontext
from app.core.bus.topics import KEYS
from app.core.errors import Conflict, Forbidden, Invalid, NotFound, did_you_mean
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, check_page_size
from app.core.store.search import words_of
from app.core.store.writes import after_commit, atomic

ADMIN = "admin"

_DASHBOARD = frozenset({Permission.GET, Permission.LIST, Permission.READ_SPEND})
_VIEWER = _DASHBOARD | {Permission.READ_BODY}
_EDITOR = _VIEWER | {
    Permission.CREATE,
    Permission.UPDATE,
    Permission.DELETE,
    Permission.RUN_EXPERIMENT,
    Permission.REVIEW,
    Permission.PUBLISH_PROMPTS,
}
BUILT_IN = {
    "viewer": _VIEWER,
    "editor": _EDITOR,
    ADMIN: frozenset(Permission),
    "dashboard": _DASHBOARD,
    # No custom role's name has a colon, so these take the place of none that a store has.
    "trace:sender": frozenset({Permission.SEND_TRACES}),
    "prompt:reader": frozenset({Permission.FETCH_PROMPTS}),
}

_NAME = re.compile(r"[a-z0-9][a-z0-9_.-]{0,63}")


@dataclass(frozen=True, slots=True)
class Role:
    name: str
    permissions: frozenset[Permission]


def _custom(stored: CustomRole) -> Role:
    return Role(stored.name, frozenset(map(Permission, jsontext.load(stored.permissions))))


def _audited(role: Role) -> dict[str, list[Permission]]:
    return {"permissions": sorted(role.permissions)}


async def find_role(organization_id: str, name: str) -> Role | None:
    if name in BUILT_IN:
        return Role(name, BUILT_IN[name])
    if not _NAME.fullmatch(name):
        return None
    stored = await CustomRole.get_or_none(organization_id=organization_id, name=name)
    return _custom(stored) if stored else None


async def list_roles(runtime: Runtime, caller: Caller) -> list[Role]:
    """Open to every key, since providers and scorers name the roles that may use them."""
    records = await CustomRole.filter(organization_id=caller.organization_id).order_by("name")
    return [*(Role(*entry) for entry in BUILT_IN.items()), *map(_custom, records)]


async def page_roles(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None
) -> Page[Role]:
    """A cursor is a role's name, and still serves once that role is deleted."""
    check_page_size(first, runtime.limits)
    words = words_of(search and search.lower(), runtime.limits)
    found = [role for role in await list_roles(runtime, caller) if all(word in role.name for word in words)]

    def place(name: str) -> tuple[int, str]:
        return [*BUILT_IN, name].index(name), name

    async def count() -> int:
        return len(found)

    rest = [role for role in found if after is None or place(role.name) > place(after)]
    return Page.of(sorted(rest, key=lambda role: place(role.name)), first, lambda role: role.name, count)


async def require_holding(caller: Caller, role: Role) -> None:
    """A key grants, changes and takes away only what it holds itself."""
    if lacking := sorted(role.permissions - caller.permissions):
        raise Forbidden(f"The role `{role.name}` has `{lacking[0]}`, which your role lacks.")
    if caller.role in (ADMIN, role.name):
        return
    if role.name == ADMIN:
        raise Forbidden("The role `admin` may use every provider and scorer, which your role may not.")
    # A role's name is a grant too. Plain SQL, since these tables belong to features above this one.
    for table in ("provider", "scorer"):
        restricted = await sql.select(
            f"SELECT roles FROM {table} WHERE organization_id = ? AND roles IS NOT NULL",
            caller.organization_id,
        )
        if any(role.name in jsontext.load(row[0]) and not caller.may_use(row[0]) for row in restricted):
            raise Forbidden(f"The role `{role.name}` may use a {table} that your role may not.")


async def grantable_role(runtime: Runtime, caller: Caller, name: str) -> Role:
    """The role that an input's field `role` names, if the caller may give it to someone."""
    role = await find_role(caller.organization_id, name)
    if role is None:
        known = [role.name for role in await list_roles(runtime, caller)]
        hint = did_you_mean(name, known) or f" The roles are {', '.join(known[:20])}."
        raise Invalid(f"There is no role `{name[:80]}`.{hint}", field=["role"])
    await require_holding(caller, role)
    return role


def _read_permissions(names: Iterable[str]) -> frozenset[Permission]:
    permissions = set()
    for index, name in enumerate(names):
        try:
            permissions.add(Permission(name))
        except ValueError:
            raise Invalid(
                f"There is no permission `{name[:80]}`.{did_you_mean(name, Permission)}",
                field=["permissions", index],
            ) from None
    return frozenset(permissions)


@atomic
async def create_role(runtime: Runtime, caller: Caller, name: str, permissions: Iterable[str]) -> Role:
    caller.require(Permission.MANAGE_KEYS)
    if not _NAME.fullmatch(name):
        raise Invalid(
            "A role's name is 1 to 64 lower-case letters, digits, `_`, `.` and `-`, such as `ci-runner`.",
            field=["name"],
        )
    if await find_role(caller.organization_id, name):
        raise Conflict(f"There is already a role `{name}`.", field=["name"])
    role = Role(name, _read_permissions(permissions))
    await require_holding(caller, role)
    await CustomRole.create(
        id=new_id("role"),
        organization_id=caller.organization_id,
        name=name,
        permissions=jsontext.dump(sorted(role.permissions)),
    )
    await record(caller, "role.created", None, name, after=_audited(role))
    return role


async def _changeable(caller: Caller, name: str) -> Role:
    caller.require(Permission.MANAGE_KEYS)
    if name in BUILT_IN:
        raise Invalid(f"The role `{name}` is built in, and cannot be changed.", field=["name"])
    role = await find_role(caller.organization_id, name)
    if role is None:
        raise NotFound("role", jsontext.storable(name), field=["name"])
    await require_holding(caller, role)
    return role


@atomic
async def update_role(runtime: Runtime, caller: Caller, name: str, permissions: Iterable[str]) -> Role:
    """The role's keys change with it, and their open subscriptions end."""
    old = await _changeable(caller, name)
    role = Role(name, _read_permissions(permissions))
    await require_holding(caller, role)
    await CustomRole.filter(organization_id=caller.organization_id, name=name).update(
        permissions=jsontext.dump(sorted(role.permissions))
    )
    await record(caller, "role.updated", None, name, before=_audited(old), after=_audited(role))
    for key in await ApiKey.filter(organization_id=caller.organization_id, role=name, revoked_at=None):
        announce_change(runtime, key.id)
    return role


@atomic
async def delete_role(runtime: Runtime, caller: Caller, name: str) -> Role:
    role = await _changeable(caller, name)
    key = await ApiKey.filter(organization_id=caller.organization_id, role=name, revoked_at=None).first()
    if key:
        raise Conflict(f"The key `{key.name}` has the role `{name}`. Revoke it first.", field=["name"])
    members = Person.filter(organization_id=caller.organization_id, removed_at=None)
    if person := await members.filter(Q(given_role=name) | Q(given_role=None, group_role=name)).first():
        raise Conflict(f"{person.name} has the role `{name}`. Give them another first.", field=["name"])
    invited = Invitation.filter(organization_id=caller.organization_id, expires_at__gt=runtime.now())
    if invitation := await invited.filter(role=name).first():
        raise Conflict(f"{invitation.email} is invited as `{name}`. Revoke that first.", field=["name"])
    await CustomRole.filter(organization_id=caller.organization_id, name=name).delete()
    await record(caller, "role.deleted", None, name, before=_audited(role))
    return role


def announce_change(runtime: Runtime, key_id: str) -> None:
    after_commit(lambda: runtime.bus.publish(KEYS, {"key": key_id}))
