"""The OpenInference conventions, which flatten every list into numbered attributes."""

from app.core.jsontext import Json
from app.otlp.conventions import BROKEN_OFF, DROPPED_ATTRIBUTES, HISTORY_AT_VENDOR, Described, usage_from
from app.otlp.exchanges import Exchange
from app.otlp.spans import Attributes, Span, count_of, first_of, indexed, reading, structured

KIND = "openinference.span.kind"


def read_openinference(span: Span) -> Described | None:
    """None for a span of another kind, such as a chain's or a retriever's."""
    attributes, exchange = span.attributes, Exchange()
    if str(attributes[KIND]).upper() != "LLM":
        return None
    with reading("`llm.invocation_parameters`"):
        params = dict(structured(first_of(attributes, "llm.invocation_parameters")) or {})
        requested, listed = params.pop("model", None), params.pop("tools", None)
        exchange.response_format = params.pop("response_format", None) or _responses_format(params)
        exchange.params = {name: value for name, value in params.items() if value is not None}
    with reading("`llm.tools`"):
        exchange.add_tools(
            [tool["tool.json_schema"] for tool in indexed(attributes, "llm.tools.")] or listed or ()
        )
    with reading("`llm.input_messages`"):
        exchange.add_messages(map(_message, indexed(attributes, "llm.input_messages.")))
        exchange.add_messages(
            {"content": one.get("prompt.text")} for one in indexed(attributes, "llm.prompts.")
        )
    with reading("`llm.output_messages`"):
        replies = list(map(_message, indexed(attributes, "llm.output_messages.")))
        replies += ({"content": one.get("completion.text")} for one in indexed(attributes, "llm.choices."))
        # They are choices where several were asked for, and else the items of one answer.
        exchange.add_reply(replies if params.get("n") in (None, 1) else replies[:1])
    if first_of(params, "previous_response_id", "conversation") or isinstance(params.get("prompt"), dict):
        exchange.incomplete = HISTORY_AT_VENDOR
    if span.dropped_attributes:
        exchange.incomplete = DROPPED_ATTRIBUTES
    counts = (
        *("prompt", "completion"),
        *("prompt_details.cache_read", "prompt_details.cache_write", "completion_details.reasoning"),
    )
    usage = usage_from(*(count_of(attributes, f"llm.token_count.{name}") for name in counts))
    reason = attributes.get("llm.finish_reason")
    # A stream that was read to its end leaves one of these at least.
    if params.get("stream") and not (span.marked_ok or reason or usage):
        exchange.incomplete = BROKEN_OFF
    return Described(
        exchange,
        first_of(attributes, "llm.provider", "llm.system"),
        requested,
        attributes.get("llm.model_name"),
        usage,
        attributes.get("llm.cost.total"),
        reason,
    )


def _message(flat: Attributes) -> Json:
    parts = [
        {
            "type": part.get("message_content.type"),
            "text": part.get("message_content.text"),
            "image_url": part.get("message_content.image.image.url"),
        }
        for part in indexed(flat, "message.contents.")
        # Such a part repeats one of the message's calls.
        if part.get("message_content.type") != "tool_use"
    ]
    calls = [
        {
            "id": call.get("tool_call.id"),
            "name": call.get("tool_call.function.name"),
            "arguments": call.get("tool_call.function.arguments"),
        }
        for call in indexed(flat, "message.tool_calls.")
    ]
    answered = flat.get("message.tool_call_id")
    return {
        "role": "tool" if answered else flat.get("message.role"),
        "content": parts or flat.get("message.content"),
        "tool_calls": calls,
        "tool_call_id": answered,
    }


def _responses_format(params: Json) -> Json:
    """The Responses API has the format under `text`, with the schema beside its type."""
    text = params.get("text")
    described = dict(text.pop("format", None) or {}) if isinstance(text, dict) else {}
    if not (kind := described.pop("type", None)):
        return None
    return {"type": kind, kind: described} if kind == "json_schema" else {"type": kind}
