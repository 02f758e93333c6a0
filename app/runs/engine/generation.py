"""The stage in which cells get their answers and their free scores."""

import time
from collections.abc import Sequence

from app.calls.purse import NOTHING, Purse
from app.cases import Case
from app.errors import Problem
from app.runs.engine.books import Books
from app.runs.engine.closing import note_stop, show_priors, stop_column
from app.runs.engine.funding import fund
from app.runs.engine.jobs import AnswerJob, Offer
from app.runs.engine.stages import OUT_OF_FUNDS, Queue, StageWork
from app.runs.models import Cell
from app.runs.states import CellStatus, Phase, RunKind, Source, StopReason
from app.runs.stored_answers import ANSWER_FIELDS, answer_values
from app.scorers.grading import REFUSALS_BEFORE_STOPPING
from app.scorers.scores import dump_scores
from app.store import sql

_STORE_ANSWER = (
    "UPDATE cell SET status = ?, phase = ?, seq = ?, lane = ?, lease_id = NULL,"
    " held_tokens = ?, held_nanos = ?,"
    f" request_digest = ?, answered_at = ?, scores = ?, {', '.join(f'{name} = ?' for name in ANSWER_FIELDS)}"
    " WHERE id = ?"
)
_OF_UNEDITED_ROWS = (
    "SELECT c.id FROM cell c JOIN cell p ON p.id = c.prior_id"
    " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
    " JOIN run_row q ON q.run_id = p.run_id AND q.position = p.row_position"
    " WHERE r.digest = q.digest AND c.id IN ({})"
)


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

    async def brief(self, jobs: Sequence[AnswerJob]) -> None:
        if self.script.run.kind == RunKind.SCORING:
            by_id = {job.cell.id: job for job in jobs}
            for (cell_id,) in await sql.select(_OF_UNEDITED_ROWS.format(sql.marks(list(by_id))), *by_id):
                by_id[cell_id].keeps_scores = True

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
    return CellStatus.SKIPPED if answer.problem and answer.problem.code in OUT_OF_FUNDS else CellStatus.FAILED
