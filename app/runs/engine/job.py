"""A job: the work on a slice of one stage of one run, under one lease.

It keeps a sliding window of cells open. Whenever some have finished it makes one commit, which stores
them and leases their successors; what finishes meanwhile goes into the next. Once it has taken its slice
it hands over: a follow-up job fills the window as this one's last cells finish.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from app.calls.attempts import Attempt
from app.calls.leases import RENEWALS_PER_LEASE, Lease
from app.calls.pacing.tickets import Requester
from app.calls.reservation import Amount
from app.calls.sequence import Progress
from app.core.bus import topics
from app.core.bus.alarm import Alarm
from app.core.bus.local import Message
from app.core.faults import log_fault
from app.core.money import dollars_text
from app.core.runtime import Stage
from app.core.store.outages import StoreUnavailable, as_outage
from app.core.store.sqlite import statements_on_event_loop
from app.providers.wire.messages import CallError
from app.runs.engine.checkpoints import Checkpoint
from app.runs.engine.commit import Batch, Committed, LeaseLost, TopUp, commit
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.generation import AnswerTask, Generation
from app.runs.engine.judging import Judging
from app.runs.engine.process_slots import JobSlots
from app.runs.engine.recovery import free_target, reclaim
from app.runs.engine.stages import CellTask, StageWork
from app.runs.engine.state import CreditRanShort, write_run
from app.runs.engine.stopping import stop_decided
from app.runs.engine.text_relay import TextRelay
from app.runs.engine.waiting_calls import WaitWatcher
from app.runs.models import Run

log = logging.getLogger(__name__)

SLICE_CELLS = 2_000
SMALL_RUN_CELLS = 26
# Covers a lost wake-up call, and a cancellation by another process that shares no bus with this one.
_POLL_SECONDS = 0.25
# A job with nothing to do commits this seldom, since on SQLite each commit holds up all others.
_IDLE_SECONDS = 1.0
_FEW_JOBS = 8


class Job:
    """`hand_over` sends the follow-up. While `is_crowded`, a job with no cell open makes way for others."""

    def __init__(
        self,
        frozen: FrozenRun,
        stage: Stage,
        peers: set[JobSlots],
        hand_over: Callable[["Job"], None],
        is_crowded: Callable[[], bool],
    ) -> None:
        self._runtime = runtime = frozen.runtime
        self._run = run = frozen.run
        self._stage = stage
        self._relay = TextRelay(runtime.bus, run.id)
        self._work: StageWork[Any] = (
            Generation(frozen, self._relay.arrived) if stage is Stage.GENERATION else Judging(frozen)
        )
        self._hand_over = hand_over
        self._is_crowded = is_crowded
        self._alarm = Alarm()
        self.slots = JobSlots(
            runtime.settings.worker_calls, peers, run.total <= SMALL_RUN_CELLS, self._alarm.ring
        )
        self.last = Committed(Lease(run.organization_id, run.id, stage.value), run)
        self.cells_taken = 0
        self._tasks: dict[CellTask, asyncio.Task[None]] = {}
        self._finished: list[CellTask] = []
        self._top_ups: list[TopUp] = []
        self._checkpoints: list[Checkpoint] = []
        self._wait_watcher = WaitWatcher()
        self._decided: set[int] = set()
        self._leave_by: float | None = None
        self._committing = False
        self._commit_by = 0.0

    async def work(self) -> None:
        """Until its cells are stored, the run is over, or its lease is lost."""
        runtime, lease_id = self._runtime, self.last.lease.id
        runtime.own_leases.add(lease_id)
        self.slots.peers.add(self.slots)
        draining = asyncio.create_task(self._drain_when_told())
        try:
            with (
                runtime.bus.listening(topics.WORKERS, self._on_workers),
                runtime.bus.listening(self._run.organization_id, self._on_moved),
            ):
                while await self._step_despite_outages():
                    while not await self._alarm.wait(_POLL_SECONDS) and await self._may_rest():
                        pass
        except LeaseLost:
            runtime.counters.lost_leases += 1
            log.warning("A lease on the run %s was lost. Its open calls are made again.", self._run.id)
        finally:
            draining.cancel()
            await self._close_calls()
            runtime.own_leases.discard(lease_id)
            self.slots.peers.discard(self.slots)
            self.slots.pass_on()
        await reclaim(runtime, lease_id)

    async def _drain_when_told(self) -> None:
        await self._runtime.draining.wait()
        self._leave_by = time.monotonic() + self._runtime.settings.drain_seconds
        self._alarm.ring()

    async def _close_calls(self) -> None:
        for running in self._tasks.values():
            running.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    @property
    def _takes_cells(self) -> bool:
        return self.cells_taken < SLICE_CELLS and not self._runtime.draining.is_set()

    @property
    def _is_one_of_few(self) -> bool:
        """Many idle jobs that each looked often would leave the process no time for calls."""
        return len(self.slots.peers) <= _FEW_JOBS

    @property
    def _waits_for_others(self) -> bool:
        """Another job's commit may answer cells, or settle the funds that this one waits for."""
        return self.last.lacks_cells or bool(self._top_ups)

    @property
    def _has_work_to_lose(self) -> bool:
        """Not where all of its cells are still in the queue for their first answer."""
        return bool(self._finished) or not all(task.only_waits for task in self._tasks)

    def _on_workers(self, message: Message) -> None:
        if message.get("recap") == self._run.id:
            self._relay.recap()
        is_its_turn = self.last.lease.id in message.get("slots_for", ())
        if is_its_turn or message.get("organization") == self._run.organization_id:
            self._alarm.ring()

    def _on_moved(self, message: Message) -> None:
        concerned = self.last.awaits_credit or message.get("run") == self._run.id
        if concerned and self._waits_for_others and not self._committing:
            self._alarm.ring()

    async def _may_rest(self) -> bool:
        """Whether a read shows that no wake-up call can have been missed since the last commit."""
        last = self.last
        # Only a commit shows whether another process has freed slots or credit.
        waits = (last.lease.awaited_routes or last.awaits_credit) and self._is_one_of_few
        if waits or self._leave_by or time.monotonic() >= self._commit_by:
            return False
        if not self._is_one_of_few:
            return True
        try:
            run = await Run.get(id=self._run.id)
        except Exception:
            # The commit meets the same failure, and deals with it.
            return False
        moved = run.seq != last.run.seq and self._waits_for_others
        return (run.status, run.ending) == (last.run.status, last.run.ending) and not moved

    async def _step_despite_outages(self) -> bool:
        """Finished answers stay in memory until the database takes them, and no new call starts."""
        runtime, began, stalled = self._runtime, time.monotonic(), False
        while True:
            try:
                goes_on = await self._step()
            except Exception as error:
                if (outage := as_outage(error, "read")) is None:
                    raise
                runtime.counters.failed_commits += 1
                if not stalled:
                    log.error("The run %s waits for the database. %s", self._run.id, outage)
                stalled = True
                runtime.bus.publish(topics.STALLS, {"run": self._run.id, "cause": str(outage)})
                # Nobody would see a command wait, so it gives up; a server waits until it has to stop.
                patience = began + runtime.settings.lease_seconds if runtime.by_command else None
                if any(moment and time.monotonic() >= moment for moment in (patience, self._leave_by)):
                    raise await self._abandon(outage) from None
                await asyncio.sleep(_POLL_SECONDS)
            else:
                if stalled:
                    runtime.bus.publish(topics.STALLS, {"run": self._run.id, "cause": None})
                return goes_on

    async def _abandon(self, outage: StoreUnavailable) -> StoreUnavailable:
        await self._close_calls()
        receipts = [one for task in (*self._finished, *self._tasks) for one in task.reservation.receipts]
        tokens = sum(one.usage.input_tokens + one.usage.output_tokens for one in receipts)
        dollars = dollars_text(sum(one.billed_nanos or 0 for one in receipts))
        lost = (
            f" Lost from the run {self._run.id}, and missing from the ledger: {len(receipts):,} paid"
            f" {'answers' if self._stage is Stage.GENERATION else 'judgements'}"
            f" ({tokens:,} tokens, ${dollars} at known prices). Going on with it pays for them again."
        )
        earlier = self._runtime.stalls.abandoned.get(self._run.id, str(outage))
        self._runtime.stalls.abandoned[self._run.id] = earlier + (lost if receipts else "")
        return outage

    async def _step(self) -> bool:
        """Commit, and act on it. Whether the job goes on."""
        runtime, began = self._runtime, time.monotonic()
        await self._work.frozen.refresh_routes()
        try:
            batch, done = await write_run(runtime, self._run, partial(self._commit, locks_late=True))
        except CreditRanShort:
            self.slots.starting = 0
            batch, done = await write_run(runtime, self._run, partial(self._commit, locks_late=False))
        finally:
            self._committing, self.slots.starting = False, 0
        renewal_seconds = runtime.settings.lease_seconds / RENEWALS_PER_LEASE
        self._commit_by = time.monotonic() + (
            min(_IDLE_SECONDS, renewal_seconds) if self._is_one_of_few else renewal_seconds
        )
        runtime.counters.commits += 1
        runtime.counters.commit_seconds += time.monotonic() - began
        if done is None:
            self.last.is_through = True
            return False
        if done.lease.wants_help and not (self.last.lease.wants_help or done.run.by_command):
            runtime.bus.publish(topics.WORKERS, {"spare": self._run.id, "stage": self._stage.value})
        self.last = done
        self._forget(batch)
        self._act_on(done)
        if done.run.waiting_for_id:
            await free_target(runtime, done.run.waiting_for_id)
        if done.run.stop_when_decided and self._stage is Stage.GENERATION:
            await stop_decided(runtime, done.run, self._decided)
        if self._tasks or self._finished:
            return self._leave_by is None or (time.monotonic() < self._leave_by and self._has_work_to_lose)
        return self._takes_cells and not (done.is_through or self._is_crowded())

    async def _commit(self, *, locks_late: bool) -> tuple[Batch, Committed | None]:
        """The batch is gathered once the write has its lock, so that it has what finished meanwhile."""
        self._alarm.reset()
        self._relay.flush()
        self._top_ups = [request for request in self._top_ups if not request.answered.done()]
        self._checkpoints = [request for request in self._checkpoints if not request.stored.done()]
        # A large run gets no thread for long while few are left.
        makes_way = not (self.slots.small or self.cells_taken) and self._is_crowded()
        takes_cells = self._takes_cells and not makes_way
        batch = Batch(
            self.last.lease,
            list(self._finished),
            list(self._tasks),
            list(self._top_ups),
            list(self._checkpoints),
            takes_cells,
            self._wait_watcher.look(self._tasks),
        )
        self.slots.lacking = 0
        # In a server that would double the time that readers wait, for a tenth more cells a second.
        with statements_on_event_loop(self._runtime.by_command):
            done = await commit(self._work, batch, self.slots, locks_late=locks_late)
        # Its own announcement is no news to it.
        self._committing = True
        return batch, done

    def _forget(self, batch: Batch) -> None:
        """The tasks and steps that are stored now."""
        counters = self._runtime.counters
        del self._finished[: len(batch.finished)]
        for task in batch.finished:
            self._relay.forget(task.cell.id)
            counters.cells[task.answer.whole] += isinstance(task, AnswerTask)
        for receipt in batch.receipts:
            counters.calls[receipt.purpose] += 1
            counters.input_tokens += receipt.usage.input_tokens
            counters.output_tokens += receipt.usage.output_tokens
            counters.billed_nanos += receipt.billed_nanos or 0
        for checkpoint in batch.checkpoints:
            checkpoint.confirm()
            # What it streamed is in a step now.
            self._relay.arrived(checkpoint.task.cell.id, Attempt())

    def _act_on(self, done: Committed) -> None:
        for request, problem in done.top_ups:
            if problem is None:
                request.task.reservation.held += request.amount
            if request.answered.done():
                continue
            if problem:
                request.answered.set_exception(CallError(problem.code, problem.message))
            else:
                request.answered.set_result(None)
        run, started_at = self._run, self._run.created_at.timestamp()
        for task in done.started:
            task.requester = Requester(
                run.organization_id,
                run.id,
                started_at,
                task.cell.row_position,
                self.slots.small,
                self._alarm.ring,
            )
            if done.capped:
                task.reservation.top_up = partial(self._top_up, task)
            if isinstance(task, AnswerTask):
                task.checkpoint = partial(self._checkpoint, task)
            self.slots.open += bool(task.cell.route_id)
            self._tasks[task] = asyncio.create_task(self._do(task))
        self.slots.pass_on()
        self.cells_taken += len(done.started)
        if done.started and self.cells_taken >= SLICE_CELLS:
            self._hand_over(self)
        if done.run.ending:
            for task in self._tasks:
                task.cancel()
        if done.skipped_some:
            self._alarm.ring()

    async def _do(self, task: CellTask) -> None:
        try:
            await task.work()
        except Exception as fault:
            log_fault(fault, f"working on the cell {task.cell.id}")
            task.give_up()
        # Both refer back to the task, which would keep it in memory until the next garbage collection.
        task.reservation.top_up = None
        if isinstance(task, AnswerTask):
            task.checkpoint = None
        del self._tasks[task]
        self.slots.open -= bool(task.cell.route_id)
        self._finished.append(task)
        self._alarm.ring()

    async def _checkpoint(self, task: AnswerTask, before: Progress, news: Progress) -> None:
        self._checkpoints.append(request := Checkpoint.of(task, before, news))
        self._alarm.ring()
        await request.stored

    async def _top_up(self, task: CellTask, amount: Amount) -> None:
        request = TopUp(task, amount, asyncio.get_running_loop().create_future())
        self._top_ups.append(request)
        self._alarm.ring()
        await request.answered
