"""Taking back a lease, from a worker that is gone or that gives it up."""

from app.calls.leases import release
from app.calls.models import Lease
from app.calls.purse import Amount
from app.runs.engine.books import Books
from app.runs.engine.closing import end_early
from app.runs.states import CellStatus, Phase, RunStatus, Source
from app.runtime import Runtime
from app.store import sql
from app.store.writes import write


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
