"""Running a column over one row, and scoring one output. Only the amount spent is stored."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from pydantic import BaseModel

from app.access.callers import Caller
from app.calls.answers import Answer
from app.core.cases import Case
from app.core.jsontext import Json, as_text
from app.exports.fields import pick
from app.http.answers import USAGE, problem_json
from app.http.rest import Call, route
from app.http.streaming import EventStream
from app.providers.folders import shown_model
from app.providers.wire.messages import Channel
from app.scorers.scores import Outcome, Score
from app.scratch.running import Delta, Event, Rendered, scratch_run
from app.scratch.scoring import score_output

_DIVERGED = "The provider's stream broke off, and its next attempt began with other text than was sent."


class ColumnBody(BaseModel, extra="forbid"):
    provider_id: str | None = None
    model: str | None = None
    messages: list[dict[str, Json]]
    params: dict[str, Json] | None = None
    tools: list[Json] | None = None
    response_format: Json = None


class RowBody(BaseModel, extra="forbid"):
    input: Json
    expected_output: Json = None
    metadata: Json = None

    def case(self) -> Case:
        return Case(self.input, self.expected_output, self.metadata)


class RunBody(BaseModel, extra="forbid"):
    column: ColumnBody
    row: RowBody | None = None
    request_id: str | None = None


class ScoreBody(RowBody):
    scorer_ids: list[str]
    output: Json


def _paid(caller: Caller, source: Answer | Score) -> dict[str, Json]:
    model = source.model and shown_model(caller, source.model)
    return {"model": model, **pick(source, "latency_ms usage cost", usage=USAGE)}


def _ending(caller: Caller, answer: Answer) -> list[Json]:
    problem = answer.problem and problem_json(caller, answer.problem.code, answer.problem.message)
    if not answer.whole:
        return [{"type": "error", **(problem or {})}]
    calls = [{"type": "tool_call", **pick(call, "name arguments")} for call in answer.tool_calls]
    done = {"type": "done", **_paid(caller, answer), "warning": problem}
    done["finish_reason"] = answer.finish_reason and answer.finish_reason.lower()
    return [*(calls if caller.reads_bodies else ()), done]


async def _events(caller: Caller, events: AsyncGenerator[Event, None]) -> AsyncGenerator[Json, None]:
    """These events cannot take text back, so a retry has to repeat what was sent before it goes on."""
    sent, owed = list[str](), ""
    async with aclosing(events):
        async for event in events:
            if isinstance(event, Rendered):
                yield {"type": "rendered", "messages": event.messages if caller.reads_bodies else None}
            elif isinstance(event, Delta):
                if event.channel is not Channel.OUTPUT or not caller.reads_bodies:
                    continue
                owed = "".join(sent) if event.replace else owed
                if not owed.startswith(event.text[: len(owed)]):
                    break
                if new := event.text[len(owed) :]:
                    sent.append(new)
                    yield {"type": "delta", "content": new}
                owed = owed[len(event.text) :]
            elif not (event.whole and caller.reads_bodies and event.output != "".join(sent)):
                for last in _ending(caller, event):
                    yield last
                return
    yield {"type": "error", "code": "STREAM_CUT", "message": _DIVERGED}


async def run(call: Call) -> Json:
    body = await call.body(RunBody)
    case = body.row.case() if body.row else None
    events = scratch_run(call.runtime, call.caller, dict(body.column), case, body.request_id)
    return EventStream(call, _events(call.caller, events))


def _result(caller: Caller, score: Score) -> Json:
    result = pick(score, "scorer_id scorer_version") | {"status": score.outcome.lower()}
    reasoning, code = score.reasoning if caller.reads_bodies else None, score.error_code or ""
    if score.outcome == Outcome.SCORED:
        result |= pick(score, "value passed label") | {"reasoning": reasoning}
    elif score.outcome == Outcome.SKIPPED:
        result |= {"reason": code.lower(), "reasoning": reasoning}
    else:
        result["error"] = problem_json(caller, code, score.error_message)
    return result | _paid(caller, score)


async def score(call: Call) -> Json:
    body = await call.body(ScoreBody)
    output = "" if body.output is None else as_text(body.output)
    scores = await score_output(call.runtime, call.caller, body.scorer_ids, body.case(), output)
    return {"results": [_result(call.caller, one) for one in scores]}


ROUTES = [
    route("POST", "/api/{org}/playground/run", run),
    route("POST", "/api/{org}/playground/score", score),
]
