"""One reader of the store for all who watch the same thing in this process."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, cast

from app.core.faults import log_fault
from app.core.runtime import Runtime

_RETRY_SECONDS = 1.0


class Watch:
    """`topic` is the bus's topic that it listens to."""

    def __init__(self, runtime: Runtime, topic: str) -> None:
        self._runtime = runtime
        self.topic = topic

    def hear(self, news: dict[str, object]) -> None:
        raise NotImplementedError

    async def start(self) -> None:
        """Read the state that a first watcher finds."""
        raise NotImplementedError

    async def step(self) -> None:
        """Wait for a change, and pass it on. After a failure it is called again."""
        raise NotImplementedError


Kind = TypeVar("Kind", bound=Watch)


class _Shared:
    def __init__(self, runtime: Runtime, watch: Watch) -> None:
        self.watch = watch
        self.watchers = 0
        self.started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.task = asyncio.create_task(self._keep_watching(runtime))

    async def _keep_watching(self, runtime: Runtime) -> None:
        with runtime.bus.listening(self.watch.topic, self.watch.hear):
            try:
                await self.watch.start()
            except Exception as fault:
                self.started.set_exception(fault)
                return
            self.started.set_result(None)
            while True:
                try:
                    await self.watch.step()
                except Exception as fault:
                    log_fault(fault, f"watching {self.watch.topic}")
                    await asyncio.sleep(_RETRY_SECONDS)


@asynccontextmanager
async def watching(runtime: Runtime, make: Callable[[Runtime, str], Kind], topic: str) -> AsyncIterator[Kind]:
    """The first watcher of a topic starts its watch, and the last ends it."""
    watches: dict[str, _Shared] = runtime.feeds
    if topic not in watches:
        watches[topic] = _Shared(runtime, make(runtime, topic))
    shared = watches[topic]
    shared.watchers += 1
    try:
        await asyncio.shield(shared.started)
        yield cast(Kind, shared.watch)
    finally:
        shared.watchers -= 1
        if not shared.watchers:
            del watches[topic]
            shared.task.cancel()
