"""Taking back a lease, from a worker that is gone or that gives it up."""

import time
from datetime import timedelta

from app.calls.leases import RENEWALS_PER_LEASE, own_leases, release
from app.calls.models import Lease
from app.calls.purse import Amount
from app.runs.engine.books import Books
from app.runs.engine.closing import end_early
from app.runs.models import Run
from app.runs.states import CellStatus, Phase, RunStatus, Source
from app.runtime import Runtime
from app.store import sql
from app.store.writes import write


class Bailiff:
    """Takes back expired leases, but only after their holders have had a chance to renew them.

    An outage or a long write lets the leases of living workers expire too, with answers that were paid for.
    """

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._due: dict[str, float] = {}

    async def take_back_expired(self) -> None:
        now, own = time.time(), self._runtime.part(own_leases)
        rows = await sql.select("SELECT id, organization_id FROM lease WHERE expires_at < ?", now)
        expired = {lease_id: organization_id for lease_id, organization_id in rows if lease_id not in own}
        self._due = {lease_id: due for lease_id, due in self._due.items() if lease_id in expired}
        for lease_id, organization_id in expired.items():
            if lease_id not in self._due:
                self._due[lease_id] = await write(organization_id, self._end_of_grace)
            elif self._due[lease_id] <= now:
                await reclaim(self._runtime, organization_id, lease_id, expired_before=now)

    async def _end_of_grace(self) -> float:
        """Inside a write, so that it counts from when the organization can be written to."""
        return time.time() + self._runtime.settings.lease_seconds / RENEWALS_PER_LEASE


async def reclaim(
    runtime: Runtime, organization_id: str, lease_id: str, expired_before: float | None = None
) -> None:
    """With `expired_before`, a lease that has been renewed meanwhile is left alone."""

    async def take_back() -> None:
        lease = await Lease.get_or_none(id=lease_id)
        if lease is None or (expired_before is not None and lease.expires_at >= expired_before):
            return
        await release(runtime, organization_id, lease_id)
        if lease.run_id and (books := await Books.open(runtime, lease.run_id)):
            await _requeue(books, lease_id)
            if books.run.ending:
                await end_early(books, RunStatus(books.run.ending))
            elif books.run.by_command and expired_before is not None:
                await _free_funds(books)
            await books.close()

    await write(organization_id, take_back)


async def free_target(runtime: Runtime, holder_id: str) -> None:
    """Cancel the run of a dead command, which would keep its target for ever. A live one has a lease."""
    started_by = runtime.now() - timedelta(seconds=runtime.settings.lease_seconds)
    holder = await Run.get_or_none(id=holder_id, by_command=True, created_at__lt=started_by)

    async def cancel() -> None:
        if not await Lease.exists(run_id=holder_id) and (books := await Books.open(runtime, holder_id)):
            await end_early(books, RunStatus.CANCELLED)
            await books.close()

    if holder:
        await write(holder.organization_id, cancel)


async def _requeue(books: Books, lease_id: str) -> None:
    """Whatever was reserved for a call that was open counts as used, since the provider may bill it."""
    cells = await sql.select(
        "SELECT id, phase, source, column_position, held_tokens, held_nanos FROM cell"
        f" WHERE run_id = ? AND phase IN ({Phase.ANSWERING:d}, {Phase.SCORING:d}) AND lease_id = ?",
        *(books.run.id, lease_id),
    )
    unanswered = Phase.UNFUNDED if books.capped else Phase.READY
    rows = []
    for cell_id, phase, source, column, *funds in cells:
        account, held = books.accounts[column], Amount(*funds)
        account.held -= held
        if phase == Phase.SCORING or source == Source.CALL:
            account.used += held
        if phase == Phase.SCORING:
            rows.append((CellStatus.DONE.value, int(Phase.ANSWERED), books.next_seq(), cell_id))
        else:
            rows.append(
                (CellStatus.QUEUED.value, int(unanswered if held else Phase.READY), books.next_seq(), cell_id)
            )
    await sql.execute_many(
        "UPDATE cell SET status = ?, phase = ?, seq = ?, lease_id = NULL, held_tokens = 0, held_nanos = 0"
        " WHERE id = ?",
        rows,
    )


async def _free_funds(books: Books) -> None:
    """No worker takes up a dead command's run, so it must not sit on the organization's credit."""
    waiting = f"run_id = ? AND phase IN ({Phase.READY:d}, {Phase.ANSWERED:d})"
    held = await sql.select(
        f"SELECT column_position, held_tokens, held_nanos FROM cell WHERE {waiting}", books.run.id
    )
    for column, *funds in held:
        books.accounts[column].held -= Amount(*funds)
    await sql.execute(
        f"UPDATE cell SET held_tokens = 0, held_nanos = 0 WHERE {waiting} AND held_tokens + held_nanos > 0",
        books.run.id,
    )
