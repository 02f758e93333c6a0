"""Sampling a dataset into a board, and promoting a cell into a dataset."""

import strawberry

from app.datasets import playground
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import mutation
from schema.base.scalars import ID, JSON, Long
from schema.boards.inputs import VersionedEdit
from schema.boards.rows import RowsPayload
from schema.datasets.types import Dataset, DatasetRow, DatasetRowPayload


@strawberry.input(description="Which rows to draw, and for which board.")
class SampleDatasetInput(VersionedEdit):
    board_id: ID = field("The board to fill.")
    dataset_id: ID | None = field("Draw from its current rows.", default=None)
    dataset_version_id: ID | None = field("Draw from this saved version instead.", default=None)
    split: str | None = field("Draw from this split alone.", default=None)
    count: int = field("How many rows; all of them where there are fewer.", default=playground.DEFAULT_SAMPLE)
    seed: Long | None = field(
        "The same seed draws the same rows, in every release. Without it, one is drawn.", default=None
    )
    replace: bool = field(
        "Make them the board's only rows. A row that was there before keeps its results.", default=False
    )


@strawberry.input(description="The cell to keep as a reference case.")
class PromoteCellInput:
    cell_id: ID = field("A cell of a board or of an experiment.")
    dataset_id: ID = field("The dataset that gets the row.")
    split: str | None = field("The row's split.", default=None)
    expected_output: JSON | None = field("A corrected answer. Without it, the cell's own.", default=None)


@strawberry.type(description="The result of sampling.")
class SamplePayload(RowsPayload):
    seed: Long | None = field("Draws the same rows again.", default=None)


@strawberry.type
class Mutation:
    @mutation("Copies a seeded sample of a dataset's rows onto a board.")
    async def sample_dataset(self, info: Info, input: SampleDatasetInput) -> SamplePayload:
        added, seed = await playground.sample_into_board(
            info.runtime,
            info.caller,
            input.board_id,
            playground.Sample(
                input.dataset_id, input.dataset_version_id, input.split, input.count, input.seed
            ),
            replacing=input.replace,
            if_version=input.if_version,
        )
        return SamplePayload(**vars(RowsPayload.of(added)), seed=seed)

    @mutation("Adds a cell's row to a dataset, once, with its answer as the expected output.")
    async def promote_cell(self, info: Info, input: PromoteCellInput) -> DatasetRowPayload:
        record, row = await playground.promote_cell(
            info.runtime,
            info.caller,
            input.cell_id,
            input.dataset_id,
            input.split,
            input.expected_output,
        )
        return DatasetRowPayload(dataset=Dataset(record=record), row=DatasetRow(record=row))
