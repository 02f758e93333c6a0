"""Leases, and the sharing of each lane's concurrency among them.

A lease is a row that says how many calls its holder has open and how many more it wants. Since an
organization's writes happen one at a time, the rows together hold the limit across all processes.
"""

import heapq
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app import jsontext
from app.bus import topics
from app.calls.pace import paces
from app.ids import new_id
from app.runtime import Runtime
from app.store import sql
from app.store.writes import after_commit

RENEWALS_PER_LEASE = 4


class Claim(NamedTuple):
    open: int = 0
    wanted: int = 0
    paused_until: float = 0.0


@dataclass(frozen=True, slots=True)
class Tenure:
    """A lease as it was last committed. `expires_at` is None before that."""

    organization_id: str
    run_id: str | None
    id: str = field(default_factory=lambda: new_id("lease"))
    expires_at: float | None = None
    served_at: float = field(default_factory=time.time)
    claims: Mapping[str, Claim] = field(default_factory=dict)
    held_nanos: int = 0

    @property
    def awaited_lanes(self) -> set[str]:
        return {lane for lane, claim in self.claims.items() if claim.wanted}


def own_leases(_runtime: Runtime) -> set[str]:
    """The ids of the leases that this process is renewing; a part of the runtime."""
    return set()


class Lanes:
    """An organization's leases, as one of their holders sees them inside a write."""

    def __init__(self, runtime: Runtime, own: Tenure, stored: list[Tenure]) -> None:
        self._runtime = runtime
        self._own = own
        self._others = [lease for lease in stored if lease.id != own.id]
        # Any other value means that it was swept, or that a commit which seemed to fail went through.
        self.lost = next((lease.expires_at for lease in stored if lease.id == own.id), None) != own.expires_at

    @classmethod
    async def read(cls, runtime: Runtime, own: Tenure) -> "Lanes":
        rows = await sql.select(
            "SELECT run_id, id, expires_at, served_at, claims, held_nanos FROM lease"
            " WHERE organization_id = ?",
            own.organization_id,
        )
        stored = [
            Tenure(own.organization_id, run_id, name, expires_at, served_at, _load_claims(claims), held_nanos)
            for run_id, name, expires_at, served_at, claims, held_nanos in rows
        ]
        return cls(runtime, own, stored)

    def allot(self, lane: str, concurrency: int, open_calls: int, wanted: int) -> int:
        """How many more calls the holder may open. Each free slot goes to whoever has fewest open."""
        free = concurrency - open_calls
        queue = [(open_calls, self._own.served_at, self._own.id, wanted)] if wanted else []
        now, pace = time.time(), self._runtime.part(paces)[lane]
        for lease in self._others:
            claim = lease.claims.get(lane, Claim())
            free -= claim.open
            if claim.paused_until > max(now, pace.paused_until):
                pace.slow_down(claim.paused_until)
            if claim.wanted and (lease.expires_at or 0) > now:
                queue.append((claim.open, lease.served_at, lease.id, claim.wanted))
        heapq.heapify(queue)
        granted = 0
        while free > 0 and queue:
            has, served_at, name, wants = heapq.heappop(queue)
            free -= 1
            granted += name == self._own.id
            if wants > 1:
                heapq.heappush(queue, (has + 1, served_at, name, wants - 1))
        return granted

    async def save(
        self, demand: Mapping[str, tuple[int, int]], *, served: bool, changed: bool, held_nanos: int = 0
    ) -> Tenure:
        """`demand` is the open and wanted calls by lane. `changed`: the write changes anything else."""
        own, now, lease_seconds = self._own, time.time(), self._runtime.settings.lease_seconds
        pauses = self._runtime.part(paces)
        claims = {
            lane: Claim(*calls, pauses[lane].paused_until) for lane, calls in demand.items() if any(calls)
        }
        fresh = (own.expires_at or 0) - now > lease_seconds * (1 - 1 / RENEWALS_PER_LEASE)
        if fresh and claims == own.claims and not (served or changed):
            return own
        saved = replace(
            own,
            expires_at=now + lease_seconds,
            served_at=now if served else own.served_at,
            claims=claims,
            held_nanos=held_nanos,
        )
        await sql.execute(
            "INSERT INTO lease (id, organization_id, run_id, expires_at, served_at, claims, held_nanos)"
            " VALUES (?,?,?,?,?,?,?) ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at,"
            " served_at = excluded.served_at, claims = excluded.claims, held_nanos = excluded.held_nanos",
            *(own.id, own.organization_id, own.run_id, saved.expires_at, saved.served_at),
            *(jsontext.dump(claims), held_nanos),
        )
        wanted_by_others = {lane for lease in self._others for lane in lease.awaited_lanes}
        if freed := [
            lane
            for lane in wanted_by_others
            if claims.get(lane, Claim())[:2] < own.claims.get(lane, Claim())[:2]
        ]:
            after_commit(lambda: self._runtime.bus.publish(topics.WORKERS, {"freed": freed}))
        return saved


def _load_claims(text: str) -> dict[str, Claim]:
    return {lane: Claim(*claim) for lane, claim in jsontext.load(text).items()}


def wake_workers(runtime: Runtime, organization_id: str) -> None:
    """Inside a write."""
    after_commit(lambda: runtime.bus.publish(topics.WORKERS, {"organization": organization_id}))


async def release(runtime: Runtime, organization_id: str, lease_id: str) -> None:
    """Inside a write."""
    await sql.execute("DELETE FROM lease WHERE id = ?", lease_id)
    wake_workers(runtime, organization_id)


async def credit_held(organization_id: str, *, except_by: str) -> int:
    """The nanos that runs and scratch calls have reserved, but for the run or lease `except_by`."""
    holds = "SELECT held_nanos FROM {} WHERE organization_id = ? AND id <> ?"
    rows = await sql.select(
        f"{holds.format('lease')} UNION ALL {holds.format('credit_hold')}", *(organization_id, except_by) * 2
    )
    return sum(row[0] for row in rows)
