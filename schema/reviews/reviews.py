"""Finding, starting and working on reviews."""

import strawberry

from app.boards import models
from app.reviews import dealing, files, rescoring, reviews
from schema.base import ID, Connection, Info, connection, field, lookup
from schema.base.extend import extends
from schema.base.mutations import Payload, deletion, mutation
from schema.boards.inputs import RowFileInput
from schema.boards.types import Board
from schema.reviews.types import Review
from schema.runs.runs import BudgetInput, budget_of
from schema.runs.types import Run


@extends(Board)
@strawberry.type
class BoardReviews:
    record: strawberry.Private[models.Board]

    @field("The run that made every cell on show. Where several did it is null, and `scoreBoard` makes one.")
    async def run_to_review(self, info: Info) -> Run | None:
        return Run.or_none(await reviews.run_to_review(info.runtime, info.caller, self.record))


@strawberry.input(description="What to review.")
class StartReviewInput:
    run_id: ID = field("A run that has ended.")
    scorer_id: ID = field("One of its scorers.")


@strawberry.input(description="A label for one answer of an item.")
class LabelInput:
    answer_id: ID = field("The `id` of a `ReviewAnswer`.")
    value: float = field("On the scorer's scale: 1 or 0 for pass or fail.")
    note: str | None = field("The reason for the label.", default=None)


@strawberry.input(description="Labels for a review.")
class SubmitLabelsInput:
    review_id: ID = field("The review.")
    labels: list[LabelInput] = field("All are stored, or none.")


@strawberry.input(description="Labels to take back.")
class RemoveLabelsInput:
    review_id: ID = field("The review.")
    answer_ids: list[ID] = field("The answers whose labels by the caller are to go.")


@strawberry.input(description="A file of labels for a review.")
class ImportLabelsInput:
    review_id: ID = field("The review.")
    file: RowFileInput = field(
        "With `row`, `column` and `label`, and optionally `repeat`, `note` and `author`."
    )
    random: bool = field(
        "You state that the file's rows were chosen at random. Only then do they correct a verdict.",
        default=False,
    )


@strawberry.input(description="Names the review whose labelled answers to score again.")
class RescoreReviewInput:
    review_id: ID = field("The review.")
    budget: BudgetInput | None = field("A hard cap on the judge.", default=None)


@strawberry.type(description="The result of starting or changing a review.")
class ReviewPayload(Payload):
    review: Review | None = field("The review as it is now.", default=None)


@strawberry.type(description="The result of importing labels.")
class ImportLabelsPayload(ReviewPayload):
    imported: int | None = field(
        "The file's labels, but for those that were given in a review here.", default=None
    )


@strawberry.type
class Query:
    @lookup("One review.")
    async def review(self, info: Info, id: ID) -> Review | None:
        return Review(await reviews.get_review(info.runtime, info.caller, id))

    @field("The organization's reviews, or one board's, the latest first.")
    async def reviews(
        self, info: Info, first: int = 50, after: str | None = None, board_id: ID | None = None
    ) -> Connection[Review]:
        return connection(
            await reviews.list_reviews(info.runtime, info.caller, first, after, board_id), Review
        )


@strawberry.type
class Mutation:
    @mutation("Starts a review, or gets the one that this run and scorer have. Its run is then never pruned.")
    async def start_review(self, info: Info, input: StartReviewInput) -> ReviewPayload:
        review = await reviews.start_review(info.runtime, info.caller, input.run_id, input.scorer_id)
        return ReviewPayload(review=Review(review))

    @mutation("Stores labels. One that the caller has given before is replaced, so it is safe to send again.")
    async def submit_labels(self, info: Info, input: SubmitLabelsInput) -> ReviewPayload:
        given = [dealing.GivenLabel(one.answer_id, one.value, one.note) for one in input.labels]
        review = await dealing.submit_labels(info.runtime, info.caller, input.review_id, given)
        return ReviewPayload(review=Review(review))

    @mutation("Takes the caller's labels back, so that their rows are dealt again.")
    async def remove_labels(self, info: Info, input: RemoveLabelsInput) -> ReviewPayload:
        review = await dealing.remove_labels(info.runtime, info.caller, input.review_id, input.answer_ids)
        return ReviewPayload(review=Review(review))

    @mutation("Reads labels from a file. All are stored, or none.")
    async def import_labels(self, info: Info, input: ImportLabelsInput) -> ImportLabelsPayload:
        review, imported = await files.import_labels(
            info.runtime, info.caller, input.review_id, input.file.upload(), random=input.random
        )
        return ImportLabelsPayload(review=Review(review), imported=imported)

    @mutation(
        "Scores the labelled answers with the scorer as it is now. `Review.rescoring` compares the two."
    )
    async def rescore_review(self, info: Info, input: RescoreReviewInput) -> ReviewPayload:
        review = await rescoring.rescore_review(
            info.runtime, info.caller, input.review_id, budget_of(input.budget)
        )
        return ReviewPayload(review=Review(review))

    delete_review = deletion(
        "Review", reviews.delete_review, "Deletes a review, and the labels that were given in it."
    )
