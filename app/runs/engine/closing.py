"""Ending the cells that no worker holds, when a column or a whole run stops."""

from app.calls.purse import Amount
from app.errors import Problem
from app.runs.engine.books import Books, Shortfall
from app.runs.states import CellStatus, Phase, RunStatus, Source, StopReason
from app.store import sql

_UNFUNDED = f"phase = {Phase.UNFUNDED:d}"
_UNPAID = f"phase <= {Phase.READY:d} AND ({_UNFUNDED} OR source = '{Source.CALL}')"


def problem_of(shortfall: Shortfall) -> Problem:
    if shortfall.reason is StopReason.CREDIT_EXHAUSTED:
        funds = "organization's credit"
    else:
        funds = "run's dollar budget" if shortfall.column is None else "column's share of the token budget"
    return Problem(
        shortfall.reason.value,
        f"What is left of the {funds} does not cover another call at its worst. "
        "A lower `max_tokens` makes that smaller.",
    )


async def stop_for(books: Books, shortfall: Shortfall) -> None:
    """Cells that have their funds go on, so that a row's columns stay paired."""
    which = _UNPAID if books.credit_nanos == 0 else _UNFUNDED
    await _stop(books, which, shortfall.column, problem_of(shortfall))


async def stop_column(books: Books, column: int, problem: Problem) -> None:
    """`problem.code` is the stop reason."""
    await _stop(books, _UNPAID, column, problem)


def note_stop(books: Books, column: int, reason: str) -> None:
    account, run = books.accounts[column], books.run
    account.stop_reason = account.stop_reason or reason
    # An early stop is a success, and must not hide a column that ran out of money.
    if run.stop_reason in (None, StopReason.DECIDED):
        run.stop_reason = reason


async def end_early(books: Books, status: RunStatus) -> None:
    """The run takes `status` once its open calls have closed. Answers that wait for a judge are kept."""
    books.run.ending = books.run.ending or status.value
    await _close(books, f"phase <= {Phase.READY:d}", CellStatus.CANCELLED, None)
    await _close(books, f"phase = {Phase.ANSWERED:d}", None, None)


async def _stop(books: Books, which: str, column: int | None, problem: Problem) -> None:
    if column is not None:
        which += f" AND column_position = {column:d}"
    for stopped in await _close(books, which, CellStatus.SKIPPED, problem):
        note_stop(books, stopped, problem.code)


async def _close(books: Books, which: str, status: CellStatus | None, problem: Problem | None) -> list[int]:
    """Settle the cells that match `which`, giving them `status` if any. Returns their columns."""
    run = books.run
    groups = await sql.select(
        "SELECT column_position, COUNT(*), SUM(held_tokens), SUM(held_nanos), MAX(ordinal) FROM cell"
        f" WHERE run_id = ? AND {which} GROUP BY column_position",
        run.id,
    )
    if not groups:
        return []
    changes = (
        f"phase = {Phase.SETTLED:d}, seq = CAST(? AS BIGINT) + ordinal + 1, held_tokens = 0, held_nanos = 0"
    )
    values: list[object] = [run.seq]
    if status:
        # A cell that was never answered does not take an answer off the board that it would have kept.
        await show_priors(
            books, which if status is CellStatus.CANCELLED else f"{which} AND source = '{Source.PRIOR}'"
        )
        changes += ", status = ?, error_code = ?, error_message = ?"
        values += (status.value, *((problem.code, problem.message) if problem else (None, None)))
    await sql.execute(f"UPDATE cell SET {changes} WHERE run_id = ? AND {which}", *values, run.id)
    for column, cells, held_tokens, held_nanos, _ in groups:
        books.accounts[column].held -= Amount(int(held_tokens), int(held_nanos))
        run.unsettled -= cells
        if status:
            books.count(status, cells)
    run.seq += max(group[4] for group in groups) + 1
    return [group[0] for group in groups]


async def show_priors(books: Books, which: str, *values: object) -> None:
    """Put the last success back on the board in place of each of the run's cells that match `which`."""
    run = books.run
    if not run.board_id:
        return
    matching = f"run_id = ? AND prior_id IS NOT NULL AND shown_on || '' = ? AND {which}"
    values = (run.id, run.board_id, *values)
    priors = f"SELECT prior_id FROM cell WHERE {matching}"
    if await sql.execute(f"UPDATE cell SET shown_on = ? WHERE id IN ({priors})", run.board_id, *values):
        await sql.execute(f"UPDATE cell SET shown_on = NULL WHERE {matching}", *values)
        books.shows_other_cells = True
