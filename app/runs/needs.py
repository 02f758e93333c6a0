"""The calls that a cell is going to make, as far as they are known before its answer is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.columns.variants import Variant
from app.core.cases import Case
from app.providers.wire.bounds import worst_usage
from app.providers.wire.messages import DEFAULT_MAX_TOKENS, ChatRequest, EndpointRequest, Request, Usage
from app.runs.states import Source
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.grades import Skipped, Subject
from app.scorers.frozen import FrozenScorer
from app.spend.ledger import CallPurpose

# What is set aside for a judge to read an answer. It need not be a true bound: the judge's call is
# measured again once the answer is known, and reserves more if it has to.
_BYTES_PER_ANSWER_TOKEN = 6


class Need(NamedTuple):
    """`unseen_tokens` is the longest that the answer can be, where a judge's `request` still lacks it."""

    purpose: CallPurpose
    route_id: str
    request: Request
    unseen_tokens: int = 0

    def bound(self) -> Usage:
        usage = worst_usage(self.request)
        if not self.unseen_tokens or isinstance(self.request, EndpointRequest):
            return usage
        return Usage(usage.input_tokens + self.unseen_tokens * _BYTES_PER_ANSWER_TOKEN, usage.output_tokens)


def needs_of(
    variant: Variant, case: Case, source: Source, scorers: Sequence[FrozenScorer], written: int | None = None
) -> Iterator[Need]:
    """`written` is the tokens of an answer that is stored already."""
    requests = [request for _, request in variant.requests(case)]
    if source == Source.CALL:
        yield from (Need(variant.purpose, variant.route_id or "", request) for request in requests)
    for scorer in scorers:
        if not (isinstance(scorer.check, PaidCheck) and scorer.route_id):
            continue
        # A stand-in for the answer, since a check may have nothing to ask about an empty one.
        output = "…" if requests else variant.recorded_output(case)
        asked = scorer.check.request(Subject(case, output, hidden=variant.hidden), scorer.model)
        if isinstance(asked, Skipped):
            continue
        lengths = [one.max_tokens if isinstance(one, ChatRequest) else DEFAULT_MAX_TOKENS for one in requests]
        yield from (
            Need(CallPurpose.JUDGE, scorer.route_id, asked, written or length) for length in lengths or [0]
        )
