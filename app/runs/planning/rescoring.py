"""The plan of a run that scores what a board shows, and generates nothing."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field, replace

from app.access.callers import Caller, fetch
from app.boards.columns import columns_of
from app.boards.models import Board
from app.boards.present import PresentColumns
from app.boards.scorers import board_scorers
from app.columns.config import ColumnConfig
from app.columns.variants import Variant, column_kind
from app.core.errors import Invalid, within
from app.core.jsontext import storable
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.providers.routes import load_routes
from app.runs.models import Run, RunColumn, run_id_of
from app.runs.planning.plans import CellPlan, ColumnPlan, RowPlan, RunOptions, RunPlan, route_ids_of
from app.runs.planning.queries import BoardRow, Output, ShownCell, rows_with_cells, shown_outputs
from app.runs.planning.reuse import mark_judged
from app.runs.planning.shown import require_settled
from app.runs.states import RunKind, Source
from app.scorers.frozen import any_pairwise, freeze_scorers
from app.scorers.models import Scorer


@dataclass(frozen=True, slots=True)
class BoardScoring:
    """None takes all of the board's cells, or all of its scorers. The board decides repeats and margin."""

    board_id: str
    cell_ids: Sequence[str] | None = None
    scorer_ids: Sequence[str] | None = None
    options: RunOptions = field(default_factory=RunOptions)


async def plan_scoring(runtime: Runtime, caller: Caller, board: Board, wanted: BoardScoring) -> RunPlan:
    scorers = await freeze_scorers(runtime, caller, await _chosen_scorers(runtime, caller, wanted))
    routes = await load_routes(runtime, caller.organization_id, route_ids_of((), scorers))
    present = await PresentColumns.load(runtime, board.organization_id, await columns_of(board.id))
    standing = await _standing_outputs(board.id, present)
    outputs, partners = _chosen_outputs(wanted, standing), []
    if any_pairwise(scorers):
        baseline = [one for one in standing if present.columns[one.column_id].position == 0]
        places_asked = {(one.row_id, one.repeat) for one in outputs}
        if met := {one for one in baseline if (one.row_id, one.repeat) in places_asked}:
            partners = list(met.difference(outputs))
        elif not (scorers := [scorer for scorer in scorers if not scorer.check.scale.pairwise]):
            raise Invalid(
                "Column A has no answers to compare these with. Run it first.", code="NOTHING_TO_RUN"
            )
    outputs, partner_ids = outputs + partners, {output.cell_id for output in partners}
    cell_ids = {output.cell_id for output in outputs}
    row_ids = list(dict.fromkeys(output.row_id for output in outputs))
    copy_ids = {output.column_id: output.copy_id for output in outputs}
    copies = {copy.source_id: copy for copy in await RunColumn.filter(id__in=list(copy_ids.values()))}
    columns = [
        ColumnPlan(
            column.position,
            column_letter(column.position),
            column.name,
            Variant.load(copy.variant),
            column.digest,
            column.id,
            copy.resolution,
        )
        for column in present.columns.values()
        if (copy := copies.get(column.id))
    ]
    places = {column.source_id: place for place, column in enumerate(columns)}

    def plan_row(row: BoardRow, shown: list[ShownCell]) -> RowPlan:
        chosen, cells = [cell for cell in shown if cell.id in cell_ids], []
        for cell in chosen:
            place, unedited = places[cell.column_id], cell.row_digest == row.case.digest
            require_settled(cell, columns[place], row)
            source = Source.SHOWN if cell.id in partner_ids else Source.REUSED
            cells.append(CellPlan(place, cell.repeat, source, cell.answer_id, cell.id, unedited))
        return RowPlan(row.case, row.id, row.position, cells, [cell.id for cell in chosen])

    async def rows() -> AsyncIterator[list[RowPlan]]:
        async for some in rows_with_cells(board.id, row_ids):
            plans = [plan_row(row, shown) for row, shown in some]
            await mark_judged(plans, columns, scorers, routes, afresh=wanted.options.rescore)
            yield plans

    runs = await Run.filter(board_id=board.id, on_board=True).order_by("created_at")
    maker_ids = {run_id_of(copy_id) for copy_id in {output.copy_id for output in outputs}}
    anytime = any(_stopped_early(run) for run in runs if run.id in maker_ids)
    options = replace(wanted.options, repeats=max(one.repeat for one in outputs) + 1, margin=runs[-1].margin)
    return RunPlan(
        RunKind.SCORING,
        columns,
        scorers,
        len(row_ids),
        rows,
        options,
        board.id,
        len(outputs),
        anytime,
        slice_by=board.slice_by,
    )


def _stopped_early(run: Run) -> bool:
    """Rows that an early stop or a cancellation chose stay its choice when they are scored again."""
    return run.stop_when_decided or run.anytime or (run.kind == RunKind.BOARD and run.cancelled > 0)


async def _chosen_scorers(runtime: Runtime, caller: Caller, wanted: BoardScoring) -> list[Scorer]:
    if wanted.scorer_ids is None:
        scorers = await board_scorers(wanted.board_id)
    else:
        with within("scorer_ids"):
            runtime.limits.check("scorers", len(wanted.scorer_ids), "scorers")
        names = dict.fromkeys(wanted.scorer_ids)
        scorers = [await fetch(caller, Scorer, name, "scorer", "scorer_ids") for name in names]
    if not scorers:
        raise Invalid("There is no scorer to score with.", code="NOTHING_TO_RUN", field=["scorer_ids"])
    return scorers


async def _standing_outputs(board_id: str, present: PresentColumns) -> list[Output]:
    """An answer stands while its column and its row's input do, whatever the expected output."""
    # These may read their outputs from the metadata.
    recorded = {
        one.id
        for one in present.columns.values()
        if column_kind(ColumnConfig.load(one.config).kind).outputs_in_row
    }
    return [
        output
        for output in await shown_outputs(board_id)
        if present.is_current(output.column_id, output.column_digest, output.resolution)
        and (output.same_metadata or output.column_id not in recorded)
    ]


def _chosen_outputs(wanted: BoardScoring, outputs: list[Output]) -> list[Output]:
    if wanted.cell_ids is not None:
        chosen = set(wanted.cell_ids)
        outputs = [output for output in outputs if output.cell_id in chosen]
        if unknown := chosen - {output.cell_id for output in outputs}:
            raise Invalid(
                f"`{storable(min(unknown)[:80])}` is not a present output of this board. "
                "A cell that failed, is stale or has been replaced cannot be scored.",
                code="NOT_FOUND",
                field=["cell_ids"],
            )
    if not outputs:
        raise Invalid("The board has no present outputs to score. Run it first.", code="NOTHING_TO_RUN")
    return outputs
