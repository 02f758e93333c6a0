"""Waiting for a run to end."""

import asyncio
from collections.abc import Callable

from app.core.bus.alarm import Alarm
from app.core.errors import NotFound
from app.core.runtime import Runtime
from app.core.store.outages import StoreUnavailable
from app.runs.models import Run

_POLL_SECONDS = 0.25
_LEAST_SECONDS_APART = 0.02


async def wait_for_run(
    runtime: Runtime, run_id: str, on_progress: Callable[[Run], None] | None = None
) -> Run:
    """For a run that the caller started or fetched. Raises `StoreUnavailable` if a command must give up."""
    alarm = Alarm()
    with runtime.bus.listening(run_id, lambda news: None if "text" in news else alarm.ring()):
        while True:
            if cause := runtime.stalls.abandoned.get(run_id):
                raise StoreUnavailable(cause)
            run = await Run.get_or_none(id=run_id)
            if run is None:
                raise NotFound("run", run_id)
            if on_progress:
                on_progress(run)
            if run.has_ended:
                return run
            await asyncio.sleep(_LEAST_SECONDS_APART)
            await alarm.wait(_POLL_SECONDS)
