"""What differs between generation and scoring: which cells wait, and how a finished one is stored."""

import time
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from app.calls.purse import NOTHING, Purse
from app.cases import Case
from app.errors import Problem
from app.runs.engine.books import Books
from app.runs.engine.closing import note_stop, show_priors, stop_column
from app.runs.engine.funding import fund
from app.runs.engine.jobs import AnswerJob, Job, JudgeJob, Offer
from app.runs.engine.script import Script
from app.runs.engine.texts import TextRelay
from app.runs.models import Cell
from app.runs.states import CellStatus, Phase, Source, StopReason
from app.runs.stored_answers import ANSWER_FIELDS, answer_values
from app.scorers.grading import REFUSALS_BEFORE_STOPPING, Judging
from app.scorers.scores import dump_scores
from app.spend import ledger
from app.store import sql

Kind = TypeVar("Kind", bound=Job)

_OUT_OF_FUNDS = (StopReason.BUDGET_EXHAUSTED, StopReason.CREDIT_EXHAUSTED)
_STORE_ANSWER = (
    "UPDATE cell SET status = ?, phase = ?, seq = ?, lane = ?, lease_id = NULL,"
    " held_tokens = ?, held_nanos = ?,"
    f" request_digest = ?, answered_at = ?, scores = ?, {', '.join(f'{name} = ?' for name in ANSWER_FIELDS)}"
    " WHERE id = ?"
)


class Queue(NamedTuple):
    """The cells that are stored under `lane`, each of which takes a slot in each of `slots`."""

    lane: str
    slots: tuple[str, ...]


class StageWork(Generic[Kind]):
    """Its coroutines run inside the shift's write."""

    waiting_phase: ClassVar[Phase]

    def __init__(self, script: Script, relay: TextRelay) -> None:
        self.script = script
        self._relay = relay

    def queues(self) -> list[Queue]:
        raise NotImplementedError

    async def prepare(self, books: Books) -> None:
        """Make cells wait that may."""

    async def mark_leased(self, books: Books, lease_id: str, cells: Sequence[Offer]) -> None:
        raise NotImplementedError

    def reads(self, cell: Offer) -> str | None:
        """The id of the stored cell that its job needs."""
        raise NotImplementedError

    def job(self, cell: Offer, lanes: tuple[str, ...], case: Case, stored: Cell | None, purse: Purse) -> Kind:
        raise NotImplementedError

    async def store(self, books: Books, jobs: Sequence[Kind]) -> None:
        raise NotImplementedError

    async def record(self, books: Books, jobs: Sequence[Kind]) -> None:
        """Store finished jobs, with their ledger entries, and settle their reservations."""
        run = books.run
        receipts = [receipt for job in jobs for receipt in job.purse.receipts]
        billed = await ledger.record(books.runtime, run.organization_id, receipts, run.board_id, run.id)
        priced = sum(receipt.billed_nanos is not None for receipt in receipts)
        run.spent_nanos += billed
        run.priced_calls += priced
        run.unpriced_calls += len(receipts) - priced
        if books.credit_nanos is not None:
            books.credit_nanos = max(0, books.credit_nanos - billed)
        for job in jobs:
            account = books.accounts[job.cell.column_position]
            account.used += job.purse.used
            account.held -= job.purse.held
        await self.store(books, jobs)


