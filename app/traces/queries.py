"""The SQL that finds calls. It leaves their texts out, which may be megabytes each."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import Any

from app.core.store import sql
from app.runs.answers.queries import usage_of
from app.traces.views import Trace, TraceSource

_CALLS = (
    "SELECT id, source, created_at, listed_at, cell_id, answer_id, score_id, position, name, provider, model,"
    " input_tokens, output_tokens, cached_tokens, reasoning_tokens, usage_estimated, cost_nanos, latency_ms,"
    " finish_reason, error_code, cell_id IS NOT NULL OR request IS NOT NULL AS captured FROM call"
)
_LISTED = "organization_id = ? AND source = ? AND listed_at IS NOT NULL"


def trace_of(call: Any) -> Trace:
    """As yet without its cell."""
    return Trace(
        call["id"],
        TraceSource(call["source"]),
        datetime.fromtimestamp(call["created_at"], UTC),
        call["name"],
        call["provider"],
        call["model"],
        usage_of(call),
        call["cost_nanos"],
        call["latency_ms"],
        call["finish_reason"],
        call["error_code"],
        bool(call["captured"]),
        call["id"],
        call["position"],
    )


async def recorded_trace(organization_id: str, trace_id: str) -> Trace | None:
    found = await sql.select(
        f"{_CALLS} WHERE id = ? AND organization_id || '' = ? AND source = '{TraceSource.RECORDED}'",
        trace_id,
        organization_id,
    )
    return trace_of(found[0]) if found else None


async def calls_of_answers(answer_ids: Collection[str]) -> list[tuple[str, str | None, Trace]]:
    """Their chat calls in order, each with the id of its answer and of its score."""
    calls = await sql.select_in(
        f"{_CALLS} WHERE source IN ('{TraceSource.CELL}', '{TraceSource.JUDGE}') AND answer_id IN ({{}})"
        " ORDER BY position",
        answer_ids,
    )
    return [(call["answer_id"], call["score_id"], trace_of(call)) for call in calls]


async def listed_calls(
    organization_id: str, source: TraceSource, before: tuple[int, str], most: int
) -> Sequence[Any]:
    """The latest first, by `listed_at` and then id."""
    return await sql.select(
        f"{_CALLS} WHERE {_LISTED} AND (listed_at, id) < (?, ?) ORDER BY listed_at DESC, id DESC LIMIT ?",
        organization_id,
        source.value,
        *before,
        most,
    )


async def count_calls(organization_id: str, source: TraceSource) -> int:
    return int(
        (await sql.select(f"SELECT COUNT(*) FROM call WHERE {_LISTED}", organization_id, source.value))[0][0]
    )
