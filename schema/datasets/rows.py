"""Mutations of a dataset's current rows."""

import strawberry
from strawberry import UNSET

from app.datasets import rows
from app.datasets.rows import NewRows
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import given, mutation
from schema.base.scalars import ID
from schema.boards.inputs import RowFileInput, RowInput
from schema.boards.rows import RowChangesInput
from schema.datasets.types import Dataset, DatasetPayload, DatasetRow, DatasetRowPayload


@strawberry.input
class NewDatasetRows:
    rows: list[RowInput] | None = field("Rows, in order.", default=None)
    file: RowFileInput | None = field(
        "In place of `rows`. A header `split` gives each row's split, unless it is mapped.", default=None
    )
    split: str | None = field("For the new rows that have none.", default=None)

    def new_rows(self) -> NewRows:
        cases = [row.case() for row in self.rows or ()]
        return NewRows(cases, self.file.upload() if self.file else None, self.split)


@strawberry.input(description="New rows for a dataset.")
class AddDatasetRowsInput(NewDatasetRows):
    dataset_id: ID = field("The dataset.")
    replace: bool = field("Make them the only current rows.", default=False)


@strawberry.input(description="An omitted field stays as it is, and null unsets one.")
class DatasetRowChangesInput(RowChangesInput):
    split: str | None = field("Its split.", default=UNSET)


@strawberry.input(description="Changes to one of a dataset's current rows.")
class UpdateDatasetRowInput:
    id: ID = field("The row.")
    row: DatasetRowChangesInput = field("The fields to change.")


@strawberry.input(description="Names the rows to remove.")
class RemoveDatasetRowsInput:
    dataset_id: ID = field("The dataset.")
    row_ids: list[ID] = field("Current rows of that dataset.")


@strawberry.input(description="Names rows, and the split to tag them with.")
class SetDatasetSplitInput(RemoveDatasetRowsInput):
    split: str | None = field("Null takes their split away.")


@strawberry.type(description="The result of adding rows to a dataset.")
class DatasetRowsPayload(DatasetPayload):
    count: int | None = field("How many rows were added.", default=None)


@strawberry.type
class Mutation:
    @mutation("Adds rows, or a file's. A file with a bad line adds none, and the error names the line.")
    async def add_dataset_rows(self, info: Info, input: AddDatasetRowsInput) -> DatasetRowsPayload:
        record, count = await rows.add_rows(
            info.runtime,
            info.caller,
            input.dataset_id,
            input.new_rows(),
            replacing=input.replace,
        )
        return DatasetRowsPayload(dataset=Dataset(record=record), count=count)

    @mutation("Edits a current row. A saved version's row is refused with IMMUTABLE.")
    async def update_dataset_row(self, info: Info, input: UpdateDatasetRowInput) -> DatasetRowPayload:
        changes = given(input.row, "input", "expected_output", "metadata", "split")
        record, row = await rows.update_row(info.runtime, info.caller, input.id, changes)
        return DatasetRowPayload(dataset=Dataset(record=record), row=DatasetRow(record=row))

    @mutation("Tags rows with a split.")
    async def set_dataset_split(self, info: Info, input: SetDatasetSplitInput) -> DatasetPayload:
        record = await rows.set_split(info.runtime, info.caller, input.dataset_id, input.row_ids, input.split)
        return DatasetPayload(dataset=Dataset(record=record))

    @mutation("Removes current rows. The later ones move up.")
    async def remove_dataset_rows(self, info: Info, input: RemoveDatasetRowsInput) -> DatasetPayload:
        record = await rows.remove_rows(info.runtime, info.caller, input.dataset_id, input.row_ids)
        return DatasetPayload(dataset=Dataset(record=record))
