"""From a span to the call that is stored."""

from dataclasses import replace
from decimal import Decimal, InvalidOperation
from functools import partial

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.money import to_nanos
from app.otlp.genai import read_genai
from app.otlp.openinference import KIND, read_openinference
from app.otlp.spans import Attributes, Span, first_of
from app.providers.wire.messages import FinishReason, Route
from app.providers.wire.prices import Price, price_for, price_variant
from app.providers.wire.registry import route_kinds
from app.traces.importing import ImportedCall

_REASONS = {
    name: reason
    for reason, names in {
        FinishReason.STOP: "stop end_turn stop_sequence completed",
        FinishReason.LENGTH: "length max_tokens max_output_tokens",
        FinishReason.TOOL_CALLS: "tool_call tool_calls tool_use function_call",
        FinishReason.FILTERED: "content_filter safety refusal",
    }.items()
    for name in names.split()
}
# The attributes of the conventions themselves, and those that may hold a request's headers.
_NOT_METADATA = ("gen_ai.", "llm.", "input.", "output.", "openinference.", "http.request.header.")
_CONVERSATION = "gen_ai.conversation.id"
_OF_RESOURCE = ("service.version", "deployment.environment.name", "deployment.environment")
_MOST_LATENCY_MS = 2**31 - 1
# In 2001. An earlier time is from a clock that was never set, or is not in nanoseconds.
_EARLIEST_START = 10**18


def call_of(span: Span, own_prices: Json, limits: Limits) -> ImportedCall | None:
    """None for a span that is no model call. `own_prices` is the organization's price table."""
    described = read_openinference(span) if KIND in span.attributes else read_genai(span)
    if described is None:
        return None
    name = partial(_name, limits=limits)
    content = described.exchange.content(_error(span), _metadata(span, limits))
    jsontext.check_nesting(content.to_json(), limits)
    text = content.dump()
    limits.check("trace_bytes", len(text.encode()), "bytes in a trace")
    provider, usage = name(described.provider), described.usage
    models = list(filter(None, map(name, (described.model, described.requested_model))))
    cost = None if described.cost is None else _reported_cost(described.cost)
    if cost is None and usage and (price := _price(span, provider, models, own_prices)):
        tier = first_of(
            span.attributes, "openai.response.service_tier", "gen_ai.openai.response.service_tier"
        )
        cost = price.cost_nanos(replace(usage, price_variant=price_variant(tier)))
    reason = described.finish_reason and _REASONS.get(
        str(described.finish_reason).lower(), FinishReason.OTHER
    )
    if content.tool_calls and reason in (None, FinishReason.STOP):
        reason = FinishReason.TOOL_CALLS
    timed = span.start >= _EARLIEST_START
    latency_ms = (span.end - span.start) // 1_000_000
    return ImportedCall(
        key=span.trace_id + span.span_id,
        started_at=span.start / 1e9 if timed else None,
        name=name(span.name),
        service=name(span.resource.get("service.name")),
        provider=provider,
        model=models[0] if models else None,
        usage=usage,
        cost_nanos=cost,
        latency_ms=latency_ms if timed and 0 <= latency_ms <= _MOST_LATENCY_MS else None,
        finish_reason=reason.value if reason and span.error is None else None,
        failed=span.error is not None,
        content=text if content.messages else None,
    )


def _name(value: Json, limits: Limits) -> str | None:
    text = str(value) if isinstance(value, str | int | float) else ""
    return jsontext.storable(text[: limits.name_characters]).strip() or None


def _error(span: Span) -> str | None:
    if span.error is None:
        return None
    raised = next((event for name, event in span.events if name == "exception"), {})
    told = first_of(raised | span.attributes, "exception.message", "error.type")
    return span.error or str(told or "The call failed.")


def _metadata(span: Span, limits: Limits) -> Attributes:
    """What finds the span in its own system, and whatever the application added to it."""
    return {
        **{
            name: value
            for name, value in span.attributes.items()
            if name == _CONVERSATION or not name.startswith(_NOT_METADATA)
        },
        # Cut, since every span of the batch gets a copy.
        **{name: _name(span.resource[name], limits) for name in _OF_RESOURCE if name in span.resource},
        "trace_id": span.trace_id,
        "span_id": span.span_id,
    }


def _reported_cost(dollars: Json) -> int:
    try:
        return to_nanos(Decimal(str(dollars)))
    except (InvalidOperation, Invalid):
        raise Invalid("Its cost must be a number of dollars, from 0 up.") from None


def _price(span: Span, provider: str | None, models: list[str], own_prices: Json) -> Price | None:
    """As for a call of ours to the same server. The route is only looked up, and never called."""
    kind = route_kinds().get((provider or "").lower())
    host = span.attributes.get("server.address")
    url = kind.default_base_url if kind and not host else None
    route = Route("", "openai", url or f"https://{str(host or '')[:200]}/", prices=own_prices)
    own_first = sorted(models, key=lambda model: model not in own_prices)
    return next(filter(None, (price_for(route, model) for model in own_first)), None)
