"""OTLP's JSON encoding. It is not protobuf's own mapping to JSON, which has ids in base64."""

from collections.abc import Callable, Iterator
from functools import partial

from app.core.jsontext import Json
from app.otlp.spans import STATUS_ERROR, STATUS_OK, Attributes, Span, finite, reading


def spans_in_json(request: Json) -> Iterator[Callable[[], Span]]:
    """A reader for each span, so that one which is refused leaves the others."""
    with reading("The request's body, which should have `resourceSpans`,"):
        for of_resource in request["resourceSpans"] or () if request != {} else ():
            resource = _attributes((of_resource.get("resource") or {}).get("attributes"))
            for of_scope in of_resource.get("scopeSpans") or ():
                for span in of_scope.get("spans") or ():
                    yield partial(_span, span, resource)


def _span(span: Json, resource: Attributes) -> Span:
    with reading("It"):
        status = span.get("status") or {}
        failed = status.get("code") in (STATUS_ERROR, "STATUS_CODE_ERROR")
        return Span(
            span.get("traceId", "").lower(),
            span.get("spanId", "").lower(),
            str(span.get("name") or ""),
            int(span.get("startTimeUnixNano") or 0),
            int(span.get("endTimeUnixNano") or 0),
            str(status.get("message") or "") if failed else None,
            status.get("code") in (STATUS_OK, "STATUS_CODE_OK"),
            _attributes(span.get("attributes")),
            int(span.get("droppedAttributesCount") or 0),
            [(str(one.get("name")), _attributes(one.get("attributes"))) for one in span.get("events") or ()],
            resource,
        )


def _attributes(pairs: Json) -> Attributes:
    return {str(pair["key"]): _value(pair.get("value") or {}) for pair in pairs or ()}


def _value(value: Json) -> Json:
    if "stringValue" in value:
        return value["stringValue"]
    if "intValue" in value:
        return int(value["intValue"])
    if "doubleValue" in value:
        return finite(float(value["doubleValue"]))
    if "arrayValue" in value:
        return [_value(item) for item in value["arrayValue"].get("values") or ()]
    if "kvlistValue" in value:
        return _attributes(value["kvlistValue"].get("values"))
    return value.get("boolValue", value.get("bytesValue"))
