"""What a labelled cell takes along when it becomes a dataset's row or a rule's test case."""

from collections.abc import Sequence
from statistics import fmean

from app.core.jsontext import Json
from app.reviews.labels import remarks_by_cell
from app.reviews.models import Label
from app.reviews.scales import LabelScale
from app.runs.models import Run
from app.runs.results.cell_views import CellView
from app.runs.results.pairing import share
from app.scorers.frozen import load_scorers


async def labels_of(organization_id: str, cell: CellView) -> list[Label]:
    """A pairwise label says nothing of one answer alone, so it is left out."""
    labels = await remarks_by_cell(Label, organization_id, [cell.id])
    return [label for label in labels[cell.id] if label.among is None]


async def people_approve(cell: CellView, labels: Sequence[Label]) -> bool | None:
    """Whether the labels lie, on average, in the better half of their scales. None if there is no telling."""
    run = await Run.get(id=cell.run_id)
    scales = [LabelScale(None), *map(LabelScale, load_scorers(run.scorers))]
    known = {(one.scorer and one.scorer.id, one.key): one.scale for one in scales}
    leanings = [
        (share(label.value, scale) - 0.5) * (1 if scale.higher_is_better else -1)
        for label in labels
        if (scale := known.get((label.scorer_id, label.scale)))
    ]
    return fmean(leanings) > 0 if leanings and fmean(leanings) else None


def with_labels_noted(metadata: Json, output: str | None, labels: Sequence[Label]) -> Json:
    """A row's metadata, with the answer and its labels under `labelled`."""
    if not isinstance(metadata, dict):
        metadata = {} if metadata is None else {"metadata": metadata}
    said = [
        {"scorer": one.scorer_name, "value": one.value, "note": one.note, "author": one.author}
        for one in labels
    ]
    return metadata | {"labelled": {"output": output, "labels": said}}
