"""The runs of a board or of an organization, as they start, move and end."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from tortoise.expressions import Q

from app.boards.models import Board
from app.boards.trashing import NOT_IN_TRASH
from app.core.feeds import Feed
from app.core.runtime import Runtime
from app.runs.live.frames import POLL_SECONDS, as_deleted
from app.runs.models import Run
from app.runs.states import UNFINISHED

# A run may start and end between two looks, and its end is stamped a little before it is committed.
_LATELY = timedelta(seconds=20)


@dataclass(frozen=True, slots=True, eq=False)
class RunNews:
    """`shared` is as a frame's."""

    run: Run
    shared: dict[object, Any] = field(default_factory=dict)


@dataclass(eq=False)
class Inbox:
    """One watcher's unread news: the latest of each run.

    Unless it `wants_progress`, it is told of a run only once.
    """

    news: dict[str, RunNews]
    wants_progress: bool = True
    arrived: asyncio.Event = field(default_factory=asyncio.Event)


class RunList(Feed):
    """Of the organization whose id is `topic`."""

    _least_seconds_apart = 0.2

    def __init__(self, runtime: Runtime, topic: str) -> None:
        super().__init__(runtime, topic)
        self._runs: dict[str, Run] = {}
        self._states: dict[str, tuple[object, ...]] = {}
        self._inboxes: set[Inbox] = set()
        self._read_at = 0.0
        self._since = runtime.now()

    @contextmanager
    def inbox(self) -> Iterator[Inbox]:
        """It starts with the runs that have not ended."""
        inbox = Inbox({run.id: RunNews(run) for run in self._runs.values() if not run.has_ended})
        self._inboxes.add(inbox)
        try:
            yield inbox
        finally:
            self._inboxes.remove(inbox)

    def _scope(self) -> dict[str, Any]:
        return {"organization_id": self.topic}

    async def start(self) -> None:
        await self._read()

    async def step(self) -> None:
        await self._alarm.wait(POLL_SECONDS)
        await asyncio.sleep(self._read_at + self._least_seconds_apart - time.monotonic())
        self._read_at = time.monotonic()
        await self._read()

    async def _read(self) -> None:
        now = self._runtime.now()
        awaited = {run.id for run in self._runs.values() if not run.has_ended}
        recent = Q(status__in=UNFINISHED) | Q(ended_at__gte=self._since - _LATELY) | Q(id__in=list(awaited))
        runs = await Run.filter(recent, kept=False, **self._scope()).order_by("created_at")
        runs += [as_deleted(self._runs[run_id], now) for run_id in awaited - {run.id for run in runs}]
        stalls, before = self._runtime.stalls.causes(), self._states
        self._states = {
            run.id: (
                run.status,
                run.waiting_for_id,
                run.waits,
                run.unsettled,
                run.done,
                run.spent_nanos,
                stalls.get(run.id),
            )
            for run in runs
        }
        for run in runs:
            if self._states[run.id] != before.get(run.id):
                news = RunNews(run)
                for inbox in self._inboxes:
                    if inbox.wants_progress or run.id not in before:
                        inbox.news[run.id] = news
                        inbox.arrived.set()
        self._runs, self._since = {run.id: run for run in runs}, now


class BoardRunList(RunList):
    """Of the board whose id is `topic`. It also follows edits; `board` is None once it is gone."""

    _least_seconds_apart = 0.02
    board: Board | None = None

    def _scope(self) -> dict[str, Any]:
        return {"board_id": self.topic, "on_board": True}

    async def _read(self) -> None:
        await super()._read()
        before, self.board = self.board, await Board.get_or_none(NOT_IN_TRASH, id=self.topic)
        if (before and before.version) != (self.board and self.board.version):
            for inbox in self._inboxes:
                inbox.arrived.set()
