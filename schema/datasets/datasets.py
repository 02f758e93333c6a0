"""Queries and mutations of datasets, of their rows, and of what passes between them and boards."""

import strawberry
from strawberry import UNSET

from app.datasets import datasets, playground, rows
from app.datasets.playground import Sample
from app.datasets.rows import NewRows
from schema.base import ID, JSON, Connection, Info, Long, connection, field
from schema.base.mutations import Payload, deletion, given, mutation
from schema.boards.inputs import RowFileInput, RowInput, VersionedEdit
from schema.boards.rows import RowChangesInput, RowsPayload
from schema.datasets.types import Dataset, DatasetPayload, DatasetRow, DatasetRowPayload, DatasetVersion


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


@strawberry.input(description="A new dataset: empty, or with `rows` or a `file`.")
class CreateDatasetInput(NewDatasetRows):
    name: str = field("What people call it.")


@strawberry.input(description="A dataset's new name.")
class RenameDatasetInput:
    id: ID = field("The dataset.")
    name: str = field("What people call it.")


@strawberry.input(description="What of a dataset to freeze.")
class SaveDatasetVersionInput:
    dataset_id: ID = field("The dataset.")
    split: str | None = field("Freeze this split's rows alone.", default=None)
    note: str | None = field("A line about the version.", default=None)


@strawberry.type(description="The result of saving a version.")
class DatasetVersionPayload(Payload):
    version: DatasetVersion | None = field("The new version.", default=None)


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
class Query:
    @field("One dataset, or null where there is none with this id.")
    async def dataset(self, info: Info, id: ID) -> Dataset | None:
        return Dataset.or_none(await datasets.find_dataset(info.runtime, info.caller, id))

    @field("The organization's datasets, the latest edited first. `search` takes words of the name.")
    async def datasets(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Dataset]:
        return connection(
            await datasets.list_datasets(info.runtime, info.caller, first, after, search), Dataset
        )

    @field("One saved version, or null where there is none with this id.")
    async def dataset_version(self, info: Info, id: ID) -> DatasetVersion | None:
        return DatasetVersion.or_none(await datasets.find_version(info.runtime, info.caller, id))


@strawberry.type
class Mutation:
    @mutation("Adds rows, or a file's. A file with a bad line adds none, and the error names the line.")
    async def add_dataset_rows(self, info: Info, input: AddDatasetRowsInput) -> DatasetRowsPayload:
        record, count = await rows.add_rows(
            info.runtime, info.caller, input.dataset_id, input.new_rows(), replacing=input.replace
        )
        return DatasetRowsPayload(dataset=Dataset(record), count=count)

    @mutation("Edits a current row. A saved version's row is refused with IMMUTABLE.")
    async def update_dataset_row(self, info: Info, input: UpdateDatasetRowInput) -> DatasetRowPayload:
        record, row = await rows.update_row(info.runtime, info.caller, input.id, given(input.row))
        return DatasetRowPayload(dataset=Dataset(record), row=DatasetRow(row))

    @mutation("Tags rows with a split.")
    async def set_dataset_split(self, info: Info, input: SetDatasetSplitInput) -> DatasetPayload:
        record = await rows.set_split(info.runtime, info.caller, input.dataset_id, input.row_ids, input.split)
        return DatasetPayload(dataset=Dataset(record))

    @mutation("Removes current rows. The later ones move up.")
    async def remove_dataset_rows(self, info: Info, input: RemoveDatasetRowsInput) -> DatasetPayload:
        record = await rows.remove_rows(info.runtime, info.caller, input.dataset_id, input.row_ids)
        return DatasetPayload(dataset=Dataset(record))

    @mutation("Makes a dataset. A file with a bad line makes none, and the error names the line.")
    async def create_dataset(self, info: Info, input: CreateDatasetInput) -> DatasetPayload:
        record = await rows.create_dataset(info.runtime, info.caller, input.name, input.new_rows())
        return DatasetPayload(dataset=Dataset(record))

    @mutation("Renames a dataset.")
    async def rename_dataset(self, info: Info, input: RenameDatasetInput) -> DatasetPayload:
        record = await datasets.rename_dataset(info.runtime, info.caller, input.id, input.name)
        return DatasetPayload(dataset=Dataset(record))

    delete_dataset = deletion(
        "Dataset",
        datasets.delete_dataset,
        "Deletes a dataset with its versions. Boards, suites and experiments keep their copies.",
    )

    @mutation("Freezes the current rows as a version that never changes.")
    async def save_dataset_version(self, info: Info, input: SaveDatasetVersionInput) -> DatasetVersionPayload:
        record = await datasets.save_version(
            info.runtime, info.caller, input.dataset_id, input.split, input.note
        )
        return DatasetVersionPayload(version=DatasetVersion(record))

    @mutation("Copies a seeded sample of a dataset's rows onto a board.")
    async def sample_dataset(self, info: Info, input: SampleDatasetInput) -> SamplePayload:
        sample = Sample(input.dataset_id, input.dataset_version_id, input.split, input.count, input.seed)
        added, seed = await playground.sample_into_board(
            info.runtime,
            info.caller,
            input.board_id,
            sample,
            replacing=input.replace,
            if_version=input.if_version,
        )
        return SamplePayload(**vars(RowsPayload.of(added)), seed=seed)

    @mutation("Adds a cell's row to a dataset, once, with its answer as the expected output.")
    async def promote_cell(self, info: Info, input: PromoteCellInput) -> DatasetRowPayload:
        record, row = await playground.promote_cell(
            info.runtime, info.caller, input.cell_id, input.dataset_id, input.split, input.expected_output
        )
        return DatasetRowPayload(dataset=Dataset(record), row=DatasetRow(row))
