"""The numbers of labelled rows at which a review decides.

People label until they like the result. Deciding only at the end of a round, and halving alpha each
round, keeps the chance of ever naming a false winner below alpha.
"""

from dataclasses import dataclass

FIRST_ROUND_ROWS = 50


@dataclass(frozen=True, slots=True)
class Round:
    """The round that ends after `rows` labelled rows; `later` has the ends of those that follow.

    Rounds count from 1. Number 0, with no rows, stands for the time before the first is complete.
    """

    number: int
    rows: int
    later: tuple[int, ...]

    @property
    def next_end(self) -> int | None:
        return self.later[0] if self.later else None

    def alpha(self, alpha: float) -> float:
        return alpha / 2.0**self.number


def round_ends(rows: int) -> list[int]:
    """50, 100, 200 and so on, and last all the `rows`."""
    ends, end = [], FIRST_ROUND_ROWS
    while end < rows:
        ends.append(end)
        end *= 2
    return [*ends, rows] if rows else []


def last_round(labelled: int, rows: int) -> Round:
    """The last one that is complete, when the first `labelled` of a review's `rows` have their labels."""
    ends = round_ends(rows)
    complete = sum(end <= labelled for end in ends)
    return Round(complete, ends[complete - 1] if complete else 0, tuple(ends[complete:]))
