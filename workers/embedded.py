"""Dramatiq's in-memory broker, with a worker in the server's own process."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from dramatiq import Worker
from dramatiq.brokers.stub import StubBroker

from app.runtime import Stage
from workers.actors import declare_actors

# How long an idle thread waits before it looks whether it should stop.
_IDLE_MILLISECONDS = 100


@asynccontextmanager
async def embedded_jobs(
    take_up: Callable[[Stage, str], None],
) -> AsyncIterator[Callable[[Stage, str], object]]:
    """Gives the function that enqueues. `take_up` is called on this event loop, which owns the database."""
    broker = StubBroker(middleware=[])
    loop = asyncio.get_running_loop()
    actors = declare_actors(broker, lambda stage, run_id: loop.call_soon_threadsafe(take_up, stage, run_id))
    worker = Worker(broker, worker_timeout=_IDLE_MILLISECONDS, worker_threads=1)
    worker.start()
    try:
        yield lambda stage, run_id: actors[stage].send(run_id)
    finally:
        await asyncio.to_thread(worker.stop)
