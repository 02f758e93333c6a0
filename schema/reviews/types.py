"""What a client sees of a review."""

import asyncio
from datetime import datetime

import strawberry

from app.access.callers import Permission
from app.core.jsontext import Json
from app.reviews import dealing, disagreements, items, rescoring, reviews
from app.reviews.labelling import Labelling
from schema.base import ID, Connection, Info, Wrapper, connection, field, from_record
from schema.base.sizes import wanted_texts
from schema.reviews.cells import Label, LabelChoice
from schema.runs.answers import Score
from schema.runs.cells import Cell, RunRow
from schema.runs.corrected import Agreement
from schema.runs.summaries import ColumnSummary
from schema.runs.types import Run
from schema.scorers.types import Scale

_NEEDS_GET = " Withheld from a caller that may only review."


class _ItemRow(RunRow):
    """Its texts are the item's, which has no recorded outputs and needs no `dataset.read_body`."""

    async def _part(self, info: Info, name: str) -> Json:
        return getattr(self.record.case, name)  # type: ignore[attr-defined]


@strawberry.type(description="An answer to label. Nothing in it names its column.")
class ReviewAnswer(Wrapper[items.ItemAnswer]):
    id: ID = from_record("For `submitLabels`. It holds in this review alone.")
    output: str | None = from_record("The text that the scorer read.")
    value: float | None = from_record("The caller's own label, if it has given one.")
    note: str | None = from_record("That label's note.")


@strawberry.type(description="A row with each column's answer, without column names or the judge's scores.")
class ReviewItem(Wrapper[items.Item]):
    answers: list[ReviewAnswer] = from_record("Shuffled anew for each row.", convert=ReviewAnswer.each)

    @field("Without the fields that hold recorded outputs. A caller that may review sees its bodies.")
    def row(self) -> RunRow:
        return _ItemRow(self.record)  # type: ignore[arg-type]


@strawberry.type(description="An answer that the judge graded otherwise than people did.")
class Disagreement(Wrapper[disagreements.Disagreement]):
    cell: Cell = from_record("Its cell.", convert=Cell)
    labels: list[Label] = from_record("What people said.", convert=Label.each)
    baseline: Cell | None = from_record("For a pairwise judge, the cell it was compared with.", convert=Cell)

    @field("What the judge said, and why.")
    def score(self, info: Info) -> Score:
        return Score.of(info.context, self.record.score)


async def _disagreements(
    info: Info, labelling: Labelling, first: int, after: str | None
) -> Connection[Disagreement]:
    page = await disagreements.disagreements_in(
        info.runtime, info.caller, labelling, first, after, wanted_texts(info)
    )
    return connection(page, Disagreement)


@strawberry.type(
    description="A later judge against the review's own, on the labelled answers that both scored."
)
class Rescoring(Wrapper[rescoring.Rescoring]):
    run: Run = from_record("The run that scores them. The figures grow until it has ended.", convert=Run)
    scorer_version: int = from_record("The later judge's.", "labelling.scorer.version")
    before: Agreement = from_record("The review's judge against people.", convert=Agreement)
    after: Agreement = from_record("The later judge against people.", convert=Agreement)
    fixed: int = from_record("The answers on which only the later judge agrees with people.")
    broken: int = from_record("Those on which only the review's judge does.")
    optimistic: bool = from_record("The judge was edited with these labels known, so `after` flatters it.")

    @field("Where the later judge disagrees with people.")
    async def disagreements(
        self, info: Info, first: int = 20, after: str | None = None
    ) -> Connection[Disagreement]:
        return await _disagreements(info, self.record.labelling, first, after)


