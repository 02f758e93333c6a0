"""What is refused before any model is called."""

from collections.abc import Mapping

from app.access.callers import Caller
from app.cases import Case
from app.errors import Invalid, Refusal, within
from app.limits import Limits
from app.runs.planning.plans import RowPlan, RunPlan
from app.runs.states import RunKind
from app.wire.kinds import ENDPOINT
from app.wire.messages import Route
from app.wire.prices import price_for


def check_plan(plan: RunPlan, routes: Mapping[str, Route], limits: Limits) -> None:
    options = plan.options
    options.check(limits)
    if not plan.columns or not plan.row_count:
        raise Invalid(f"There are no {'rows' if plan.columns else 'columns'} to run.", code="NOTHING_TO_RUN")
    cells = plan.cell_count or len(plan.columns) * plan.row_count * options.repeats
    limits.check("run_cells", cells, "cells in a run")
    if options.stop_when_decided and (len(plan.columns) < 2 or not plan.scorers):
        raise Invalid(
            "To stop when decided, a run needs a baseline, another column and a scorer.",
            field=["stop_when_decided"],
        )
    if options.budget.dollars is None:
        return
    priced = [(f"scorer `{scorer.name}`", scorer.lane, scorer.model) for scorer in plan.scorers]
    if plan.kind != RunKind.SCORING:
        priced += [
            (f"column {one.letter}", one.variant.lane, one.variant.config.model or "") for one in plan.columns
        ]
    for what, lane, model in priced:
        if lane and routes[lane].kind != ENDPOINT and price_for(routes[lane], model) is None:
            raise Invalid(
                f"A dollar budget cannot hold, because the price of `{model}` ({what}) is unknown. "
                "Add it to the provider's prices, or set a budget in tokens.",
                code="PRICE_UNKNOWN",
                field=["budget", "usd"],
            )


def check_row(caller: Caller, plan: RunPlan, row: RowPlan, limits: Limits) -> Case:
    case = row.case.case()
    # A scoring run renders nothing.
    places = () if plan.kind == RunKind.SCORING else sorted({cell.column for cell in row.cells})
    for place in places:
        column = plan.columns[place]
        try:
            column.variant.check(case, limits)
        except Refusal:
            where = f"Column {column.letter} ({column.name}), row {row.source_index + 1}"
            with within("columns", column.index, place=where), caller.checking_bodies():
                raise
    for index, scorer in enumerate(plan.scorers):
        try:
            scorer.check.inspect(case)
        except Refusal:
            where = f"Scorer `{scorer.name}`, row {row.source_index + 1}"
            with within("scorers", index, place=where), caller.checking_bodies():
                raise
    return case
