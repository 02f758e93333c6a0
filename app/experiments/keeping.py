"""Copying what a board shows, by value, into a run of its own that has ended."""

import asyncio
import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app import jsontext
from app.boards.models import Board
from app.errors import Conflict
from app.ids import new_id
from app.jsontext import Json
from app.runs.models import Cell, Run, RunColumn
from app.runs.results.board_standing import BoardStanding
from app.runs.states import CellStatus, Phase, RunKind, RunStatus, Source
from app.runtime import Runtime
from app.scorers.models import ScorerVersion
from app.scorers.scores import load_scores
from app.store import sql

# Keeps the cells `c` that the board shows in a row `b` and a column, unless stale. The values are the
# board's id, the column's and the column's digest.
_PRESENT = (
    "c.shown_on = ? AND c.board_row_id = b.id AND c.board_column_id = ?"
    " AND EXISTS (SELECT 1 FROM run_column k WHERE k.run_id = c.run_id AND k.position = c.column_position"
    " AND k.digest = ?) AND EXISTS (SELECT 1 FROM run_row r WHERE r.run_id = c.run_id"
    " AND r.position = c.row_position AND r.digest = b.digest)"
)
_RESULT = (
    "b.digest, c.repeat, c.status, c.output_digest, c.error_code, c.model, c.input_tokens, c.output_tokens,"
    " c.cost_nanos, c.latency_ms"
)
_SET_ANEW = ("id", "run_id", "ordinal", "seq", "column_position", "row_position", "source")
_LEFT_BEHIND = ("shown_on", "board_column_id", "board_row_id", "prior_id", "lease_id")

ScorerKey = tuple[str, int]


@dataclass(frozen=True, slots=True)
class ShownColumn:
    """A column's present results. `rows` has places on the board."""

    frozen: RunColumn
    digest: str
    scored_by: set[ScorerKey]
    rows: set[int]
    repeats: int
    statuses: Counter[str]
    run_ids: set[str]


async def shown_column(board: Board, standing: BoardStanding, frozen: RunColumn) -> ShownColumn:
    cells = await sql.select(
        f"SELECT c.phase, c.run_id, b.position, c.scores, {_RESULT} FROM board_row b CROSS JOIN cell c"
        f" WHERE b.board_id = ? AND {_PRESENT} ORDER BY b.position, c.repeat",
        *(board.id, board.id, frozen.source_id, frozen.digest),
    )

    def read() -> ShownColumn:
        method = standing.method
        digest = hashlib.sha256(
            repr((frozen.source_id, frozen.digest, method.margin, method.anytime)).encode()
        )
        for cell in cells:
            if cell["phase"] != Phase.SETTLED:
                raise Conflict(
                    f"The run `{cell['run_id']}` is still working on column {frozen.letter}. "
                    "Wait for it, or cancel it.",
                    code="RUN_IN_PROGRESS",
                )
            digest.update(repr(tuple(cell)[3:]).encode())
        scores = (score for text in {cell["scores"] for cell in cells} for score in load_scores(text))
        return ShownColumn(
            frozen,
            digest.hexdigest()[:32],
            {(score.scorer_id, score.scorer_version) for score in scores},
            {cell["position"] for cell in cells},
            max(cell["repeat"] for cell in cells) + 1,
            Counter(cell["status"] for cell in cells),
            {cell["run_id"] for cell in cells},
        )

    return await asyncio.to_thread(read)


async def scorers_that_scored(board: Board, standing: BoardStanding, keys: set[ScorerKey]) -> list[Json]:
    """As frozen scorers, in the board's order, and a scorer's latest version first."""
    known: dict[ScorerKey, Json] = {}
    for run in await Run.filter(board_id=board.id).order_by("created_at"):
        known |= {(one["id"], one["version"]): one for one in jsontext.load(run.scorers)}
    # A score can be carried along for longer than the run that gave it is kept.
    for scorer_id, version in keys - set(known):
        query = ScorerVersion.filter(scorer_id=scorer_id, version=version).select_related("scorer")
        if past := await query.first():
            named = {"id": scorer_id, "name": past.scorer.name, "version": version, "kind": past.kind}
            known[scorer_id, version] = {**named, "config": jsontext.load(past.config)}
    places = {scorer.id: place for place, scorer in enumerate(standing.tally.scorers)}
    found = [key for key in known if key in keys]
    return [known[key] for key in sorted(found, key=lambda key: (places.get(key[0], len(places)), -key[1]))]


async def keep_run(
    runtime: Runtime,
    board: Board,
    standing: BoardStanding,
    columns: Sequence[ShownColumn],
    baseline: int,
    scorers: Sequence[Json],
) -> Run:
    rows = sorted({row for column in columns for row in column.rows})
    statuses = sum((column.statuses for column in columns), Counter[str]())
    # An early stop's verdict rests on the start of its order, which holds only for the very same grid.
    ordered = bool(standing.sequences and scorers) and (len(columns), baseline) == (
        len(standing.tally.columns),
        0,
    )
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
        repeats=max(column.repeats for column in columns),
        baseline=baseline,
        seed=(await Run.get(id=min(columns[0].run_ids))).seed,
        stop_when_decided=ordered,
        anytime=standing.method.anytime,
        margin=standing.method.margin,
        scorers=jsontext.dump(scorers),
        total=statuses.total(),
        done=statuses[CellStatus.DONE],
        failed=statuses[CellStatus.FAILED],
        skipped=statuses[CellStatus.SKIPPED],
        cancelled=statuses[CellStatus.CANCELLED],
    )
    run.seq = run.ordinal(run.row_count, 0, 0)
    await run.save()
    await sql.execute_many(
        "INSERT INTO run_row (id, run_id, position, source_id, source_index, digest, input, expected_output,"
        " metadata) SELECT CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS INTEGER), id, position, digest, input,"
        " expected_output, metadata FROM board_row WHERE board_id = ? AND position = ?",
        [(run.part_id("rrow", place), run.id, place, board.id, row) for place, row in enumerate(rows)],
    )
    for place, column in enumerate(columns):
        await _copy_column(run, place, board, column.frozen)
    return run


async def _copy_column(run: Run, place: int, board: Board, frozen: RunColumn) -> None:
    same = ("source_id", "letter", "name", "digest", "stop_reason", "variant")
    await RunColumn.create(
        id=run.part_id("rcol", place),
        run_id=run.id,
        position=place,
        **{name: getattr(frozen, name) for name in same},
    )
    copied = [f'"{name}"' for name in sorted(Cell._meta.db_fields - {*_SET_ANEW, *_LEFT_BEHIND})]
    ordinal = f"(b.position * {run.column_count:d} + {place:d}) * {run.repeats:d} + c.repeat"
    await sql.execute(
        f"INSERT INTO cell ({', '.join([*_SET_ANEW, *copied])})"
        f" SELECT CAST(? AS TEXT) || substr(CAST(100000000 + {ordinal} AS TEXT), 2), CAST(? AS TEXT),"
        f" {ordinal}, {ordinal} + 1, {place:d}, b.position,"
        f" CASE c.source WHEN '{Source.CALL}' THEN '{Source.KEPT}' ELSE c.source END,"
        f" {', '.join(f'c.{name}' for name in copied)}"
        " FROM (SELECT source_id AS id, position, digest FROM run_row WHERE run_id = ?) b CROSS JOIN cell c"
        f" WHERE {_PRESENT}",
        *(run.part_id("cell", 0)[:-8], run.id, run.id, board.id, frozen.source_id, frozen.digest),
    )
