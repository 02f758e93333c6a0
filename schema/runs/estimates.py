"""What a run would cost."""

from decimal import Decimal

import strawberry

from app.core.errors import Refusal
from app.runs.planning import estimates
from app.spend.ledger import CallPurpose
from schema.base import Long, Wrapper, dollars, field, from_record
from schema.base.mutations import UserError, user_error


@strawberry.type(
    description="Some of a run's calls. A cost covers those whose price is known; null if none is."
)
class Outlay(Wrapper[estimates.Outlay]):
    calls: int = from_record("How many there would be at most, without retries.")
    least_calls: int = from_record("How many if each conversation ended at once. `likelyTokens` are theirs.")
    unpriced_calls: int = from_record("Those whose price is unknown.")
    likely_tokens: Long = from_record("Going by the answers that the board has had so far.")
    worst_tokens: Long = from_record("If every step were taken, and every answer reached `max_tokens`.")

    @field("The price of `likelyTokens`.")
    def likely_cost(self) -> Decimal | None:
        return dollars(self.record.likely_nanos) if self.record.priced else None

    @field("The price of `worstTokens`.")
    def worst_cost(self) -> Decimal | None:
        return dollars(self.record.worst_nanos) if self.record.priced else None


@strawberry.type(
    description="The cost of a run before it starts. Answers and scores that can be reused cost nothing."
)
class Estimate:
    cells: int = field("The cells that the run would have.")
    reusable_cells: int = field("Those whose answers would be reused.")
    total: Outlay = field("The parts together.")
    models: Outlay = field("The prompt columns' calls.")
    judges: Outlay = field("The scorers' calls.")
    target: Outlay = field("The target column's calls.")
    reserved_per_row: Decimal = field(
        "The most that one row reserves before its calls start: their `worstCost`, in all columns. "
        "A dollar budget or a credit can stop a run with up to this much left."
    )
    functions: Outlay = field("The calls of functions, as columns and as scorers. They are not charged.")
    note: str | None = field("What the figures leave out, in a sentence.")
    refusal: UserError | None = field(
        "Why `runBoard` would be refused. All else is 0 then. The other estimates give an error instead."
    )

    @classmethod
    def of(cls, estimate: estimates.Estimate, refusal: Refusal | None = None) -> "Estimate":
        return cls(
            cells=estimate.cells,
            reusable_cells=estimate.reusable_cells,
            total=Outlay(estimate.total),
            models=Outlay(estimate.parts[CallPurpose.MODEL]),
            judges=Outlay(estimate.parts[CallPurpose.JUDGE]),
            target=Outlay(estimate.parts[CallPurpose.TARGET]),
            reserved_per_row=dollars(estimate.row_worst_nanos) or Decimal(0),
            functions=Outlay(estimate.parts[CallPurpose.FUNCTION]),
            note=estimate.note,
            refusal=user_error(refusal) if refusal else None,
        )
