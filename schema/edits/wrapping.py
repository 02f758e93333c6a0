"""Adds `seen` and `idempotencyKey` to the inputs of the catalog's mutations, and acts on them.

This works on graphql-core's types, where an input is still a dictionary under the names that clients use.
So one piece of code serves every mutation, and neither resolvers nor services know of the two fields.
"""

from functools import partial
from typing import Any

from graphql import GraphQLField, GraphQLInputField, GraphQLResolveInfo, GraphQLString, get_named_type

from app.core.errors import Forbidden, Refusal, Unauthenticated
from app.core.jsontext import Json
from app.core.store.writes import shielded, write, writes_starting_with
from app.edits.receipts import Attempt, awaited_result, claim, earlier_result, fill_in_result, keep_result
from schema.base.context import Context
from schema.base.documents import core_schema
from schema.base.execution import Schema
from schema.base.mutations import Payload, user_error
from schema.edits.catalog import REPEATABLE, SLOW, UPDATES
from schema.edits.repeating import from_receipt, to_receipt
from schema.edits.seen import merged_input

_KEY = (
    "Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED."
)
_SEEN = (
    "What the changed fields held when you read them, by name. Only your difference is then stored, so "
    "others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`."
)


class _Refused(Exception):
    """Undoes the write, which a resolver that returns its refusal as data would let commit."""

    def __init__(self, payload: Payload) -> None:
        self.payload = payload


def add_edit_fields(schema: Schema) -> None:
    core = core_schema(schema)
    assert core.mutation_type
    for name in REPEATABLE:
        field = core.mutation_type.fields[name]
        fields = get_named_type(field.args["input"].type).fields
        fields["idempotencyKey"] = GraphQLInputField(GraphQLString, description=_KEY)
        if name in UPDATES:
            json: Any = core.type_map["JSON"]
            fields["seen"] = GraphQLInputField(json, description=_SEEN)
        field.resolve = _wrapped(schema, name, field)


def _receipt_of(payload: Payload) -> Json:
    return {part: to_receipt(one) for part, one in vars(payload).items()}


def _wrapped(schema: Schema, name: str, field: GraphQLField) -> Any:
    resolve: Any = field.resolve
    input_type: Any = get_named_type(field.args["input"].type)
    payload_type: Any = schema.wrapper_of(get_named_type(field.type).name)

    async def resolve_edit(source: Any, info: GraphQLResolveInfo[Context], /, input: Json) -> Any:
        context, own = info.context, dict(input)
        key, seen = own.pop("idempotencyKey", None), own.pop("seen", None)
        if key is None and seen is None:
            return await resolve(source, info, input=own)
        attempt = None if key is None else Attempt.of(context.caller, key, repr((name, own, seen)))

        scope = context.caller.organization_id

        async def payload_of(kept: Json) -> Any:
            if kept is None:
                return None
            return payload_type(**{part: await from_receipt(schema, one) for part, one in kept.items()})

        async def slow_edit(attempt: Attempt) -> Any:
            if earlier := await payload_of(await awaited_result(attempt)):
                return earlier
            with writes_starting_with(partial(claim, context.runtime, attempt)):
                payload = await resolve(source, info, input=own)
            if payload.user_errors:
                # Another request with this key may have come first.
                return await payload_of(await awaited_result(attempt)) or payload
            await write(scope, partial(fill_in_result, attempt, _receipt_of(payload)))
            return payload

        async def edit() -> Any:
            if attempt and (earlier := await payload_of(await earlier_result(attempt))):
                return earlier
            merged = own
            if seen is not None:
                merged = await merged_input(schema, context, UPDATES[name], input_type, own, seen)
            payload = await resolve(source, info, input=merged)
            if payload.user_errors:
                raise _Refused(payload)
            if attempt:
                await keep_result(context.runtime, attempt, _receipt_of(payload))
            return payload

        try:
            return await (shielded(slow_edit(attempt)) if attempt and name in SLOW else write(scope, edit))
        except _Refused as refused:
            return refused.payload
        except (Unauthenticated, Forbidden):
            raise
        except Refusal as refusal:
            return payload_type(user_errors=[user_error(refusal)])

    return resolve_edit
