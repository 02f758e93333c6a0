"""Each slice's means, and its comparison with the baseline at a level that allows for the number of slices.

Where a run may stop early, a slice's size picks its test before any result is known. A large one gets bounds
that hold at every look. Those would miss even the total loss of a small one, so that gets the ordinary test,
once, when all of its rows are in.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from app.runs.models import RunColumn
from app.runs.results.pairing import DecidingRows, Method, in_unit, pair_up
from app.runs.results.slicing import Slice, folded
from app.runs.results.summaries import ColumnSummary, mean_score, needs_anytime_bounds, passes_or_fails
from app.runs.results.tally import Tally, mixes_judges
from app.scorers.frozen import FrozenScorer
from app.stats.comparison import Decision, PairedTest
from app.stats.parts import Part, PartKind

FEW_ROWS = 50


@dataclass(frozen=True, slots=True)
class SliceComparison:
    """As a `Comparison`. `settled`: it is decided, or none of its rows is still to come or was left out.

    `doubtful`: a class that is worse when only the classes are allowed for. `picked`: the run has no verdict.
    """

    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    settled: bool
    doubtful: bool = False
    picked: bool = False

    @property
    def rows(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def too_small(self) -> bool:
        return self.decision is Decision.INCONCLUSIVE and self.rows < FEW_ROWS

    @property
    def outcome(self) -> str:
        if self.decision is not Decision.INCONCLUSIVE:
            return self.decision.lower().replace("_", " ")
        if self.picked:
            return "no verdict"
        if self.doubtful:
            return "may be worse"
        if self.too_small:
            return "too few rows to tell"
        return "unclear" if self.wins or self.losses else "the same"


@dataclass(frozen=True, slots=True)
class SliceResult:
    """One scorer in one column. The baseline has no `comparison`."""

    column: RunColumn
    scorer: FrozenScorer
    n: int
    mean: float | None
    low: float | None
    high: float | None
    comparison: SliceComparison | None


@dataclass(frozen=True, slots=True)
class SliceSummary:
    """`results` goes by scorer, and then by column."""

    field: str
    value: str
    is_class: bool
    rows: int
    results: list[SliceResult]


class SliceComparisons:
    """`fields` are those that were asked for. `slices` may have classes besides."""

    def __init__(self, tally: Tally, fields: Sequence[str], slices: Sequence[Slice]) -> None:
        self._tally = tally
        self.fields = tuple(fields)
        self.slices = slices
        # By candidate and slice.
        self._sequences: dict[tuple[int, int], DecidingRows] = {}
        self._follows_order = False

    def has_field(self, field: str) -> bool:
        return any(one.field == field for one in self.slices)

    def rows_of(self, field: str, value: str) -> Sequence[int]:
        wanted = field, folded(value)
        return next((one.rows for one in self.slices if (one.field, folded(one.value)) == wanted), ())

    def follow_order(self, method: Method, order: Sequence[int]) -> None:
        self._follows_order = True
        large = {at: one for at, one in enumerate(self.slices) if len(one.rows) >= FEW_ROWS}
        ranks = sorted(range(len(order)), key=order.__getitem__) if large else []
        for at, one in large.items():
            rows = sorted(one.rows, key=ranks.__getitem__)
            for place in set(range(len(self._tally.columns))) - {method.baseline}:
                self._sequences[place, at] = DecidingRows(self._tally, place, method, rows, len(self.slices))

    def _sequence(self, candidate: int, at: int) -> DecidingRows | None:
        if sequence := self._sequences.get((candidate, at)):
            sequence.advance()
        return sequence

    def _is_whole(self, method: Method, candidate: int, scorer: int, rows: Sequence[int]) -> bool:
        sides = self._tally.columns[method.baseline], self._tally.columns[candidate]
        if not any(side.is_incomplete(scorer) for side in sides):
            return True
        return not any(side.lacks(row, scorer) for row in rows for side in sides)

    def are_settled(self, method: Method, candidate: int) -> bool:
        """Whether no further row could change any slice's decision by the first scorer."""
        return all(
            sequence.has_ended
            if (sequence := self._sequence(candidate, at))
            else self._is_whole(method, candidate, 0, one.rows)
            for at, one in enumerate(self.slices)
        )

    def _comparer(
        self, method: Method, candidate: int, scorer: int, candidates: int
    ) -> Callable[[int], SliceComparison]:
        """It takes a slice's place."""
        frozen, columns = self._tally.scorers[scorer], self._tally.columns
        sides, scale = (columns[method.baseline], columns[candidate]), frozen.check.scale
        pass_or_fail = all(passes_or_fails(frozen, side.scores[scorer]) for side in sides)
        may_stop, mixed = needs_anytime_bounds(method, sides, scorer), mixes_judges(sides, scorer)
        arriving = any(side.unsettled for side in sides) and not self._follows_order
        among, classes = candidates * len(self.slices), sum(one.is_class for one in self.slices)

        def compare(at: int) -> SliceComparison:
            rows, sequence = self.slices[at].rows, self._sequence(candidate, at)
            gains = pair_up(*sides, scorer, scale, () if mixed else sequence.rows if sequence else rows).gains
            binary = pass_or_fail
            if scale.pairwise:
                binary = not sides[1].scores[scorer].averaged and set(gains) <= {-1, 0, 1}
            anytime = may_stop and (len(rows) >= FEW_ROWS or method.only_chosen_rows)
            whole = not method.only_chosen_rows and self._is_whole(method, candidate, scorer, rows)
            test = PairedTest(binary, among, method.margin, method.alpha, anytime)
            paired = test.compare(gains, forecast=False)
            too_soon = method.picked or arriving or (may_stop and not anytime and not whole)
            decision = Decision.INCONCLUSIVE if too_soon else paired.decision
            settled = decision is not Decision.INCONCLUSIVE or (whole and not arriving)
            # Adding a column or a field to slice by must not silence the loss of a class.
            doubtful = False
            if self.slices[at].is_class and classes < among and not too_soon:
                lenient = PairedTest(binary, classes, method.margin, method.alpha, anytime)
                doubtful = (
                    decision is Decision.INCONCLUSIVE
                    and lenient.compare(gains, forecast=False).decision is Decision.WORSE
                )
            figures = paired.wins, paired.losses, paired.ties, *in_unit(paired, scale)
            return SliceComparison(*figures, decision, settled, doubtful, bool(method.picked))

        return compare

    def flagged_in(self, method: Method, summaries: Mapping[int, ColumnSummary]) -> list[ColumnSummary]:
        """The summaries, by place, with the slices that their first comparisons should name."""
        candidates = len(summaries.keys() - {method.baseline})
        return [
            self._flagged(method, place, candidates, summary)
            if summary.comparisons and self.slices
            else summary
            for place, summary in summaries.items()
        ]

    def _flagged(self, method: Method, place: int, candidates: int, summary: ColumnSummary) -> ColumnSummary:
        first, *others = summary.comparisons
        arriving = any(self._tally.columns[side].unsettled for side in (method.baseline, place))
        if first.difference is None or (arriving and not self._follows_order):
            return summary
        compare, scale = self._comparer(method, place, 0, candidates), first.scorer.check.scale
        worse, doubtful, unseen = list(first.worse_parts), list(first.doubtful_parts), []
        for at, one in enumerate(self.slices):
            # A slice that has every row only repeats the verdict.
            if len(one.rows) == self._tally.rows:
                continue
            found, kind = compare(at), PartKind.CLASS if one.is_class else PartKind.SLICE
            figures = found.difference, found.low, found.high
            part = Part(kind, one.value, one.field, found.rows, *figures, scale.high - scale.low)
            # Failed calls leave a slice settled, and yet may take most of its rows.
            lacks_rows = not found.settled or found.rows < len(one.rows) / 2
            if found.decision is Decision.WORSE:
                worse.append(part)
            elif found.doubtful:
                doubtful.append(part)
            elif found.too_small and lacks_rows and not arriving:
                unseen.append(((found.wins - found.losses - 2) / (found.rows + 1), part))
        # The sentence names only a few. Two made-up losses rank the least seen beside those that lost most.
        unseen.sort(key=lambda one: one[0])
        first = replace(
            first, worse_parts=worse, doubtful_parts=doubtful, unseen_parts=[part for _, part in unseen]
        )
        return replace(summary, comparisons=[first, *others])

    def summaries(self, method: Method, columns: Mapping[int, RunColumn]) -> list[SliceSummary]:
        found = [SliceSummary(one.field, one.value, one.is_class, len(one.rows), []) for one in self.slices]
        candidates = columns.keys() - {method.baseline}
        for at, scorer in enumerate(self._tally.scorers if found else ()):
            for place, column in columns.items():
                scores, scale = self._tally.columns[place].scores[at], scorer.check.scale
                binary = passes_or_fails(scorer, scores)
                compare = self._comparer(method, place, at, len(candidates)) if place in candidates else None
                for number, one in enumerate(self.slices):
                    n, mean = mean_score(map(scores.means.__getitem__, one.rows), scale, binary=binary)
                    shown = mean if compare or not scale.pairwise else None
                    average, low, high = (shown.mean, shown.low, shown.high) if shown else (None, None, None)
                    comparison = compare(number) if compare else None
                    found[number].results.append(
                        SliceResult(column, scorer, n, average, low, high, comparison)
                    )
        return found
