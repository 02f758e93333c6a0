"""What a client sees of datasets."""

from datetime import datetime
from enum import Enum
from typing import TypeVar

import strawberry
from strawberry import enum_value

from app.core import jsontext
from app.core.cases import stored_scorers
from app.datasets import datasets, holders, models
from schema.base import ID, JSON, Connection, Info, Wrapper, body, connection, field, from_record
from schema.base.mutations import Payload
from schema.base.sizes import wanted_texts

Holder = TypeVar("Holder", bound=models.RowHolder)


@strawberry.enum(description="How a row came into its dataset.")
class RowSource(Enum):
    MANUAL = enum_value("manual", description="It was typed, or sent as a value.")
    IMPORT = enum_value("import", description="It came from a file.")
    PLAYGROUND = enum_value("playground", description="A cell was promoted as a reference case.")


@strawberry.type(description="A name that rows are tagged with, to sample or freeze them alone.")
class Split:
    name: str = field("Such as `train` or `holdout`.")
    row_count: int = field("How many rows have it.")


@strawberry.type(description="One case in a dataset, in a saved version or in a suite version.")
class DatasetRow(Wrapper[models.DatasetRow]):
    id: ID = from_record("The row's id. A version's copy has its own.")
    index: int = from_record("From 0.", "position")
    split: str | None = from_record("Its split, if it has one.")
    source: RowSource = from_record("How it came in.")
    cell_id: ID | None = from_record("The cell that it was promoted from, which may be gone.")
    input: JSON | None = body("Text, or an object of variables.", convert=jsontext.load)
    expected_output: JSON | None = body("The reference for scorers.", convert=jsontext.load)
    metadata: JSON | None = body("Anything else about the row.", convert=jsontext.load)
    scorers: JSON | None = body(
        "Its own scorers, which a `checks` scorer applies.", "metadata", stored_scorers
    )


@strawberry.type
class HeldRows(Wrapper[Holder]):
    """The fields of whatever has dataset rows."""

    id: ID = from_record("Its id.")
    created_at: datetime = from_record("When it was made.")
    row_count: int = from_record("How many rows it has.")

    @field("The splits that its rows have, by name.")
    async def splits(self, info: Info) -> list[Split]:
        counts = await info.load(holders.splits_by_holder, self.record.id) or {}
        return [Split(name=name, row_count=count) for name, count in counts.items()]

    @field(
        "Its rows in order, or those of one split, from the `index` `fromIndex` on. Each word of `search` "
        "must be in a row's input, expected output or metadata, in any case; it needs `dataset.read_body`."
    )
    async def rows(
        self,
        info: Info,
        first: int = 100,
        after: str | None = None,
        split: str | None = None,
        from_index: int = 0,
        search: str | None = None,
    ) -> Connection[DatasetRow]:
        wanted = holders.RowFilter(split, from_index, search)
        page = await holders.list_rows(
            info.runtime, info.caller, self.record, first, after, wanted, wanted_texts(info)
        )
        return connection(page, DatasetRow)


@strawberry.type(description="A dataset's rows as they were when it was saved. It never changes.")
class DatasetVersion(HeldRows[models.DatasetVersion]):
    number: int = from_record("From 1.")
    split: str | None = from_record("Set where it holds that split alone.")
    note: str | None = from_record("What was said about it when it was saved.")

    @field("The dataset that it is a version of.")
    async def dataset(self, info: Info) -> "Dataset | None":
        return Dataset.or_none(await info.load(datasets.datasets_by_id, self.record.dataset_id))


@strawberry.type(description="Rows that are kept: the current ones, which can be edited, and saved versions.")
class Dataset(HeldRows[models.Dataset]):
    name: str = from_record("What people call it.")
    updated_at: datetime = from_record("When it was last edited or saved.")
    version_count: int = from_record("How many saved versions it has.")

    @field("Its saved versions, the latest first. `search` takes digits of the number, or words of the note.")
    async def versions(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[DatasetVersion]:
        page = await datasets.list_versions(info.runtime, info.caller, self.record, first, after, search)
        return connection(page, DatasetVersion)


@strawberry.type(description="The result of saving a dataset.")
class DatasetPayload(Payload):
    dataset: Dataset | None = field("The dataset as it is now.", default=None)


@strawberry.type(description="The result of editing or promoting one row.")
class DatasetRowPayload(DatasetPayload):
    row: DatasetRow | None = field("The row as it is now.", default=None)
