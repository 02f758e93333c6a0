"""One reader of the store for all who watch the same thing in this process."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Self

from app.core.bus.alarm import Alarm
from app.core.faults import log_fault
from app.core.runtime import Runtime

_RETRY_SECONDS = 1.0


class Feed(ABC):
    """`topic` is the bus's topic that it listens to."""

    def __init__(self, runtime: Runtime, topic: str) -> None:
        self.topic = topic
        self._runtime = runtime
        self._alarm = Alarm()
        self._watchers = 0
        self._started: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._task = asyncio.create_task(self._keep_reading())

    @classmethod
    @asynccontextmanager
    async def watching(cls, runtime: Runtime, topic: str) -> AsyncIterator[Self]:
        """The first watcher of a topic starts its feed, and the last ends it."""
        if topic not in runtime.feeds:
            runtime.feeds[topic] = cls(runtime, topic)
        feed: Self = runtime.feeds[topic]
        feed._watchers += 1
        try:
            await asyncio.shield(feed._started)
            yield feed
        finally:
            feed._watchers -= 1
            if not feed._watchers:
                del runtime.feeds[topic]
                feed._task.cancel()

    def hear(self, news: dict[str, Any]) -> None:
        self._alarm.ring()

    @abstractmethod
    async def start(self) -> None:
        """Read the state that a first watcher finds."""

    @abstractmethod
    async def step(self) -> None:
        """Wait for a change, and pass it on. After a failure it is called again."""

    async def _keep_reading(self) -> None:
        with self._runtime.bus.listening(self.topic, self.hear):
            try:
                await self.start()
            except Exception as fault:
                self._started.set_exception(fault)
                return
            self._started.set_result(None)
            while True:
                try:
                    await self.step()
                except Exception as fault:
                    log_fault(fault, f"watching {self.topic}")
                    await asyncio.sleep(_RETRY_SECONDS)
