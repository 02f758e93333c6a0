"""Keeping what a board shows as a run of its own, whose cells point at the same answers and scores.

It is read without a lock and written in short writes, so that a large board holds up nothing else.
"""

import asyncio
import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from app.boards.models import Board
from app.core import jsontext
from app.core.errors import Conflict
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.experiments import queries
from app.experiments.queries import ShownResult
from app.runs.models import Run, RunColumn
from app.runs.results.board_analysis import BoardAnalysis
from app.runs.states import CellStatus, Phase, RunKind, RunStatus
from app.scorers.models import ScorerVersion

ScorerKey = tuple[str, int]

_CELLS_AT_A_TIME = 1_000


@dataclass(frozen=True, slots=True)
class ShownColumn:
    """A column's present results."""

    frozen: RunColumn
    digest: str
    scored_by: set[ScorerKey]
    cells: list[ShownResult]


async def shown_column(board: Board, analysis: BoardAnalysis, frozen: RunColumn) -> ShownColumn:
    found = await queries.shown_results(board.id, frozen.source_id)
    cells = [
        one
        for one in found
        if analysis.present.is_current(frozen.source_id, one.column_digest, one.resolution)
    ]
    scores = await queries.score_keys([cell.id for cell in cells])
    if unsettled := next((cell for cell in cells if cell.phase != Phase.SETTLED), None):
        raise Conflict(
            f"The run `{unsettled.run_id}` is still working on column {frozen.letter}. Wait for it, or"
            " cancel it.",
            code="RUN_IN_PROGRESS",
        )

    def digest() -> str:
        method, score_ids = analysis.method, defaultdict(list)
        hashed = hashlib.sha256(
            repr((frozen.source_id, frozen.digest, method.margin, method.anytime)).encode()
        )
        for cell_id, score_id, _, _ in scores:
            score_ids[cell_id].append(score_id)
        for one in cells:
            hashed.update(
                repr((one.row_digest, one.repeat, one.status, one.answer_id, score_ids[one.id])).encode()
            )
        return hashed.hexdigest()[:32]

    return ShownColumn(frozen, await asyncio.to_thread(digest), {(one[2], one[3]) for one in scores}, cells)


async def scorers_that_scored(board: Board, analysis: BoardAnalysis, keys: set[ScorerKey]) -> list[Json]:
    """As frozen scorers, in the board's order, and a scorer's latest version first."""
    known: dict[ScorerKey, Json] = {}
    for run in await Run.filter(board_id=board.id, on_board=True).order_by("created_at"):
        known |= {(one["id"], one["version"]): one for one in jsontext.load(run.scorers)}
    # A score can be carried along for longer than the run that gave it is kept.
    for scorer_id, version in keys - set(known):
        query = ScorerVersion.filter(scorer_id=scorer_id, version=version).select_related("scorer")
        if past := await query.first():
            named = {"id": scorer_id, "name": past.scorer.name, "version": version, "kind": past.kind}
            known[scorer_id, version] = {**named, "config": jsontext.load(past.config)}
    places = {scorer.id: place for place, scorer in enumerate(analysis.tally.scorers)}
    found = [key for key in known if key in keys]
    return [known[key] for key in sorted(found, key=lambda key: (places.get(key[0], len(places)), -key[1]))]


async def keep_run(
    runtime: Runtime,
    board: Board,
    analysis: BoardAnalysis,
    columns: Sequence[ShownColumn],
    baseline: int,
    scorers: Sequence[Json],
) -> Run:
    """Nobody sees it until an experiment points at it."""
    cells = [(place, cell) for place, column in enumerate(columns) for cell in column.cells]
    rows = {cell.row_index: cell for _, cell in cells}
    positions = {index: position for position, index in enumerate(sorted(rows))}
    statuses, source_ids = Counter(cell.status for _, cell in cells), {cell.run_id for _, cell in cells}
    # An early stop's verdict rests on the start of its order, which holds only for the very same grid.
    same_grid = len(columns) == len(analysis.tally.columns) and baseline == 0
    run = Run(
        id=new_id("run"),
        organization_id=board.organization_id,
        kind=RunKind.EXPERIMENT.value,
        kept=True,
        status=RunStatus.COMPLETED.value,
        stop_reason=next((one.frozen.stop_reason for one in columns if one.frozen.stop_reason), None),
        ended_at=runtime.now(),
        column_count=len(columns),
        row_count=len(rows),
        repeats=max(cell.repeat for _, cell in cells) + 1,
        baseline=baseline,
        seed=analysis.seed or 0,
        stop_when_decided=bool(analysis.sequences and scorers and same_grid),
        anytime=analysis.method.anytime,
        margin=analysis.method.margin,
        slice_by=board.slice_by,
        scorers=jsontext.dump(scorers),
        total=len(cells),
        done=statuses[CellStatus.DONE],
        failed=statuses[CellStatus.FAILED],
        skipped=statuses[CellStatus.SKIPPED],
        cancelled=statuses[CellStatus.CANCELLED],
    )
    run.seq = run.ordinal(run.row_count, 0, 0)

    async def begin() -> None:
        await run.save()
        for place, column in enumerate(columns):
            same = ("source_id", "letter", "name", "digest", "resolution", "stop_reason", "variant")
            copied = {name: getattr(column.frozen, name) for name in same}
            await RunColumn.create(id=run.part_id("rcol", place), run_id=run.id, position=place, **copied)

    async def copy(some: Sequence[tuple[int, ShownResult]]) -> None:
        # With their runs, the answers might be gone too.
        if await Run.filter(id__in=list(source_ids)).count() < len(source_ids):
            raise Conflict("The board's results were deleted while they were being saved.")
        first_of_rows = [
            (positions[cell.row_index], cell) for _, cell in some if rows[cell.row_index] is cell
        ]
        await queries.copy_rows(run, first_of_rows)
        await queries.copy_cells(run, [(place, positions[cell.row_index], cell) for place, cell in some])

    await write(board.organization_id, begin)
    for start in range(0, len(cells), _CELLS_AT_A_TIME):
        await write(board.organization_id, partial(copy, cells[start : start + _CELLS_AT_A_TIME]))
    return run
