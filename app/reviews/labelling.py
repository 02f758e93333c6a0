"""What people have said of a grid's answers for one scorer, and which of it is a random sample."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from statistics import mode

from app.reviews.grids import Grid
from app.reviews.models import LabelSource, Review
from app.reviews.order import RowOrder
from app.reviews.queries import PlacedLabel
from app.reviews.scales import LabelScale
from app.scorers.frozen import FrozenScorer
from app.stats.agreement import Agreement, agreement

Place = tuple[int, int]


@dataclass(frozen=True, slots=True)
class RatedAnswer:
    """One answer's labels. `people` is the category that most of them have, or in a tie the earliest."""

    labels: list[PlacedLabel]
    people: float
    judge: float | None

    @property
    def agrees(self) -> bool:
        return self.people == self.judge


def judge_agreement(answers: Iterable[RatedAnswer]) -> Agreement:
    return agreement((one.judge, one.people) for one in answers if one.judge is not None)


class Labelling:
    """A place is a column and a row. A pairwise label is read as its judge's score is: 1, 0.5 or 0."""

    def __init__(self, grid: Grid, scorer: FrozenScorer, labels: list[PlacedLabel]) -> None:
        self.grid = grid
        self.scorer = scorer
        self.scale = LabelScale(scorer)
        self.tally = grid.analysis.tally
        self.baseline = grid.analysis.method.baseline
        self.columns = range(len(self.tally.columns))
        self.given = labels
        self.labels = self._against_baseline(labels) if self.scale.pairwise else labels
        self.random = by_place(label for label in self.labels if label.random)

    @classmethod
    async def load(cls, grid: Grid, scorer: FrozenScorer) -> "Labelling":
        return cls(grid, scorer, await grid.labels(scorer))

    def _against_baseline(self, labels: list[PlacedLabel]) -> list[PlacedLabel]:
        """The judge's value is dropped where it was against another baseline, as after a reordering."""
        place = list(self.tally.scorers).index(self.scorer)
        scores = [column.scores[place].means for column in self.tally.columns]
        ranks = {(one.person, one.among): one.value for one in labels if one.column == self.baseline}
        return [
            one._replace(
                value=0.5 if one.value == rank else float(one.value > rank),
                judged=None if scores[one.column][one.row] is None else one.judged,
            )
            for one in labels
            if one.column != self.baseline and (rank := ranks.get((one.person, one.among))) is not None
        ]

    def wants_label(self, column: int, row: int) -> bool:
        columns = self.tally.columns
        if self.scale.pairwise and (column == self.baseline or columns[self.baseline].outputs[row] is None):
            return False
        return columns[column].outputs[row] is not None

    @cached_property
    def rows(self) -> set[int]:
        """Those that have anything to label."""
        return {
            row for row in range(self.tally.rows) if any(self.wants_label(one, row) for one in self.columns)
        }

    def is_labelled(self, row: int, columns: Iterable[int]) -> bool:
        return all((column, row) in self.random or not self.wants_label(column, row) for column in columns)

    @cached_property
    def labelled_rows(self) -> set[int]:
        return {row for row in {row for _, row in self.random} if self.is_labelled(row, self.columns)}

    async def dealt(self, order: RowOrder) -> list[int]:
        return [row for row in await self.grid.in_order(order) if row in self.rows]

    def prefix(self, dealt: Sequence[int], columns: Sequence[int]) -> list[int]:
        """The finished start of an order. Rows after a gap may have been picked, and are no sample."""
        return list(takewhile(lambda row: self.is_labelled(row, columns), dealt))

    async def reviews(self) -> list[Review]:
        """Those in which any of the random labels was given, the earliest first."""
        ids = {label.review_id for labels in self.random.values() for label in labels}
        return await Review.filter(id__in=list(ids)).order_by("created_at") if ids else []

    async def orders(self) -> dict[RowOrder, list[int]]:
        """The rows as dealt by each of `reviews`."""
        orders = dict.fromkeys(RowOrder(review.seed, review.lead) for review in await self.reviews())
        return {order: await self.dealt(order) for order in orders}

    @cached_property
    def rated(self) -> dict[str, RatedAnswer]:
        """By cell. Labels on cells that people picked are left out, since they pick the judge's mistakes."""
        by_cell = defaultdict(list)
        for label in self.labels:
            if label.source != LabelSource.CELL:
                by_cell[label.cell_id].append(label)
        category = self.scale.category
        return {
            cell_id: RatedAnswer(
                labels,
                mode(category(label.value) for label in labels),
                None if labels[0].judged is None else category(labels[0].judged),
            )
            for cell_id, labels in by_cell.items()
        }

    def agreement_between_people(self) -> Agreement:
        """Between the first two who labelled each answer."""
        opinions = [
            list({label.person: self.scale.category(label.value) for label in answer.labels}.values())
            for answer in self.rated.values()
        ]
        return agreement((one[0], one[1]) for one in opinions if len(one) > 1)

    def predates_judge(self, labels: Iterable[PlacedLabel]) -> bool:
        """Whoever edited the scorer since may have studied these labels, and fitted the judge to them."""
        return any(label.scorer_version < self.scorer.version for label in labels)


def by_place(labels: Iterable[PlacedLabel]) -> dict[Place, list[PlacedLabel]]:
    places = defaultdict(list)
    for label in labels:
        places[label.column, label.row].append(label)
    return dict(places)
