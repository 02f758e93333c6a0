"""The streams that each key has open: counted, and ended when the key or the server can no longer serve."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from app.access.authentication import refresh
from app.access.callers import Caller
from app.core.bus.alarm import Alarm
from app.core.bus.topics import KEYS
from app.core.errors import Forbidden, Refusal, Unauthenticated
from app.core.faults import log_fault
from app.core.runtime import Runtime

# Covers a change made by another process whose announcement did not arrive.
RECHECK_SECONDS = 1.0


class ServerStopping(Exception):
    """The stream was cut off, not completed: the client should connect again and resume."""


@dataclass(eq=False, slots=True)
class _Stream:
    caller: Caller
    deadline: asyncio.Timeout
    cause: Exception | None = None

    def end(self, cause: Exception) -> None:
        if self.cause is None:
            self.cause = cause
            self.deadline.reschedule(0)


class OpenStreams:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_key: dict[str | None, set[_Stream]] = {}
        self._alarm = Alarm()
        self._watcher: asyncio.Task[None] | None = None
        self._stopping = False

    @asynccontextmanager
    async def holding(self, caller: Caller) -> AsyncIterator[None]:
        """Interrupts its block with a refusal or with `ServerStopping`. Not for use inside a generator."""
        if self._stopping:
            raise ServerStopping
        count = len(self._by_key.get(caller.key_id, ())) + 1
        self._runtime.limits.check("subscriptions", count, "open subscriptions of one key")
        stream = _Stream(caller, asyncio.timeout(None))
        try:
            async with stream.deadline:
                self._add(stream)
                try:
                    yield
                finally:
                    self._remove(stream)
        except TimeoutError:
            if stream.cause is None:
                raise
            raise stream.cause from None

    def stop(self) -> None:
        self._stopping = True
        for streams in self._by_key.values():
            for stream in streams:
                stream.end(ServerStopping())

    def _add(self, stream: _Stream) -> None:
        self._by_key.setdefault(stream.caller.key_id, set()).add(stream)
        if self._watcher is None:
            self._watcher = asyncio.create_task(self._watch())

    def _remove(self, stream: _Stream) -> None:
        streams = self._by_key[stream.caller.key_id]
        streams.remove(stream)
        if not streams:
            del self._by_key[stream.caller.key_id]
        if not self._by_key and self._watcher:
            self._watcher.cancel()
            self._watcher = None

    async def _watch(self) -> None:
        with self._runtime.bus.listening(KEYS, self._alarm.ring):
            while True:
                await self._alarm.wait(RECHECK_SECONDS)
                try:
                    for key_id in list(self._by_key):
                        await self._recheck(key_id)
                except Exception as fault:
                    log_fault(fault, "checking the keys of open subscriptions")

    async def _recheck(self, key_id: str | None) -> None:
        opened_before = set(self._by_key.get(key_id, ()))
        caller: Caller | None = None
        cause: Refusal = Forbidden("What the key may do has changed. Subscribe again.")
        try:
            caller = await refresh(key_id)
        except Unauthenticated as revoked:
            cause = revoked
        for stream in opened_before & self._by_key.get(key_id, set()):
            if stream.caller != caller:
                stream.end(cause)
