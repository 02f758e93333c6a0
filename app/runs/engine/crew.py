"""A process's shifts, and the sweep that makes up for lost jobs and dead workers."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.bus import topics
from app.bus.alarm import Alarm
from app.calls.leases import wake_workers
from app.faults import log_fault
from app.runs.engine.books import Books
from app.runs.engine.closing import end_early
from app.runs.engine.pruning import prune_drafts
from app.runs.engine.recovery import Bailiff
from app.runs.engine.script import Script
from app.runs.engine.shifts import Shift
from app.runs.models import Run
from app.runs.states import UNFINISHED, RunStatus
from app.runtime import Runtime, Stage
from app.store import sql
from app.store.outages import StoreUnavailable, as_outage
from app.store.writes import write

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.5


class Crew:
    """A part of the runtime. `outages` holds, by run, why a command had to stop working on it."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._tasks: dict[tuple[Stage, str], asyncio.Task[None]] = {}
        self._shifts: set[Shift] = set()
        self._leaving = False
        self.outages: dict[str, StoreUnavailable] = {}

    @property
    def open_calls(self) -> int:
        return sum(shift.open_calls for shift in self._shifts)

    def take_up(self, stage: Stage, run_id: str) -> None:
        """Work on this stage of the run from now until it ends. Asking twice changes nothing."""
        if (stage, run_id) not in self._tasks and not self._leaving:
            self._tasks[stage, run_id] = asyncio.create_task(self._work(stage, run_id))

    def drain(self) -> None:
        """Start no more calls, and give the open ones their time to finish."""
        if not self._leaving:
            self._leaving = True
            for shift in self._shifts:
                shift.drain(self._runtime.settings.drain_seconds)

    @asynccontextmanager
    async def on_duty(self, *, finds_work: bool) -> AsyncIterator[None]:
        """Sweep meanwhile, and drain on leaving. With `finds_work`, take up runs whose jobs never came."""
        alarm = Alarm()
        sweeping = asyncio.create_task(self._keep_sweeping(alarm, finds_work))
        try:
            with self._runtime.bus.listening(
                topics.WORKERS, lambda news: alarm.ring() if "spare" in news else None
            ):
                yield
        finally:
            self.drain()
            alarm.ring()
            await asyncio.gather(sweeping, *self._tasks.values())

    async def _work(self, stage: Stage, run_id: str) -> None:
        run = None
        try:
            # A shift also ends when it loses its lease, and then the next takes a new one.
            while (run := await Run.get_or_none(id=run_id)) and not (run.has_ended or self._leaving):
                await self._work_a_shift(Shift(await Script.load(self._runtime, run), stage, self._room_for))
            if run and run.board_id and run.has_ended and stage is Stage.GENERATION:
                await prune_drafts(self._runtime, run.organization_id, run.board_id)
        except Exception as error:
            if outage := as_outage(error, "read"):
                log.error("The work on the run %s has stopped. %s", run_id, outage)
                if self._runtime.by_command:
                    self.outages[run_id] = outage
            else:
                log_fault(error, f"working on the run {run_id}")
                await self._fail(run)
        finally:
            del self._tasks[stage, run_id]

    async def _work_a_shift(self, shift: Shift) -> None:
        if self._leaving:
            return
        self._shifts.add(shift)
        try:
            await shift.work()
        finally:
            self._shifts.discard(shift)

    async def _fail(self, run: Run | None) -> None:
        async def fail(run_id: str) -> None:
            if books := await Books.open(self._runtime, run_id):
                books.run.error = (
                    "Proofboard broke while working on this run. The server's log has the cause."
                )
                await end_early(books, RunStatus.FAILED)
                await books.close()
                wake_workers(self._runtime, books.run.organization_id)

        try:
            if run:
                await write(run.organization_id, lambda: fail(run.id))
        except Exception as fault:
            log_fault(fault, "marking a run as failed")

    def _room_for(self, shift: Shift) -> int:
        """Room goes first to a shift that has been short of it and has fewer calls open."""

        def standing(one: Shift) -> tuple[int, float]:
            return one.open_calls, one.last.tenure.served_at

        room = max(0, self._runtime.settings.worker_calls - self.open_calls)
        ahead = [one for one in self._shifts if one.last.lacks_room and standing(one) < standing(shift)]
        if room and ahead:
            min(ahead, key=standing).alarm.ring()
        return 0 if ahead else room

    async def _keep_sweeping(self, alarm: Alarm, finds_work: bool) -> None:
        bailiff, failing = Bailiff(self._runtime), False
        while not self._leaving:
            try:
                if finds_work:
                    await self._find_work()
                await bailiff.take_back_expired()
                failing = False
            except Exception as fault:
                if not failing:
                    log_fault(as_outage(fault, "read") or fault, "looking for work")
                bailiff, failing = Bailiff(self._runtime), True
            await alarm.wait(_SWEEP_SECONDS)

    async def _find_work(self) -> None:
        for run_id, judged in await sql.select(
            f"SELECT id, judged FROM run WHERE status IN ({sql.marks(UNFINISHED)}) AND NOT by_command",
            *UNFINISHED,
        ):
            self.take_up(Stage.GENERATION, run_id)
            if judged:
                self.take_up(Stage.SCORING, run_id)
