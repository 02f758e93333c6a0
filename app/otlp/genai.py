"""OpenTelemetry's conventions for generative AI, in today's form and the earlier ones."""

import json
from contextlib import suppress

from app.core.jsontext import Json, as_text
from app.otlp.conventions import BROKEN_OFF, DROPPED_ATTRIBUTES, HISTORY_AT_VENDOR, Described, usage_from
from app.otlp.exchanges import Exchange
from app.otlp.spans import Attributes, Span, count_of, first_of, indexed, reading, structured

_OPERATIONS = ("chat", "text_completion", "generate_content", "completion")
_PARAMS = {
    "stop_sequences": "stop",
    **{name: name for name in ("temperature", "top_p", "top_k", "max_tokens", "seed")},
    **{name: name for name in ("frequency_penalty", "presence_penalty", "reasoning_effort")},
}
# Their attributes count as the span's own.
_CONTENT_EVENTS = (
    "gen_ai.client.inference.operation.details",
    "gen_ai.content.prompt",
    "gen_ai.content.completion",
)
_MESSAGE_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_NO_SCHEMA = "It asked for JSON by a schema that was not recorded."


def read_genai(span: Span) -> Described | None:
    """None for a span that is no call of a chat model: an agent's, a tool's, an embedding's or any other."""
    attributes = span.attributes
    operation = first_of(attributes, "gen_ai.operation.name", "llm.request.type")
    if operation not in _OPERATIONS if operation else "gen_ai.request.model" not in attributes:
        return None
    for name, more in span.events:
        if name in _CONTENT_EVENTS:
            attributes = more | attributes
    exchange = Exchange()
    _read_messages(span, attributes, exchange)
    reason = _read_reply(span, attributes, exchange)
    _read_settings(attributes, exchange)

    def tokens(*names: str) -> int | None:
        return count_of(attributes, *(f"gen_ai.usage.{name}" for name in names))

    usage = usage_from(
        tokens("input_tokens", "prompt_tokens"),
        tokens("output_tokens", "completion_tokens"),
        tokens("cache_read.input_tokens", "cache_read_input_tokens"),
        tokens("cache_write.input_tokens", "cache_creation.input_tokens", "cache_creation_input_tokens"),
        tokens("reasoning.output_tokens", "reasoning_tokens"),
    )
    reasons = attributes.get("gen_ai.response.finish_reasons")
    # OpenLLMetry writes an empty reason where the convention has `error`.
    if reason in ("error", "cancelled") or (
        reason == "" and attributes.get("gen_ai.is_streaming") and not usage
    ):
        exchange.incomplete = BROKEN_OFF
    return Described(
        exchange,
        first_of(attributes, "gen_ai.provider.name", "gen_ai.system"),
        attributes.get("gen_ai.request.model"),
        attributes.get("gen_ai.response.model"),
        usage,
        attributes.get("gen_ai.usage.cost"),
        reason or (reasons[0] if reasons and isinstance(reasons, list) else reasons),
    )


def _read_messages(span: Span, attributes: Attributes, exchange: Exchange) -> None:
    with reading("`gen_ai.system_instructions`"):
        if instructions := attributes.get("gen_ai.system_instructions"):
            exchange.add_messages([{"role": "system", "content": _list_or_text(instructions)}])
    if messages := attributes.get("gen_ai.input.messages"):
        with reading("`gen_ai.input.messages`"):
            exchange.add_messages(structured(messages))
        return
    with reading("`gen_ai.prompt`, or an event with a message,"):
        if flat := indexed(attributes, "gen_ai.prompt."):
            exchange.add_messages(map(_unflattened, flat))
            exchange.incomplete = DROPPED_ATTRIBUTES if span.dropped_attributes else exchange.incomplete
        elif whole := attributes.get("gen_ai.prompt"):
            exchange.add_messages(_messages_or_text(whole))
        else:
            told = ((_MESSAGE_EVENTS.get(name), event) for name, event in span.events)
            exchange.add_messages({"role": role} | _body(event) for role, event in told if role)


def _read_reply(span: Span, attributes: Attributes, exchange: Exchange) -> Json:
    """Of several choices the first. Gives its finish reason."""
    with reading("`gen_ai.output.messages`"):
        choices = structured(first_of(attributes, "gen_ai.output.messages"))
        if choices:
            # The Responses API has no choices. Its messages are the items of one answer.
            reply = choices if attributes.get("openai.api.type") == "responses" else choices[:1]
            exchange.add_reply(reply)
            return reply[-1].get("finish_reason")
    with reading("`gen_ai.completion`, or the event `gen_ai.choice`,"):
        if flat := indexed(attributes, "gen_ai.completion."):
            reply = _unflattened(flat[0])
        elif whole := attributes.get("gen_ai.completion"):
            reply = _messages_or_text(whole)[0]
        else:
            choice = next((_body(event) for name, event in span.events if name == "gen_ai.choice"), {})
            message = choice.get("message")
            with suppress(json.JSONDecodeError):
                message = structured(message)
            reply = choice | (message if isinstance(message, dict) else {"content": message})
        exchange.add_reply([reply])
        return reply.get("finish_reason")


def _read_settings(attributes: Attributes, exchange: Exchange) -> None:
    for name, param in _PARAMS.items():
        if (value := attributes.get(f"gen_ai.request.{name}")) is not None:
            exchange.params[param] = value
    with reading("`gen_ai.tool.definitions`"):
        tools = structured(first_of(attributes, "gen_ai.tool.definitions"))
        exchange.add_tools(tools or indexed(attributes, "llm.request.functions."))
    with reading("`gen_ai.request.structured_output_schema`"):
        schema = structured(first_of(attributes, "gen_ai.request.structured_output_schema"))
        kind = (
            schema.get("type")
            if schema
            else first_of(attributes, "gen_ai.output.type", "gen_ai.openai.request.response_format")
        )
    if kind in ("json", "json_object", "json_schema"):
        exchange.response_format = {"type": "json_object"}
        # OpenAI refuses `json_object` unless the prompt says "JSON". So this call had a schema.
        if kind == "json_schema" or "json" not in as_text(exchange.messages).lower():
            exchange.response_format, exchange.incomplete = None, _NO_SCHEMA
    elif schema and kind != "text":
        exchange.response_format = {
            "type": "json_schema",
            "json_schema": {"name": "answer", "schema": schema},
        }
    if attributes.get("gen_ai.request.previous_response.id"):
        exchange.incomplete = HISTORY_AT_VENDOR


def _list_or_text(value: Json, marks: tuple[str, ...] = ("type",)) -> Json:
    """A text may be a list in JSON, whose objects each have one of the keys `marks`. Any other stays text."""
    if isinstance(value, str) and value.startswith("["):
        with suppress(json.JSONDecodeError):
            items = json.loads(value)
            if items and all(isinstance(item, dict) and any(map(item.get, marks)) for item in items):
                return items
    return value


def _messages_or_text(value: Json) -> list[Json]:
    found = _list_or_text(value, ("role",))
    return found if isinstance(found, list) else [{"content": found}]


def _unflattened(message: Attributes) -> Attributes:
    content = message.get("content")
    # A tool's result is often a list in JSON, and never one of parts.
    parts = content if message.get("role") == "tool" else _list_or_text(content)
    return message | {"content": parts, "tool_calls": indexed(message, "tool_calls.")}


def _body(event: Attributes) -> Attributes:
    """A span's event has no body, so its fields are attributes, or are JSON in one of them."""
    body: Attributes = structured(event.get("gen_ai.event.content")) or event
    return body
