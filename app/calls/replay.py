"""What came of a call, in a form that is stored, so that work which is taken up again need not repeat it."""

from dataclasses import dataclass, replace
from functools import cache

from pydantic import TypeAdapter

from app.calls.attempts import Attempt
from app.calls.call import Call
from app.core.errors import Problem
from app.core.jsontext import Json
from app.providers.wire.messages import CallError
from app.spend.ledger import Receipt


@dataclass(frozen=True, slots=True)
class _Outcome:
    attempt: Attempt
    receipt: Receipt | None
    problem: Problem | None


@cache
def _form() -> TypeAdapter[_Outcome]:
    return TypeAdapter(_Outcome)


def outcome_of(call: Call) -> Json:
    """Of a call that has ended."""
    attempt = call.attempt
    joined = replace(attempt, pieces={channel: [attempt.text(channel)] for channel in attempt.pieces})
    problem = Problem(call.error.code, call.error.message) if call.error else None
    return _form().dump_python(_Outcome(joined, call.receipt, problem))


def restore(call: Call, stored: Json) -> None:
    """Its receipt is in the ledger already, so the reservation does not get it again."""
    outcome = _form().validate_python(stored)
    call.attempt, call.receipt, call.restored = outcome.attempt, outcome.receipt, True
    if outcome.problem:
        call.error = CallError(outcome.problem.code, outcome.problem.message)
