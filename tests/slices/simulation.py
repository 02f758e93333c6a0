"""Seeded runs of two columns through the real analysis, without a store.

`python -m tests.slices.simulation` prints the figures of docs/slices.md.
"""

import random
from collections import Counter
from types import SimpleNamespace

from app.exports.breakdowns import slices_json
from app.exports.records import summary_json
from app.runs.results.analysis import Analysis
from app.runs.results.pairing import Method
from app.runs.results.queries import TalliedCell, TalliedScore
from app.runs.results.slices import SliceComparisons
from app.runs.results.slicing import Slice
from app.runs.results.tally import Tally
from app.scorers.checks.grades import Scale
from app.stats.sampling import shuffled
from proofboard.conditions import check, parse_condition

SCORER = SimpleNamespace(id="exact", version=1, name="exact", check=SimpleNamespace(scale=Scale()))
COLUMNS = {at: SimpleNamespace(letter=name, name=name, stop_reason=None) for at, name in enumerate("AB")}
TICKETS = (10, 10, 20, 30, 40, 90, 150, 200, 250, 300, 400, 500)
_BLANK = TalliedCell._make([None] * len(TalliedCell._fields))._replace(scores=(), status="SKIPPED")
_SCORE = TalliedScore._make([None] * len(TalliedScore._fields))._replace(
    scorer_id="exact", scorer_version=1, outcome="SCORED", unreadable=False
)
_DONE = [_BLANK._replace(status="DONE", scores=[_SCORE._replace(value=value)]) for value in (0.0, 1.0)]


class Simulated:
    """`rates` gives, by a slice's place, the shares of rows that only B passes and that only A passes."""

    def __init__(self, seed, sizes, rates, *, stops=False, waits=False, margin=0.0):
        self._draw, self._rates, self._stops = random.Random(seed), rates, stops
        self._slice_of = [at for at, size in enumerate(sizes) for _ in range(size)]
        rows = range(len(self._slice_of))
        tally = Tally([SCORER], 2, len(rows))
        tally.expect_all(1)
        self.analysis = Analysis(tally, Method(margin=margin, anytime=stops), None)
        starts = [sum(sizes[:at]) for at in range(len(sizes))]
        slices = [Slice("topic", str(at), rows[starts[at] :][:size]) for at, size in enumerate(sizes)]
        self.analysis.slices = SliceComparisons(tally, ["topic"] * waits, slices)
        if stops:
            self.analysis.follow_order(seed)
        self._order = shuffled(len(rows), seed)
        self.rows_run = 0

    def looks(self, every):
        """Runs it, and gives B's comparison after each `every` rows and at the end."""
        analysis = self.analysis
        while self.rows_run < len(self._order):
            for row in self._order[self.rows_run : self.rows_run + every]:
                (wins, losses), drawn = self._rates(self._slice_of[row]), self._draw.random()
                analysis.tally.settle(0, row, _DONE[drawn >= wins])
                analysis.tally.settle(1, row, _DONE[not wins <= drawn < wins + losses])
                self.rows_run += 1
            analysis.advance()
            if self._stops and analysis.may_stop(1):
                break
            yield analysis.summaries(COLUMNS)[1].comparisons[0]
        for row in self._order[self.rows_run :]:
            for column in COLUMNS:
                analysis.tally.settle(column, row, _BLANK)
        analysis.advance()
        yield analysis.summaries(COLUMNS)[1].comparisons[0]

    def meets(self, condition):
        analysis = self.analysis
        summaries = list(map(summary_json, analysis.summaries(COLUMNS)))
        slices = slices_json(analysis.slices.summaries(analysis.method, COLUMNS))
        return check(parse_condition(condition), summaries, analysis.method.margin, slices).met


def ever_flagged(runs, sizes, every, **options):
    """The share of runs of equal columns in which any look names a slice as worse."""
    simulated = (Simulated(seed, sizes, lambda _: (0.15, 0.15), **options) for seed in range(runs))
    return sum(any(look.worse_parts for look in one.looks(every)) for one in simulated) / runs


def gate_outcomes(runs, sizes, rates, margin, every, *, waits=True):
    """How many runs stopped early, and how many of them met `B not-worse in every slice`."""
    counts = Counter()
    for seed in range(runs):
        one = Simulated(seed, sizes, rates, stops=True, waits=waits, margin=margin)
        *_, last = one.looks(every)
        counts["early"] += one.rows_run < sum(sizes)
        counts["met"] += one.meets("B not-worse in every slice")
        counts["nowhere worse"] += one.meets("B worse in no slice")
        counts["flagged"] += any(part.name == "0" for part in last.worse_parts)
    return counts


if __name__ == "__main__":
    print("A slice of equal columns is ever flagged, in runs of 2,000 rows in 12 slices:")
    print("  run to the end:", ever_flagged(1000, TICKETS, 2000))
    print("  stopping early:", ever_flagged(1000, TICKETS, 100, stops=True, margin=0.05))
    print("  stopping once every slice is settled:", ever_flagged(200, TICKETS, 200, stops=True, waits=True))
    print("The gate, in 200 runs of four slices of 300 rows, with a margin of 10 points:")
    for name, first in (("gains", (0.25, 0.05)), ("loses just the margin", (0.05, 0.15))):
        found = gate_outcomes(200, [300] * 4, lambda at, own=first: (0.25, 0.05) if at else own, 0.1, 200)
        print(f"  the first slice {name}:", dict(found))