class Generation(StageWork[AnswerJob]):
    waiting_phase = Phase.READY

    def queues(self) -> list[Queue]:
        return [Queue(lane, (lane,) if lane else ()) for lane in self.script.column_lanes]

    async def prepare(self, books: Books) -> None:
        await fund(books, self.script)

    async def mark_leased(self, books: Books, lease_id: str, cells: Sequence[Offer]) -> None:
        # Only a cell that makes a call is announced as running.
        await sql.execute_many(
            f"UPDATE cell SET phase = {Phase.ANSWERING:d}, lease_id = ?, status = ?, seq = ? WHERE id = ?",
            [
                (lease_id, CellStatus.RUNNING.value, books.next_seq(), cell.id)
                if cell.source == Source.CALL
                else (lease_id, CellStatus.QUEUED.value, 0, cell.id)
                for cell in cells
            ],
        )

    def reads(self, cell: Offer) -> str | None:
        return cell.prior_id if cell.source == Source.PRIOR or self.script.run.judged else None

    def job(
        self, cell: Offer, lanes: tuple[str, ...], case: Case, stored: Cell | None, purse: Purse
    ) -> AnswerJob:
        return AnswerJob(self.script, cell, lanes, case, stored, purse, on_text=self._relay.arrived)

    async def store(self, books: Books, jobs: Sequence[AnswerJob]) -> None:
        now, rows, cancelled = time.time(), [], []
        for job in jobs:
            status, column = _status_of(job), job.cell.column_position
            books.count(status)
            phase, held = Phase.SETTLED, NOTHING
            if job.awaits_judges and not books.run.ending:
                phase, held = Phase.ANSWERED, job.purse.spare
                books.accounts[column].held += held
            else:
                books.run.unsettled -= 1
            if status is CellStatus.SKIPPED and job.answer.problem:
                note_stop(books, column, job.answer.problem.code)
            elif status is CellStatus.CANCELLED:
                cancelled.append(job.cell.id)
            rows.append(
                (
                    *(status.value, int(phase), books.next_seq(), "", held.tokens, held.nanos),
                    *(
                        job.request_digest,
                        now,
                        dump_scores(job.scores),
                        *answer_values(job.answer),
                        job.cell.id,
                    ),
                )
            )
        await sql.execute_many(_STORE_ANSWER, rows)
        if cancelled:
            await show_priors(books, f"id IN ({sql.marks(cancelled)})", *cancelled)
        await self._count_refusals(books, jobs)

    async def _count_refusals(self, books: Books, jobs: Sequence[AnswerJob]) -> None:
        for job in jobs:
            answer, account = job.answer, books.accounts[job.cell.column_position]
            if answer.whole and job.lanes:
                account.refusals = 0
            elif answer.refused and answer.problem:
                account.refusals += 1
                if account.refusals == REFUSALS_BEFORE_STOPPING:
                    reason = StopReason.PROVIDER_REFUSED.value
                    problem = Problem(reason, f"The column was stopped: {answer.problem.message}")
                    await stop_column(books, job.cell.column_position, problem)
                    note_stop(books, job.cell.column_position, reason)


def _status_of(job: AnswerJob) -> CellStatus:
    answer = job.answer
    if answer.whole and not (job.cancelled and answer.trials):
        return CellStatus.DONE
    if job.cancelled:
        return CellStatus.CANCELLED
    return (
        CellStatus.SKIPPED if answer.problem and answer.problem.code in _OUT_OF_FUNDS else CellStatus.FAILED
    )


class Scoring(StageWork[JudgeJob]):
    waiting_phase = Phase.ANSWERED

    def __init__(self, script: Script, relay: TextRelay) -> None:
        super().__init__(script, relay)
        self._judging = Judging()

    def queues(self) -> list[Queue]:
        return [Queue("", self.script.judge_lanes)]

    async def mark_leased(self, books: Books, lease_id: str, cells: Sequence[Offer]) -> None:
        await sql.execute_many(
            f"UPDATE cell SET phase = {Phase.SCORING:d}, lease_id = ? WHERE id = ?",
            [(lease_id, cell.id) for cell in cells],
        )

    def reads(self, cell: Offer) -> str | None:
        return cell.id

    def job(
        self, cell: Offer, lanes: tuple[str, ...], case: Case, stored: Cell | None, purse: Purse
    ) -> JudgeJob:
        return JudgeJob(self.script, cell, lanes, case, stored, purse, judging=self._judging)

    async def store(self, books: Books, jobs: Sequence[JudgeJob]) -> None:
        for job in jobs:
            for score in job.scores:
                if score.error_code in _OUT_OF_FUNDS:
                    note_stop(books, job.cell.column_position, score.error_code)
        books.run.unsettled -= len(jobs)
        await sql.execute_many(
            f"UPDATE cell SET phase = {Phase.SETTLED:d}, seq = ?, scores = ?, lease_id = NULL,"
            " held_tokens = 0, held_nanos = 0 WHERE id = ?",
            [(books.next_seq(), dump_scores(job.scores), job.cell.id) for job in jobs],
        )
