"""One commit of a job: store the cells that have finished, lease their successors, and renew the lease."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from app.calls.leases import RENEWALS_PER_LEASE, Claim, Lease, ProviderSlots, others_will_settle
from app.calls.pacing.stored_levels import is_limited
from app.calls.reservation import Amount
from app.core.errors import Problem
from app.core.store.pages import microseconds
from app.runs.answers.writing import ResultWriter
from app.runs.engine import queries
from app.runs.engine.checkpoints import Checkpoint, store_checkpoints
from app.runs.engine.process_slots import JobSlots
from app.runs.engine.queries import WaitingCell
from app.runs.engine.stages import CellTask, StageWork
from app.runs.engine.state import RunState, Shortfall
from app.runs.engine.stopping import problem_of, stop_for
from app.runs.engine.targets import take_turn_at_target
from app.runs.engine.waiting_calls import WaitingCalls
from app.runs.models import Run
from app.runs.states import RunStatus, StopReason
from app.runs.waits import set_waits
from app.spend import ledger

_CELLS_WITHOUT_CALLS = 200


class LeaseLost(Exception):
    """Another job has been given this one's cells, so it must store nothing more."""


@dataclass(frozen=True, slots=True, eq=False)
class TopUp:
    """A task's request for a further reservation, as before a retry."""

    task: CellTask
    amount: Amount
    answered: asyncio.Future[None]


@dataclass(frozen=True, slots=True)
class Batch:
    """What a job brings to a commit."""

    lease: Lease
    finished: Sequence[CellTask]
    working: Sequence[CellTask]
    top_ups: Sequence[TopUp]
    checkpoints: Sequence[Checkpoint]
    takes_cells: bool
    waiting: WaitingCalls

    @property
    def receipts(self) -> list[ledger.Receipt]:
        finished = [receipt for task in self.finished for receipt in task.reservation.receipts]
        return finished + [receipt for one in self.checkpoints for receipt in one.receipts]


@dataclass(slots=True)
class Committed:
    """What a commit decided. A job acts on it only once it is stored."""

    lease: Lease
    run: Run
    capped: bool = False
    # It waits for credit that other runs and scratch calls may have reserved.
    awaits_credit: bool = False
    started: list[CellTask] = field(default_factory=list)
    # Each with the reason why it is refused, or None.
    top_ups: list[tuple[TopUp, Problem | None]] = field(default_factory=list)
    # Cells were skipped, so those of other columns may be funded now.
    skipped_some: bool = False
    # It had slots to spare, and no more cells were waiting for them.
    lacks_cells: bool = False
    # It holds no cell, and none is left that its stage could take later.
    is_through: bool = False


async def commit(
    work: StageWork[Any], batch: Batch, slots: JobSlots, *, locks_late: bool
) -> Committed | None:
    """Inside `write_run`. It changes no task, so it can be made again. None where the run is over."""
    runtime = work.frozen.runtime
    # What this process took of a rate limit is deducted once, so that commit must not be rolled back.
    locks_late &= not any(map(is_limited, work.frozen.routes.values()))
    state = await RunState.read(runtime, work.frozen.run.id, locks_late=locks_late)
    if state is None:
        return None
    if await batch.lease.is_lost():
        raise LeaseLost
    run, skipped, waiting = state.run, state.run.skipped, batch.waiting
    done = Committed(batch.lease, run, state.capped)
    if state.capped:
        work.frozen.share_surcharges(run)
        state.uncovered_nanos = partial(_uncovered_nanos, work, batch)
    if batch.finished or batch.checkpoints:
        await _charge(state, batch.receipts)
    if batch.checkpoints:
        await store_checkpoints(state, batch.checkpoints)
    if batch.finished:
        await _store_finished(work, state, batch.finished)
    if state.credit_nanos == 0 and not run.ending and run.stop_reason != StopReason.CREDIT_EXHAUSTED:
        await stop_for(state, Shortfall(StopReason.CREDIT_EXHAUSTED, None, True))
    unfunded = await _answer_top_ups(state, batch.top_ups, done)
    if run.status == RunStatus.WAITING:
        await take_turn_at_target(run)
    takes_cells = batch.takes_cells and not run.ending and run.status != RunStatus.WAITING
    if takes_cells:
        run.status = RunStatus.RUNNING.value
        # A retry that waits for funds comes before new work.
        if not unfunded:
            await work.prepare(state, waiting.lent.total())

    # A simulated user's provider gives no slot to the cell, but its limits are drawn on.
    routes = {
        name: route
        for name, route in work.frozen.routes.items()
        if name in work.route_ids or is_limited(route)
    }
    providers = await ProviderSlots.read(runtime, batch.lease, routes, state.late_locks)
    open_calls, wanted = Counter(task.cell.route_id for task in batch.working), Counter[str]()
    open_calls.subtract(waiting.lent)
    if takes_cells and (cells := await _choose_cells(work, providers, slots, open_calls, wanted, done)):
        done.started = await work.start(state, batch.lease.id, cells)
    if unfunded and len(unfunded) == len(batch.working) and not done.started:
        await _give_way_if_stuck(batch.lease, unfunded, done)
    set_waits(run, batch.lease.id, waiting.waits)
    changed = await state.save()
    open_calls.update(waiting.lent)
    open_calls.subtract(waiting.idle)
    unfunded_calls = Counter(request.task.cell.route_id for request in unfunded)
    done.lease = await providers.save(
        {
            name: Claim(
                open_calls[name], wanted[name], idle=waiting.idle[name], unfunded=unfunded_calls[name]
            )
            for name in work.route_ids
            if name
        },
        served=bool(done.started),
        wants_help=bool(slots.lacking),
        changed=changed or bool(batch.finished or done.top_ups),
    )
    if (
        run.by_command
        and time.time() > (run.renewed_at or 0) + runtime.settings.lease_seconds / RENEWALS_PER_LEASE / 2
    ):
        await Run.filter(id=run.id).update(renewed_at=time.time())
    done.skipped_some, done.awaits_credit = run.skipped > skipped, state.was_short_of_credit
    done.is_through = not (
        batch.working or done.started or await queries.has_cells_up_to(run.id, work.waiting_phase)
    )
    await state.settle_credit()
    return done


