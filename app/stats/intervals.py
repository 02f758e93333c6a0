"""Intervals for a number of rows that was fixed in advance."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

_BISECTIONS = 50


@dataclass(frozen=True, slots=True)
class Estimate:
    mean: float
    low: float
    high: float


def z_score(alpha: float) -> float:
    """The normal quantile that leaves `alpha` in the two tails together."""
    return -NormalDist().inv_cdf(alpha / 2)


def mean_of(values: Counter[float]) -> float:
    return math.fsum(value * rows for value, rows in values.items()) / values.total()


def variance_of(values: Counter[float]) -> float:
    """The mean squared distance from the mean."""
    mean = mean_of(values)
    return math.fsum((value - mean) ** 2 * rows for value, rows in values.items()) / values.total()


def padded(values: Counter[float], lowest: float) -> tuple[float, float]:
    """The mean and its standard error with one more row at each end of the range, `lowest` to 1.

    Without them a small sample that happens to miss the rare bad row would look certain.
    """
    extended = values.copy()
    extended.update((lowest, 1.0))
    return mean_of(extended), math.sqrt(variance_of(extended) / (extended.total() - 1))


def mean_interval(values: Counter[float], *, binary: bool, alpha: float = 0.05) -> Estimate | None:
    """The mean of scores in [0, 1], with Wilson's interval if each is 0 or 1, else the padded one."""
    rows = values.total()
    if not rows:
        return None
    mean, z = mean_of(values), z_score(alpha)
    if binary:
        centre = (mean * rows + z * z / 2) / (rows + z * z)
        reach = z * math.sqrt(rows * mean * (1 - mean) + z * z / 4) / (rows + z * z)
    else:
        centre, error = padded(values, 0.0)
        reach = z * error
    # Rounding error alone can put an end on the wrong side of a mean of exactly 0 or 1.
    return Estimate(mean, min(mean, max(0.0, centre - reach)), max(mean, min(1.0, centre + reach)))


def tango_variance(win_share: float, loss_share: float, difference: float) -> float:
    """The variance of one pass/fail pair, if the true difference were `difference` (Tango 1998)."""
    spread = difference * (1 - difference)
    b = (2 - win_share + loss_share) * difference - win_share - loss_share
    likeliest_loss_share = (math.sqrt(max(0.0, b * b + 8 * loss_share * spread)) - b) / 4
    return max(0.0, 2 * likeliest_loss_share + spread)


# A comparison asks for each end twice: to decide, and to show it.
@lru_cache(maxsize=2)
def tango_low(wins: int, losses: int, rows: int, z: float) -> float:
    """The lower end of Tango's interval. The upper end is minus this, with wins and losses swapped."""
    outside, inside = -1.0, (wins - losses) / rows
    for _ in range(_BISECTIONS):
        middle = (outside + inside) / 2
        variance = tango_variance(wins / rows, losses / rows, middle)
        if wins - losses - rows * middle <= z * math.sqrt(rows * variance):
            inside = middle
        else:
            outside = middle
    return inside
