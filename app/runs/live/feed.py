"""A run's live frames, made once for all of its watchers in this process."""

import asyncio
import math
import time
from collections import deque
from typing import Any

from app.core.bus import topics
from app.core.bus.alarm import Alarm
from app.core.runtime import Runtime
from app.runs.live.frames import FRAME_CELLS, Frame, as_deleted, changes, not_yet_ended
from app.runs.live.sharing import Watch
from app.runs.live.transcript import Transcript
from app.runs.models import Run
from app.runs.results.cells import CellView, select_cells
from app.runs.states import CellStatus, Phase

_FRAME_SECONDS = 0.05
# Covers a lost announcement, and a run of `proofboard run`, which shares no bus with this process.
_POLL_SECONDS = 0.5
_MOST_WAITING_FRAMES = 40


class Inbox:
    """One watcher's frames. One who falls too far behind is `dropped`, and catches up from the store."""

    def __init__(self) -> None:
        self.frames = deque[Frame]()
        self.arrived = asyncio.Event()
        self.dropped = False


class RunFeed(Watch):
    """It has passed on every change up to `seq`. `run` is None where it was gone from the start."""

    def __init__(self, runtime: Runtime, run_id: str) -> None:
        super().__init__(runtime, run_id)
        self.run: Run | None = None
        self.seq = 0
        self._running: dict[str, CellView] = {}
        self._transcript = Transcript()
        self._inboxes: set[Inbox] = set()
        self._alarm = Alarm()
        self._moved = False
        self._stall: str | None = None
        self._read_at = self._spoke_at = self._recapped_at = 0.0

    def hear(self, news: dict[str, Any]) -> None:
        self._moved |= "text" not in news
        for piece in news.get("text", ()):
            self._transcript.hear(*piece)
        self._alarm.ring()

    def join(self) -> Inbox:
        """For a watcher who has every ended cell up to `seq`. Its first frames bring the open ones."""
        assert self.run is not None
        inbox, cells = Inbox(), list(self._running.values())
        for start in range(0, len(cells) or 1, FRAME_CELLS):
            some = cells[start : start + FRAME_CELLS]
            inbox.frames.append(
                Frame(self.seq, self.run, some, self._transcript.so_far(cell.id for cell in some))
            )
        self._inboxes.add(inbox)
        return inbox

    def leave(self, inbox: Inbox) -> None:
        self._inboxes.discard(inbox)

    async def start(self) -> None:
        self.run = await Run.get_or_none(id=self.topic)
        self.seq = self.run.seq if self.run else 0
        if self.run and not self.run.has_ended:
            running = await select_cells(
                self._runtime,
                f"SELECT id FROM cell WHERE run_id = ? AND phase = {Phase.ANSWERING:d} AND status = ?"
                " AND seq + 0 <= ?",
                self.topic,
                CellStatus.RUNNING.value,
                self.seq,
            )
            self._running = {cell.id: cell for cell in running}
            self._ask_for_recap()
            # Once more a little later, since the bus may not have been listening yet.
            self._transcript.has_gap = bool(running)

    async def step(self) -> None:
        """Text after a quiet spell goes out at once, and whatever follows is gathered into frames."""
        now = time.monotonic()
        read_due = self._read_at + (_FRAME_SECONDS if self._moved else _POLL_SECONDS)
        has_text = not self._transcript.unsent.isdisjoint(self._running)
        text_due = (
            self._spoke_at + _FRAME_SECONDS
            if has_text or (self._moved and self._transcript.unsent)
            else math.inf
        )
        if now < (due := min(read_due, text_due)):
            await self._alarm.wait(due - now)
            return
        if self._transcript.has_gap and now >= self._recapped_at + _POLL_SECONDS:
            self._ask_for_recap()
        if self._transcript.unsent:
            self._spoke_at = now
        if self._moved or now >= read_due:
            self._moved, self._read_at = False, now
            await self._read()
        self._pass_text_on()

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
        stall_before, self._stall = self._stall, self._runtime.stalls.causes().get(run.id)
        changed = (run.status, run.waiting_for_id, self._stall) != (
            before.status,
            before.waiting_for_id,
            stall_before,
        )
        while self.seq < run.seq or changed:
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

    def _deliver(self, frame: Frame) -> None:
        for inbox in list(self._inboxes):
            if len(inbox.frames) < _MOST_WAITING_FRAMES:
                inbox.frames.append(frame)
            else:
                self._inboxes.remove(inbox)
                inbox.frames.clear()
                inbox.dropped = True
            inbox.arrived.set()
