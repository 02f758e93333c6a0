"""The running totals of a grid of cells, from which its summaries and its filters are read.

The dataclasses are also stored, as JSON: see `stored_tally`.
"""

import sys
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from app.providers.wire.messages import FinishReason
from app.runs.results.pairwise import PairwiseScores
from app.runs.results.queries import TalliedCell, TalliedScore
from app.runs.states import REUSING, CellStatus
from app.scorers.checks.grades import NOT_ASKED
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Outcome

SAME_SCORE = 1e-9
# The stored results by field of each of a row's repeats, sorted.
FieldPattern: TypeAlias = tuple[str, ...]


@dataclass(slots=True)
class Costs:
    """A sum of prices, which is unknown if any of them is."""

    known_nanos: int = 0
    unknown: bool = False
    count: int = 0

    def add(self, nanos: int | None) -> None:
        self.known_nanos += nanos or 0
        self.unknown |= nanos is None
        self.count += 1

    @property
    def nanos(self) -> int | None:
        return None if self.unknown or not self.count else self.known_nanos


@dataclass(slots=True, eq=False)
class ScoreTally:
    """One scorer in one column. By row, `means` has the mean over its repeats and `counts` their number.

    `judges` has, by a judge's key, a model that answered for it.
    """

    means: list[float | None]
    counts: list[int]
    averaged: bool = False
    cancelled: set[int] = field(default_factory=set)
    labels: dict[int, str] = field(default_factory=dict)
    fields: dict[int, FieldPattern] = field(default_factory=dict)
    unstable: set[int] = field(default_factory=set)
    failed: set[int] = field(default_factory=set)
    failures: int = 0
    unreadable: int = 0
    judges: dict[str, str] = field(default_factory=dict)

    def add(self, row: int, score: TalliedScore) -> None:
        self.unreadable += score.unreadable
        if score.field_results:
            self.fields[row] = tuple(sorted([*self.fields.get(row, ()), sys.intern(score.field_results)]))
        if score.model and score.outcome == Outcome.SCORED:
            self.judges[score.judge_key or ""] = score.model
        if score.outcome == Outcome.FAILED:
            self.failed.add(row)
            self.failures += 1
        elif score.value is not None:
            mean = self.means[row]
            self.counts[row] += 1
            if mean is None:
                self.means[row] = score.value
                return
            self.averaged = True
            if abs(score.value - mean) > SAME_SCORE:
                self.unstable.add(row)
                self.means[row] = mean + (score.value - mean) / self.counts[row]
        elif score.pending:
            self.cancelled.add(row)
        elif (
            score.outcome == Outcome.SCORED
            and score.label
            and self.labels.setdefault(row, score.label) != score.label
        ):
            self.unstable.add(row)


def mixes_judges(columns: Iterable["ColumnTally"], scorer: int) -> bool:
    """Whether different models gave these scores, as when a provider's default changed between two runs.

    One model at two addresses is one judge, and so is a gateway that answers with several models.
    """
    judges = {key: model for column in columns for key, model in column.scores[scorer].judges.items()}
    return len(set(judges.values())) > 1


