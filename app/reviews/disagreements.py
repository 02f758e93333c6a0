"""The answers on which the judge and people disagree."""

from dataclasses import dataclass

from app.access.callers import Caller
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, check_page_size, cursor_number
from app.reviews.labelling import Labelling
from app.reviews.labels import remarks_by_id
from app.reviews.models import Label
from app.reviews.reviews import sees_results
from app.runs.results.cell_views import CellView, cells_by_id, page_of_cells, place_cells
from app.runs.results.queries import with_ids
from app.scorers.checks.pairs import LABELS
from app.scorers.scores import Score


@dataclass(frozen=True, slots=True)
class Disagreement:
    """For a pairwise judge, `baseline` is the other answer, and a label's `choice` is win, tie or loss."""

    cell: CellView
    score: Score
    labels: list[Label]
    baseline: CellView | None


async def _baselines(runtime: Runtime, labelling: Labelling, cells: list[CellView]) -> dict[int, CellView]:
    """The baseline's labelled cells in these cells' rows, by row."""
    rows = {cell.row_position for cell in cells}
    ids = {one.cell_id for one in labelling.given if one.column == labelling.baseline and one.row in rows}
    return {cell.row_position: cell for cell in await cells_by_id(runtime, list(ids))}


async def disagreements_in(
    runtime: Runtime, caller: Caller, labelling: Labelling | None, first: int, after: str | None, texts: Texts
) -> Page[Disagreement]:
    """Of a run's labelling, by row and column."""
    check_page_size(first, runtime.limits)
    rated = labelling.rated if labelling and sees_results(caller) else {}
    ids = sorted(
        cell_id for cell_id, answer in rated.items() if answer.judge is not None and not answer.agrees
    )
    start = -1 if after is None else cursor_number(after)
    rest = [cell_id for cell_id in ids if int(cell_id.rpartition("_")[2]) > start]

    async def count() -> int:
        return len(ids)

    page = await page_of_cells(
        runtime, await place_cells(runtime, with_ids(rest[: first + 1])), first, texts, count
    )
    labels = await remarks_by_id(Label, [one.id for cell in page.items for one in rated[cell.id].labels])
    baselines = {}
    if labelling and labelling.scale.pairwise and page.items:
        baselines = await _baselines(runtime, labelling, page.items)
        for one in (one for cell in page.items for one in rated[cell.id].labels if one.id in labels):
            labels[one.id].choice = LABELS[one.value]
    found = [
        Disagreement(
            cell,
            score,
            [labels[one.id] for one in rated[cell.id].labels if one.id in labels],
            baselines.get(cell.row_position),
        )
        for cell in page.items
        for score in cell.scores
        if labelling
        and (score.scorer_id, score.scorer_version) == (labelling.scorer.id, labelling.scorer.version)
    ]
    return Page(found, page.has_next, page.end_cursor, count)
