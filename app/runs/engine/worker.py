"""What the actors call: this process's jobs, from their start to their follow-ups."""

import asyncio
import time

from app.attachments.pruning import prune_attachments
from app.core.bus import topics
from app.core.bus.local import Message
from app.core.faults import log_fault
from app.core.runtime import Runtime, Stage
from app.core.store.outages import as_outage
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.job import Job
from app.runs.engine.process_slots import JobSlots
from app.runs.engine.stopping import end_run
from app.runs.models import Run
from app.runs.pruning import prune_board
from app.runs.results.analysis import keep_tally
from app.runs.states import RunStatus

# Each job holds one of Dramatiq's threads. The last third of them is kept for small runs.
THREADS = 96
_CROWDED = 64
_PUT_OFF_MS = 500
# How long a job that was sent may take to arrive, before it counts as lost.
_ARRIVAL_SECONDS = 3.0

_BROKE = "Proofboard broke while working on this run. The server's log has the cause."


class Worker:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._slots: set[JobSlots] = set()
        self._running: set[asyncio.Task[object] | None] = set()
        # The job that takes the cells of each stage of a run here.
        self._taking: dict[tuple[Stage, str], object] = {}
        self._sent: dict[tuple[Stage, str], float] = {}
        runtime.counters.open_calls = lambda: sum(job.open for job in self._slots)

    async def work(self, stage: Stage, run_id: str) -> None:
        """One job, up to its last commit. Raises `StoreUnavailable` where it is worth a retry."""
        runtime, key, this = self._runtime, (stage, run_id), asyncio.current_task()
        self._sent.pop(key, None)
        # A job may arrive twice, and one is enough for a process.
        if key in self._taking or runtime.draining.is_set() or run_id in runtime.stalls.abandoned:
            return
        self._taking[key], run = this, None
        self._running.add(this)
        try:
            if (run := await Run.get_or_none(id=run_id)) and not run.has_ended:
                await self._work(stage, run)
        except Exception as error:
            if outage := as_outage(error, "read"):
                raise outage from None
            log_fault(error, f"working on the run {run_id}")
            if run:
                await end_run(runtime, run, RunStatus.FAILED, _BROKE)
        finally:
            self._running.discard(this)
            if self._taking.get(key) is this:
                del self._taking[key]

    async def _work(self, stage: Stage, run: Run) -> None:
        runtime, key, this = self._runtime, (stage, run.id), asyncio.current_task()

        def hand_over(job: Job, delay_ms: int | None = None) -> None:
            del self._taking[key]
            # Where this process is full, every other worker is on the run already.
            self._send(stage, run.id, here=bool(job.slots.lacking or delay_ms), delay_ms=delay_ms)

        job = Job(await FrozenRun.load(runtime, run), stage, self._slots, hand_over, self._is_crowded)
        await job.work()
        if job.last.run.has_ended and run.board_id:
            await prune_board(runtime, run.organization_id, run.board_id)
            await prune_attachments(runtime, run.organization_id)
        elif runtime.draining.is_set() and not run.by_command:
            runtime.bus.publish(topics.WORKERS, {"spare": run.id, "stage": stage.value})
        elif not job.last.is_through and self._taking.get(key) is this:
            hand_over(job, _PUT_OFF_MS)
        if not runtime.draining.is_set():
            # A job that arrives meanwhile must not be taken for a second one.
            if self._taking.get(key) is this:
                del self._taking[key]
            await keep_tally(runtime, job.last.run)

    def _is_crowded(self) -> bool:
        return len(self._slots) > _CROWDED

    def _send(self, stage: Stage, run_id: str, *, here: bool, delay_ms: int | None = None) -> None:
        now = time.monotonic()
        self._sent = {key: until for key, until in self._sent.items() if until > now}
        self._sent[stage, run_id] = now + _ARRIVAL_SECONDS
        self._runtime.enqueue(stage, run_id, here=here, delay_ms=delay_ms)

    def send_unless_present(self, stage: Stage, run_id: str) -> None:
        """Enqueue a job here, unless one is at work or on its way."""
        key = (stage, run_id)
        if key not in self._taking and self._sent.get(key, 0) < time.monotonic():
            self._send(stage, run_id, here=True)

    def offer_help(self, news: Message) -> None:
        """Listens to the other workers, one of which may have more cells than it can take."""
        if "spare" in news and not self._runtime.draining.is_set():
            self.send_unless_present(Stage(news["stage"]), news["spare"])

    async def drain(self) -> None:
        """Start no more calls, and wait for the jobs to store the open ones."""
        self._runtime.draining.set()
        await asyncio.gather(*filter(None, self._running), return_exceptions=True)
