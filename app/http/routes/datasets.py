"""Downloading a dataset's rows."""

from starlette.responses import Response, StreamingResponse

from app.datasets.export import export_rows
from app.exports.formats import format_of
from app.http.responses import attachment
from app.http.rest import Call, route


async def export_dataset(call: Call) -> Response:
    query, extension = call.request.query_params, call.path("format").lower()
    export = await export_rows(
        call.runtime, call.caller, call.path("id"), query.get("version_id"), query.get("split"), extension
    )
    headers = attachment(export.title, extension)
    return StreamingResponse(export.chunks, headers=headers, media_type=format_of(extension).media_type)


ROUTES = [route("GET", "/api/v1/datasets/{id}/rows.{format}", export_dataset)]
