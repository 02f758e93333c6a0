"""An answer, and how one is read from the calls that it took."""

from dataclasses import asdict, dataclass, field

from app.calls.call import Call
from app.calls.steps import Step
from app.core import jsontext
from app.core.errors import Problem
from app.core.jsontext import Json, storable
from app.providers.wire.messages import Channel, ChatRequest, FinishReason, FunctionRequest, ToolCall, Usage
from app.providers.wire.reasoning import DEFAULT_MAX_TOKENS, REASONING_MAX_TOKENS

_WHY_EMPTY = {
    FinishReason.LENGTH: "the model reached `max_tokens` before it wrote any. Raise `max_tokens`",
    FinishReason.FILTERED: "the provider's content filter withheld it",
}


@dataclass(frozen=True, slots=True)
class Trial:
    """One of a target's calls for a row. `output` is None where it did not reply."""

    condition: str
    output: str | None
    latency_ms: int | None
    cost_nanos: int | None
    error_code: str | None
    error_message: str | None


@dataclass(slots=True)
class Answer:
    """One that is not `whole` is never scored, and `problem` says why. `called`: a call of ours made it.

    A preview has the start of the output, and none of the other texts. `context` is what a function says
    that it used, and `is_json` that it returned something other than text. A plain call has no `steps`.
    """

    whole: bool
    output: str | None = None
    reasoning: str | None = None
    tool_calls: list[ToolCall] = field(default_factory=list)
    model: str | None = None
    finish_reason: str | None = None
    usage: Usage | None = None
    cost_nanos: int | None = None
    latency_ms: int | None = None
    first_token_ms: int | None = None
    problem: Problem | None = None
    refused: bool = False
    trials: list[Trial] | None = None
    is_preview: bool = False
    context: Json = None
    steps: list[Step] | None = None
    step_count: int = 0
    is_json: bool = False
    printed: str | None = None
    mean_logprob: float | None = None

    @property
    def called(self) -> bool:
        return self.latency_ms is not None

    @property
    def error_code(self) -> str | None:
        return self.problem.code if self.problem else None

    @property
    def error_message(self) -> str | None:
        return self.problem.message if self.problem else None

    @property
    def tool_calls_text(self) -> str | None:
        """As JSON; None where there are none."""
        return jsontext.dump(list(map(asdict, self.tool_calls))) if self.tool_calls else None

    @property
    def extras_text(self) -> str | None:
        """The fields that most answers lack, as a JSON object; None without any."""
        optional = (self.context, self.steps, self.mean_logprob)
        if optional == (None, None, None) and not (self.is_json or self.printed):
            return None
        extras = {name: getattr(self, name) for name in ("context", "is_json", "printed", "mean_logprob")}
        extras["steps"] = None if self.steps is None else [step.to_json() for step in self.steps]
        return jsontext.dump(extras)


def read_extras(text: str | None) -> dict[str, Json]:
    """The fields of an `Answer` that `extras_text` holds."""
    extras: dict[str, Json] = jsontext.load(text) or {}
    if extras.get("steps"):
        extras["steps"] = list(map(Step.from_json, extras["steps"]))
    return extras


def _why_empty(call: Call, reason: FinishReason) -> str:
    """Whoever set no `max_tokens` does not know that there is a limit, or what would be enough."""
    request = call.request
    has_short_default = (
        isinstance(request, ChatRequest)
        and not request.params.get("max_tokens")
        and request.max_tokens == DEFAULT_MAX_TOKENS
    )
    if reason is FinishReason.LENGTH and has_short_default:
        return (
            f"set `max_tokens: {REASONING_MAX_TOKENS}` if this model reasons. "
            f"It used up the default of {DEFAULT_MAX_TOKENS:,} tokens before it wrote any"
        )
    return _WHY_EMPTY[reason]


def answer_of(call: Call) -> Answer:
    attempt, receipt, finished = call.attempt, call.receipt, call.attempt.finished
    output = attempt.text()
    problem = Problem(call.error.code, storable(call.error.message)) if call.error else None
    if finished and not output and not attempt.tool_calls and finished.reason in _WHY_EMPTY:
        said = f" It said: {finished.detail}" if finished.detail else ""
        problem = Problem("EMPTY_OUTPUT", f"The answer is empty: {_why_empty(call, finished.reason)}.{said}")
    elif finished and finished.detail:
        problem = Problem("OUTPUT_FILTERED", f"The provider stopped the answer. It said: {finished.detail}")
    answer = Answer(
        whole=finished is not None,
        output=output if finished or output else None,
        reasoning=attempt.text(Channel.REASONING) or None,
        tool_calls=attempt.tool_calls,
        model=(finished.model if finished else None) or (receipt.model if receipt else None),
        finish_reason=finished.reason.value if finished else None,
        usage=receipt.usage if receipt else None,
        cost_nanos=receipt.billed_nanos if receipt else None,
        latency_ms=attempt.latency_ms,
        first_token_ms=attempt.first_token_ms,
        problem=problem,
        refused=bool(call.error and call.error.refused),
        mean_logprob=finished.mean_logprob if finished else None,
    )
    if returned := attempt.returned:
        answer.context, answer.is_json = returned.context, returned.is_json
        if returned.steps is not None:
            answer.steps, answer.step_count = list(map(Step.reported, returned.steps)), len(returned.steps)
        answer.usage, answer.cost_nanos, answer.printed = (
            returned.usage,
            returned.cost_nanos,
            returned.printed,
        )
    elif isinstance(call.request, FunctionRequest):
        answer.usage = answer.cost_nanos = None
    return answer


def summed_usage(usages: list[Usage]) -> Usage | None:
    if not usages:
        return None
    return Usage(
        sum(usage.input_tokens for usage in usages),
        sum(usage.output_tokens for usage in usages),
        cached_tokens=sum(usage.cached_tokens for usage in usages),
        reasoning_tokens=sum(usage.reasoning_tokens for usage in usages),
        estimated=any(usage.estimated for usage in usages),
    )


def summed_answer(calls: list[Call]) -> Answer:
    """The last answer, with the usage, cost and time of them all."""
    answers = [answer_of(call) for call in calls if call.receipt]
    if not answers:
        return Answer(False)
    last, usages = answers[-1], [answer.usage for answer in answers if answer.usage]
    costs = [answer.cost_nanos for answer in answers if answer.cost_nanos is not None]
    last.usage = summed_usage(usages)
    last.cost_nanos = sum(costs) if len(costs) == len(answers) else None
    last.latency_ms = sum(answer.latency_ms or 0 for answer in answers)
    return last
