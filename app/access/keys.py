"""Named, revocable keys. A key's secret is shown once; only its hash is stored."""

import hashlib
import secrets
from dataclasses import dataclass, field

from app.access.callers import Caller, Permission, fetch
from app.access.models import ApiKey
from app.access.roles import announce_change, find_role, grantable_role, require_holding
from app.audit.recording import Actor, record
from app.core.errors import Conflict, Forbidden
from app.core.ids import new_id
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic


@dataclass(frozen=True, slots=True)
class IssuedKey:
    key: ApiKey
    secret: str = field(repr=False)


def hash_secret(secret: str) -> str:
    """A fast hash is enough for 256 random bits, and lets every request be checked by one lookup."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


async def issue_key(
    organization_id: str, name: str, role: str, *, server_admin: bool = False, secret: str | None = None
) -> IssuedKey:
    """Call inside a write, once the right to do so has been checked."""
    secret = secret or f"pb_{secrets.token_hex(32)}"
    key = await ApiKey.create(
        id=new_id("key"),
        organization_id=organization_id,
        name=name,
        role=role,
        secret_hash=hash_secret(secret),
        server_admin=server_admin,
    )
    return IssuedKey(key, secret)


async def record_key(actor: Actor, action: str, key: ApiKey) -> None:
    fields = {"role": key.role, "server_admin": key.server_admin or None}
    before, after = (fields, None) if key.revoked_at else (None, fields)
    await record(
        actor, action, key.id, key.name, before=before, after=after, organization_id=key.organization_id
    )


async def end_key(runtime: Runtime, key: ApiKey) -> None:
    """Call inside a write, once the right to do so has been checked."""
    key.revoked_at = runtime.now()
    await key.save(update_fields=["revoked_at"])
    announce_change(runtime, key.id)


@atomic
async def create_key(runtime: Runtime, caller: Caller, name: str, role_name: str) -> IssuedKey:
    caller.require(Permission.MANAGE_KEYS)
    name = clean_name(name, runtime.limits)
    role = await grantable_role(runtime, caller, role_name)
    issued = await issue_key(caller.organization_id, name, role.name)
    await record_key(caller, "key.created", issued.key)
    return issued


async def list_keys(
    runtime: Runtime, caller: Caller, first: int, after: str | None = None, *, include_revoked: bool = False
) -> Page[ApiKey]:
    caller.require(Permission.MANAGE_KEYS)
    keys = ApiKey.filter(organization_id=caller.organization_id)
    return await page_by_time(
        keys if include_revoked else keys.filter(revoked_at=None), first, after, runtime.limits
    )


@atomic
async def revoke_key(runtime: Runtime, caller: Caller, key_id: str) -> ApiKey:
    caller.require(Permission.MANAGE_KEYS)
    key = await fetch(caller, ApiKey, key_id, "key", "id")
    if key.server_admin and not caller.server_admin:
        raise Forbidden("Only the server's admin can revoke a key that administers the server.")
    if key.revoked_at is not None:
        return key
    if runtime.settings.admin_key and key.secret_hash == hash_secret(runtime.settings.admin_key):
        raise Conflict("This key is PROOFBOARD_ADMIN_KEY. To end it, change that setting.", field=["id"])
    role = await find_role(key.organization_id, key.role)
    assert role is not None, "a role is not deleted while a key has it"
    await require_holding(caller, role)
    await end_key(runtime, key)
    await record_key(caller, "key.revoked", key)
    return key
