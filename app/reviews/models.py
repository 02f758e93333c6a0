from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Owned, Record, child_of, id_field


class Review(Owned):
    """One run's rows, dealt out for labels on one scorer's scale. `seed` and `lead` are its `RowOrder`.

    It outlives its run, unseen, since the labels given in it still correct other runs of the same answers.
    `rescoring_id` is the latest run that scored its labelled answers again.
    """

    run = fields.ForeignKeyField(
        "models.Run", related_name=False, null=True, db_index=True, on_delete=fields.SET_NULL
    )  # type: ignore[var-annotated]
    run_id: str | None
    scorer_id: str = id_field()
    author_id: str | None = id_field(null=True)
    rescoring_id: str | None = id_field(null=True)
    seed: str = id_field()
    lead: str | None = fields.TextField(null=True)

    class Meta:
        table = "review"


class RowHold(Record):
    """A row that was dealt to someone, and is dealt to nobody else until `expires_at`."""

    review = child_of("Review", db_index=True)
    review_id: str
    row_position = fields.IntField()
    holder: str = id_field()
    second_opinion = fields.BooleanField()
    expires_at = fields.DatetimeField()

    class Meta:
        table = "review_hold"


class LabelSource(StrEnum):
    REVIEW = "REVIEW"
    FILE = "FILE"
    # On a cell that its author picked, with the column and the judge's score in view.
    CELL = "CELL"


class Remark(Record):
    """What a person said of an answer. It lasts as long as the answer does.

    `author_id` is the key, and `author` its name at the time, or the name that a file gave. Equal recorded
    outputs share an answer whatever their rows, so a remark on one holds only for its `row_digest`.
    """

    organization_id: str = id_field()
    answer = child_of("StoredAnswer", db_index=True)
    answer_id: str
    row_digest: str | None = id_field(null=True)
    author_id: str | None = id_field(null=True)
    author = fields.TextField()
    created_at = fields.DatetimeField()

    class Meta:
        abstract = True


class Label(Remark):
    """A value on a scorer's scale, or without a scorer 1 or 0 for good or bad.

    It holds for every version of the scorer that has this `scale`; `scorer_version` is the one under review.
    Only a `random` one can correct a judge. A pairwise label ranks its answer among those that `among`
    stands for.
    """

    review = child_of("Review", null=True, db_index=True)
    review_id: str | None
    scorer_id: str | None = id_field(null=True, db_index=True)
    scorer_name: str | None = fields.TextField(null=True)
    scorer_version: int | None = fields.IntField(null=True)
    scale: str = id_field()
    among: str | None = id_field(null=True)
    source: str = id_field()
    random = fields.BooleanField()
    value = fields.FloatField()
    choice: str | None = fields.TextField(null=True)
    note: str | None = fields.TextField(null=True)

    class Meta:
        table = "label"


class Comment(Remark):
    text = fields.TextField()

    class Meta:
        table = "comment"
