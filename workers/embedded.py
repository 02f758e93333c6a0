"""Dramatiq's in-memory broker, with a worker in the server's own process."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from dramatiq.brokers.stub import StubBroker

from app.runtime import Stage
from workers.actors import declare_actors, working


@asynccontextmanager
async def embedded_jobs(
    take_up: Callable[[Stage, str], None],
) -> AsyncIterator[Callable[[Stage, str], object]]:
    """Gives the function that enqueues."""
    broker = StubBroker(middleware=[])
    actors = declare_actors(broker, take_up)
    async with working(broker):
        yield lambda stage, run_id: actors[stage].send(run_id)