def _uncovered_nanos(work: StageWork[Any], batch: Batch) -> int:
    """Asked afresh each time, since a call may show a higher price in the middle of a commit."""
    if not work.frozen.is_surcharged:
        return 0
    # A top-up already asks for what its task lacks.
    asking = {request.task for request in batch.top_ups}
    return sum(task.reservation.uncovered.nanos for task in batch.working if task not in asking)


async def _charge(state: RunState, receipts: Sequence[ledger.Receipt]) -> None:
    run = state.run
    billed = await ledger.record(
        state.runtime,
        run.organization_id,
        receipts,
        run.board_id,
        run.id,
        takes_credit=state.owed_nanos is None,
    )
    if state.owed_nanos is not None:
        state.owed_nanos += billed
    priced = sum(receipt.billed_nanos is not None for receipt in receipts)
    run.spent_nanos += billed
    run.priced_calls += priced
    run.unpriced_calls += len(receipts) - priced
    if state.credit_nanos is not None:
        state.credit_nanos = max(0, state.credit_nanos - billed)


async def _store_finished(work: StageWork[Any], state: RunState, tasks: Sequence[CellTask]) -> None:
    """With their reservations settled."""
    run = state.run
    for task in tasks:
        column = state.columns[task.cell.column_position]
        column.used += task.reservation.used
        column.held -= task.reservation.held
    await work.store(
        state, ResultWriter(run.organization_id, run.board_id, microseconds(run.created_at)), tasks
    )


async def _answer_top_ups(
    state: RunState, requests: Sequence[TopUp], done: Committed
) -> dict[TopUp, Shortfall]:
    """Gives those that have to wait for other calls to settle."""
    unfunded = {}
    for request in requests:
        cell, amount = request.task.cell, request.amount
        shortfall = await state.shortfall({cell.column_position: amount})
        if shortfall is None:
            state.columns[cell.column_position].held += amount
            await queries.add_to_reservation(cell.id, amount.tokens, amount.nanos)
            done.top_ups.append((request, None))
        elif shortfall.final:
            done.top_ups.append((request, problem_of(shortfall)))
        else:
            unfunded[request] = shortfall
    return unfunded


async def _give_way_if_stuck(lease: Lease, unfunded: dict[TopUp, Shortfall], done: Committed) -> None:
    """For a job whose every task waits for funds. Unless others will free some, the last is refused."""
    of_credit = any(shortfall.reason is StopReason.CREDIT_EXHAUSTED for shortfall in unfunded.values())
    if not await others_will_settle(lease, of_credit=of_credit):
        request, shortfall = unfunded.popitem()
        done.top_ups.append((request, problem_of(shortfall)))


async def _choose_cells(
    work: StageWork[Any],
    providers: ProviderSlots,
    slots: JobSlots,
    open_calls: Counter[str],
    wanted: Counter[str],
    done: Committed,
) -> list[WaitingCell]:
    """As many as both the provider and this process have room for. It updates the two counts by route."""
    chosen: list[WaitingCell] = []
    # Where the process has little room, the route with the fewest calls open comes first.
    for route_id in sorted(work.route_ids, key=open_calls.__getitem__):
        concurrency = work.frozen.concurrency(route_id)
        most = (concurrency or _CELLS_WITHOUT_CALLS) - open_calls[route_id]
        if most <= 0:
            continue
        cells = await work.waiting(route_id, most)
        count = len(cells)
        if concurrency:
            await providers.lock_if_growing(route_id, open_calls[route_id], slots.room_for(len(cells)))
            room = slots.room_for(len(cells))
            count = providers.allot(route_id, open_calls[route_id], room)
            wanted[route_id] = room - count
            slots.take(count, lacking=len(cells) - room if count == room else 0)
        open_calls[route_id] += count
        done.lacks_cells |= count == len(cells) < most
        chosen += cells[:count]
    return chosen
