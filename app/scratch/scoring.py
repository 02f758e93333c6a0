"""Scoring a given output."""

from collections.abc import Sequence

from app import jsontext
from app.access.callers import Caller, Permission
from app.calls.scratch import scratch_desk
from app.cases import Case
from app.columns.answers import Answer
from app.errors import Invalid, within
from app.runtime import Runtime
from app.scorers.frozen import freeze_scorer
from app.scorers.grading import Exhibit, Judging, first_scores
from app.scorers.scorers import find_scorer
from app.scorers.scores import Score


async def score_output(
    runtime: Runtime, caller: Caller, scorer_references: Sequence[str], case: Case, output: str
) -> list[Score]:
    """A score for each scorer, named by id or name, in their order."""
    caller.require(Permission.UPDATE)
    limits = runtime.limits
    with within("scorer_ids"):
        if not scorer_references:
            raise Invalid("Name at least one scorer.")
        limits.check("scorers", len(scorer_references), "scorers")
    case, answer = case.stored(limits).case(), Answer(True, jsontext.storable(output))
    with within("output"):
        limits.check("output_bytes", len((answer.output or "").encode()), "bytes in an output")
    scorers = []
    for place, reference in enumerate(scorer_references):
        with within("scorer_ids", place):
            scorers.append(
                await freeze_scorer(runtime, caller, await find_scorer(runtime, caller, reference))
            )
    scores = await first_scores(scorers, case, answer)
    if lanes := {one.lane for one, score in zip(scorers, scores, strict=True) if one.lane and score.pending}:
        async with scratch_desk(runtime, caller, lanes) as desk:
            await Judging().complete(desk, scorers, Exhibit.of(case, answer, None), scores)
    return scores
