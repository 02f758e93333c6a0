"""The addresses under `/auth/`, by which a browser signs in through OpenID Connect, and out again.

An attempt's state travels in an encrypted cookie, so any server can finish what another began.
"""

from contextlib import suppress
from functools import partial

from cryptography.fernet import InvalidToken
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from app.access.authentication import authenticate_person, count_against
from app.core import jsontext
from app.core.errors import Forbidden, Unauthenticated
from app.core.jsontext import Json
from app.core.oidc_settings import Oidc
from app.core.runtime import Runtime
from app.http.credentials import SIGN_IN_COOKIE, cookie_name, is_from_own_page, is_secure, require_own_page
from app.http.responses import json_response
from app.http.rest import error_fields
from app.people.admission import admit
from app.people.issuer import Issuer
from app.people.people import sign_out

ATTEMPT_SECONDS = 15 * 60
# Each tab's attempt has a cookie. Together they must fit the 8 KB that proxies allow a header.
MOST_ATTEMPTS, LONGEST_RETURN = 3, 1_000
_ATTEMPT, _REFUSAL = "attempt-", "refusal"


def return_path(asked: str) -> str:
    """It is put after the server's own origin, so its leading slash keeps it on this host."""
    is_plain = asked.isascii() and asked.isprintable() and len(asked) <= LONGEST_RETURN
    is_page = asked.startswith("/") and not asked.startswith(("//", "/\\", "/auth/"))
    # The page would take a key after `#` in place of the sign-in.
    return asked.partition("#")[0] if is_plain and is_page else "/"


class _SignIn:
    def __init__(self, runtime: Runtime, oidc: Oidc) -> None:
        self._runtime, self._oidc = runtime, oidc
        count = partial(count_against, runtime, None, "sign_in_attempts", 1)
        self._issuer = Issuer(oidc, runtime.settings.network, count)

    def _set(self, response: Response, purpose: str, value: str = "", seconds: float = 0) -> None:
        """Without a value it deletes the cookie. `Lax` lets it come back with the issuer's redirect."""
        name, secure = cookie_name(self._oidc, purpose), is_secure(self._oidc)
        response.set_cookie(name, value, round(seconds), secure=secure, httponly=True, samesite="lax")

    def _get(self, request: Request, purpose: str) -> str:
        return request.cookies.get(cookie_name(self._oidc, purpose), "")

    def _seal(self, response: Response, purpose: str, value: Json) -> None:
        until = self._runtime.now().timestamp() + ATTEMPT_SECONDS
        sealed = self._runtime.vault.seal(jsontext.dump([purpose, until, value]))
        self._set(response, purpose, sealed, ATTEMPT_SECONDS)

    def _unseal(self, request: Request, purpose: str) -> Json:
        with suppress(InvalidToken, ValueError):
            sealed_for, until, value = jsontext.load(self._runtime.vault.unseal(self._get(request, purpose)))
            if sealed_for == purpose and self._runtime.now().timestamp() < until:
                return value
        return None

    def _back_to(self, path: str, failure: Exception | None = None) -> Response:
        """A refusal goes in a cookie, since anyone could put words of their own into an address."""
        response = RedirectResponse(self._oidc.origin + path, 303)
        if failure:
            self._seal(response, _REFUSAL, error_fields(failure, "signing someone in")["message"][:600])
        return response

    async def begin(self, request: Request) -> Response:
        asked = request.query_params
        path = return_path(asked.get("return", "/"))
        try:
            attempt = await self._issuer.begin(other_account=asked.get("account") == "other")
        except Exception as failure:
            return self._back_to(path, failure)
        response = RedirectResponse(attempt.pop("url"), 303)
        prefix = cookie_name(self._oidc, _ATTEMPT)
        # Browsers list the oldest first.
        earlier = [name.removeprefix(prefix) for name in request.cookies if name.startswith(prefix)]
        for state in filter(str.isalnum, earlier[: 1 - MOST_ATTEMPTS]):
            self._set(response, _ATTEMPT + state)
        organization = asked.get("organization", "")[: self._runtime.limits.name_characters] or None
        self._seal(
            response, _ATTEMPT + attempt["state"], attempt | {"path": path, "organization": organization}
        )
        return response

    async def finish(self, request: Request) -> Response:
        answer = request.query_params
        purpose = _ATTEMPT + answer.get("state", "")
        attempt = self._unseal(request, purpose)
        if attempt is None:
            return self._back_to("/", Forbidden("This sign-in took too long, or began elsewhere. Try again."))
        try:
            if "code" not in answer:
                cause = answer.get("error_description") or answer.get("error", "it gave no code")
                raise Forbidden(f"{self._oidc.name} did not sign you in: {cause[:300].rstrip('.')}.")
            identity = await self._issuer.finish(answer["code"], attempt["nonce"], attempt["code_verifier"])
            secret = await admit(self._runtime, self._oidc, identity, attempt["organization"])
            await sign_out(self._runtime, self._get(request, SIGN_IN_COOKIE))
        except Exception as failure:
            response = self._back_to(attempt["path"], failure)
        else:
            response = self._back_to(attempt["path"])
            self._set(response, SIGN_IN_COOKIE, secret, self._oidc.sign_in_hours * 3600)
            self._set(response, _REFUSAL)
        self._set(response, purpose)
        return response

    async def status(self, request: Request) -> Response:
        """What the page needs before it may ask anything else. With `?refusal`, that counts as shown."""
        person_id = refusal = None
        if is_from_own_page(request, self._oidc):
            refusal = self._unseal(request, _REFUSAL)
            with suppress(Unauthenticated):
                person_id = (
                    await authenticate_person(self._runtime, self._get(request, SIGN_IN_COOKIE))
                ).key_id
        issuer = {"name": self._oidc.name, "signInUrl": f"{self._oidc.origin}/auth/sign-in"}
        response = json_response({"issuer": issuer, "personId": person_id, "refusal": refusal})
        if refusal and "refusal" in request.query_params:
            self._set(response, _REFUSAL)
        return response

    async def end(self, request: Request) -> Response:
        require_own_page(request, self._oidc)
        await sign_out(self._runtime, self._get(request, SIGN_IN_COOKIE))
        response = Response(status_code=204)
        self._set(response, SIGN_IN_COOKIE)
        return response


async def _keys_only(_request: Request) -> Response:
    return json_response({"issuer": None, "personId": None, "refusal": None})


def sign_in_routes(runtime: Runtime) -> list[Route]:
    if runtime.settings.oidc is None:
        return [Route("/auth/status", _keys_only)]
    sign_in = _SignIn(runtime, runtime.settings.oidc)
    return [
        Route("/auth/status", sign_in.status),
        Route("/auth/sign-in", sign_in.begin),
        Route("/auth/callback", sign_in.finish),
        Route("/auth/sign-out", sign_in.end, methods=["POST"]),
    ]
