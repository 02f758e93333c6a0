"""Scoring a given output."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission
from app.calls.answers import Answer
from app.calls.scratch import scratch_calls
from app.columns.variants import Variant
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, within
from app.core.runtime import Runtime
from app.scorers.frozen import FrozenScorer, freeze_scorer
from app.scorers.grading import Graded, Judges, first_scores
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
    graded = (
        Graded(
            case,
            answer,
            variant.extractor(),
            variant.hidden,
            attached=variant.attached,
            origin=variant.origin(case),
        )
        if variant
        else Graded(case, answer)
    )
    scores = await first_scores(scorers, graded)
    pending = {place: scorers[place] for place, score in enumerate(scores) if score.pending}
    if pending:
        async with scratch_calls(
            runtime, caller, {route_id for one in pending.values() for route_id, _ in one.called}
        ) as sequence:
            for place, scorer in pending.items():
                scores[place] = await Judges().judge(sequence, scorer, graded, scores[place])
    return scores
