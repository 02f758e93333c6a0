"""Keeping results small: which long texts a query asks for, and the limit on one response."""

from collections.abc import Awaitable, Iterable
from inspect import isawaitable
from typing import Any

from graphql import GraphQLFieldResolver, GraphQLObjectType, GraphQLResolveInfo, GraphQLSchema, get_named_type
from strawberry.types.nodes import SelectedField, Selection

from app.core.errors import LimitExceeded
from app.core.store.pages import Texts
from app.http.bodies import encode_json
from app.runs.answers.queries import PREVIEW_CHARACTERS
from schema.base.context import Context, Info

_LONG_FIELDS = {
    **dict.fromkeys(
        ["output", "reasoning", "toolCalls", "trials", "context", "steps", "printed"], Texts.ANSWER
    ),
    **dict.fromkeys(["input", "expectedOutput", "metadata", "scorers", "sampleInput"], Texts.ROW),
    **dict.fromkeys(
        ["messages", "params", "tools", "responseFormat", "options", "toolResults", "turns", "user"],
        Texts.COLUMN,
    ),
    "renderedMessages": Texts.PROMPT,
}
# Under these fields, the names above stand for other texts.
_HOLDERS = {"scores": Texts.SCORES, "score": Texts.SCORES, "column": Texts.COLUMN}


def wanted_texts(info: Info) -> Texts:
    """The long texts that are selected anywhere below this field. A preview is not one."""
    return _texts_in(info.selected_fields, None) if info.caller.reads_bodies else Texts.NONE


def _texts_in(selections: Iterable[Selection], holder: Texts | None) -> Texts:
    texts = Texts.NONE
    for one in selections:
        if one.directives.get("skip", {}).get("if") or one.directives.get("include", {}).get("if") is False:
            continue
        if not isinstance(one, SelectedField):
            texts |= _texts_in(one.selections, holder)
        # A row's `scorers` are JSON, and a board's are records.
        elif one.name not in _LONG_FIELDS or (one.name == "scorers" and one.selections):
            texts |= _texts_in(one.selections, _HOLDERS.get(one.name))
        elif (length := one.arguments.get("maxLength")) is None or int(length) > PREVIEW_CHARACTERS:
            texts |= holder or _LONG_FIELDS[one.name]
    return texts


def check_response_size(context: Context) -> None:
    if context.characters > (most := context.runtime.limits.response_characters):
        raise LimitExceeded(
            f"The response is over the limit of {most:,} characters (PROOFBOARD_LIMIT_RESPONSE_CHARACTERS). "
            "Ask for each long field once, not under many aliases, and for fewer long texts at a time. "
            "A mutation is carried out all the same."
        )


def count_characters(schema: GraphQLSchema) -> None:
    """Make each field of text or JSON add to `Context.characters`, and fail once those are too many."""
    for holder in schema.type_map.values():
        if isinstance(holder, GraphQLObjectType) and not holder.name.startswith("__"):
            for field in holder.fields.values():
                if field.resolve and get_named_type(field.type).name in ("String", "JSON"):
                    field.resolve = _counting(field.resolve)


def _counting(resolve: GraphQLFieldResolver) -> GraphQLFieldResolver:
    def counted(value: Any, context: Context) -> Any:
        context.characters += len(value if isinstance(value, str) else encode_json(value))
        check_response_size(context)
        return value

    async def counted_later(value: Awaitable[Any], context: Context) -> Any:
        return counted(await value, context)

    def resolve_and_count(source: Any, info: GraphQLResolveInfo[Context], /, **arguments: Any) -> Any:
        value = resolve(source, info, **arguments)
        if value is None:
            return None
        if isinstance(value, str) or not isawaitable(value):
            return counted(value, info.context)
        return counted_later(value, info.context)

    return resolve_and_count
