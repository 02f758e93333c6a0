"""Deleting imported traces, while keeping count of those that stay."""

from datetime import timedelta
from functools import partial

from app.core.runtime import Runtime
from app.core.store.pages import microseconds
from app.core.store.writes import lock, write
from app.traces.models import SpanCounts
from app.traces.queries import delete_import, delete_oldest_imports

_DELETED_AT_A_TIME = 1_000


def imports_lock(organization_id: str) -> str:
    """Not the lock of the organization's edits, which a stream of spans would hold up."""
    return f"imported traces of {organization_id}"


async def delete_imported(organization_id: str, trace_id: str) -> None:
    """Inside any write."""
    await lock(imports_lock(organization_id))
    await delete_import(organization_id, trace_id)


async def delete_expired(runtime: Runtime) -> None:
    """Of every organization."""
    if not (days := runtime.limits.imported_trace_days):
        return
    before = microseconds(runtime.now()) - days * (timedelta(days=1) // timedelta(microseconds=1))
    for counts in await SpanCounts.filter(kept__gt=0):
        some = partial(delete_oldest_imports, counts.id, _DELETED_AT_A_TIME, max(before, 0))
        deleted = _DELETED_AT_A_TIME
        while deleted == _DELETED_AT_A_TIME and not runtime.draining.is_set():
            deleted = await write(imports_lock(counts.id), some)
