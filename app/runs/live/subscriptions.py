"""Watching runs. A subscription only reads: closing it changes nothing."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import TypeAlias

from app.access.callers import Caller, Permission
from app.boards.boards import get_board
from app.boards.models import Board
from app.core.runtime import Runtime
from app.core.store.pages import Texts, bad_cursor, cursor_number
from app.runs.live.feed import RunFeed
from app.runs.live.frames import Frame
from app.runs.live.run_lists import BoardRunList, RunList, RunNews
from app.runs.results.run_results import get_run

_Relayed: TypeAlias = asyncio.Queue[Frame | Board | Exception | None]


async def run_frames(
    runtime: Runtime, caller: Caller, run_id: str, after: str | None = None, texts: Texts = Texts.ALL
) -> AsyncGenerator[Frame, None]:
    """The run so far, or since the cursor `after`, and then live frames until it ends."""
    run = await get_run(runtime, caller, run_id)
    cursor = 0 if after is None else cursor_number(after)
    if cursor > run.seq:
        raise bad_cursor("run")
    async with aclosing(_follow(runtime, run.id, cursor)) as frames:
        async for whole in frames:
            for frame in await whole.fitted(texts, runtime.limits):
                yield frame


async def _follow(runtime: Runtime, run_id: str, cursor: int) -> AsyncGenerator[Frame, None]:
    async with RunFeed.watching(runtime, run_id) as feed:
        while feed.run:
            if cursor > feed.seq:
                # The cursor is from another server, which had read further.
                feed.hear({})
                await asyncio.sleep(0.01)
            elif cursor < feed.seq:
                page = await feed.page_after(cursor)
                cursor = page.cursor
                if page.cells:
                    yield page
            else:
                async with aclosing(feed.live_frames()) as frames:
                    async for frame in frames:
                        yield frame
                        cursor = frame.cursor
                        if frame.run.has_ended:
                            return


async def run_updates(runtime: Runtime, caller: Caller) -> AsyncGenerator[RunNews, None]:
    """The organization's unfinished runs, and then each run as it starts, moves and ends."""
    caller.require(Permission.LIST, Permission.GET)
    async with RunList.watching(runtime, caller.organization_id) as run_list:
        with run_list.inbox() as inbox:
            while True:
                inbox.arrived.clear()
                while inbox.news:
                    yield inbox.news.pop(next(iter(inbox.news)))
                await inbox.arrived.wait()


async def board_frames(
    runtime: Runtime,
    caller: Caller,
    board_id: str,
    *,
    known_version: int | None = None,
    replay: bool = True,
    texts: Texts = Texts.ALL,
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
            if isinstance(item, Board):
                yield item
                continue
            for frame in await item.fitted(texts, runtime.limits):
                yield frame
    finally:
        relaying.cancel()


async def _relay_board(
    runtime: Runtime, board: Board, relayed: _Relayed, known_version: int | None, replay: bool
) -> None:
    async def relay_run(run_id: str, cursor: int) -> None:
        async with aclosing(_follow(runtime, run_id, cursor)) as frames:
            async for frame in frames:
                await relayed.put(frame)

    async with BoardRunList.watching(runtime, board.id) as run_list, asyncio.TaskGroup() as relays:
        with run_list.inbox() as inbox:
            followed = set[str]()
            inbox.wants_progress = False
            cursors = {} if replay else {run_id: news.run.seq for run_id, news in inbox.news.items()}
            if known_version not in (None, board.version):
                await relayed.put(board)
            while run_list.board:
                inbox.arrived.clear()
                for run_id in [run_id for run_id in inbox.news if run_id not in followed]:
                    followed.add(run_id)
                    relays.create_task(relay_run(run_id, cursors.get(run_id, 0)))
                inbox.news.clear()
                if run_list.board.version > board.version:
                    await relayed.put(board := run_list.board)
                else:
                    await inbox.arrived.wait()
