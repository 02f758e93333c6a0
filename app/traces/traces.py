"""Finding and listing traces. A run's call is a trace of each cell that shows its answer or score."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.access.callers import Caller, Permission, may_be_id
from app.calls.answers import Answer
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import NotFound, within
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, count_fitting, microseconds, read_time_cursor
from app.providers.folders import shown_model
from app.providers.wire.messages import ChatRequest, ToolCall
from app.runs.answers.models import StoredCall, trace_id_of
from app.runs.answers.queries import PREVIEW_CHARACTERS, answers_by_id
from app.runs.models import Run, RunRow
from app.runs.results.cell_views import CellView, cell_sizes, select_cells
from app.scorers.checks.base import PaidCheck
from app.scorers.frozen import FrozenScorer, load_scorers
from app.scorers.grading import Graded
from app.traces import queries
from app.traces.queries import calls_of_answers
from app.traces.views import Content, Trace, TraceFilter, TraceSource


async def get_trace(runtime: Runtime, caller: Caller, trace_id: str) -> Trace:
    """A cell's id stands for the trace of its own call."""
    caller.require(Permission.GET)
    if may_be_id(trace_id) and (reported := await queries.reported_trace(caller.organization_id, trace_id)):
        return reported
    wanted = trace_id_of(trace_id) if trace_id.startswith("cell_") else trace_id
    cell_id = "_".join(["cell", *trace_id.split("_")[1:3]])
    for trace in await cell_traces(runtime, caller, cell_id):
        if trace.id == wanted:
            return trace
    raise NotFound("trace", storable(trace_id), field=["trace_id"])


async def cell_traces(runtime: Runtime, caller: Caller, cell_id: str) -> list[Trace]:
    """Its own calls, if it made or reuses any, and then its judges'."""
    caller.require(Permission.GET)
    return await _traces_of_cells(runtime, caller, [cell_id] if may_be_id(cell_id) else [])


async def judges_by_cell(runtime: Runtime, caller: Caller, cell_ids: Sequence[str]) -> dict[str, list[Trace]]:
    caller.require(Permission.GET)
    found: dict[str, list[Trace]] = {}
    for trace in await _traces_of_cells(runtime, caller, cell_ids):
        if trace.cell and trace.source is TraceSource.JUDGE:
            found.setdefault(trace.cell.id, []).append(trace)
    return found


async def trace_contents(runtime: Runtime, caller: Caller, traces: Sequence[Trace]) -> dict[Trace, Content]:
    """Leaves out a trace whose texts were not kept."""
    caller.require(Permission.READ_BODY)
    calls = {call.id: call for call in await StoredCall.filter(id__in=[trace.call_id for trace in traces])}
    contents = await _contents_of_cells(traces, calls)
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


async def trace_services(runtime: Runtime, caller: Caller) -> list[str]:
    caller.require(Permission.LIST, Permission.GET)
    return sorted(await queries.listed_services(caller.organization_id))


async def list_traces(
    runtime: Runtime, caller: Caller, first: int, after: str | None, wanted: TraceFilter, texts: Texts
) -> Page[Trace]:
    """The latest first, where a run's calls stand together at the time of its start."""
    caller.require(Permission.LIST, Permission.GET)
    check_page_size(first, runtime.limits)
    if wanted.search:
        caller.require(Permission.READ_BODY)
        with within("search"):
            runtime.limits.check("name_characters", len(wanted.search), "characters to search for")
    before = queries.TOP
    if after is not None:
        moment, last_id = read_time_cursor(after)
        before = microseconds(moment), last_id
    # By the shown name alone, so that nobody can test a guess at a local model's folder.
    stored = await queries.listed_models(caller.organization_id) if wanted.model else []
    models = [model for model in stored if shown_model(caller, model) == wanted.model]
    # One source at a time, since the index has each in order.
    sources = (
        [wanted.source] if wanted.source else [one for one in TraceSource if one is not TraceSource.JUDGE]
    )
    listings = [queries.Listing(caller.organization_id, source, wanted, models) for source in sources]
    calls = [call for listing in listings for call in await listing.latest(before, first + 1)]
    calls.sort(key=lambda call: (call["listed_at"], call["id"]), reverse=True)

    async def count() -> int:
        return sum([await listing.count() for listing in listings])

    listed = calls[:first]
    of_cells = await _traces_of_cells(
        runtime, caller, [call["cell_id"] for call in listed if call["cell_id"]]
    )
    made = {trace.id: trace for trace in of_cells}
    # A call has no trace where its cell has just been deleted.
    found = [made.get(one["id"]) if one["cell_id"] else queries.trace_of(one) for one in listed]
    traces = list(filter(None, found))
    if texts and (fitting := count_fitting(await _sizes(traces), runtime.limits)) < len(traces):
        first, traces = found.index(traces[fitting]), traces[:fitting]
    page = Page.of(calls, first, lambda call: f"{call['listed_at']}.{call['id']}", count)
    return Page(traces, page.has_next, page.end_cursor, count)


