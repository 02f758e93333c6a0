"""Scoring a trace. Like any scratch call, it stores only the amount spent."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission
from app.access.organizations import CapturePolicy, own_organization
from app.calls.answers import Answer
from app.core.errors import Conflict, Problem
from app.core.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.scorers.kinds.ceilings import Cost, Latency
from app.scorers.scores import Outcome, Score
from app.scratch.scoring import named_scorers, score_answer
from app.traces.traces import get_trace, row_of, trace_contents
from app.traces.views import NOT_CAPTURED, Content, Trace, TraceSource

WITHHELD = Problem(
    NOT_CAPTURED.code, "The organization's capture policy shows no judge the texts of a recorded trace."
)


async def score_trace(
    runtime: Runtime, caller: Caller, trace_id: str, scorer_ids: Sequence[str]
) -> list[Score]:
    """In the order of `scorer_ids`, which may be names."""
    caller.require(Permission.UPDATE, Permission.READ_BODY)
    trace = await get_trace(runtime, caller, trace_id)
    if trace.error_code and not trace.finish_reason:
        raise Conflict("The call failed, so it has no answer to score.", code="NO_OUTPUT", field=["trace_id"])
    scorers = await named_scorers(runtime, caller, scorer_ids)
    content = (await trace_contents(runtime, caller, [trace])).get(trace)
    policy = (await own_organization(runtime, caller)).capture_policy
    withheld = trace.source.is_reported and policy == CapturePolicy.METADATA_ONLY
    skipped = {one.id: why for one in scorers if (why := _why_not(one, content, withheld=withheld))}
    allowed = [scorer for scorer in scorers if scorer.id not in skipped]
    scores = iter(await _score(runtime, caller, trace, content or Content([]), allowed))
    return [_skip(one, skipped[one.id]) if one.id in skipped else next(scores) for one in scorers]


def _why_not(scorer: FrozenScorer, content: Content | None, *, withheld: bool) -> Problem | None:
    """A scorer that would get no text is skipped, since a verdict on nothing would pass for a real one."""
    if content is None and not isinstance(scorer.check, Latency | Cost):
        return NOT_CAPTURED
    return WITHHELD if withheld and scorer.route_id else None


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
    if trace.cell and trace.source is TraceSource.CELL:
        case, variant = await row_of(trace), trace.cell.column.variant
        return await score_answer(runtime, caller, scorers, case, answer, variant)
    return await score_answer(runtime, caller, scorers, content.case(), answer)
