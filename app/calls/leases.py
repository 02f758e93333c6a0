"""Leases, and the sharing of each provider's concurrency among them.

A lease is a row that says how many calls its holder has open and how many more it wants. A holder
reads and saves it under the locks of its providers, so the rows together hold each limit across processes.
"""

import heapq
import time
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from app.core import jsontext
from app.core.bus import topics
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import after_commit, lock

RENEWALS_PER_LEASE = 4


class Claim(NamedTuple):
    """A holder's calls at one provider or endpoint."""

    open: int = 0
    wanted: int = 0
    paused_until: float = 0.0


@dataclass(frozen=True, slots=True)
class Lease:
    """As it was last committed; `expires_at` is None before that. `claims` is by route."""

    organization_id: str
    run_id: str | None = None
    stage: str | None = None
    id: str = field(default_factory=lambda: new_id("lease"))
    expires_at: float | None = None
    served_at: float = field(default_factory=time.time)
    claims: Mapping[str, Claim] = field(default_factory=dict)
    held_nanos: int = 0
    wants_help: bool = False

    @property
    def awaited_routes(self) -> set[str]:
        return {route_id for route_id, claim in self.claims.items() if claim.wanted}

    async def is_lost(self) -> bool:
        """It was taken back, or a commit that seemed to fail went through."""
        rows = await sql.select("SELECT expires_at FROM lease WHERE id = ?", self.id)
        return (rows[0][0] if rows else None) != self.expires_at


class Demand(NamedTuple):
    """The order of the fields is the order of service."""

    open: int
    served_at: float
    lease_id: str
    wanted: int


def fair_share(free: int, own: Demand, others: Iterable[Demand]) -> int:
    """How many of the free slots `own` gets, where each goes to whoever has the fewest calls open."""
    queue = [demand for demand in (own, *others) if demand.wanted]
    if queue == [own]:
        return max(0, min(free, own.wanted))
    heapq.heapify(queue)
    granted = 0
    while free > 0 and queue:
        first = heapq.heappop(queue)
        free -= 1
        granted += first.lease_id == own.lease_id
        if first.wanted > 1:
            heapq.heappush(queue, first._replace(open=first.open + 1, wanted=first.wanted - 1))
    return granted


class ProviderSlots:
    """The slots of some providers and endpoints, as one holder of a lease sees them inside a write."""

    def __init__(self, runtime: Runtime, own: Lease, others: list[Lease]) -> None:
        self._runtime = runtime
        self._own = own
        self._others = others

    @classmethod
    async def lock(cls, runtime: Runtime, own: Lease, route_ids: Collection[str]) -> "ProviderSlots":
        """Take these locks last, and commit soon: every run on the same provider waits for them."""
        await lock(*sorted(route_ids))
        rows = await sql.select(
            "SELECT id, expires_at, served_at, claims FROM lease WHERE organization_id = ? AND id <> ?",
            own.organization_id,
            own.id,
        )
        others = [
            Lease(own.organization_id, None, None, name, expires_at, served_at, _load_claims(claims))
            for name, expires_at, served_at, claims in rows
        ]
        return cls(runtime, own, others)

    def allot(self, route_id: str, concurrency: int, open_calls: int, wanted: int) -> int:
        """How many more calls the holder may open."""
        free, demands = concurrency - open_calls, []
        now, pace = time.time(), self._runtime.paces[route_id]
        for lease in self._others:
            claim = lease.claims.get(route_id, Claim())
            free -= claim.open
            if claim.paused_until > max(now, pace.paused_until):
                pace.slow_down(claim.paused_until)
            if (lease.expires_at or 0) > now:
                demands.append(Demand(claim.open, lease.served_at, lease.id, claim.wanted))
        return fair_share(free, Demand(open_calls, self._own.served_at, self._own.id, wanted), demands)

    async def save(
        self, demand: Mapping[str, tuple[int, int]], *, served: bool, changed: bool, **fields: Any
    ) -> Lease:
        """`demand` is the open and wanted calls by route. `changed`: the write changes anything else.

        `fields` are further ones of the lease.
        """
        own, now, lease_seconds = self._own, time.time(), self._runtime.settings.lease_seconds
        claims = {
            route_id: Claim(*calls, self._runtime.paces[route_id].paused_until)
            for route_id, calls in demand.items()
            if any(calls)
        }
        changed |= any(getattr(own, name) != value for name, value in fields.items())
        fresh = (own.expires_at or 0) - now > lease_seconds * (1 - 1 / RENEWALS_PER_LEASE)
        if fresh and claims == own.claims and not (served or changed):
            return own
        saved = replace(
            own,
            expires_at=now + lease_seconds,
            served_at=now if served else own.served_at,
            claims=claims,
            **fields,
        )
        record = {name: getattr(saved, name) for name in Lease.__slots__} | {"claims": jsontext.dump(claims)}
        await sql.insert_records("lease", [record], replacing=True)
        wanted_by_others = {route_id for lease in self._others for route_id in lease.awaited_routes}
        if freed := [
            route_id
            for route_id in wanted_by_others
            if claims.get(route_id, Claim())[:2] < own.claims.get(route_id, Claim())[:2]
        ]:
            after_commit(lambda: self._runtime.bus.publish(topics.WORKERS, {"freed": freed}))
        return saved


def _load_claims(text: str) -> dict[str, Claim]:
    return {route_id: Claim(*claim) for route_id, claim in jsontext.load(text).items()}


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
