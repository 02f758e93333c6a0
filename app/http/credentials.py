"""Who sent a request: the holder of a key, or a person whose browser has a sign-in's cookie.

A browser adds a cookie to other sites' requests too, so it counts only on those of the server's own page.
"""

from collections.abc import Mapping

from starlette.requests import HTTPConnection

from app.access.authentication import authenticate, authenticate_person
from app.access.callers import Caller
from app.core.errors import Forbidden, Unauthenticated
from app.core.oidc_settings import Oidc
from app.core.runtime import Runtime

# Names the person that the page acts for. No form, link or image can send it, and another origin's script
# would need CORS to allow credentials, which it never does. It also keeps a tab's unsaved edits from being
# stored under someone else who has signed in since.
PERSON_HEADER = "x-proofboard-person"
SIGN_IN_COOKIE = "sign-in"


def is_secure(oidc: Oidc) -> bool:
    return oidc.origin.startswith("https:")


def cookie_name(oidc: Oidc, purpose: str) -> str:
    """With `__Host-`, browsers let no neighbouring subdomain set it."""
    return f"{'__Host-' if is_secure(oidc) else ''}proofboard-{purpose}"


def is_from_own_page(connection: HTTPConnection, oidc: Oidc) -> bool:
    """A browser leaves out `Origin` only on a GET, and never on a WebSocket's."""
    origin = connection.headers.get("origin")
    if origin is not None or connection.scope.get("method") not in ("GET", "HEAD"):
        return origin == oidc.origin
    return connection.headers.get("sec-fetch-site", "same-origin") == "same-origin"


def require_own_page(connection: HTTPConnection, oidc: Oidc) -> None:
    if not is_from_own_page(connection, oidc):
        raise Forbidden(f"A sign-in works only on the page at {oidc.origin}. Other sites need a key.")


async def caller_of(connection: HTTPConnection, parameters: Mapping[str, str] | None = None) -> Caller:
    """`parameters` stand in for a WebSocket's headers. A key comes before a cookie."""
    runtime: Runtime = connection.state.runtime
    authorization, person_id = (
        (parameters or {}).get(name) or connection.headers.get(name)
        for name in ("authorization", PERSON_HEADER)
    )
    oidc = runtime.settings.oidc
    # A proxy in front may have made the browser send `Basic` credentials of its own.
    if oidc is None or not person_id or (authorization or "").lower().startswith("bearer"):
        return await authenticate(runtime, authorization)
    require_own_page(connection, oidc)
    caller = await authenticate_person(runtime, connection.cookies.get(cookie_name(oidc, SIGN_IN_COOKIE), ""))
    if caller.key_id != person_id:
        raise Unauthenticated("This browser has since signed in as someone else, or to another organization.")
    return caller
