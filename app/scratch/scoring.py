"""Scoring a given output."""

from collections.abc import Sequence

from app import jsontext
from app.access.callers import Caller, Permission
from app.calls.scratch import scratch_desk
from app.cases import Case
from app.columns.answers import Answer
from app.columns.variants import Variant
from app.errors import Invalid, within
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer, freeze_scorer
from app.scorers.grading import Exhibit, Judging, first_scores
from app.scorers.scorers import find_scorer
from app.scorers.scores import Score


async def score_output(
    runtime: Runtime, caller: Caller, scorer_references: Sequence[str], case: Case, output: str
) -> list[Score]:
    """A score for each scorer, named by id or name, in their order."""
    caller.require(Permission.UPDATE)
    limits, scorers = runtime.limits, await named_scorers(runtime, caller, scorer_references)
    case, answer = case.stored(limits).case(), Answer(True, jsontext.storable(output))
    with within("output"):
        limits.check("output_bytes", len((answer.output or "").encode()), "bytes in an output")
    return await score_answer(runtime, caller, scorers, case, answer)


async def named_scorers(runtime: Runtime, caller: Caller, references: Sequence[str]) -> list[FrozenScorer]:
    with within("scorer_ids"):
        if not references:
            raise Invalid("Name at least one scorer.")
        runtime.limits.check("scorers", len(references), "scorers")
    scorers = []
    for place, reference in enumerate(references):
        with within("scorer_ids", place):
            scorer = await find_scorer(runtime, caller, reference)
            scorers.append(await freeze_scorer(runtime, caller, scorer))
    return scorers


async def score_answer(
    runtime: Runtime,
    caller: Caller,
    scorers: Sequence[FrozenScorer],
    case: Case,
    answer: Answer,
    variant: Variant | None = None,
) -> list[Score]:
    """With the `variant` that gave the answer, the scorers read it as they would in its column."""
    extract, hidden = (variant.extractor(), variant.hidden) if variant else (None, ())
    scores = await first_scores(scorers, case, answer, extract, hidden=hidden)
    if lanes := {one.lane for one, score in zip(scorers, scores, strict=True) if one.lane and score.pending}:
        async with scratch_desk(runtime, caller, lanes) as desk:
            await Judging().complete(desk, scorers, Exhibit.of(case, answer, extract, hidden), scores)
    return scores
