"""Leases, and the sharing of each provider's concurrency among them.

A lease is a row that says how many calls its holder has open and how many more it wants. A holder
changes the number that it has open only under the locks of its providers, so the rows together hold each
limit across processes. To put new calls in the place of finished ones, it needs no lock.
"""

import heapq
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from app.calls.models import StoredLease
from app.calls.pacing.pace import pace_of
from app.calls.pacing.stored_levels import is_limited, merge_levels
from app.core import jsontext
from app.core.bus import topics
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import after_commit, lock
from app.providers.wire.messages import Route

RENEWALS_PER_LEASE = 4


class Claim(NamedTuple):
    """A holder's calls at one provider or endpoint, and what its process knows of that one's pace.

    `idle` calls wait for an outage to end, or for their retry, and are not counted as `open`.
    `unfunded` ones, of either sort, wait for a further reservation.
    """

    open: int = 0
    wanted: int = 0
    paused_until: float = 0.0
    idle: int = 0
    risen_to: int = 0
    unfunded: int = 0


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


def fair_shares(free: int, demands: Iterable[Demand]) -> Counter[str]:
    """The free slots by lease, where each goes to whoever has the fewest calls open."""
    queue, granted = [demand for demand in demands if demand.wanted], Counter[str]()
    heapq.heapify(queue)
    while free > 0 and queue:
        first = heapq.heappop(queue)
        count = 1 if queue else min(free, first.wanted)
        free -= count
        granted[first.lease_id] += count
        if first.wanted > count:
            heapq.heappush(queue, first._replace(open=first.open + count, wanted=first.wanted - count))
    return granted


class ProviderSlots:
    """The slots of some providers and endpoints, as one holder of a lease sees them inside a write."""

    def __init__(
        self, runtime: Runtime, own: Lease, routes: Mapping[str, Route], earlier_locks: Sequence[str] = ()
    ) -> None:
        self._runtime = runtime
        self._own = own
        self._others: list[Lease] = []
        self._routes = routes
        self._locks_to_take = [*earlier_locks, *sorted(routes)]

    @classmethod
    async def lock(cls, runtime: Runtime, own: Lease, routes: Mapping[str, Route]) -> "ProviderSlots":
        """Take these locks last, and commit soon: other runs on the same provider may wait for them."""
        slots = cls(runtime, own, routes)
        await slots._lock()
        await slots._read()
        return slots

    @classmethod
    async def read(
        cls, runtime: Runtime, own: Lease, routes: Mapping[str, Route], earlier_locks: Sequence[str]
    ) -> "ProviderSlots":
        """As `lock`, but it locks only once it has to, and then takes `earlier_locks` first."""
        slots = cls(runtime, own, routes, earlier_locks)
        # What is left of a rate limit is one row that all of its users change.
        if any(map(is_limited, routes.values())):
            await slots._lock()
        await slots._read()
        return slots

    async def _lock(self) -> bool:
        """Whether what was read before may have changed."""
        names, self._locks_to_take = self._locks_to_take, []
        return bool(names) and await lock(*names)

    async def _read(self) -> None:
        own = self._own
        for route in self._routes.values():
            await merge_levels(pace_of(self._runtime, route.id), route)
        rows = await sql.select(
            "SELECT id, expires_at, served_at, claims FROM lease"
            " WHERE organization_id = ? AND id <> ? AND claims <> '{}'",
            own.organization_id,
            own.id,
        )
        self._others = [
            Lease(own.organization_id, None, None, name, expires_at, served_at, _load_claims(claims))
            for name, expires_at, served_at, claims in rows
        ]
        self._tell_paces(own)

    def _tell_paces(self, own: Lease) -> None:
        now = time.time()
        for route_id in self._routes:
            here, elsewhere = [own.claims.get(route_id, Claim())], list[Claim]()
            for lease in self._others:
                if route_id in lease.claims and (lease.expires_at or 0) > now:
                    (here if lease.id in self._runtime.own_leases else elsewhere).append(
                        lease.claims[route_id]
                    )
            pace_of(self._runtime, route_id).hear_of_others(
                sum(claim.open + claim.idle for claim in here),
                sum(claim.open + claim.idle for claim in elsewhere),
                max((claim.risen_to for claim in elsewhere), default=0),
                max((claim.paused_until for claim in elsewhere), default=0),
            )

    async def lock_if_growing(self, route_id: str, open_calls: int, wanted: int) -> None:
        """After `read`, this must come before `allot`."""
        grows = (
            open_calls + self.allot(route_id, open_calls, wanted)
            > self._own.claims.get(route_id, Claim()).open
        )
        if grows and await self._lock():
            await self._read()

    def allot(self, route_id: str, open_calls: int, wanted: int) -> int:
        """How many more calls the holder may open."""
        return self._shares(route_id, self._own, open_calls, wanted)[self._own.id]

    def _shares(self, route_id: str, own: Lease, open_calls: int, wanted: int) -> Counter[str]:
        free = pace_of(self._runtime, route_id).concurrency(self._routes[route_id]) - open_calls
        demands = [Demand(open_calls, own.served_at, own.id, wanted)]
        now = time.time()
        for lease in self._others:
            claim = lease.claims.get(route_id, Claim())
            free -= claim.open
            if (lease.expires_at or 0) > now:
                demands.append(Demand(claim.open, lease.served_at, lease.id, claim.wanted))
        return fair_shares(free, demands)

    async def save(self, demand: Mapping[str, Claim], *, served: bool, changed: bool, **fields: Any) -> Lease:
        """`demand` is the holder's calls by route. `changed`: the write changes anything else.

        `fields` are further ones of the lease.
        """
        own, now, lease_seconds = self._own, time.time(), self._runtime.settings.lease_seconds
        claims = {
            route_id: calls._replace(paused_until=pace.paused_until, risen_to=pace.rising.calls)
            for route_id, calls in demand.items()
            if any(calls) and (pace := pace_of(self._runtime, route_id))
        }
        changed |= any(getattr(own, name) != value for name, value in fields.items())
        fresh = (own.expires_at or 0) - now > lease_seconds * (1 - 1 / RENEWALS_PER_LEASE)
        if fresh and claims == own.claims and not (served or changed):
            return own
        # Without the lock, one who frees a slot could miss another who begins to wait for it.
        if _standing(claims) != _standing(own.claims) and await self._lock():
            await self._read()
        saved = replace(
            own,
            expires_at=now + lease_seconds,
            served_at=now if served else own.served_at,
            claims=claims,
            **fields,
        )
        record = {name: getattr(saved, name) for name in Lease.__slots__} | {"claims": jsontext.dump(claims)}
        await sql.insert_records("lease", [record], replacing=True)
        self._tell_paces(saved)
        # Only those whose turn it is are woken: with many runs, waking all would leave no time for calls.
        shares = (
            self._shares(route_id, saved, *demand.get(route_id, Claim())[:2]) for route_id in self._routes
        )
        if served_next := sorted({lease_id for share in shares for lease_id in share} - {own.id}):
            after_commit(lambda: self._runtime.bus.publish(topics.WORKERS, {"slots_for": served_next}))
        return saved


