"""OTLP over HTTP: https://opentelemetry.io/docs/specs/otlp/#otlphttp"""

import asyncio
import gzip
import io
import json
import zlib

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits
from app.http.bodies import decode_json, read_body
from app.http.responses import json_response
from app.http.rest import Call, route
from app.otlp.as_json import spans_in_json
from app.otlp.receiving import receive_spans, require_sending

_PROTOBUF, _JSON = "application/x-protobuf", "application/json"
_UNSUPPORTED = {
    "code": "UNSUPPORTED_MEDIA_TYPE",
    "message": f"Send OTLP with the Content-Type `{_PROTOBUF}` or `{_JSON}`, plain or with gzip.",
}


def _media_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


def _gunzip(body: bytes, limits: Limits) -> bytes:
    try:
        plain = gzip.GzipFile(fileobj=io.BytesIO(body)).read(limits.batch_bytes + 1)
    except (OSError, EOFError, zlib.error):
        raise Invalid("The request's body is not gzip, or was cut short.") from None
    if len(plain) > limits.batch_bytes:
        raise LimitExceeded(
            f"Unpacked, the batch is over the limit of {limits.batch_bytes:,} bytes "
            "(PROOFBOARD_LIMIT_BATCH_BYTES)."
        )
    return plain


async def export(call: Call) -> Response:
    require_sending(call.caller)
    limits, media_type = call.runtime.limits, _media_type(call.request)
    encoding = call.request.headers.get("content-encoding", "identity").lower()
    if media_type not in (_PROTOBUF, _JSON) or encoding not in ("identity", "gzip"):
        return json_response({"error": _UNSUPPORTED}, 415)
    body = await read_body(call.request, limits, "batch_bytes")
    if encoding == "gzip":
        body = await asyncio.to_thread(_gunzip, body, limits)
    if media_type == _JSON:
        spans = spans_in_json(await asyncio.to_thread(decode_json, body, limits))
        batch = await receive_spans(call.runtime, call.caller, spans)
        partly = {"rejectedSpans": str(batch.rejected), "errorMessage": batch.rejection}
        return json_response({"partialSuccess": partly} if batch.rejected else {})
    # Imported here, so that the server starts without protobuf.
    from app.otlp.as_protobuf import encode_response, spans_in_protobuf

    batch = await receive_spans(call.runtime, call.caller, spans_in_protobuf(body, limits))
    return Response(encode_response(batch.rejected, batch.rejection), media_type=_PROTOBUF)


_EXPORT = route("POST", "/v1/traces", export)


async def _with_otlp_errors(request: Request) -> Response:
    """Exporters read a refusal as a `Status`, in the encoding of their request."""
    response: Response = await _EXPORT.endpoint(request)
    if response.status_code < 400:
        return response
    refusal = json.loads(bytes(response.body))
    message = refusal["error"]["message"]
    if _media_type(request) == _PROTOBUF:
        from app.otlp.as_protobuf import encode_status

        status = Response(encode_status(message), response.status_code, media_type=_PROTOBUF)
    else:
        status = json_response({"message": message, **refusal}, response.status_code)
    for name, value in response.headers.items():
        status.headers.setdefault(name, value)
    return status


ROUTES = [Route(_EXPORT.path, _with_otlp_errors, methods=["POST"])]
