"""What is refused before any model is called."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence

from app.access.callers import Caller
from app.boards.models import Row
from app.core.cases import Case
from app.core.errors import Invalid, Refusal, within
from app.core.jinja.rendering import limited_together
from app.core.limits import Limits
from app.providers.wire.messages import Route
from app.providers.wire.prices import price_for
from app.providers.wire.registry import ENDPOINT
from app.runs.planning.plans import ROWS_AT_A_TIME, RowPlan, RunPlan
from app.runs.states import RunKind
from app.scorers.checks.grades import NO_REFERENCE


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
    priced = [(f"scorer `{scorer.name}`", *called) for scorer in plan.scorers for called in scorer.called]
    if plan.kind != RunKind.SCORING:
        priced += [(f"column {one.letter}", *called) for one in plan.columns for called in one.variant.called]
    for what, route_id, model in priced:
        if routes[route_id].kind != ENDPOINT and price_for(routes[route_id], model) is None:
            raise Invalid(
                f"A dollar budget cannot hold, because the price of `{model}` ({what}) is unknown. "
                "Add it to the provider's prices, or set a budget in tokens.",
                code="PRICE_UNKNOWN",
                field=["budget", "usd"],
            )


async def check_expected_values(caller: Caller, plan: RunPlan, limits: Limits) -> None:
    """Refuse to pay for answers of which the first scorer, which decides, could score none.

    A board without expected values does run: people read its answers, and may add the values later.
    """
    if not plan.scorers or plan.kind == RunKind.SCORING:
        return
    scorer, example = plan.scorers[0], None
    # Mostly a board's first row settles it, and then no rows need to be planned for this.
    first = await Row.filter(board_id=plan.board_id).order_by("position").first() if plan.board_id else None
    if first and scorer.check.mismatch(first.stored().case()) is None:
        return
    async for index, case in _source_rows(plan):
        problem = scorer.check.mismatch(case)
        if problem is None:
            return
        if example is None and not (plan.board_id and problem.code == NO_REFERENCE.problem.code):
            example = f"Row {index + 1}: {problem.message}"
    if example:
        # A row that cannot be run at all is the first thing to report.
        with limited_together():
            async for rows in plan.rows():
                await check_rows(caller, plan, rows, limits)
        with caller.checking_bodies():
            raise Invalid(
                f"No row's expected value suits the first scorer, `{scorer.name}`. {example} "
                "Correct the expected values, or put another scorer first.",
                code=NO_REFERENCE.problem.code,
                field=["scorers", 0],
            )


async def _source_rows(plan: RunPlan) -> AsyncIterator[tuple[int, Case]]:
    """The rows to run, and then all of their board's: a few odd rows may be run by themselves."""
    async for rows in plan.rows():
        for row in rows:
            yield row.source_index, row.case.case()
    if plan.board_id:
        on_board, start = Row.filter(board_id=plan.board_id).order_by("position"), 0
        while page := await on_board.filter(position__gte=start).limit(ROWS_AT_A_TIME):
            for stored in page:
                yield stored.position, stored.stored().case()
            start = page[-1].position + 1


async def check_rows(caller: Caller, plan: RunPlan, rows: Sequence[RowPlan], limits: Limits) -> list[Case]:
    """On a thread, since rendering Jinja waits for another process."""
    return await asyncio.to_thread(lambda: [_check_row(caller, plan, row, limits) for row in rows])


def _check_row(caller: Caller, plan: RunPlan, row: RowPlan, limits: Limits) -> Case:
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
    may_have_context = any(column.variant.gives_context for column in plan.columns)
    for index, scorer in enumerate(plan.scorers):
        try:
            scorer.check.inspect(case, may_have_context=may_have_context)
        except Refusal:
            where = f"Scorer `{scorer.name}`, row {row.source_index + 1}"
            with within("scorers", index, place=where), caller.checking_bodies():
                raise
    return case
