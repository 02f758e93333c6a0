"""One attempt at a call, to any kind of route. Retries, timeouts and accounting are the caller's."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from app.core.errors import Refusal
from app.core.limits import Limits
from app.core.network import Network
from app.providers.wire.adapter import Adapter, Events, HttpAdapter, OnProgress
from app.providers.wire.failures import bad_reply, too_large, unknown_model, unsupported
from app.providers.wire.messages import CallError, ChatRequest, EmbeddingRequest, Request, Route, TextArrived
from app.providers.wire.reader import MALFORMED
from app.providers.wire.redaction import AnswerFilter, Secrets, secrets_of
from app.providers.wire.registry import route_kinds

if TYPE_CHECKING:
    from app.providers.wire.transport import Transport

LISTING_TIMEOUT_SECONDS = 30
OFFER_TIMEOUT_SECONDS = 5

_FAILURES = (CallError, Refusal, *MALFORMED)


class Client:
    """Belongs to the event loop that first uses it. Its methods raise only `CallError`."""

    def __init__(
        self, data_dir: Path, limits: Limits, network: Network | None = None, **adapters: Adapter
    ) -> None:
        """`adapters` serve kinds of routes beside the providers' kinds."""
        self._data_dir = data_dir
        self._limits = limits
        self._network = network or Network()
        self._adapters = adapters

    @cached_property
    def _transport(self) -> "Transport":
        """Made by the first `prepare`, so that a process which calls nothing need not import aiohttp."""
        from app.providers.wire.transport import Transport

        return Transport(self._network)

    async def stream(self, route: Route, request: Request, request_id: str) -> Events:
        """Text as it arrives; then tool calls or vectors, usage if it was reported, and `Finished`.

        Cancelling or closing the generator closes the connection.
        """
        route = await self._authorized(route)
        secrets = secrets_of(route, self._transport.secrets)
        answer_filter = AnswerFilter(secrets, self._limits.output_bytes)
        try:
            events = self._start(route, request, request_id)
            try:
                async for event in events:
                    if type(event) is TextArrived:
                        if shown := answer_filter.text(event):
                            yield shown
                        if answer_filter.overflowed:
                            raise too_large()
                    else:
                        for shown in answer_filter.release():
                            yield shown
                        yield answer_filter.whole(event)
            finally:
                await events.aclose()
        except _FAILURES as error:
            failure = _explained(_fit_to_show(error, secrets), route)
        else:
            return
        for shown in answer_filter.release():
            yield shown
        if failure.code == "MODEL_NOT_FOUND" and isinstance(request, ChatRequest | EmbeddingRequest):
            failure = unknown_model(failure, request.model, await self._models_to_offer(route))
        # Raised out here, it does not carry the unredacted error as its context.
        raise failure

    async def prepare(self, route: Route, model: str, on_progress: OnProgress | None = None) -> None:
        """Download, convert and load a local model; nothing for other kinds.

        `on_progress` is called on the event loop with a sentence for each slow step.
        """
        await self._adapter(route).prepare(route, model, on_progress)

    async def list_models(self, route: Route) -> list[str]:
        route = await self._authorized(route)
        secrets = secrets_of(route, self._transport.secrets)
        try:
            async with asyncio.timeout(LISTING_TIMEOUT_SECONDS):
                names = await self._adapter(route).list_models(route)
            return sorted({secrets.from_json(name) for name in names if isinstance(name, str)})
        except TimeoutError:
            message = f"The provider did not list its models within {LISTING_TIMEOUT_SECONDS} s."
            failure = CallError("CONNECTION_FAILED", message, retryable=True)
        except _FAILURES as error:
            failure = _explained(_fit_to_show(error, secrets), route)
        raise failure

    def fitted(self, route: Route) -> Route:
        """With the concurrency that suits the calls which have been made to it so far."""
        adapter = self._adapters.get(route.kind)
        count = adapter.calls_at_once(route) if adapter else route.concurrency
        return route if count == route.concurrency else replace(route, concurrency=count)

    async def close(self) -> None:
        while self._adapters:
            await self._adapters.popitem()[1].close()
        if "_transport" in vars(self):
            await self._transport.close()

    async def _models_to_offer(self, route: Route) -> list[str]:
        # Not the local kind's, which may be folders of the server.
        if isinstance(self._adapter(route), HttpAdapter):
            with suppress(CallError, TimeoutError):
                async with asyncio.timeout(OFFER_TIMEOUT_SECONDS):
                    return await self.list_models(route)
        return []

    async def _authorized(self, route: Route) -> Route:
        try:
            return await self._adapter(route).authorized(route)
        except CallError as error:
            # A cloud's library may quote the proxy's URL.
            failure = _fit_to_show(error, secrets_of(replace(route, api_key=None), self._transport.secrets))
        raise failure

    def _start(self, route: Route, request: Request, request_id: str) -> Events:
        adapter = self._adapter(route)
        if isinstance(request, ChatRequest):
            return adapter.chat(route, request, request_id)
        if isinstance(request, EmbeddingRequest):
            return adapter.embed(route, request, request_id)
        return adapter.post(route, request, request_id)

    def _adapter(self, route: Route) -> Adapter:
        if route.kind not in self._adapters:
            if route.kind not in route_kinds():
                raise unsupported(f"There is no provider kind `{route.kind}`.")
            adapter = route_kinds()[route.kind].adapter
            self._adapters[route.kind] = adapter(self._transport, self._data_dir, self._limits)
        return self._adapters[route.kind]


def _explained(failure: CallError, route: Route) -> CallError:
    if failure.code == "UNAUTHORIZED" and route.keyless_note:
        failure.message = f"{route.keyless_note} {failure.message}"
    return failure


def _fit_to_show(error: Exception, secrets: Secrets) -> CallError:
    if isinstance(error, Refusal):
        error = CallError("BAD_REQUEST", error.message)
    elif not isinstance(error, CallError):
        error = bad_reply(f"The answer is not in the provider's format ({type(error).__name__}).")
    return CallError(
        error.code,
        secrets.from_error(error.message),
        retryable=error.retryable,
        retry_after_seconds=error.retry_after_seconds,
        billable=error.billable,
        refused=error.refused,
        cause=error.cause,
    )
