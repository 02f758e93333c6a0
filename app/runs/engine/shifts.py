"""A shift: one process's work on one stage of one run, under one lease.

It keeps a sliding window of jobs open. Whenever some have finished it makes one commit, which stores
them and leases their successors; what finishes meanwhile goes into the next.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from app.bus import topics
from app.bus.alarm import Alarm
from app.bus.local import Message
from app.calls.leases import RENEWALS_PER_LEASE, Tenure, own_leases
from app.calls.purse import Amount
from app.faults import log_fault
from app.runs.engine.commits import Agenda, Minutes, TopUp, commit
from app.runs.engine.deciding import stop_decided
from app.runs.engine.generation import Generation
from app.runs.engine.jobs import Job
from app.runs.engine.meters import Meters
from app.runs.engine.recovery import free_target, reclaim
from app.runs.engine.scoring import Scoring
from app.runs.engine.script import Script
from app.runs.engine.stages import StageWork
from app.runs.engine.texts import TextRelay
from app.runtime import Stage
from app.store import sql
from app.store.outages import as_outage
from app.store.writes import write
from app.wire.messages import CallError

log = logging.getLogger(__name__)

# Covers a lost wake-up call, and a cancellation by another process that shares no bus with this one.
_POLL_SECONDS = 0.25
# A shift with nothing to do commits this seldom, since each commit holds up its whole organization.
_IDLE_SECONDS = 1.0


class Shift:
    """`room` says how many more calls the process lets it open."""

    def __init__(self, script: Script, stage: Stage, room: Callable[["Shift"], int]) -> None:
        self._runtime = runtime = script.runtime
        self._run = run = script.run
        self._relay = TextRelay(runtime.bus, run.id)
        self._work: StageWork[Any] = (Generation if stage is Stage.GENERATION else Scoring)(
            script, self._relay
        )
        self._room = room
        self._meters = runtime.part(Meters)
        self._tasks: dict[Job, asyncio.Task[None]] = {}
        self._finished: list[Job] = []
        self._top_ups: list[TopUp] = []
        self._decided: set[int] | None = (
            set() if run.stop_when_decided and stage is Stage.GENERATION else None
        )
        self._leave_by: float | None = None
        self._committing = False
        self._commit_by = 0.0
        self.alarm = Alarm()
        self.last = Minutes(Tenure(run.organization_id, run.id))

    @property
    def open_calls(self) -> int:
        return sum(bool(job.lanes) for job in self._tasks)

    @property
    def _waits_for_others(self) -> bool:
        """Another shift's commit may answer cells, or settle the funds that this one waits for."""
        return self.last.lacks_cells or bool(self._top_ups)

    def drain(self, seconds: float) -> None:
        """Take no more cells, and give the open ones this long."""
        self._leave_by = time.monotonic() + seconds
        self.alarm.ring()

    async def work(self) -> None:
        """Until the run is over, the shift has drained, or its lease is lost."""
        bus, leases, lease_id = self._runtime.bus, self._runtime.part(own_leases), self.last.tenure.id
        leases.add(lease_id)
        try:
            with (
                bus.listening(topics.WORKERS, self._on_workers),
                bus.listening(self._run.organization_id, self._on_moved),
            ):
                while await self._step_despite_outages():
                    while not await self.alarm.wait(_POLL_SECONDS) and await self._may_rest():
                        pass
        finally:
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)
            leases.discard(lease_id)
        await reclaim(self._runtime, self._run.organization_id, lease_id)

    def _on_workers(self, message: Message) -> None:
        if message.get("recap") == self._run.id:
            self._relay.recap()
        elif message.get("organization") == self._run.organization_id or (
            self.last.tenure.awaited_lanes.intersection(message.get("freed", ()))
        ):
            self.alarm.ring()

    def _on_moved(self, message: Message) -> None:
        concerned = self.last.shares_credit or message.get("run") == self._run.id
        if concerned and self._waits_for_others and not self._committing:
            self.alarm.ring()

    async def _may_rest(self) -> bool:
        """Whether a read shows that no wake-up call can have been missed since the last commit."""
        last, run = self.last, self.last.run
        waits = last.tenure.awaited_lanes or (last.shares_credit and self._waits_for_others)
        if run is None or waits or self._leave_by or time.monotonic() >= self._commit_by:
            return False
        if last.lacks_room and self._room(self):
            return False
        try:
            rows = await sql.select("SELECT status, ending, seq FROM run WHERE id = ?", run.id)
        except Exception:
            # The commit meets the same failure, and deals with it.
            return False
        status, ending, seq = rows[0] if rows else (None, None, None)
        return (status, ending) == (run.status, run.ending) and (seq == run.seq or not self._waits_for_others)

    async def _step_despite_outages(self) -> bool:
        """Finished answers stay in memory until the database takes them, and no new call starts."""
        began, reported = time.monotonic(), False
        while True:
            try:
                return await self._step()
            except Exception as error:
                if (outage := as_outage(error, "read")) is None:
                    raise
                self._meters.failed_commits += 1
                gives_up_at = (
                    began + self._runtime.settings.lease_seconds if self._runtime.by_command else None
                )
                if any(moment and time.monotonic() >= moment for moment in (gives_up_at, self._leave_by)):
                    raise outage from None
                if not reported:
                    log.error("The run %s waits for the database. %s", self._run.id, outage)
                reported = True
                await asyncio.sleep(_POLL_SECONDS)

    async def _step(self) -> bool:
        await self._work.script.refresh_routes()
        self._relay.flush()
        self._top_ups = [request for request in self._top_ups if not request.answered.done()]
        agenda = Agenda(
            self.last.tenure,
            finished=list(self._finished),
            working=list(self._tasks),
            top_ups=list(self._top_ups),
            room=self._room(self),
            takes_work=self._leave_by is None,
        )
        began = time.monotonic()
        minutes = await write(self._run.organization_id, partial(self._commit, agenda))
        self._committing = False
        self._commit_by = began + min(
            _IDLE_SECONDS, self._runtime.settings.lease_seconds / RENEWALS_PER_LEASE
        )
        self._meters.commits += 1
        self._meters.commit_seconds += time.monotonic() - began
        if minutes.lost:
            self._meters.lost_leases += 1
            log.warning("A lease on the run %s was lost. Its open calls are made again.", self._run.id)
        if minutes.run is None:
            return False
        self._act_on(agenda, minutes)
        if minutes.run.waiting_for_id:
            await free_target(self._runtime, minutes.run.waiting_for_id)
        if self._decided is not None:
            await stop_decided(self._runtime, minutes.run, self._decided)
        busy = bool(self._tasks or self._finished)
        return not minutes.run.has_ended and (
            self._leave_by is None or (busy and time.monotonic() < self._leave_by)
        )

    async def _commit(self, agenda: Agenda) -> Minutes:
        minutes = await commit(self._work, agenda)
        # Its own announcement is no news to it.
        self._committing = True
        return minutes

    def _act_on(self, agenda: Agenda, minutes: Minutes) -> None:
        assert minutes.run is not None
        if minutes.lacks_room and not self.last.lacks_room:
            self._runtime.bus.publish(topics.WORKERS, {"spare": self._run.id})
        self.last = minutes
        self._meters.count(agenda.finished)
        for job in agenda.finished:
            self._relay.forget(job.cell.id)
        del self._finished[: len(agenda.finished)]
        for request, problem in minutes.answers:
            if problem is None:
                request.job.purse.held += request.amount
            if request.answered.done():
                continue
            if problem:
                request.answered.set_exception(CallError(problem.code, problem.message))
            else:
                request.answered.set_result(None)
        for job in minutes.started:
            if minutes.capped:
                job.purse.top_up = partial(self._top_up, job)
            self._tasks[job] = asyncio.create_task(self._do(job))
        if minutes.run.ending:
            for job in self._tasks:
                job.cancel()
        if minutes.stopped_some:
            self.alarm.ring()

    async def _do(self, job: Job) -> None:
        try:
            await job.work()
        except Exception as fault:
            log_fault(fault, f"working on the cell {job.cell.id}")
            job.give_up()
        del self._tasks[job]
        self._finished.append(job)
        self.alarm.ring()

    async def _top_up(self, job: Job, amount: Amount) -> None:
        request = TopUp(job, amount, asyncio.get_running_loop().create_future())
        self._top_ups.append(request)
        self.alarm.ring()
        await request.answered
