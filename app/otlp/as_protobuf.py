"""OTLP's binary encoding.

A request is cut into its spans here, and the library parses one at a time. Parsed whole, a request would be
lost to one span with broken UTF-8, and one of countless empty spans would take a hundred times its size.
"""

import base64
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as service
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1 import trace_pb2

from app.core.errors import Invalid, LimitExceeded
from app.core.jsontext import Json
from app.core.limits import Limits
from app.otlp.spans import STATUS_ERROR, STATUS_OK, Attributes, Span, finite

_VARINT, _LENGTH_PREFIXED = 0, 2
_FIXED_BYTES = {1: 8, 5: 4}
# A span may come with a resource and a scope of its own, each with a few fields.
_FIELDS_PER_SPAN = 10


def spans_in_protobuf(request: bytes, limits: Limits) -> Iterator[Callable[[], Span]]:
    """A reader for each span, so that one which is refused leaves the others."""
    read = count(1)

    def values(message: memoryview, number: int) -> Iterator[memoryview]:
        for found, value in _fields(message):
            if next(read) > limits.batch_spans * _FIELDS_PER_SPAN:
                raise LimitExceeded(
                    f"The batch has more parts than {limits.batch_spans:,} spans can have "
                    "(PROOFBOARD_LIMIT_BATCH_SPANS)."
                )
            if found == number:
                yield value

    try:
        for of_resource in values(
            memoryview(request), service.ExportTraceServiceRequest.RESOURCE_SPANS_FIELD_NUMBER
        ):
            described = b"".join(values(of_resource, trace_pb2.ResourceSpans.RESOURCE_FIELD_NUMBER))
            limits.check("trace_bytes", len(described), "bytes in a resource")
            resource = _attributes(Resource.FromString(described).attributes)
            for of_scope in values(of_resource, trace_pb2.ResourceSpans.SCOPE_SPANS_FIELD_NUMBER):
                for span in values(of_scope, trace_pb2.ScopeSpans.SPANS_FIELD_NUMBER):
                    yield partial(_span, span, resource, limits)
    except DecodeError:
        raise Invalid("The request's body is not an ExportTraceServiceRequest in protobuf.") from None


def encode_response(rejected: int, message: str) -> bytes:
    partly = service.ExportTracePartialSuccess(rejected_spans=rejected, error_message=message)
    return service.ExportTraceServiceResponse(
        partial_success=partly if rejected else None
    ).SerializeToString()


def encode_status(message: str) -> bytes:
    """A `google.rpc.Status`. Its `message` is field 2 like this one's, which saves us its package."""
    return service.ExportTracePartialSuccess(error_message=message).SerializeToString()


def _fields(message: memoryview) -> Iterator[tuple[int, memoryview]]:
    """The number and the bytes of each."""
    at = 0
    while at < len(message):
        tag, start = _varint(message, at)
        number, wire_type = divmod(tag, 8)
        if wire_type == _LENGTH_PREFIXED:
            length, start = _varint(message, start)
            at = start + length
        elif wire_type == _VARINT:
            at = _varint(message, start)[1]
        else:
            at = start + _FIXED_BYTES.get(wire_type, len(message))
        if not number or at > len(message):
            raise DecodeError
        yield number, message[start:at]


def _varint(message: memoryview, at: int) -> tuple[int, int]:
    """Its value, and where the next thing starts."""
    value = 0
    for place, byte in enumerate(message[at : at + 10]):
        value |= (byte & 0x7F) << (7 * place)
        if byte < 0x80:
            return value, at + place + 1
    raise DecodeError


def _span(encoded: memoryview, resource: Attributes, limits: Limits) -> Span:
    limits.check("trace_bytes", len(encoded), "bytes in a span")
    try:
        span = trace_pb2.Span.FromString(bytes(encoded))
    except DecodeError:
        raise Invalid("It is not a span in protobuf, or has a text that is not UTF-8.") from None
    return Span(
        span.trace_id.hex(),
        span.span_id.hex(),
        span.name,
        span.start_time_unix_nano,
        span.end_time_unix_nano,
        span.status.message if span.status.code == STATUS_ERROR else None,
        span.status.code == STATUS_OK,
        _attributes(span.attributes),
        span.dropped_attributes_count,
        [(event.name, _attributes(event.attributes)) for event in span.events],
        resource,
    )


def _attributes(pairs: Iterable[KeyValue]) -> Attributes:
    return {pair.key: _value(pair.value) for pair in pairs}


def _value(value: AnyValue) -> Json:
    match kind := value.WhichOneof("value"):
        case "string_value" | "int_value" | "bool_value":
            return getattr(value, kind)
        case "double_value":
            return finite(value.double_value)
        case "array_value":
            return [_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return _attributes(value.kvlist_value.values)
        case "bytes_value":
            return base64.b64encode(value.bytes_value).decode()
    return None
