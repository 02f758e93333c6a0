"""Storing the calls that an integration made itself, as far as the capture policy allows."""

import asyncio
from dataclasses import dataclass
from decimal import Decimal

from app import jsontext
from app.access.callers import Caller, Permission, fetch
from app.access.organizations import CapturePolicy, own_organization
from app.errors import Invalid, within
from app.ids import new_id
from app.limits import Limits
from app.money import to_nanos
from app.names import clean_name
from app.providers.values import clean_model
from app.runtime import Runtime
from app.store.writes import atomic, write
from app.traces.models import RecordedTrace, TraceText
from app.traces.views import Content, Trace, TraceSource
from app.wire.messages import Usage
from app.wire.validation import check_message, check_response_format, check_tools

FAILED = "CALL_FAILED"


@dataclass(frozen=True, slots=True)
class Report:
    """A call as its maker tells it. What it does not know is None."""

    model: str
    content: Content
    name: str | None = None
    provider: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: Decimal | None = None
    latency_ms: int | None = None
    finish_reason: str | None = None


async def record_trace(runtime: Runtime, caller: Caller, report: Report) -> Trace:
    """Its cost is not billed: the call was not ours."""
    caller.require(Permission.CREATE)
    limits = runtime.limits
    trace = _checked(report, limits)
    text = await asyncio.to_thread(_checked_text, report.content, limits)

    async def store() -> Trace:
        owned = RecordedTrace.filter(organization_id=caller.organization_id)
        last = await owned.order_by("-number").first()
        policy = (await own_organization(runtime, caller)).capture_policy
        trace.organization_id, trace.number = caller.organization_id, last.number + 1 if last else 1
        trace.captured = policy == CapturePolicy.FULL and bool(report.content.messages)
        await trace.save()
        if trace.captured:
            await TraceText.create(id=trace.id, trace_id=trace.id, content=text)
        if 0 < limits.traces < trace.number:
            await owned.filter(number__lte=trace.number - limits.traces).delete()
        return recorded_view(trace)

    return await write(caller.organization_id, store)


@atomic
async def delete_trace(runtime: Runtime, caller: Caller, trace_id: str) -> None:
    """A recorded one. The others go with their runs."""
    caller.require(Permission.DELETE)
    await (await fetch(caller, RecordedTrace, trace_id, "recorded trace", "id")).delete()


def recorded_view(trace: RecordedTrace) -> Trace:
    counted = trace.input_tokens is not None and trace.output_tokens is not None
    return Trace(
        trace.id,
        TraceSource.RECORDED,
        trace.created_at,
        trace.name,
        trace.provider,
        trace.model,
        Usage(trace.input_tokens or 0, trace.output_tokens or 0) if counted else None,
        trace.cost_nanos,
        trace.latency_ms,
        trace.finish_reason,
        FAILED if trace.failed else None,
        trace.captured,
    )


def _checked(report: Report, limits: Limits) -> RecordedTrace:
    with within("model"):
        if not (model := clean_model(report.model)):
            raise Invalid("A trace needs the name of its model.")
    for name in ("input_tokens", "output_tokens", "latency_ms"):
        if (getattr(report, name) or 0) < 0:
            raise Invalid("A count cannot be negative.", field=[name])
    if (report.input_tokens is None) != (report.output_tokens is None):
        raise Invalid("Give both counts of tokens, or neither.", field=["output_tokens"])
    with within("provider_name"):
        limits.check("name_characters", len(report.provider or ""), "characters in a name")
    with within("cost"):
        cost_nanos = None if report.cost is None else to_nanos(report.cost)
    return RecordedTrace(
        id=new_id("trace"),
        name=clean_name(report.name, limits) if report.name else None,
        provider=jsontext.storable(report.provider or "").strip() or None,
        model=model,
        input_tokens=report.input_tokens,
        output_tokens=report.output_tokens,
        cost_nanos=cost_nanos,
        latency_ms=report.latency_ms,
        finish_reason=report.finish_reason,
        failed=bool(report.content.error_message),
    )


def _checked_text(content: Content, limits: Limits) -> str:
    with within("messages"):
        limits.check("messages", len(content.messages), "messages")
        if not content.messages and (content.output or content.tool_calls):
            raise Invalid("A trace with an answer needs the messages that were sent.")
    for place, message in enumerate(content.messages):
        with within("messages", place, place=f"Message {place + 1}"):
            check_message(message, limits)
    if not isinstance(content.params, dict):
        raise Invalid('Parameters must be an object, such as {"temperature": 0}.', field=["params"])
    with within("tools"):
        check_tools(content.tools)
    with within("response_format"):
        check_response_format(content.response_format)
    text = content.dump()
    limits.check("trace_bytes", len(text.encode()), "bytes in a trace")
    return text
