"""Watching runs."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import strawberry

from app.runs.live import subscriptions
from app.runs.live.frames import Frame
from app.runs.live.transcript import Delta
from schema.base import ID, Info, Wrapper, field, from_record
from schema.base.sizes import wanted_texts
from schema.boards.types import Board
from schema.runs.cells import Cell
from schema.runs.enums import TextChannel
from schema.runs.types import Run


@strawberry.type(description="More of an open cell's text.")
class TextDelta(Wrapper[Delta]):
    cell_id: ID = from_record("The cell.")
    channel: TextChannel = from_record("Which of its texts.")
    text: str = from_record("To be appended, unless `replace`.")
    replace: bool = from_record(
        "True when `text` is all the text so far: at first, and after a late join, a resume or a retry."
    )


@strawberry.type(
    description="What changed since the last frame. Apply `cells`, then `deltas`; a cell that has ended has "
    "its whole output and no more deltas. A frame holds at most 200 cells, and fewer where their texts "
    "are long. A slow reader gets merged frames; it never misses a final state and never slows the run."
)
class RunFrame(Wrapper[Frame]):
    cursor: str = from_record("Pass as `after` to go on after a lost connection, on any server.", convert=str)
    run: Run = from_record("Its status is a final one in the last frame alone.", convert=Run)
    cells: list[Cell] = from_record("Cells that started, ended or were scored.", convert=Cell.each)

    @property
    def shared(self) -> dict[object, Any]:
        return self.record.shared

    @field("Empty without `dataset.read_body`.")
    def deltas(self, info: Info) -> list[TextDelta]:
        return TextDelta.each(info.context.body(self.record.deltas))


@strawberry.type(description="News of a board. One of the two fields is set.")
class BoardFrame:
    board: Board | None = field("Set when it was edited.", default=None)
    frame: RunFrame | None = field("Set when one of its runs moved.", default=None)

    @property
    def shared(self) -> dict[object, Any] | None:
        return self.frame.shared if self.frame else None


@strawberry.type
class Subscription:
    @strawberry.subscription(
        description="The run so far (or since `after`), then live frames. Completes when the run ends."
    )
    async def run_frames(
        self, info: Info, run_id: ID, after: str | None = None
    ) -> AsyncGenerator[RunFrame, None]:
        frames = subscriptions.run_frames(info.runtime, info.caller, run_id, after, wanted_texts(info))
        async with aclosing(frames):
            async for frame in frames:
                yield RunFrame(frame)

    @strawberry.subscription(
        description="Live frames of every run of the board, and its edits, until it is deleted. The board "
        "comes first unless it is at `knownVersion`, where that is given. A run that is under way is sent "
        "from its start; without `replay`, from its open cells on."
    )
    async def board_frames(
        self, info: Info, board_id: ID, known_version: int | None = None, replay: bool = True
    ) -> AsyncGenerator[BoardFrame, None]:
        items = subscriptions.board_frames(
            info.runtime,
            info.caller,
            board_id,
            known_version=known_version,
            replay=replay,
            texts=wanted_texts(info),
        )
        async with aclosing(items):
            async for item in items:
                if isinstance(item, Frame):
                    yield BoardFrame(frame=RunFrame(item))
                else:
                    yield BoardFrame(board=Board(item))

    @strawberry.subscription(
        description="For dashboards: the organization's unfinished runs, then each run as it starts, "
        "progresses and ends."
    )
    async def run_updates(self, info: Info) -> AsyncGenerator[Run, None]:
        async with aclosing(subscriptions.run_updates(info.runtime, info.caller)) as updates:
            async for news in updates:
                yield Run(news.run, shared=news.shared)
