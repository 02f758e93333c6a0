"""Storing the calls that an integration made itself, as far as the capture policy allows."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

from app.access.callers import Caller, Permission, may_be_id
from app.access.organizations import CapturePolicy, own_organization
from app.core import jsontext
from app.core.errors import Invalid, NotFound, within
from app.core.ids import new_id
from app.core.limits import Limits
from app.core.money import to_nanos
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import microseconds
from app.core.store.writes import atomic, write
from app.providers.values import clean_model
from app.providers.wire.validation import check_message, check_response_format, check_tools
from app.runs.answers.models import StoredCall
from app.traces.queries import reported_trace
from app.traces.retention import delete_imported
from app.traces.views import Content, Trace, TraceSource

FAILED = "CALL_FAILED"
_DELETED_AT_A_TIME = 100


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
    call = _checked(report, limits)
    text = await asyncio.to_thread(_checked_text, report.content, limits)

    async def store() -> Trace:
        recorded = StoredCall.filter(
            organization_id=caller.organization_id, source=TraceSource.RECORDED.value
        )
        last = await recorded.order_by("-listed_at").limit(1).values_list("position")
        policy, now = (await own_organization(runtime, caller)).capture_policy, datetime.now(UTC)
        call.organization_id, call.position = caller.organization_id, last[0][0] + 1 if last else 1
        call.created_at, call.listed_at = now.timestamp(), microseconds(now)
        call.request = text if policy == CapturePolicy.FULL and report.content.messages else None
        await call.save()
        if limits.traces:
            oldest = (
                await recorded.order_by("listed_at").limit(_DELETED_AT_A_TIME).values_list("id", "position")
            )
            surplus = [name for name, position in oldest if position <= call.position - limits.traces]
            await StoredCall.filter(id__in=surplus).delete()
        return await _get_reported(caller, call.id)

    return await write(caller.organization_id, store)


async def _get_reported(caller: Caller, trace_id: str) -> Trace:
    trace = await reported_trace(caller.organization_id, trace_id) if may_be_id(trace_id) else None
    if trace is None:
        raise NotFound("recorded trace", jsontext.storable(trace_id), field=["id"])
    return trace


@atomic
async def delete_trace(runtime: Runtime, caller: Caller, trace_id: str) -> None:
    """A recorded or imported one. The others go with their runs."""
    caller.require(Permission.DELETE)
    trace = await _get_reported(caller, trace_id)
    if trace.source is TraceSource.IMPORTED:
        await delete_imported(caller.organization_id, trace.id)
    else:
        await StoredCall.filter(id=trace.id).delete()


def _checked(report: Report, limits: Limits) -> StoredCall:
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
    return StoredCall(
        id=new_id("trace"),
        name=clean_name(report.name, limits) if report.name else None,
        provider=jsontext.storable(report.provider or "").strip() or None,
        model=model,
        input_tokens=report.input_tokens,
        output_tokens=report.output_tokens,
        cost_nanos=cost_nanos,
        latency_ms=report.latency_ms,
        finish_reason=report.finish_reason,
        error_code=FAILED if report.content.error_message else None,
        source=TraceSource.RECORDED.value,
        final=False,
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
