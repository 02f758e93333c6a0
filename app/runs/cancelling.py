"""Cancelling runs, and what has to cancel them first."""

import asyncio
import time
from contextlib import suppress

from app.access.callers import Caller, Permission, fetch
from app.boards.models import Board
from app.calls.leases import RENEWALS_PER_LEASE
from app.calls.models import StoredLease
from app.core.errors import Conflict
from app.core.runtime import Runtime
from app.runs.engine.recovery import last_sign_of_life, reclaim
from app.runs.engine.stopping import end_run
from app.runs.live.waiting import wait_for_run
from app.runs.models import Run
from app.runs.states import UNFINISHED, RunStatus

_CLOSING_SECONDS = 2.0


async def cancel_run(runtime: Runtime, caller: Caller, run_id: str) -> Run:
    """Keeps what has finished. Returns once the open calls have closed, unless their worker is gone."""
    caller.require(Permission.UPDATE)
    return await _cancel(runtime, await fetch(caller, Run, run_id, "run", "run_id"))


async def _cancel(runtime: Runtime, run: Run) -> Run:
    await end_run(runtime, run, RunStatus.CANCELLED)
    with suppress(TimeoutError):
        async with asyncio.timeout(_CLOSING_SECONDS):
            return await wait_for_run(runtime, run.id)
    return await Run.get(id=run.id)


async def force_to_end(runtime: Runtime, run: Run) -> None:
    if not (await _cancel(runtime, run)).has_ended:
        for lease in await StoredLease.filter(run_id=run.id):
            await reclaim(runtime, lease.id)


async def end_abandoned_runs(runtime: Runtime, caller: Caller, board_id: str) -> None:
    """End what a dead command left unfinished on the board, so that a new run can reuse its answers.

    A live command shows itself by renewing its lease, so finding out takes a few seconds.
    """
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, board_id, "board")
    for run in await Run.filter(board_id=board.id, on_board=True, status__in=UNFINISHED, by_command=True):
        await end_if_abandoned(runtime, run)


async def refuse_busy_board(board_id: str) -> None:
    if run := await Run.filter(board_id=board_id, on_board=True, status__in=UNFINISHED).first():
        other = "Another `proofboard run`" if run.by_command else "Another run"
        raise Conflict(f"{other} is working on this board (`{run.id}`).", code="RUN_IN_PROGRESS")


async def end_if_abandoned(runtime: Runtime, run: Run) -> bool:
    """For a command's run. False where that command is still at work."""
    if await _is_alive(runtime, run):
        return False
    for lease in await StoredLease.filter(run_id=run.id):
        await reclaim(runtime, lease.id)
    await _cancel(runtime, run)
    return True


async def _is_alive(runtime: Runtime, run: Run) -> bool:
    last_sign = last_sign_of_life(run)
    while time.time() < last_sign + 2 * runtime.settings.lease_seconds / RENEWALS_PER_LEASE:
        await asyncio.sleep(0.1)
        if await Run.exists(id=run.id, renewed_at__gt=last_sign):
            return True
    return False
