"""Which of a file's rows to run: `--row`, `--only-failures` and `--sample`."""

import asyncio
from collections.abc import Sequence

from app.core import jsontext
from app.core.errors import Invalid
from app.core.store import sql
from app.runs.models import Run
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.states import UNFINISHED, CellStatus
from app.scorers.scores import Outcome
from app.stats.sampling import shuffled
from app.submissions.baselines import input_key
from app.submissions.submission import Submission

# The code of a refusal that the command reports as success.
NO_FAILURES = "NO_FAILURES"

# Each cell of some rows that has ended, with its row's position and whether it failed.
_OUTCOMES = (
    f"SELECT c.row_position, c.status = '{CellStatus.FAILED}' OR EXISTS (SELECT 1 FROM cell_score l JOIN"
    f" score s ON s.id = l.score_id WHERE l.cell_id = c.id"
    f" AND (s.outcome = '{Outcome.FAILED}' OR NOT s.passed))"
    " FROM cell c WHERE c.id >= ? AND c.id < ? AND c.column_position >= ?"
    f" AND c.status IN ('{CellStatus.DONE}', '{CellStatus.FAILED}')"
)
_INPUTS = (
    "SELECT r.position, t.input FROM run_row r JOIN row_text t ON t.id = r.text_id"
    " WHERE r.run_id = ? AND r.position >= ? AND r.position < ?"
)


def check_picks(submission: Submission) -> None:
    if submission.sample is not None and submission.sample < 1:
        raise Invalid(f"--sample needs at least 1 row, not {submission.sample}.")
    if not submission.picked:
        return
    if submission.only_failures and submission.row_numbers:
        raise Invalid("Use either --only-failures or --row.")
    flag = "--only-failures" if submission.only_failures else "--row"
    if submission.conditions or submission.label is not None:
        use = "meet --require" if submission.conditions else "take a --label, which makes it a baseline"
        raise Invalid(f"A run with {flag} gives no verdict, so it cannot {use}.", code="NO_VERDICT")
    if submission.rescore:
        # The new scores would be reused, and a judge that is asked often enough passes anything.
        raise Invalid(f"--rescore does not go with {flag}: it would bias the verdicts of later runs.")
    count = len(submission.file.cases)
    for number in submission.row_numbers:
        if not 1 <= number <= count:
            raise Invalid(f"There is no row {number}. The rows are 1 to {count:,}, not counting a header.")


async def places_to_run(board_id: str | None, submission: Submission) -> Sequence[int]:
    """In the file, from 0 and in order."""
    places: Sequence[int] = range(len(submission.file.cases))
    if submission.row_numbers:
        places = sorted({number - 1 for number in submission.row_numbers})
    elif submission.only_failures:
        places = await _failing_places(board_id, submission)
    if submission.sample:
        return sorted(places[at] for at in shuffled(len(places), submission.seed)[: submission.sample])
    return places


async def _failing_places(board_id: str | None, submission: Submission) -> list[int]:
    """Those that failed in the board's last ordinary run, as the runs of picked rows since have left them.

    Rows go by their input, so that they are found after the file is sorted or an expected output corrected.
    """
    runs = Run.filter(board_id=board_id or "", kept=False).exclude(status__in=UNFINISHED)
    last = await runs.filter(picked=None).order_by("-created_at").first()
    failed: dict[str, bool] = {}
    for run in await (runs.filter(created_at__gte=last.created_at) if last else runs).order_by("created_at"):
        failed |= await _failed_inputs(run)
    if not failed:
        raise Invalid(
            "--only-failures needs an earlier run. Run the board without it.", code="NOTHING_TO_RUN"
        )
    keys = await asyncio.to_thread(lambda: [input_key(case.input) for case in submission.file.cases])
    if places := [place for place, key in enumerate(keys) if failed.get(key)]:
        return places
    advice = "For a verdict, run the board without --only-failures."
    if unknown := sum(key not in failed for key in keys):
        raise Invalid(
            f"No row is known to fail, but {unknown:,} of the {len(keys):,} had no answer in the last run, "
            f"or have another input now. {advice}",
            code="NOTHING_TO_RUN",
        )
    raise Invalid(f"No row failed when it last ran, so nothing was run. {advice}", code=NO_FAILURES)


async def _failed_inputs(run: Run) -> dict[str, bool]:
    """By the key of each answered row's input. An earlier run's answers in column A cannot be run again."""
    failed: dict[str, bool] = {}
    for start in range(0, run.row_count, ROWS_AT_A_TIME):
        end = start + ROWS_AT_A_TIME
        inputs = await sql.select(_INPUTS, run.id, start, end)
        keys = {position: input_key(jsontext.load(text)) for position, text in inputs}
        ids = (run.part_id("cell", run.ordinal(row, 0, 0)) for row in (start, end))
        for position, has_failed in await sql.select(_OUTCOMES, *ids, min(run.own_columns)):
            failed[keys[position]] = failed.get(keys[position], False) or bool(has_failed)
    return failed
