"""Asking a variant for its answer to one row."""

from app.calls.answers import Answer, Trial, answer_of, summed_answer
from app.calls.attempts import OnText
from app.calls.reservation import NOTHING, Amount
from app.calls.sequence import CallSequence
from app.columns.variants import Variant
from app.core.cases import Case
from app.core.errors import Problem
from app.core.jsontext import storable
from app.providers.wire.messages import CallError, Reply, Request
from app.scorers.checks.asking import Unreadable
from app.scorers.checks.rules.tasks import TASKS


class Asking:
    """`answer` may be read after a cancelled `run` too, and then holds what had arrived."""

    def __init__(self, sequence: CallSequence, variant: Variant, case: Case) -> None:
        self._variant = variant
        self._case = case
        self._calls = sequence.calls
        self._made = 0
        self._error: CallError | None = None
        try:
            for name, request in variant.requests(case):
                sequence.add(variant.route_id or "", request, variant.purpose).name = name
        except CallError as error:
            self._error = error

    @property
    def worst(self) -> Amount:
        """The most that it comes to without a retry."""
        return sum((call.worst for call in self._calls), NOTHING)

    async def run(self, on_text: OnText | None = None) -> None:
        for call in self._calls:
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
            return answer_of(made[0])
        answers = [(call.name or "", answer_of(call)) for call in made]
        shown = next((answer for _, answer in reversed(answers) if answer.whole), answers[-1][1])
        shown.trials = [_trial_of(name, answer) for name, answer in answers if answer.whole or answer.problem]
        costs = [answer.cost_nanos for _, answer in answers if answer.cost_nanos is not None]
        shown.cost_nanos = sum(costs) if costs else None
        shown.usage = None
        return shown


def _trial_of(condition: str, answer: Answer) -> Trial:
    output = answer.output if answer.whole else None
    return Trial(
        condition, output, answer.latency_ms, answer.cost_nanos, answer.error_code, answer.error_message
    )


class Performing:
    """The answer is the task's result, with the usage, cost and time of all its calls."""

    def __init__(self, sequence: CallSequence, variant: Variant, case: Case) -> None:
        self._sequence = sequence
        self._variant = variant
        self._case = case
        self._result: str | None = None
        self._error: CallError | Unreadable | None = None
        # Nothing is kept back for judges, since the scorers of a task are free.
        self.worst = sequence.reservation.held

    async def run(self, on_text: OnText | None = None) -> None:
        variant = self._variant

        async def ask(request: Request) -> Reply:
            return await self._sequence.ask(variant.route_id or "", request, variant.purpose, on_text)

        try:
            task = TASKS[variant.task or ""]
            self._result = await task.perform(self._case.input, variant.config.model or "", ask)
        except (CallError, Unreadable) as error:
            self._error = error

    def answer(self) -> Answer:
        answer, error = summed_answer(self._sequence.calls), self._error
        answer.whole, answer.output = self._result is not None, self._result or answer.output
        answer.problem = Problem(error.code, storable(error.message)) if error else None
        answer.refused = isinstance(error, CallError) and error.refused
        return answer


def asking_for(sequence: CallSequence, variant: Variant, case: Case) -> Asking | Performing:
    return (Performing if variant.task else Asking)(sequence, variant, case)
