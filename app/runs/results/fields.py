"""Each field's share of matches, and its comparison at a level that allows for the number of fields.

Rows are counted by their pattern of right and wrong fields, of which even a large run has few.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean

from app.core import jsontext
from app.runs.models import RunColumn
from app.runs.results.pairing import DecidingRows, Method
from app.runs.results.slices import SliceComparison, SliceResult
from app.runs.results.summaries import ColumnSummary, needs_anytime_bounds
from app.runs.results.tally import FieldPattern, Tally
from app.stats.comparison import Decision, PairedTest
from app.stats.intervals import mean_interval
from app.stats.parts import Part, PartKind

MOST_FIELDS = 200
# In place of a slice's field, it picks the rows in which some answer has the named field wrong.
WRONG_FIELD = "(wrong field)"


@dataclass(frozen=True, slots=True)
class FieldSummary:
    """One field of one scorer. `rows` counts those that expect it, and `results` goes by column."""

    name: str
    rows: int
    results: list[SliceResult]


def _shares(pattern: FieldPattern) -> dict[str, float]:
    """Each field's mean over a row's repeats."""
    found = defaultdict(list)
    for text in pattern:
        for name, share in jsontext.load(text).items():
            found[name].append(share)
    return {name: fmean(shares) for name, shares in found.items()}


def rows_with_wrong(tally: Tally, name: str, places: Iterable[int] | None = None) -> list[int]:
    """In any column, or in those at `places`."""
    is_wrong = cache(lambda pattern: _shares(pattern).get(name, 1) < 1)
    columns = tally.columns if places is None else [tally.columns[place] for place in places]
    patterns = (scores.fields for column in columns for scores in column.scores)
    return sorted({row for by_row in patterns for row, pattern in by_row.items() if is_wrong(pattern)})


class FieldComparisons:
    """Of a tally as it is now. Under an early stop, it compares the rows that the verdict rests on."""

    def __init__(self, tally: Tally, method: Method, sequences: Mapping[int, DecidingRows]) -> None:
        self._tally, self._method, self._sequences = tally, method, sequences
        self._shares = cache(_shares)

    def _names(self) -> dict[tuple[int, str], int]:
        """The commonest fields, by scorer and name, each with its number of rows."""
        rows = Counter[tuple[int, str]]()
        for scorer in range(len(self._tally.scorers)):
            by_row: dict[int, FieldPattern] = {}
            for column in self._tally.columns:
                by_row |= column.scores[scorer].fields
            for pattern, count in Counter(by_row[row] for row in sorted(by_row)).items():
                rows.update({(scorer, name): count for name in self._shares(pattern)})
        return dict(rows.most_common(MOST_FIELDS))

    def _is_arriving(self, candidate: int) -> bool:
        return any(self._tally.columns[side].unsettled for side in (self._method.baseline, candidate))

    def _comparisons(
        self, names: Iterable[tuple[int, str]], candidate: int, candidates: int
    ) -> dict[tuple[int, str], SliceComparison]:
        method, sequence = self._method, self._sequences.get(candidate)
        sides = self._tally.columns[method.baseline], self._tally.columns[candidate]
        gains = {key: Counter[float]() for key in names}
        for scorer in {scorer for scorer, _ in gains}:
            before, after = (side.scores[scorer].fields for side in sides)
            rows = (row for row in (sequence.rows if sequence else before) if row in before and row in after)
            for (one, other), count in Counter((before[row], after[row]) for row in rows).items():
                ours, theirs = self._shares(one), self._shares(other)
                for name in ours.keys() & theirs.keys():
                    if (scorer, name) in gains:
                        gains[scorer, name][theirs[name] - ours[name]] += count
        found, arriving = {}, self._is_arriving(candidate)
        for (scorer, name), gained in gains.items():
            binary = set(gained) <= {-1, 0, 1} and not any(side.scores[scorer].averaged for side in sides)
            anytime = needs_anytime_bounds(method, sides, scorer)
            test = PairedTest(binary, candidates * len(gains), method.margin, method.alpha, anytime)
            paired = test.compare(gained, forecast=False)
            too_soon = method.picked or (arriving and not sequence)
            decision = Decision.INCONCLUSIVE if too_soon else paired.decision
            is_whole = not any(side.is_incomplete(scorer) for side in sides)
            figures = paired.wins, paired.losses, paired.ties, paired.difference, paired.low, paired.high
            settled = decision is not Decision.INCONCLUSIVE or is_whole
            found[scorer, name] = SliceComparison(*figures, decision, settled, picked=bool(method.picked))
        return found

    def flagged_in(self, summaries: Mapping[int, ColumnSummary]) -> dict[int, ColumnSummary]:
        """The summaries, by place, with the fields that are surely worse among their `worse_parts`."""
        flagged, candidates = dict(summaries), summaries.keys() - {self._method.baseline}
        ready = [place for place in candidates if place in self._sequences or not self._is_arriving(place)]
        names = self._names() if ready else {}
        # A lone field only repeats its scorer's verdict.
        for place in ready if len(names) > 1 else ():
            comparisons = list(summaries[place].comparisons)
            for (at, name), found in self._comparisons(names, place, len(candidates)).items():
                if found.decision is Decision.WORSE:
                    whole, figures = comparisons[at], (found.difference, found.low, found.high)
                    part = Part(PartKind.FIELD, name, whole.scorer.name, found.rows, *figures)
                    comparisons[at] = replace(whole, worse_parts=[*whole.worse_parts, part])
            flagged[place] = replace(summaries[place], comparisons=comparisons)
        return flagged

    def summaries(self, columns: Mapping[int, RunColumn]) -> Sequence[FieldSummary]:
        """By scorer, and then the commonest first."""
        names, candidates = self._names(), columns.keys() - {self._method.baseline}
        found = {key: FieldSummary(key[1], names[key], []) for key in sorted(names, key=lambda key: key[0])}
        for place, column in columns.items():
            scores = self._tally.columns[place].scores
            compared = self._comparisons(names, place, len(candidates)) if place in candidates else {}
            shares = defaultdict[tuple[int, str], Counter[float]](Counter)
            for at, of_scorer in enumerate(scores):
                for pattern, count in Counter(of_scorer.fields.values()).items():
                    for name, share in self._shares(pattern).items():
                        shares[at, name][share] += count
            for key, summary in found.items():
                binary = set(shares[key]) <= {0, 1} and not scores[key[0]].averaged
                mean = mean_interval(shares[key], binary=binary)
                average, low, high = (mean.mean, mean.low, mean.high) if mean else (None, None, None)
                scorer = self._tally.scorers[key[0]]
                summary.results.append(
                    SliceResult(column, scorer, shares[key].total(), average, low, high, compared.get(key))
                )
        return list(found.values())
