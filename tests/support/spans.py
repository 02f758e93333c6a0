"""OTLP requests, in JSON and in protobuf.

await send(api, chat("Hi", "Hello"), span({"http.request.method": "GET"}), form=PROTOBUF)
"""

import base64
import json
import secrets

JSON, PROTOBUF = "application/json", "application/x-protobuf"
STARTED = 1_750_000_000 * 10**9


def _value(value):
    if isinstance(value, list):
        return {"arrayValue": {"values": list(map(_value, value))}}
    if isinstance(value, dict):
        return {"kvlistValue": {"values": pairs(value)}}
    kind = {str: "stringValue", int: "intValue", float: "doubleValue", bool: "boolValue"}.get(type(value))
    return {kind: str(value) if kind == "intValue" else value} if kind else {}


def pairs(attributes):
    return [{"key": key, "value": _value(value)} for key, value in attributes.items()]


def span(attributes, second=0, events=(), **fields):
    """It begins `second` seconds after `STARTED`, and takes 250 ms."""
    start = STARTED + second * 10**9
    return {
        "traceId": secrets.token_hex(16),
        "spanId": secrets.token_hex(8),
        "name": "chat",
        "startTimeUnixNano": str(start),
        "endTimeUnixNano": str(start + 250_000_000),
        "attributes": pairs(attributes),
        "events": [{"name": name, "attributes": pairs(told)} for name, told in events],
        **fields,
    }


def said(role, *parts):
    return {
        "role": role,
        "parts": [{"type": "text", "content": one} if isinstance(one, str) else one for one in parts],
    }


def chat(question, answer="An answer.", attributes=None, **fields):
    """`question` is a text or a list of messages, and `answer` a text or a part."""
    messages = question if isinstance(question, list) else [said("user", question)]
    usual = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "gpt-4o-mini",
        "gen_ai.usage.input_tokens": 1000,
        "gen_ai.usage.output_tokens": 100,
        "gen_ai.input.messages": json.dumps(messages),
        "gen_ai.output.messages": json.dumps([said("assistant", answer) | {"finish_reason": "stop"}]),
    }
    return span(usual | (attributes or {}), **fields)


def batch(*spans, service="shop"):
    resource = {"attributes": pairs({"service.name": service})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [{"spans": list(spans)}]}]}


def encoded(request, form):
    if form == JSON:
        return json.dumps(request).encode()
    from google.protobuf.json_format import ParseDict
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

    request = json.loads(json.dumps(request))
    for one in request["resourceSpans"][0]["scopeSpans"][0]["spans"]:
        one |= {name: base64.b64encode(bytes.fromhex(one[name])).decode() for name in ("traceId", "spanId")}
    return ParseDict(request, ExportTraceServiceRequest()).SerializeToString()


async def post(api, body, form, **headers):
    headers = {"content-type": form} | {name.replace("_", "-"): value for name, value in headers.items()}
    return await api.request("POST", "/v1/traces", data=body, headers=headers)


async def send(api, *spans, service="shop", form=JSON):
    """All must be taken."""
    reply = await post(api, encoded(batch(*spans, service=service), form), form)
    assert (reply.status, reply.body) == (200, b"{}" if form == JSON else b""), reply.body
