"""The calls that runs made, as traces of the cells that show their answers and scores."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.access.callers import Caller
from app.calls.answers import Answer
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import NotFound
from app.core.runtime import Runtime
from app.core.store import sql
from app.providers.wire.messages import ChatRequest
from app.runs.answers.models import StoredCall, trace_id_of
from app.runs.answers.queries import answers_by_id
from app.runs.models import Run, RunRow
from app.runs.results.cells import CellView, select_cells
from app.runs.results.queries import CellQuery
from app.scorers.checks.base import PaidCheck
from app.scorers.frozen import FrozenScorer, load_scorers
from app.scorers.grading import Graded
from app.traces.queries import calls_of_answers
from app.traces.views import Content, Trace, TraceSource


def cell_id_of(trace_id: str) -> str:
    return "_".join(["cell", *trace_id.split("_")[1:3]])


async def traces_of_cells(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> list[Trace]:
    """For each cell, the calls of its answer and then those of its scores, whichever run made them."""
    owned = "(SELECT organization_id FROM run WHERE id = cell.run_id) = ?"
    which = f"SELECT id FROM cell WHERE id IN ({sql.marks(ids)}) AND {owned}"
    cells = await select_cells(runtime, CellQuery(which, [*ids, caller.organization_id]))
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


async def contents_of_cells(traces: Sequence[Trace], calls: dict[str, StoredCall]) -> dict[str, Content]:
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
    subjects = filter(None, Graded(case, answer, variant.extractor(), variant.hidden).subjects)
    requests = (judge.check.request(subject, judge.model) for subject in subjects)
    return _sent(next((one for one in requests if isinstance(one, ChatRequest)), None))


def _sent(request: object) -> Content:
    if not isinstance(request, ChatRequest):
        return Content([])
    tools = None if request.tools is None else list(request.tools)
    return Content(list(map(dict, request.messages)), dict(request.params), tools, request.response_format)
