"""Finding the answers and judgements that a run need not pay for again."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.boards.present import PresentColumns
from app.providers.wire.messages import Route
from app.runs.planning import queries
from app.runs.planning.plans import CellPlan, ColumnPlan, RowPlan
from app.runs.planning.queries import HeldAnswer
from app.runs.states import Phase, Source
from app.scorers.frozen import FrozenScorer
from app.scorers.grading import judge_key


class Wanted(NamedTuple):
    """A cell's request. `prior_id` is the last success at its place, and `own` its answer if that fits."""

    reuse_key: str
    own: str | None
    prior_id: str | None


class ReusableAnswers:
    """Hands each answer out once at most, and none that another place on the board holds as current.

    So repeats, equal rows and equal columns remain independent samples. A place also holds the answer that
    a failed or unfinished cell covers, since a cancellation brings that back. A stale cell whose answer
    goes to another place has to leave the board, since undoing an edit would make it current again.
    """

    def __init__(self, organization_id: str, board_id: str, present: PresentColumns) -> None:
        self._organization_id = organization_id
        self._board_id = board_id
        self._present = present
        self._taken: set[str] = set()
        # The cells that this run covers, which it is free to displace.
        self._covered: set[str | None] = set()

    async def choose(self, wanted: Sequence[Wanted]) -> tuple[list[str | None], list[HeldAnswer]]:
        """An answer's id or None for each, and the cells that have to leave the board.

        A place keeps its own answer; any other gets the latest.
        """
        chosen = [self._take(one.own) for one in wanted]
        self._covered.update(one.prior_id for one in wanted if not one.own)
        lacking = [place for place, answer_id in enumerate(chosen) if answer_id is None]
        found = await queries.answers_to(
            self._organization_id, {wanted[place].reuse_key for place in lacking}
        )
        held = await queries.held_answers(
            self._board_id, [name for _, name in found if name not in self._taken]
        )
        in_use = {one.answer_id for one in held if self._is_in_use(one)}
        free = defaultdict(list)
        for reuse_key, answer_id in reversed(found):
            if answer_id not in in_use and answer_id not in self._taken:
                free[reuse_key].append(answer_id)
        for place in lacking:
            if chosen[place] is None and (answers := free.get(wanted[place].reuse_key)):
                chosen[place] = self._take(answers.pop())
        return chosen, [one for one in held if one.answer_id in self._taken]

    def _is_in_use(self, held: HeldAnswer) -> bool:
        same_column = self._present.is_current(held.column_id, held.column_digest, held.resolution)
        in_another_run = held.phase != Phase.SETTLED and held.cell_id not in self._covered
        return in_another_run or bool(same_column and held.row_is_current)

    def _take(self, answer_id: str | None) -> str | None:
        if answer_id is None or answer_id in self._taken:
            return None
        self._taken.add(answer_id)
        return answer_id


async def mark_judged(
    rows: Sequence[RowPlan],
    columns: Sequence[ColumnPlan],
    scorers: Sequence[FrozenScorer],
    routes: Mapping[str, Route],
    *,
    afresh: bool,
) -> None:
    """Set `judged_already` where a board shows each judge's score of this answer, row and column.

    The estimate and the reservations go by this. A job looks closer, and may find more to reuse.
    With `afresh`, only the cells that were not asked for keep their scores.
    """
    judges = [(scorer, judge_key(scorer, routes)) for scorer in scorers if scorer.route_id]
    cells = (cell for row in rows for cell in row.cells) if judges else ()
    answer_ids = [
        one.answer_id for one in cells if one.answer_id and (one.source is Source.SHOWN or not afresh)
    ]
    lasting = set(map(tuple, await queries.lasting_scores(answer_ids)))

    def is_judged(row: RowPlan, cell: CellPlan, other: CellPlan | None) -> bool:
        scored = (cell.answer_id, columns[cell.column].digest, row.case.digest)
        for scorer, key in judges:
            other_id = None
            if scorer.check.scale.pairwise and cell is not other:
                # The baseline's answer may be new, or be read by another `extract`.
                if other and not is_judged(row, other, other):
                    return False
                other_id = other.answer_id if other else None
            # A score without a judge's key needed no call.
            if all((*scored, scorer.id, scorer.version, one, other_id) not in lasting for one in (key, None)):
                return False
        return True

    for row in rows if lasting else ():
        others = {cell.repeat: cell for cell in row.cells if cell.column == 0}
        row.cells[:] = [
            cell._replace(judged_already=is_judged(row, cell, others.get(cell.repeat))) for cell in row.cells
        ]
