"""Tallies of runs and boards, kept in memory and brought up to date by commit sequence number.

A settled cell never changes, so each is read once. Any process can build the same tally from the store.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

from app.runs.engine.script import scorers_of
from app.runs.models import Run, RunColumn
from app.runs.results.filters import RowFilter, matching_rows
from app.runs.results.pairing import DecidingRows, Method
from app.runs.results.summaries import ColumnSummary
from app.runs.results.summarizing import summarize
from app.runs.results.tally import TalliedCell, Tally
from app.runs.states import Phase
from app.runtime import Runtime
from app.stats.sampling import shuffled
from app.store import sql
from app.store.writes import shielded

TALLIED = ", ".join(f"c.{name}" for name in TalliedCell._fields)
CELLS_AT_A_TIME = 1_000
_MOST_KEPT = 64
_MOST_KEPT_SCORES = 4_000_000


class Standing:
    """A tally, and what has been read from it since it last changed."""

    def __init__(self, tally: Tally, method: Method) -> None:
        self.tally = tally
        self.method = method
        self.sequences: dict[int, DecidingRows] = {}
        self._read: dict[Hashable, tuple[int, Any]] = {}

    def follow_order(self, seed: int) -> None:
        """Compare over the finished start of this seed's order, as an early stop does."""
        tally, order = self.tally, shuffled(self.tally.rows, seed)
        candidates = set(range(len(tally.columns))) - {self.method.baseline}
        self.sequences = {place: DecidingRows(tally, place, self.method, order) for place in candidates}

    def advance(self) -> None:
        for sequence in self.sequences.values():
            sequence.advance()

    def summaries(self, columns: dict[int, RunColumn]) -> list[ColumnSummary]:
        key = tuple(column.stop_reason for column in columns.values())
        if self._read.get(key, (None,))[0] != self.tally.revision:
            self._read[key] = self.tally.revision, summarize(self.tally, columns, self.method, self.sequences)
        return list(self._read[key][1])

    def matching(self, wanted: RowFilter) -> Sequence[int]:
        if self._read.get(wanted, (None,))[0] != self.tally.revision:
            self._read[wanted] = self.tally.revision, matching_rows(self.tally, wanted)
        rows: list[int] = self._read[wanted][1]
        return rows


Kept = TypeVar("Kept", bound=Standing)


class Slot(Generic[Kept]):
    """Whoever holds `lock` may build `standing` or add to it. A failure on the way leaves it None."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.standing: Kept | None = None


class Standings:
    """The slots that were used last; a part of the runtime."""

    def __init__(self, _runtime: Runtime) -> None:
        self._slots = OrderedDict[Hashable, Slot[Any]]()

    def slot(self, key: Hashable) -> Slot[Any]:
        slot = self._slots.setdefault(key, Slot())
        self._slots.move_to_end(key)
        while len(self._slots) > _MOST_KEPT or (len(self._slots) > 2 and self._scores() > _MOST_KEPT_SCORES):
            self._slots.popitem(last=False)
        return slot

    def _scores(self) -> int:
        tallies = [slot.standing.tally for slot in self._slots.values() if slot.standing]
        return sum(tally.rows * len(tally.columns) * (len(tally.scorers) + 1) for tally in tallies)


class RunStanding(Standing):
    seq = 0


async def run_standing(runtime: Runtime, run: Run) -> Standing:
    """As of `run`, or later. Not for use inside a write."""
    slot: Slot[RunStanding] = runtime.part(Standings).slot(run.id)

    async def update() -> Standing:
        async with slot.lock:
            standing = slot.standing = slot.standing or await _build(runtime, run)
            while standing.seq < run.seq:
                until = min(run.seq, standing.seq + CELLS_AT_A_TIME)
                for column, row, *cell in await sql.select(
                    f"SELECT c.column_position, c.row_position, {TALLIED} FROM cell c"
                    f" WHERE c.run_id = ? AND c.seq > ? AND c.seq <= ? AND c.phase + 0 = {Phase.SETTLED:d}",
                    *(run.id, standing.seq, until),
                ):
                    standing.tally.settle(column, row, TalliedCell._make(cell))
                standing.seq = until
            standing.advance()
            return standing

    # The next reader needs the same work done, so one who leaves does not throw it away.
    return await shielded(update())


async def _build(runtime: Runtime, run: Run) -> RunStanding:
    """With every cell expected, and none counted."""
    tally = Tally(scorers_of(run), run.column_count, run.row_count)
    if run.total == run.column_count * run.row_count * run.repeats:
        tally.expect_all(run.repeats)
    else:
        for column, row in await sql.select(
            "SELECT column_position, row_position FROM cell WHERE run_id = ?", run.id
        ):
            tally.expect(column, row)
    anytime = run.stop_when_decided or run.anytime
    standing = RunStanding(tally, Method(run.baseline, run.margin, run.alpha, anytime))
    if run.stop_when_decided:
        standing.follow_order(run.seed)
    return standing
