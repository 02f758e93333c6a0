"""An experiment with the variants that were run or saved beside it, as integrations read it."""

from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.columns.variants import Variant
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, count_fitting, page_by_number
from app.experiments.assurance import weakest
from app.experiments.models import Experiment
from app.runs.models import Run, RunRow
from app.runs.results import queries
from app.runs.results.analysis import analyze_run
from app.runs.results.cell_views import CellView, load_answers, place_cells
from app.runs.results.run_results import run_summaries
from app.runs.results.summaries import ColumnSummary
from app.runs.results.tally import ColumnTally
from app.scorers.checks.grades import Assurance


@dataclass(frozen=True, slots=True)
class ReportedVariant:
    """`experiment_id` is None where the column has no experiment of its own in this run."""

    experiment_id: str | None
    variant: Variant
    summary: ColumnSummary
    tally: ColumnTally

    @property
    def assurance(self) -> Assurance:
        checks = (one.scorer.check.assurance_of(one.scorer.config) for one in self.summary.metrics)
        return weakest([self.variant.assurance, *checks])


@dataclass(frozen=True, slots=True)
class Report:
    """`cells` are those of the page of `rows`. Both are whole: withhold their bodies as the caller needs."""

    experiment: Experiment
    run: Run
    variants: list[ReportedVariant]
    rows: Page[RunRow]
    cells: list[CellView]

    @property
    def assurance(self) -> Assurance:
        return weakest(variant.assurance for variant in self.variants)


async def _page_of_cases(
    runtime: Runtime, run: Run, first: int, after: str | None
) -> tuple[Page[RunRow], list[CellView]]:
    """As many rows as fit with their results. No text is loaded before that is known."""
    rows = (
        await page_by_number(RunRow.filter(run_id=run.id), "position", first, after, runtime.limits)
    ).items
    cells = (
        await place_cells(runtime, queries.of_rows(run, rows[0].position, rows[-1].position)) if rows else []
    )
    sizes = await queries.row_sizes([row.id for row in rows])
    for cell in cells:
        sizes[cell.row_id] += cell.size(Texts.ANSWER | Texts.SCORES)
    first = min(first, count_fitting((sizes[row.id] for row in rows), runtime.limits))
    page = await page_by_number(
        RunRow.with_text().filter(run_id=run.id), "position", first, after, runtime.limits
    )
    shown = {row.id for row in page.items}
    cells = [cell for cell in cells if cell.row_id in shown]
    await load_answers(cells, whole=True)
    return page, cells


async def report_of(
    runtime: Runtime, caller: Caller, experiment_id: str, first: int, after: str | None
) -> Report:
    caller.require(Permission.GET)
    experiment = await fetch(caller, Experiment, experiment_id, "experiment")
    run = await fetch(caller, Run, experiment.run_id, "run")
    rows, cells = await _page_of_cases(runtime, run, first, after)
    ids = {one.position: one.id for one in await Experiment.filter(run_id=run.id)}
    tally = (await analyze_run(runtime, run)).tally
    variants = [
        ReportedVariant(ids.get(place), Variant.load(summary.column.variant), summary, tally.columns[place])
        for place, summary in enumerate(await run_summaries(runtime, caller, run))
    ]
    return Report(experiment, run, variants, rows, cells)
