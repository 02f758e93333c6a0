"""A run's live frames, made once for all of its watchers in this process."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from app.core.bus import topics
from app.core.feeds import Feed
from app.core.runtime import Runtime
from app.runs.live.frames import FRAME_CELLS, POLL_SECONDS, Frame, as_deleted, changes, not_yet_ended
from app.runs.live.transcript import Transcript
from app.runs.models import Run
from app.runs.results import queries
from app.runs.results.cell_views import CellView, select_cells
from app.runs.states import CellStatus

_FRAME_SECONDS = 0.05
# Sending a frame takes time for each watcher, so a crowd gets fewer and fuller frames.
_CROWD = 200
_SECONDS_PER_WATCHER = 0.000_125
_LONGEST_FRAME_SECONDS = 0.5
# The run's calls and commits get their turn on the event loop between these.
_WOKEN_AT_A_TIME = 32
_MOST_WAITING_FRAMES = 40
_MOST_WAITING_PAGES = 2


@dataclass(eq=False)
class FrameInbox:
    """One watcher's unread frames. `size` leaves out the `opening` ones, whose text the feed holds anyway.

    It is `dropped` if the watcher falls too far behind, who then has to catch up from the store.
    """

    opening: deque[Frame]
    arrived: asyncio.Event
    frames: deque[Frame] = field(default_factory=deque)
    size: int = 0
    dropped: bool = False

    def take(self) -> Frame | None:
        if self.opening:
            return self.opening.popleft()
        if self.frames:
            self.size -= self.frames[0].size
            return self.frames.popleft()
        return None


class RunFeed(Feed):
    """It has passed on every change up to `seq`. `run` is None where it was gone from the start."""

    def __init__(self, runtime: Runtime, run_id: str) -> None:
        super().__init__(runtime, run_id)
        self.run: Run | None = None
        self.seq = 0
        self._running: dict[str, CellView] = {}
        self._transcript = Transcript()
        self._inboxes: set[FrameInbox] = set()
        self._last_read: tuple[Run, set[str]] | None = None
        self._to_wake: dict[FrameInbox, None] = {}
        # What those who join at about the same time share: the open cells, and pages by their cursors.
        self._opening: list[Frame] = []
        self._pages: dict[int, asyncio.Task[Frame]] = {}
        self._moved = False
        self._stall: str | None = None
        self._read_at = self._spoke_at = self._recapped_at = 0.0

    def hear(self, news: dict[str, Any]) -> None:
        self._moved |= "text" not in news
        for piece in news.get("text", ()):
            self._transcript.hear(*piece)
        self._alarm.ring()

    def join(self, arrived: asyncio.Event) -> FrameInbox:
        """For a watcher who has every ended cell up to `seq`. Its first frames bring the open ones."""
        self._opening = self._opening or list(self._open_cells())
        self._inboxes.add(inbox := FrameInbox(deque(self._opening), arrived))
        return inbox

    def drop(self, inbox: FrameInbox) -> None:
        self._inboxes.discard(inbox)
        inbox.dropped = True
        inbox.opening.clear()
        inbox.frames.clear()

    async def page_after(self, cursor: int) -> Frame:
        """For a watcher who is behind `seq`: the next cells that have ended, which may be none."""
        if cursor not in self._pages:
            self._pages[cursor] = asyncio.create_task(self._read_page(cursor))
        return await asyncio.shield(self._pages[cursor])

    async def _read_page(self, cursor: int) -> Frame:
        assert self.run is not None
        run = not_yet_ended(self.run)
        cells, reached = await changes(self._runtime, self.topic, cursor, self.seq)
        return Frame(reached, run, [cell for cell in cells if cell.status != CellStatus.RUNNING])

    def _open_cells(self) -> Iterator[Frame]:
        assert self.run is not None
        cells = list(self._running.values())
        for start in range(0, len(cells) or 1, FRAME_CELLS):
            some = cells[start : start + FRAME_CELLS]
            frame = Frame(self.seq, self.run, some, self._transcript.so_far(cell.id for cell in some))
            yield from frame.split(self._runtime.limits)

    async def start(self) -> None:
        self.run = await Run.get_or_none(id=self.topic)
        self.seq = self.run.seq if self.run else 0
        if self.run and not self.run.has_ended:
            running = await select_cells(self._runtime, queries.running(self.topic, self.seq))
            self._running = {cell.id: cell for cell in running}
            self._ask_for_recap()
            # Once more a little later, since the bus may not have been listening yet.
            self._transcript.has_gap = bool(running)

    async def step(self) -> None:
        """Text after a quiet spell goes out at once, and whatever follows is gathered into frames."""
        now = time.monotonic()
        read_due = self._read_at + (_FRAME_SECONDS if self._moved else POLL_SECONDS)
        has_text = not self._transcript.unsent.isdisjoint(self._running)
        text_due = (
            self._spoke_at + _FRAME_SECONDS
            if has_text or (self._moved and self._transcript.unsent)
            else math.inf
        )
        if now < (due := min(read_due, text_due)):
            await self._alarm.wait(due - now)
            return
        self._opening, self._pages = [], {}
        if self._transcript.has_gap and now >= self._recapped_at + POLL_SECONDS:
            self._ask_for_recap()
        if self._transcript.unsent:
            self._spoke_at = now
        try:
            if self._moved or now >= read_due:
                self._moved, self._read_at = False, now
                await self._read()
            self._pass_text_on()
        finally:
            await self._wake_watchers()
        if self._is_crowded:
            seconds = min(len(self._inboxes) * _SECONDS_PER_WATCHER, _LONGEST_FRAME_SECONDS)
            await asyncio.sleep(now + seconds - time.monotonic())

    @property
    def _is_crowded(self) -> bool:
        return len(self._inboxes) >= _CROWD

    async def _wake_watchers(self) -> None:
        inboxes, self._to_wake = self._to_wake, {}
        for count, inbox in enumerate(inboxes, 1):
            inbox.arrived.set()
            if not count % _WOKEN_AT_A_TIME:
                await asyncio.sleep(0)

    def _ask_for_recap(self) -> None:
        self._transcript.has_gap, self._recapped_at = False, time.monotonic()
        self._runtime.bus.publish(topics.WORKERS, {"recap": self.topic})

    async def _read(self) -> None:
        heard_of, before = self._transcript.cell_ids, self.run
        if before is None or before.has_ended:
            return
        run = await Run.get_or_none(id=self.topic)
        if run is None:
            self.run = as_deleted(before, self._runtime.now())
            self._running.clear()
            self._deliver(Frame(self.seq, self.run))
            return
        earlier, self._last_read = self._last_read or (before, set()), (run, heard_of)
        if self._is_crowded:
            # A crowd hears of changes one step later. By then it has had the last words of the cells that
            # ended, so those need no frame of their own.
            self._moved |= (earlier[0].seq, earlier[0].status) != (run.seq, run.status)
            run, heard_of = earlier
        stall_before, self._stall = self._stall, self._runtime.stalls.causes().get(run.id)
        changed = (run.status, run.waiting_for_id, run.waits, self._stall) != (
            before.status,
            before.waiting_for_id,
            before.waits,
            stall_before,
        )
        while self.seq < run.seq or changed:
            await self._wake_watchers()
            cells, reached = await changes(self._runtime, run.id, self.seq, run.seq)
            ending = {cell.id for cell in cells if cell.status != CellStatus.RUNNING}
            # The last words of a cell come before its end, since an ended cell has no more deltas.
            if not self._transcript.unsent.isdisjoint(ending & self._running.keys()):
                self._pass_text_on()
            self._transcript.forget(ending)
            for cell in cells:
                if cell.id in ending:
                    self._running.pop(cell.id, None)
                else:
                    self._running[cell.id] = cell
            self.run, self.seq, changed = run if reached == run.seq else not_yet_ended(run), reached, False
            self._deliver(Frame(reached, self.run, cells, self._transcript.take(self._running)))
        # A cell is stored as running before it speaks, so these words came after their cells' ends.
        self._transcript.forget(heard_of - self._running.keys())

    def _pass_text_on(self) -> None:
        if self.run and (deltas := self._transcript.take(self._running)):
            self._deliver(Frame(self.seq, self.run, (), deltas))

    def _deliver(self, whole: Frame) -> None:
        limits, self._opening, self._pages = self._runtime.limits, [], {}
        for frame in whole.split(limits):
            for inbox in list(self._inboxes):
                fits = inbox.size + frame.size <= _MOST_WAITING_PAGES * limits.page_characters
                if len(inbox.frames) < _MOST_WAITING_FRAMES and (fits or not (inbox.frames or inbox.opening)):
                    inbox.frames.append(frame)
                    inbox.size += frame.size
                else:
                    self.drop(inbox)
                self._to_wake[inbox] = None
