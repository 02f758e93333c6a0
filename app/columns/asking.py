"""The two ways to get one answer: calls that are known beforehand, and calls that build on each other."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from app.calls.answers import Answer, answer_of, summed_answer
from app.calls.attempts import OnText
from app.calls.call import Call
from app.calls.needs import Need
from app.calls.reservation import NOTHING, Amount
from app.calls.sequence import CallSequence
from app.core.errors import Problem
from app.core.jsontext import storable
from app.providers.wire.messages import CallError
from app.scorers.checks.asking import Unreadable


class Asking(Protocol):
    """`worst` is the most that its calls come to without a retry."""

    worst: Amount

    async def run(self, on_text: OnText | None = None) -> None: ...

    def answer(self) -> Answer:
        """After a cancelled `run` too, when it holds what had arrived."""


def _only_answer(calls: Sequence[Call]) -> Answer:
    return answer_of(calls[0])


class KnownCalls:
    """Makes each call in turn, until one is refused. `read` makes the answer of those that were begun."""

    def __init__(
        self,
        sequence: CallSequence,
        needs: Sequence[Need],
        read: Callable[[Sequence[Call]], Answer] = _only_answer,
    ) -> None:
        self._calls = sequence.calls
        self._read = read
        self._made = 0
        self._error: CallError | None = None
        try:
            for need in needs:
                sequence.add(need.route_id, need.request, need.purpose).name = need.name
        except CallError as error:
            self._error = error
        self.worst = sum((call.worst for call in self._calls), NOTHING)

    async def run(self, on_text: OnText | None = None) -> None:
        for call in self._calls:
            self._made += 1
            await call.make(on_text)
            if call.error and call.error.refused:
                break

    def answer(self) -> Answer:
        if self._error:
            return Answer(False, problem=Problem(self._error.code, self._error.message), refused=True)
        return self._read(self._calls[: self._made or 1])


class Steps:
    """The answer is the text that `perform` returns, with the usage, cost and time of all its calls."""

    def __init__(
        self, sequence: CallSequence, worst: Amount, perform: Callable[[OnText | None], Awaitable[str]]
    ) -> None:
        self._calls = sequence.calls
        self._perform = perform
        self._result: str | None = None
        self._error: CallError | Unreadable | None = None
        self.worst = worst

    async def run(self, on_text: OnText | None = None) -> None:
        try:
            self._result = await self._perform(on_text)
        except (CallError, Unreadable) as error:
            self._error = error

    def answer(self) -> Answer:
        answer, error = summed_answer(self._calls), self._error
        answer.whole, answer.output = self._result is not None, self._result or answer.output
        answer.problem = Problem(error.code, storable(error.message)) if error else None
        answer.refused = isinstance(error, CallError) and error.refused
        return answer
