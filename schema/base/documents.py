"""From a query's text to a valid document, within the limits."""

from graphql import DocumentNode, GraphQLError, GraphQLSchema, Lexer, Source, TokenKind, parse, validate

from app.errors import LimitExceeded
from app.limits import Limits
from schema.base.errors import BadRequest

# Bounds the time spent on a document that is few tokens but long: a huge string, or comments.
CHARACTERS_PER_TOKEN = 100

_OPENING = (TokenKind.BRACE_L, TokenKind.BRACKET_L)
_CLOSING = (TokenKind.BRACE_R, TokenKind.BRACKET_R)


def _check_size(source: Source, limits: Limits) -> None:
    if len(source.body) > (most := limits.query_tokens * CHARACTERS_PER_TOKEN):
        raise LimitExceeded(
            f"{len(source.body):,} characters in a query is over the limit of {most:,}. "
            "Send large values as variables."
        )
    lexer, tokens, nesting = Lexer(source), 0, 0
    while (kind := lexer.advance().kind) is not TokenKind.EOF:
        tokens += 1
        nesting += (kind in _OPENING) - (kind in _CLOSING)
        limits.check("query_tokens", tokens, "tokens in a query")
        limits.check("nesting", nesting, "levels of nesting")


def read_document(schema: GraphQLSchema, limits: Limits, query: str) -> DocumentNode:
    source = Source(query)
    try:
        _check_size(source, limits)
        document = parse(source)
    except GraphQLError as error:
        raise BadRequest([error]) from None
    if errors := validate(schema, document, max_errors=10):
        raise BadRequest(errors)
    return document
