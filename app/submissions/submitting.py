"""Estimating and starting a submitted file's run. One that is refused changes nothing in the store."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from app.access.callers import Caller, Permission
from app.boards.boards import stored_slice_by
from app.boards.file_sync import board_of_file
from app.core.errors import Invalid, Refusal, within
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.runs.cancelling import end_abandoned_runs, refuse_busy_board
from app.runs.labelling import clean_label
from app.runs.models import Run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.plans import RunPlan
from app.runs.planning.starting import start_run
from app.submissions.planning import plan_submission
from app.submissions.slicing import slice_fields
from app.submissions.submission import Submission, checking_conditions
from proofboard.conditions import NamedColumn, NamedScorer, locate, parse_condition

# A refusal may quote a row, and a run against another one shows that one's answers.
PERMISSIONS = (Permission.GET, Permission.CREATE, Permission.UPDATE, Permission.READ_BODY)
_HEADERS_LISTED = 40


class _RollBack(Exception):
    """Undoes the write of an estimate."""


async def estimate_submission(
    runtime: Runtime,
    caller: Caller,
    key: str,
    submission: Submission,
    inspect: Callable[[RunPlan], Awaitable[None]] | None = None,
) -> Estimate:
    """Refuses what `start_submission` would. `inspect` sees the plan before what it stored is undone."""
    caller.require(*PERMISSIONS)
    estimate = Estimate()

    async def work() -> None:
        nonlocal estimate
        plan = await _checked_plan(runtime, caller, key, submission, is_estimate=True)
        estimate = await estimate_plan(runtime, caller, plan)
        if inspect:
            await inspect(plan)
        raise _RollBack

    with suppress(_RollBack):
        await write(caller.organization_id, work)
    return estimate


async def start_submission(
    runtime: Runtime, caller: Caller, key: str, submission: Submission, *, alone: bool = False
) -> Run:
    """With `alone`, it is refused while another command's run is on the board."""
    caller.require(*PERMISSIONS)
    limits, label = runtime.limits, clean_label(submission.label, runtime.limits)
    with within("label", place="The commit or branch"):
        commit, branch = (one and clean_name(one, limits) for one in (submission.commit, submission.branch))

    async def work() -> Run:
        plan = await _checked_plan(runtime, caller, key, submission)
        if alone and not plan.on_board:
            await refuse_busy_board(plan.board_id or "")
        run = await start_run(runtime, caller, plan)
        run.label, run.commit, run.branch = label, commit, branch
        await run.save(update_fields=["label", "commit", "branch"])
        return run

    if not submission.against and (board := await board_of_file(caller, key)):
        await end_abandoned_runs(runtime, caller, board.id)
    return await write(caller.organization_id, work)


async def _checked_plan(
    runtime: Runtime, caller: Caller, key: str, submission: Submission, *, is_estimate: bool = False
) -> RunPlan:
    plan = await plan_submission(runtime, caller, key, submission, is_estimate=is_estimate)
    _require_scorable_row(plan, submission)
    for place, scorer in enumerate(plan.scorers):
        with within("scorers", place):
            scorer.check.check_rows(submission.file.cases)
    columns = [NamedColumn(one.letter, one.name, not place) for place, one in enumerate(plan.columns)]
    scorers = [NamedScorer(one.name, one.check.scale.low, one.check.scale.high) for one in plan.scorers]
    with checking_conditions():
        for text in submission.conditions:
            locate(parse_condition(text), columns, scorers)
    return replace(plan, slice_by=stored_slice_by(slice_fields(submission), runtime.limits))


def _require_scorable_row(plan: RunPlan, submission: Submission) -> None:
    if not plan.scorers:
        return
    scorer, file = plan.scorers[0], submission.file
    may_have_context = any(column.variant.gives_context for column in plan.columns)
    for case in file.cases:
        try:
            if scorer.check.inspect(case, may_have_context=may_have_context) is None:
                return
        except Refusal:
            # Checking the row refuses it, and names the place.
            return
    headers = ", ".join(f"`{header[:80]}`" for header in file.headers[:_HEADERS_LISTED])
    if submission.row_file:
        advice = f"Name the one that holds the answers: `rows: {{file: {submission.row_file}, "
        advice += "expected_output: HEADER}`."
    else:
        advice = "Give the rows an `expected_output`."
    raise Invalid(
        f"The first scorer, `{scorer.name}`, could score no row, as none has an expected output. "
        f"The rows' headers are {headers}{', …' if file.headers[_HEADERS_LISTED:] else ''}. {advice}",
        code="NO_REFERENCE",
        field=["scorers", 0],
    )
