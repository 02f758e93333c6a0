"""Reserving the worst case of cells, a turn at a time, so that a run's columns stay paired."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from app.calls.call import model_of
from app.calls.needs import Need, reservable, worst_of
from app.calls.reservation import NOTHING, Amount
from app.calls.surcharges import MOST_FACTOR, may_cost_more
from app.core.cases import Case
from app.runs.engine import queries
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.queries import UnfundedCell
from app.runs.engine.state import RunState, Shortfall
from app.runs.engine.stopping import stop_for
from app.runs.needs import needs_of
from app.runs.states import Source, StopReason

# Funded cells for each slot: one at work, and one ready to take its place.
_CELLS_PER_SLOT = 2


async def fund(state: RunState, frozen: FrozenRun, lent_slots: int) -> None:
    """Fund the next turns, while the cells that are funded and not yet settled leave room.

    That window also keeps answers from running far ahead of their judges and of an early stop.
    """
    run, slots = state.run, sum(map(frozen.concurrency, frozen.routes))
    room = await queries.room_to_fund(run.id, _CELLS_PER_SLOT * max(run.column_count, slots) + lent_slots)
    while room > 0:
        until = run.funded_turn + -(-room // run.column_count)
        cells = await queries.unfunded_cells(run.id, frozen.column_route_ids, until)
        if not cells:
            # Reused cells need no funds, so there may be a long way to the next that does.
            if (following := await queries.first_unfunded_turn(run.id)) is None:
                return
            run.funded_turn = following
        elif await _fund_turns(state, frozen, cells):
            run.funded_turn = min(until, run.row_count * run.repeats)
            room -= len(cells)
        else:
            return


async def _fund_turns(state: RunState, frozen: FrozenRun, cells: Sequence[UnfundedCell]) -> bool:
    """False where a turn has to wait for open calls to settle, or where something was stopped."""
    cases = await frozen.cases({cell.row for cell in cells})
    turns: dict[int, dict[int, UnfundedCell]] = defaultdict(dict)
    for cell in cells:
        turns[cell.turn][cell.column] = cell
    funded, shortfall = list[tuple[int, int, str]](), None
    for turn in sorted(turns):
        calls = {column: _needs(state, frozen, cell, cases[cell.row]) for column, cell in turns[turn].items()}
        amounts = {column: _worst(state, frozen, some) for column, some in calls.items()}
        needs, shortfall = await _affordable(state, amounts)
        if not shortfall and _waits_for_prices(state, frozen, chain(*calls.values()), needs.values()):
            shortfall = Shortfall(StopReason.BUDGET_EXHAUSTED, None, False)
        if shortfall:
            break
        for column, need in needs.items():
            state.columns[column].held += need
            funded.append((need.tokens, need.nanos, turns[turn][column].id))
    await queries.fund_cells(funded)
    if shortfall and shortfall.final:
        await stop_for(state, shortfall)
    return shortfall is None


async def _affordable(
    state: RunState, amounts: Mapping[int, tuple[Amount, Amount]]
) -> tuple[dict[int, Amount], Shortfall | None]:
    """What to reserve for a turn's cells, by column, or why that cannot be done.

    What does not cover every optional call may still do for a conversation that ends early. So that it is
    not spread over many that all break off, one turn tries at a time, and none after one has broken off.
    """
    wanted, least = ({column: pair[place] for column, pair in amounts.items()} for place in (0, 1))
    shortfall = await state.shortfall(wanted)
    if not (shortfall and shortfall.final and least != wanted):
        return wanted, shortfall
    short = amounts if shortfall.column is None else [shortfall.column]
    if any(state.columns[column].stop_reason for column in short):
        return wanted, shortfall
    return least, await state.shortfall(least) or (shortfall._replace(final=False) if state.held else None)


def _waits_for_prices(
    state: RunState, frozen: FrozenRun, calls: Iterable[Need], amounts: Iterable[Amount]
) -> bool:
    """Until a gateway has shown what it charges, the open turns must fit the budget at many times the price.

    One turn may always start.
    """
    budget, held = state.run.budget_nanos, state.held
    if budget is None or not held.nanos or sum(amounts, held).nanos * MOST_FACTOR <= budget:
        return False
    routes = frozen.routes
    return any(
        may_cost_more(routes[call.route_id], model_of(call.request))
        for call in calls
        if call.route_id in routes and not call.optional
    )


def _needs(state: RunState, frozen: FrozenRun, cell: UnfundedCell, case: Case) -> list[Need]:
    """Those that have to be reserved for."""
    if not state.capped:
        return []
    variant = frozen.variants[cell.column]
    baseline = None if cell.column == state.run.baseline else frozen.variants[state.run.baseline]
    return list(
        needs_of(variant, case, Source(cell.source), frozen.scorers, cell.answer_tokens, baseline=baseline)
    )


def _worst(state: RunState, frozen: FrozenRun, needs: Sequence[Need]) -> tuple[Amount, Amount]:
    """With and without the optional calls."""
    if not needs:
        return NOTHING, NOTHING
    wanted, least = reservable(needs)
    worst = worst_of(wanted, frozen.routes, state.markup_basis_points)
    return worst, worst if len(least) == len(wanted) else worst_of(
        least, frozen.routes, state.markup_basis_points
    )
