"""The plan of a board's run: which cells need a call, and which can reuse an answer."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import starmap

from app.access.callers import Caller
from app.boards.columns import columns_of
from app.boards.models import Board, Column
from app.boards.present import PresentColumns
from app.boards.scorers import board_scorers
from app.columns.attaching import attached_fields
from app.columns.config import ColumnConfig
from app.columns.validation import resolve_variant
from app.columns.variants import recorded_fields
from app.core.errors import Refusal, within
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.providers.routes import load_routes
from app.providers.wire.messages import Route
from app.runs.planning.plans import (
    CellPlan,
    ColumnPlan,
    RowPlan,
    RunOptions,
    RunPlan,
    fresh_cells,
    route_ids_of,
)
from app.runs.planning.queries import BoardRow, ShownCell, rows_with_cells
from app.runs.planning.reuse import ReusableAnswers, Wanted, mark_judged
from app.runs.planning.shown import chosen_columns, chosen_rows, require_settled
from app.runs.states import Phase, RunKind, Source
from app.scorers.frozen import any_pairwise, freeze_scorers


@dataclass(frozen=True, slots=True)
class BoardRun:
    """`column_ids` and `row_ids` narrow the run; None takes them all."""

    board_id: str
    column_ids: Sequence[str] | None = None
    row_ids: Sequence[str] | None = None
    options: RunOptions = field(default_factory=RunOptions)


async def plan_board_run(
    runtime: Runtime, caller: Caller, board: Board, wanted: BoardRun, *, may_overlap: bool = False
) -> RunPlan:
    options, every = wanted.options, await columns_of(board.id)
    options.check(runtime.limits)
    present = await PresentColumns.load(runtime, board.organization_id, every)
    configs = [ColumnConfig.load(column.config) for column in every]
    plan_column = partial(
        _column_plan, runtime, caller, recorded_fields(configs), attached_fields(configs), present
    )
    chosen = chosen_columns(every, wanted.column_ids)
    columns = [await plan_column(column) for column in chosen]
    scorers = await freeze_scorers(runtime, caller, await board_scorers(board.id))
    partners = await _partners(every, chosen, plan_column) if any_pairwise(scorers) else []
    in_run = sorted([*columns, *partners], key=lambda column: column.index)
    row_ids = await chosen_rows(board.id, wanted.row_ids)
    routes = await load_routes(runtime, caller.organization_id, route_ids_of(in_run, scorers))

    async def rows() -> AsyncIterator[list[RowPlan]]:
        reusable = ReusableAnswers(board.organization_id, board.id, present)
        planner = _RowPlanner(columns, present, routes, options, may_overlap)
        async for some in rows_with_cells(board.id, row_ids):
            # On a thread, since a reuse key may render Jinja.
            plans = await asyncio.to_thread(list, starmap(planner.plan, some))
            await planner.reuse_answers(reusable)
            for plan, (row, shown) in zip(plans, some, strict=True) if partners else ():
                planner.add_partners(plan, row, shown, in_run)
            await mark_judged(plans, in_run, scorers, routes, afresh=options.rerun or options.rescore)
            yield plans

    return RunPlan(
        RunKind.BOARD, in_run, scorers, len(row_ids), rows, options, board.id, slice_by=board.slice_by
    )


async def _partners(
    every: Sequence[Column], chosen: Sequence[Column], plan_column: Callable[[Column], Awaitable[ColumnPlan]]
) -> list[ColumnPlan]:
    """The columns that were not chosen, with whose answers a pairwise scorer compares the chosen ones'."""
    if not chosen:
        return []
    if chosen[0] is not every[0]:
        return [await plan_column(every[0])]
    partners = []
    for column in every:
        # One that is not set up yet has no answers, and must not keep the baseline from running.
        with suppress(Refusal):
            if column not in chosen:
                partners.append(await plan_column(column))
    return partners


async def _column_plan(
    runtime: Runtime,
    caller: Caller,
    hidden: list[str],
    attached: list[str],
    present: PresentColumns,
    column: Column,
) -> ColumnPlan:
    letter = column_letter(column.position)
    with within("columns", column.position, place=f"Column {letter} ({column.name})"):
        variant = await resolve_variant(runtime, caller, ColumnConfig.load(column.config), hidden, attached)
    resolution = present.resolutions[column.id]
    return ColumnPlan(column.position, letter, column.name, variant, column.digest, column.id, resolution)


