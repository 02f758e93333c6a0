"""Simulated reviews, worked out by the product's own statistics.

`python -m tests.stats.simulation` prints the figures of docs/statistics.md. The tests run fewer trials.
"""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import product

from app.stats.comparison import Decision, PairedTest
from app.stats.correction import Sample, corrected_comparison, corrected_mean, fit
from app.stats.rounds import Round, last_round, round_ends

ROWS = 1_000
TRIALS = 3_000


@dataclass(frozen=True)
class Column:
    """How often its answers are right, and how often the judge passes a right and a wrong one."""

    right: float
    passes_right: float
    passes_wrong: float

    @property
    def chances(self):
        """Of each pair of a true label and a judge's score."""
        return {
            (1.0, 1.0): self.right * self.passes_right,
            (1.0, 0.0): self.right * (1 - self.passes_right),
            (0.0, 1.0): (1 - self.right) * self.passes_wrong,
            (0.0, 0.0): (1 - self.right) * (1 - self.passes_wrong),
        }


JUDGES = {"useless": (0.7, 0.7), "fair": (0.85, 0.25), "good": (0.95, 0.1), "perfect": (1.0, 0.0)}
PLAIN, FAVOURED = Column(0.7, 0.8, 0.1), Column(0.7, 0.98, 0.5)


def draw(rng, *columns):
    """Each row's true value and the judge's: the scores of one column, or the differences of two."""
    chances = columns[0].chances
    if len(columns) == 2:
        chances = Counter()
        for (a, of_a), (b, of_b) in product(*(column.chances.items() for column in columns)):
            chances[b[0] - a[0], b[1] - a[1]] += of_a * of_b
    return rng.choices(list(chances), list(chances.values()), k=ROWS)


def sample_of(rows, labelled):
    return Sample([score for _, score in rows], rows[:labelled])


def coverage(judge, labelled, trials, *, difference):
    """The share of 95% intervals that hold the truth: a rate of 0.7, or 0.8 less 0.7."""
    rng, one_look, covered = random.Random(labelled), Round(0, labelled, ()), 0
    columns = [Column(right, *JUDGES[judge]) for right in (0.7, 0.8)]
    for _ in range(trials):
        if difference:
            found = corrected_comparison(sample_of(draw(rng, *columns), labelled), one_look, candidates=1)
        else:
            found = corrected_mean(sample_of(draw(rng, columns[0]), labelled), one_look)
        covered += found.low <= (0.1 if difference else 0.7) <= found.high
    return covered / trials


def worth_of_a_label(judge, trials, labelled=100):
    """In labels without a judge: the ratio of the two estimates' mean squared errors."""
    rng, alone, corrected = random.Random(1), 0.0, 0.0
    for _ in range(trials):
        rows = draw(rng, Column(0.7, *JUDGES[judge]))
        alone += (sum(label for label, _ in rows[:labelled]) / labelled - 0.7) ** 2
        corrected += (fit(sample_of(rows, labelled), 0.0).estimate - 0.7) ** 2
    return alone / corrected


def winners(baseline, candidate, trials, rounds=4, *, halving=True):
    """How often each decision is reached by the judge alone, and by people who label until there is one."""
    rng, alone, corrected = random.Random(2), Counter(), Counter()
    for _ in range(trials):
        rows = draw(rng, baseline, candidate)
        alone[PairedTest(binary=True, candidates=1).decide(Counter(score for _, score in rows))] += 1
        for end in round_ends(ROWS)[:rounds]:
            look = last_round(end, ROWS) if halving else Round(0, end, ())
            decision = corrected_comparison(sample_of(rows, end), look, candidates=1).decision
            if decision is not Decision.INCONCLUSIVE:
                break
        corrected[decision] += 1
    return tuple({one: found[one] / trials for one in Decision} for found in (alone, corrected))


def false_winners_after_stop(trials, *, anytime):
    """Of equal columns and a perfect judge, in runs cancelled at a lead of 2.5 standard errors."""
    rng, column, found = random.Random(3), Column(0.7, *JUDGES["perfect"]), 0
    for _ in range(trials):
        rows, lead, differing = draw(rng, column, column), 0, 0
        for count, (_, score) in enumerate(rows, 1):
            lead, differing = lead + score, differing + abs(score)
            if abs(lead) > 2.5 * differing**0.5:
                rows = rows[:count]
                break
        found += any(
            corrected_comparison(
                sample_of(rows, end), last_round(end, len(rows)), candidates=1, anytime=anytime
            ).decision
            is not Decision.INCONCLUSIVE
            for end in round_ends(len(rows))
        )
    return found / trials


def _report():
    for difference, judge in product((False, True), JUDGES):
        shares = [
            f"{coverage(judge, rows, TRIALS, difference=difference):.1%}" for rows in (30, 50, 100, 200)
        ]
        print(f"Coverage of a {'difference' if difference else 'mean'}, {judge} judge:", *shares)
    for judge in JUDGES:
        print(f"A label is worth {worth_of_a_label(judge, TRIALS):.1f} with a {judge} judge")
    for name, found in {
        "Equal columns, four rounds": winners(PLAIN, FAVOURED, TRIALS),
        "Equal columns, all six rounds": winners(PLAIN, FAVOURED, TRIALS, rounds=6),
        "Equal columns, four rounds without halving": winners(PLAIN, FAVOURED, TRIALS, halving=False),
        "B better by 15 points, the judge favours A": winners(FAVOURED, Column(0.85, 0.8, 0.1), TRIALS),
    }.items():
        for by, shares in zip(("judge alone", "corrected"), found, strict=True):
            print(f"{name}, {by}: {shares[Decision.BETTER]:.1%} better, {shares[Decision.WORSE]:.1%} worse")
    for anytime in (False, True):
        share = false_winners_after_stop(TRIALS, anytime=anytime)
        print(
            f"Cancelled on a lucky stretch, {'with' if anytime else 'without'} the wider bounds: {share:.1%}"
        )


if __name__ == "__main__":
    _report()
