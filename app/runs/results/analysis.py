"""A tally with its method, from which summaries and filters are read.

A settled cell never changes, so a process keeps the analyses that it made last, and brings them up to
date by sequence number. Any process can build the same analysis from the store: from a large run's stored
tally, and the cells that have settled since.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from app.core.cache import Entry
from app.core.faults import log_fault
from app.core.runtime import Runtime
from app.core.store.writes import in_background, shielded
from app.runs.models import Cell, Run, RunColumn
from app.runs.results.classes import AnswerLabels
from app.runs.results.fields import WRONG_FIELD, FieldComparisons, rows_with_wrong
from app.runs.results.filters import RowFilter, matching_rows
from app.runs.results.pairing import DecidingRows, Method
from app.runs.results.queries import TalliedCell, tallied_cells
from app.runs.results.slices import SliceComparisons
from app.runs.results.slicing import RowSource, Slice, load_slices
from app.runs.results.stored_tally import Counts, as_json, load_counts, store_counts
from app.runs.results.summaries import ColumnSummary, summarize
from app.runs.results.tally import Tally
from app.runs.states import Phase
from app.scorers.frozen import load_scorers
from app.stats.sampling import shuffled

# On SQLite every other read of the process waits for one such batch.
CELLS_AT_A_TIME = 200
# Fewer cells than this are counted in about the time that storing their tally takes.
LARGE_RUN_CELLS = 2_000
_MOST_STORINGS = 20
# Of a run, between two sequence numbers. `+ 0` keeps the database on the index of those numbers.
SETTLED_BETWEEN = f"c.run_id = ? AND c.seq > ? AND c.seq <= ? AND c.phase + 0 = {Phase.SETTLED:d}"


class Analysis:
    def __init__(self, tally: Tally, method: Method, source: RowSource) -> None:
        self.tally = tally
        self.method = method
        self.source = source
        self.seed: int | None = None
        self.sequences: dict[int, DecidingRows] = {}
        self.slices = SliceComparisons(tally, (), ())
        self.labels = AnswerLabels()
        self._order: Sequence[int] | None = None
        self._picked = self.slices
        self._read: dict[Hashable, tuple[int, Any]] = {}

    @property
    def weight(self) -> int:
        per_row = len(self.tally.columns) * (len(self.tally.scorers) + 1) + len(self.slices.fields)
        return self.tally.rows * per_row

    async def slice_by(self, fields: Sequence[str]) -> None:
        """By these fields, and by class where there are classes. Call it before any cell is counted."""
        self.use_slices(fields, slices := await load_slices(self.source, fields))
        if any(one.is_class for one in slices):
            for column in self.tally.columns:
                column.answers = {}

    def use_slices(self, fields: Sequence[str], slices: Sequence[Slice]) -> None:
        self.slices = self._picked = SliceComparisons(self.tally, fields, slices)

    async def sliced_by(self, fields: Sequence[str] | None) -> SliceComparisons:
        """By other fields than its own, where any are given."""
        if fields is None or tuple(fields) == self.slices.fields:
            return self.slices
        picked = self._picked
        if tuple(fields) != picked.fields:
            picked = SliceComparisons(self.tally, fields, await load_slices(self.source, fields))
            if self._order is not None:
                picked.follow_order(self.method, self._order)
            self._picked = picked
        return picked

    def follow_order(self, seed: int) -> None:
        """Compare over the finished start of this seed's order, as an early stop does."""
        self.seed = seed
        tally, order = self.tally, shuffled(self.tally.rows, seed)
        candidates = set(range(len(tally.columns))) - {self.method.baseline}
        self.sequences = {place: DecidingRows(tally, place, self.method, order) for place in candidates}
        self._order = order
        self.slices.follow_order(self.method, order)

    def advance(self) -> None:
        for sequence in self.sequences.values():
            sequence.advance()

    def may_stop(self, candidate: int) -> bool:
        """Where slices were asked for, a decided comparison is not enough: each slice must be settled too."""
        return self.sequences[candidate].decided and (
            not self.slices.fields or self.slices.are_settled(self.method, candidate)
        )

    def fields(self) -> FieldComparisons:
        return FieldComparisons(self.tally, self.method, self.sequences)

    def summaries(self, columns: dict[int, RunColumn]) -> list[ColumnSummary]:
        key = tuple((column.stop_reason, column.name) for column in columns.values())
        if self._read.get(key, (None,))[0] != self.tally.revision:
            found = summarize(self.tally, columns, self.method, self.sequences)
            by_place = self.fields().flagged_in(dict(zip(columns, found, strict=True)))
            found = self.slices.flagged_in(self.method, by_place)
            self._read[key] = self.tally.revision, found
        return list(self._read[key][1])

    async def matching(self, wanted: RowFilter) -> Sequence[int]:
        if wanted.rows is not None:
            return wanted.rows
        if wanted.slice is None:
            return self._matching(wanted)
        field, value = wanted.slice
        if field == WRONG_FIELD:
            in_slice: Sequence[int] = rows_with_wrong(self.tally, value, wanted.columns)
        else:
            known = (one for one in (self.slices, self._picked) if one.has_field(field))
            in_slice = (next(known, None) or await self.sliced_by([field])).rows_of(field, value)
        others = replace(wanted, slice=None)
        return sorted(set(in_slice).intersection(self._matching(others))) if others else in_slice

    def _matching(self, wanted: RowFilter) -> Sequence[int]:
        # There are too many choices of columns to keep the rows of each.
        if wanted.columns is not None:
            return matching_rows(self.tally, wanted)
        if self._read.get(wanted, (None,))[0] != self.tally.revision:
            self._read[wanted] = self.tally.revision, matching_rows(self.tally, wanted)
        rows: list[int] = self._read[wanted][1]
        return rows