class _RowPlanner:
    """`plan` notes each cell's request, and `reuse_answers` looks those up together."""

    def __init__(
        self,
        columns: Sequence[ColumnPlan],
        present: PresentColumns,
        routes: Mapping[str, Route],
        options: RunOptions,
        may_overlap: bool,
    ) -> None:
        self._columns = columns
        self._places = {column.source_id: place for place, column in enumerate(columns)}
        self._present = present
        self._routes = routes
        self._options = options
        self._may_overlap = may_overlap
        self._fresh = fresh_cells(columns, options.repeats)
        self._requests: list[tuple[RowPlan, int, Wanted]] = []

    def plan(self, row: BoardRow, shown: list[ShownCell]) -> RowPlan:
        repeats, shown = self._options.repeats, [cell for cell in shown if cell.column_id in self._places]
        plan = RowPlan(
            row.case, row.id, row.position, list(self._fresh), self._further_repeats_to_drop(row, shown)
        )
        at_place = {
            self._places[one.column_id] * repeats + one.repeat: one for one in shown if one.repeat < repeats
        }
        for index, cell in at_place.items():
            if not self._may_overlap:
                require_settled(cell, self._columns[index // repeats], row)
            plan.replaces.append(cell.id)
            plan.cells[index] = plan.cells[index]._replace(
                prior_id=cell.success_id, prior_is_current=self._is_current(cell, row)
            )
        for index, reuse_key in enumerate(self._reuse_keys(row)):
            if reuse_key:
                before = at_place.get(index)
                own = before.answer_id if before and before.reuse_key == reuse_key else None
                self._requests.append((plan, index, Wanted(reuse_key, own, plan.cells[index].prior_id)))
        return plan

    async def reuse_answers(self, reusable: ReusableAnswers) -> None:
        requests, self._requests = self._requests, []
        chosen, displaced = await reusable.choose([wanted for _, _, wanted in requests])
        if displaced:
            requests[0][0].displaces.extend((one.cell_id, one.row_id) for one in displaced)
        for (plan, index, _), answer_id in zip(requests, chosen, strict=True):
            if answer_id:
                plan.cells[index] = plan.cells[index].reusing(answer_id)

    def add_partners(
        self, plan: RowPlan, row: BoardRow, shown: list[ShownCell], in_run: Sequence[ColumnPlan]
    ) -> None:
        """Give the cells their places in `in_run`, and add the answers that its other columns show."""
        places = {column.source_id: place for place, column in enumerate(in_run)}
        cells = [one._replace(column=places[self._columns[one.column].source_id]) for one in plan.cells]
        for cell in shown:
            place = None if cell.column_id in self._places else places.get(cell.column_id)
            if place is None or cell.repeat >= self._options.repeats:
                continue
            if not self._may_overlap:
                require_settled(cell, in_run[place], row)
            if cell.id == cell.success_id and self._is_current(cell, row):
                plan.replaces.append(cell.id)
                cells.append(CellPlan(place, cell.repeat, Source.SHOWN, cell.answer_id, cell.id, True))
        plan.cells[:] = sorted(cells, key=lambda cell: (cell.column, cell.repeat))

    def _is_current(self, cell: ShownCell, row: BoardRow) -> bool:
        same_column = self._present.is_current(cell.column_id, cell.column_digest, cell.resolution)
        return same_column and cell.row_digest == row.case.digest

    def _further_repeats_to_drop(self, row: BoardRow, shown: list[ShownCell]) -> list[str]:
        """An earlier run's further repeat stays while every column has it, so that their totals compare."""
        further = [cell for cell in shown if cell.repeat >= self._options.repeats]
        current = Counter(cell.repeat for cell in further if self._is_current(cell, row))
        return [
            one.id
            for one in further
            if one.phase == Phase.SETTLED and current[one.repeat] < len(self._columns)
        ]

    def _reuse_keys(self, row: BoardRow) -> list[str | None]:
        """For each of the row's cells."""
        keys = list[str | None]()
        if not self._options.rerun:
            case = row.case.case()
            # Checking the row refuses one that cannot be rendered, and names the place.
            with suppress(Refusal, TypeError):
                for column in self._columns:
                    keys += [column.variant.reuse_key(self._routes, case)] * self._options.repeats
        return keys
