"""Dramatiq's Redis broker. A job that Redis cannot take is dropped: the workers' sweep finds its run."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from time import sleep
from typing import Any

import redis
from dramatiq import MessageProxy
from dramatiq.brokers.redis import RedisBroker, _RedisConsumer
from dramatiq.errors import BrokerConnectionError

from app.runtime import Stage
from workers.actors import declare_actors, working

_MOST_UNSENT_JOBS = 1_000
_SOCKET_SECONDS = 2.0
# How long an idle consumer waits before it looks whether it should stop.
_IDLE_SECONDS = 0.2
_FAILURES = (redis.RedisError, BrokerConnectionError)


class _QuickConsumer(_RedisConsumer):
    """Waits inside Redis for a job, where Dramatiq's own polls. The bus reports outages."""

    def __next__(self) -> MessageProxy | None:
        queue = f"{self.broker.namespace}:{self.queue_name}"
        try:
            # Moving the list's head onto itself changes nothing, but blocks while there is none.
            if self.message_cache or self.broker.client.blmove(queue, queue, _IDLE_SECONDS, "LEFT", "LEFT"):
                return super().__next__()  # type: ignore[no-untyped-call,no-any-return]
        except _FAILURES:
            sleep(_IDLE_SECONDS)
        return None

    # Dramatiq would try these again until Redis is back, and the worker could not stop meanwhile.
    def ack(self, message: MessageProxy) -> None:
        with suppress(*_FAILURES):
            super().ack(message)  # type: ignore[no-untyped-call]

    def requeue(self, messages: Any) -> None:
        with suppress(*_FAILURES):
            super().requeue(messages)  # type: ignore[no-untyped-call]


class _Broker(RedisBroker):
    def consume(self, queue_name: str, prefetch: int = 1, timeout: int = 0) -> _QuickConsumer:
        # The last is the milliseconds that it rests when another worker was quicker.
        return _QuickConsumer(self, queue_name, prefetch, 1)  # type: ignore[no-untyped-call]


@asynccontextmanager
async def redis_jobs(
    url: str, take_up: Callable[[Stage, str], None], *, works: bool
) -> AsyncIterator[Callable[[Stage, str], object]]:
    """Gives the function that enqueues. Only a process that `works` takes jobs too."""
    unsent = asyncio.Queue[tuple[Stage, str]](_MOST_UNSENT_JOBS)

    def enqueue(stage: Stage, run_id: str) -> None:
        with suppress(asyncio.QueueFull):
            unsent.put_nowait((stage, run_id))

    async def keep_sending() -> None:
        while True:
            stage, run_id = await unsent.get()
            with suppress(*_FAILURES):
                await asyncio.to_thread(actors[stage].send, run_id)

    async with AsyncExitStack() as stack:
        client = stack.enter_context(
            redis.Redis.from_url(url, socket_timeout=_SOCKET_SECONDS, socket_connect_timeout=_SOCKET_SECONDS)
        )
        broker = _Broker(client=client, middleware=[], namespace="proofboard")  # type: ignore[no-untyped-call]
        actors = declare_actors(broker, take_up)
        if works:
            await stack.enter_async_context(working(broker))
        stack.callback(asyncio.create_task(keep_sending()).cancel)
        yield enqueue
