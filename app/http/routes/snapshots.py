"""Snapshots whose payload an integration makes itself."""

import asyncio

from pydantic import BaseModel

from app.core.jsontext import Json
from app.http.responses import json_response
from app.http.rest import Call, route
from app.snapshots.snapshots import create_snapshot, open_snapshot, read_payload, snapshot_url


class SnapshotBody(BaseModel, extra="forbid"):
    payload: Json
    parent_snapshot_id: str | None = None


async def post_snapshot(call: Call) -> Json:
    body = await call.body(SnapshotBody)
    snapshot = await create_snapshot(call.runtime, call.caller, body.payload, body.parent_snapshot_id)
    return {"id": snapshot.id, "url": snapshot_url(call.runtime, snapshot.id, str(call.request.base_url))}


async def get_snapshot(call: Call) -> Json:
    snapshot = await open_snapshot(call.runtime, call.caller, call.path("id"))
    answer = {
        "id": snapshot.id,
        "payload": await read_payload(call.runtime, call.caller, snapshot),
        "parent_snapshot_id": snapshot.parent_id,
        "created_at": snapshot.created_at.isoformat(),
    }
    return await asyncio.to_thread(json_response, answer)


ROUTES = [
    route("POST", "/api/{org}/playground/snapshots", post_snapshot, status=201),
    route("GET", "/api/{org}/playground/snapshots/{id}", get_snapshot),
]
