"""Housekeeping that has to happen in time, also on a server that nobody uses."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.core.faults import log_fault
from app.core.runtime import Runtime
from app.core.store.outages import as_outage

_HOUR_SECONDS = 3_600


async def every_hour(runtime: Runtime, chore: Callable[[Runtime], Awaitable[None]], doing: str) -> None:
    """From now until the process drains. `doing` names it in the log."""
    while not runtime.draining.is_set():
        try:
            await chore(runtime)
        except Exception as fault:
            log_fault(as_outage(fault, "read") or fault, doing)
        with suppress(TimeoutError):
            await asyncio.wait_for(runtime.draining.wait(), _HOUR_SECONDS)
