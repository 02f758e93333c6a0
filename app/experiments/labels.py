"""People's labels on two experiments that are compared row by row."""

from collections.abc import Sequence

from app.experiments.models import Experiment
from app.reviews.grids import Grid, RunGrid
from app.reviews.queries import PlacedLabel
from app.runs.results.analysis import Analysis
from app.scorers.frozen import FrozenScorer

# A row's position in the baseline's run and in the candidate's; None on the side that lacks it.
RowPair = tuple[int | None, int | None]


class MatchedGrid(Grid):
    """`sides` has the baseline and the candidate, and `pairs` has the rows of `analysis`."""

    def __init__(self, analysis: Analysis, sides: Sequence[Experiment], pairs: Sequence[RowPair]) -> None:
        super().__init__(analysis)
        self._sides = [(RunGrid(analysis, side.run_id), side.position) for side in sides]
        self._pairs = pairs

    async def row_digests(self) -> list[str]:
        theirs, ours = [await run.row_digests() for run, _ in self._sides]
        return [theirs[before or 0] if after is None else ours[after] for before, after in self._pairs]

    async def labels(self, scorer: FrozenScorer) -> list[PlacedLabel]:
        labels = []
        for column, (run, position) in enumerate(self._sides):
            rows = {pair[column]: row for row, pair in enumerate(self._pairs)}
            labels += [
                label._replace(column=column, row=rows[label.row])
                for label in await run.labels(scorer)
                if label.column == position and label.row in rows
            ]
        return labels
