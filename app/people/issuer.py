"""The code flow with the identity provider. Authlib makes the requests, and checks the ID token."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from yarl import URL

from app.core.errors import Invalid, Refusal
from app.core.jsontext import Json, storable
from app.core.network import Network
from app.core.oidc_settings import Oidc

if TYPE_CHECKING:
    from authlib.integrations.starlette_client import StarletteOAuth2App

TIMEOUT_SECONDS = 10
# So that a signing key which the issuer has withdrawn does not stay trusted.
METADATA_KEPT_SECONDS = 600


class IssuerFailed(Refusal):
    code = "ISSUER_ERROR"


@dataclass(frozen=True, slots=True)
class Identity:
    """`email` is as the issuer gave it, and counts only where it is `verified`."""

    subject: str
    name: str
    email: str | None
    verified: bool
    groups: frozenset[str]


def _text(value: Json) -> str | None:
    return storable(value).strip() or None if isinstance(value, str) else None


def _claim(claims: Json, name: str) -> Json:
    """A name with dots is a claim's own, as Auth0's are, or a path like Keycloak's `realm_access.roles`."""
    if name in claims:
        return claims[name]
    for step in name.split("."):
        claims = claims.get(step) if isinstance(claims, Mapping) else None
    return claims


def identity_of(token: Mapping[str, Json], userinfo: Mapping[str, Json], role_claim: str) -> Identity:
    """The ID token's claims come first. An address counts as verified only by the source that gave it."""
    claims = {**userinfo, **token}
    source = token if "email" in token and "email_verified" in token else userinfo or token
    email = _text(source.get("email"))
    # Cognito sends it as a string.
    verified = email is not None and source.get("email_verified") in (True, "true")
    groups = _claim(claims, role_claim)
    # Zitadel sends an object, with the roles as its keys.
    groups = groups if isinstance(groups, list | dict) else [groups]
    subject = str(token["sub"])
    name = _text(claims.get("name")) or _text(claims.get("preferred_username")) or email or storable(subject)
    return Identity(subject, name, email, verified, frozenset(one for one in groups if isinstance(one, str)))


class Issuer:
    """Anyone can make a server ask the issuer. So `count` is called first, and raises to refuse."""

    def __init__(self, oidc: Oidc, network: Network, count: Callable[[], None] = lambda: None) -> None:
        if not (find_spec("authlib") and find_spec("httpx2")):
            raise Invalid(
                "Sign-in through OpenID Connect needs the `oidc` extra: install `proofboard[oidc]`."
            )
        self._oidc, self._network, self._count = oidc, network, count
        self._kept: tuple[StarletteOAuth2App, float] | None = None

    @contextmanager
    def _asking(self, what: str) -> Iterator[None]:
        from authlib.common.errors import AuthlibBaseError
        from httpx2 import HTTPError, HTTPStatusError, InvalidURL
        from joserfc.errors import JoseError

        try:
            yield
            return
        except (AuthlibBaseError, JoseError) as error:
            cause = ": ".join(str(part) for part in (error.error, error.description) if part)[:300]
        except HTTPStatusError as error:
            cause = f"it answered {error.response.status_code}"
        except (HTTPError, InvalidURL) as error:
            cause = f"it cannot be reached ({str(error) or type(error).__name__})"
        except (ValueError, AttributeError, RuntimeError):
            cause = "its answer is not that of an OpenID Connect provider"
        raise IssuerFailed(f"Asking {self._oidc.issuer} for {what} failed: {cause.rstrip('.')}.")

    async def _client(self) -> "StarletteOAuth2App":
        from authlib.integrations.starlette_client import OAuth

        if self._kept and time.monotonic() < self._kept[1]:
            return self._kept[0]
        self._count()
        oidc = self._oidc
        proxy = self._network.proxy_for(URL(oidc.issuer))
        options: dict[str, Any] = {
            "scope": oidc.scopes,
            "code_challenge_method": "S256",
            "timeout": TIMEOUT_SECONDS,
            "verify": self._network.trusting(None),
            "proxy": f"http://{proxy}" if proxy and "://" not in proxy else proxy,
            "trust_env": False,
        }
        client: StarletteOAuth2App = OAuth().register(
            "issuer",
            client_id=oidc.client_id,
            client_secret=oidc.client_secret,
            server_metadata_url=f"{oidc.issuer}/.well-known/openid-configuration",
            client_kwargs=options,
        )
        with self._asking("its configuration"):
            metadata = await client.load_server_metadata()
        methods = metadata.get("token_endpoint_auth_methods_supported")
        if oidc.client_secret and methods and "client_secret_basic" not in methods:
            client.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"
        self._kept = client, time.monotonic() + METADATA_KEPT_SECONDS
        return client

    async def check(self) -> None:
        """That its configuration and signing keys can be read. Only a sign-in tries the client's secret."""
        client = await self._client()
        with self._asking("its signing keys"):
            await client.fetch_jwk_set()

    async def begin(self, *, other_account: bool) -> dict[str, str]:
        """The `url` for the browser, and the `state`, `nonce` and `code_verifier` to keep meanwhile."""
        client = await self._client()
        extra = {"prompt": "login"} if other_account else {}
        with self._asking("its sign-in page"):
            return await client.create_authorization_url(self._oidc.redirect_uri, **extra)

    async def finish(self, code: str, nonce: str, code_verifier: str) -> Identity:
        """The tokens are not kept."""
        client, oidc = await self._client(), self._oidc
        self._count()
        with self._asking("a valid ID token"):
            token = await client.fetch_access_token(oidc.redirect_uri, code=code, code_verifier=code_verifier)
            claims = await client.parse_id_token(token, nonce)
        if not claims:
            raise IssuerFailed(f"{oidc.issuer} gave no ID token.")
        whole = {"name", "email", "email_verified"} <= claims.keys() and (
            not oidc.roles or _claim(claims, oidc.role_claim) is not None
        )
        userinfo: Mapping[str, Json] = {}
        if not whole and "userinfo_endpoint" in client.server_metadata:
            # Authlib compares the answer's subject with this one's.
            token["userinfo"] = claims
            with self._asking("the person's details"):
                userinfo = await client.userinfo(token=token)
        return identity_of(claims, userinfo, oidc.role_claim)
