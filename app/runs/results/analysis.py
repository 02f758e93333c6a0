"""A tally with its method, from which summaries and filters are read.

A settled cell never changes, so a process keeps the analyses that it made last, and brings them up to
date by sequence number. Any process can build the same analysis from the store.
"""

from collections.abc import Hashable, Sequence
from typing import Any

from app.core.cache import Entry
from app.core.runtime import Runtime
from app.core.store.writes import shielded
from app.runs.models import Cell, Run, RunColumn
from app.runs.results.filters import RowFilter, matching_rows
from app.runs.results.pairing import DecidingRows, Method
from app.runs.results.queries import TalliedCell, tallied_cells
from app.runs.results.summaries import ColumnSummary, summarize
from app.runs.results.tally import Tally
from app.runs.states import Phase
from app.scorers.frozen import load_scorers
from app.stats.sampling import shuffled

CELLS_AT_A_TIME = 1_000
# Of a run, between two sequence numbers. `+ 0` keeps the database on the index of those numbers.
SETTLED_BETWEEN = f"c.run_id = ? AND c.seq > ? AND c.seq <= ? AND c.phase + 0 = {Phase.SETTLED:d}"


class Analysis:
    def __init__(self, tally: Tally, method: Method) -> None:
        self.tally = tally
        self.method = method
        self.seed: int | None = None
        self.sequences: dict[int, DecidingRows] = {}
        self._read: dict[Hashable, tuple[int, Any]] = {}

    @property
    def weight(self) -> int:
        return self.tally.rows * len(self.tally.columns) * (len(self.tally.scorers) + 1)

    def follow_order(self, seed: int) -> None:
        """Compare over the finished start of this seed's order, as an early stop does."""
        self.seed = seed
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
        # There are too many choices of columns to keep the rows of each.
        if wanted.columns is not None:
            return matching_rows(self.tally, wanted)
        if self._read.get(wanted, (None,))[0] != self.tally.revision:
            self._read[wanted] = self.tally.revision, matching_rows(self.tally, wanted)
        rows: list[int] = self._read[wanted][1]
        return rows


class RunAnalysis(Analysis):
    seq = 0


async def settled_between(run_id: str, after: int, until: int) -> list[tuple[Sequence[int], TalliedCell]]:
    """Each with its column and row."""
    return await tallied_cells(
        "c.column_position, c.row_position", "cell c", SETTLED_BETWEEN, run_id, after, until
    )


async def analyze_run(runtime: Runtime, run: Run) -> Analysis:
    """As of `run`, or later. Not for use inside a write."""
    entry: Entry[RunAnalysis] = runtime.tallies.entry(run.id)

    async def update() -> Analysis:
        async with entry.lock:
            analysis = entry.value = entry.value or await _build(run)
            while analysis.seq < run.seq:
                until = min(run.seq, analysis.seq + CELLS_AT_A_TIME)
                for (column, row), cell in await settled_between(run.id, analysis.seq, until):
                    analysis.tally.settle(column, row, cell)
                analysis.seq = until
            analysis.advance()
            return analysis

    # The next reader needs the same work done, so one who leaves does not throw it away.
    return await shielded(update())


async def _build(run: Run) -> RunAnalysis:
    """With every cell expected, and none counted."""
    tally = Tally(load_scorers(run.scorers), run.column_count, run.row_count, run.baseline)
    if run.total == run.column_count * run.row_count * run.repeats:
        tally.expect_all(run.repeats)
    else:
        for column, row in await Cell.filter(run_id=run.id).values_list("column_position", "row_position"):
            tally.expect(column, row)
    analysis = RunAnalysis(
        tally, Method(run.baseline, run.margin, run.alpha, run.stop_when_decided or run.anytime)
    )
    if run.stop_when_decided:
        analysis.follow_order(run.seed)
    return analysis
