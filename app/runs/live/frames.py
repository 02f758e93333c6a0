"""Frames: what changed in a run, up to a commit sequence number."""

import asyncio
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import Any

from app.core.limits import Limits
from app.core.runtime import Runtime
from app.core.store.pages import Texts, count_fitting
from app.runs.live.transcript import Delta
from app.runs.models import Run
from app.runs.results import queries
from app.runs.results.cell_views import CellView, cell_sizes, select_cells
from app.runs.states import CellStatus, RunStatus

FRAME_CELLS = 200
# Covers a lost announcement, and a run of `proofboard run`, which shares no bus with this process.
POLL_SECONDS = 0.5
_RESULTS = Texts.ANSWER | Texts.SCORES


@dataclass(frozen=True, eq=False)
class Frame:
    """Its cells hold previews. `shared` keeps what equal subscribers work out once, such as its rendering."""

    cursor: int
    run: Run
    cells: Sequence[CellView] = ()
    deltas: Sequence[Delta] = ()
    shared: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def size(self) -> int:
        """The characters of its answers, scores, columns and deltas."""
        return (
            sum(cell.size(_RESULTS) for cell in self.cells)
            + sum(len(column.record.variant) for column in {cell.column for cell in self.cells})
            + sum(len(delta.text) for delta in self.deltas)
        )

    async def fitted(self, texts: Texts, limits: Limits) -> Sequence["Frame"]:
        """Itself, or several frames where one would be too large for a reader who wants `texts`."""
        if (fitting := self.shared.get(texts)) is None:
            fitting = self.shared[texts] = asyncio.create_task(self._parts(texts, limits))
        return (fitting.result() if fitting.done() else await asyncio.shield(fitting)) or (self,)

    async def _parts(self, texts: Texts, limits: Limits) -> list["Frame"]:
        """None where it fits: a frame that referred to itself would stay in memory for longer."""
        sizes = await cell_sizes(self.cells, texts)
        return [part for part in self.split(limits, list(sizes.values())) if part is not self]

    def split(self, limits: Limits, sizes_of_cells: Sequence[int] = ()) -> Iterator["Frame"]:
        """Into frames that fit. Without the cells' sizes, only the deltas count."""
        cells, deltas = self.cells, self.deltas
        sizes = [*(sizes_of_cells or [0] * len(cells)), *(len(delta.text) for delta in deltas)]
        if sum(sizes) <= limits.page_characters:
            yield self
            return
        while (count := count_fitting(sizes, limits)) < len(sizes):
            delta_count = max(0, count - len(cells))
            # A reader who resumes from here must still get the ended cells that are left.
            left = (cell.seq - 1 for cell in cells[count:] if cell.status != CellStatus.RUNNING)
            yield Frame(
                min(left, default=self.cursor), not_yet_ended(self.run), cells[:count], deltas[:delta_count]
            )
            cells, deltas, sizes = cells[count:], deltas[delta_count:], sizes[count:]
        yield Frame(self.cursor, self.run, cells, deltas)


def not_yet_ended(run: Run) -> Run:
    """For any frame but the last, so that a client which stops at a final status misses no cell."""
    if run.has_ended:
        run = copy(run)
        run.status, run.ended_at = RunStatus.RUNNING.value, None
    return run


def as_deleted(run: Run, now: datetime) -> Run:
    """A run is cancelled before it is deleted, but a watcher's next look may come after both."""
    run = copy(run)
    run.status, run.ended_at, run.waiting_for_id = RunStatus.CANCELLED.value, now, None
    run.cancelled, run.unsettled = run.total - run.done - run.failed - run.skipped, 0
    return run


async def changes(runtime: Runtime, run_id: str, after: int, until: int) -> tuple[list[CellView], int]:
    """A frame's worth of the cells whose last change lies between the two, and how far that reaches."""
    cells = await select_cells(runtime, queries.changed(run_id, after, until, FRAME_CELLS))
    cells.sort(key=attrgetter("seq"))
    return cells, cells[-1].seq if len(cells) == FRAME_CELLS else until