def _standing(claims: Mapping[str, Claim]) -> dict[str, tuple[int, bool]]:
    return {route_id: (claim.open, bool(claim.wanted)) for route_id, claim in claims.items()}


def _load_claims(text: str) -> dict[str, Claim]:
    return {route_id: Claim(*claim) for route_id, claim in jsontext.load(text).items()}


def wake_workers(runtime: Runtime, organization_id: str) -> None:
    """Inside a write."""
    after_commit(lambda: runtime.bus.publish(topics.WORKERS, {"organization": organization_id}))


async def release(runtime: Runtime, organization_id: str, lease_id: str) -> None:
    """Inside a write. A lease that held nothing frees nothing, and wakes nobody."""
    lease = StoredLease.filter(id=lease_id)
    if not await lease.filter(claims="{}", held_nanos=0).delete():
        await lease.delete()
        wake_workers(runtime, organization_id)


async def credit_held(organization_id: str, *, except_by: str) -> int:
    """The nanos that runs and scratch calls have reserved, but for the run or lease `except_by`."""
    holds = "SELECT held_nanos FROM {} WHERE organization_id = ? AND id <> ?"
    rows = await sql.select(
        f"{holds.format('lease')} UNION ALL {holds.format('credit_hold')}", *(organization_id, except_by) * 2
    )
    return sum(row[0] for row in rows)


async def others_will_settle(own: Lease, *, of_credit: bool) -> bool:
    """Whether another holder of the credit, or else of the run's budget, has a call that needs no more funds.

    Only then is it safe to wait for funds while holding some, since two could wait for each other.
    """
    holds_credit = "l.held_nanos > 0 OR l.run_id IN (SELECT id FROM credit_hold WHERE held_nanos > 0)"
    which, values = (holds_credit, []) if of_credit else ("l.run_id = ?", [own.run_id])
    rows = await sql.select(
        f"SELECT claims FROM lease l WHERE organization_id = ? AND id <> ? AND expires_at > ? AND ({which})",
        own.organization_id,
        own.id,
        time.time(),
        *values,
    )
    return any(one.open + one.idle > one.unfunded for row in rows for one in _load_claims(row[0]).values())


async def take_spare_credit(organization_id: str, nanos: int, run_id: str, held_nanos: int) -> bool:
    """Under the credit's lock: take `nanos`, if more than the run's `held_nanos` and all others' is left."""
    holds = "(SELECT COALESCE(SUM(held_nanos), 0) FROM {} WHERE organization_id = ? AND id <> ?)"
    statement = (
        "UPDATE organization SET credit_nanos = credit_nanos - ? WHERE id = ?"
        f" AND credit_nanos - ? > {holds.format('lease')} + {holds.format('credit_hold')}"
    )
    values = nanos, organization_id, nanos + held_nanos, *(organization_id, run_id) * 2
    return bool(await sql.execute(statement, *values))
