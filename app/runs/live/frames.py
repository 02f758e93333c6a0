"""Frames: what changed in a run, up to a commit sequence number."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from operator import attrgetter
from typing import Any

from app.core.runtime import Runtime
from app.runs.live.transcript import Delta
from app.runs.models import Run
from app.runs.results.cells import CellView, select_cells
from app.runs.states import RunStatus

FRAME_CELLS = 200


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """`shared` is where the transport keeps its renderings, so that equal subscribers share one."""

    cursor: int
    run: Run
    cells: Sequence[CellView] = ()
    deltas: Sequence[Delta] = ()
    shared: dict[object, Any] = field(default_factory=dict)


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
    cells = await select_cells(
        runtime,
        "SELECT id FROM cell WHERE run_id = ? AND seq > ? AND seq <= ? ORDER BY seq LIMIT ?",
        run_id,
        after,
        until,
        FRAME_CELLS,
    )
    cells.sort(key=attrgetter("seq"))
    return cells, cells[-1].seq if len(cells) == FRAME_CELLS else until
