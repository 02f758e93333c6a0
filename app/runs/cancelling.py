"""Cancelling runs, and what has to cancel them first."""

import asyncio
import time
from contextlib import suppress

from app.access.callers import Caller, Permission, fetch
from app.boards import boards
from app.boards.models import Board
from app.calls.leases import RENEWALS_PER_LEASE, wake_workers
from app.calls.models import Lease
from app.errors import Conflict
from app.runs.engine.books import Books
from app.runs.engine.closing import end_early
from app.runs.engine.recovery import reclaim
from app.runs.live.waiting import wait_for_run
from app.runs.models import Run
from app.runs.states import UNFINISHED, RunStatus
from app.runtime import Runtime
from app.store.writes import write

_CLOSING_SECONDS = 2.0


async def cancel_run(runtime: Runtime, caller: Caller, run_id: str) -> Run:
    """Keeps what has finished. Returns once the open calls have closed, unless their worker is gone."""
    caller.require(Permission.UPDATE)
    return await _cancel(runtime, await fetch(caller, Run, run_id, "run", "run_id"))


async def _cancel(runtime: Runtime, run: Run) -> Run:
    async def end() -> None:
        if books := await Books.open(runtime, run.id):
            await end_early(books, RunStatus.CANCELLED)
            await books.close()
            wake_workers(runtime, run.organization_id)

    await write(run.organization_id, end)
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSING_SECONDS):
            return await wait_for_run(runtime, run.id)
    return await Run.get(id=run.id)


async def _force_to_end(runtime: Runtime, run: Run) -> None:
    if not (await _cancel(runtime, run)).has_ended:
        for lease in await Lease.filter(run_id=run.id):
            await reclaim(runtime, run.organization_id, lease.id)


async def delete_board(runtime: Runtime, caller: Caller, board_id: str) -> None:
    """Its runs are cancelled first, so that what they have spent reaches the ledger."""
    caller.require(Permission.DELETE)
    board = await fetch(caller, Board, board_id, "board", "id")
    unfinished = Run.filter(board_id=board.id, status__in=UNFINISHED)

    async def delete_if_idle() -> bool:
        if await unfinished.exists():
            return False
        await boards.delete_board(runtime, caller, board.id)
        return True

    while not await write(caller.organization_id, delete_if_idle):
        for run in await unfinished.all():
            await _force_to_end(runtime, run)


async def end_abandoned_runs(runtime: Runtime, caller: Caller, board_id: str) -> None:
    """End what a dead command left unfinished on the board, so that a new run can reuse its answers.

    A live command shows itself by renewing its lease, so finding out takes a few seconds.
    """
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, board_id, "board")
    for run in await Run.filter(board_id=board.id, status__in=UNFINISHED, by_command=True):
        if not await end_if_abandoned(runtime, run):
            raise Conflict(
                f"Another `proofboard run` is working on this board (`{run.id}`).", code="RUN_IN_PROGRESS"
            )


async def end_if_abandoned(runtime: Runtime, run: Run) -> bool:
    """For a command's run. False where that command is still at work."""
    if await _is_alive(runtime, run):
        return False
    for lease in await Lease.filter(run_id=run.id):
        await reclaim(runtime, run.organization_id, lease.id)
    await _cancel(runtime, run)
    return True


async def _is_alive(runtime: Runtime, run: Run) -> bool:
    async def renewed_until() -> float:
        return max((lease.expires_at for lease in await Lease.filter(run_id=run.id)), default=0.0)

    lease_seconds, until = runtime.settings.lease_seconds, await renewed_until()
    last_sign = max(until - lease_seconds, run.created_at.timestamp())
    while time.time() < last_sign + 2 * lease_seconds / RENEWALS_PER_LEASE:
        await asyncio.sleep(0.1)
        if await renewed_until() > until:
            return True
    return False
