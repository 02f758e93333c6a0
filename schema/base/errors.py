"""Top-level errors as clients see them: each has a code, and none has a traceback or repeats an input."""

import re
from collections.abc import Iterable

from graphql import GraphQLError
from strawberry.http import GraphQLHTTPResponse
from strawberry.types import ExecutionResult
from strawberry.types.execution import PreExecutionError

from app.core.errors import Invalid, Refusal
from app.core.faults import INTERNAL, fault_message, log_fault
from app.core.jsontext import Json

MOST_ERRORS = 100
MOST_MESSAGE_CHARACTERS = 500

# graphql-core ends a message with the offending value, which may be a whole input with a key in it.
_ECHO = re.compile(
    r"(?:[,;] found| Found): .*|(cannot represent [^:]*): .*|((?:found|Unexpected) (?:Block)?String) .*",
    re.DOTALL,
)
_ENUM_ECHO = re.compile(r"Value '.*(?=does not exist in)|Value '.*", re.DOTALL)


class BadRequest(Exception):
    """The document or its variables are wrong, so nothing was executed."""

    def __init__(self, errors: Iterable[GraphQLError]) -> None:
        self.errors = [_with_code(error, Invalid.code, _without_values(error.message)) for error in errors]


def _without_values(message: str) -> str:
    message = _ENUM_ECHO.sub("The value ", message[:MOST_MESSAGE_CHARACTERS], count=1)
    message = _ECHO.sub(lambda echo: echo[1] or echo[2] or "", message, count=1)
    return message if message.endswith((".", "?")) else f"{message}."


def _with_code(error: GraphQLError, code: str, message: str) -> Json:
    return {**error.formatted, "message": message, "extensions": {"code": code}}


def format_errors(errors: Iterable[GraphQLError]) -> list[Json]:
    """For errors raised while executing. A fault that many fields share is logged once."""
    formatted, logged = [], set()
    for error in list(errors)[:MOST_ERRORS]:
        cause = error.original_error or error
        if isinstance(cause, Refusal):
            formatted.append(_with_code(error, cause.code, cause.message))
        elif isinstance(cause, GraphQLError) and cause.message.startswith("Argument "):
            formatted.append(_with_code(error, Invalid.code, _without_values(cause.message)))
        else:
            if type(cause) not in logged:
                logged.add(type(cause))
                log_fault(cause, f"resolving {'.'.join(map(str, error.path or ()))[:200] or 'a request'}")
            formatted.append(_with_code(error, INTERNAL, fault_message(cause)))
    return formatted


def response_of(result: ExecutionResult) -> GraphQLHTTPResponse:
    """Raises the failure that kept an operation from starting, or ended a subscription.

    Strawberry hands both over as results. An error of the second kind has no place in the document.
    """
    if not result.errors:
        return {"data": result.data}
    first = result.errors[0]
    if not first.nodes:
        raise first.original_error or first
    if isinstance(result, PreExecutionError):
        raise first
    return {"data": result.data, "errors": format_errors(result.errors)}


def errors_of(failure: Exception) -> list[Json]:
    """For whatever kept an operation from starting, or ended a subscription."""
    if isinstance(failure, BadRequest):
        return failure.errors[:MOST_ERRORS]
    located = failure if isinstance(failure, GraphQLError) else GraphQLError("", original_error=failure)
    return format_errors([located])
