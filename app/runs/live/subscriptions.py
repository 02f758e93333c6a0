"""Watching runs. A subscription only reads: closing it changes nothing."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from app.access.callers import Caller, Permission
from app.boards.boards import get_board
from app.boards.models import Board
from app.core.runtime import Runtime
from app.core.store.pages import Texts, bad_cursor, cursor_number
from app.runs.live.followers import Followers
from app.runs.live.frames import Frame
from app.runs.live.run_lists import BoardRunList, RunList, RunNews
from app.runs.results.run_results import get_run


async def run_frames(
    runtime: Runtime, caller: Caller, run_id: str, after: str | None = None, texts: Texts = Texts.ALL
) -> AsyncGenerator[Frame, None]:
    """The run so far, or since the cursor `after`, and then live frames until it ends."""
    run = await get_run(runtime, caller, run_id)
    cursor = 0 if after is None else cursor_number(after)
    if cursor > run.seq:
        raise bad_cursor("run")
    arrived = asyncio.Event()
    async with aclosing(Followers(runtime, arrived)) as runs:
        await runs.follow(run.id, cursor)
        while runs:
            arrived.clear()
            if whole := await runs.next_frame():
                for frame in await whole.fitted(texts, runtime.limits):
                    yield frame
            elif runs:
                await arrived.wait()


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
    async with BoardRunList.watching(runtime, board.id) as run_list:
        with run_list.inbox() as inbox:
            inbox.wants_progress = False
            cursors = {} if replay else {run_id: news.run.seq for run_id, news in inbox.news.items()}
            if known_version not in (None, board.version):
                yield board
            async with aclosing(Followers(runtime, inbox.arrived)) as runs:
                while run_list.board or runs:
                    inbox.arrived.clear()
                    while run_list.board and inbox.news:
                        run_id = next(iter(inbox.news))
                        del inbox.news[run_id]
                        await runs.follow(run_id, cursors.get(run_id, 0))
                    if run_list.board and run_list.board.version > board.version:
                        yield (board := run_list.board)
                    elif whole := await runs.next_frame():
                        for frame in await whole.fitted(texts, runtime.limits):
                            yield frame
                    elif run_list.board or runs:
                        await inbox.arrived.wait()
