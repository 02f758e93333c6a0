"""What a run has learnt from the costs that gateways report, where these are above the known price."""

import math
from typing import NamedTuple

from app.providers.wire.messages import Route, Usage
from app.providers.wire.prices import Price
from app.providers.wire.registry import route_kinds

# How many times the known price a gateway is allowed for. Without a cap, a flat fee on a short answer would
# be taken for a price per token, and one reservation would use up the budget.
MOST_FACTOR = 20.0


class Surcharge(NamedTuple):
    """The highest multiple of the known price that a model's calls have cost, and the dearest such call."""

    factor: float = 1.0
    dearest_nanos: int = 0

    def raised(self, nanos: int) -> int:
        return max(math.ceil(nanos * self.factor), self.dearest_nanos)


NO_SURCHARGE = Surcharge()


def surcharge_of(route: Route, model: str) -> Surcharge:
    return Surcharge(*(route.surcharges or {}).get(model, ()))


def note_cost(route: Route, model: str, price: Price | None, usage: Usage | None) -> None:
    """Of a call that was answered. One with no reported cost shows that the known price stands."""
    if route.surcharges is None:
        return
    seen = NO_SURCHARGE
    if usage and (reported := usage.reported_cost_nanos):
        known = price.worst_nanos(usage) if price else 0
        if reported > known:
            seen = Surcharge(min(reported / known, MOST_FACTOR) if known else 1.0, reported)
    keep_highest(route.surcharges, model, seen)


def keep_highest(surcharges: dict[str, tuple[float, int]], model: str, seen: Surcharge) -> None:
    factor, dearest_nanos = surcharges.get(model, seen)
    surcharges[model] = max(factor, seen.factor), max(dearest_nanos, seen.dearest_nanos)


def may_cost_more(route: Route, model: str) -> bool:
    """Whether it may be behind a gateway, and has not answered in this run yet."""
    kind = route_kinds().get(route.kind)
    is_custom = kind and route.base_url not in (None, kind.usual_url(route.region))
    return bool(model and is_custom) and model not in (route.surcharges or ())
