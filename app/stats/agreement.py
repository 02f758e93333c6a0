"""How often two raters, such as a judge and a person, put an answer in the same category."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from app.stats.intervals import mean_interval


@dataclass(frozen=True, slots=True)
class Agreement:
    """The rate has Wilson's interval. Cohen's kappa is None where both raters only ever said one thing."""

    n: int
    rate: float | None
    low: float | None
    high: float | None
    kappa: float | None


def agreement(pairs: Iterable[tuple[Hashable, Hashable]], alpha: float = 0.05) -> Agreement:
    rated = list(pairs)
    rate = mean_interval(Counter(float(one == other) for one, other in rated), binary=True, alpha=alpha)
    if rate is None:
        return Agreement(0, None, None, None, None)
    ours, theirs = Counter(one for one, _ in rated), Counter(other for _, other in rated)
    chance = sum(count * theirs[category] for category, count in ours.items()) / len(rated) ** 2
    kappa = (rate.mean - chance) / (1 - chance) if chance < 1 else None
    return Agreement(len(rated), rate.mean, rate.low, rate.high, kappa)
