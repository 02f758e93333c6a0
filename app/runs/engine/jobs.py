"""The work on one leased cell. It touches no database: its shift commits what it leaves."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from app.calls.attempts import Attempt
from app.calls.desk import Desk
from app.calls.purse import Purse
from app.cases import Case
from app.columns.answers import Answer, Asking
from app.columns.performing import Performing
from app.errors import Problem
from app.runs.engine.script import Script
from app.runs.models import Cell
from app.runs.states import Source
from app.runs.stored_answers import stored_answer
from app.scorers.grading import Exhibit, Judging, first_scores
from app.scorers.scores import Outcome, Score, load_scores
from app.wire.messages import ChatRequest

_BROKEN = Problem("INTERNAL", "Proofboard broke on this cell. The server's log has the cause.")


class Offer(NamedTuple):
    """A cell that is waiting for a worker."""

    id: str
    column_position: int
    row_position: int
    source: str
    prior_id: str | None
    held_tokens: int
    held_nanos: int


@dataclass(eq=False)
class Job:
    """It holds a slot in each of `lanes`. `stored` is the cell that it reads an answer or scores from."""

    script: Script
    cell: Offer
    lanes: tuple[str, ...]
    case: Case
    stored: Cell | None
    purse: Purse
    scores: list[Score] = field(default_factory=list)
    cancelled: bool = False
    _calling: asyncio.Task[object] | None = None

    async def work(self) -> None:
        raise NotImplementedError

    def give_up(self) -> None:
        """After a fault of ours in `work`, leave a result that says so."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Close its open call. An answer that has arrived is still scored and kept."""
        if self._calling and not self.cancelled:
            self._calling.cancel()
        self.cancelled = True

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

    def _desk(self, name: str) -> Desk:
        return Desk(self.script.runtime, self.script.routes, self.purse, name)


@dataclass(eq=False)
class AnswerJob(Job):
    """`keeps_scores`: the stored answer's scores by scorers that this run lacks still hold."""

    keeps_scores: bool = False
    on_text: Callable[[str, Attempt], None] | None = None
    answer: Answer = field(default_factory=lambda: Answer(False))
    request_digest: str | None = None

    async def work(self) -> None:
        script, prior = self.script, self.stored
        if self.cell.source == Source.PRIOR:
            assert prior is not None
            self.answer, self.request_digest = stored_answer(prior), prior.request_digest
            self.purse.spare = self.purse.held
        else:
            await self._ask()
        if not self.answer.whole:
            return
        earlier = load_scores(prior.scores) if prior and not script.run.rerun else []
        column = self.cell.column_position
        extract, hidden = script.extractors[column], script.variants[column].hidden
        self.scores = await first_scores(script.scorers, self.case, self.answer, extract, earlier, hidden)
        if self.keeps_scores:
            self.scores = list({score.scorer_id: score for score in (*earlier, *self.scores)}.values())

    def give_up(self) -> None:
        self.answer.whole, self.answer.problem, self.scores = False, _BROKEN, []

    @property
    def awaits_judges(self) -> bool:
        return any(score.pending and self.script.has_scorer(score.scorer_id) for score in self.scores)

    async def _ask(self) -> None:
        variant, cell_id, on_text = (
            self.script.variants[self.cell.column_position],
            self.cell.id,
            self.on_text,
        )
        desk = self._desk(cell_id)
        asking = (Performing if variant.task else Asking)(desk, variant, self.case)
        self.purse.spare = self.purse.held - asking.worst
        await self._unless_cancelled(
            lambda: asking.run(on_text and (lambda attempt: on_text(cell_id, attempt)))
        )
        self.answer = asking.answer()
        if (
            self.answer.whole
            and asking.requests
            and isinstance(request := asking.requests[0][1], ChatRequest)
        ):
            self.request_digest = variant.request_digest(desk.route(self.lanes[0]), request.messages)


@dataclass(eq=False)
class JudgeJob(Job):
    judging: Judging = field(default_factory=Judging)

    async def work(self) -> None:
        script, cell = self.script, self.stored
        assert cell is not None
        self.scores = load_scores(cell.scores)
        column = self.cell.column_position
        extract, hidden = script.extractors[column], script.variants[column].hidden
        exhibit = Exhibit.of(self.case, stored_answer(cell), extract, hidden)
        desk = self._desk(f"{cell.id}_judge")
        await self._unless_cancelled(
            lambda: self.judging.complete(desk, script.scorers, exhibit, self.scores)
        )

    def give_up(self) -> None:
        for score in self.scores:
            if score.pending:
                score.outcome, score.pending = Outcome.FAILED.value, None
                score.error_code, score.error_message = _BROKEN.code, _BROKEN.message
