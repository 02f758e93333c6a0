"""One scorer's means and comparisons, corrected by the random sample among its labels."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from statistics import fmean

from app.reviews.labelling import Labelling, by_place, judge_agreement
from app.reviews.scales import is_human
from app.runs.results.corrected import CorrectedComparison, CorrectedMean, JudgeCheck
from app.runs.results.pairing import gain, in_unit, share
from app.runs.results.summaries import ColumnSummary, column_names
from app.scorers.checks.grades import ValueType
from app.stats.comparison import Decision, Paired, holm
from app.stats.correction import Sample, corrected_comparison, corrected_mean, failures_could_change
from app.stats.intervals import Estimate, mean_interval
from app.stats.rounds import FIRST_ROUND_ROWS, Round, last_round
from app.stats.sentence import labels_outlook, verdict_sentence

# The interval of a first look, before any round is complete, is that of the first round.
_FIRST_LOOK = Round(1, 1, ())


class Correction:
    """`orders` has the rows as each review dealt them. The one with the longest finished start counts.

    `earlier` has the ids of reviews that completed a round on other rows.
    """

    def __init__(
        self, labelling: Labelling, orders: Sequence[Sequence[int]], earlier: Collection[str] = ()
    ) -> None:
        self._earlier = earlier
        self._labelling = labelling
        self._orders = orders
        self._scorer = labelling.scorer
        self._scale = labelling.scorer.check.scale
        self._method = labelling.grid.analysis.method
        self._human = is_human(labelling.scorer)
        # With no judge to correct, a label on a picked cell is a score like any other.
        self._labels = by_place(labelling.labels) if self._human else labelling.random
        self._place = list(labelling.tally.scorers).index(labelling.scorer)

    def _sampled(self, columns: Sequence[int]) -> tuple[Round, Sequence[int]]:
        """The last complete round for these columns, and its rows. In round 0, the rows so far."""
        labelling, total = self._labelling, len(self._labelling.rows)
        rows = max((labelling.prefix(order, columns) for order in self._orders), key=len, default=[])
        if any(labelling.tally.columns[column].unsettled for column in columns):
            return last_round(0, total), []
        if self._human and all(
            (column, row) in self._labels or not labelling.wants_label(column, row)
            for row in labelling.rows
            for column in columns
        ):
            rows = sorted(labelling.rows)
        reached = last_round(len(rows), total)
        if reached.number:
            return reached, rows[: reached.rows]
        return reached, sorted({row for _, row in self._labels}) if self._human else (
            self._labelled_earlier(columns) or rows
        )

    def _labelled_earlier(self, columns: Sequence[int]) -> list[int]:
        """The rows in which an `earlier` review labelled all of these columns' answers."""
        places = {
            place
            for place, labels in self._labels.items()
            if any(label.review_id in self._earlier for label in labels)
        }
        return sorted({row for _, row in places if all((column, row) in places for column in columns)})

    def _compared(self, column: int) -> list[int]:
        """A pairwise label already holds the comparison with the baseline."""
        return [column] if self._labelling.scale.pairwise else [self._method.baseline, column]

    @property
    def checked(self) -> bool:
        return self._sampled(self._labelling.columns)[0].number > 0

    def awaits_labels(self, column: int) -> bool:
        """Without a round, whether its comparison had one before the rows changed."""
        return bool(self._labelled_earlier(self._compared(column)))

    def _sample(self, columns: Sequence[int], rows: Sequence[int]) -> Sample:
        """Of one column's scores, or of the gains from the first of two columns to the second."""
        labelling = self._labelling
        used = [label for row in rows for column in columns for label in self._labels.get((column, row), ())]
        # A judge that was fitted to these very labels would seem better on them than it is on the rest.
        ignored = self._human or labelling.predates_judge(used)
        scores = [labelling.tally.columns[column].scores[self._place].means for column in columns]
        judged = {
            row: None if ignored else self._combined([side[row] for side in scores])
            for row in labelling.rows
            if all(labelling.wants_label(column, row) for column in columns)
        }
        people = {row: self._combined([self._said(column, row) for column in columns]) for row in rows}
        labelled = [(said, judged[row]) for row, said in people.items() if said is not None and row in judged]
        return Sample(list(judged.values()), labelled)

    def _said(self, column: int, row: int) -> float | None:
        labels = self._labels.get((column, row))
        return fmean(label.value for label in labels) if labels else None

    def _combined(self, values: Sequence[float | None]) -> float | None:
        first, last = values[0], values[-1]
        if first is None or last is None:
            return None
        return gain(first, last, self._scale) if len(values) > 1 else share(first, self._scale)

    def _in_unit(self, rows: int, found: Estimate | None) -> CorrectedMean | None:
        low, span = self._scale.low, self._scale.high - self._scale.low
        if found is None:
            return None
        return CorrectedMean(rows, *(low + one * span for one in (found.mean, found.low, found.high)))

    def mean(self, column: int, *, first_look: bool) -> CorrectedMean | None:
        """With `first_look`, also before the first round is complete."""
        if self._human:
            said = [self._said(*place) for place in self._labels if place[0] == column]
            shares = Counter(share(value, self._scale) for value in said if value is not None)
            binary = self._scale.type is ValueType.BOOLEAN and set(shares) <= {0, 1}
            return self._in_unit(shares.total(), mean_interval(shares, binary=binary))
        reached, rows = self._sampled([column])
        if not (reached.number or first_look or self._labelled_earlier([column])):
            return None
        sample = self._sample([column], rows)
        return self._in_unit(
            len(sample.labelled), corrected_mean(sample, reached if reached.number else _FIRST_LOOK)
        )

    def comparisons(self, summaries: Mapping[int, ColumnSummary]) -> dict[int, CorrectedComparison]:
        """For each of these columns but the baseline."""
        names = column_names({place: one.column for place, one in summaries.items()}, self._method.baseline)
        candidates = {column: one for column, one in summaries.items() if column != self._method.baseline}
        found = {
            column: self._compare(
                column,
                len(candidates),
                (names[column], names[self._method.baseline]),
                summary.comparisons[self._place].anytime,
            )
            for column, summary in candidates.items()
        }
        adjusted = holm([1.0 if one.p_value is None else one.p_value for one in found.values()])
        return {
            column: one if one.p_value is None else replace(one, p_value=p_value)
            for (column, one), p_value in zip(found.items(), adjusted, strict=True)
        }

    def _compare(
        self, column: int, candidates: int, names: tuple[str, str], anytime: bool
    ) -> CorrectedComparison:
        method, columns = self._method, self._compared(column)
        reached, rows = self._sampled(columns)
        sample = self._sample(columns, rows)
        if self._labelling.scale.pairwise:
            sample = _as_gains(sample)
        paired = corrected_comparison(
            sample,
            reached if reached.number else _FIRST_LOOK,
            candidates=candidates,
            margin=method.margin,
            alpha=method.alpha,
            anytime=anytime,
        )
        if not reached.number:
            paired = replace(paired, decision=Decision.INCONCLUSIVE, p_value=None, rows_needed=None)
        needed = None if paired.rows_needed is None else self._labels_up_to(paired.rows_needed)
        difference, low, high = in_unit(paired, self._scale)
        failures = self._failures(column)
        in_doubt = bool(reached.number) and failures_could_change(
            paired, len(sample.judged), failures, method.margin
        )
        return CorrectedComparison(
            reached.number,
            paired.wins,
            paired.losses,
            paired.ties,
            difference,
            low,
            high,
            paired.decision,
            paired.p_value,
            needed,
            self._sentence(column, names, paired, reached, needed, in_doubt)
            if reached.number
            else self._no_verdict(column, names, reached),
            in_doubt,
        )

    def _failures(self, column: int) -> int:
        baseline, candidate = (self._labelling.tally.columns[one] for one in (self._method.baseline, column))
        failed = baseline.failed | candidate.failed
        return sum(baseline.outputs[row] is None or candidate.outputs[row] is None for row in failed)

    def _labels_up_to(self, rows: int) -> int:
        """A row is dealt with the answers of all its columns."""
        labelling = self._labelling
        return max(1, rows - len(labelling.labelled_rows)) * len(labelling.columns)

    def _no_verdict(self, column: int, names: tuple[str, str], reached: Round) -> str:
        start, rows = f"No verdict yet on {names[0]} against {names[1]}", reached.next_end or FIRST_ROUND_ROWS
        if not self.awaits_labels(column):
            return f"{start}: it takes a review of {rows:,} row{'s' * (rows != 1)}."
        columns = self._compared(column)
        missing = min(
            sum(not self._labelling.is_labelled(row, columns) for row in order[:rows])
            for order in self._orders
        )
        return f"{start}: the rows have changed since the review, so label {missing:,} more of them."

    def _sentence(
        self,
        column: int,
        names: tuple[str, str],
        paired: Paired,
        reached: Round,
        needed: int | None,
        in_doubt: bool,
    ) -> str:
        baseline, candidate = (self._labelling.tally.columns[one] for one in (self._method.baseline, column))
        span = self._scale.high - self._scale.low
        return verdict_sentence(
            *names,
            paired,
            margin=self._method.margin,
            points=span == 1,
            span=span,
            cost_ratio=None,
            latency_ratio=None,
            left_out=self._failures(column),
            failures_could_change=in_doubt,
            arriving=False,
            outlook=labels_outlook(needed, all_labelled=reached.next_end is None),
            cut_off=(candidate.cut_off, baseline.cut_off),
            higher_is_better=self._scale.higher_is_better,
        )

    def judge_check(self) -> JudgeCheck:
        """Labels given since the judge's last edit count alone, once there are enough of them."""
        labelling = self._labelling
        answers = [one for one in labelling.rated.values() if one.judge is not None]
        if not answers:
            return JudgeCheck()
        fresh = [one for one in answers if not labelling.predates_judge(one.labels)]
        enough = len(fresh) >= FIRST_ROUND_ROWS
        return JudgeCheck(
            judge_agreement(fresh if enough else answers),
            checked=self.checked,
            optimistic=not enough and len(fresh) < len(answers),
        )


def _as_gains(wins: Sample) -> Sample:
    """A pairwise win, tie or loss is a gain of 1, 0 or -1."""

    def gained(value: float | None) -> float | None:
        return None if value is None else 2 * value - 1

    return Sample(
        list(map(gained, wins.judged)), [(2 * said - 1, gained(score)) for said, score in wins.labelled]
    )
