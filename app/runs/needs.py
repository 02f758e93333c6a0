"""The calls that a cell is going to make, as far as they are known before its answer is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from app.calls.needs import Need
from app.columns.variants import Variant
from app.core.cases import Case
from app.providers.wire.messages import ChatRequest
from app.providers.wire.reasoning import DEFAULT_MAX_TOKENS
from app.runs.states import Source
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.grades import Subject
from app.scorers.frozen import FrozenScorer
from app.scorers.grading import call_key


def needs_of(
    variant: Variant,
    case: Case,
    source: Source,
    scorers: Sequence[FrozenScorer],
    written: int | None = None,
    *,
    baseline: Variant | None = None,
) -> Iterator[Need]:
    """`written` is the tokens of an answer that is stored already. `baseline` is None in its own cells."""
    own = variant.needs(case)
    if source == Source.CALL:
        yield from own
    by_default = any(map(_has_reasoning_default, own))
    shared: set[tuple[str, str]] = set()
    for scorer in scorers:
        if not (isinstance(scorer.check, PaidCheck) and scorer.route_id):
            continue
        subject, other_length, answers = _stand_in(variant, own, case, "…"), 0, 1
        if scorer.check.scale.pairwise and baseline:
            theirs = baseline.needs(case)
            subject = replace(subject, other=_stand_in(baseline, theirs, case, "..."))
            other_length, answers = max(_lengths(theirs)), 2
        earlier = [need for need in own if not need.scored] if scorer.check.reads_steps(case) else []
        steps = sum(need.times * need.reply_tokens for need in earlier)
        calls = [scorer.addressed(*call) for call in scorer.check.requests(subject, scorer.model)]
        if scorer.check.shares_calls:
            # Only scorers with one `route_id` are applied together.
            new = {
                key: call for call in calls if (key := (scorer.route_id, call_key(*call[:2]))) not in shared
            }
            calls, shared = list(new.values()), shared | new.keys()
        for (route_id, asked, purpose), length in product(calls, _lengths(own)):
            unseen = (written or length) + other_length
            # Most of a reasoning model's allowance goes on thoughts, which no judge reads. The judge of
            # a longer reply reserves the rest when it is called.
            later = max(0, unseen - answers * DEFAULT_MAX_TOKENS) if by_default and not written else 0
            need = Need(
                purpose,
                route_id,
                asked,
                unseen - later,
                unseen_replies=answers,
                optional_tokens=steps + later,
            )
            # Two answers are shown once in each order.
            yield from [need] * answers


def _stand_in(variant: Variant, needs: Sequence[Need], case: Case, text: str) -> Subject:
    """With `text` for an answer to come, since a check may have nothing to ask about an empty one."""
    output = text if needs else variant.known_output(case) or ""
    return Subject(
        case,
        output,
        hidden=variant.hidden,
        attached=variant.attached,
        context="…" if variant.gives_context else None,
        origin=variant.origin(case),
    )


def _lengths(needs: Sequence[Need]) -> list[int]:
    """The most tokens of each reply that is scored."""
    return [need.reply_tokens for need in needs if need.scored] or [0]


def _has_reasoning_default(need: Need) -> bool:
    is_unset = isinstance(need.request, ChatRequest) and not need.request.params.get("max_tokens")
    return is_unset and need.reply_tokens > DEFAULT_MAX_TOKENS
