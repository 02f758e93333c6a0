"""Having a variant do its task for one row. It stands in for `Asking`."""

from app.calls.attempts import OnText
from app.calls.calling import Call
from app.calls.desk import Desk
from app.calls.replies import reply_to
from app.cases import Case
from app.checks.asking import Unreadable
from app.checks.grades import Reply
from app.checks.rules.tasks import TASKS
from app.columns.answers import Answer, answer_of
from app.columns.variants import Variant
from app.errors import Problem
from app.jsontext import storable
from app.wire.messages import CallError, Request, Usage


class Performing:
    """The answer is the task's result, with the usage, cost and time of all its calls."""

    def __init__(self, desk: Desk, variant: Variant, case: Case) -> None:
        self._desk = desk
        self._variant = variant
        self._case = case
        self._calls: list[Call] = []
        self._result: str | None = None
        self._error: CallError | Unreadable | None = None
        self.requests = variant.requests(case)
        # Nothing is kept back for judges, since the scorers of a task are free.
        self.worst = desk.purse.held

    async def run(self, on_text: OnText | None = None) -> None:
        variant = self._variant

        async def ask(request: Request) -> Reply:
            self._calls.append(call := self._desk.call(variant.lane or "", request, variant.purpose))
            return await reply_to(call, on_text)

        try:
            task = TASKS[variant.task or ""]
            self._result = await task.perform(self._case.input, variant.config.model or "", ask)
        except (CallError, Unreadable) as error:
            self._error = error

    def answer(self) -> Answer:
        answer, error = summed_answer(self._calls), self._error
        answer.whole, answer.output = self._result is not None, self._result or answer.output
        answer.problem = Problem(error.code, storable(error.message)) if error else None
        answer.refused = isinstance(error, CallError) and error.refused
        return answer


def summed_answer(calls: list[Call]) -> Answer:
    """The last answer, with the usage, cost and time of them all."""
    answers = [answer_of(call) for call in calls if call.receipt]
    if not answers:
        return Answer(False)
    last, usages = answers[-1], [answer.usage for answer in answers if answer.usage]
    costs = [answer.cost_nanos for answer in answers if answer.cost_nanos is not None]
    last.usage = Usage(
        sum(usage.input_tokens for usage in usages),
        sum(usage.output_tokens for usage in usages),
        cached_tokens=sum(usage.cached_tokens for usage in usages),
        reasoning_tokens=sum(usage.reasoning_tokens for usage in usages),
        estimated=any(usage.estimated for usage in usages),
    )
    last.cost_nanos = sum(costs) if len(costs) == len(answers) else None
    last.latency_ms = sum(answer.latency_ms or 0 for answer in answers)
    return last
