"""One candidate against the baseline, on the rows that both have a score for.

A difference is the candidate's score minus the baseline's, in [-1, 1]; positive is better.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from app.stats import power
from app.stats.intervals import mean_of, padded, tango_low, z_score
from app.stats.stopping import anytime_low, log_target, log_wealth, mirrored

# Averaging repeats in another order must not turn a tie into a win.
ROUNDING_ERROR = 1e-12


class Decision(StrEnum):
    BETTER = "BETTER"
    WORSE = "WORSE"
    NOT_WORSE = "NOT_WORSE"
    INCONCLUSIVE = "INCONCLUSIVE"


@dataclass(frozen=True, slots=True)
class Paired:
    """The floats are None without pairs. `p_value` is two-sided, against no difference, and unadjusted.

    `rows_needed` is the total that would likely settle an inconclusive result, if it is a practical one.
    """

    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    p_value: float | None
    decision: Decision
    rows_needed: int | None

    @property
    def pairs(self) -> int:
        return self.wins + self.losses + self.ties


def wins_and_losses(differences: Counter[float]) -> tuple[int, int]:
    return (
        sum(rows for difference, rows in differences.items() if difference > ROUNDING_ERROR),
        sum(rows for difference, rows in differences.items() if difference < -ROUNDING_ERROR),
    )


@dataclass(frozen=True, slots=True)
class PairedTest:
    """The test that fits the scores. Each question is put one way; `mirrored` rows answer the other.

    It compares at `alpha / candidates`. `binary` promises that every difference is -1, 0 or 1.
    With `anytime`, the rows on which a `Stopper` settled are never INCONCLUSIVE.
    """

    binary: bool
    candidates: int
    margin: float = 0
    alpha: float = 0.05
    anytime: bool = False

    def compare(self, differences: Counter[float], *, forecast: bool = True) -> Paired:
        """Without `forecast`, the rows needed are not worked out."""
        pairs = differences.total()
        if not pairs:
            return Paired(0, 0, 0, None, None, None, None, Decision.INCONCLUSIVE, None)
        wins, losses = wins_and_losses(differences)
        decision = self.decide(differences)
        return Paired(
            wins=wins,
            losses=losses,
            ties=pairs - wins - losses,
            difference=mean_of(differences),
            low=self.low(differences),
            high=-self.low(mirrored(differences)),
            p_value=self.p_value(differences),
            decision=decision,
            rows_needed=self.rows_needed(differences)
            if forecast and decision is Decision.INCONCLUSIVE
            else None,
        )

    def could_change(self, differences: Counter[float], left_out: int, decision: Decision) -> bool:
        """Whether the decision would be another if the left-out rows were all wins, or all losses."""
        return left_out > 0 and any(
            self.decide(differences + Counter({extreme: left_out})) != decision for extreme in (-1.0, 1.0)
        )

    @property
    def z(self) -> float:
        return z_score(self.alpha / self.candidates)

    @property
    def target(self) -> float:
        return log_target(self.candidates, self.alpha)

    def low(self, differences: Counter[float]) -> float:
        if self.anytime:
            return anytime_low(differences, self.target)
        if self.binary:
            return tango_low(differences[1], differences[-1], differences.total(), self.z)
        centre, error = padded(differences, -1.0)
        return max(-1.0, centre - self.z * error)

    def shows_above(self, differences: Counter[float], floor: float) -> bool:
        if self.anytime:
            return log_wealth(differences, floor) > self.target
        return self.low(differences) > floor

    def decide(self, differences: Counter[float]) -> Decision:
        if self.shows_above(differences, 0):
            return Decision.BETTER
        if self.margin and self.shows_above(differences, -self.margin):
            return Decision.NOT_WORSE
        return Decision.WORSE if self.shows_above(mirrored(differences), 0) else Decision.INCONCLUSIVE

    def p_value(self, differences: Counter[float]) -> float:
        if self.anytime:
            richest = max(log_wealth(differences, 0), log_wealth(mirrored(differences), 0))
            return math.exp(min(0.0, math.log(2) - richest))
        if self.binary:
            wins, losses = differences[1], differences[-1]
            distance = (wins - losses) / math.sqrt(wins + losses or 1)
        else:
            centre, error = padded(differences, -1.0)
            distance = centre / error
        return math.erfc(abs(distance) / math.sqrt(2))

    def rows_to_show_above(self, differences: Counter[float], floor: float) -> float:
        if mean_of(differences) <= floor + ROUNDING_ERROR:
            return math.inf
        if self.anytime:
            return power.anytime_rows(differences, floor, self.target)
        return (power.binary_rows if self.binary else power.numeric_rows)(differences, floor, self.z)

    def rows_needed(self, differences: Counter[float]) -> int | None:
        rows = min(
            self.rows_to_show_above(differences, -self.margin),
            self.rows_to_show_above(mirrored(differences), 0),
        )
        return max(math.ceil(rows), differences.total() + 1) if rows <= power.MOST_PRACTICAL_ROWS else None


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjusted p-values, in the order given."""
    adjusted = [0.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[index] * (len(p_values) - rank))
        adjusted[index] = min(1.0, highest)
    return adjusted
