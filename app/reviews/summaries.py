"""Adding what people's labels say to the summaries of a run or a board."""

from collections.abc import Mapping
from dataclasses import replace

from app.core.runtime import Runtime
from app.reviews import queries
from app.reviews.correcting import Correction
from app.reviews.earlier_rounds import reviews_with_a_round
from app.reviews.grids import Grid
from app.reviews.labelling import Labelling
from app.reviews.scales import is_human, is_judge
from app.runs.results.corrected import CorrectedComparison, CorrectedMean, JudgeCheck
from app.runs.results.summaries import ColumnSummary, Comparison, Metric
from app.runs.results.tally import mixes_judges

Summaries = Mapping[int, ColumnSummary]


async def with_labels(runtime: Runtime, grid: Grid, summaries: Summaries) -> list[ColumnSummary]:
    """`summaries` is by column. A judge's own figures stay as they are, and a `human` scorer gets its own."""
    scorers = grid.analysis.tally.scorers
    labelled = await queries.labelled_scorers([scorer.id for scorer in scorers])
    for place, scorer in enumerate(scorers):
        if scorer.id in labelled or is_human(scorer):
            labelling = await Labelling.load(grid, scorer)
            orders = list((await labelling.orders()).values())
            correction = Correction(labelling, orders)
            if is_human(scorer):
                summaries = by_people(correction, summaries, place)
                continue
            # Scores of several models are no one judge's, so there is none to check.
            if labelling.rated and not mixes_judges(labelling.tally.columns, place):
                if not correction.checked:
                    correction = Correction(labelling, orders, await reviews_with_a_round(runtime, labelling))
                summaries = _beside_judge(correction, summaries, place)
                continue
        if is_judge(scorer):
            summaries = {
                column: _with(one, place, replace(one.metrics[place], judge_check=JudgeCheck()), None)
                for column, one in summaries.items()
            }
    return list(summaries.values())


def _with(summary: ColumnSummary, place: int, metric: Metric, comparison: Comparison | None) -> ColumnSummary:
    metrics, comparisons = list(summary.metrics), list(summary.comparisons)
    metrics[place] = metric
    if comparisons:
        comparisons[place] = comparison or replace(comparisons[place], judge_check=metric.judge_check)
    return replace(summary, metrics=metrics, comparisons=comparisons)


def _beside_judge(correction: Correction, summaries: Summaries, place: int) -> Summaries:
    check, comparisons, changed = correction.judge_check(), correction.comparisons(summaries), {}
    for column, summary in summaries.items():
        mean, found = correction.mean(column, first_look=False), comparisons.get(column)
        changed[column] = _with(
            summary,
            place,
            replace(summary.metrics[place], judge_check=check, corrected=mean),
            # A column that was added later has no labels, which takes nothing from the others' check.
            replace(
                summary.comparisons[place],
                corrected=found,
                judge_check=replace(check, checked=found.round > 0),
            )
            if found and found.rows and (found.round or correction.awaits_labels(column))
            else None,
        )
    return changed


def by_people(correction: Correction, summaries: Summaries, place: int) -> Summaries:
    """With the corrected figures in place of those of the scorer at `place`."""
    comparisons = correction.comparisons(summaries)
    return {
        column: _with(
            summary,
            place,
            _as_metric(summary.metrics[place], correction.mean(column, first_look=True)),
            _as_comparison(summary.comparisons[place], comparisons[column])
            if column in comparisons
            else None,
        )
        for column, summary in summaries.items()
    }


def _as_metric(metric: Metric, found: CorrectedMean | None) -> Metric:
    rows = found.rows if found else 0
    mean, low, high = (found.mean, found.low, found.high) if found else (None, None, None)
    return replace(metric, n=rows, unscored=metric.n + metric.unscored - rows, mean=mean, low=low, high=high)


def _as_comparison(comparison: Comparison, found: CorrectedComparison) -> Comparison:
    same = ("wins", "losses", "ties", "difference", "low", "high", "decision", "p_value", "sentence")
    rows = comparison.wins + comparison.losses + comparison.ties + comparison.left_out
    return replace(
        comparison,
        **{name: getattr(found, name) for name in same},
        rows_needed=None,
        left_out=max(0, rows - found.rows),
        failures_could_change=False,
        anytime=False,
    )
