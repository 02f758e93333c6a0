"""The plan of a run that scores what a board shows, and generates nothing."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.access.callers import Caller, fetch
from app.boards.models import Board, BoardScorer, Column
from app.columns.config import ColumnConfig, ColumnKind
from app.columns.variants import Variant
from app.errors import Invalid, within
from app.jsontext import storable
from app.names import column_letter
from app.runs.models import Run, RunColumn, run_id_of
from app.runs.planning.plans import Budget, CellPlan, ColumnPlan, RowPlan, RunOptions, RunPlan
from app.runs.planning.shown import BoardRow, ShownCell, rows_with_cells
from app.runs.states import RunKind, Source
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer, freeze_scorer
from app.scorers.models import Scorer
from app.scorers.scores import Outcome, load_scores
from app.store import sql

# An answer stands while its column and its row's input do: a new expected output only needs a new score.
_PRESENT_OUTPUTS = """
    SELECT c.id, b.id, k.id, c.repeat, c.board_column_id,
    COALESCE(b.metadata, '') = COALESCE(r.metadata, '') FROM cell c
    JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position
    JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position
    JOIN board_column d ON d.id = c.board_column_id AND d.digest = k.digest
    JOIN board_row b ON b.id = c.board_row_id AND (b.digest = r.digest OR b.input = r.input)
    WHERE c.shown_on = ? AND c.status = 'DONE' ORDER BY b.position
"""


class _Output(NamedTuple):
    cell_id: str
    row_id: str
    frozen_id: str
    repeat: int
    column_id: str
    same_metadata: bool


@dataclass(frozen=True, slots=True)
class BoardScoring:
    """None takes all of the board's cells, or all of its scorers."""

    board_id: str
    cell_ids: Sequence[str] | None = None
    scorer_ids: Sequence[str] | None = None
    budget: Budget = field(default_factory=Budget)


async def board_scorers(board_id: str) -> list[Scorer]:
    chosen = await BoardScorer.filter(board_id=board_id).order_by("position").select_related("scorer")
    return [choice.scorer for choice in chosen]


async def freeze_all(runtime: Runtime, caller: Caller, scorers: Sequence[Scorer]) -> list[FrozenScorer]:
    frozen = []
    for index, scorer in enumerate(scorers):
        with within("scorers", index):
            frozen.append(await freeze_scorer(runtime, caller, scorer))
    return frozen


def judged_already(scorers: Sequence[FrozenScorer], stored_scores: str | None) -> bool:
    """For an unedited cell: whether it has a lasting result of each paid scorer's present version."""
    lasting = {
        (score.scorer_id, score.scorer_version)
        for score in load_scores(stored_scores)
        if not score.pending and score.outcome != Outcome.FAILED
    }
    return all((scorer.id, scorer.version) in lasting for scorer in scorers if scorer.lane)


async def plan_scoring(runtime: Runtime, caller: Caller, board: Board, wanted: BoardScoring) -> RunPlan:
    scorers = await freeze_all(runtime, caller, await _chosen_scorers(runtime, caller, wanted))
    outputs = await _chosen_outputs(wanted)
    cell_ids = {output.cell_id for output in outputs}
    row_ids = list(dict.fromkeys(output.row_id for output in outputs))
    frozen_ids = {output.column_id: output.frozen_id for output in outputs}
    frozen = {column.id: column for column in await RunColumn.filter(id__in=list(frozen_ids.values()))}
    columns = [
        ColumnPlan(
            column.position,
            column_letter(column.position),
            column.name,
            Variant.load(frozen[frozen_ids[column.id]].variant),
            column.digest,
            column.id,
        )
        for column in await Column.filter(id__in=list(frozen_ids)).order_by("position")
    ]
    places = {column.source_id: place for place, column in enumerate(columns)}

    def plan_row(row: BoardRow, shown: list[ShownCell]) -> RowPlan:
        chosen, cells = [cell for cell in shown if cell.id in cell_ids], []
        for cell in chosen:
            place = places[cell.column_id]
            cell.require_settled(columns[place].letter, row)
            judged = cell.row_digest == row.case.digest and judged_already(scorers, cell.success_scores)
            cells.append(CellPlan(place, cell.repeat, Source.PRIOR, cell.id, judged))
        return RowPlan(row.case, row.id, row.position, cells, [cell.id for cell in chosen])

    async def rows() -> AsyncIterator[list[RowPlan]]:
        async for some in rows_with_cells(board.id, row_ids, scores=any(scorer.lane for scorer in scorers)):
            yield [plan_row(row, shown) for row, shown in some]

    runs = await Run.filter(board_id=board.id).order_by("created_at")
    maker_ids = {run_id_of(frozen_id) for frozen_id in {output.frozen_id for output in outputs}}
    anytime = any(_stopped_early(run) for run in runs if run.id in maker_ids)
    repeats = max(output.repeat for output in outputs) + 1
    options = RunOptions(repeats=repeats, budget=wanted.budget, margin=runs[-1].margin)
    return RunPlan(
        RunKind.SCORING, columns, scorers, len(row_ids), rows, options, board.id, len(outputs), anytime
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


async def _chosen_outputs(wanted: BoardScoring) -> list[_Output]:
    columns = await Column.filter(board_id=wanted.board_id)
    # These may read their outputs from the metadata.
    recorded = {one.id for one in columns if ColumnConfig.load(one.config).kind is ColumnKind.RECORDED}
    present = map(_Output._make, await sql.select(_PRESENT_OUTPUTS, wanted.board_id))
    outputs = [output for output in present if output.same_metadata or output.column_id not in recorded]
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
