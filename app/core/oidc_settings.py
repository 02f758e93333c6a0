"""The settings of sign-in through OpenID Connect."""

import csv
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address

from yarl import URL

from app.core.errors import Invalid

MOST_SIGN_IN_HOURS = 24 * 365


@dataclass(frozen=True, slots=True)
class GroupRole:
    """Whoever has `group` in the role claim gets `role` in the organization of this name."""

    group: str
    organization: str
    role: str


@dataclass(frozen=True, slots=True)
class Oidc:
    """`origin` is that of PROOFBOARD_PUBLIC_URL, spelled as a browser spells it."""

    issuer: str
    client_id: str
    client_secret: str | None = field(repr=False)
    name: str
    scopes: str
    role_claim: str
    roles: tuple[GroupRole, ...]
    sign_in_hours: float
    origin: str

    @property
    def redirect_uri(self) -> str:
        return f"{self.origin}/auth/callback"


def _web_address(name: str, given: str) -> URL:
    with suppress(ValueError):
        url = URL(given)
        if url.scheme in ("http", "https") and url.host and not (url.user or url.query or url.fragment):
            return url
    raise Invalid(f"PROOFBOARD_{name} must be an address such as `https://example.com`, without a query.")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _group_role(entry: str) -> GroupRole:
    group, _, granted = entry.rpartition("=")
    organization, _, role = granted.rpartition("/")
    if not (group.strip() and role.strip()):
        raise Invalid(f"PROOFBOARD_OIDC_ROLES has `{entry}`, not `GROUP=ROLE` or `GROUP=ORGANIZATION/ROLE`.")
    return GroupRole(group.strip(), organization.strip() or "default", role.strip())


def read_oidc(text: Callable[[str], str | None], sign_in_hours: float) -> Oidc | None:
    """`text` gives the variable `PROOFBOARD_{name}`. None where sign-in is not set up."""
    issuer, client_id, public_url = text("OIDC_ISSUER"), text("OIDC_CLIENT_ID"), text("PUBLIC_URL")
    if not (issuer or client_id):
        return None
    if not (issuer and client_id and public_url):
        missing = next(name for name in ("OIDC_ISSUER", "OIDC_CLIENT_ID", "PUBLIC_URL") if not text(name))
        raise Invalid(f"Sign-in through OpenID Connect needs PROOFBOARD_{missing} too.")
    issuer = issuer.removesuffix("/.well-known/openid-configuration").rstrip("/")
    url = _web_address("OIDC_ISSUER", issuer)
    if url.scheme != "https" and not _is_loopback(url.host or ""):
        raise Invalid("PROOFBOARD_OIDC_ISSUER must start with `https://`, unless it is on this machine.")
    if sign_in_hours > MOST_SIGN_IN_HOURS:
        raise Invalid(f"PROOFBOARD_SIGN_IN_HOURS must be at most {MOST_SIGN_IN_HOURS:,}, which is a year.")
    scopes = (text("OIDC_SCOPES") or "email profile").replace(",", " ").split()
    # As CSV, so that a group with commas, such as a name from LDAP, can stand in quotes.
    lines = csv.reader((text("OIDC_ROLES") or "").splitlines(), skipinitialspace=True)
    return Oidc(
        issuer=issuer,
        client_id=client_id,
        client_secret=text("OIDC_CLIENT_SECRET"),
        name=text("OIDC_NAME") or str(url.host),
        scopes=" ".join(dict.fromkeys(["openid", *scopes])),
        role_claim=text("OIDC_ROLE_CLAIM") or "groups",
        roles=tuple(_group_role(entry) for line in lines for entry in line if entry.strip()),
        sign_in_hours=sign_in_hours,
        origin=str(_web_address("PUBLIC_URL", public_url).origin()),
    )