@strawberry.type(description="One run's rows, dealt out in random order for labels on one scorer's scale.")
class Review(Wrapper[reviews.OpenReview]):
    progress: strawberry.Private[asyncio.Future[reviews.Progress] | None] = None
    id: ID = from_record("The review's id.", "record.id")
    name: str = from_record("Its board's name.")
    created_at: datetime = from_record("When it was started.", "record.created_at")
    scorer_id: ID = from_record("The scorer that it checks.", "scorer.id")
    scorer_name: str = from_record("Its name in the run.", "scorer.name")
    scorer_kind: str = from_record("Its kind, such as `judge` or `human`.", "scorer.kind")
    scorer_version: int = from_record("Its version in the run.", "scorer.version")
    scale: Scale = from_record("The range of a label.", "scale.scale", Scale)
    higher_is_better: bool = from_record("The scorer's direction.", "scale.scale.higher_is_better")
    step: float = from_record(
        "Without `choices`: two numbers agree if they round to the same step.", "scale.step"
    )
    pairwise: bool = from_record(
        "An item's answers are labelled together: 1 for the better and 0 for the other, or 0.5 for both. "
        "Of three or more, a higher value is better, and equal values tie.",
        "scale.pairwise",
    )

    async def _progress(self, info: Info) -> reviews.Progress:
        """Read once for all the fields that need it."""
        self.progress = self.progress or asyncio.ensure_future(reviews.progress_of(info.runtime, self.record))
        return await self.progress

    @field("The scorer's rubric. Null without `review.label` or `dataset.read_body`.")
    def instructions(self, info: Info) -> str | None:
        may_read = info.caller.reads_bodies or Permission.REVIEW in info.caller.permissions
        return self.record.instructions if may_read else None

    @field("The only values allowed, or empty where any number of `scale` is.")
    def choices(self) -> list[LabelChoice]:
        return LabelChoice.of(self.record.scale)

    @field(f"The run whose answers it deals.{_NEEDS_GET}")
    def run(self, info: Info) -> Run | None:
        return Run(self.record.run) if reviews.sees_results(info.caller) else None

    @field(
        "The next rows that lack labels. The caller holds just these for 5 minutes: nobody else is dealt "
        "them, and it gets them again until they are labelled. `session` tells apart people who share a key. "
        "`secondOpinion` deals rows that one other person has labelled. Empty without `review.label`."
    )
    async def next(
        self, info: Info, first: int, session: str | None = None, second_opinion: bool = False
    ) -> list[ReviewItem]:
        return ReviewItem.each(
            await dealing.next_items(
                info.runtime, info.caller, self.record, first, session=session, second_opinion=second_opinion
            )
        )

    @field("The rows that the caller has labelled, the latest first.")
    async def previous(self, info: Info, last: int = 10) -> list[ReviewItem]:
        return ReviewItem.each(await dealing.previous_items(info.runtime, info.caller, self.record, last))

    @field("The rows that have an answer to label.")
    async def total_rows(self, info: Info) -> int:
        return (await self._progress(info)).total_rows

    @field("The rows in which every answer has a label, from a review or from a file of random rows.")
    async def labelled_rows(self, info: Info) -> int:
        return (await self._progress(info)).labelled_rows

    @field("The labelled rows before the first gap in the random order. Only they correct a verdict.")
    async def counted_rows(self, info: Info) -> int:
        return (await self._progress(info)).counted_rows

    @field("Rounds end after 50, 100, 200… counted rows, and after all. Only then is there a decision.")
    async def completed_rounds(self, info: Info) -> int:
        return (await self._progress(info)).completed_rounds

    @field("The `countedRows` at which the present round ends.")
    async def round_end(self, info: Info) -> int:
        return (await self._progress(info)).round_end

    @field(f"The judge against people. Null without labels or without a judge.{_NEEDS_GET}")
    async def agreement(self, info: Info) -> Agreement | None:
        return Agreement.or_none(reviews.agreement_of(info.caller, await self._progress(info)))

    @field(f"On the answers that two people have labelled. Null without any.{_NEEDS_GET}")
    async def agreement_between_people(self, info: Info) -> Agreement | None:
        return Agreement.or_none(
            reviews.agreement_of(info.caller, await self._progress(info), between_people=True)
        )

    @field(
        "Means, intervals and decisions for this scorer, corrected by the labels. Before the first round is "
        f"complete they are a first look, and INCONCLUSIVE. `run.summaries` has the judge's own.{_NEEDS_GET}"
    )
    async def summaries(self, info: Info) -> list[ColumnSummary]:
        progress = await self._progress(info)
        return ColumnSummary.each(
            await reviews.corrected_summaries(info.runtime, info.caller, self.record, progress)
        )

    @field(f"Where the judge and people disagree, by row and column.{_NEEDS_GET}")
    async def disagreements(
        self, info: Info, first: int = 20, after: str | None = None
    ) -> Connection[Disagreement]:
        return await _disagreements(info, (await self._progress(info)).labelling, first, after)

    @field(f"What came of the latest `rescoreReview`.{_NEEDS_GET}")
    async def rescoring(self, info: Info) -> Rescoring | None:
        labelling = (await self._progress(info)).labelling
        return Rescoring.or_none(
            await rescoring.rescoring_of(info.runtime, info.caller, self.record, labelling)
        )
