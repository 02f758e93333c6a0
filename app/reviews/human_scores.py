"""A `human` scorer's scores. A run stores them as skipped, and they are read from the labels."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from app.reviews.labels import remarks_by_cell
from app.reviews.models import Label
from app.reviews.scales import LabelScale
from app.runs.models import Run
from app.runs.results.cell_views import CellView
from app.scorers.checks.grades import ValueType
from app.scorers.frozen import load_scorers
from app.scorers.kinds.human import UNLABELLED
from app.scorers.scores import Outcome, Score, ScoreSource


def _awaits_label(score: Score) -> bool:
    return score.error_code == UNLABELLED.problem.code


async def fill_in_human_scores(cells: Sequence[CellView]) -> None:
    waiting = [cell for cell in cells if any(map(_awaits_label, cell.scores))]
    if not waiting:
        return
    runs = await Run.filter(id__in=list({cell.run_id for cell in waiting}))
    if not runs:
        return
    scales = {(one.id, one.version): LabelScale(one) for run in runs for one in load_scorers(run.scorers)}
    labels = await remarks_by_cell(Label, runs[0].organization_id, [cell.id for cell in waiting])
    for cell in waiting:
        for place, score in enumerate(cell.scores):
            if _awaits_label(score) and (scale := scales.get((score.scorer_id, score.scorer_version))):
                given = [
                    one
                    for one in labels[cell.id]
                    if (one.scorer_id, one.scale) == (score.scorer_id, scale.key)
                ]
                cell.scores[place] = _scored(score, scale, given) if given else score


def _scored(score: Score, scale: LabelScale, labels: Sequence[Label]) -> Score:
    value = fmean(label.value for label in labels)
    passes_or_fails = scale.scale.type is ValueType.BOOLEAN
    return replace(
        score,
        outcome=Outcome.SCORED.value,
        source=ScoreSource.PERSON.value,
        value=value,
        passed=bool(value) if passes_or_fails and value in (0, 1) else None,
        label=None if passes_or_fails else scale.name_of(value),
        reasoning="\n".join(f"{one.author}: {one.note}" for one in labels if one.note) or None,
        error_code=None,
        error_message=None,
    )
