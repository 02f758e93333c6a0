"""The generation and scoring actors.

A job is a wake-up call: it hands its run to this process's crew, and is done. The crew's leases, not the
broker, make sure that the work happens, so a job may arrive twice or never.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import dramatiq

from app.runtime import Stage

# How long an idle thread waits before it looks whether it should stop.
_IDLE_MILLISECONDS = 100


def declare_actors(
    broker: dramatiq.Broker, take_up: Callable[[Stage, str], object]
) -> dict[Stage, dramatiq.Actor[[str], None]]:
    """Each stage has a queue of its own. `take_up` is called on this event loop, which owns the database."""
    loop = asyncio.get_running_loop()

    def declare(stage: Stage) -> dramatiq.Actor[[str], None]:
        def job(run_id: str) -> None:
            loop.call_soon_threadsafe(take_up, stage, run_id)

        return dramatiq.actor(broker=broker, actor_name=stage.value, queue_name=stage.value)(job)

    return {stage: declare(stage) for stage in Stage}


@asynccontextmanager
async def working(broker: dramatiq.Broker) -> AsyncIterator[None]:
    worker = dramatiq.Worker(broker, worker_timeout=_IDLE_MILLISECONDS, worker_threads=1)
    worker.start()
    try:
        yield
    finally:
        await asyncio.to_thread(worker.stop)
