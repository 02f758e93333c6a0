"""The traces that pass a filter, as rows of a dataset or a board."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace

from app.access.callers import Caller, Permission
from app.columns.kinds.replay import Replay, check_settings
from app.columns.kinds.traced import TRACE
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Conflict, Invalid, LimitExceeded, Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.money import known_dollars
from app.core.runtime import Runtime
from app.core.store.pages import Texts
from app.providers.folders import shown_model
from app.providers.wire.content import forced_tool
from app.providers.wire.validation import check_message
from app.traces.conversations import Conversations
from app.traces.opening import usable_params
from app.traces.traces import list_traces, trace_contents
from app.traces.views import Content, Trace, TraceFilter, TraceSource

DEFAULT_ROWS = 100
# The parameters that every vendor takes.
_PORTABLE = ("temperature", "top_p", "max_tokens", "stop", "tool_choice")
_TRACES_AT_A_TIME = 500


@dataclass(slots=True)
class TraceRows:
    """`left_out` counts, for each reason, the traces that were passed over on the way."""

    cases: list[Case] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True, slots=True)
class _Chosen:
    """The call that stands for a conversation: of its calls, the one with the lowest `lot`."""

    case: Case
    size: int
    lot: str


async def rows_from_traces(
    runtime: Runtime,
    caller: Caller,
    wanted: TraceFilter,
    most: int,
    objection: Callable[[Trace, Content], str | None] = lambda trace, content: None,
    *,
    one_per_conversation: bool = False,
) -> TraceRows:
    """The latest first. `objection` gives any further reason to leave one out."""
    caller.require(Permission.LIST, Permission.GET, Permission.READ_BODY)
    limits, rows, seen = runtime.limits, TraceRows(), set[str]()
    with within("limit"):
        limits.check("rows", most, "rows")
        if most < 1:
            raise Invalid(f"`limit` must be at least 1, not {most}.")

    asks_for_runs = bool(wanted.source or wanted.board_id)

    with within("filter"):
        of_application = not asks_for_runs and await _has_reported(runtime, caller, wanted)
    conversations = Conversations()
    chosen: dict[str, _Chosen] = {}

    def take(trace: Trace, content: Content | None, conversation: str) -> str | None:
        """Gives the reason where that leaves a trace out."""
        if trace.error_code:
            return "The call failed."
        # It is later than the call that it replayed, and would stand for today's answer.
        if trace.cell and isinstance(trace.cell.column.variant, Replay) and not asks_for_runs:
            return "It is itself a replay."
        if trace.cell and of_application:
            return "A board's run made it, and not your application."
        if not (content and content.messages):
            return "Its messages were not captured."
        if not (content.output or content.tool_calls):
            return "It has no answer."
        if reason := content.incomplete or objection(trace, content):
            return reason
        try:
            case = _case(caller, trace, content, limits)
            stored = case.stored(limits)
        except LimitExceeded:
            return "It is over the limits of a row or of a request."
        except Refusal:
            return "Its messages or tools are not in a form that can be sent again."
        # Equal rows would count as independent evidence, and make an interval too narrow.
        if (asked := jsontext.digest(jsontext.dump(case.input | {"params": None}))) in seen:
            return "A later call sent the same messages."
        seen.add(asked)
        # By lot, since the latest turn would always be a task's last answer and never its choice of a tool.
        lot, rival = jsontext.digest(trace.id), chosen.get(conversation)
        if not rival or lot < rival.lot:
            chosen[conversation] = _Chosen(case, len(stored.input) + len(stored.metadata or ""), lot)
        return "Another call of the same conversation was taken." if rival else None

    def take_all(traces: list[Trace], contents: dict[Trace, Content]) -> None:
        for trace in traces:
            content, conversation = contents.get(trace), trace.id
            if one_per_conversation and content and not (trace.cell and of_application):
                conversation = conversations.of(trace.id, content.messages)
            has_place = len(chosen) < most or conversation in chosen
            if has_place and (reason := take(trace, content, conversation)):
                rows.left_out[reason] += 1

    after, first = None, min(_TRACES_AT_A_TIME, limits.page_size)
    while len(chosen) < most:
        with within("filter"):
            page = await list_traces(runtime, caller, first, after, wanted, Texts.PROMPT)
        await asyncio.to_thread(take_all, page.items, await trace_contents(runtime, caller, page.items))
        with within("limit"):
            limits.check("row_file_bytes", sum(one.size for one in chosen.values()), "bytes of rows")
        if not page.has_next:
            break
        after = page.end_cursor
    rows.cases = [one.case for one in chosen.values()]
    if not rows.cases:
        reasons = " ".join(f"{reason} ({count:,})" for reason, count in rows.left_out.most_common())
        message = (
            f"None of these traces can be a row. {reasons}" if reasons else "No trace passes the filter."
        )
        raise Conflict(message, code="NO_TRACES", field=["filter"])
    return rows


async def _has_reported(runtime: Runtime, caller: Caller, wanted: TraceFilter) -> bool:
    """Whether a call that an application made passes the filter."""
    for source in (TraceSource.IMPORTED, TraceSource.RECORDED):
        if (await list_traces(runtime, caller, 1, None, replace(wanted, source=source), Texts.NONE)).items:
            return True
    return False


def _case(caller: Caller, trace: Trace, content: Content, limits: Limits) -> Case:
    limits.check("messages", len(content.messages), "messages")
    for message in content.messages:
        check_message(message, limits)
    settings = {
        "tools": content.tools,
        "response_format": content.response_format,
        "params": _params(content, limits),
    }
    check_settings(settings, limits)
    calls, usage = list(map(asdict, content.tool_calls)), trace.usage
    # What `TracedAnswer` reads, and where it came from.
    traced = {
        "id": trace.id,
        "created_at": trace.created_at.isoformat(),
        "output": content.output,
        "tool_calls": calls,
        "tool_names": [call.name for call in content.tool_calls],
        "model": trace.model and shown_model(caller, trace.model),
        "finish_reason": trace.finish_reason,
        "input_tokens": usage and usage.input_tokens,
        "output_tokens": usage and usage.output_tokens,
        "cost": known_dollars(trace.cost_nanos),
        "latency_ms": trace.latency_ms,
        # Not at the top, where a sender could give the row scorers of its own.
        "metadata": content.metadata,
    }
    return Case(
        {"messages": content.messages} | {name: value for name, value in settings.items() if value},
        (content.output or calls) if content.expected_output is None else content.expected_output,
        ({"service": trace.service} if trace.service else {})
        | {TRACE: {name: value for name, value in traced.items() if value is not None}},
    )


def _params(content: Content, limits: Limits) -> dict[str, Json]:
    usable = usable_params(content.params, limits)
    params = {name: usable[name] for name in _PORTABLE if usable.get(name) is not None}
    choice = params.pop("tool_choice", None)
    if isinstance(choice, dict) and (name := forced_tool(choice) or choice.get("name")):
        params["tool_choice"] = {"type": "function", "function": {"name": name}}
    elif choice in ("none", "required"):
        params["tool_choice"] = choice
    return params
