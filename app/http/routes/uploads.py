"""Sending a row file as it is, ahead of the preview or import that reads it."""

from app.core.errors import Forbidden
from app.core.jsontext import Json
from app.http.rest import Call, route
from app.uploads.uploads import delete_upload, store_upload


async def upload(call: Call) -> Json:
    name, length = call.request.query_params.get("name", ""), call.request.headers.get("content-length")
    size, content = int(length) if length else None, call.request.stream()
    try:
        stored = await store_upload(call.runtime, call.caller, name, size, content)
    except Forbidden:
        # A client that is still sending would see a broken connection in place of the reason.
        if size and size <= call.runtime.limits.row_file_bytes:
            async for _ in content:
                pass
        raise
    return {"id": stored.id, "name": stored.name, "size_bytes": stored.size_bytes}


async def delete(call: Call) -> None:
    await delete_upload(call.runtime, call.caller, call.path("id"))


ROUTES = [
    route("POST", "/api/v1/uploads", upload, status=201),
    route("DELETE", "/api/v1/uploads/{id}", delete),
]
