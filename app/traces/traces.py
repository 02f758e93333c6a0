"""Finding and listing traces, of whichever source."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, find, may_be_id
from app.errors import Invalid, NotFound
from app.jsontext import storable
from app.runs.models import Run
from app.runtime import Runtime
from app.store import sql
from app.store.pages import Page, check_page_size, page_by_time, read_time_cursor, time_cursor
from app.traces.models import RecordedTrace, TraceText
from app.traces.of_cells import MADE_A_CALL, cell_id_of, contents_of_cells, trace_id_of, traces_of_cells
from app.traces.recording import recorded_view
from app.traces.views import Content, Trace, TraceSource

# SQLite joins 500 selections at most.
_RUNS_AT_A_TIME = 250


async def get_trace(runtime: Runtime, caller: Caller, trace_id: str) -> Trace:
    """A cell's id stands for the trace of its own call."""
    caller.require(Permission.GET)
    if recorded := await find(caller, RecordedTrace, trace_id):
        return recorded_view(recorded)
    wanted = trace_id_of(trace_id) if trace_id.startswith("cell_") else trace_id
    for trace in await cell_traces(runtime, caller, cell_id_of(trace_id)):
        if trace.id == wanted:
            return trace
    raise NotFound("trace", storable(trace_id), field=["trace_id"])


async def cell_traces(runtime: Runtime, caller: Caller, cell_id: str) -> list[Trace]:
    """Its own call, if it made or reuses one, and then its judges'."""
    caller.require(Permission.GET)
    return await traces_of_cells(caller, [cell_id] if may_be_id(cell_id) else [], judges=True)


async def judges_by_cell(runtime: Runtime, caller: Caller, cell_ids: Sequence[str]) -> dict[str, list[Trace]]:
    caller.require(Permission.GET)
    found: dict[str, list[Trace]] = {}
    for trace in await traces_of_cells(caller, cell_ids, judges=True):
        if trace.cell and trace.source is TraceSource.JUDGE:
            found.setdefault(trace.cell.id, []).append(trace)
    return found


async def trace_contents(runtime: Runtime, caller: Caller, traces: Sequence[Trace]) -> dict[Trace, Content]:
    """Leaves out a trace whose texts were not kept."""
    caller.require(Permission.READ_BODY)
    contents = await contents_of_cells(traces)
    texts = await TraceText.filter(id__in=[trace.id for trace in traces if not trace.cell])
    contents |= {text.id: Content.load(text.content) for text in texts}
    return {trace: contents[trace.id] for trace in traces if trace.id in contents}


async def list_traces(
    runtime: Runtime, caller: Caller, first: int, after: str | None, source: TraceSource | None = None
) -> Page[Trace]:
    """The latest first, where a run's calls stand together at the time of its start."""
    caller.require(Permission.LIST, Permission.GET)
    check_page_size(first, runtime.limits)
    if source is TraceSource.JUDGE:
        raise Invalid("Judges' calls are not listed. Ask a trace for its `judges`.", field=["source"])
    recorded = RecordedTrace.filter(organization_id=caller.organization_id)
    runs = Run.filter(
        Q(priced_calls__gt=0) | Q(unpriced_calls__gt=0) | Q(failed__gt=0),
        organization_id=caller.organization_id,
        kept=False,
    )
    times: dict[str, datetime] = {}
    found: list[Trace] = []
    more = False
    if source is not TraceSource.CELL:
        page = await page_by_time(recorded, first, after, runtime.limits)
        found, more = [recorded_view(trace) for trace in page.items], page.has_next
        times = {trace.id: trace.created_at for trace in found}
    if source is not TraceSource.RECORDED:
        started = await _latest_calls(runs, first + 1, after)
        found += await traces_of_cells(caller, list(started), judges=False)
        times |= {trace_id_of(cell_id): at for cell_id, at in started.items()}
    found.sort(key=lambda trace: (times[trace.id], trace.id), reverse=True)

    async def count() -> int:
        total = 0 if source is TraceSource.CELL else await recorded.count()
        return total + (0 if source is TraceSource.RECORDED else await _count_calls(caller))

    items = found[:first]
    cursor = time_cursor(times[items[-1].id], items[-1].id) if items else None
    return Page(items, more or len(found) > first, cursor, count)


async def _latest_calls(runs: QuerySet[Run], wanted: int, after: str | None) -> dict[str, datetime]:
    """Cells' ids with their runs' starts. Only as many runs are searched as are likely to fill the page."""
    moment, last_id = read_time_cursor(after) if after is not None else (None, "")
    runs = (runs.filter(created_at__lte=moment) if moment else runs).order_by("-created_at", "-id")
    found: dict[str, datetime] = {}
    offset = 0
    while (lacking := wanted - len(found)) and (
        some := await runs.offset(offset).limit(min(lacking, _RUNS_AT_A_TIME))
    ):
        likely = accumulate(
            min(one.total, one.priced_calls + one.unpriced_calls + one.failed) for one in some
        )
        some = some[: bisect_left(list(likely), lacking) + 1]
        offset += len(some)
        ranges, values = [], list[object]()
        for place, run in enumerate(some):
            end = run.part_id("cell", run.ordinal(run.row_count, 0, 0))
            end = min(end, cell_id_of(last_id)) if run.created_at == moment else end
            ranges.append(
                f"SELECT {place} AS place, id FROM (SELECT id FROM cell WHERE id >= ? AND id < ?"
                f" AND {MADE_A_CALL} ORDER BY id DESC LIMIT ?) AS latest"
            )
            values += [run.part_id("cell", 0), end, lacking]
        cells = await sql.select(
            f"{' UNION ALL '.join(ranges)} ORDER BY place, id DESC LIMIT ?", *values, lacking
        )
        found |= {cell_id: some[place].created_at for place, cell_id in cells}
    return found


async def _count_calls(caller: Caller) -> int:
    counted = await sql.select(
        f"SELECT COUNT(*) FROM cell WHERE {MADE_A_CALL} AND run_id IN (SELECT id FROM run"
        " WHERE organization_id = ? AND NOT kept AND priced_calls + unpriced_calls + failed > 0)",
        caller.organization_id,
    )
    return int(counted[0][0])
