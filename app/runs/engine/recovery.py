"""Taking back a lease, from a job that is gone or that gives it up."""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from app.calls.leases import release
from app.calls.models import StoredLease
from app.calls.reservation import Amount
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.runs.engine import queries
from app.runs.engine.queries import CellChange
from app.runs.engine.state import RunState, write_run
from app.runs.engine.stopping import cancel_waiting_cells, end_run
from app.runs.models import Cell, Run
from app.runs.states import CellStatus, Phase, RunStatus, Source
from app.runs.waits import set_waits
from app.scorers.frozen import any_pairwise, load_scorers

Result = TypeVar("Result")


async def write_for_lease(
    runtime: Runtime, lease: StoredLease, work: Callable[[], Awaitable[Result]]
) -> Result:
    """A write in the same scope as those of the lease's holder."""
    run = await Run.get_or_none(id=lease.run_id) if lease.run_id else None
    return await (write_run(runtime, run, work) if run else write(lease.id, work))


async def reclaim(runtime: Runtime, lease_id: str, expired_before: float | None = None) -> None:
    """With `expired_before`, a lease that has been renewed meanwhile is left alone."""

    async def take_back() -> None:
        lease = await StoredLease.get_or_none(id=lease_id)
        if lease is None or (expired_before is not None and lease.expires_at >= expired_before):
            return
        await release(runtime, lease.organization_id, lease_id)
        if lease.run_id and (state := await RunState.read(runtime, lease.run_id)):
            await _requeue(state, lease_id)
            set_waits(state.run, lease_id, ())
            if state.run.ending:
                await cancel_waiting_cells(state)
            elif state.run.by_command and expired_before is not None:
                await _free_funds(state)
            await state.save()

    if found := await StoredLease.get_or_none(id=lease_id):
        await write_for_lease(runtime, found, take_back)


def last_sign_of_life(run: Run) -> float:
    """Of the command that works on this run, in seconds since the epoch."""
    return run.renewed_at or run.created_at.timestamp()


async def free_target(runtime: Runtime, holder_id: str) -> None:
    """Cancel the run of a dead command, which would keep its target for ever."""
    holder = await Run.get_or_none(id=holder_id, by_command=True)
    silent = holder and last_sign_of_life(holder) < time.time() - runtime.settings.lease_seconds
    if holder and silent and not await StoredLease.exists(run_id=holder_id):
        await end_run(runtime, holder, RunStatus.CANCELLED)


async def _requeue(state: RunState, lease_id: str) -> None:
    """Whatever was reserved for a call that was open counts as used, since the provider may bill it."""
    # Cells that wait for the baseline's answer hold on to their funds, so it must not wait for those.
    awaited = state.run.baseline if any_pairwise(load_scorers(state.run.scorers)) else None
    changes = []
    for cell, phase in await queries.leased_cells(state.run.id, lease_id):
        column, held = state.columns[cell.column_position], Amount(cell.held_tokens, cell.held_nanos)
        column.held -= held
        if phase == Phase.SCORING or cell.source == Source.CALL:
            column.used += held
        if phase == Phase.SCORING:
            status, waits_in = CellStatus.DONE, Phase.ANSWERED
        else:
            unfunded = held and state.capped and cell.column_position != awaited
            status, waits_in = CellStatus.QUEUED, Phase.UNFUNDED if unfunded else Phase.READY
        changes.append(
            CellChange(
                status.value, int(waits_in), state.next_seq(), cell.route_id, cell.answer_id, 0, 0, cell.id
            )
        )
    await queries.release_cells(changes)


async def _free_funds(state: RunState) -> None:
    """No worker takes up a dead command's run, so it must not sit on the organization's credit."""
    phases = [int(Phase.READY), int(Phase.ANSWERED)]
    waiting = Cell.filter(run_id=state.run.id, phase__in=phases).exclude(held_tokens=0, held_nanos=0)
    for column, tokens, nanos in await waiting.values_list("column_position", "held_tokens", "held_nanos"):
        state.columns[column].held -= Amount(tokens, nanos)
    await waiting.update(held_tokens=0, held_nanos=0)
