"""Reserving the worst case of cells, a turn at a time, so that a run's columns stay paired."""

from collections import defaultdict
from collections.abc import Sequence

from app.calls.needs import worst_of
from app.calls.reservation import NOTHING, Amount
from app.core.cases import Case
from app.runs.engine import queries
from app.runs.engine.frozen_run import FrozenRun
from app.runs.engine.queries import UnfundedCell
from app.runs.engine.state import RunState
from app.runs.engine.stopping import stop_for
from app.runs.needs import needs_of
from app.runs.states import Source

# Funded cells for each slot: one at work, and one ready to take its place.
_CELLS_PER_SLOT = 2


async def fund(state: RunState, frozen: FrozenRun) -> None:
    """Fund the next turns, while the cells that are funded and not yet settled leave room.

    That window also keeps answers from running far ahead of their judges and of an early stop.
    """
    run, slots = state.run, sum(route.concurrency for route in frozen.routes.values())
    room = await queries.room_to_fund(run.id, _CELLS_PER_SLOT * max(run.column_count, slots))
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
        needs = {column: _worst(state, frozen, cell, cases[cell.row]) for column, cell in turns[turn].items()}
        if shortfall := await state.shortfall(needs):
            break
        for column, need in needs.items():
            state.columns[column].held += need
            funded.append((need.tokens, need.nanos, turns[turn][column].id))
    await queries.fund_cells(funded)
    if shortfall and shortfall.final:
        await stop_for(state, shortfall)
    return shortfall is None


def _worst(state: RunState, frozen: FrozenRun, cell: UnfundedCell, case: Case) -> Amount:
    if not state.capped:
        return NOTHING
    variant = frozen.variants[cell.column]
    baseline = None if cell.column == state.run.baseline else frozen.variants[state.run.baseline]
    needs = needs_of(
        variant, case, Source(cell.source), frozen.scorers, cell.answer_tokens, baseline=baseline
    )
    return worst_of(needs, frozen.routes, state.markup_basis_points)
