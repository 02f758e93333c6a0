"""A mutation takes one input, and returns a payload with its result or with `userErrors`."""

from collections.abc import Awaitable, Callable
from enum import Enum
from typing import Any

import strawberry
from strawberry.extensions import FieldExtension
from strawberry.types.field import StrawberryField
from strawberry.utils.str_converters import to_camel_case

from app.access.callers import Caller
from app.core.errors import Forbidden, Refusal, Unauthenticated
from app.core.runtime import Runtime
from app.edits import merging
from schema.base.context import Info
from schema.base.fields import field
from schema.base.scalars import ID, JSON

IDEMPOTENCY_KEY = (
    "Sent again, it gives the same run back. With other input it is refused: IDEMPOTENCY_KEY_USED."
)

JSON_FIELDS = {
    "arguments",
    "body",
    "config",
    "content",
    "definition",
    "expected_output",
    "extract",
    "input",
    "metadata",
    "options",
    "params",
    "prices",
    "response_format",
    "sample_facts",
    "scorers",
    "seen",
    "tool_calls",
    "tool_results",
    "tools",
    "turns",
    "user",
    "values",
}


@strawberry.type(description="A value that an edit changes, and that someone else has changed since `seen`.")
class EditConflict:
    path: list[str] = field("The field's name, then the keys that lead to the value.")
    theirs: JSON | None = field("What is stored. Put it into `seen` to overwrite it.")
    yours: JSON | None = field("What the edit would store.")


@strawberry.type(description="Why a mutation changed nothing.")
class UserError:
    code: str = field("Stable, so branch on this: INVALID, NOT_FOUND, CONFLICT and others.")
    message: str = field("The cause and the place, for a person to read.")
    path: list[str] | None = field("The path into the input.", name="field")
    conflicts: list[EditConflict] = field("Empty unless an edit with `seen` conflicts.", default_factory=list)


def user_error(refusal: Refusal) -> UserError:
    """The steps inside one of the users' own JSON values keep their spelling."""
    path, inside_json = [], False
    for step in refusal.field:
        path.append(step if inside_json else to_camel_case(step))
        inside_json = inside_json or step in JSON_FIELDS
    found = refusal.conflicts if isinstance(refusal, merging.EditConflict) else ()
    conflicts = [EditConflict(path=list(one.path), theirs=one.theirs, yours=one.yours) for one in found]
    return UserError(code=refusal.code, message=refusal.message, path=path or None, conflicts=conflicts)


@strawberry.type
class Payload:
    """Subclasses give each of their fields a default, which it has after a refusal."""

    user_errors: list[UserError] = field("Empty where the mutation succeeded.", default_factory=list)


@strawberry.type(description="The result of deleting something.")
class DeletedPayload(Payload):
    deleted_id: ID | None = field("The id that it had.", default=None)


class _RefusalsAsData(FieldExtension):
    def apply(self, field: StrawberryField) -> None:
        self._payload: Any = field.type

    async def resolve_async(self, next_: Callable[..., Any], source: Any, info: Any, **arguments: Any) -> Any:
        try:
            return await next_(source, info, **arguments)
        except (Unauthenticated, Forbidden):
            raise
        except Refusal as refusal:
            return self._payload(user_errors=[user_error(refusal)])


def mutation(description: str) -> Any:
    """Decorates an async resolver that returns a `Payload`."""
    return strawberry.mutation(description=description, extensions=[_RefusalsAsData()])


def deletion(
    kind: str, delete: Callable[[Runtime, Caller, str], Awaitable[object]], description: str, noun: str = ""
) -> Any:
    """The mutation that passes the `id` of a `Delete<kind>Input` to the service function `delete`."""
    noun = noun or kind.lower()

    @strawberry.input(name=f"Delete{kind}Input", description=f"Names the {noun} to delete.")
    class Input:
        id: ID = field(f"The {noun}.")

    async def resolve(info: Info, input: Input) -> DeletedPayload:
        await delete(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=input.id)

    return mutation(description)(resolve)


def given(source: object, *names: str) -> dict[str, Any]:
    """The fields of an input that the client sent, or those among `names`. An enum's value is its name.

    Null counts as sent, since it unsets what an omitted field leaves as it is.
    """
    values = {name: getattr(source, name) for name in names} or vars(source)
    sent = {name: value for name, value in values.items() if value is not strawberry.UNSET}
    return {name: value.name if isinstance(value, Enum) else value for name, value in sent.items()}
