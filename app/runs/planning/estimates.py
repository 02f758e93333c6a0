"""What a plan is likely to cost, and what it can cost at worst without retries."""

import asyncio
from dataclasses import dataclass, field

from app.access.callers import Caller
from app.calls.call import model_of
from app.calls.needs import Need
from app.calls.reservation import at_worst
from app.core.jinja.rendering import limited_together
from app.core.money import with_markup
from app.core.runtime import Runtime
from app.providers.routes import load_routes
from app.providers.wire.bounds import likely_input_tokens
from app.providers.wire.messages import Route, Usage
from app.providers.wire.prices import price_for
from app.runs.needs import needs_of
from app.runs.planning.attachments import check_attachments
from app.runs.planning.checking import check_expected_values, check_plan, check_rows
from app.runs.planning.plans import ColumnPlan, RunPlan, route_ids_of
from app.runs.planning.queries import answer_lengths
from app.runs.states import REUSING
from app.spend.credit import terms_of
from app.spend.ledger import CallPurpose

# Assumed for a column that has not answered on this board yet, and for a judge's verdict.
USUAL_ANSWER_TOKENS = 256
USUAL_VERDICT_TOKENS = 96


@dataclass(slots=True)
class Outlay:
    """The nanos cover the calls whose price is known. What is likely counts only the `least_calls`."""

    calls: int = 0
    least_calls: int = 0
    unpriced_calls: int = 0
    likely_tokens: int = 0
    worst_tokens: int = 0
    likely_nanos: int = 0
    worst_nanos: int = 0

    @property
    def priced(self) -> bool:
        """False where there are calls, and no price is known for any."""
        return not self.calls or self.unpriced_calls < self.calls

    def add(self, need: Need, route: Route, answer_tokens: int, markup_basis_points: int) -> int:
        """Returns the nanos that must be left for it before its cell starts."""
        bound, price = need.bound(), price_for(route, model_of(need.request))
        written = USUAL_VERDICT_TOKENS if need.purpose is CallPurpose.JUDGE else answer_tokens
        read = likely_input_tokens(need.request) + min(
            need.unseen_tokens, answer_tokens * need.unseen_replies
        )
        likely = Usage(min(read, bound.input_tokens), min(written, bound.output_tokens))
        worst = at_worst(bound, price, markup_basis_points)
        most, least = need.times, 0 if need.optional else need.times
        self.calls += most
        self.least_calls += least
        self.unpriced_calls += most * (price is None)
        self.likely_tokens += least * likely.billed_tokens
        self.worst_tokens += most * worst.tokens
        self.likely_nanos += (
            least * with_markup(price.cost_nanos(likely), markup_basis_points) if price else 0
        )
        self.worst_nanos += most * worst.nanos
        return least * worst.nanos


@dataclass(slots=True)
class Estimate:
    """`row_worst_nanos` is the most that one repeat of one row reserves, across the columns."""

    cells: int = 0
    reusable_cells: int = 0
    row_worst_nanos: int = 0
    parts: dict[CallPurpose, Outlay] = field(default_factory=lambda: {part: Outlay() for part in CallPurpose})

    @property
    def total(self) -> Outlay:
        sums = (sum(getattr(part, name) for part in self.parts.values()) for name in Outlay.__slots__)
        return Outlay(*sums)

    @property
    def note(self) -> str | None:
        """What the figures leave out."""
        notes = []
        if (total := self.total).least_calls < total.calls:
            notes.append(
                f"It takes from {total.least_calls:,} to {total.calls:,} calls. The likely figures are for "
                "conversations that end at once, and the worst for those that take every step."
            )
        if self.parts[CallPurpose.FUNCTION].calls:
            notes.append("What a function spends by itself is not counted, and a budget cannot hold it.")
        return " ".join(notes) or None


async def estimate_plan(runtime: Runtime, caller: Caller, plan: RunPlan) -> Estimate:
    routes = await load_routes(runtime, caller.organization_id, route_ids_of(plan.columns, plan.scorers))
    estimate = Estimate()
    if not plan.columns or not plan.row_count:
        return estimate
    check_plan(plan, routes, runtime.limits)
    await check_expected_values(caller, plan, runtime.limits)
    markup = (await terms_of(caller.organization_id)).markup_basis_points
    lengths = [await _usual_answer_tokens(plan, column) for column in plan.columns]
    with limited_together():
        async for rows in plan.rows():
            await check_attachments(caller, plan, rows, routes, runtime.limits)
            for row, case in zip(rows, await check_rows(caller, plan, rows, runtime.limits), strict=True):
                reserved = [0] * plan.options.repeats
                for cell in row.cells:
                    estimate.cells += 1
                    estimate.reusable_cells += cell.source in REUSING
                    scorers = () if cell.judged_already else plan.scorers
                    variant, baseline = (
                        plan.columns[cell.column].variant,
                        plan.columns[plan.options.baseline].variant,
                    )
                    other = None if cell.column == plan.options.baseline else baseline
                    for need in needs_of(variant, case, cell.source, scorers, baseline=other):
                        reserved[cell.repeat] += estimate.parts[need.purpose].add(
                            need, routes[need.route_id], lengths[cell.column], markup
                        )
                estimate.row_worst_nanos = max(estimate.row_worst_nanos, *reserved)
                await asyncio.sleep(0)
    return estimate


async def _usual_answer_tokens(plan: RunPlan, column: ColumnPlan) -> int:
    lengths = await answer_lengths(plan.board_id, column.source_id)
    return -(-sum(lengths) // len(lengths)) if lengths else USUAL_ANSWER_TOKENS
