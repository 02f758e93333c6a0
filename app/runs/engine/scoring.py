"""The stage in which answered cells get the scores that need a call."""

from collections.abc import Sequence

from app.calls.purse import Purse
from app.cases import Case
from app.runs.engine.books import Books
from app.runs.engine.closing import note_stop
from app.runs.engine.jobs import JudgeJob, Offer
from app.runs.engine.script import Script
from app.runs.engine.stages import OUT_OF_FUNDS, Queue, StageWork
from app.runs.engine.texts import TextRelay
from app.runs.models import Cell
from app.runs.states import Phase
from app.scorers.grading import Judging
from app.scorers.scores import dump_scores
from app.store import sql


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
                if score.error_code in OUT_OF_FUNDS and self.script.has_scorer(score.scorer_id):
                    note_stop(books, job.cell.column_position, score.error_code)
        books.run.unsettled -= len(jobs)
        await sql.execute_many(
            f"UPDATE cell SET phase = {Phase.SETTLED:d}, seq = ?, scores = ?, lease_id = NULL,"
            " held_tokens = 0, held_nanos = 0 WHERE id = ?",
            [(books.next_seq(), dump_scores(job.scores), job.cell.id) for job in jobs],
        )
