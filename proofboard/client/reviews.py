"""Reviews: people's labels on a random sample of a run's answers, which check and correct a judge."""

from collections.abc import Iterator, Mapping
from typing import Any

from proofboard.client.records import Record, selection
from proofboard.client.results import Agreement, Row, Summary
from proofboard.client.transport import Transport
from proofboard.client.uploads import uploads
from proofboard.errors import ProofboardError
from proofboard.rows import Rows


class ListedReview(Record):
    id: str
    name: str
    scorer_id: str
    scorer_name: str


class Review(ListedReview):
    """A key that may only review gets no `agreement`."""

    instructions: str | None
    total_rows: int
    labelled_rows: int
    counted_rows: int
    completed_rounds: int
    round_end: int
    agreement: Agreement | None
    agreement_between_people: Agreement | None


class ReviewAnswer(Record):
    id: str
    output: str | None


class ReviewItem(Record):
    row: Row
    answers: list[ReviewAnswer]


class _Corrected(Record):
    summaries: list[Summary]


class Reviews:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def start(self, run_id: str, scorer_id: str) -> Review:
        """Or gives the one that this run and scorer have."""
        return self._transport.mutate("startReview", "review", Review, run_id=run_id, scorer_id=scorer_id)

    def get(self, review_id: str) -> Review:
        return self._transport.get("review", review_id, Review)

    def summaries(self, review_id: str) -> list[Summary]:
        """With the corrected figures in place of the judge's. The run's summaries have both."""
        return self._transport.get("review", review_id, _Corrected).summaries

    def next(self, review_id: str, first: int = 10) -> list[ReviewItem]:
        """The next rows that lack labels. For 5 minutes no other key is dealt them."""
        items = f"next(first: $first) {selection(ReviewItem)}"
        document = f"query($id: ID!, $first: Int!) {{ review(id: $id) {{ {items} }} }}"
        review = self._transport.request(document, {"id": review_id, "first": first})["review"]
        if review is None:
            raise ProofboardError(f"There is no review `{review_id}`.", "NOT_FOUND")
        return [ReviewItem.model_validate(item) for item in review["next"]]

    def submit(
        self, review_id: str, labels: Mapping[str, float], notes: Mapping[str, str] | None = None
    ) -> Review:
        """Both are by an answer's id. It is safe to send the same labels again."""
        given: list[dict[str, Any]] = [
            {"answerId": answer_id, "value": float(value), "note": (notes or {}).get(answer_id)}
            for answer_id, value in labels.items()
        ]
        return self._transport.mutate("submitLabels", "review", Review, review_id=review_id, labels=given)

    def import_labels(self, review_id: str, labels: Rows, *, random: bool = False) -> Review:
        """From a file, or from records with `row`, `column` and `label`. Rows count from 1.

        `random` states that the rows were chosen at random. Only then do they correct a verdict.
        """
        with uploads(self._transport, labels) as files:
            for file in files:
                self._transport.send("importLabels", review_id=review_id, file=file, random=random)
        return self.get(review_id)

    def delete(self, review_id: str) -> None:
        """With the labels that were given in it."""
        self._transport.send("deleteReview", id=review_id)

    def list(self, board_id: str | None = None) -> Iterator[ListedReview]:
        return self._transport.pages("reviews", ListedReview, board_id=("ID", board_id))
