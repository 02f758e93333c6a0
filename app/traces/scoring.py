"""Scoring a trace. Like any scratch call, it stores only the amount spent."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission, fetch
from app.access.organizations import CapturePolicy, own_organization
from app.calls.scratch import scratch_desk
from app.checks.extract import build_extractor
from app.checks.kinds.ceilings import Cost, Latency
from app.columns.answers import Answer
from app.errors import Conflict, Problem, within
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer, freeze_scorer
from app.scorers.grading import Exhibit, Judging, first_scores
from app.scorers.models import Scorer
from app.scorers.scores import Outcome, Score
from app.traces.opening import row_of
from app.traces.traces import get_trace, trace_contents
from app.traces.views import NOT_CAPTURED, Content, Trace, TraceSource

WITHHELD = Problem(
    NOT_CAPTURED.code, "The organization's capture policy shows no judge the texts of a recorded trace."
)


async def score_trace(
    runtime: Runtime, caller: Caller, trace_id: str, scorer_ids: Sequence[str]
) -> list[Score]:
    """In the order of `scorer_ids`."""
    caller.require(Permission.UPDATE, Permission.READ_BODY)
    trace = await get_trace(runtime, caller, trace_id)
    scorers = await _scorers(runtime, caller, scorer_ids)
    content = (await trace_contents(runtime, caller, [trace])).get(trace)
    if trace.error_code and not trace.finish_reason:
        raise Conflict("The call failed, so it has no answer to score.", code="NO_OUTPUT", field=["id"])
    policy = (await own_organization(runtime, caller)).capture_policy
    withheld = trace.source is TraceSource.RECORDED and policy == CapturePolicy.METADATA_ONLY
    skipped = {one.id: why for one in scorers if (why := _why_not(one, content, withheld=withheld))}
    allowed = [scorer for scorer in scorers if scorer.id not in skipped]
    scores = iter(await _score(runtime, caller, trace, content or Content([]), allowed))
    return [_skip(one, skipped[one.id]) if one.id in skipped else next(scores) for one in scorers]


async def _scorers(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> list[FrozenScorer]:
    with within("scorer_ids"):
        runtime.limits.check("scorers", len(ids), "scorers")
    found = [await fetch(caller, Scorer, one, "scorer", "scorer_ids", place) for place, one in enumerate(ids)]
    return [await freeze_scorer(runtime, caller, scorer) for scorer in found]


def _why_not(scorer: FrozenScorer, content: Content | None, *, withheld: bool) -> Problem | None:
    """A scorer that would get no text is skipped, since a verdict on nothing would pass for a real one."""
    if content is None and not isinstance(scorer.check, Latency | Cost):
        return NOT_CAPTURED
    return WITHHELD if withheld and scorer.lane else None


def _skip(scorer: FrozenScorer, why: Problem) -> Score:
    who = (scorer.id, scorer.name, scorer.version)
    return Score(*who, Outcome.SKIPPED.value, error_code=why.code, error_message=why.message)


async def _score(
    runtime: Runtime, caller: Caller, trace: Trace, content: Content, scorers: list[FrozenScorer]
) -> list[Score]:
    answer = Answer(
        True,
        content.output,
        None,
        content.tool_calls,
        cost_nanos=trace.cost_nanos,
        latency_ms=trace.latency_ms,
    )
    case, extract, hidden = content.case(), None, list[str]()
    if trace.cell and trace.source is TraceSource.CELL:
        variant = trace.cell.column.variant
        case, hidden = await row_of(trace), list(variant.hidden)
        extract = build_extractor(variant.config.extract) if variant.config.extract else None
    scores = await first_scores(scorers, case, answer, extract, hidden=hidden)
    if lanes := {scorer.lane or "" for scorer, score in zip(scorers, scores, strict=True) if score.pending}:
        async with scratch_desk(runtime, caller, lanes) as desk:
            await Judging().complete(desk, scorers, Exhibit.of(case, answer, extract, hidden), scores)
    return scores
