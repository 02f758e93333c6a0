"""Making up for dead workers and lost messages. The sweeper does none of a run's work itself."""

import time
from datetime import timedelta

from app.calls.leases import RENEWALS_PER_LEASE
from app.calls.models import StoredLease
from app.core.chores import repeat
from app.core.runtime import Runtime, Stage
from app.runs.engine import queries
from app.runs.engine.recovery import reclaim, write_for_lease
from app.runs.engine.worker import Worker
from app.runs.models import Run
from app.runs.states import UNFINISHED, Phase

_SWEEP_SECONDS = 0.5
# A run that is younger than this may have its first jobs still in the queue.
_FIRST_JOB_TIME = timedelta(seconds=0.5)


class Sweeper:
    def __init__(self, runtime: Runtime, worker: Worker | None) -> None:
        """Without a `worker` it only takes back leases."""
        self._runtime = runtime
        self._worker = worker
        self._grace_ends: dict[str, float] = {}

    async def keep_sweeping(self) -> None:
        """Until the process drains."""
        await repeat(self._runtime, self._sweep, "looking for lost work", _SWEEP_SECONDS)

    async def _sweep(self) -> None:
        try:
            await self._take_back_expired()
            if self._worker:
                await self._enqueue_lost_jobs(self._worker)
        except Exception:
            # Living workers may not have reached the store either, so their grace starts anew.
            self._grace_ends = {}
            raise

    async def _take_back_expired(self) -> None:
        """Only after a grace: an outage or a long write lets the leases of living workers expire too."""
        runtime, now = self._runtime, time.time()
        expired = [
            one for one in await StoredLease.filter(expires_at__lt=now) if one.id not in runtime.own_leases
        ]
        self._grace_ends = {one.id: self._grace_ends[one.id] for one in expired if one.id in self._grace_ends}
        for lease in expired:
            if lease.id not in self._grace_ends:
                self._grace_ends[lease.id] = await write_for_lease(runtime, lease, self._end_of_grace)
            elif self._grace_ends[lease.id] <= now:
                await reclaim(runtime, lease.id, expired_before=now)

    async def _end_of_grace(self) -> float:
        """Inside a write, so that it counts from when the holder could renew its lease."""
        return time.time() + self._runtime.settings.lease_seconds / RENEWALS_PER_LEASE

    async def _enqueue_lost_jobs(self, worker: Worker) -> None:
        """A stage has lost its job where it has cells left, and nobody with room for them holds a lease."""
        started_by = self._runtime.now() - _FIRST_JOB_TIME
        runs = await Run.filter(status__in=UNFINISHED, by_command=False, created_at__lt=started_by)
        leased = (
            set(await StoredLease.filter(wants_help=False).values_list("run_id", "stage")) if runs else set()
        )
        for run in runs:
            stages = {Stage.GENERATION: Phase.READY} | ({Stage.SCORING: Phase.ANSWERED} if run.judged else {})
            for stage, phase in stages.items():
                if (run.id, stage.value) not in leased and await queries.has_cells_up_to(run.id, phase):
                    worker.send_unless_present(stage, run.id)
