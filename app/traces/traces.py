"""Finding and listing traces, of whichever source."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission, may_be_id
from app.core.errors import NotFound, within
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, count_fitting, microseconds, read_time_cursor
from app.providers.folders import shown_model
from app.runs.answers.models import StoredCall, trace_id_of
from app.runs.answers.queries import PREVIEW_CHARACTERS
from app.runs.results.cells import cell_sizes
from app.traces import queries
from app.traces.of_cells import cell_id_of, contents_of_cells, traces_of_cells
from app.traces.views import Content, Trace, TraceFilter, TraceSource


async def get_trace(runtime: Runtime, caller: Caller, trace_id: str) -> Trace:
    """A cell's id stands for the trace of its own call."""
    caller.require(Permission.GET)
    if may_be_id(trace_id) and (recorded := await queries.recorded_trace(caller.organization_id, trace_id)):
        return recorded
    wanted = trace_id_of(trace_id) if trace_id.startswith("cell_") else trace_id
    for trace in await cell_traces(runtime, caller, cell_id_of(trace_id)):
        if trace.id == wanted:
            return trace
    raise NotFound("trace", storable(trace_id), field=["trace_id"])


async def cell_traces(runtime: Runtime, caller: Caller, cell_id: str) -> list[Trace]:
    """Its own calls, if it made or reuses any, and then its judges'."""
    caller.require(Permission.GET)
    return await traces_of_cells(runtime, caller, [cell_id] if may_be_id(cell_id) else [])


async def judges_by_cell(runtime: Runtime, caller: Caller, cell_ids: Sequence[str]) -> dict[str, list[Trace]]:
    caller.require(Permission.GET)
    found: dict[str, list[Trace]] = {}
    for trace in await traces_of_cells(runtime, caller, cell_ids):
        if trace.cell and trace.source is TraceSource.JUDGE:
            found.setdefault(trace.cell.id, []).append(trace)
    return found


async def trace_contents(runtime: Runtime, caller: Caller, traces: Sequence[Trace]) -> dict[Trace, Content]:
    """Leaves out a trace whose texts were not kept."""
    caller.require(Permission.READ_BODY)
    calls = {call.id: call for call in await StoredCall.filter(id__in=[trace.call_id for trace in traces])}
    contents = await contents_of_cells(traces, calls)
    contents |= {
        one.id: Content.load(one.request) for one in calls.values() if one.request and not one.cell_id
    }
    return {trace: contents[trace.id] for trace in traces if trace.id in contents}


async def trace_previews(runtime: Runtime, caller: Caller, traces: Sequence[Trace]) -> dict[Trace, Content]:
    """The start of each one's input and output, and its error. Only a page's worth is whole at a time."""
    previews, sizes = {}, await _sizes(traces)
    while traces:
        count = count_fitting(sizes, runtime.limits)
        for trace, whole in (await trace_contents(runtime, caller, traces[:count])).items():
            previews[trace] = Content(
                [{"role": "user", "content": whole.case().input[:PREVIEW_CHARACTERS]}],
                output=whole.output and whole.output[:PREVIEW_CHARACTERS],
                error_message=whole.error_message,
            )
        traces, sizes = traces[count:], sizes[count:]
    return previews


async def _sizes(traces: Sequence[Trace]) -> list[int]:
    """About how many characters it takes to load each one's content."""
    of_calls = await queries.call_sizes([trace.call_id for trace in traces])
    of_cells = await cell_sizes(
        [trace.cell for trace in traces if trace.cell], Texts.ANSWER | Texts.SCORES | Texts.PROMPT
    )
    return [of_calls.get(one.call_id, 0) + (of_cells[one.cell.id] if one.cell else 0) for one in traces]


async def trace_models(runtime: Runtime, caller: Caller) -> list[str]:
    """The models of the listed traces, as the caller is shown them."""
    caller.require(Permission.LIST, Permission.GET)
    return sorted(shown_model(caller, model) for model in await queries.listed_models(caller.organization_id))


async def list_traces(
    runtime: Runtime, caller: Caller, first: int, after: str | None, wanted: TraceFilter, texts: Texts
) -> Page[Trace]:
    """The latest first, where a run's calls stand together at the time of its start."""
    caller.require(Permission.LIST, Permission.GET)
    check_page_size(first, runtime.limits)
    if wanted.text:
        caller.require(Permission.READ_BODY)
        with within("text"):
            runtime.limits.check("name_characters", len(wanted.text), "characters to search for")
    before = queries.TOP
    if after is not None:
        moment, last_id = read_time_cursor(after)
        before = microseconds(moment), last_id
    # By the shown name alone, so that nobody can test a guess at a local model's folder.
    stored = await queries.listed_models(caller.organization_id) if wanted.model else []
    models = [model for model in stored if shown_model(caller, model) == wanted.model]
    # One source at a time, since the index has each in order.
    sources = [wanted.source] if wanted.source else [TraceSource.CELL, TraceSource.RECORDED]
    listings = [queries.Listing(caller.organization_id, source, wanted, models) for source in sources]
    calls = [call for listing in listings for call in await listing.latest(before, first + 1)]
    calls.sort(key=lambda call: (call["listed_at"], call["id"]), reverse=True)

    async def count() -> int:
        return sum([await listing.count() for listing in listings])

    listed = calls[:first]
    of_cells = await traces_of_cells(runtime, caller, [call["cell_id"] for call in listed if call["cell_id"]])
    made = {trace.id: trace for trace in of_cells}
    # A call has no trace where its cell has just been deleted.
    found = [made.get(one["id"]) if one["cell_id"] else queries.trace_of(one) for one in listed]
    traces = list(filter(None, found))
    if texts and (fitting := count_fitting(await _sizes(traces), runtime.limits)) < len(traces):
        first, traces = found.index(traces[fitting]), traces[:fitting]
    page = Page.of(calls, first, lambda call: f"{call['listed_at']}.{call['id']}", count)
    return Page(traces, page.has_next, page.end_cursor, count)
