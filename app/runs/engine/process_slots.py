"""Sharing PROOFBOARD_WORKER_CALLS among the jobs of one process."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from app.calls.leases import Demand, fair_shares

# One slot in this many is kept for small runs, so that a clicked cell need not wait for a slow call to end.
_SMALL_RUNS_SHARE = 20


@dataclass(eq=False)
class JobSlots:
    """One job's part. `peers` has every job of the process, itself included, and `wake` makes it commit.

    `open` counts its open calls, and `starting` those of a commit that is under way. `lacking` is how many
    more it would have opened, had the process had room.
    """

    limit: int
    peers: set["JobSlots"]
    small: bool
    wake: Callable[[], None]
    open: int = 0
    starting: int = 0
    lacking: int = 0
    _served_at: float = field(default_factory=time.time)

    def _free(self) -> int:
        kept = 0 if self.small else self.limit // _SMALL_RUNS_SHARE
        return self.limit - kept - sum(job.open + job.starting for job in self.peers)

    def _demand(self, wanted: int) -> Demand:
        return Demand(self.open + self.starting, self._served_at, str(id(self)), wanted)

    def room_for(self, wanted: int) -> int:
        """Call `take` before anything is awaited, or another job may be given the same room."""
        others = [
            job._demand(job.lacking)
            for job in self.peers
            if job is not self and job.lacking and job._free() > 0
        ]
        return fair_shares(self._free(), [own := self._demand(wanted), *others])[own.lease_id]

    def take(self, calls: int, *, lacking: int) -> None:
        self.starting += calls
        self.lacking += lacking
        if calls:
            self._served_at = time.time()

    def pass_on(self) -> None:
        """Wake the other jobs that have been waiting for room which is there now."""
        for job in self.peers:
            if job is not self and job.lacking and job.room_for(job.lacking):
                job.wake()
