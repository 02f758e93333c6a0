"""Storing a run with its frozen columns, rows and cells, and enqueuing its jobs."""

import secrets
from collections.abc import Sequence

from tortoise.expressions import F

from app import jsontext
from app.access.callers import Caller
from app.boards.models import Board
from app.checks.base import ModelCheck
from app.ids import new_id
from app.providers.routes import load_routes
from app.runs.engine.books import announce
from app.runs.models import Run, RunColumn
from app.runs.planning.checking import check_expected_values, check_plan, check_row
from app.runs.planning.plans import RowPlan, RunPlan
from app.runs.states import UNFINISHED, Phase, RunStatus, Source
from app.runtime import Runtime, Stage
from app.spend.credit import terms_of
from app.stats.sampling import shuffled
from app.store import sql
from app.store.writes import after_commit, atomic

_ROW_COLUMNS = (
    *("id", "run_id", "position", "source_id", "source_index"),
    *("digest", "input", "expected_output", "metadata"),
)
_CELL_COLUMNS = (
    *("id", "run_id", "ordinal", "column_position", "row_position", "repeat"),
    *("turn", "lane", "phase", "source"),
    *("shown_on", "board_column_id", "board_row_id", "prior_id"),
)


def _idempotency_digest(caller: Caller, board_id: str | None, key: str | None) -> str | None:
    return None if key is None else jsontext.digest(caller.organization_id, board_id, key)


async def started_before(caller: Caller, board_id: str | None, key: str | None) -> Run | None:
    digest = _idempotency_digest(caller, board_id, key)
    return None if digest is None else await Run.get_or_none(idempotency_digest=digest)


@atomic
async def start_run(runtime: Runtime, caller: Caller, plan: RunPlan) -> Run:
    """Whoever wrote the plan has checked the caller's permission."""
    organization_id, options = caller.organization_id, plan.options
    check_plan(plan, await load_routes(runtime, organization_id, plan.lanes), runtime.limits)
    await check_expected_values(caller, plan, runtime.limits)
    terms = await terms_of(organization_id)
    terms.require_credit()
    run = await Run.create(
        id=new_id("run"),
        organization_id=organization_id,
        kind=plan.kind.value,
        board_id=plan.board_id,
        by_command=runtime.by_command,
        idempotency_digest=_idempotency_digest(caller, plan.board_id, options.idempotency_key),
        column_count=len(plan.columns),
        row_count=plan.row_count,
        repeats=options.repeats,
        baseline=options.baseline,
        seed=secrets.randbelow(2**31) if options.seed is None else options.seed,
        stop_when_decided=options.stop_when_decided,
        anytime=plan.anytime,
        margin=options.margin,
        alpha=options.alpha,
        rerun=options.rerun,
        judged=any(scorer.lane for scorer in plan.scorers),
        scorers=jsontext.dump([scorer.to_json() for scorer in plan.scorers]),
        budget_tokens=options.budget.tokens,
        budget_nanos=options.budget.nanos,
    )
    cells = _CellWriter(runtime, caller, run, plan, gated=run.shuffles or terms.credit_nanos is not None)
    async for rows in plan.rows():
        await cells.write(rows)
    await _store_columns(run, plan, cells)
    await _queue_for_target(run, plan, cells.calling)
    run.unsettled = run.total
    await run.save()
    if run.board_id:
        await Board.filter(id=run.board_id).update(showing=F("showing") + 1)
        after_commit(lambda: runtime.bus.publish(plan.board_id or "", {}))
    announce(runtime, run)
    after_commit(lambda: runtime.enqueue(Stage.GENERATION, run.id))
    if run.judged:
        after_commit(lambda: runtime.enqueue(Stage.SCORING, run.id))
    return run


class _CellWriter:
    """In a `gated` run, a cell that costs anything waits for its funds, which come row by row."""

    def __init__(self, runtime: Runtime, caller: Caller, run: Run, plan: RunPlan, *, gated: bool) -> None:
        self._caller = caller
        self._limits = runtime.limits
        self._run = run
        self._plan = plan
        self._gated = gated
        self._written = 0
        order = shuffled(run.row_count, run.seed) if run.shuffles else range(run.row_count)
        self._ranks = sorted(range(run.row_count), key=order.__getitem__)
        self.calling: set[int] = set()
        self.judged: set[int] = set()

    async def write(self, rows: Sequence[RowPlan]) -> None:
        run, stored_rows = self._run, []
        cells: list[tuple[object, ...]] = []
        for position, row in enumerate(rows, self._written):
            check_row(self._caller, self._plan, row, self._limits)
            place = (run.part_id("rrow", position), run.id, position, row.source_id, row.source_index)
            case = row.case
            stored_rows.append((*place, case.digest, case.input, case.expected_output, case.metadata))
            cells += self._cells(position, row)
        self._written += len(rows)
        run.total += len(cells)
        replaced = [(cell_id,) for row in rows for cell_id in row.replaces]
        await sql.execute_many("UPDATE cell SET shown_on = NULL WHERE id = ?", replaced)
        await sql.insert_many("run_row", _ROW_COLUMNS, stored_rows)
        await sql.insert_many("cell", _CELL_COLUMNS, cells)

    def _cells(self, position: int, row: RowPlan) -> list[tuple[object, ...]]:
        run, board_id, cells = self._run, self._plan.board_id, list[tuple[object, ...]]()
        for place, repeat, source, prior_id, judged_already in row.cells:
            column, ordinal = self._plan.columns[place], run.ordinal(position, place, repeat)
            calls, judged = source is Source.CALL, run.judged and not judged_already
            if calls:
                self.calling.add(place)
            if judged:
                self.judged.add(place)
            phase = Phase.UNFUNDED if self._gated and (calls or judged) else Phase.READY
            cells.append(
                (
                    *(run.part_id("cell", ordinal), run.id, ordinal, place, position, repeat),
                    self._ranks[position] * run.repeats + repeat,
                    *(column.variant.lane if calls else "", int(phase), str(source)),
                    *((board_id, column.source_id, row.source_id) if board_id else (None, None, None)),
                    prior_id,
                )
            )
        return cells


async def _store_columns(run: Run, plan: RunPlan, cells: _CellWriter) -> None:
    """A token budget is shared equally among the columns that call a model, to answer or to judge."""
    sharing = {place for place in cells.calling if not plan.columns[place].variant.target}
    if any(isinstance(scorer.check, ModelCheck) for scorer in plan.scorers):
        sharing |= cells.judged
    share = None if run.budget_tokens is None else run.budget_tokens // max(1, len(sharing))
    await RunColumn.bulk_create(
        RunColumn(
            id=run.part_id("rcol", place),
            run_id=run.id,
            position=place,
            source_id=column.source_id,
            letter=column.letter,
            name=column.name,
            digest=column.digest,
            share_tokens=share if place in sharing or share is None else 0,
            variant=column.variant.dump(),
        )
        for place, column in enumerate(plan.columns)
    )


async def _queue_for_target(run: Run, plan: RunPlan, calling: set[int]) -> None:
    """A target serves one run at a time."""
    for place in calling:
        if target_id := plan.columns[place].variant.config.target_id:
            run.target_id = target_id
            holder = await Run.filter(target_id=target_id, status__in=UNFINISHED, waiting_for_id=None).first()
            if holder:
                run.status, run.waiting_for_id = RunStatus.WAITING.value, holder.id
