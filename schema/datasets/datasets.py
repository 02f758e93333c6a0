"""Finding, making and deleting datasets, and saving their versions."""

import strawberry

from app.datasets import datasets, rows
from schema.base import ID, Connection, Info, connection, field
from schema.base.mutations import Payload, deletion, mutation
from schema.datasets.rows import NewDatasetRows
from schema.datasets.types import Dataset, DatasetPayload, DatasetVersion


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


@strawberry.type
class Query:
    @field("One dataset, or null where there is none with this id.")
    async def dataset(self, info: Info, id: ID) -> Dataset | None:
        record = await datasets.find_dataset(info.runtime, info.caller, id)
        return Dataset(record=record) if record else None

    @field("The organization's datasets, the latest edited first.")
    async def datasets(self, info: Info, first: int = 50, after: str | None = None) -> Connection[Dataset]:
        page = await datasets.list_datasets(info.runtime, info.caller, first, after)
        return connection(page, lambda record: Dataset(record=record))

    @field("One saved version, or null where there is none with this id.")
    async def dataset_version(self, info: Info, id: ID) -> DatasetVersion | None:
        record = await datasets.find_version(info.runtime, info.caller, id)
        return DatasetVersion(record=record) if record else None


@strawberry.type
class Mutation:
    @mutation("Makes a dataset. A file with a bad line makes none, and the error names the line.")
    async def create_dataset(self, info: Info, input: CreateDatasetInput) -> DatasetPayload:
        record = await rows.create_dataset(info.runtime, info.caller, input.name, input.new_rows())
        return DatasetPayload(dataset=Dataset(record=record))

    @mutation("Renames a dataset.")
    async def rename_dataset(self, info: Info, input: RenameDatasetInput) -> DatasetPayload:
        record = await datasets.rename_dataset(info.runtime, info.caller, input.id, input.name)
        return DatasetPayload(dataset=Dataset(record=record))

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
        return DatasetVersionPayload(version=DatasetVersion(record=record))
