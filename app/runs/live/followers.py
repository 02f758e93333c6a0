"""One watcher's way through runs: pages from the store while it is behind, and then their feeds' frames."""

import asyncio
from collections import deque
from contextlib import AsyncExitStack

from app.core.runtime import Runtime
from app.runs.live.feed import FrameInbox, RunFeed
from app.runs.live.frames import Frame


class _Follower:
    """Of one run."""

    def __init__(self, feed: RunFeed, cursor: int, arrived: asyncio.Event) -> None:
        self._feed = feed
        self._cursor = cursor
        self._arrived = arrived
        self._inbox: FrameInbox | None = None
        self.has_ended = feed.run is None

    async def next_frame(self) -> Frame | None:
        """None where there is none for now."""
        feed = self._feed
        while not self.has_ended:
            if self._inbox and not self._inbox.dropped:
                if frame := self._inbox.take():
                    self._cursor, self.has_ended = frame.cursor, frame.run.has_ended
                return frame
            if self._cursor > feed.seq:
                # The cursor is from another server, which had read further.
                feed.hear({})
                await asyncio.sleep(0.01)
            elif self._cursor < feed.seq:
                page = await feed.page_after(self._cursor)
                self._cursor = page.cursor
                if page.cells:
                    return page
            else:
                self._inbox = feed.join(self._arrived)
        return None

    def leave(self) -> None:
        if self._inbox:
            self._feed.drop(self._inbox)


class Followers:
    """True while a run that it follows has frames to come. `arrived` is set when there may be one."""

    def __init__(self, runtime: Runtime, arrived: asyncio.Event) -> None:
        self._runtime = runtime
        self._arrived = arrived
        self._runs = deque[tuple[_Follower, AsyncExitStack]]()

    def __bool__(self) -> bool:
        return bool(self._runs)

    async def follow(self, run_id: str, cursor: int) -> None:
        watching = AsyncExitStack()
        feed = await watching.enter_async_context(RunFeed.watching(self._runtime, run_id))
        follower = _Follower(feed, cursor, self._arrived)
        watching.callback(follower.leave)
        self._runs.append((follower, watching))

    async def next_frame(self) -> Frame | None:
        """None where there is none for now. The runs take turns, so that a catch-up holds up no other."""
        for _ in range(len(self._runs)):
            self._runs.rotate(-1)
            follower, watching = self._runs[-1]
            frame = await follower.next_frame()
            if follower.has_ended:
                self._runs.pop()
                await watching.aclose()
            if frame:
                return frame
        return None

    async def aclose(self) -> None:
        while self._runs:
            await self._runs.pop()[1].aclose()
