"""From a request's key or sign-in to its caller. Nothing is cached, so revoking works in every process."""

import math

from app.access.callers import Caller
from app.access.keys import hash_secret
from app.access.models import SignIn
from app.access.roles import find_role
from app.core.errors import LimitExceeded, Unauthenticated
from app.core.runtime import Runtime
from app.core.store import sql

# Every request starts with this, where the ORM would cost several times as much.
_ACTIVE = "SELECT id, organization_id, role, server_admin, name FROM api_key WHERE revoked_at IS NULL"


class RateLimited(LimitExceeded):
    def __init__(self, per_minute: int, retry_after_seconds: int, what: str, who: str) -> None:
        super().__init__(
            f"This {who} is over the limit of {per_minute:,} {what.replace('_', ' ')} a minute "
            f"(PROOFBOARD_LIMIT_{what.upper()}_PER_MINUTE). Try again in {retry_after_seconds} s."
        )
        self.retry_after_seconds = retry_after_seconds


def count_request(runtime: Runtime, caller: Caller) -> None:
    count_against(runtime, caller, "requests", 1)


def count_against(runtime: Runtime, caller: Caller | None, what: str, amount: int) -> None:
    """A token bucket for each key and `{what}_per_minute`: a minute's may come at once, and return evenly.

    Without a caller, the bucket is the whole server's.
    """
    per_minute, now = getattr(runtime.limits, f"{what}_per_minute"), runtime.now()
    if not per_minute:
        return
    bucket = (caller.key_id if caller else None, what)
    left, counted_at = runtime.rates_left.get(bucket, (per_minute, now))
    # The clock may have been set back.
    seconds = max(0, (now - counted_at).total_seconds())
    left = min(per_minute, left + seconds * per_minute / 60)
    # More than a minute's worth passes once the bucket is full, and leaves it in debt.
    if left < (needed := min(amount, per_minute)):
        who = "server" if caller is None else "person" if caller.sign_in_id else "key"
        raise RateLimited(per_minute, math.ceil((needed - left) * 60 / per_minute), what, who)
    runtime.rates_left[bucket] = (left - amount, now)


async def _caller_where(column: str, value: str | None) -> Caller | None:
    found = await sql.select(f"{_ACTIVE} AND {column} = ?", value)
    for key_id, organization_id, role_name, server_admin, name in found:
        if role := await find_role(organization_id, role_name):
            return Caller(organization_id, role_name, role.permissions, key_id, bool(server_admin), name=name)
    return None


async def authenticate(runtime: Runtime, authorization: str | None) -> Caller:
    """Counts as one of the key's requests."""
    scheme, _, secret = (authorization or "").strip().partition(" ")
    if scheme.lower() != "bearer" or not secret:
        raise Unauthenticated("This needs a key, sent as `Authorization: Bearer KEY`.")
    caller = await _caller_where("secret_hash", hash_secret(secret.strip()))
    if caller is None:
        raise Unauthenticated("The key is unknown, or was revoked.")
    count_request(runtime, caller)
    return caller


async def _person_where(runtime: Runtime, **where: str) -> Caller:
    oidc = runtime.settings.oidc
    sign_in = await SignIn.filter(expires_at__gt=runtime.now(), **where).select_related("person").first()
    # Changing the issuer, or turning sign-in off, ends the sign-ins so far.
    if sign_in and oidc and (person := sign_in.person).issuer == oidc.issuer:
        home = person.organization_id
        if role := await find_role(home, person.role or ""):
            return Caller(
                home,
                role.name,
                role.permissions,
                person.id,
                name=person.name,
                sign_in_id=sign_in.id,
                email=person.email,
            )
    raise Unauthenticated("The sign-in has expired, or was revoked. Sign in again.")


async def authenticate_person(runtime: Runtime, secret: str) -> Caller:
    """Counts as one of the person's requests."""
    caller = await _person_where(runtime, secret_hash=hash_secret(secret))
    count_request(runtime, caller)
    return caller


async def refresh(runtime: Runtime, earlier: Caller) -> Caller:
    """What a caller that was let in earlier may do now."""
    if earlier.sign_in_id:
        return await _person_where(runtime, id=earlier.sign_in_id)
    caller = await _caller_where("id", earlier.key_id)
    if caller is None:
        raise Unauthenticated("The key was revoked.")
    return caller
