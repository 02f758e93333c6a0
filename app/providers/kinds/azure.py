"""Azure OpenAI, where a model's name is that of a deployment."""

import re
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from yarl import URL

from app.providers.kinds.openai import OpenAI
from app.providers.wire.adapter import Events, api_url, base_url
from app.providers.wire.cloud import CloudAdapter, Grant, needing_extra, no_credentials
from app.providers.wire.messages import CallError, ChatRequest, EmbeddingRequest, Route
from app.providers.wire.registry import Kind
from proofboard.rendering.attachments import MEDIA_TYPES

if TYPE_CHECKING:
    from aiohttp import ClientResponse

if TYPE_CHECKING:
    from azure.identity import DefaultAzureCredential

SCOPE = "https://cognitiveservices.azure.com/.default"

_RENEWAL_SECONDS = 300
_TOKEN = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]+")
_DEPLOYMENT = re.compile(r"\w[\w.-]*")
# Not `azure-api.net`: whoever owns such a gateway reads its requests' headers.
_RESOURCE = re.compile(
    r"https://[a-z0-9-]+\.(openai|cognitiveservices|services\.ai)\.azure\.com"
    r"(/openai(/v1|/deployments/\w[\w.-]*)?(/chat/completions|/responses|/embeddings)?)?"
    r"/?(\?api-version=[\w-]+)?",
    re.IGNORECASE | re.ASCII,
)


class Azure(CloudAdapter, OpenAI):
    _chain: "DefaultAzureCredential | None" = None
    _has_signed_in = False

    def own_identity(self) -> Grant:
        with needing_extra("azure"):
            from azure.core.exceptions import AzureError
            from azure.identity import DefaultAzureCredential
        try:
            self._chain = self._chain or DefaultAzureCredential()
            token = self._chain.get_token(SCOPE)
        except (AzureError, ValueError) as error:
            # The chain reports a token service that it could not reach like any other failure.
            raise no_credentials(error, passing=self._has_signed_in) from None
        self._has_signed_in = True
        # The command line's credential keeps no token, and would start a program for each.
        return Grant((token.token,), seconds=max(token.expires_on - time.time() - _RENEWAL_SECONDS, 1))

    def vendor_headers(self, route: Route) -> dict[str, str]:
        if route.api_key and not _TOKEN.fullmatch(route.api_key):
            return {"api-key": route.api_key}
        token = route.api_key or next(iter(route.credentials), None)
        return {"authorization": f"Bearer {token}"} if token else {}

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        return await super().open_stream(_deployed(route, request.model), request, request_id)

    def embed(self, route: Route, request: EmbeddingRequest, request_id: str) -> Events:
        return super().embed(_deployed(route, request.model), request, request_id)

    async def list_models(self, route: Route) -> list[str]:
        """Azure lists the models that could be deployed, and not the deployments that can be called."""
        return []


def _deployed(route: Route, deployment: str) -> Route:
    """A resource's bare endpoint gets the API's path: the older one if it names an `api-version`."""
    base = base_url(route)
    if api_url(base, "").path not in ("/", "/openai/"):
        return route
    url, path = URL(base), "/openai/v1"
    if url.query.get("api-version", "")[:1].isdigit():
        if not _DEPLOYMENT.fullmatch(deployment):
            message = f"`{deployment[:80]}` is not the name of a deployment."
            raise CallError("MODEL_NOT_FOUND", message, refused=True)
        path = f"/openai/deployments/{deployment}"
    return replace(route, base_url=str(url.with_path(path, keep_query=True)))


KIND = Kind(
    Azure,
    key_variable="AZURE_OPENAI_API_KEY",
    url_variable="AZURE_OPENAI_ENDPOINT",
    rank=10,
    media_types=tuple(MEDIA_TYPES.values()),
    needs_url="the resource's endpoint, such as https://NAME.openai.azure.com",
    access="the role Cognitive Services OpenAI User, and a way through the resource's firewall",
    cloud_urls=_RESOURCE,
)
