"""The actors. A message to `generate` or `score` holds a run's id, and the database holds all else.

A job works on a slice of the run, and is acknowledged once that work is committed. It may arrive twice,
since leases fence its cells, or never, since the sweeper enqueues it again.

The actor `deliver` gets a webhook's id, and starts sending what is due to it (`app.webhooks.sender`).
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeAlias

import dramatiq
from dramatiq.middleware import Retries

from app.core.counters import Counters
from app.core.runtime import Stage
from app.core.store.outages import StoreUnavailable
from workers.middleware import CountJobs

DoJob: TypeAlias = Callable[[Stage, str], Coroutine[Any, Any, None]]
Actors: TypeAlias = dict[Stage, dramatiq.Actor[[str], None]]


def middleware(counters: Counters) -> list[dramatiq.Middleware]:
    """A job is retried only where it could not reach the database. Its calls have retries of their own.

    There is no time limit, since each call has one, and a job that is interrupted would lose answers.
    """
    return [CountJobs(counters), Retries(max_retries=5, min_backoff=500, max_backoff=8_000)]


def declare_actors(broker: dramatiq.Broker, do_job: DoJob) -> Actors:
    """Their threads only wait: `do_job` runs on this event loop, which owns the database's connections."""
    loop = asyncio.get_running_loop()

    def run_job(stage: Stage, run_id: str) -> None:
        # A thread may take one more message after its worker has been stopped.
        if not loop.is_running():
            return
        try:
            asyncio.run_coroutine_threadsafe(do_job(stage, run_id), loop).result()
        except StoreUnavailable as outage:
            raise dramatiq.Retry(str(outage)) from None

    @dramatiq.actor(broker=broker, queue_name=Stage.GENERATION.value)
    def generate(run_id: str) -> None:
        run_job(Stage.GENERATION, run_id)

    @dramatiq.actor(broker=broker, queue_name=Stage.SCORING.value)
    def score(run_id: str) -> None:
        run_job(Stage.SCORING, run_id)

    @dramatiq.actor(broker=broker, queue_name=Stage.DELIVERY.value)
    def deliver(webhook_id: str) -> None:
        run_job(Stage.DELIVERY, webhook_id)

    return {Stage.GENERATION: generate, Stage.SCORING: score, Stage.DELIVERY: deliver}


@asynccontextmanager
async def consuming(broker: dramatiq.Broker, threads: int) -> AsyncIterator[None]:
    """Run a Dramatiq worker in this process. Let its jobs end before leaving."""
    worker = dramatiq.Worker(broker, worker_threads=threads)
    worker.start()
    try:
        yield
    finally:
        await asyncio.to_thread(worker.work_queue.join)
        # Its threads are idle now, and would take up to a second to notice.
        await asyncio.to_thread(worker.stop, timeout=0)
