"""Which broker a job goes to.

Every process that works has Dramatiq's in-memory broker. With Redis, jobs go there instead, and the
in-memory one takes those that are meant for this process, or that Redis is away for.
"""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from dramatiq.brokers.stub import StubBroker

from app.core.runtime import Enqueue, Runtime, Stage
from app.runs.engine.worker import THREADS, Worker
from app.webhooks.sender import Sender
from workers.actors import consuming, declare_actors, middleware
from workers.middleware import DropDeadLetters

# A command has one run, whose two stages each have a job and a few that are finishing.
_COMMAND_THREADS = 12


@asynccontextmanager
async def open_brokers(
    runtime: Runtime, worker: Worker, sender: Sender, *, works: bool
) -> AsyncIterator[Enqueue]:
    """Only a process that `works` takes jobs. Leaving lets them store their open calls."""

    async def do_job(stage: Stage, subject_id: str) -> None:
        await (sender.start(subject_id) if stage is Stage.DELIVERY else worker.work(stage, subject_id))

    threads = (_COMMAND_THREADS if runtime.by_command else THREADS) if works else 0
    memory = StubBroker([*middleware(runtime.counters), DropDeadLetters()])
    actors = declare_actors(memory, do_job)
    runtime.counters.queue_depths.append(
        lambda: Counter({stage.value: memory.queues[stage.value].unfinished_tasks for stage in Stage})
    )
    async with AsyncExitStack() as stack:
        send_to_redis = None
        if works:
            await stack.enter_async_context(consuming(memory, threads))
        if runtime.settings.redis_url and not runtime.by_command:
            from workers.redis_broker import open_redis_broker

            send_to_redis = await stack.enter_async_context(open_redis_broker(runtime, do_job, threads))
        stack.push_async_callback(worker.drain)

        def enqueue(stage: Stage, run_id: str, *, here: bool = False, delay_ms: int | None = None) -> None:
            if send_to_redis and runtime.bus.connected and not here:
                send_to_redis(stage, run_id)
            elif works:
                actors[stage].send_with_options(args=(run_id,), delay=delay_ms)

        yield enqueue
