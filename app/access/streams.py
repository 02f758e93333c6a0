"""The streams that each key has open: counted, and ended when the key or the server can no longer serve."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import chain

from app.access.authentication import refresh
from app.access.callers import Caller
from app.core.bus.topics import KEYS
from app.core.errors import Forbidden, Refusal, Unauthenticated
from app.core.feeds import Feed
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


class _OpenStreams(Feed):
    """Reads their keys again and again, for as long as any is open."""

    def __init__(self, runtime: Runtime, topic: str) -> None:
        super().__init__(runtime, topic)
        self.by_key: dict[str | None, set[_Stream]] = {}

    async def start(self) -> None:
        """The first stream's key has only just been checked."""

    async def step(self) -> None:
        await self._alarm.wait(RECHECK_SECONDS)
        # One of a person's sign-ins can end while the others go on.
        by_credential = defaultdict[str | None, list[_Stream]](list)
        for stream in chain.from_iterable(self.by_key.values()):
            by_credential[stream.caller.sign_in_id or stream.caller.key_id].append(stream)
        for opened_before in by_credential.values():
            caller: Caller | None = None
            cause: Refusal = Forbidden("What the role may do has changed. Subscribe again.")
            try:
                caller = await refresh(self._runtime, opened_before[0].caller)
            except Unauthenticated as revoked:
                cause = revoked
            for stream in opened_before:
                if stream.caller != caller and stream in self.by_key.get(stream.caller.key_id, ()):
                    stream.end(cause)


@asynccontextmanager
async def open_stream(runtime: Runtime, caller: Caller) -> AsyncIterator[None]:
    """Interrupts its block with a refusal or with `ServerStopping`. Not for use inside a generator."""
    async with _OpenStreams.watching(runtime, KEYS) as opened:
        if runtime.refuses_streams:
            raise ServerStopping
        count = len(opened.by_key.get(caller.key_id, ())) + 1
        runtime.limits.check("subscriptions", count, "open subscriptions of one key")
        stream = _Stream(caller, asyncio.timeout(None))
        of_key = opened.by_key.setdefault(caller.key_id, set())
        try:
            async with stream.deadline:
                of_key.add(stream)
                yield
        except TimeoutError:
            if stream.cause is None:
                raise
            raise stream.cause from None
        finally:
            of_key.discard(stream)
            if not of_key:
                del opened.by_key[caller.key_id]


def stop_streams(runtime: Runtime) -> None:
    runtime.refuses_streams = True
    if opened := runtime.feeds.get(KEYS):
        for stream in chain.from_iterable(opened.by_key.values()):
            stream.end(ServerStopping())
