"""Storing a run with its frozen columns, rows and cells, and enqueuing its jobs."""

import secrets
from collections.abc import Sequence

from tortoise.expressions import F

from app.access.callers import Caller
from app.boards.models import Board
from app.core import jsontext
from app.core.ids import new_id
from app.core.jinja.rendering import limited_together
from app.core.runtime import Runtime, Stage
from app.core.store import sql
from app.core.store.writes import after_commit, atomic
from app.providers.routes import load_routes
from app.runs.engine.state import announce
from app.runs.engine.targets import take_turn_at_target
from app.runs.models import Run, RunColumn, row_text_id
from app.runs.planning.attachments import check_attachments
from app.runs.planning.checking import check_expected_values, check_plan, check_rows
from app.runs.planning.idempotency import Idempotency
from app.runs.planning.plans import RowPlan, RunPlan, route_ids_of
from app.runs.planning.queries import displace, take_off_board
from app.runs.states import Phase, Source
from app.scorers.checks.base import ModelCheck
from app.spend.credit import terms_of
from app.stats.sampling import shuffled

RUN_ROW_COLUMNS = ("id", "run_id", "position", "source_id", "source_index", "digest", "text_id")
_CELL_COLUMNS = [
    "id",
    "run_id",
    "ordinal",
    "column_position",
    "row_position",
    "repeat",
    "turn",
    "route_id",
    "phase",
    "source",
    "answer_id",
    "shown_on",
    "board_column_id",
    "board_row_id",
    "prior_id",
    "prior_is_current",
]


@atomic
async def start_run(
    runtime: Runtime, caller: Caller, plan: RunPlan, idempotency: Idempotency | None = None
) -> Run:
    """Whoever wrote the plan has checked the caller's permission."""
    organization_id, options = caller.organization_id, plan.options
    routes = await load_routes(runtime, organization_id, route_ids_of(plan.columns, plan.scorers))
    check_plan(plan, routes, runtime.limits)
    await check_expected_values(caller, plan, runtime.limits)
    terms = await terms_of(organization_id)
    terms.require_credit()
    run = await Run.create(
        id=new_id("run"),
        organization_id=organization_id,
        kind=plan.kind.value,
        board_id=plan.board_id,
        on_board=plan.on_board,
        against=plan.against,
        by_command=runtime.by_command,
        author_id=caller.key_id,
        idempotency_digest=idempotency and idempotency.key,
        request_digest=idempotency and idempotency.request,
        column_count=len(plan.columns),
        row_count=plan.row_count,
        repeats=options.repeats,
        baseline=options.baseline,
        seed=secrets.randbelow(2**31) if options.seed is None else options.seed,
        stop_when_decided=options.stop_when_decided,
        anytime=plan.anytime,
        margin=options.margin,
        alpha=options.alpha,
        slice_by=plan.slice_by,
        picked=plan.picked,
        rescore=options.rerun or options.rescore,
        judged=any(scorer.route_id for scorer in plan.scorers),
        scorers=jsontext.dump([scorer.to_json() for scorer in plan.scorers]),
        budget_tokens=options.budget.tokens,
        budget_nanos=options.budget.nanos,
    )
    cells = _CellWriter(runtime, caller, run, plan, gated=run.shuffles or terms.credit_nanos is not None)
    with limited_together():
        async for rows in plan.rows():
            await cells.write(rows)
            await check_attachments(caller, plan, rows, routes, runtime.limits)
    await _store_columns(run, plan, cells)
    run.target_id = next(
        filter(None, (plan.columns[place].variant.config.target_id for place in cells.calling)), None
    )
    run.unsettled = run.total
    await run.save()
    if run.target_id:
        await take_turn_at_target(run)
        await run.save()
    for hook in runtime.hooks.board_run_started if run.board_id else ():
        await hook(run)
    if run.board_id and run.on_board:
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
        run, texts, copies, cells = self._run, [], [], list[tuple[object, ...]]()
        await check_rows(self._caller, self._plan, rows, self._limits)
        for position, row in enumerate(rows, self._written):
            case, text_id = row.case, row_text_id(run.organization_id, row.case.digest)
            texts.append((text_id, case.input, case.expected_output, case.metadata))
            copies.append(
                (
                    run.part_id("rrow", position),
                    run.id,
                    position,
                    row.source_id,
                    row.source_index,
                    case.digest,
                    text_id,
                )
            )
            cells += self._cells(position, row)
        self._written += len(rows)
        run.total += len(cells)
        await take_off_board([cell_id for row in rows for cell_id in row.replaces])
        await sql.insert_many("row_text", ("id", "input", "expected_output", "metadata"), texts, "NOTHING")
        await sql.insert_many("run_row", RUN_ROW_COLUMNS, copies)
        await sql.insert_many("cell", _CELL_COLUMNS, cells)
        await displace(run.board_id, [cell for row in rows for cell in row.displaces])

    def _cells(self, position: int, row: RowPlan) -> list[tuple[object, ...]]:
        run, board_id, cells = self._run, self._plan.board_id, list[tuple[object, ...]]()
        for place, repeat, source, answer_id, prior_id, prior_is_current, judged_already in row.cells:
            column, ordinal = self._plan.columns[place], run.ordinal(position, place, repeat)
            calls, judged = source is Source.CALL, run.judged and not judged_already
            if calls:
                self.calling.add(place)
            if judged:
                self.judged.add(place)
            phase = Phase.UNFUNDED if self._gated and (calls or judged) else Phase.READY
            turn, route_id = (
                self._ranks[position] * run.repeats + repeat,
                column.variant.route_id if calls else "",
            )
            in_run = (run.part_id("cell", ordinal), run.id, ordinal, place, position, repeat)
            work = (turn, route_id, int(phase), str(source), answer_id)
            on_board = (
                (board_id, column.source_id, row.source_id)
                if board_id and run.on_board
                else (None, None, None)
            )
            cells.append((*in_run, *work, *on_board, prior_id, prior_is_current))
        return cells


async def _store_columns(run: Run, plan: RunPlan, cells: _CellWriter) -> None:
    """A token budget is shared equally among the columns that call a model, to answer or to judge."""
    variants = {place: plan.columns[place].variant for place in cells.calling}
    sharing = {place for place, one in variants.items() if one.uses_tokens or one.config.user}
    if any(isinstance(scorer.check, ModelCheck) and scorer.route_id for scorer in plan.scorers):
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
            resolution=column.resolution,
            share_tokens=share if place in sharing or share is None else 0,
            variant=column.variant.dump(),
        )
        for place, column in enumerate(plan.columns)
    )
