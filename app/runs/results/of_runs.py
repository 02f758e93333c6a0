"""Reading runs: finding them, their cells and their summaries."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from app.access.callers import Caller, Permission, fetch, find, may_be_id
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, check_page_size, cursor_number, page_by_time
from app.runs.models import Run, RunColumn, run_id_of
from app.runs.results.analysis import analyze_run
from app.runs.results.cells import CellView, select_cells
from app.runs.results.filters import RowFilter
from app.runs.results.summaries import ColumnSummary
from app.runs.states import RunKind, RunStatus


async def get_run(runtime: Runtime, caller: Caller, run_id: str) -> Run:
    caller.require(Permission.GET)
    return await fetch(caller, Run, run_id, "run")


async def runs_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, Run]:
    caller.require(Permission.GET)
    return {run.id: run for run in await Run.filter(organization_id=caller.organization_id, id__in=list(ids))}


async def list_runs(
    runtime: Runtime,
    caller: Caller,
    first: int,
    after: str | None = None,
    board_id: str | None = None,
    status: RunStatus | None = None,
    kind: RunKind | None = None,
) -> Page[Run]:
    """The latest first."""
    caller.require(Permission.LIST)
    query = Run.filter(organization_id=caller.organization_id, kept=False)
    if board_id is not None:
        query = query.filter(board_id=board_id if may_be_id(board_id) else "")
    if status:
        query = query.filter(status=status.value)
    if kind:
        query = query.filter(kind=kind.value)
    return await page_by_time(query, first, after, runtime.limits)


async def columns_by_run(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, list[RunColumn]]:
    caller.require(Permission.GET)
    owned = RunColumn.filter(run_id__in=list(ids), run__organization_id=caller.organization_id)
    columns = defaultdict(list)
    for column in await owned.order_by("position"):
        columns[column.run_id].append(column)
    return columns


async def find_cell(
    runtime: Runtime, caller: Caller, cell_id: str, *, whole: bool = False
) -> CellView | None:
    caller.require(Permission.GET)
    if not may_be_id(cell_id) or not await find(caller, Run, run_id_of(cell_id)):
        return None
    return next(iter(await select_cells(runtime, "?", cell_id, whole=whole)), None)


async def run_summaries(runtime: Runtime, caller: Caller, run: Run) -> list[ColumnSummary]:
    caller.require(Permission.GET)
    analysis = await analyze_run(runtime, run)
    columns = await RunColumn.filter(run_id=run.id).order_by("position")
    return analysis.summaries(dict(enumerate(columns)))


async def run_cells(
    runtime: Runtime,
    caller: Caller,
    run: Run,
    first: int,
    after: str | None = None,
    only: RowFilter | None = None,
) -> Page[CellView]:
    """By row, column and repeat."""
    caller.require(Permission.GET)
    check_page_size(first, runtime.limits)
    width = run.column_count * run.repeats
    start = 0 if after is None else min(cursor_number(after) + 1, run.row_count * width)
    ends = (run.part_id("cell", start), run.part_id("cell", run.row_count * width))
    rows: Sequence[int] | None = None
    narrowed, some = "", list[int]()
    if only:
        rows = (await analyze_run(runtime, run)).matching(only)
        place = bisect_left(rows, start // width)
        # The first of them may have no cell left, and each of the others has one at least.
        some = list(rows[place : place + first + 2])
        narrowed = f" AND row_position IN ({sql.marks(some)})"
    which = f"SELECT id FROM cell WHERE id >= ? AND id < ?{narrowed} ORDER BY id LIMIT ?"
    found = await select_cells(runtime, which, *ends, *some, first + 1)

    async def count() -> int:
        if rows is None:
            return run.total
        counts = await sql.select(
            "SELECT row_position, COUNT(*) FROM cell WHERE run_id = ? GROUP BY 1", run.id
        )
        wanted = set(rows)
        return sum(cells for row, cells in counts if row in wanted)

    return Page.of(found, first, lambda cell: str(cell.ordinal), count)
