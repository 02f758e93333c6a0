"""From a query's text to a valid document, within the limits."""

from graphql import DocumentNode, GraphQLError, GraphQLSchema, TokenKind, parse, validate
from graphql.validation.rules import overlapping_fields_can_be_merged

from app.errors import LimitExceeded
from app.limits import Limits
from schema.base.errors import BadRequest

# Bounds the time spent on a document that is few tokens but long.
CHARACTERS_PER_TOKEN = 100
MOST_REPORTED_MISTAKES = 10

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


def read_document(schema: GraphQLSchema, limits: Limits, query: str) -> DocumentNode:
    document = _parse(query, limits)
    _check_nesting(document, limits)
    errors = validate(schema, document, max_errors=MOST_REPORTED_MISTAKES)
    if errors and errors[0].message == "Validation aborted.":
        raise too_intricate()
    if errors:
        raise BadRequest(errors)
    return document
