"""How many rows would show, four times in five, that a difference like the observed one is above a floor."""

import math
from bisect import bisect_left
from collections import Counter

from app.stats.intervals import mean_of, tango_variance, variance_of
from app.stats.stopping import STAKES, payoff

MOST_PRACTICAL_ROWS = 50_000
Z_POWER = 0.8416


def binary_rows(differences: Counter[float], floor: float, z: float) -> float:
    """Connor's formula, with Tango's variance at the floor, which is the same thing at a floor of 0."""
    rows = differences.total()
    at_floor = tango_variance(differences[1] / rows, differences[-1] / rows, floor)
    spread = z * math.sqrt(at_floor) + Z_POWER * math.sqrt(variance_of(differences))
    return (spread / (mean_of(differences) - floor)) ** 2


def numeric_rows(differences: Counter[float], floor: float, z: float) -> float:
    gap, variance = mean_of(differences) - floor, variance_of(differences)

    def enough(rows: int) -> bool:
        return rows * gap >= z * math.sqrt(rows * variance + 2) + Z_POWER * math.sqrt(rows * variance)

    return bisect_left(range(MOST_PRACTICAL_ROWS + 1), True, key=enough)


def anytime_rows(differences: Counter[float], floor: float, target: float) -> float:
    """The rows after which the best single stake alone carries the average wealth to the target."""
    goal = target + math.log(len(STAKES))
    fewest = math.inf
    for stake in STAKES:
        gains: Counter[float] = Counter()
        for difference, rows in differences.items():
            gains[math.log1p(stake * payoff(difference, floor))] += rows
        if (growth := mean_of(gains)) > 0:
            spread = Z_POWER * math.sqrt(variance_of(gains))
            root = (spread + math.sqrt(spread * spread + 4 * growth * goal)) / (2 * growth)
            fewest = min(fewest, root * root)
    return fewest
