"""A column of one run against a column of another, compared as two experiments are."""

from collections.abc import Sequence

from app.access.callers import Caller
from app.core.errors import Invalid
from app.core.runtime import Runtime
from app.experiments.comparing import Compared, Side, compare_sides
from app.experiments.models import Experiment
from app.runs.models import Run, RunColumn
from app.runs.results.run_results import get_run


async def compare_runs(
    runtime: Runtime,
    caller: Caller,
    baseline_id: str,
    candidate_id: str,
    letters: tuple[str | None, str | None],
    scorer_id: str | None = None,
) -> Compared:
    """`letters` name the baseline's column and the candidate's.

    Without them, these are the candidate's first column that the baseline has too, and its namesake.
    """
    baseline, candidate = (
        await get_run(runtime, caller, baseline_id),
        await get_run(runtime, caller, candidate_id),
    )
    theirs = await _columns(baseline, letters[0], "baseline_column")
    ours = await _columns(candidate, letters[1], "candidate_column")
    namesakes = ((before, after) for after in ours for before in theirs if before.name == after.name)
    before, after = next(namesakes, (theirs[0], ours[0]))
    return await compare_sides(runtime, caller, (_side(baseline, before), _side(candidate, after)), scorer_id)


async def _columns(run: Run, letter: str | None, field: str) -> Sequence[RunColumn]:
    """The one with that letter, or all but the earlier answers that stand in front."""
    columns = await RunColumn.filter(run_id=run.id).order_by("position")
    chosen = (
        columns[bool(run.against) :] if letter is None else [one for one in columns if one.letter == letter]
    )
    if not chosen:
        raise Invalid(f"The run's columns are: {', '.join(one.letter for one in columns)}.", field=[field])
    return chosen


def _side(run: Run, column: RunColumn) -> Side:
    """An experiment is a run's column with a name. This one is never stored."""
    baseline_id = None if column.position == run.baseline else run.part_id("rcol", run.baseline)
    experiment = Experiment(
        id=column.id, run_id=run.id, position=column.position, scorers=run.scorers, baseline_id=baseline_id
    )
    return Side(experiment, run)
