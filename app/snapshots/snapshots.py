"""Storing, opening, listing and deleting snapshots, and letting the unopened ones go."""

import asyncio
import json
from collections.abc import Sequence
from datetime import timedelta

from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.errors import Invalid, NotFound, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic, write
from app.snapshots.models import Snapshot, SnapshotContent

_CENTURY_DAYS = 36_500


def pack(payload: Json, limits: Limits) -> tuple[Snapshot, str]:
    """A snapshot that is not stored yet, and its payload as text. Keep it off the event loop."""
    for part in ("columns", "rows"):
        if not isinstance(payload, dict) or not isinstance(payload.get(part), list):
            raise Invalid(f"A snapshot's payload is an object with a list of `{part}`.", field=[part])
        limits.check(f"snapshot_{part}", len(payload[part]), f"{part} in a snapshot")
    # A lone surrogate becomes its JSON escape, so that even such a payload comes back as it was sent.
    encoded = json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
    limits.check("snapshot_bytes", len(encoded), "bytes in a snapshot")
    return Snapshot(
        id=new_id("snap"),
        name=name_in(payload, limits) or "Snapshot",
        column_count=len(payload["columns"]),
        row_count=len(payload["rows"]),
        size_bytes=len(encoded),
    ), encoded.decode()


def name_in(part: dict[str, Json], limits: Limits) -> str | None:
    name = part.get("name")
    return (
        jsontext.storable(name.strip()[: limits.name_characters]) or None if isinstance(name, str) else None
    )


def snapshot_url(runtime: Runtime, snapshot_id: str, origin: str) -> str:
    """`origin` is the address at which the caller reached the server."""
    return f"{(runtime.settings.public_url or origin).rstrip('/')}/s/{snapshot_id}"


def lifetime(limits: Limits) -> timedelta | None:
    """From the last opening. None is for ever."""
    return timedelta(days=limits.snapshot_days) if 0 < limits.snapshot_days < _CENTURY_DAYS else None


async def create_snapshot(
    runtime: Runtime, caller: Caller, payload: Json, parent_id: str | None = None
) -> Snapshot:
    """From a payload in any form that has `columns` and `rows`."""
    caller.require(Permission.CREATE)
    with within("payload"):
        snapshot, text = await asyncio.to_thread(pack, payload, runtime.limits)
    await require_parent(runtime, caller, parent_id)
    snapshot.parent_id = parent_id
    return await store_snapshot(runtime, caller, snapshot, text)


async def require_parent(runtime: Runtime, caller: Caller, parent_id: str | None) -> None:
    if parent_id is not None:
        await fetch_kept(runtime, caller, parent_id, "parent_snapshot_id")


@atomic
async def store_snapshot(runtime: Runtime, caller: Caller, snapshot: Snapshot, text: str) -> Snapshot:
    await _drop_expired(runtime, caller)
    if cap := runtime.limits.snapshots:
        latest_first = _kept(runtime, caller).order_by("-opened_at", "-created_at")
        for surplus in await latest_first.offset(cap - 1):
            await surplus.delete()
    snapshot.organization_id = caller.organization_id
    snapshot.created_at = snapshot.opened_at = runtime.now()
    await snapshot.save()
    await SnapshotContent.create(id=snapshot.id, snapshot_id=snapshot.id, payload=text)
    return snapshot


async def renew_snapshot(runtime: Runtime, snapshot: Snapshot) -> None:
    """Call inside a write."""
    snapshot.opened_at = runtime.now()
    await Snapshot.filter(id=snapshot.id).update(opened_at=snapshot.opened_at)


async def open_snapshot(runtime: Runtime, caller: Caller, snapshot_id: str) -> Snapshot:
    """Renews its time."""
    caller.require(Permission.GET)
    await _drop_expired(runtime, caller)
    snapshot = await fetch(caller, Snapshot, snapshot_id, "snapshot", "snapshot_id")
    await write(caller.organization_id, lambda: renew_snapshot(runtime, snapshot))
    return snapshot


async def read_payload(runtime: Runtime, caller: Caller, snapshot: Snapshot) -> Json:
    """None without `dataset.read_body`: any field of a free-form payload may be a body."""
    return await stored_payload(snapshot) if caller.reads_bodies else None


async def stored_payload(snapshot: Snapshot) -> Json:
    content = await SnapshotContent.get_or_none(id=snapshot.id)
    if content is None:
        raise NotFound("snapshot", snapshot.id, field=["snapshot_id"])
    return await asyncio.to_thread(jsontext.load, content.payload)


async def list_snapshots(runtime: Runtime, caller: Caller, first: int, after: str | None) -> Page[Snapshot]:
    """The latest first. Listing opens none."""
    caller.require(Permission.LIST)
    return await page_by_time(_kept(runtime, caller), first, after, runtime.limits)


async def snapshots_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, Snapshot]:
    """Those that are still kept. It opens none."""
    caller.require(Permission.GET)
    return {snapshot.id: snapshot for snapshot in await _kept(runtime, caller).filter(id__in=list(ids))}


@atomic
async def delete_snapshot(runtime: Runtime, caller: Caller, snapshot_id: str) -> str:
    caller.require(Permission.DELETE)
    await (await fetch_kept(runtime, caller, snapshot_id, "id")).delete()
    return snapshot_id


def _kept(runtime: Runtime, caller: Caller) -> QuerySet[Snapshot]:
    owned, span = Snapshot.filter(organization_id=caller.organization_id), lifetime(runtime.limits)
    return owned.filter(opened_at__gt=runtime.now() - span) if span else owned


async def fetch_kept(runtime: Runtime, caller: Caller, snapshot_id: str, field: str) -> Snapshot:
    snapshot = await fetch(caller, Snapshot, snapshot_id, "snapshot", field)
    if not await _kept(runtime, caller).filter(id=snapshot.id).exists():
        raise NotFound("snapshot", snapshot.id, field=[field])
    return snapshot


@atomic
async def _drop_expired(runtime: Runtime, caller: Caller) -> None:
    if span := lifetime(runtime.limits):
        owned = Snapshot.filter(organization_id=caller.organization_id)
        await owned.filter(opened_at__lte=runtime.now() - span).delete()
