"""What differs between generation and scoring: which cells wait, and how a finished one is stored."""

from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from app.calls.purse import Purse
from app.cases import Case
from app.runs.engine.books import Books
from app.runs.engine.jobs import Job, Offer
from app.runs.engine.script import Script
from app.runs.engine.texts import TextRelay
from app.runs.models import Cell
from app.runs.states import Phase, StopReason
from app.spend import ledger

Kind = TypeVar("Kind", bound=Job)

OUT_OF_FUNDS = (StopReason.BUDGET_EXHAUSTED, StopReason.CREDIT_EXHAUSTED)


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

    async def brief(self, jobs: Sequence[Kind]) -> None:
        """Tell new jobs what else they need from the store."""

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
