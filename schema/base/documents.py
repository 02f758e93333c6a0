"""From a query's text to a valid document, within the limits."""

import asyncio
import functools
from typing import Any

import strawberry
from graphql import DocumentNode, GraphQLError, GraphQLSchema, TokenKind, parse, validate
from graphql.validation.rules import overlapping_fields_can_be_merged

from app.core.errors import LimitExceeded
from app.core.limits import Limits
from schema.base.errors import BadRequest

# Bounds the time spent on a document that is few tokens but long.
CHARACTERS_PER_TOKEN = 100
MOST_REPORTED_MISTAKES = 10
CACHED_DOCUMENTS = 256
LONGEST_CACHED_QUERY = 8_000

# With the default, a document that repeats one field takes over a second to refuse.
overlapping_fields_can_be_merged.MAX_COMPLEXITY_BUDGET = 100_000

_OPENING = (TokenKind.BRACE_L, TokenKind.BRACKET_L)
_CLOSING = (TokenKind.BRACE_R, TokenKind.BRACKET_R)


def too_intricate() -> LimitExceeded:
    return LimitExceeded("The query nests or repeats its fields and fragments too often to be checked.")


def _parse(query: str, limits: Limits) -> DocumentNode:
    if len(query) > (most := limits.query_tokens * CHARACTERS_PER_TOKEN):
        raise LimitExceeded(
            f"{len(query):,} characters in a query is over the limit of {most:,}. "
            "Send large values as variables."
        )
    try:
        return parse(query, max_tokens=limits.query_tokens)
    except GraphQLError as error:
        if error.message.endswith("tokens. Parsing aborted."):
            raise LimitExceeded(
                f"The query is over the limit of {limits.query_tokens:,} tokens "
                "(PROOFBOARD_LIMIT_QUERY_TOKENS). Send large values as variables."
            ) from None
        if error.message.endswith("too deeply. Parsing aborted."):
            raise too_intricate() from None
        raise BadRequest([error]) from None


def _check_nesting(document: DocumentNode, limits: Limits) -> None:
    """Holds JSON that is written into the query to the limit that variables have."""
    token, nesting = document.loc.start_token if document.loc else None, 0
    while token:
        nesting += (token.kind in _OPENING) - (token.kind in _CLOSING)
        limits.check("nesting", nesting, "levels of nesting")
        token = token.next


@functools.cache
def core_schema(schema: strawberry.Schema) -> GraphQLSchema:
    """The same types, as graphql-core's functions take them."""
    types: dict[str, Any] = {
        name: one.implementation for name, one in schema.schema_converter.type_map.items()
    }
    return GraphQLSchema(types["Query"], types.get("Mutation"), types.get("Subscription"))


def _read(schema: strawberry.Schema, limits: Limits, query: str) -> DocumentNode:
    document = _parse(query, limits)
    _check_nesting(document, limits)
    errors = validate(core_schema(schema), document, max_errors=MOST_REPORTED_MISTAKES)
    if errors and errors[0].message == "Validation aborted.":
        raise too_intricate()
    if errors:
        raise BadRequest(errors)
    return document


_read_short = functools.lru_cache(CACHED_DOCUMENTS)(_read)
# A request asks for its document twice, so the last long one is kept too.
_read_long = functools.lru_cache(1)(_read)


async def read_document(schema: strawberry.Schema, limits: Limits, query: str) -> DocumentNode:
    """Raises `BadRequest`, or a refusal for a limit."""
    if len(query) <= LONGEST_CACHED_QUERY:
        return _read_short(schema, limits, query)
    return await asyncio.to_thread(_read_long, schema, limits, query)
