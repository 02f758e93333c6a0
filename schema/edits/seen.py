"""Merging an update's input with the record as its sender would read it now."""

import functools
from typing import Any

from graphql import (
    GraphQLInputObjectType,
    GraphQLList,
    GraphQLObjectType,
    GraphQLSchema,
    execute,
    get_named_type,
    get_nullable_type,
    is_leaf_type,
    parse,
)
from strawberry.utils.await_maybe import await_maybe

from app.core.errors import Forbidden, Invalid, did_you_mean
from app.core.jsontext import Json
from app.edits.merging import EditConflict, merge_fields
from schema.base.context import Context
from schema.base.documents import core_schema
from schema.base.execution import Schema
from schema.edits.catalog import SETS, Update


@functools.cache
def _rooted_at(schema: Schema, type_name: str) -> GraphQLSchema:
    root: Any = core_schema(schema).type_map[type_name]
    return GraphQLSchema(root, assume_valid=True)


def _selection(kind: GraphQLObjectType, name: str) -> str:
    inner = get_named_type(kind.fields[name].type)
    return f"{name} {{ {' '.join(inner.fields)} }}" if isinstance(inner, GraphQLObjectType) else name


async def _read(schema: Schema, context: Context, type_name: str, record: object, names: list[str]) -> Json:
    """Through the type's own resolvers, so that values have the form, and the permissions, of a query's."""
    rooted, wrapper = _rooted_at(schema, type_name), schema.wrapper_of(type_name)
    assert rooted.query_type
    names = [name for name in names if name in rooted.query_type.fields]
    if not names:
        return {}
    document = parse(f"{{ {' '.join(_selection(rooted.query_type, name) for name in names)} }}")
    result: Any = await await_maybe(
        execute(rooted, document, wrapper(record), Context(context.runtime, context.caller))
    )
    for error in result.errors or ():
        if not isinstance(error.original_error, Forbidden):
            raise error.original_error or error
    return result.data


async def merged_input(
    schema: Schema, context: Context, update: Update, kind: GraphQLInputObjectType, input: Json, seen: Json
) -> Json:
    """Inside the write that stores it. Raises `EditConflict` where both sides changed one value."""
    context.caller.require(update.needs)
    changes = input[update.holder] if update.holder else input
    holder: Any = get_named_type(kind.fields[update.holder].type) if update.holder else kind
    if not isinstance(seen, dict):
        raise Invalid("`seen` must be an object, with a key for each field that is changed.", field=["seen"])
    for name in seen.keys() - holder.fields.keys():
        advice = did_you_mean(name, holder.fields)
        raise Invalid(f"There is no field `{name[:80]}` to change.{advice}", field=["seen", name[:80]])
    record = await update.find(context.runtime, context.caller, input)
    if record is None:
        return input

    checked = [name for name in changes if name in seen and name not in update.unchecked]
    stored = await _read(schema, context, update.type_name, record, checked)
    yours = {name: _as_json(holder.fields[name].type, changes[name]) for name in stored}
    merged, conflicts = merge_fields(seen, yours, stored, SETS)
    if conflicts:
        raise EditConflict(conflicts, [update.holder] if update.holder else [])
    changes = changes | {name: _from_json(holder.fields[name].type, value) for name, value in merged.items()}
    return input | {update.holder: changes} if update.holder else changes


def _as_json(kind: Any, value: Any) -> Json:
    """An enum's value and an amount arrive as objects."""
    kind = get_nullable_type(kind)
    if isinstance(kind, GraphQLList) and value is not None:
        return [_as_json(kind.of_type, item) for item in value]
    return kind.serialize(value) if value is not None and is_leaf_type(kind) else value


def _from_json(kind: Any, value: Json) -> Any:
    kind = get_nullable_type(kind)
    if isinstance(kind, GraphQLList) and value is not None:
        return [_from_json(kind.of_type, item) for item in value]
    return kind.parse_value(value) if value is not None and is_leaf_type(kind) else value
