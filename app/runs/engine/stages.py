"""What generation and scoring have in common. Each is a kind of `CellTask` with its `StageWork`."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from app.calls.answers import Answer
from app.calls.pacing.tickets import Requester
from app.calls.reservation import NOTHING, Amount, Reservation
from app.calls.sequence import CallSequence
from app.core.cases import Case
from app.core.errors import Problem
from app.runs.answers.writing import ResultWriter
from app.runs.engine import queries
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.queries import CellChange, WaitingCell
from app.runs.engine.state import RunState
from app.runs.states import CellStatus, Phase, Source
from app.scorers.frozen import FrozenScorer
from app.scorers.grading import Against, Graded, first_scores
from app.scorers.scores import Score

BROKEN = Problem("INTERNAL", "Proofboard broke on this cell. The server's log has the cause.")


@dataclass(eq=False)
class CellTask:
    """The work on one leased cell. It touches no database: its job commits what it leaves."""

    frozen: FrozenRun
    cell: WaitingCell
    case: Case
    reservation: Reservation
    answer: Answer
    scores: list[Score] = field(default_factory=list)
    # Scores that may be reused.
    earlier: Sequence[Score] = ()
    against: Against = None
    cancelled: bool = False
    requester: Requester | None = None
    _calling: asyncio.Task[object] | None = None

    async def work(self) -> None:
        raise NotImplementedError

    def give_up(self) -> None:
        """After a fault of ours in `work`, leave a result that says so."""
        raise NotImplementedError

    @property
    def only_waits(self) -> bool:
        ticket = self.requester and self.requester.ticket
        return bool(ticket and not ticket.is_open and not self.reservation.used)

    def cancel(self) -> None:
        """Close its open call. An answer that has arrived is still scored and kept."""
        if self._calling and not self.cancelled:
            self._calling.cancel()
        self.cancelled = True

    def release(self, state: RunState, status: CellStatus, answer_id: str, spare: Amount) -> CellChange:
        """On to its next judge, with `spare` still reserved, or else settled."""
        judge = None if state.run.ending else self.frozen.next_judge(self.scores)
        phase, held = (Phase.ANSWERED, spare) if judge else (Phase.SETTLED, NOTHING)
        state.columns[self.cell.column_position].held += held
        state.run.unsettled -= phase is Phase.SETTLED
        return CellChange(
            status.value,
            int(phase),
            state.next_seq(),
            judge or "",
            answer_id,
            held.tokens,
            held.nanos,
            self.cell.id,
        )

    def _graded(self) -> Graded:
        column = self.cell.column_position
        extract, variant = self.frozen.extractors[column], self.frozen.variants[column]
        origin = variant.origin(self.case, self.frozen.column_names[column])
        return Graded(self.case, self.answer, extract, variant.hidden, self.against, variant.attached, origin)

    async def _first_scores(self, scorers: Sequence[FrozenScorer]) -> list[Score]:
        afresh = self.frozen.run.rescore and self.cell.source != Source.SHOWN
        return await first_scores(
            scorers, self._graded(), () if afresh else self.earlier, self.frozen.judge_keys
        )

    def _call_sequence(self, name: str) -> CallSequence:
        frozen = self.frozen
        return CallSequence(frozen.runtime, frozen.routes, self.reservation, name, requester=self.requester)

    async def _unless_cancelled(self, calls: Callable[[], Awaitable[None]]) -> None:
        if self.cancelled:
            return
        self._calling = task = asyncio.current_task()
        assert task is not None
        try:
            await calls()
        except asyncio.CancelledError:
            if not self.cancelled or task.uncancel():
                raise
        finally:
            self._calling = None


Task = TypeVar("Task", bound=CellTask)


class StageWork(Generic[Task]):
    """Cells wait for it in `waiting_phase`, each for one of `route_ids`. Its coroutines run in a commit."""

    waiting_phase: ClassVar[Phase]
    route_ids: list[str]

    def __init__(self, frozen: FrozenRun) -> None:
        self.frozen = frozen

    async def prepare(self, state: RunState, lent_slots: int) -> None:
        """Make cells wait that may, also for the slots that failed calls have lent."""

    async def waiting(self, route_id: str, most: int) -> list[WaitingCell]:
        """The next cells that it could start."""
        return await queries.waiting_cells(self.frozen.run.id, self.waiting_phase, route_id, most)

    async def start(self, state: RunState, lease_id: str, cells: Sequence[WaitingCell]) -> list[Task]:
        """Lease the cells, and give each task what it needs from the store."""
        raise NotImplementedError

    async def store(self, state: RunState, results: ResultWriter, tasks: Sequence[Task]) -> None:
        """Save what the tasks left, and release their cells."""
        raise NotImplementedError


def reservation_of(state: RunState, cell: WaitingCell) -> Reservation:
    return Reservation(state.markup_basis_points, None, Amount(cell.held_tokens, cell.held_nanos))
