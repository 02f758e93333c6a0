"""Google's Vertex AI: Gemini models, and Anthropic's Claude."""

import json
import re
from dataclasses import replace
from decimal import Decimal
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from yarl import URL

from app.providers.kinds import anthropic, gemini
from app.providers.wire.adapter import MOST_MODEL_PAGES, Events, api_url, base_url
from app.providers.wire.bodies import encode
from app.providers.wire.cloud import CloudAdapter, Grant, needing_extra, no_credentials
from app.providers.wire.failures import unsupported
from app.providers.wire.messages import CallError, ChatRequest, Route
from app.providers.wire.registry import Kind, Regions

if TYPE_CHECKING:
    from aiohttp import ClientResponse

SCOPE = "https://www.googleapis.com/auth/cloud-platform"
CLAUDE_VERSION = "2026-10-21"
# The current version refuses `temperature`, `top_p` and `top_k` on every model.
CLAUDE_SAMPLING_VERSION = "vertex-2023-10-16"

_SIGNED_TOKEN_SECONDS = 1_800
_ACCESS_TOKEN = "ya29."
_DEVELOPER_API_ONLY = ("store", "cacheControl")
_MODEL_NAME = re.compile(r"\w[\w.@-]*", re.ASCII)
# Before Claude 4.5 and Gemini 3.
_SAME_PRICE_EVERYWHERE = re.compile(r"claude-(3|[a-z]+-4(-1)?(@|$))|gemini-[12]\.")
_REGION = r"global|us|eu|[a-z]+-[a-z]+\d+"


class Vertex(CloudAdapter):
    # The library's credentials, and their project.
    _found: tuple[Any, str | None] | None = None

    def own_identity(self) -> Grant:
        with needing_extra("vertex"):
            import google.auth
            from google.auth.exceptions import GoogleAuthError, TransportError
            from google.auth.transport.requests import Request
        try:
            credentials, project = self._found = self._found or google.auth.default([SCOPE])
            if not credentials.valid:
                credentials.refresh(Request())
        except GoogleAuthError as error:
            self._found = None  # Signing in anew changes the file.
            passing = isinstance(error, TransportError) or error.retryable
            raise no_credentials(error.args[0] if error.args else "", passing=passing) from None
        payer = credentials.quota_project_id
        headers = {"x-goog-user-project": payer} if payer else {}
        return Grant((str(credentials.token),), project or payer, headers)

    async def authorized(self, route: Route) -> Route:
        key = route.api_key or ""
        if key.startswith("{"):
            return await self.with_grant(route, partial(_sign_token, key))
        if key.startswith(_ACCESS_TOKEN):
            return replace(route, api_key=None, credentials=(key,))
        return await super().authorized(route)

    def vendor_headers(self, route: Route) -> dict[str, str]:
        return _authorization(route)

    def chat(self, route: Route, request: ChatRequest, request_id: str) -> Events:
        publisher = self._claude if request.model.startswith("claude") else self._gemini
        return publisher.chat(route, request, request_id)

    async def list_models(self, route: Route) -> list[str]:
        """Google's own. Only `v1beta1` lists them, and not for an API key."""
        if route.api_key:
            return []
        url = api_url(base_url(route).rstrip("/").removesuffix("/v1"), "publishers/google/models", "v1beta1")
        names: list[str] = []
        for _ in range(MOST_MODEL_PAGES):
            page = await self.fetch_json(route, url)
            names += (model["name"].rpartition("/")[2] for model in page.get("publisherModels") or ())
            if not page.get("nextPageToken"):
                break
            url = url.update_query(pageToken=page["nextPageToken"])
        return [name for name in names if name.startswith("gemini")]

    @cached_property
    def _gemini(self) -> "_Gemini":
        return _Gemini(self.transport, self.data_dir, self.limits)

    @cached_property
    def _claude(self) -> "_Claude":
        return _Claude(self.transport, self.data_dir, self.limits)


class _Gemini(gemini.Gemini):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        return _authorization(route)

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        model = request.model.removeprefix("models/")
        url = _url(route, "google", model, "streamGenerateContent").update_query(alt="sse")
        body = gemini.request_body(request)
        for name in _DEVELOPER_API_ONLY:
            body.pop(name, None)
        return await self.transport.open(route, url, self.headers(route, request_id), encode(body))


class _Claude(anthropic.Anthropic):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        return _authorization(route)

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        if route.api_key:
            raise unsupported("Claude on Vertex takes no API key. Give a service account's key, or none.")
        url = _url(route, "anthropic", request.model, "streamRawPredict")
        body = anthropic.request_body(replace(request, model=request.model.replace("@", "-")))
        del body["model"]
        samples = body.keys() & {"temperature", "top_p", "top_k"}
        body.setdefault("anthropic_version", CLAUDE_SAMPLING_VERSION if samples else CLAUDE_VERSION)
        return await self.transport.open(route, url, self.headers(route, request_id), encode(body))


def _authorization(route: Route) -> dict[str, str]:
    if route.credentials:
        return {"authorization": f"Bearer {route.credentials[0]}"}
    return {"x-goog-api-key": route.api_key} if route.api_key else {}


def _sign_token(key: str) -> Grant:
    """A service account signs its own token, so the addresses inside its key are never called."""
    with needing_extra("vertex"):
        from google.auth import jwt
    try:
        account = json.loads(key)
        signer: Any = jwt.Credentials
        credentials = signer.from_service_account_info(
            account, audience=None, additional_claims={"scope": SCOPE}
        )
        credentials.refresh(None)
    except (ValueError, TypeError, AttributeError):
        message = "The key is not a service account's JSON key, with its `client_email` and `private_key`."
        raise CallError("UNAUTHORIZED", message, refused=True) from None
    return Grant((credentials.token.decode(),), account.get("project_id"), seconds=_SIGNED_TOKEN_SECONDS)


def _url(route: Route, publisher: str, model: str, method: str) -> URL:
    """The names become part of the URL, so they must not lead the credentials to any other path."""
    if not _MODEL_NAME.fullmatch(model):
        raise CallError("MODEL_NOT_FOUND", f"`{model[:80]}` is not the name of a Vertex model.", refused=True)
    path = f"publishers/{publisher}/models/{model}:{method}"
    if route.project:
        path = f"projects/{route.project}/locations/{route.region}/{path}"
    elif route.credentials:
        raise unsupported("These credentials name no project. Give the provider's `project`.")
    return api_url(base_url(route), path, "v1")


def _regional_url(region: str) -> str:
    if region in ("us", "eu"):
        return f"https://aiplatform.{region}.rep.googleapis.com/v1"
    return f"https://{'' if region == 'global' else f'{region}-'}aiplatform.googleapis.com/v1"


def _price_factor(region: str | None, model: str) -> Decimal | None:
    """List prices are those of the global endpoint."""
    return None if region == "global" or _SAME_PRICE_EVERYWHERE.match(model) else Decimal("1.1")


KIND = Kind(
    Vertex,
    rank=12,
    media_types=gemini.KIND.media_types,
    regions=Regions(
        re.compile(_REGION),
        _regional_url,
        ("GOOGLE_CLOUD_LOCATION",),
        "europe-west4",
        "global",
        _price_factor,
    ),
    has_projects=True,
    access="the role `roles/aiplatform.user`, in a project with the Vertex AI API and the model enabled",
    cloud_urls=re.compile(
        rf"https://((({_REGION})-)?aiplatform|aiplatform\.(us|eu)\.rep)\.googleapis\.com(/v1(beta1)?)?/?"
    ),
)
