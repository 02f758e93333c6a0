"""Bounds that hold however often they are looked at: a betting confidence sequence.

On each row we bet that the true difference is above some `floor`. If it is not, our wealth
reaches 1/p with a probability of at most p, ever. So great wealth rules that floor out.
"""

import math
from collections import Counter
from collections.abc import Sequence

STAKES = (0.05, 0.1, 0.2, 0.4, 0.8)
_LEAST_ROOM = 1e-9
_MOST_STEPS = 100


def log_target(candidates: int, alpha: float) -> float:
    """The log wealth that rules a floor out, with `alpha` shared among both sides of each candidate."""
    return math.log(2 * candidates / alpha)


def payoff(difference: float, floor: float) -> float:
    """What a row returns on each unit staked: at worst -1, and on average 0 if the floor is the truth."""
    return (difference - floor) / max(1 + floor, _LEAST_ROOM)


def mirrored(differences: Counter[float]) -> Counter[float]:
    """The same rows, seen from the baseline's side."""
    return Counter({-difference: rows for difference, rows in differences.items()})


def _log_average(logs: Sequence[float]) -> float:
    largest = max(logs)
    return largest + math.log(sum(math.exp(log - largest) for log in logs) / len(logs))


def log_wealth(differences: Counter[float], floor: float) -> float:
    payoffs = [(payoff(difference, floor), rows) for difference, rows in differences.items()]
    return _log_average([sum(rows * math.log1p(stake * won) for won, rows in payoffs) for stake in STAKES])


def anytime_low(differences: Counter[float], target: float) -> float:
    """The highest floor that the rows rule out, or -1."""

    def excess(log_room: float) -> float:
        return log_wealth(differences, math.expm1(log_room)) - target

    # Log wealth is convex and falling in log(1 + floor), so secants from the left never overshoot.
    before, at = math.log(_LEAST_ROOM), math.log(_LEAST_ROOM) + 1
    excess_before, excess_at = excess(before), excess(at)
    if excess_at < 0:
        return -1.0
    for _ in range(_MOST_STEPS):
        if not 1e-9 < excess_at < excess_before:
            break
        before, at = at, at + excess_at * (at - before) / (excess_before - excess_at)
        excess_before, excess_at = excess_at, excess(at)
    return math.expm1(at)


class Stopper:
    """Follows one candidate, and says when its bounds lie wholly above or below minus the margin.

    Rows must be added in an order that was drawn before the run, not as they finish.
    """

    def __init__(self, candidates: int, margin: float = 0, alpha: float = 0.05) -> None:
        self._margin = margin
        self._target = log_target(candidates, alpha)
        self._above = [0.0] * len(STAKES)
        self._below = [0.0] * len(STAKES)
        self._settled = False

    def add(self, difference: float) -> bool:
        """Count one row. True from the row that settles the comparison on."""
        if not self._settled:
            above, below = payoff(difference, -self._margin), payoff(-difference, self._margin)
            for index, stake in enumerate(STAKES):
                self._above[index] += math.log1p(stake * above)
                self._below[index] += math.log1p(stake * below)
            self._settled = max(_log_average(self._above), _log_average(self._below)) > self._target
        return self._settled
