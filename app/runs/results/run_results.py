"""Reading runs: finding them, their cells and their summaries."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from app.access.callers import Caller, Permission, fetch, find, may_be_id
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, cursor_number, page_by_time
from app.runs.models import Run, RunColumn, RunRow, run_id_of
from app.runs.results import queries
from app.runs.results.analysis import analyze_run
from app.runs.results.cell_views import CellView, cells_by_id, page_of_cells, place_cells
from app.runs.results.filters import RowFilter, permissions_for
from app.runs.results.headline import with_parts_named
from app.runs.results.picked import without_verdicts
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
    label: str | None = None,
    only_labelled: bool = False,
    *,
    by_end: bool = False,
) -> Page[Run]:
    """The latest first. `by_end` keeps those that have ended, and goes by their ends."""
    caller.require(Permission.LIST)
    query = Run.filter(organization_id=caller.organization_id, kept=False)
    if board_id is not None:
        query = query.filter(board_id=board_id if may_be_id(board_id) else "")
    if status:
        query = query.filter(status=status.value)
    if kind:
        query = query.filter(kind=kind.value)
    if label is not None:
        query = query.filter(label=storable(label))
    if only_labelled:
        query = query.filter(label__not_isnull=True)
    if by_end:
        return await page_by_time(query.exclude(ended_at=None), first, after, runtime.limits, key="ended_at")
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
    return next(iter(await cells_by_id(runtime, [cell_id], whole=whole)), None)


async def run_summaries(runtime: Runtime, caller: Caller, run: Run) -> list[ColumnSummary]:
    caller.require(Permission.GET)
    analysis = await analyze_run(runtime, run)
    columns = await RunColumn.filter(run_id=run.id).order_by("position")
    summaries = analysis.summaries(dict(enumerate(columns)))
    if flipped := {row for one in summaries for row in one.unstable_rows}:
        # A run of some rows still calls them by their places on the board or in the file.
        rows = RunRow.filter(run_id=run.id, position__in=flipped)
        places = dict(await rows.values_list("position", "source_index"))
        summaries = [
            replace(one, unstable_rows=[places[row] for row in one.unstable_rows if row in places])
            for one in summaries
        ]
    labelled = await runtime.hooks.label_summaries(runtime, run.id, analysis, dict(enumerate(summaries)))
    if run.picked:
        return without_verdicts(run, labelled)
    return with_parts_named(labelled, run.alpha, reads_bodies=caller.reads_bodies)


async def run_cells(
    runtime: Runtime,
    caller: Caller,
    run: Run,
    first: int,
    after: str | None = None,
    only: RowFilter | None = None,
    texts: Texts = Texts.ALL,
) -> Page[CellView]:
    """By row, column and repeat."""
    caller.require(*permissions_for(only))
    check_page_size(first, runtime.limits)
    start = 0 if after is None else cursor_number(after) + 1
    rows, some = None, None
    if only:
        rows = await (await analyze_run(runtime, run)).matching(only)
        place = bisect_left(rows, start // (run.column_count * run.repeats))
        # The first of them may have no cell left, and each of the others has one at least.
        some = rows[place : place + first + 2]

    async def count() -> int:
        return run.total if rows is None else await queries.count_of_run(run.id, set(rows))

    placed = await place_cells(runtime, queries.of_run(run, start, first + 1, some))
    return await page_of_cells(runtime, placed, first, texts, count)
