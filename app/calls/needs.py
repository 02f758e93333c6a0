"""A call that is going to be made, as far as it is known beforehand."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.calls.call import model_of
from app.calls.reservation import NOTHING, Amount, at_worst
from app.calls.surcharges import surcharge_of
from app.providers.wire.bounds import worst_usage
from app.providers.wire.messages import ChatRequest, EndpointRequest, Request, Route, Usage
from app.providers.wire.prices import price_for
from app.providers.wire.reasoning import DEFAULT_MAX_TOKENS
from app.spend.ledger import CallPurpose

# What is set aside to read a reply that has not been written yet. It need not be a true bound: the call is
# measured again once the reply is known, and reserves more if it has to.
_BYTES_PER_UNSEEN_TOKEN = 6


class Need(NamedTuple):
    """`unseen_tokens` is the most that earlier replies, which `request` still lacks, can add to it.

    `scored`: scorers read its reply, as they do not a draft. `name` is as a `Call`'s.
    `unseen_replies` is how many replies those tokens are for.
    It stands for `times` such calls. One that is `optional` is made only if earlier replies lead to it.
    `optional_tokens` is like `unseen_tokens`, for the steps of a transcript. It is not reserved beforehand.
    """

    purpose: CallPurpose
    route_id: str
    request: Request
    unseen_tokens: int = 0
    scored: bool = True
    name: str | None = None
    unseen_replies: int = 1
    times: int = 1
    optional: bool = False
    optional_tokens: int = 0

    @property
    def reply_tokens(self) -> int:
        """The most that one reply can have."""
        return self.request.max_tokens if isinstance(self.request, ChatRequest) else DEFAULT_MAX_TOKENS

    def bound(self) -> Usage:
        usage = worst_usage(self.request)
        unseen = self.unseen_tokens + self.optional_tokens
        if not unseen or isinstance(self.request, EndpointRequest):
            return usage
        return replace(usage, input_tokens=usage.input_tokens + unseen * _BYTES_PER_UNSEEN_TOKEN)


def worst_of(needs: Iterable[Need], routes: Mapping[str, Route], markup_basis_points: int) -> Amount:
    """The most that they come to without a retry. A call to a deleted provider is never made."""
    total = NOTHING
    for need in needs:
        if route := routes.get(need.route_id):
            model = model_of(need.request)
            worst = at_worst(
                need.bound(), price_for(route, model), markup_basis_points, surcharge_of(route, model)
            )
            total += Amount(worst.tokens * need.times, worst.nanos * need.times)
    return total


def reservable(needs: Sequence[Need]) -> tuple[list[Need], list[Need]]:
    """What to reserve before work starts, and the least that it can start with.

    An optional call that has grown reserves the rest when it is made. Reserving all that it might read
    would leave a budget room for few cells at once.
    """
    needs = [need._replace(optional_tokens=0) if need.optional_tokens else need for need in needs]
    wanted = [need._replace(unseen_tokens=0) if need.optional else need for need in needs]
    return wanted, [need for need in needs if not need.optional]
