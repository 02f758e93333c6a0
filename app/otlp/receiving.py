"""Taking in a batch of spans."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice

from app.access.authentication import count_against
from app.access.callers import Caller, Permission
from app.core import jsontext
from app.core.errors import LimitExceeded, Refusal
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.otlp.calls import call_of
from app.otlp.spans import Span
from app.providers.routes import listed_providers
from app.traces.importing import Batch, store_batch

_REASONS_GIVEN = 3


def require_sending(caller: Caller) -> None:
    """A key that may record one trace may send many."""
    if Permission.CREATE not in caller.permissions:
        caller.require(Permission.SEND_TRACES)


async def receive_spans(runtime: Runtime, caller: Caller, spans: Iterable[Callable[[], Span]]) -> Batch:
    """Once this returns, its model calls are stored."""
    require_sending(caller)
    limits = runtime.limits
    readers = await asyncio.to_thread(list, islice(spans, limits.batch_spans + 1))
    if len(readers) > limits.batch_spans:
        raise LimitExceeded(
            f"The batch is over the limit of {limits.batch_spans:,} spans (PROOFBOARD_LIMIT_BATCH_SPANS)."
        )
    count_against(runtime, caller, "spans", len(readers))
    own_prices: Json = {}
    for provider in await listed_providers(runtime, caller.organization_id):
        own_prices = (jsontext.load(provider.prices) or {}) | own_prices
    batch = await asyncio.to_thread(_read, readers, own_prices, limits)
    await store_batch(runtime, caller, batch)
    return batch


def _read(readers: list[Callable[[], Span]], own_prices: Json, limits: Limits) -> Batch:
    calls, reasons = [], []
    for number, read in enumerate(readers, 1):
        span = None
        try:
            span = read()
            if call := call_of(span, own_prices, limits):
                calls.append(call)
        except Refusal as refusal:
            reasons.append(f"Span {number}{f' ({span.span_id})' if span else ''}: {refusal.message}")
    more = [f"And {len(reasons) - _REASONS_GIVEN:,} more."] if reasons[_REASONS_GIVEN:] else []
    dropped = len(readers) - len(calls) - len(reasons)
    return Batch(calls, dropped, len(reasons), " ".join(reasons[:_REASONS_GIVEN] + more))
