"""The columns and rows that a verdict is about, as labels see them: a run's, or what a board shows."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from app.boards.models import Row
from app.reviews import queries
from app.reviews.order import RowOrder, row_keys
from app.reviews.queries import PlacedLabel
from app.reviews.scales import LabelScale
from app.runs.models import RunRow
from app.runs.results.analysis import Analysis
from app.runs.results.board_analysis import BoardAnalysis
from app.scorers.frozen import FrozenScorer


@dataclass(slots=True)
class _Rows:
    keys: list[str]
    orders: dict[RowOrder, list[int]] = field(default_factory=dict)


# An analysis has the same rows for as long as it lives, and putting 50,000 in order takes a while.
_rows = WeakKeyDictionary[Analysis, _Rows]()


class Grid:
    """Columns and rows are numbered as in the tally of `analysis`."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis

    async def row_digests(self) -> list[str]:
        raise NotImplementedError

    async def labels(self, scorer: FrozenScorer) -> list[PlacedLabel]:
        """Those on its answers that hold for this version of the scorer, the earliest first."""
        raise NotImplementedError

    async def row_keys(self) -> list[str]:
        if self.analysis not in _rows:
            # A board may have gained a row since it was analysed.
            digests = (await self.row_digests())[: self.analysis.tally.rows]
            _rows[self.analysis] = _Rows(row_keys(digests))
        return _rows[self.analysis].keys

    async def in_order(self, order: RowOrder) -> list[int]:
        keys = await self.row_keys()
        orders = _rows[self.analysis].orders
        if order not in orders:
            orders[order] = await asyncio.to_thread(order.positions, keys)
        return orders[order]


class RunGrid(Grid):
    def __init__(self, analysis: Analysis, run_id: str) -> None:
        super().__init__(analysis)
        self._run_id = run_id

    async def row_digests(self) -> list[str]:
        rows = RunRow.filter(run_id=self._run_id).order_by("position")
        return [digest for (digest,) in await rows.values_list("digest")]

    async def labels(self, scorer: FrozenScorer) -> list[PlacedLabel]:
        found = await queries.labels_in_cells(
            scorer, LabelScale(scorer).key, "c.column_position, c.row_position", "", "c.run_id", self._run_id
        )
        return [PlacedLabel(*place, *label) for place, label in found]


class BoardGrid(Grid):
    """Stale cells are no part of it."""

    def __init__(self, analysis: BoardAnalysis, board_id: str) -> None:
        super().__init__(analysis)
        self._place = analysis.place
        self._board_id = board_id

    async def row_digests(self) -> list[str]:
        rows = Row.filter(board_id=self._board_id).order_by("position")
        return [digest for (digest,) in await rows.values_list("digest")]

    async def labels(self, scorer: FrozenScorer) -> list[PlacedLabel]:
        found = await queries.labels_in_cells(
            scorer,
            LabelScale(scorer).key,
            "b.position, k.source_id, k.digest, k.resolution, b.digest = r.digest",
            "JOIN board_row b ON b.id = c.board_row_id",
            "c.shown_on",
            self._board_id,
        )
        return [
            PlacedLabel(column, row, *label)
            for (row, *copy), label in found
            if (column := self._place(*copy)) is not None and row < self.analysis.tally.rows
        ]
