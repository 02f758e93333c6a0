"""The plan of a submitted file's run, on its board or beside it. Call these inside a write.

A run on the board first makes the board match the file. A run beside the board belongs to its history, but
neither edits it nor shows on it, so that any number of them can go on at once. A run of picked rows is
beside the board too, whose verdict would otherwise rest on second tries of its failures.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from app.access.callers import Caller
from app.boards.file_sync import board_of_file, separate_parts, sync_board_file
from app.boards.models import Board, Column
from app.boards.present import PresentColumns
from app.boards.rows import stored_cases
from app.columns.attaching import attached_fields
from app.columns.config import ColumnConfig
from app.columns.kinds.baseline import Baseline as BaselineVariant
from app.columns.validation import resolve_variant
from app.columns.variants import recorded_fields
from app.core import jsontext
from app.core.errors import Invalid, Refusal, within
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.files.boards.contents import FileBudget
from app.providers.routes import load_routes
from app.providers.wire.messages import Route
from app.runs.answers.models import StoredAnswer
from app.runs.models import Against, Run
from app.runs.planning.board_run import BoardRun, plan_board_run
from app.runs.planning.plans import (
    ROWS_AT_A_TIME,
    Budget,
    CellPlan,
    ColumnPlan,
    RowPlan,
    RunOptions,
    RunPlan,
    fresh_cells,
    route_ids_of,
)
from app.runs.planning.reuse import ReusableAnswers, Wanted, mark_judged
from app.runs.planning.shown import chosen_rows
from app.runs.states import UNFINISHED, RunKind, Source
from app.scorers.frozen import freeze_scorers
from app.submissions.baselines import Baseline, load_baseline
from app.submissions.picking import check_picks, places_to_run
from app.submissions.submission import BASELINE, Submission


async def plan_submission(
    runtime: Runtime, caller: Caller, key: str, submission: Submission, *, is_estimate: bool = False
) -> RunPlan:
    """`key` says which board it is."""
    file, options = submission.file, _options(submission)
    options.check(runtime.limits)
    if not file.columns:
        raise Invalid("There are no columns to run.", code="NOTHING_TO_RUN")
    check_picks(submission)
    board, baseline = await board_of_file(caller, key), None
    places = await places_to_run(board.id if board else None, submission)
    if against := submission.against:
        baseline = await load_baseline(
            caller, board.id if board else None, submission, against, runtime.limits
        )
    is_busy = board and await Run.exists(board_id=board.id, on_board=True, status__in=UNFINISHED)
    beside = baseline or is_busy or submission.picked
    if board is None or not beside:
        # The board gets all of the file's rows, so that one sample keeps the answers of another.
        board = await sync_board_file(runtime, caller, key, file, file.cases)
    if beside:
        return await _plan_beside(runtime, caller, board, submission, options, places, baseline)
    every = await chosen_rows(board.id, None) if submission.sample else []
    wanted = BoardRun(
        board.id, row_ids=[every[place] for place in places] if submission.sample else None, options=options
    )
    return await plan_board_run(runtime, caller, board, wanted, may_overlap=is_estimate)


def _options(submission: Submission) -> RunOptions:
    file, budget = submission.file, submission.file.budget or FileBudget()
    return RunOptions(
        repeats=file.repeats,
        budget=Budget(budget.tokens, budget.usd),
        rerun=submission.rerun,
        rescore=submission.rescore,
        stop_when_decided=file.stop_when_decided and not submission.picked,
        margin=file.margin,
        seed=submission.seed,
    )


async def _plan_beside(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    submission: Submission,
    options: RunOptions,
    places: Sequence[int],
    baseline: Baseline | None,
) -> RunPlan:
    """`places` are those of the rows to run. A row that the baseline has no answer for has no cell in A."""
    file, repeats = submission.file, options.repeats
    with within("rows"):
        cases = await asyncio.to_thread(stored_cases, file.cases, runtime.limits)
    file_columns, file_scorers = await separate_parts(runtime, caller, board, file)
    columns = await _column_plans(runtime, caller, file_columns, baseline)
    scorers = await freeze_scorers(runtime, caller, file_scorers)
    routes = await load_routes(runtime, caller.organization_id, route_ids_of(columns, scorers))
    own_cells = fresh_cells(columns, repeats)[repeats if baseline else 0 :]
    earlier = {place: baseline.answer_ids[place][:repeats] if baseline else [] for place in places}

    def plan_row(place: int) -> RowPlan:
        in_front = [CellPlan(0, repeat, Source.REUSED, name) for repeat, name in enumerate(earlier[place])]
        return RowPlan(cases[place], None, place, in_front + own_cells)

    async def rows() -> AsyncIterator[list[RowPlan]]:
        # No board's id is given, so the answers that the board shows are free to be reused.
        reusable = ReusableAnswers(caller.organization_id, "", PresentColumns({}, {}))
        for start in range(0, len(places), ROWS_AT_A_TIME):
            plans = [plan_row(place) for place in places[start : start + ROWS_AT_A_TIME]]
            if not options.rerun:
                await _reuse_answers(reusable, plans, columns, routes)
            await mark_judged(plans, columns, scorers, routes, afresh=options.rerun or options.rescore)
            yield plans

    cell_count = len(places) * len(own_cells) + sum(map(len, earlier.values()))
    plan = RunPlan(RunKind.BOARD, columns, scorers, len(places), rows, options, board.id, cell_count)
    against = _describe(baseline, sum(not ids for ids in earlier.values())) if baseline else None
    return replace(
        plan, on_board=False, against=against, picked=submission.picked and submission.picked.value
    )


def _describe(baseline: Baseline, unanswered: int) -> str:
    run = baseline.run
    run_id, commit = (run.id, run.commit) if run else (None, None)
    return jsontext.dump(asdict(Against(baseline.source, run_id, commit, unanswered, baseline.unused)))


async def _column_plans(
    runtime: Runtime, caller: Caller, columns: Sequence[Column], baseline: Baseline | None
) -> list[ColumnPlan]:
    configs = [ColumnConfig.load(column.config) for column in columns]
    hidden, attached, plans = recorded_fields(configs), attached_fields(configs), []
    if baseline:
        config = ColumnConfig(kind=BASELINE.upper(), extract=baseline.extract)
        plans.append(
            ColumnPlan(0, "A", BASELINE, BaselineVariant(config, hidden, attached=attached), config.digest())
        )
    for column, config in zip(columns, configs, strict=True):
        letter = column_letter(len(plans))
        with within("columns", column.position, place=f"Column {letter} ({column.name})"):
            variant = await resolve_variant(runtime, caller, config, hidden, attached)
        plans.append(ColumnPlan(column.position, letter, column.name, variant, column.digest))
    return plans


async def _reuse_answers(
    reusable: ReusableAnswers,
    rows: Sequence[RowPlan],
    columns: Sequence[ColumnPlan],
    routes: Mapping[str, Route],
) -> None:
    """A request that the baseline made too gets the baseline's own answer, so that chance is no change."""
    earlier_ids = [cell.answer_id for row in rows for cell in row.cells if cell.answer_id]
    earlier_keys: dict[str | None, str | None] = {}
    for start in range(0, len(earlier_ids), ROWS_AT_A_TIME):
        some = StoredAnswer.filter(id__in=earlier_ids[start : start + ROWS_AT_A_TIME])
        earlier_keys |= dict(await some.values_list("id", "reuse_key"))
    requests: list[tuple[RowPlan, int, Wanted]] = []

    def note_requests() -> None:
        for row in rows:
            case = row.case.case()
            earlier = {(one.repeat, earlier_keys.get(one.answer_id)): one.answer_id for one in row.cells}
            # Checking the row refuses one that cannot be rendered, and names the place.
            with suppress(Refusal, TypeError):
                for index, cell in enumerate(row.cells):
                    if key := columns[cell.column].variant.reuse_key(routes, case):
                        requests.append((row, index, Wanted(key, earlier.get((cell.repeat, key)), None)))

    # On a thread, since a reuse key may render Jinja.
    await asyncio.to_thread(note_requests)
    chosen, _ = await reusable.choose([wanted for _, _, wanted in requests])
    for (row, index, _), answer_id in zip(requests, chosen, strict=True):
        if answer_id:
            row.cells[index] = row.cells[index].reusing(answer_id)