class RunAnalysis(Analysis):
    """It has counted the cells that settled up to `seq`, of which the stored tally has `stored_cells`."""

    seq = 0
    stored_cells = 0

    def store_if_due(self, run: Run) -> None:
        """No reader waits for the write, or fails with it."""
        tally = self.tally
        step = max(LARGE_RUN_CELLS, run.total // _MOST_STORINGS)
        if tally.revision - self.stored_cells >= (1 if run.has_ended else step):
            self.stored_cells = tally.revision
            counts = Counts(self.seq, tally.revision, tally.columns, tally.pairwise, self.slices.slices)
            in_background(_store(run.id, self.seq, as_json(counts)))


async def _store(run_id: str, seq: int, counts: bytes) -> None:
    try:
        await store_counts(run_id, seq, counts)
    except Exception as fault:
        log_fault(fault, f"storing the tally of the run {run_id}")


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
            is_large, known = run.total >= LARGE_RUN_CELLS, entry.value
            # Another process may have counted further.
            ahead_of = known.seq + LARGE_RUN_CELLS if known else 0
            stored = await load_counts(run.id, ahead_of) if is_large and run.seq > ahead_of else None
            analysis = entry.value = known if known and not stored else await _build(run, stored)
            while analysis.seq < run.seq:
                until = min(run.seq, analysis.seq + CELLS_AT_A_TIME)
                for (column, row), cell in await settled_between(run.id, analysis.seq, until):
                    analysis.tally.settle(column, row, cell)
                analysis.seq = until
            if is_large:
                analysis.store_if_due(run)
            analysis.advance()
            return analysis

    # The next reader needs the same work done, so one who leaves does not throw it away.
    return await shielded(update())


async def keep_tally(runtime: Runtime, run: Run) -> None:
    """For a worker, between its jobs: count a large run's new cells, so that its first reader need not."""
    if run.total >= LARGE_RUN_CELLS:
        try:
            await analyze_run(runtime, run)
        except Exception as fault:
            log_fault(fault, f"counting the cells of the run {run.id}")


async def _build(run: Run, stored: Counts | None) -> RunAnalysis:
    """Without `stored`, every cell is expected and none is counted."""
    tally = Tally(load_scorers(run.scorers), run.column_count, run.row_count, run.baseline)
    only_chosen_rows = run.anytime and not run.stop_when_decided
    method = Method(
        run.baseline,
        run.margin,
        run.alpha,
        run.stop_when_decided or run.anytime,
        only_chosen_rows,
        bool(run.picked),
    )
    analysis = RunAnalysis(tally, method, RowSource.of_run(run.id, run.row_count))
    if stored:
        tally.columns, tally.pairwise, tally.revision = stored.columns, stored.pairwise, stored.cells
        analysis.seq, analysis.stored_cells = stored.seq, stored.cells
        analysis.use_slices(run.slice_fields, stored.slices)
    else:
        await _expect_cells(tally, run)
        await analysis.slice_by(run.slice_fields)
    if run.stop_when_decided:
        analysis.follow_order(run.seed)
    return analysis


async def _expect_cells(tally: Tally, run: Run) -> None:
    if run.total == run.column_count * run.row_count * run.repeats:
        tally.expect_all(run.repeats)
    else:
        for column, row in await Cell.filter(run_id=run.id).values_list("column_position", "row_position"):
            tally.expect(column, row)
