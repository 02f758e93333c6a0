"""Uploading and downloading images and PDFs."""

from pydantic import BaseModel
from starlette.responses import Response

from app.access.callers import Permission
from app.attachments.attachments import missing_attachments, read_attachment, upload_attachment
from app.core.jsontext import Json
from app.http.bodies import read_body
from app.http.responses import attachment
from app.http.rest import Call, route
from proofboard.rendering.attachments import stored_file


class KeysBody(BaseModel, extra="forbid"):
    keys: list[str]


async def upload(call: Call) -> Json:
    call.caller.require(Permission.UPDATE)
    data = await read_body(call.request, call.runtime.limits, "attachment_bytes")
    name = call.request.query_params.get("name", "")
    return {"reference": await upload_attachment(call.runtime, call.caller, name, data)}


async def missing(call: Call) -> Json:
    return {"keys": await missing_attachments(call.caller, (await call.body(KeysBody)).keys)}


async def download(call: Call) -> Response:
    """As a download in a sandbox, so that a browser never takes it for a page of this server."""
    key = call.path("key")
    data = await read_attachment(call.caller, key)
    headers = attachment(*key.split(".")) | {"content-security-policy": "sandbox; default-src 'none'"}
    return Response(data, headers=headers, media_type=stored_file(key).media_type)


ROUTES = [
    route("POST", "/api/v1/attachments", upload, status=201),
    route("POST", "/api/v1/attachments/missing", missing),
    route("GET", "/api/v1/attachments/{key}", download),
]
