"""A judge's scores, corrected by people's labels on a random sample of the rows.

This is prediction-powered inference with a tuned weight (Angelopoulos, Duchi and Zrnic 2023, PPI++). The
estimate is the people's mean, moved by as much as the judge's scores show the sample to be untypical.
A judge's bias cancels out of that, and a judge that tells nothing gets no weight.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from app.stats.comparison import ROUNDING_ERROR, Decision, Paired, wins_and_losses
from app.stats.intervals import Estimate, variance_of, z_score
from app.stats.power import Z_POWER
from app.stats.rounds import Round

# Makes the bounds of a run that stopped early narrowest near 100 rows, where such runs tend to stop.
_MIXTURE_VARIANCE = 0.1


@dataclass(frozen=True, slots=True)
class Sample:
    """Scores from 0 to 1 for a mean, or differences from -1 to 1 for a comparison.

    `judged` has the judge's value for every row, labelled or not. `labelled` has the people's value and
    the judge's for each row of the random sample. The judge's is None where it gave none.
    """

    judged: Sequence[float | None]
    labelled: Sequence[tuple[float, float | None]]


@dataclass(frozen=True, slots=True)
class Fit:
    """The corrected estimate, the judge's weight in it, and the two parts of its variance."""

    estimate: float
    weight: float
    rows: int
    label_variance: float
    residual_variance: float

    def error(self, labelled: int) -> float:
        """The standard error with so many labelled rows."""
        unlabelled_part = max(0.0, 1 / labelled - 1 / self.rows)
        return math.sqrt(self.label_variance / self.rows + unlabelled_part * self.residual_variance)


def _sample_variance(values: Counter[float]) -> float:
    return variance_of(values) * values.total() / max(1, values.total() - 1)


def fit(sample: Sample, lowest: float) -> Fit:
    """For values from `lowest` to 1. The sample must have a label."""
    # Leaving out the rows on which the judge failed would bias the result, if it fails on bad answers.
    known = [value for value in sample.judged if value is not None]
    judge_mean = fmean(known) if known else 0.0
    judged = Counter(judge_mean if value is None else value for value in sample.judged)
    labels = [label for label, _ in sample.labelled]
    scores = [judge_mean if score is None else score for _, score in sample.labelled]
    label_mean, score_mean = fmean(labels), fmean(scores)
    covariance = fmean([(y - label_mean) * (f - score_mean) for y, f in zip(labels, scores, strict=True)])
    variance = _sample_variance(judged)
    weight = min(1.0, max(0.0, covariance / variance)) if variance > ROUNDING_ERROR else 0.0
    residuals = [y - weight * f for y, f in zip(labels, scores, strict=True)]
    residual_mean = label_mean - weight * score_mean
    return Fit(
        estimate=min(1.0, max(lowest, residual_mean + weight * judge_mean)),
        weight=weight,
        rows=len(sample.judged),
        # Two more values each, so that a few labels that all agree with the judge do not look certain.
        label_variance=_sample_variance(Counter([*labels, lowest, 1.0])),
        residual_variance=_sample_variance(Counter([*residuals, residual_mean - 1, residual_mean + 1])),
    )


def corrected_mean(sample: Sample, round: Round, alpha: float = 0.05) -> Estimate | None:
    if not round.rows or not sample.labelled:
        return None
    found = fit(sample, 0.0)
    reach = z_score(round.alpha(alpha)) * found.error(len(sample.labelled))
    return Estimate(found.estimate, max(0.0, found.estimate - reach), min(1.0, found.estimate + reach))


def _after_early_stop(found: Fit, alpha: float, level: float) -> Fit:
    """A run stops on a lucky stretch of rows, and labels on those rows share the luck.

    So the part of the variance that is due to the rows grows until it gives Robbins' normal mixture
    bound, which holds for every number of rows at once. All rounds have the same rows, so that bound is at
    `alpha`, and not at the round's `level`.
    """
    spread = found.rows * _MIXTURE_VARIANCE
    squared_bound = (1 + 1 / spread) * math.log((spread + 1) / alpha**2)
    growth = max(1.0, squared_bound / z_score(level) ** 2)
    return replace(found, label_variance=found.label_variance * growth)


def corrected_comparison(
    sample: Sample,
    round: Round,
    *,
    candidates: int,
    margin: float = 0,
    alpha: float = 0.05,
    anytime: bool = False,
) -> Paired:
    """Wins, losses and ties are the people's. The p-value allows for the rounds, but not the candidates.

    `rows_needed` is the end of the first round that would likely settle an inconclusive result.
    `anytime`: the run's rows were not fixed in advance.
    """
    if not round.rows or not sample.labelled:
        return Paired(0, 0, 0, None, None, None, None, Decision.INCONCLUSIVE, None)
    found, labelled = fit(sample, -1.0), len(sample.labelled)
    level = round.alpha(alpha) / candidates
    if anytime:
        found = _after_early_stop(found, alpha / candidates, level)
    difference, error = found.estimate, found.error(labelled)
    reach = z_score(level) * error
    low, high = max(-1.0, difference - reach), min(1.0, difference + reach)
    decision = _decide(low, high, margin)
    wins, losses = wins_and_losses(Counter(label for label, _ in sample.labelled))
    return Paired(
        wins=wins,
        losses=losses,
        ties=labelled - wins - losses,
        difference=difference,
        low=low,
        high=high,
        p_value=min(1.0, math.erfc(abs(difference) / error / math.sqrt(2)) / round.alpha(1.0)),
        decision=decision,
        rows_needed=(
            _rows_needed(found, labelled, round, level, margin) if decision is Decision.INCONCLUSIVE else None
        ),
    )


def failures_could_change(paired: Paired, rows: int, failures: int, margin: float) -> bool:
    """Whether a comparison on `rows` would decide otherwise, were the failed rows all wins or all losses."""
    if paired.low is None or paired.high is None:
        return False
    kept = rows / (rows + failures)
    return any(
        _decide(paired.low * kept + shift, paired.high * kept + shift, margin) is not paired.decision
        for shift in (kept - 1, 1 - kept)
    )


def _decide(low: float, high: float, margin: float) -> Decision:
    if low > 0:
        return Decision.BETTER
    if low > -margin:
        return Decision.NOT_WORSE
    return Decision.WORSE if high < 0 else Decision.INCONCLUSIVE


def _rows_needed(found: Fit, labelled: int, round: Round, level: float, margin: float) -> int | None:
    """Four times in five, if the difference and the spread that were seen are the true ones."""
    gap = max(found.estimate + margin, -found.estimate)
    for ahead, end in enumerate(round.later, 1):
        # Some of the rows that are dealt lack one of the two answers.
        error = found.error(labelled * end // round.rows)
        if gap >= (z_score(level / 2**ahead) + Z_POWER) * error:
            return end
    return None
