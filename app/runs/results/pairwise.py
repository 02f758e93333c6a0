"""Which of a pairwise scorer's scores count: those against the answers that the baseline has now."""

from collections import Counter, defaultdict

from app.runs.results.queries import TalliedCell, TalliedScore
from app.runs.states import CellStatus
from app.scorers.checks.pairs import BY_POSITION, IS_BASELINE, TIE
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Outcome

_TIE = TalliedScore._make([None] * len(TalliedScore._fields))._replace(
    outcome=Outcome.SCORED, value=TIE, unreadable=False, pending=False
)


class PairwiseScores:
    """Of one scorer. Cells may come in any order, so a score is held back until its other answer has come.

    On a board that may be never, as when the columns have been reordered since the judge compared them.
    """

    def __init__(self, scorer: FrozenScorer, baseline: int) -> None:
        self._scorer = scorer.id, scorer.version
        self._baseline = baseline
        self._answers: set[tuple[int, str | None]] = set()
        self._held: dict[tuple[int, str | None], list[tuple[int, TalliedScore]]] = defaultdict(list)
        self._judged, self._by_position = Counter[int](), Counter[int]()

    def add(self, column: int, row: int, cell: TalliedCell) -> list[tuple[int, TalliedScore]]:
        """Gives the row's scores that count from now on, each with its column."""
        counted = self._release(column, row, cell) if cell.status == CellStatus.DONE else []
        for place, score in counted:
            self._judged[place] += score.outcome == Outcome.SCORED and score.judge_key is not None
            self._by_position[place] += score.label == BY_POSITION
        return counted

    def _release(self, column: int, row: int, cell: TalliedCell) -> list[tuple[int, TalliedScore]]:
        if column == self._baseline:
            self._answers.add((row, cell.answer_id))
            # The baseline ties with itself, which lets a row's two scores be compared as any others are.
            return [(column, _TIE), *self._held.pop((row, cell.answer_id), ())]
        score = next(
            (one for one in cell.scores if (one.scorer_id, one.scorer_version) == self._scorer), None
        )
        if score is None:
            return []
        uncompared = score.other_answer_id is None and score.label != IS_BASELINE.label
        if uncompared or (row, score.other_answer_id) in self._answers:
            return [(column, score)]
        self._held[row, score.other_answer_id].append((column, score))
        return []

    def outdated_rows(self, column: int) -> int:
        """Those that have a baseline's answer, and a score against another."""
        held = {row for (row, _), scores in self._held.items() if any(place == column for place, _ in scores)}
        return len(held and held.intersection(row for row, _ in self._answers))

    def decided_by_position(self, column: int) -> float | None:
        """As a share of the comparisons that the judge made. Equal answers cannot show its bias."""
        return self._by_position[column] / self._judged[column] if self._judged[column] else None
