"""Stopping the columns of a `stopWhenDecided` run that the data has settled."""

from app.errors import Problem
from app.runs.engine.books import Books
from app.runs.engine.closing import stop_column
from app.runs.models import Run
from app.runs.results.tallying import run_standing
from app.runs.states import StopReason
from app.runtime import Runtime
from app.store.writes import write

_DECIDED = Problem(StopReason.DECIDED.value, "It was not needed: the comparison had been decided.")


async def stop_decided(runtime: Runtime, run: Run, stopped: set[int]) -> None:
    """`stopped` holds the columns that the caller has seen to already, and gains the new ones."""
    sequences = (await run_standing(runtime, run)).sequences
    decided = {column for column, sequence in sequences.items() if sequence.decided}
    if len(decided) == len(sequences):
        decided.add(run.baseline)

    async def stop() -> None:
        if books := await Books.open(runtime, run.id):
            for column in decided - stopped:
                await stop_column(books, column, _DECIDED)
            await books.close()

    if decided - stopped:
        await write(run.organization_id, stop)
        stopped |= decided
