"""Calls outside any run. They share slots and credit with runs, and store only the amount spent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager

from app.access.callers import Caller, Permission
from app.calls.leases import (
    RENEWALS_PER_LEASE,
    Claim,
    Lease,
    ProviderSlots,
    credit_held,
    others_will_settle,
    release,
)
from app.calls.models import StoredLease
from app.calls.pacing.stored_levels import is_limited
from app.calls.reservation import Amount, Reservation
from app.calls.sequence import CallSequence
from app.core import jsontext
from app.core.bus import topics
from app.core.bus.alarm import Alarm
from app.core.errors import Conflict, LimitExceeded
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store.writes import WORKER_IDLE_SECONDS, StoreUnavailable, shielded, write
from app.providers.routes import load_routes
from app.providers.wire.messages import CallError, Route
from app.spend import ledger
from app.spend.credit import NO_CREDIT, lock_credit, terms_of
from app.spend.models import LedgerEntry

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25


@asynccontextmanager
async def scratch_calls(
    runtime: Runtime, caller: Caller, route_ids: Collection[str], request_id: str | None = None
) -> AsyncIterator[CallSequence]:
    """Wait for a slot in each route. What was spent is stored on leaving, also by a cancelled task.

    A `request_id` that has been paid for, or is in use, is refused.
    """
    caller.require(Permission.UPDATE)
    organization_id = caller.organization_id
    terms = await terms_of(organization_id)
    if route_ids:
        terms.require_credit()
    name = new_id("call") if request_id is None else f"call_{jsontext.digest(organization_id, request_id)}"
    holder = _Holder(
        runtime, Lease(organization_id, id=name), await load_routes(runtime, organization_id, route_ids)
    )
    reservation = holder.reservation
    reservation.markup_basis_points = terms.markup_basis_points
    if terms.credit_nanos is not None:
        reservation.top_up = holder.top_up
    renewing = None
    try:
        await holder.take_slots()
        renewing = asyncio.create_task(holder.keep_renewing())
        yield CallSequence(runtime, holder.routes, reservation, name)
    finally:
        if renewing:
            renewing.cancel()
        await shielded(holder.leave())


class _Holder:
    def __init__(self, runtime: Runtime, lease: Lease, routes: Mapping[str, Route]) -> None:
        self._runtime = runtime
        self._lease = lease
        self._has_slots = False
        self._saving = asyncio.Lock()
        self.routes = routes
        self.reservation = Reservation(0, None)

    async def take_slots(self) -> None:
        alarm, seconds = Alarm(), self._runtime.settings.cell_timeout_seconds
        try:
            with self._runtime.bus.listening(topics.WORKERS, alarm.ring):
                async with asyncio.timeout(seconds):
                    while not await shielded(self._save()):
                        await alarm.wait(_POLL_SECONDS)
        except TimeoutError:
            raise LimitExceeded(f"The provider had no free slot within {seconds:g} seconds.") from None

    async def keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(self._runtime.settings.lease_seconds / RENEWALS_PER_LEASE)
            try:
                await shielded(self._save())
            except StoreUnavailable as error:
                log.warning("%s", error)

    async def top_up(self, short: Amount) -> None:
        while not await shielded(self._save(short.nanos)):
            await asyncio.sleep(_POLL_SECONDS)
        self.reservation.held += short

    async def leave(self) -> None:
        async def settle() -> None:
            await lock_credit(lease.organization_id)
            await ledger.record(self._runtime, lease.organization_id, self.reservation.receipts)
            if any(map(is_limited, self.routes.values())):
                # Locking stores what its calls took of the limits.
                await ProviderSlots.lock(self._runtime, lease, self.routes)
            await release(self._runtime, lease.organization_id, lease.id)

        async with self._saving:
            lease = self._lease
            if lease.expires_at is not None:
                self._runtime.own_leases.discard(lease.id)
                await write(lease.id, settle, idle_seconds=WORKER_IDLE_SECONDS)

    async def _save(self, more_nanos: int | None = None) -> bool:
        """Renew the lease. Whether it has its slots, and the further credit that it asked for."""
        async with self._saving:
            self._lease, granted = await write(
                self._lease.id, lambda: self._ask(more_nanos), idle_seconds=WORKER_IDLE_SECONDS
            )
            self._has_slots = self._has_slots or granted
            self._runtime.own_leases.add(self._lease.id)
            return granted

    async def _ask(self, more_nanos: int | None) -> tuple[Lease, bool]:
        lease = self._lease
        if lease.expires_at is None and (
            await StoredLease.exists(id=lease.id) or await LedgerEntry.exists(id=lease.id)
        ):
            raise Conflict(
                "This request id has been used already.", code="REQUEST_ID_USED", field=["request_id"]
            )
        funded = more_nanos is None or await self._has_credit(more_nanos)
        slots = await ProviderSlots.lock(self._runtime, lease, self.routes)
        has_slots = self._has_slots or all(slots.allot(route_id, 0, 1) for route_id in self.routes)
        held_nanos = lease.held_nanos + ((more_nanos or 0) if funded else 0)
        claim = Claim(open=1, unfunded=int(not funded)) if has_slots else Claim(wanted=1)
        saved = await slots.save(
            dict.fromkeys(self.routes, claim), served=False, changed=False, held_nanos=held_nanos
        )
        return saved, has_slots and funded

    async def _has_credit(self, more_nanos: int) -> bool:
        """False while others' reservations are in the way, since those will settle."""
        lease = self._lease
        credit = (await lock_credit(lease.organization_id)).credit_nanos
        if credit is None:
            return True
        needed = lease.held_nanos + more_nanos
        if not credit or needed > credit:
            raise CallError("CREDIT_EXHAUSTED", _TOO_LITTLE if credit else NO_CREDIT)
        if needed + await credit_held(lease.organization_id, except_by=lease.id) <= credit:
            return True
        if lease.held_nanos and not await others_will_settle(lease, of_credit=True):
            raise CallError("CREDIT_EXHAUSTED", _TOO_LITTLE)
        return False


_TOO_LITTLE = "The organization's credit does not cover the most that this call could cost."
