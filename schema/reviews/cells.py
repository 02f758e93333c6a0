"""Labels and comments on cells."""

from datetime import datetime
from enum import Enum

import strawberry

from app.reviews import cells, models, scales
from app.runs.results.cell_views import CellView
from app.runs.states import CellStatus
from schema.base import ID, Info, Wrapper, body, field, from_record
from schema.base.extend import extends
from schema.base.mutations import Payload, deletion, mutation
from schema.runs.cells import Cell
from schema.scorers.types import Scale


@strawberry.enum(description="Where a label was given.")
class LabelSource(Enum):
    REVIEW = strawberry.enum_value("REVIEW", description="In a review, blind to the column and the judge.")
    FILE = strawberry.enum_value("FILE", description="It was imported.")
    CELL = strawberry.enum_value("CELL", description="On a cell that its author picked.")


@strawberry.type(description="A person's grade for an answer. It stays with the answer when that is reused.")
class Label(Wrapper[models.Label]):
    id: ID = from_record("The label's id.")
    scorer_id: ID | None = from_record("The scorer whose scale it is on. Null for a plain good or bad.")
    scorer_name: str | None = from_record("That scorer's name at the time.")
    value: float = from_record("1 or 0 for pass or fail. For a pairwise scorer, its rank in its item.")
    choice: str | None = from_record("The value's name, such as `Pass`, where it has one.")
    note: str | None = body("Why, in its author's words.")
    author_id: ID | None = from_record("The key or person that gave or imported it.")
    author_name: str = from_record("Its author's name, or the name that the file gave.", "author")
    source: LabelSource = from_record("Where it was given.")
    random: bool = from_record("Its row was drawn at random, so it can correct a verdict.")
    created_at: datetime = from_record("When it was given or last changed.")

    @field("Whether the caller is its author.")
    def mine(self, info: Info) -> bool:
        return self.record.author_id == info.caller.key_id


@strawberry.type(description="A person's remark on an answer. It stays with the answer when that is reused.")
class Comment(Wrapper[models.Comment]):
    id: ID = from_record("The comment's id.")
    text: str | None = body("What it says.")
    author_id: ID | None = from_record("The key or person that wrote it.")
    author_name: str = from_record("Its author's name.", "author")
    created_at: datetime = from_record("When it was written.")

    @field("Whether the caller is its author.")
    def mine(self, info: Info) -> bool:
        return self.record.author_id == info.caller.key_id


@strawberry.type(description="A label's value that has a name.")
class LabelChoice:
    name: str = field("Such as `Pass`.")
    value: float = field("What to submit.")

    @classmethod
    def of(cls, scale: scales.LabelScale) -> list["LabelChoice"]:
        return [cls(name=name, value=value) for name, value in scale.choices.items()]


@strawberry.type(description="What a cell can be labelled for.")
class LabelScale(Wrapper[scales.LabelScale]):
    scorer_id: ID | None = from_record("Null for a plain good or bad.", "scorer", lambda one: one.id)
    scorer_name: str | None = from_record("That scorer's name.", "scorer", lambda one: one.name)
    scale: Scale = from_record("The range of a label.", convert=Scale)

    @field("The only values allowed, or empty where any number of `scale` is.")
    def choices(self) -> list[LabelChoice]:
        return LabelChoice.of(self.record)


@extends(Cell)
@strawberry.type
class CellRemarks:
    record: strawberry.Private[CellView]

    @field("People's labels for its answer, the earliest first.")
    async def labels(self, info: Info) -> list[Label]:
        return Label.each(await info.load(cells.labels_of_cells, self.record.id))

    @field("Its judges and `human` scorers, then a plain good or bad. Empty unless it has a whole answer.")
    async def label_scales(self, info: Info) -> list[LabelScale]:
        whole = self.record.status == CellStatus.DONE
        return LabelScale.each(await info.load(cells.scales_of_runs, self.record.run_id if whole else None))

    @field("People's comments on its answer, the earliest first.")
    async def comments(self, info: Info) -> list[Comment]:
        return Comment.each(await info.load(cells.comments_of_cells, self.record.id))


@strawberry.input(description="A label for one cell.")
class LabelCellInput:
    cell_id: ID = field("The cell.")
    value: float = field("On the scorer's scale. Without a scorer, 1 for good or 0 for bad.")
    scorer_id: ID | None = field("One of the scorers of the cell's run.", default=None)
    note: str | None = field("The reason for the label.", default=None)


@strawberry.input(description="A comment on one cell.")
class AddCommentInput:
    cell_id: ID = field("The cell.")
    text: str = field("What to say.")


@strawberry.type(description="The result of labelling a cell.")
class LabelCellPayload(Payload):
    cell: Cell | None = field("The cell, with its labels.", default=None)


@strawberry.type(description="The result of commenting on a cell.")
class CommentPayload(Payload):
    comment: Comment | None = field("The new comment.", default=None)


@strawberry.type
class Mutation:
    @mutation(
        "Labels a cell, or changes the caller's label. It is shown and exported, but corrects no verdict."
    )
    async def label_cell(self, info: Info, input: LabelCellInput) -> LabelCellPayload:
        cell = await cells.label_cell(
            info.runtime, info.caller, input.cell_id, input.scorer_id, input.value, input.note
        )
        return LabelCellPayload(cell=Cell(cell))

    @mutation("Comments on a cell's answer.")
    async def add_comment(self, info: Info, input: AddCommentInput) -> CommentPayload:
        comment = await cells.add_comment(info.runtime, info.caller, input.cell_id, input.text)
        return CommentPayload(comment=Comment(comment))

    delete_label = deletion(
        "Label", cells.delete_label, "Deletes a label. Another person's needs `playground.delete`."
    )
    delete_comment = deletion(
        "Comment", cells.delete_comment, "Deletes a comment. Another person's needs `playground.delete`."
    )
