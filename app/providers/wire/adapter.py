"""What each kind of route implements, and what the kinds that speak HTTP share."""

import asyncio
import math
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from yarl import URL

from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import MEGABYTE, Limits
from app.providers.wire.bodies import encode, parse
from app.providers.wire.failures import bad_reply, reported_error, unsupported
from app.providers.wire.guard import check_url
from app.providers.wire.messages import (
    CallError,
    ChatRequest,
    Embedded,
    EmbeddingRequest,
    EndpointRequest,
    Event,
    Route,
    TurnRequest,
)
from app.providers.wire.prices import header_cost_nanos
from app.providers.wire.reader import AnswerReader
from app.providers.wire.registry import route_kinds

if TYPE_CHECKING:
    from aiohttp import ClientResponse

    from app.providers.wire.transport import Transport

Events: TypeAlias = AsyncGenerator[Event, None]
OnProgress: TypeAlias = Callable[[str], None]

MOST_DOCUMENT_BYTES = 64 * MEGABYTE
MOST_MODEL_PAGES = 20
LINGER_SECONDS = 0.25
# After a finish reason, some servers send only keep-alives, and never end the stream.
END_WAIT_SECONDS = 1.0
USAGE_WAIT_SECONDS = 5.0

# Azure's portal and most vendors' examples show the URL of a call, which people paste as the base URL.
_CALL_PATH = re.compile(
    r"(?:/chat/completions|(/v1|/openai|/deployments/[^/?]+)/(?:responses|messages|embeddings))/?(?=\?|\Z)"
)


class Adapter:
    """One vendor's format. The client redacts, cleans and measures whatever it yields or raises."""

    def __init__(self, transport: "Transport", data_dir: Path, limits: Limits) -> None:
        self.transport = transport
        self.data_dir = data_dir
        self.limits = limits

    def chat(self, route: Route, request: ChatRequest, request_id: str) -> Events:
        raise unsupported(f"The kind `{route.kind}` has no chat models.")

    def embed(self, route: Route, request: EmbeddingRequest, request_id: str) -> Events:
        raise unsupported(f"The kind `{route.kind}` has no embedding models.")

    def post(self, route: Route, request: EndpointRequest, request_id: str) -> Events:
        raise unsupported(f"The kind `{route.kind}` is a provider, not an endpoint.")

    async def authorized(self, route: Route) -> Route:
        """With the `credentials` of its next call, which the client then keeps out of what it shows."""
        return route

    async def prepare(self, route: Route, model: str, on_progress: OnProgress | None) -> None:
        """Do whatever is too slow to count against a call's timeout."""

    def calls_at_once(self, route: Route) -> int:
        """How many calls a run keeps open."""
        return route.concurrency

    async def list_models(self, route: Route) -> list[str]:
        return []

    async def close(self) -> None:
        """Stop any work of the adapter's own."""


class HttpAdapter(Adapter):
    def vendor_headers(self, route: Route) -> dict[str, str]:
        """The key and whatever else the vendor requires, with lower-case names."""
        return {}

    def headers(self, route: Route, request_id: str | None = None) -> dict[str, str]:
        headers = {"content-type": "application/json", "user-agent": "proofboard"}
        headers.update(self.vendor_headers(route))
        headers.update((name.lower(), value) for name, value in route.headers.items())
        if request_id:
            headers["idempotency-key"] = request_id
        return headers

    async def fetch_json(
        self, route: Route, url: URL, body: Json = None, request_id: str | None = None
    ) -> Json:
        """POST `body`, or GET without one."""
        content = None if body is None else encode(body)
        return await self.read_json(
            await self.transport.open(route, url, self.headers(route, request_id), content)
        )

    async def read_json(self, response: "ClientResponse") -> Json:
        document = parse(await self.transport.read_whole(response, MOST_DOCUMENT_BYTES))
        if isinstance(document, dict) and document.get("error"):
            raise reported_error(document["error"])
        return document


