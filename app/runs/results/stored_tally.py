"""A large run's tally in the store, so that another process need not read all of its cells again.

It only saves time: where it is missing, behind or of another format, the cells are counted.
"""

import asyncio
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache

from pydantic import TypeAdapter

from app.core import jsontext
from app.core.store import sql
from app.core.store.writes import WORKER_IDLE_SECONDS, write, writes_starting_with
from app.runs.results.pairwise import PairwiseScores
from app.runs.results.queries import TalliedScore
from app.runs.results.slicing import Slice
from app.runs.results.tally import ColumnTally, Costs, ScoreTally

# Raise it when cells come to be counted, or rows sliced, in another way. New fields are noticed anyway.
_COUNTING = "1"


@dataclass(frozen=True, slots=True)
class Counts:
    """Of the cells that had settled by the sequence number `seq`. `cells` is their number."""

    seq: int
    cells: int
    columns: list[ColumnTally]
    pairwise: dict[int, PairwiseScores]
    slices: Sequence[Slice]


FORMAT = jsontext.digest(
    _COUNTING,
    *TalliedScore._fields,
    *(
        one.name
        for kind in (Counts, ColumnTally, ScoreTally, Costs, PairwiseScores, Slice)
        for one in fields(kind)
    ),
)


@cache
def _adapter() -> TypeAdapter[Counts]:
    return TypeAdapter(Counts)


def as_json(counts: Counts) -> bytes:
    # SQLite gives booleans as numbers, which pydantic would warn of.
    return _adapter().dump_json(counts, warnings=False)


async def load_counts(run_id: str, after: int) -> Counts | None:
    """If any are stored that reach past the sequence number `after`."""
    rows = await sql.select(
        "SELECT counts FROM tally WHERE id = ? AND format = ? AND seq > ?", run_id, FORMAT, after
    )
    return _adapter().validate_json(zlib.decompress(rows[0][0])) if rows else None


async def store_counts(run_id: str, seq: int, counts: bytes) -> None:
    """`counts` is from `as_json`. Nothing is stored where the run is gone, or later counts are there."""
    packed = await asyncio.to_thread(zlib.compress, counts, 1)

    async def store() -> None:
        await sql.execute(
            "INSERT INTO tally (id, run_id, format, seq, counts) SELECT id, id, ?, ?, ? FROM run WHERE id = ?"
            " ON CONFLICT (id) DO UPDATE SET format = excluded.format, seq = excluded.seq,"
            " counts = excluded.counts WHERE tally.seq < excluded.seq OR tally.format <> excluded.format",
            FORMAT,
            seq,
            packed,
            run_id,
        )

    # An edit that reads summaries has its idempotency key claimed by its next write, which this must not be.
    with writes_starting_with(None):
        await write(f"tally of {run_id}", store, idle_seconds=WORKER_IDLE_SECONDS)
