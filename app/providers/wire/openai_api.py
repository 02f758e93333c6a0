"""What OpenAI's two chat APIs have in common: the key, embeddings, the list of models and usage."""

import re
from contextlib import aclosing
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from yarl import URL

from app.core.jsontext import Json
from app.core.limits import Limits
from app.providers.wire.adapter import Events, StreamingAdapter, api_url, base_url, embedded
from app.providers.wire.bodies import encode
from app.providers.wire.failures import Rejection
from app.providers.wire.messages import ChatRequest, EmbeddingRequest, Finished, FinishReason, Route, Usage
from app.providers.wire.prices import header_cost_nanos, price_variant, reported_cost_nanos, with_cost
from app.providers.wire.reader import token_count

if TYPE_CHECKING:
    from app.providers.wire.transport import Transport

_FILTER_CODE = re.compile(r'"code":\s*"content_filter"')
_FILTER_CAUSE = re.compile(r'"(\w{1,40})":\s*\{[^{}]{0,200}"filtered":\s*true')
_AZURE_HOSTS = (".azure.com", ".azure.us", ".azure.cn", ".azure-api.net")


class OpenAIServer(StreamingAdapter):
    def __init__(self, transport: "Transport", data_dir: Path, limits: Limits) -> None:
        super().__init__(transport, data_dir, limits)
        # The routes' ids and models that have refused to summarise their reasoning.
        self.unsummarized: set[tuple[str, str]] = set()

    def vendor_headers(self, route: Route) -> dict[str, str]:
        if not route.api_key:
            return {}
        if is_azure(base_url(route)):
            return {"api-key": route.api_key}
        return {"authorization": f"Bearer {route.api_key}"}

    async def chat(self, route: Route, request: ChatRequest, request_id: str) -> Events:
        try:
            async with aclosing(super().chat(route, request, request_id)) as events:
                async for event in events:
                    yield event
        except Rejection as rejection:
            if (detail := _filtered_prompt(rejection)) is None:
                raise
            yield Finished(FinishReason.FILTERED, request.model, detail=detail)

    async def embed(self, route: Route, request: EmbeddingRequest, request_id: str) -> Events:
        body = {"model": request.model, "input": list(request.texts)}
        url, headers = api_url(base_url(route), "embeddings"), self.headers(route, request_id)
        response = await self.transport.open(route, url, headers, encode(body))
        answer = await self.read_json(response)
        items = sorted(answer["data"], key=lambda item: item.get("index") or 0)
        yield embedded(request, [item["embedding"] for item in items])
        if usage := read_usage(answer.get("usage") or {}):
            yield with_cost(usage, header_cost_nanos(response.headers))
        yield Finished(FinishReason.STOP, str(answer.get("model") or request.model))

    async def list_models(self, route: Route) -> list[str]:
        listing = await self.fetch_json(route, api_url(base_url(route), "models"))
        return [model["id"] for model in (listing if isinstance(listing, list) else listing["data"] or ())]


def _filtered_prompt(rejection: Rejection) -> str | None:
    """Azure's filter answers a prompt with an error, where other vendors' end an empty answer."""
    if rejection.status != 400 or not _FILTER_CODE.search(rejection.body):
        return None
    causes = ", ".join(dict.fromkeys(_FILTER_CAUSE.findall(rejection.body)[:10]))
    return f"the prompt was blocked: {causes or 'content_filter'}"


@lru_cache(maxsize=256)
def is_azure(base: str) -> bool:
    url = URL(base)
    return (url.host or "").endswith(_AZURE_HOSTS) or "/openai/deployments/" in url.path


def read_usage(
    usage: Json, service_tier: Json = None, names: tuple[str, str] = ("prompt_tokens", "completion_tokens")
) -> Usage | None:
    """`names` are those of input and output. None for zeros too, which some servers send for no count."""
    read, wrote = names
    input_tokens = token_count(usage.get(read))
    if not input_tokens:
        return None
    # Some servers leave reasoning out of the output, but not out of the total.
    output_tokens = max(token_count(usage.get(wrote)), token_count(usage.get("total_tokens")) - input_tokens)
    details = usage.get(f"{read}_details") or {}
    cached = min(
        token_count(details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens")), input_tokens
    )
    reasoning = token_count((usage.get(f"{wrote}_details") or {}).get("reasoning_tokens"))
    return Usage(
        input_tokens,
        output_tokens,
        cached,
        min(token_count(details.get("cache_write_tokens")), input_tokens - cached),
        min(reasoning, output_tokens),
        reported_cost_nanos(usage),
        price_variant=price_variant(service_tier),
    )
