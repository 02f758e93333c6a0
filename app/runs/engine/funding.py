"""Reserving the worst case of cells, a turn at a time, so that a run's columns stay paired."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from app.calls.calling import model_of
from app.calls.purse import NOTHING, Amount, at_worst
from app.cases import Case
from app.runs.engine.books import Books
from app.runs.engine.closing import stop_for
from app.runs.engine.script import Script
from app.runs.needs import needs_of
from app.runs.states import Phase, Source
from app.store import sql
from app.wire.prices import price_for

# Funded cells for each slot: one at work, and one ready to take its place.
_CELLS_PER_SLOT = 2


class _Unfunded(NamedTuple):
    id: str
    turn: int
    column: int
    row: int
    source: str
    written_tokens: int | None


async def fund(books: Books, script: Script) -> None:
    """Fund the next turns, while the cells that are funded and not yet settled leave room.

    That window also keeps answers from running far ahead of their judges and of an early stop.
    """
    run, lanes = books.run, script.column_lanes
    window = _CELLS_PER_SLOT * max(
        run.column_count, sum(route.concurrency for route in script.routes.values())
    )
    unfunded = f"run_id = ? AND phase = {Phase.UNFUNDED:d}"
    waiting, busy = (
        await sql.select(
            f"SELECT EXISTS (SELECT 1 FROM cell WHERE {unfunded}), (SELECT COUNT(*) FROM (SELECT 1 FROM cell"
            f" WHERE run_id = ? AND phase > {Phase.UNFUNDED:d}"
            f" AND phase < {Phase.SETTLED:d} LIMIT ?) AS busy)",
            *(run.id, run.id, window),
        )
    )[0]
    room = window - busy if waiting else 0
    while room > 0:
        until = run.funded_turn + -(-room // run.column_count)
        cells = await sql.select(
            f"SELECT id, turn, column_position, row_position, source, CASE WHEN source = '{Source.PRIOR}'"
            " THEN (SELECT p.output_tokens FROM cell p WHERE p.id = cell.prior_id) END FROM cell"
            f" WHERE {unfunded} AND lane IN ({sql.marks(lanes)}) AND turn < ?",
            *(run.id, *lanes, until),
        )
        if not cells:
            # Reused cells need no funds, so there may be a long way to the next that does.
            following = (await sql.select(f"SELECT MIN(turn) FROM cell WHERE {unfunded}", run.id))[0][0]
            if following is None:
                return
            run.funded_turn = following
        elif await _fund_turns(books, script, list(map(_Unfunded._make, cells))):
            run.funded_turn = min(until, run.row_count * run.repeats)
            room -= len(cells)
        else:
            return


async def _fund_turns(books: Books, script: Script, cells: Sequence[_Unfunded]) -> bool:
    """False where a turn has to wait for open calls to settle, or where something was stopped."""
    cases = await script.cases({cell.row for cell in cells})
    turns: dict[int, dict[int, _Unfunded]] = defaultdict(dict)
    for cell in cells:
        turns[cell.turn][cell.column] = cell
    funded, shortfall = list[tuple[int, int, str]](), None
    for turn in sorted(turns):
        needs = {column: _worst(books, script, cell, cases[cell.row]) for column, cell in turns[turn].items()}
        if shortfall := await books.shortfall(needs):
            break
        for column, need in needs.items():
            books.accounts[column].held += need
            funded.append((need.tokens, need.nanos, turns[turn][column].id))
    await sql.execute_many(
        f"UPDATE cell SET phase = {Phase.READY:d}, held_tokens = ?, held_nanos = ? WHERE id = ?", funded
    )
    if shortfall and shortfall.final:
        await stop_for(books, shortfall)
    return shortfall is None


def _worst(books: Books, script: Script, cell: _Unfunded, case: Case) -> Amount:
    if not books.capped:
        return NOTHING
    total, variant = NOTHING, script.variants[cell.column]
    for need in needs_of(variant, case, Source(cell.source), script.scorers, cell.written_tokens):
        if route := script.routes.get(need.lane):
            total += at_worst(
                need.bound(), price_for(route, model_of(need.request)), books.markup_basis_points
            )
    return total
