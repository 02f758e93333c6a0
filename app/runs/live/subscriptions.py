"""Watching runs. A subscription only reads: closing it changes nothing."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import TypeAlias

from app.access.callers import Caller, Permission
from app.boards.boards import get_board
from app.boards.models import Board
from app.errors import Invalid
from app.runs.live.feed import RunFeed
from app.runs.live.frames import Frame, changes, not_yet_ended
from app.runs.live.rosters import BoardRoster, Roster, RunNews
from app.runs.live.sharing import watching
from app.runs.results.of_runs import get_run
from app.runs.states import CellStatus
from app.runtime import Runtime
from app.store.pages import cursor_number

_Relayed: TypeAlias = asyncio.Queue[Frame | Board | Exception | None]


async def run_frames(
    runtime: Runtime, caller: Caller, run_id: str, after: str | None = None
) -> AsyncGenerator[Frame, None]:
    """The run so far, or since the cursor `after`, and then live frames until it ends."""
    run = await get_run(runtime, caller, run_id)
    cursor = 0 if after is None else cursor_number(after)
    if cursor > run.seq:
        raise Invalid("`after` is not a cursor that this run gave.", code="BAD_CURSOR", field=["after"])
    async with aclosing(_follow(runtime, run.id, cursor)) as frames:
        async for frame in frames:
            yield frame


async def _follow(runtime: Runtime, run_id: str, cursor: int) -> AsyncGenerator[Frame, None]:
    async with watching(runtime, RunFeed, run_id) as feed:
        while feed.run:
            if cursor > feed.seq:
                # The cursor is from another server, which had read further.
                feed.hear({})
                await asyncio.sleep(0.01)
            elif cursor < feed.seq:
                run = not_yet_ended(feed.run)
                cells, cursor = await changes(run_id, cursor, feed.seq)
                if ended := [cell for cell in cells if cell.status != CellStatus.RUNNING]:
                    yield Frame(cursor, run, ended)
            else:
                inbox = feed.join()
                try:
                    while not inbox.dropped:
                        if not inbox.frames:
                            inbox.arrived.clear()
                            await inbox.arrived.wait()
                            continue
                        yield (frame := inbox.frames.popleft())
                        cursor = frame.cursor
                        if frame.run.has_ended:
                            return
                finally:
                    feed.leave(inbox)


async def run_updates(runtime: Runtime, caller: Caller) -> AsyncGenerator[RunNews, None]:
    """The organization's unfinished runs, and then each run as it starts, moves and ends."""
    caller.require(Permission.LIST, Permission.GET)
    async with watching(runtime, Roster, caller.organization_id) as roster:
        tray = roster.join()
        try:
            while True:
                tray.arrived.clear()
                while tray.news:
                    yield tray.news.pop(next(iter(tray.news)))
                await tray.arrived.wait()
        finally:
            roster.leave(tray)


async def board_frames(
    runtime: Runtime, caller: Caller, board_id: str, *, known_version: int | None = None, replay: bool = True
) -> AsyncGenerator[Frame | Board, None]:
    """The frames of the board's runs, and the board after each edit, until it is deleted.

    Without `replay`, a run that is under way is followed from now, not from its start.
    """
    board = await get_board(runtime, caller, board_id)
    relayed: _Relayed = asyncio.Queue(1)

    async def relay_all() -> None:
        try:
            await _relay_board(runtime, board, relayed, known_version, replay)
            await relayed.put(None)
        except* Exception as faults:
            await relayed.put(faults.exceptions[0])

    relaying = asyncio.create_task(relay_all())
    try:
        while item := await relayed.get():
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        relaying.cancel()


async def _relay_board(
    runtime: Runtime, board: Board, relayed: _Relayed, known_version: int | None, replay: bool
) -> None:
    async def relay_run(run_id: str, cursor: int) -> None:
        async with aclosing(_follow(runtime, run_id, cursor)) as frames:
            async for frame in frames:
                await relayed.put(frame)

    async with watching(runtime, BoardRoster, board.id) as roster, asyncio.TaskGroup() as relays:
        tray, followed = roster.join(), set[str]()
        cursors = {} if replay else {run_id: news.run.seq for run_id, news in tray.news.items()}
        try:
            if known_version not in (None, board.version):
                await relayed.put(board)
            while roster.board:
                tray.arrived.clear()
                for run_id in [run_id for run_id in tray.news if run_id not in followed]:
                    followed.add(run_id)
                    relays.create_task(relay_run(run_id, cursors.get(run_id, 0)))
                tray.news.clear()
                if roster.board.version > board.version:
                    await relayed.put(board := roster.board)
                else:
                    await tray.arrived.wait()
        finally:
            roster.leave(tray)
