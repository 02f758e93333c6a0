"""Sharing the fields of an event among subscribers whose queries differ.

What one query has resolved of an event is kept, field by field and as JSON. Another query that asks only for
kept fields is answered by putting those texts together, at a small part of an execution's cost.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple, TypeAlias

from graphql import GraphQLObjectType, get_argument_values, get_named_type, is_leaf_type
from graphql.execution import Executor
from graphql.execution.collect_fields import GroupedFieldSet, collect_fields

from app.http.bodies import encode_json

# These give the same objects, in the same order, whenever they are resolved for one event. So their fields
# can come from different executions. Any other field may read the store, and is kept whole.
_FIXED = {
    *("Subscription.runFrames", "Subscription.boardFrames", "Subscription.runUpdates", "BoardFrame.frame"),
    *("RunFrame.run", "RunFrame.cells", "RunFrame.deltas", "Run.progress"),
    *("Cell.column", "Cell.row", "Cell.usage", "Cell.error", "Cell.scores"),
}
# A query that is slow to execute holds up the others for no longer than this.
_PATIENCE_SECONDS = 0.1

# By key: a field's JSON or, for a fixed field, its object or list of objects.
_Kept: TypeAlias = dict[str, Any]


class Selected(NamedTuple):
    """`name` is the field's in the response, and `label` that as JSON. Equal `key`s have equal values.

    `inner` is None where the value is kept whole. Where it has no further levels, as for deltas, many
    queries have it in common, so its text is kept too, under `text_key`.
    """

    name: str
    label: str
    key: str
    inner: "Sequence[Selected] | None"
    text_key: str | None


class _Unshareable(Exception):
    pass


def selection_of(executor: Executor[Any]) -> Sequence[Selected]:
    """Of a subscription, with its fragments and variables applied. Empty where it cannot share fields."""
    root = executor.schema.subscription_type
    assert root is not None
    fields = collect_fields(
        executor.schema, executor.fragments, executor.variable_values, root, executor.operation, False
    )
    try:
        return _selection(executor, root, fields.grouped_field_set)
    except _Unshareable:
        return ()


def _selection(executor: Executor[Any], parent: GraphQLObjectType, fields: GroupedFieldSet) -> list[Selected]:
    selection = []
    for name, details in fields.items():
        node, inner = details[0].node, None
        key = node.name.value
        field = executor.schema.get_field(parent, key)
        assert field is not None, "the document is valid"
        is_fixed, kind = f"{parent.name}.{key}" in _FIXED, get_named_type(field.type)
        # A subscription's own arguments choose its events, and have no part in their values.
        if field.args and parent is not executor.schema.subscription_type:
            key += repr(get_argument_values(field, node, executor.variable_values))
        if isinstance(kind, GraphQLObjectType):
            inner = _selection(executor, kind, executor.collect_subfields(kind, details).grouped_field_set)
        elif not is_leaf_type(kind):
            raise _Unshareable
        if inner is not None and not is_fixed:
            key, inner = key + _spelled(inner), None
        is_flat = inner is not None and all(one.inner is None for one in inner)
        text_key = sys.intern(key + _spelled(inner)) if is_flat else None
        selection.append(Selected(name, f'"{name}":', sys.intern(key), inner, text_key))
    # Only an execution counts a long text once for each of its aliases.
    if len({one.key for one in selection}) < len(selection):
        raise _Unshareable
    return selection


def _spelled(inner: Sequence[Selected] | None) -> str:
    return (
        "" if inner is None else f"{{{','.join(one.label + one.key + _spelled(one.inner) for one in inner)}}}"
    )


class SharedFields:
    """Of one event, for callers who may see the same. It stops growing at `most_characters`."""

    def __init__(self, most_characters: int) -> None:
        self._kept: _Kept = {}
        self._room = most_characters
        self._executing = asyncio.Lock()

    def text_for(self, selection: Sequence[Selected]) -> str | None:
        """None unless every field is kept."""
        try:
            return _text(self._kept, selection) if selection else None
        except KeyError:
            return None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """To execute in. The execution before may resolve all that this one needs."""
        locked = False
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                locked = await self._executing.acquire()
        try:
            yield
        finally:
            if locked:
                self._executing.release()

    def keep(self, data: dict[str, Any], selection: Sequence[Selected]) -> None:
        """`data` is from an execution without errors."""
        self._keep(self._kept, data, selection)

    def _keep(self, kept: _Kept, data: dict[str, Any], selection: Sequence[Selected]) -> None:
        for name, _, key, inner, _ in selection:
            value = data[name]
            if inner is None or not value:
                if key not in kept and len(text := encode_json(value)) <= self._room:
                    self._room -= len(text)
                    # An object of which every field was skipped says nothing of its fields.
                    if inner is None or value != {}:
                        kept[key] = text
            elif isinstance(value, list):
                for into, item in zip(kept.setdefault(key, [{} for _ in value]), value, strict=True):
                    self._keep(into, item, inner)
            else:
                self._keep(kept.setdefault(key, {}), value, inner)


def _text(kept: Any, selection: Sequence[Selected]) -> str:
    if isinstance(kept, str):
        return kept
    if isinstance(kept, list):
        return f"[{','.join([_text(item, selection) for item in kept])}]"
    fields = []
    for _, label, key, inner, text_key in selection:
        if inner is None:
            text = kept[key]
        elif (text := kept.get(text_key)) is None:
            text = _text(kept[key], inner)
            if text_key:
                kept[text_key] = text
        fields.append(label + text)
    return f"{{{','.join(fields)}}}"