async def _traces_of_cells(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> list[Trace]:
    """For each cell, the calls of its answer and then those of its scores, whichever run made them."""
    cells = await select_cells(runtime, queries.own_cells(caller.organization_id, ids))
    calls = defaultdict(list)
    for answer_id, score_id, trace in await calls_of_answers({cell.answer_id or "" for cell in cells}):
        calls[score_id or answer_id].append(trace)
    traces = []
    for cell in cells:
        name, provider = cell.column.record.name, cell.column.variant.provider_name
        for call in calls[cell.answer_id or ""] if cell.answer.called or cell.answer.problem else ():
            trace_id = trace_id_of(cell.id, None, call.position)
            traces.append(replace(call, id=trace_id, name=name, provider=provider, cell=cell))
        for place, score in enumerate(cell.scores):
            for call in calls[score.id or ""]:
                trace_id = trace_id_of(cell.id, place, call.position)
                traces.append(replace(call, id=trace_id, name=score.scorer_name, cell=cell, score=score))
    return traces


async def _contents_of_cells(traces: Sequence[Trace], calls: dict[str, StoredCall]) -> dict[str, Content]:
    """By the trace's id. A first request is rendered again from the frozen column, row and scorer."""
    cells = [trace.cell for trace in traces if trace.cell]
    answers = await answers_by_id({cell.answer_id or "" for cell in cells})
    rows = {
        row.id: row.case() for row in await RunRow.with_text().filter(id__in=[cell.row_id for cell in cells])
    }
    judged = Run.filter(id__in=[trace.cell.run_id for trace in traces if trace.cell and trace.score])
    judges = {(run.id, scorer.id): scorer for run in await judged for scorer in load_scorers(run.scorers)}
    contents = {}
    for trace in traces:
        cell, call = trace.cell, calls.get(trace.call_id)
        # A run may be deleted between the queries.
        if not (cell and call and cell.answer_id in answers and cell.row_id in rows):
            continue
        answer, case = answers[cell.answer_id], rows[cell.row_id]
        if trace.source is TraceSource.CELL:
            content = _own_content(cell, answer, case)
        elif trace.score and (judge := judges.get((cell.run_id, trace.score.scorer_id))):
            asked = _judges_request(cell, answer, case, judge)
            content = replace(asked, output=trace.score.reasoning, error_message=trace.score.error_message)
        else:
            continue
        if request := jsontext.load(call.request):
            content = replace(
                content, **{name: request[name] for name in ("messages", "params", "response_format")}
            )
            if "tool_calls" in request:
                calls_made = [ToolCall(**one) for one in request["tool_calls"]]
                content = replace(content, tools=request["tools"], tool_calls=calls_made)
        if not call.final:
            content = replace(content, output=call.output, reasoning=None, error_message=call.error_message)
        contents[trace.id] = content
    return contents


async def judge_of(trace: Trace) -> FrozenScorer | None:
    run = await Run.get_or_none(id=trace.cell.run_id) if trace.cell else None
    scorers = load_scorers(run.scorers) if run else []
    return next((one for one in scorers if trace.score and one.id == trace.score.scorer_id), None)


async def row_of(trace: Trace) -> Case:
    """Of a cell's trace."""
    row = await RunRow.with_text().get_or_none(id=trace.cell.row_id) if trace.cell else None
    if row is None:
        raise NotFound("trace", trace.id, field=["trace_id"])
    return row.case()


def _own_content(cell: CellView, answer: Answer, case: Case) -> Content:
    request = cell.column.variant.needs(case)[0].request
    return replace(
        _sent(request),
        output=answer.output,
        reasoning=answer.reasoning,
        tool_calls=answer.tool_calls,
        error_message=answer.error_message,
        expected_output=case.expected_output,
        metadata=case.metadata,
    )


def _judges_request(cell: CellView, answer: Answer, case: Case, judge: FrozenScorer) -> Content:
    assert isinstance(judge.check, PaidCheck)
    variant = cell.column.variant
    graded = Graded(
        case,
        answer,
        variant.extractor(),
        variant.hidden,
        attached=variant.attached,
        origin=variant.origin(case),
    )
    subjects = filter(None, graded.subjects)
    requests = (judge.check.request(subject, judge.model) for subject in subjects)
    return _sent(next((one for one in requests if isinstance(one, ChatRequest)), None))


def _sent(request: object) -> Content:
    if not isinstance(request, ChatRequest):
        return Content([])
    tools = None if request.tools is None else list(request.tools)
    return Content(list(map(dict, request.messages)), dict(request.params), tools, request.response_format)
