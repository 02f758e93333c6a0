"""What a run would cost."""

from decimal import Decimal

import strawberry

from app.core.errors import Refusal
from app.runs.planning import estimates
from app.spend.ledger import CallPurpose
from schema.base import (
    Long,
    dollars,
    field,
)
from schema.base.mutations import UserError, user_error


@strawberry.type(
    description="Some of a run's calls. A cost covers those whose price is known; null if none is."
)
class Outlay:
    calls: int = field("How many there would be, without retries.")
    unpriced_calls: int = field("Those whose price is unknown.")
    likely_tokens: Long = field("Going by the answers that the board has had so far.")
    worst_tokens: Long = field("If every answer reached `max_tokens`.")
    likely_cost: Decimal | None = field("The price of `likelyTokens`.")
    worst_cost: Decimal | None = field("The price of `worstTokens`.")

    @classmethod
    def of(cls, outlay: estimates.Outlay) -> "Outlay":
        return cls(
            calls=outlay.calls,
            unpriced_calls=outlay.unpriced_calls,
            likely_tokens=outlay.likely_tokens,
            worst_tokens=outlay.worst_tokens,
            likely_cost=dollars(outlay.likely_nanos) if outlay.priced else None,
            worst_cost=dollars(outlay.worst_nanos) if outlay.priced else None,
        )


@strawberry.type(
    description="The cost of a run before it starts. Answers and scores that can be reused cost nothing."
)
class Estimate:
    cells: int = field("The cells that the run would have.")
    reusable_cells: int = field("Those whose answers would be reused.")
    total: Outlay = field("The three parts together.")
    models: Outlay = field("The prompt columns' calls.")
    judges: Outlay = field("The scorers' calls.")
    target: Outlay = field("The target column's calls.")
    refusal: UserError | None = field("Why `runBoard` would be refused. All else is 0 then.")

    @classmethod
    def of(cls, estimate: estimates.Estimate, refusal: Refusal | None = None) -> "Estimate":
        return cls(
            cells=estimate.cells,
            reusable_cells=estimate.reusable_cells,
            total=Outlay.of(estimate.total),
            models=Outlay.of(estimate.parts[CallPurpose.MODEL]),
            judges=Outlay.of(estimate.parts[CallPurpose.JUDGE]),
            target=Outlay.of(estimate.parts[CallPurpose.TARGET]),
            refusal=user_error(refusal) if refusal else None,
        )
