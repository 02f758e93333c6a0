"""Which of a pairwise scorer's scores count: those against the answers that the baseline has now."""

from collections import Counter
from dataclasses import dataclass, field

from app.runs.results.queries import TalliedCell, TalliedScore
from app.runs.states import CellStatus
from app.scorers.checks.pairs import BY_POSITION, IS_BASELINE, TIE
from app.scorers.scores import Outcome

_TIE = TalliedScore._make([None] * len(TalliedScore._fields))._replace(
    outcome=Outcome.SCORED, value=TIE, unreadable=False, pending=False
)


@dataclass(slots=True, eq=False)
class PairwiseScores:
    """Of one scorer. Cells may come in any order, so a score is held back until its other answer has come.

    On a board that may be never, as when the columns have been reordered since the judge compared them.
    `scorer` is an id and a version, `answers` has the baseline's with their rows, and `held` goes by row.
    """

    scorer: tuple[str, int]
    baseline: int
    answers: set[tuple[int, str | None]] = field(default_factory=set)
    held: dict[int, list[tuple[int, TalliedScore]]] = field(default_factory=dict)
    judged: Counter[int] = field(default_factory=Counter)
    by_position: Counter[int] = field(default_factory=Counter)

    def add(self, column: int, row: int, cell: TalliedCell) -> list[tuple[int, TalliedScore]]:
        """Gives the row's scores that count from now on, each with its column."""
        counted = self._release(column, row, cell) if cell.status == CellStatus.DONE else []
        for place, score in counted:
            self.judged[place] += score.outcome == Outcome.SCORED and score.judge_key is not None
            self.by_position[place] += score.label == BY_POSITION
        return counted

    def _release(self, column: int, row: int, cell: TalliedCell) -> list[tuple[int, TalliedScore]]:
        if column == self.baseline:
            self.answers.add((row, cell.answer_id))
            held = self.held.pop(row, [])
            if others := [one for one in held if one[1].other_answer_id != cell.answer_id]:
                self.held[row] = others
            # The baseline ties with itself, which lets a row's two scores be compared as any others are.
            return [(column, _TIE), *(one for one in held if one[1].other_answer_id == cell.answer_id)]
        score = next((one for one in cell.scores if (one.scorer_id, one.scorer_version) == self.scorer), None)
        if score is None:
            return []
        uncompared = score.other_answer_id is None and score.label != IS_BASELINE.label
        if uncompared or (row, score.other_answer_id) in self.answers:
            return [(column, score)]
        self.held.setdefault(row, []).append((column, score))
        return []

    def outdated_rows(self, column: int) -> int:
        """Those that have a baseline's answer, and a score against another."""
        held = {row for row, scores in self.held.items() if any(place == column for place, _ in scores)}
        return len(held and held.intersection(row for row, _ in self.answers))

    def decided_by_position(self, column: int) -> float | None:
        """As a share of the comparisons that the judge made. Equal answers cannot show its bias."""
        return self.by_position[column] / self.judged[column] if self.judged[column] else None
