"""Storing the calls that arrive as spans. They are not our spend, so they touch no ledger or credit."""

import base64
import hashlib
from dataclasses import dataclass

from app.access.callers import Caller, Permission
from app.access.organizations import CapturePolicy, own_organization
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import microseconds
from app.core.store.writes import write
from app.providers.wire.messages import Usage
from app.traces.models import SpanCounts
from app.traces.queries import delete_oldest_imports, stored_ids
from app.traces.recording import FAILED
from app.traces.retention import imports_lock
from app.traces.views import TraceSource


@dataclass(frozen=True, slots=True)
class ImportedCall:
    """`key` is the same whenever the call is sent. `content` is a dumped `Content`, if there are messages."""

    key: str
    started_at: float | None
    name: str | None
    service: str | None
    provider: str | None
    model: str | None
    usage: Usage | None
    cost_nanos: int | None
    latency_ms: int | None
    finish_reason: str | None
    failed: bool
    content: str | None


@dataclass(frozen=True, slots=True)
class Batch:
    """The spans of one request. `dropped` were no model calls, and `rejection` is about the `rejected`."""

    calls: list[ImportedCall]
    dropped: int
    rejected: int
    rejection: str


async def span_counts(runtime: Runtime, caller: Caller) -> SpanCounts | None:
    caller.require(Permission.LIST)
    return await SpanCounts.get_or_none(id=caller.organization_id)


async def store_batch(runtime: Runtime, caller: Caller, batch: Batch) -> None:
    """Call once the right to do so has been checked."""
    owner = caller.organization_id
    in_order = sorted(batch.calls, key=lambda call: call.started_at or 0)
    calls = {_trace_id(owner, call.key): call for call in in_order}

    async def store() -> None:
        now = runtime.now()
        known = await stored_ids(calls)
        new = [(trace_id, call) for trace_id, call in calls.items() if trace_id not in known]
        captures = (await own_organization(runtime, caller)).capture_policy == CapturePolicy.FULL
        # Listed and deleted by arrival, since a sender's clock may be wrong.
        arrived = microseconds(now)
        records = [
            {
                "id": trace_id,
                "organization_id": owner,
                # A time in the future would pass every `since` filter until then.
                "created_at": min(call.started_at or now.timestamp(), now.timestamp()),
                "listed_at": arrived + place,
                "request": call.content if captures else None,
                **_facts(call),
            }
            for place, (trace_id, call) in enumerate(new)
        ]
        await sql.insert_records("call", records)
        counts = await SpanCounts.get_or_none(id=owner) or SpanCounts(id=owner)
        counts.stored += len(new)
        counts.kept += len(new)
        counts.duplicates += len(batch.calls) - len(new)
        counts.dropped += batch.dropped
        counts.rejected += batch.rejected
        counts.last_received_at, counts.last_rejection = now, batch.rejection or counts.last_rejection
        await counts.save()
        if 0 < (most := runtime.limits.imported_traces) < counts.kept:
            # A limit that was lowered by much is reached in steps, so that no write is long.
            await delete_oldest_imports(owner, min(counts.kept - most, runtime.limits.batch_spans))

    await write(imports_lock(owner), store)


def _trace_id(organization_id: str, key: str) -> str:
    digest = hashlib.sha256(f"{organization_id} {key}".encode()).digest()
    return f"trace_{base64.b32encode(digest[:15]).decode().lower()}"


def _facts(call: ImportedCall) -> dict[str, object]:
    usage = call.usage
    return {
        "source": TraceSource.IMPORTED.value,
        "position": 0,
        "final": False,
        "name": call.name,
        "service": call.service,
        "provider": call.provider,
        "model": call.model,
        "input_tokens": usage and usage.input_tokens,
        "output_tokens": usage and usage.output_tokens,
        "cached_tokens": usage and usage.cached_tokens,
        "reasoning_tokens": usage and usage.reasoning_tokens,
        "cost_nanos": call.cost_nanos,
        "latency_ms": call.latency_ms,
        "finish_reason": call.finish_reason,
        "error_code": FAILED if call.failed else None,
    }