@dataclass(slots=True, eq=False)
class ColumnTally:
    """By row: `present` is 1 where it has a cell, and `pending` counts its cells that have not settled.

    `outputs` has a number that stands for the row's output. `answers` is kept only where the rows have
    classes. By an output's digest, it has the id of one answer with that output, and the row of each.
    """

    present: list[int]
    pending: list[int]
    outputs: list[int | None]
    scores: list[ScoreTally]
    answers: dict[str, tuple[str | None, list[int]]] | None = None
    failed: set[int] = field(default_factory=set)
    cancelled: set[int] = field(default_factory=set)
    not_passed: set[int] = field(default_factory=set)
    statuses: Counter[str] = field(default_factory=Counter)
    unsettled: int = 0
    reused: int = 0
    cut_off: int = 0
    out_of_steps: int = 0
    with_tool_errors: int = 0
    not_asked: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    reasoning_tokens: int = 0
    estimated: bool = False
    cost: Costs = field(default_factory=Costs)
    judge_cost: Costs = field(default_factory=Costs)
    latency_ms: int = 0
    timed: int = 0

    @staticmethod
    def empty(rows: int, scorers: int) -> "ColumnTally":
        scores = [ScoreTally([None] * rows, [0] * rows) for _ in range(scorers)]
        return ColumnTally([0] * rows, [0] * rows, [None] * rows, scores)

    def is_incomplete(self, scorer: int) -> bool:
        """Whether it may lack any row."""
        return bool(
            self.unsettled
            or self.statuses[CellStatus.SKIPPED]
            or self.cancelled
            or self.scores[scorer].cancelled
        )

    def lacks(self, row: int, scorer: int) -> bool:
        """Whether the row's score has yet to come, or was left out by a stop or a cancellation."""
        skipped = self.present[row] and self.outputs[row] is None and row not in self.failed
        return (
            bool(skipped or self.pending[row])
            or row in self.cancelled
            or row in self.scores[scorer].cancelled
        )

    def add(
        self, row: int, cell: TalliedCell, places: Mapping[tuple[str, int], int], pairwise: Container[int]
    ) -> None:
        """`places` has the scorers that count, by id and version. The caller adds `pairwise` values."""
        self.present[row] = 1
        self.statuses[cell.status] += 1
        if cell.input_tokens is not None or cell.cost_nanos is not None:
            self.input_tokens += cell.input_tokens or 0
            self.output_tokens += cell.output_tokens or 0
            self.cached_tokens += cell.cached_tokens or 0
            self.reasoning_tokens += cell.reasoning_tokens or 0
            self.estimated |= bool(cell.usage_estimated)
            self.cost.add(cell.cost_nanos)
        if cell.status != CellStatus.DONE:
            if cell.status == CellStatus.FAILED:
                self.failed.add(row)
            elif cell.status == CellStatus.CANCELLED:
                self.cancelled.add(row)
            return
        if any(score.error_code == NOT_ASKED.problem.code for score in cell.scores):
            self.not_asked += 1
        else:
            self.reused += cell.source in REUSING
        self.cut_off += cell.finish_reason == FinishReason.LENGTH
        self.out_of_steps += cell.finish_reason == FinishReason.MAX_STEPS
        self.with_tool_errors += bool(cell.has_tool_error)
        if cell.latency_ms is not None:
            self.latency_ms += cell.latency_ms
            self.timed += 1
        # Of several repeats' outputs any one will do, as long as their order does not matter.
        digest = cell.output_digest or "0"
        output, earlier = int(digest[:14], 16), self.outputs[row]
        self.outputs[row] = output if earlier is None else max(earlier, output)
        if self.answers is not None:
            self.answers.setdefault(digest, (cell.answer_id, []))[1].append(row)
        for score in cell.scores:
            if (place := places.get(score[:2])) is None:
                continue
            if place not in pairwise:
                self.scores[place].add(row, score)
            if score.outcome == Outcome.FAILED or (score.passed is not None and not score.passed):
                self.not_passed.add(row)
            if score.input_tokens is not None:
                self.judge_cost.add(score.cost_nanos)


class Tally:
    """Counts only the scores of these scorers at these versions. `revision` rises with each cell."""

    def __init__(self, scorers: Sequence[FrozenScorer], columns: int, rows: int, baseline: int = 0) -> None:
        self.scorers = scorers
        self.rows = rows
        self.columns = [ColumnTally.empty(rows, len(scorers)) for _ in range(columns)]
        self.revision = 0
        self._places = {(scorer.id, scorer.version): place for place, scorer in enumerate(scorers)}
        self.pairwise = {
            place: PairwiseScores((scorer.id, scorer.version), baseline)
            for place, scorer in enumerate(scorers)
            if scorer.check.scale.pairwise
        }

    def expect(self, column: int, row: int) -> None:
        """Note a cell that has yet to settle."""
        tally = self.columns[column]
        tally.present[row] = 1
        tally.pending[row] += 1
        tally.unsettled += 1

    def expect_all(self, repeats: int) -> None:
        for tally in self.columns:
            tally.present, tally.pending = [1] * self.rows, [repeats] * self.rows
            tally.unsettled = self.rows * repeats

    def add(self, column: int, row: int, cell: TalliedCell) -> None:
        """Count a settled cell that was not expected."""
        self.columns[column].add(row, cell, self._places, self.pairwise)
        for place, pairwise in self.pairwise.items():
            for counted_in, score in pairwise.add(column, row, cell):
                self.columns[counted_in].scores[place].add(row, score)
        self.revision += 1

    def settle(self, column: int, row: int, cell: TalliedCell) -> None:
        """Count a cell, if one was expected there."""
        tally = self.columns[column]
        if row < self.rows and tally.pending[row]:
            tally.pending[row] -= 1
            tally.unsettled -= 1
            self.add(column, row, cell)
