"""Waiting for a run to end."""

from collections.abc import Callable

from app.core.bus.alarm import Alarm
from app.core.bus.local import Message
from app.core.errors import NotFound
from app.core.runtime import Runtime
from app.core.store.outages import StoreUnavailable
from app.runs.models import Run

_POLL_SECONDS = 0.25
_LEAST_SECONDS_APART = 0.1


async def wait_for_run(
    runtime: Runtime, run_id: str, on_progress: Callable[[Run], None] | None = None
) -> Run:
    """For a run that the caller started or fetched. Raises `StoreUnavailable` if a command must give up."""
    moved, ended = Alarm(), Alarm()

    def hear(news: Message) -> None:
        if "text" not in news:
            moved.ring()
        if news.get("ended"):
            ended.ring()

    with runtime.bus.listening(run_id, hear):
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
            await ended.wait(_LEAST_SECONDS_APART)
            await moved.wait(_POLL_SECONDS)