class StreamingAdapter(HttpAdapter):
    """A vendor whose chat answers are server-sent events."""

    async def open_stream(self, route: Route, request: ChatRequest, request_id: str) -> "ClientResponse":
        raise NotImplementedError

    def reader(self) -> AnswerReader:
        raise NotImplementedError

    def reader_for(self, response: "ClientResponse") -> AnswerReader:
        """For a kind that speaks more than one format."""
        return self.reader()

    async def chat(self, route: Route, request: ChatRequest, request_id: str) -> Events:
        response = await self.open_stream(route, request, request_id)
        reader = self.reader_for(response)
        reader.keeps_turn = isinstance(request, TurnRequest)
        reader.cost_nanos = header_cost_nanos(response.headers)
        content, now = response.content, asyncio.get_running_loop().time
        advanced_at, patience = now(), 0.0
        waiting: asyncio.Timeout | None = None
        try:
            # The reader decides whether what came is a whole answer.
            with suppress(*self.transport.broken_body):
                while not reader.done:
                    if patience:
                        async with asyncio.timeout_at(advanced_at + patience) as waiting:
                            chunk = await content.readany()
                    else:
                        chunk = await content.readany()
                    if not chunk:
                        break
                    if reader.feed(chunk):
                        advanced_at = now()
                    if reader.reason:
                        patience = END_WAIT_SECONDS if reader.usage else USAGE_WAIT_SECONDS
                    for event in reader.take_text():
                        yield event
                if not content.at_eof():
                    # Read to the end so that the connection can be reused, unless the server holds it open.
                    async with asyncio.timeout(LINGER_SECONDS):
                        await content.readany()
            ending = reader.finish(now() - advanced_at if waiting and waiting.expired() else 0)
        except CallError:
            for last in reader.take_rest():
                yield last
            raise
        except asyncio.CancelledError:
            # A whole answer has been paid for, so a timeout during the wait for its end must not lose it.
            with suppress(CallError):
                for last in reader.finish(now() - advanced_at):
                    yield last
            raise
        finally:
            response.release()  # This closes the connection unless the body was read to its end.
        for last in ending:
            yield last


def base_url(route: Route) -> str:
    """A provider's. An endpoint's URL is called as it is."""
    kind = route_kinds()[route.kind]
    url = route.base_url or kind.usual_url(route.region)
    if (kind.regions and not route.region) or (kind.needs_url and not url):
        variable = kind.regions.variables[0] if kind.regions else kind.url_variable
        message = f"The provider has no {'region' if kind.regions else 'URL'}. Give one, or set {variable}."
        raise CallError("ADDRESS_REFUSED", message, refused=True)
    return _CALL_PATH.sub(r"\1", url or "", 1)


@lru_cache(maxsize=1024)
def api_url(base: str, path: str, version: str = "") -> URL:
    """`path` under `base`, whose query is kept. `version` is added where the base does not end in one."""
    try:
        check_url(base)  # One from the environment was never saved, so never checked.
    except Invalid as problem:
        raise CallError(
            "ADDRESS_REFUSED", f"The base URL is unusable. {problem.message}", refused=True
        ) from None
    url = URL(base)
    prefix = url.path.rstrip("/")
    if version and not prefix.rpartition("/")[2].startswith("v1"):
        prefix = f"{prefix}/{version}"
    return url.with_path(f"{prefix}/{path}", keep_query=True)


def given_params(request: ChatRequest) -> dict[str, Json]:
    """The parameters that are set, without `max_tokens`, which each vendor spells its own way."""
    return {
        name: value for name, value in request.params.items() if value is not None and name != "max_tokens"
    }


def embedded(request: EmbeddingRequest, vectors: Json) -> Embedded:
    if len(vectors) != len(request.texts):
        raise bad_reply(f"The answer has {len(vectors)} vectors for {len(request.texts)} texts.")
    if len({len(vector) for vector in vectors}) > 1 or not all(
        vector and math.isfinite(sum(vector)) for vector in vectors
    ):
        raise bad_reply("The answer's vectors are not lists of finite numbers, all of one length.")
    return Embedded(vectors)
