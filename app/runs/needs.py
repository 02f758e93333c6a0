"""The calls that a cell is going to make, as far as they are known before its answer is."""

from collections.abc import Iterator, Sequence

from app.calls.needs import Need
from app.columns.variants import Variant
from app.core.cases import Case
from app.providers.wire.messages import DEFAULT_MAX_TOKENS, ChatRequest
from app.runs.states import Source
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.grades import Skipped, Subject
from app.scorers.frozen import FrozenScorer


def needs_of(
    variant: Variant, case: Case, source: Source, scorers: Sequence[FrozenScorer], written: int | None = None
) -> Iterator[Need]:
    """`written` is the tokens of an answer that is stored already."""
    own = variant.needs(case)
    if source == Source.CALL:
        yield from own
    for scorer in scorers:
        if not (isinstance(scorer.check, PaidCheck) and scorer.route_id):
            continue
        # A stand-in for the answer, since a check may have nothing to ask about an empty one.
        output = "…" if own else variant.known_output(case) or ""
        context = "…" if variant.gives_context else None
        subject = Subject(case, output, hidden=variant.hidden, context=context)
        asked = scorer.check.request(subject, scorer.model)
        if isinstance(asked, Skipped):
            continue
        requests = [need.request for need in own if need.scored]
        lengths = [one.max_tokens if isinstance(one, ChatRequest) else DEFAULT_MAX_TOKENS for one in requests]
        yield from (
            Need(scorer.purpose, scorer.route_id, asked, written or length) for length in lengths or [0]
        )
