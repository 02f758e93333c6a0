"""The calls that runs made, read from their cells. A trace's id is its cell's, and its score's place."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from app.access.callers import Caller
from app.cases import Case
from app.checks.base import PaidCheck
from app.errors import NotFound
from app.runs.engine.script import scorers_of
from app.runs.models import Cell, Run, RunRow
from app.runs.results.views import CellView, select_cells
from app.runs.stored_answers import stored_answer, tool_calls_of, usage_of
from app.scorers.frozen import FrozenScorer
from app.scorers.grading import Exhibit
from app.scorers.scores import load_scores
from app.store import sql
from app.traces.views import Content, Trace, TraceSource
from app.wire.messages import ChatRequest

# A target's cell has trials, and a recorded one no usage. A call that was refused has none either.
_HOLDS_A_CALL = "trials IS NULL AND (input_tokens IS NOT NULL OR (status = 'FAILED' AND source = 'CALL'))"
# One that reuses an answer holds a call, but did not make it.
MADE_A_CALL = f"source = 'CALL' AND {_HOLDS_A_CALL}"


def trace_id_of(cell_id: str) -> str:
    return "trace_" + cell_id.removeprefix("cell_")


def cell_id_of(trace_id: str) -> str:
    return "_".join(["cell", *trace_id.split("_")[1:3]])


async def traces_of_cells(caller: Caller, ids: Sequence[str], *, judges: bool) -> list[Trace]:
    """Each cell's own call and, with `judges`, those that scored it."""
    found = await sql.select(
        f"SELECT id, answered_at, {_HOLDS_A_CALL} FROM cell WHERE id IN ({sql.marks(ids)})"
        " AND answered_at IS NOT NULL AND (SELECT organization_id FROM run WHERE id = cell.run_id) = ?",
        *(*ids, caller.organization_id),
    )
    answered = {cell_id: (datetime.fromtimestamp(at, UTC), called) for cell_id, at, called in found}
    cells = await select_cells(sql.marks(list(answered)), *answered)
    runs = await Run.filter(id__in=list({cell.run_id for cell in cells})) if judges else []
    scorers = {run.id: _judges(run) for run in runs}
    traces = []
    for cell in cells:
        at, called = answered[cell.id]
        if called:
            traces.append(_own_call(cell, at))
        traces += _judges_calls(cell, at, scorers.get(cell.run_id, {}))
    return traces


def _judges(run: Run) -> dict[str, FrozenScorer]:
    scorers = scorers_of(run)
    return {one.id: one for one in scorers if isinstance(one.check, PaidCheck) and one.check.calls == "chat"}


def _own_call(cell: CellView, at: datetime) -> Trace:
    variant = cell.column.variant
    return Trace(
        trace_id_of(cell.id),
        TraceSource.CELL,
        at,
        cell.column.record.name,
        variant.provider_name,
        cell.model or variant.config.model,
        usage_of(cell),
        cell.cost_nanos,
        cell.latency_ms,
        cell.finish_reason,
        cell.error_code,
        cell=cell,
    )


def _judges_calls(cell: CellView, at: datetime, judges: dict[str, FrozenScorer]) -> list[Trace]:
    return [
        Trace(
            f"{trace_id_of(cell.id)}_{place}",
            TraceSource.JUDGE,
            at,
            score.scorer_name,
            None,
            score.model,
            score.usage,
            score.cost_nanos,
            score.latency_ms,
            None,
            score.error_code,
            cell=cell,
            score=score,
        )
        for place, score in enumerate(load_scores(cell.scores))
        if score.model is not None and score.scorer_id in judges
    ]


async def contents_of_cells(traces: Sequence[Trace]) -> dict[str, Content]:
    """A prompt is rendered again from the frozen column, row and scorer, which gives what was sent."""
    views = [trace.cell for trace in traces if trace.cell]
    cells = {cell.id: cell for cell in await Cell.filter(id__in=[view.id for view in views])}
    rows = {row.id: row for row in await RunRow.filter(id__in=[view.row_id for view in views])}
    judged = [trace.cell.run_id for trace in traces if trace.cell and trace.score]
    judges = {run.id: _judges(run) for run in await Run.filter(id__in=judged)}
    contents = {}
    for trace in traces:
        # A run may be deleted between the queries.
        if not (view := trace.cell) or view.id not in cells or view.row_id not in rows:
            continue
        if trace.score is None:
            contents[trace.id] = _own_content(view, cells[view.id], rows[view.row_id])
        elif judge := judges.get(view.run_id, {}).get(trace.score.scorer_id):
            asked = _judges_content(view, cells[view.id], rows[view.row_id], judge)
            contents[trace.id] = replace(
                asked, output=trace.score.reasoning, error_message=trace.score.error_message
            )
    return contents


async def judge_of(trace: Trace) -> FrozenScorer | None:
    run = await Run.get_or_none(id=trace.cell.run_id) if trace.cell else None
    return _judges(run).get(trace.score.scorer_id) if run and trace.score else None


async def row_of(trace: Trace) -> Case:
    """Of a cell's trace."""
    row = await RunRow.get_or_none(id=trace.cell.row_id) if trace.cell else None
    if row is None:
        raise NotFound("trace", trace.id, field=["trace_id"])
    return row.stored().case()


def _own_content(view: CellView, cell: Cell, row: RunRow) -> Content:
    variant, case = view.column.variant, row.stored().case()
    # A task writes its own request, so its column has no parameters.
    [(_, request)] = variant.requests(case)
    sent = request if variant.task and isinstance(request, ChatRequest) else variant.config
    return Content(
        *(variant.messages(case), dict(sent.params), variant.config.tools, sent.response_format),
        *(cell.output, cell.reasoning, tool_calls_of(cell.tool_calls), cell.error_message),
        *(case.expected_output, case.metadata),
    )


def _exhibit(view: CellView, cell: Cell, row: RunRow) -> Exhibit:
    variant = view.column.variant
    return Exhibit.of(row.stored().case(), stored_answer(cell), variant.extractor(), variant.hidden)


def _judges_content(view: CellView, cell: Cell, row: RunRow, judge: FrozenScorer) -> Content:
    """Of a target's several replies, the request about the last one."""
    assert isinstance(judge.check, PaidCheck)
    subjects = [subject for subject in _exhibit(view, cell, row).subjects if subject]
    request = judge.check.request(subjects[-1], judge.model) if subjects else None
    if not isinstance(request, ChatRequest):
        return Content([])
    messages = [dict(message) for message in request.messages]
    return Content(messages, dict(request.params), None, request.response_format)
