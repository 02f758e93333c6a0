"""Ending the cells that no job holds, when a column or a whole run stops."""

from decimal import ROUND_UP, Decimal

from app.calls.leases import wake_workers
from app.calls.reservation import Amount
from app.core.errors import Problem
from app.core.money import dollars_text
from app.core.runtime import Runtime
from app.core.store.sqlite import statements_on_event_loop
from app.runs.engine import queries
from app.runs.engine.state import RunState, Shortfall, write_run
from app.runs.models import Run
from app.runs.results.analysis import analyze_run
from app.runs.states import CellStatus, Phase, RunStatus, Source, StopReason

_UNFUNDED = f"phase = {Phase.UNFUNDED:d}"
_UNPAID = f"phase <= {Phase.READY:d} AND ({_UNFUNDED} OR source = '{Source.CALL}')"
_DECIDED = Problem(StopReason.DECIDED.value, "It was not needed: the comparison had been decided.")


def problem_of(shortfall: Shortfall, work: str = "another call") -> Problem:
    if shortfall.reason is StopReason.CREDIT_EXHAUSTED:
        funds = "organization's credit"
    else:
        funds = "run's dollar budget" if shortfall.column is None else "column's share of the token budget"
    return Problem(
        shortfall.reason.value,
        f"What is left of the {funds} does not cover {work}{_at_its_worst(shortfall)}. "
        "Allow more, or set a lower `max_tokens`, which makes that smaller.",
    )


def _at_its_worst(shortfall: Shortfall) -> str:
    """Dollars are rounded up, so that a budget of the amount shown is enough."""
    wanted = shortfall.wanted
    if shortfall.column is not None:
        return f", which needs {wanted.tokens:,} tokens at its worst"
    if not wanted.nanos:
        return " at its worst"
    dollars = Decimal(dollars_text(wanted.nanos))
    step = Decimal(10) ** min(-2, dollars.adjusted() - 1)
    return f", which needs ${dollars.quantize(step, ROUND_UP):,f} at its worst"


async def stop_for(state: RunState, shortfall: Shortfall) -> None:
    """Cells that have their funds go on, so that a row's columns stay paired."""
    which = _UNPAID if state.credit_nanos == 0 else _UNFUNDED
    await _skip(state, which, shortfall.column, problem_of(shortfall, "the next row"))


async def stop_column(state: RunState, column: int, problem: Problem) -> None:
    """`problem.code` is the stop reason."""
    await _skip(state, _UNPAID, column, problem)


async def stop_decided(runtime: Runtime, run: Run, stopped: set[int]) -> None:
    """Stop the columns that the data has settled. `stopped` has those seen to already, and gains these."""
    analysis = await analyze_run(runtime, run)
    decided = set(filter(analysis.may_stop, analysis.sequences))
    if len(decided) == len(analysis.sequences):
        decided.add(run.baseline)

    async def stop() -> None:
        if state := await RunState.read(runtime, run.id):
            for column in decided - stopped:
                await stop_column(state, column, _DECIDED)
            await state.save()

    if decided - stopped:
        await write_run(runtime, run, stop)
        stopped |= decided


async def end_run(runtime: Runtime, run: Run, status: RunStatus, error: str | None = None) -> None:
    """The run takes `status` once its open calls have closed. One that has ended stays as it is."""

    async def end() -> None:
        if state := await RunState.read(runtime, run.id):
            state.run.ending, state.run.error = state.run.ending or status.value, error or state.run.error
            await cancel_waiting_cells(state)
            await state.save()
            wake_workers(runtime, run.organization_id)

    await write_run(runtime, run, end)


async def cancel_waiting_cells(state: RunState) -> None:
    """Answers that wait for a judge are kept, without its score."""
    await _settle(state, f"phase <= {Phase.READY:d}", CellStatus.CANCELLED, None)
    await _settle(state, f"phase = {Phase.ANSWERED:d}", None, None)


async def restore_priors(state: RunState, status: CellStatus, which: str, *values: object) -> None:
    """A cell that ends without an answer gives its place on the board back to the last one there.

    A skipped cell does so only for an answer that is current: why it was skipped says more than a stale one.
    """
    if board_id := state.run.board_id:
        which += " AND prior_is_current" if status is CellStatus.SKIPPED else ""
        state.run.restored += await queries.restore_priors(state.run.id, board_id, which, *values)


async def _skip(state: RunState, which: str, column: int | None, problem: Problem) -> None:
    if column is not None:
        which += f" AND column_position = {column:d}"
    # These may be most of the run's cells.
    with statements_on_event_loop(False):
        for stopped in await _settle(state, which, CellStatus.SKIPPED, problem):
            state.note_stop(stopped, problem.code)


async def _settle(
    state: RunState, which: str, status: CellStatus | None, problem: Problem | None
) -> list[int]:
    """Settle the cells that meet `which`, giving them `status` if any. Returns their columns."""
    run, changes = state.run, dict[str, object]()
    totals = await queries.totals_by_column(run.id, which)
    if not totals:
        return []
    if status:
        await restore_priors(state, status, which)
        await queries.delete_answers_left_alone(run.id, which)
        changes |= {"status": status.value, "answer_id": None}
    if problem:
        changes |= {"error_code": problem.code, "error_message": problem.message}
    await queries.settle_cells(run.id, which, run.seq, **changes)
    for column, cells, held_tokens, held_nanos, _ in totals:
        state.columns[column].held -= Amount(int(held_tokens), int(held_nanos))
        run.unsettled -= cells
        if status:
            state.count(status, cells)
    run.seq += max(highest_ordinal for *_, highest_ordinal in totals) + 1
    return [column for column, *_ in totals]
