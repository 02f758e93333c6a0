"""Calls outside any run. They share slots and credit with runs, and store only the amount spent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager

from app import jsontext
from app.access.callers import Caller, Permission
from app.bus import topics
from app.bus.alarm import Alarm
from app.calls.desk import Desk
from app.calls.leases import RENEWALS_PER_LEASE, Lanes, Tenure, credit_held, own_leases, release
from app.calls.models import Lease
from app.calls.purse import Amount, Purse
from app.errors import Conflict, LimitExceeded
from app.ids import new_id
from app.providers.routes import load_routes
from app.runtime import Runtime
from app.spend import ledger
from app.spend.credit import NO_CREDIT, terms_of
from app.spend.models import LedgerEntry
from app.store.writes import StoreUnavailable, shielded, write
from app.wire.messages import CallError, Route

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25


@asynccontextmanager
async def scratch_desk(
    runtime: Runtime, caller: Caller, lanes: Collection[str], request_id: str | None = None
) -> AsyncIterator[Desk]:
    """Wait for a slot in each lane. What was spent is stored on leaving, also by a cancelled task.

    A `request_id` that has been paid for, or is in use, is refused.
    """
    caller.require(Permission.UPDATE)
    organization_id = caller.organization_id
    terms = await terms_of(organization_id)
    if lanes:
        terms.require_credit()
    name = new_id("call") if request_id is None else f"call_{jsontext.digest(organization_id, request_id)}"
    holder = _Holder(
        runtime, Tenure(organization_id, None, name), await load_routes(runtime, organization_id, lanes)
    )
    purse = holder.purse
    purse.markup_basis_points = terms.markup_basis_points
    if terms.credit_nanos is not None:
        purse.top_up = holder.top_up
    renewing = None
    try:
        await holder.take_slots()
        renewing = asyncio.create_task(holder.keep_renewing())
        yield Desk(runtime, holder.routes, purse, name)
    finally:
        if renewing:
            renewing.cancel()
        await shielded(holder.leave())


class _Holder:
    def __init__(self, runtime: Runtime, tenure: Tenure, routes: Mapping[str, Route]) -> None:
        self._runtime = runtime
        self._tenure = tenure
        self._seated = False
        self._saving = asyncio.Lock()
        self.routes = routes
        self.purse = Purse(0, None)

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
        self.purse.held += short

    async def leave(self) -> None:
        async def settle() -> None:
            await ledger.record(self._runtime, tenure.organization_id, self.purse.receipts)
            await release(self._runtime, tenure.organization_id, tenure.id)

        async with self._saving:
            tenure = self._tenure
            if tenure.expires_at is not None:
                self._runtime.part(own_leases).discard(tenure.id)
                await write(tenure.organization_id, settle)

    async def _save(self, more_nanos: int | None = None) -> bool:
        """Renew the lease. Whether it has its slots, and the further credit that it asked for."""
        async with self._saving:
            self._tenure, granted = await write(self._tenure.organization_id, lambda: self._ask(more_nanos))
            self._seated = self._seated or granted
            self._runtime.part(own_leases).add(self._tenure.id)
            return granted

    async def _ask(self, more_nanos: int | None) -> tuple[Tenure, bool]:
        tenure = self._tenure
        if tenure.expires_at is None and (
            await Lease.exists(id=tenure.id) or await LedgerEntry.exists(id=tenure.id)
        ):
            raise Conflict(
                "This request id has been used already.", code="REQUEST_ID_USED", field=["request_id"]
            )
        lanes = await Lanes.read(self._runtime, tenure)
        seated = self._seated or all(
            lanes.allot(lane, route.concurrency, 0, 1) for lane, route in self.routes.items()
        )
        funded = more_nanos is None or await self._has_credit(more_nanos)
        held_nanos = tenure.held_nanos + ((more_nanos or 0) if funded else 0)
        demand = dict.fromkeys(self.routes, (1, 0) if seated else (0, 1))
        saved = await lanes.save(
            demand, served=False, changed=held_nanos != tenure.held_nanos, held_nanos=held_nanos
        )
        return saved, seated and funded

    async def _has_credit(self, more_nanos: int) -> bool:
        """False while others' reservations are in the way, since those will settle."""
        tenure = self._tenure
        credit = (await terms_of(tenure.organization_id)).credit_nanos
        if credit is None:
            return True
        needed = tenure.held_nanos + more_nanos
        others = await credit_held(tenure.organization_id, except_by=tenure.id)
        # Two that each hold some and wait for more would wait for each other.
        if not credit or needed + (others if tenure.held_nanos else 0) > credit:
            raise CallError("CREDIT_EXHAUSTED", NO_CREDIT if not credit else _TOO_LITTLE)
        return needed + others <= credit


_TOO_LITTLE = "The organization's credit does not cover the most that this call could cost."
