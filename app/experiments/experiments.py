"""Finding, reading, renaming and deleting experiments."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from app.access.callers import Caller, Permission, fetch, find, loader_of, may_be_id
from app.core.errors import Conflict
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, cursor_number, page_by_time
from app.core.store.writes import atomic
from app.experiments.models import Experiment
from app.runs.models import Cell, Run
from app.runs.pruning import delete_runs
from app.runs.results.analysis import analyze_run
from app.runs.results.cell_views import CellView, page_of_cells, place_cells
from app.runs.results.queries import with_ids
from app.runs.results.run_results import run_summaries, runs_by_id
from app.runs.results.summaries import ColumnSummary

experiments_by_id = loader_of(Experiment)


async def find_experiment(runtime: Runtime, caller: Caller, experiment_id: str) -> Experiment | None:
    caller.require(Permission.GET)
    return await find(caller, Experiment, experiment_id)


async def list_experiments(
    runtime: Runtime, caller: Caller, first: int, after: str | None, **sharing: str | None
) -> Page[Experiment]:
    """The latest first. `sharing` has ids that they must have, such as a `board_id`."""
    caller.require(Permission.LIST)
    ids = {name: value if may_be_id(value) else "" for name, value in sharing.items() if value is not None}
    query = Experiment.filter(organization_id=caller.organization_id, **ids)
    return await page_by_time(query, first, after, runtime.limits)


async def summaries_by_run(
    runtime: Runtime, caller: Caller, run_ids: Sequence[str]
) -> dict[str, list[ColumnSummary]]:
    runs = await runs_by_id(runtime, caller, run_ids)
    return {run.id: await run_summaries(runtime, caller, run) for run in runs.values()}


async def cells_at(runtime: Runtime, run: Run, column: int, rows: Iterable[int]) -> list[CellView]:
    """By row and repeat, as yet without their answers."""
    places = (run.ordinal(row, column, repeat) for row in rows for repeat in range(run.repeats))
    ids = [run.part_id("cell", ordinal) for ordinal in places]
    return await place_cells(runtime, with_ids(ids))


async def experiment_cells(
    runtime: Runtime,
    caller: Caller,
    experiment: Experiment,
    first: int,
    after: str | None,
    *,
    only_failures: bool = False,
    texts: Texts = Texts.ALL,
) -> Page[CellView]:
    """By row and repeat. A failure is a row with a cell or a score that failed or did not pass."""
    caller.require(Permission.GET)
    check_page_size(first, runtime.limits)
    run = await fetch(caller, Run, experiment.run_id, "run")
    tally = (await analyze_run(runtime, run)).tally.columns[experiment.position]
    if only_failures:
        rows = sorted(tally.failed | tally.not_passed)
    else:
        rows = [row for row, present in enumerate(tally.present) if present]
    start = 0 if after is None else cursor_number(after) + 1
    place = bisect_left(rows, start // (run.column_count * run.repeats))
    # The first of these rows may have no cell left, and each of the others has one at least.
    cells = await cells_at(runtime, run, experiment.position, rows[place : place + first + 2])

    async def count() -> int:
        wanted = set(rows)
        found = await Cell.filter(run_id=run.id, column_position=experiment.position).values_list(
            "row_position"
        )
        return sum(cell[0] in wanted for cell in found)

    return await page_of_cells(
        runtime, [cell for cell in cells if cell.ordinal >= start], first, texts, count
    )


@atomic
async def rename_experiment(runtime: Runtime, caller: Caller, experiment_id: str, name: str) -> Experiment:
    caller.require(Permission.UPDATE)
    experiment = await fetch(caller, Experiment, experiment_id, "experiment", "id")
    experiment.name = clean_name(name, runtime.limits)
    await experiment.save(update_fields=["name"])
    return experiment


@atomic
async def delete_experiment(runtime: Runtime, caller: Caller, experiment_id: str) -> None:
    """Its cells go with the last experiment of its run, since the others are compared with them."""
    caller.require(Permission.DELETE)
    experiment = await fetch(caller, Experiment, experiment_id, "experiment", "id")
    run = await Run.get(id=experiment.run_id)
    if not run.has_ended:
        raise Conflict(
            f"Its run `{run.id}` has not ended. Wait for it, or cancel it.", code="RUN_IN_PROGRESS"
        )
    await experiment.delete()
    if not await Experiment.exists(run_id=run.id):
        await delete_runs(Run.filter(id=run.id))
