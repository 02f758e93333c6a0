"""Pairing a candidate's rows with the baseline's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.runs.results.tally import ColumnTally, Tally
from app.scorers.checks.grades import Scale
from app.stats.comparison import Paired
from app.stats.stopping import Stopper


@dataclass(frozen=True, slots=True)
class Method:
    """How columns are compared. `anytime`: the rows were not fixed in advance, so the bounds must not be.

    `only_chosen_rows`: the tally lacks the rows that an early stop left out, so a slice may not be whole.
    `picked`: the rows were picked by hand or for failing, so nothing can be decided on them.
    """

    baseline: int = 0
    margin: float = 0.0
    alpha: float = 0.05
    anytime: bool = False
    only_chosen_rows: bool = False
    picked: bool = False


def share(value: float, scale: Scale) -> float:
    """Where a value lies in its scale, from 0 to 1."""
    return min(1.0, max(0.0, (value - scale.low) / (scale.high - scale.low)))


def gain(baseline: float, candidate: float, scale: Scale) -> float:
    """From -1 to 1; positive where the candidate is better."""
    difference = share(candidate, scale) - share(baseline, scale)
    if scale.pairwise:
        # The baseline ties with itself, so a win is only half of the range above it.
        return 2 * difference
    return difference if scale.higher_is_better else -difference


def in_unit(paired: Paired, scale: Scale) -> tuple[float | None, float | None, float | None]:
    """The difference and its interval's two ends, as the candidate's score minus the baseline's."""
    unit = (scale.high - scale.low) * (1 if scale.higher_is_better else -1)
    ends = (paired.low, paired.high) if scale.higher_is_better else (paired.high, paired.low)
    # Adding zero turns -0.0 into 0.0.
    difference, low, high = (None if one is None else one * unit + 0.0 for one in (paired.difference, *ends))
    return difference, low, high


class DecidingRows:
    """The finished start of a run's random order, up to the row that decides one candidate.

    For one of several slices, `order` has that slice's rows and `among` is their number.
    """

    def __init__(
        self, tally: Tally, candidate: int, method: Method, order: Sequence[int], among: int = 1
    ) -> None:
        self._sides = tally.columns[method.baseline], tally.columns[candidate]
        self._scale = tally.scorers[0].check.scale
        self._stopper = Stopper((len(tally.columns) - 1) * among, method.margin, method.alpha)
        self._order = order
        self._taken = 0
        self.decided = False

    @property
    def rows(self) -> Sequence[int]:
        return self._order[: self._taken]

    @property
    def has_ended(self) -> bool:
        return self.decided or self._taken == len(self._order)

    def advance(self) -> None:
        while not self.decided and self._taken < len(self._order):
            row = self._order[self._taken]
            # What a cancellation cut short never finishes, and the rows after it were only quicker.
            if any(
                side.pending[row] or row in side.cancelled or row in side.scores[0].cancelled
                for side in self._sides
            ):
                return
            self._taken += 1
            baseline, candidate = (side.scores[0].means[row] for side in self._sides)
            if baseline is not None and candidate is not None:
                self.decided = self._stopper.add(gain(baseline, candidate, self._scale))


@dataclass(frozen=True, slots=True)
class Pairs:
    """`failures` counts those of the rows left out where a cell or a score failed."""

    gains: Counter[float]
    left_out: int
    failures: int


def pair_up(
    baseline: ColumnTally, candidate: ColumnTally, scorer: int, scale: Scale, rows: Sequence[int] | None
) -> Pairs:
    """Over `rows`, or else over every row that either column has."""
    ours, theirs = baseline.scores[scorer], candidate.scores[scorer]
    failed = baseline.failed | candidate.failed | ours.failed | theirs.failed
    if rows is None:
        both = Counter(zip(ours.means, theirs.means, strict=True))
        total = (int.from_bytes(baseline.present) | int.from_bytes(candidate.present)).bit_count()
    else:
        both = Counter(
            zip([ours.means[row] for row in rows], [theirs.means[row] for row in rows], strict=True)
        )
        total, failed = len(rows), failed.intersection(rows)
    gains = Counter[float]()
    for (one, other), count in both.items():
        if one is not None and other is not None:
            gains[gain(one, other, scale)] += count
    failures = sum(ours.means[row] is None or theirs.means[row] is None for row in failed)
    return Pairs(gains, total - gains.total(), failures)
