"""Dramatiq's Redis broker. A job that Redis cannot take is dropped: a worker's sweeper finds its run."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import dramatiq
import redis
from dramatiq.brokers.redis import RedisBroker
from dramatiq.errors import BrokerConnectionError

from app.core.bus import topics
from app.core.runtime import Runtime, Stage
from workers.actors import DoJob, consuming, declare_actors, middleware

_MOST_UNSENT_JOBS = 1_000
_SOCKET_SECONDS = 2.0
_POLL_SECONDS = 0.5

_FAILURES = (redis.RedisError, BrokerConnectionError)


class _WakingConsumer(dramatiq.Consumer):
    """Dramatiq's own consumer, asked again as soon as the bus says that a job was sent.

    By itself that one polls, and leaves a clicked cell waiting for half a second. It would also try to
    acknowledge until Redis is back, and the worker could not stop meanwhile. The bus reports outages.
    """

    def __init__(self, stock: dramatiq.Consumer, sent: threading.Event) -> None:
        self._stock = stock
        self._sent = sent

    def __next__(self) -> dramatiq.MessageProxy | None:
        self._sent.clear()
        with suppress(*_FAILURES):
            if message := next(self._stock):
                return message
        self._sent.wait(_POLL_SECONDS)
        return None

    def ack(self, message: dramatiq.MessageProxy) -> None:
        with suppress(*_FAILURES):
            self._stock.ack(message)

    def nack(self, message: dramatiq.MessageProxy) -> None:
        with suppress(*_FAILURES):
            self._stock.nack(message)

    def requeue(self, messages: Iterable[dramatiq.MessageProxy]) -> None:
        with suppress(*_FAILURES):
            self._stock.requeue(messages)


class _WakingBroker(RedisBroker):
    sent: dict[str, threading.Event]

    def consume(self, queue_name: str, prefetch: int = 1, timeout: int = 0) -> dramatiq.Consumer:
        # Nothing announces a retry in a delay queue, so its event is never set.
        sent = self.sent.get(queue_name, threading.Event())
        return _WakingConsumer(super().consume(queue_name, prefetch, timeout=0), sent)

    def depths(self) -> Counter[str]:
        with suppress(*_FAILURES):
            return Counter({stage.value: self.do_qsize(stage.value) for stage in Stage})
        return Counter()


@asynccontextmanager
async def open_redis_broker(
    runtime: Runtime, do_job: DoJob, threads: int
) -> AsyncIterator[Callable[[Stage, str], None]]:
    """Gives the function that sends a job. With `threads`, the process takes jobs too."""
    unsent = asyncio.Queue[tuple[Stage, str]](_MOST_UNSENT_JOBS)

    def send(stage: Stage, run_id: str) -> None:
        with suppress(asyncio.QueueFull):
            unsent.put_nowait((stage, run_id))

    async def keep_sending() -> None:
        while True:
            stage, run_id = await unsent.get()
            with suppress(*_FAILURES):
                await asyncio.to_thread(actors[stage].send, run_id)
                runtime.bus.publish(topics.JOBS, {"queue": stage.value})

    async with AsyncExitStack() as stack:
        url = runtime.settings.redis_url or ""
        client = stack.enter_context(
            redis.Redis.from_url(url, socket_timeout=_SOCKET_SECONDS, socket_connect_timeout=_SOCKET_SECONDS)
        )
        broker = _WakingBroker(  # type: ignore[no-untyped-call]
            client=client, middleware=middleware(runtime.counters), namespace="proofboard"
        )
        broker.sent = {stage.value: threading.Event() for stage in Stage}
        actors = declare_actors(broker, do_job)
        runtime.counters.queue_depths.append(broker.depths)
        if threads:
            stack.enter_context(
                runtime.bus.listening(topics.JOBS, lambda news: broker.sent[news["queue"]].set())
            )
            await stack.enter_async_context(consuming(broker, threads))
        stack.callback(asyncio.create_task(keep_sending()).cancel)
        yield send
