"""Storing a cell's steps while it is being answered, so that a crash repeats only its open call."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from app.calls.reservation import Amount
from app.calls.sequence import Progress
from app.runs.answers.checkpoints import checkpoint_record
from app.runs.answers.models import StoredCheckpoint
from app.runs.engine import queries
from app.runs.engine.generation import AnswerTask
from app.runs.engine.state import RunState
from app.spend.ledger import Receipt


@dataclass(frozen=True, slots=True, eq=False)
class Checkpoint:
    """A task's request to store its latest steps. It settles their calls, as a finished cell's are."""

    task: AnswerTask
    record: StoredCheckpoint
    receipts: Sequence[Receipt]
    used: Amount
    still_held: Amount
    stored: asyncio.Future[None]

    @classmethod
    def of(cls, task: AnswerTask, before: Progress, news: Progress) -> "Checkpoint":
        funds, stored = task.reservation, asyncio.get_running_loop().create_future()
        record = checkpoint_record(task.cell.id, task.resume_key, before, news)
        return cls(task, record, list(funds.receipts), funds.used, funds.held - funds.used, stored)

    def confirm(self) -> None:
        """After the commit. Its task has made no call since it asked, though it may have been cancelled."""
        funds = self.task.reservation
        funds.held, funds.used, funds.receipts = self.still_held, Amount(), []
        if not self.stored.done():
            self.stored.set_result(None)


async def store_checkpoints(state: RunState, checkpoints: Sequence[Checkpoint]) -> None:
    """Each cell takes a new sequence number, so that watchers are sent it again."""
    await StoredCheckpoint.bulk_create([one.record for one in checkpoints])
    for one in checkpoints:
        column = state.columns[one.task.cell.column_position]
        column.used += one.used
        column.held -= one.task.reservation.held - one.still_held
    await queries.move_cells_on(
        [
            (state.next_seq(), one.still_held.tokens, one.still_held.nanos, one.task.cell.id)
            for one in checkpoints
        ]
    )
