"""An axis with round ticks."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

_MOST_STEPS = 4


@dataclass(frozen=True, slots=True)
class Axis:
    """From the first of `ticks` to the last."""

    ticks: list[float]

    @staticmethod
    def around(values: Iterable[float], least_span: float) -> "Axis":
        """`least_span` keeps values that are all alike from making an axis of no length."""
        known = list(values)
        low, high = min(known), max(known)
        rough = max(high - low, least_span) / _MOST_STEPS
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough * (1 - 1e-9))
        first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
        if first == last:
            # Downwards, so that a perfect score does not get an axis that goes past it.
            first, last = (first - 1, last) if first > 0 else (first, last + 1)
        return Axis([place * step for place in range(first, last + 1)])

    def at(self, value: float) -> float:
        """In percent of its length."""
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)
