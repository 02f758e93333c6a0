"""Reading a run's or a board's slices, classes and fields. The rows name them, so they are bodies."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission
from app.boards.boards import stored_slice_by
from app.boards.models import Board, Row
from app.core import jsontext
from app.core.runtime import Runtime
from app.runs.models import Run, RunColumn
from app.runs.results.analysis import Analysis, analyze_run
from app.runs.results.board_analysis import analyze_board
from app.runs.results.classes import Classes, classes_of
from app.runs.results.fields import FieldSummary
from app.runs.results.slices import SliceSummary
from app.runs.results.slicing import RowSource, suggested_fields


def _may_read(caller: Caller) -> bool:
    caller.require(Permission.GET)
    return caller.reads_bodies


async def _analyzed(runtime: Runtime, owner: Run | Board) -> tuple[Analysis, dict[int, RunColumn]]:
    if isinstance(owner, Board):
        analysis = await analyze_board(runtime, owner)
        return analysis, await analysis.frozen_columns()
    columns = await RunColumn.filter(run_id=owner.id).order_by("position")
    return await analyze_run(runtime, owner), dict(enumerate(columns))


async def read_slices(
    runtime: Runtime, caller: Caller, owner: Run | Board, by: Sequence[str] | None = None
) -> list[SliceSummary] | None:
    """`by` takes the place of its own `slice_by`."""
    if not _may_read(caller):
        return None
    fields = None if by is None else jsontext.load(stored_slice_by(by, runtime.limits)) or []
    analysis, columns = await _analyzed(runtime, owner)
    return (await analysis.sliced_by(fields)).summaries(analysis.method, columns)


async def read_classes(runtime: Runtime, caller: Caller, owner: Run | Board) -> Classes | None:
    if not _may_read(caller):
        return None
    analysis, columns = await _analyzed(runtime, owner)
    return await classes_of(
        analysis.tally, analysis.slices.slices, columns, analysis.method.baseline, analysis.labels
    )


async def read_fields(runtime: Runtime, caller: Caller, owner: Run | Board) -> Sequence[FieldSummary] | None:
    if not _may_read(caller):
        return None
    analysis, columns = await _analyzed(runtime, owner)
    return analysis.fields().summaries(columns)


async def read_slice_fields(runtime: Runtime, caller: Caller, owner: Run | Board) -> list[str] | None:
    if not _may_read(caller):
        return None
    if isinstance(owner, Run):
        return await suggested_fields(RowSource.of_run(owner.id, owner.row_count))
    return await suggested_fields(RowSource.of_board(owner.id, await Row.filter(board_id=owner.id).count()))
