"""The keys that administer the server, and the link that signs in with one."""

from app.access.callers import Caller
from app.access.keys import end_key, hash_secret, issue_key, record_key
from app.access.models import ApiKey
from app.access.roles import ADMIN
from app.audit.recording import Actor, ServerSettings
from app.core.errors import Forbidden, Invalid
from app.core.runtime import Runtime
from app.core.store.writes import atomic


def require_server_admin(caller: Caller) -> None:
    if not caller.server_admin:
        raise Forbidden("Only the server's admin can do this.")


def sign_in_link(address: str, secret: str) -> str:
    """A fragment is never sent, so the key reaches no server's or proxy's log."""
    return f"{address.rstrip('/')}/#key={secret}"


async def _issue_admin_key(actor: Actor, name: str = "server admin", secret: str | None = None) -> str:
    issued = await issue_key(actor.organization_id, name, ADMIN, server_admin=True, secret=secret)
    await record_key(actor, "key.created", issued.key)
    return issued.secret


@atomic
async def create_admin_key(runtime: Runtime, caller: Caller) -> str:
    require_server_admin(caller)
    return await _issue_admin_key(caller)


@atomic
async def ensure_admin_key(runtime: Runtime, caller: Caller) -> str | None:
    """Gives the secret of a key that had to be made. A new PROOFBOARD_ADMIN_KEY ends every earlier one."""
    require_server_admin(caller)
    active = await ApiKey.filter(server_admin=True, revoked_at=None)
    secret, actor = runtime.settings.admin_key, ServerSettings(caller.organization_id)
    if secret is None:
        return None if active else await _issue_admin_key(actor)
    if not (secret.isascii() and secret.isprintable()):
        raise Invalid("PROOFBOARD_ADMIN_KEY is sent in a header, so it must be printable ASCII.")
    known = await ApiKey.get_or_none(secret_hash=hash_secret(secret))
    if known in active:
        return None
    if known and not known.server_admin:
        raise Invalid(f"PROOFBOARD_ADMIN_KEY is already the key `{known.name}`. Choose a new secret.")
    for key in active:
        await end_key(runtime, key)
        await record_key(actor, "key.revoked", key)
    if known:
        await known.update_from_dict({"revoked_at": None}).save()
        await record_key(actor, "key.reinstated", known)
    else:
        await _issue_admin_key(actor, "PROOFBOARD_ADMIN_KEY", secret)
    return None
