"""The plan of a board's run: which cells need a call, and which can reuse an answer."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field

from app.access.callers import Caller
from app.boards.models import Board, Column
from app.cases import Case
from app.columns.config import ColumnConfig, ColumnKind
from app.columns.resolution import resolve_variant
from app.columns.variants import recorded_fields
from app.errors import Refusal, within
from app.names import column_letter
from app.providers.routes import load_routes
from app.runs.planning.plans import CellPlan, ColumnPlan, RowPlan, RunOptions, RunPlan, fresh_cells
from app.runs.planning.scoring import board_scorers, freeze_all, judged_already
from app.runs.planning.shown import BoardRow, ShownCell, chosen_columns, chosen_rows, rows_with_cells
from app.runs.states import Phase, RunKind, Source
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.wire.messages import Route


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
    wanted.options.check(runtime.limits)
    chosen, every = await chosen_columns(board.id, wanted.column_ids)
    hidden = recorded_fields(ColumnConfig.load(column.config) for column in every)
    columns = [await _column_plan(runtime, caller, column, hidden) for column in chosen]
    scorers = await freeze_all(runtime, caller, await board_scorers(board.id))
    row_ids = await chosen_rows(board.id, wanted.row_ids)
    lanes = {column.variant.lane for column in columns if column.variant.lane}
    routes = await load_routes(runtime, caller.organization_id, lanes)
    planner = _RowPlanner(columns, scorers, routes, wanted.options, may_overlap)

    async def rows() -> AsyncIterator[list[RowPlan]]:
        async for some in rows_with_cells(board.id, row_ids, scores=any(scorer.lane for scorer in scorers)):
            yield [planner.plan(row, shown) for row, shown in some]

    return RunPlan(RunKind.BOARD, columns, scorers, len(row_ids), rows, wanted.options, board.id)


async def _column_plan(runtime: Runtime, caller: Caller, column: Column, hidden: list[str]) -> ColumnPlan:
    letter = column_letter(column.position)
    with within("columns", column.position, place=f"Column {letter} ({column.name})"):
        variant = await resolve_variant(runtime, caller, ColumnConfig.load(column.config), hidden)
    return ColumnPlan(column.position, letter, column.name, variant, column.digest, column.id)


class _RowPlanner:
    def __init__(
        self,
        columns: Sequence[ColumnPlan],
        scorers: Sequence[FrozenScorer],
        routes: Mapping[str, Route],
        options: RunOptions,
        may_overlap: bool,
    ) -> None:
        self._columns = columns
        self._places = {column.source_id: place for place, column in enumerate(columns)}
        self._scorers = scorers
        self._routes = routes
        self._options = options
        self._may_overlap = may_overlap
        self._fresh = fresh_cells(columns, options.repeats)

    def plan(self, row: BoardRow, shown: list[ShownCell]) -> RowPlan:
        if not shown:
            return RowPlan(row.case, row.id, row.position, self._fresh)
        cells, replaces, case = list(self._fresh), [], row.case.case()
        for cell in shown:
            if (place := self._places.get(cell.column_id)) is None:
                continue
            column = self._columns[place]
            unedited = cell.column_digest == column.digest and cell.row_digest == row.case.digest
            if cell.repeat >= self._options.repeats:
                # A further repeat of an earlier run stays for as long as it is true of the board.
                if cell.phase == Phase.SETTLED and not unedited:
                    replaces.append(cell.id)
                continue
            if not self._may_overlap:
                cell.require_settled(column.letter, row)
            replaces.append(cell.id)
            index = place * self._options.repeats + cell.repeat
            source = Source.PRIOR if self._reusable(column, case, cell) else cells[index].source
            same = unedited and source is not Source.CALL and cell.success_id == cell.id
            judged = same and not self._options.rerun and judged_already(self._scorers, cell.success_scores)
            cells[index] = CellPlan(place, cell.repeat, source, cell.success_id, judged)
        return RowPlan(row.case, row.id, row.position, cells, replaces)

    def _reusable(self, column: ColumnPlan, case: Case, cell: ShownCell) -> bool:
        variant = column.variant
        if self._options.rerun or not cell.success_request or variant.config.kind is not ColumnKind.PROMPT:
            return False
        try:
            messages = variant.messages(case)
        except (Refusal, TypeError):
            # Checking the row refuses it, and names the place.
            return False
        return cell.success_request == variant.request_digest(self._routes[variant.lane or ""], messages)
