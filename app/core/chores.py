"""Housekeeping that has to happen in time, also on a server that nobody uses."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from app.core.faults import log_fault
from app.core.runtime import Runtime
from app.core.store.outages import as_outage

_HOUR_SECONDS = 3_600


async def repeat(
    runtime: Runtime,
    chore: Callable[[], Awaitable[None]],
    doing: str,
    seconds: float,
    *,
    logs_every_fault: bool = False,
) -> None:
    """From now until the process drains. `doing` names it in the log, once for a series of faults."""
    failing = False
    while not runtime.draining.is_set():
        try:
            await chore()
            failing = False
        except Exception as fault:
            if logs_every_fault or not failing:
                log_fault(as_outage(fault, "read") or fault, doing)
            failing = True
        with suppress(TimeoutError):
            await asyncio.wait_for(runtime.draining.wait(), seconds)


async def every_hour(runtime: Runtime, chore: Callable[[Runtime], Awaitable[None]], doing: str) -> None:
    await repeat(runtime, lambda: chore(runtime), doing, _HOUR_SECONDS, logs_every_fault=True)
