"""Downloading a review's labels."""

from starlette.responses import Response, StreamingResponse

from app.exports.formats import format_of
from app.http.responses import attachment
from app.http.rest import Call, route
from app.reviews.files import export_labels


async def download_labels(call: Call) -> Response:
    extension = call.path("format").lower()
    title, chunks = await export_labels(call.runtime, call.caller, call.path("id"), extension)
    return StreamingResponse(
        chunks, headers=attachment(title, extension), media_type=format_of(extension).media_type
    )


ROUTES = [route("GET", "/api/v1/reviews/{id}/labels.{format}", download_labels)]
