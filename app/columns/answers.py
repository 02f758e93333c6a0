"""Asking a variant for its answer to one row."""

from dataclasses import dataclass, field

from app.calls.attempts import OnText
from app.calls.calling import Call
from app.calls.desk import Desk
from app.calls.purse import NOTHING, Amount
from app.cases import Case
from app.columns.variants import Variant
from app.errors import Problem
from app.jsontext import storable
from app.wire.messages import CallError, Channel, FinishReason, ToolCall, Usage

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
    """One that is not `whole` is never scored, and `problem` says why. `called`: a call of ours made it."""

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

    @property
    def called(self) -> bool:
        return self.latency_ms is not None


class Asking:
    """`answer` may be read after a cancelled `run` too, and then holds what had arrived."""

    def __init__(self, desk: Desk, variant: Variant, case: Case) -> None:
        self._variant = variant
        self._case = case
        self._calls: list[tuple[str | None, Call]] = []
        self._made = 0
        self._error: CallError | None = None
        self.requests = variant.requests(case)
        try:
            self._calls = [
                (name, desk.call(variant.lane or "", request, variant.purpose))
                for name, request in self.requests
            ]
        except CallError as error:
            self._error = error

    @property
    def worst(self) -> Amount:
        """The most that it comes to without a retry."""
        return sum((call.worst for _, call in self._calls), NOTHING)

    async def run(self, on_text: OnText | None = None) -> None:
        for _, call in self._calls:
            self._made += 1
            await call.make(on_text)
            if call.error and call.error.refused:
                break

    def answer(self) -> Answer:
        if self._error:
            return Answer(False, problem=Problem(self._error.code, self._error.message), refused=True)
        if not self._calls:
            return Answer(True, self._variant.recorded_output(self._case))
        made = self._calls[: self._made or 1]
        if not self._variant.target:
            return answer_of(made[0][1])
        answers = [(name or "", answer_of(call)) for name, call in made]
        shown = next((answer for _, answer in reversed(answers) if answer.whole), answers[-1][1])
        shown.trials = [_trial_of(name, answer) for name, answer in answers if answer.whole or answer.problem]
        costs = [answer.cost_nanos for _, answer in answers if answer.cost_nanos is not None]
        shown.cost_nanos = sum(costs) if costs else None
        shown.usage = None
        return shown


def answer_of(call: Call) -> Answer:
    attempt, receipt, finished = call.attempt, call.receipt, call.attempt.finished
    output = attempt.text()
    problem = Problem(call.error.code, storable(call.error.message)) if call.error else None
    if finished and not output and not attempt.tool_calls and finished.reason in _WHY_EMPTY:
        problem = Problem("EMPTY_OUTPUT", f"The answer is empty: {_WHY_EMPTY[finished.reason]}.")
    return Answer(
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
    )


def _trial_of(condition: str, answer: Answer) -> Trial:
    code, message = (answer.problem.code, answer.problem.message) if answer.problem else (None, None)
    return Trial(
        condition,
        answer.output if answer.whole else None,
        answer.latency_ms,
        answer.cost_nanos,
        code,
        message,
    )
