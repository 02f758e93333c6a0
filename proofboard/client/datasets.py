"""Datasets and their versions."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from proofboard.client.records import Record
from proofboard.client.results import Row
from proofboard.client.transport import Transport
from proofboard.client.uploads import uploads
from proofboard.rows import Rows


class Split(Record):
    name: str
    row_count: int


class Dataset(Record):
    id: str
    name: str
    row_count: int
    splits: list[Split]
    version_count: int
    created_at: datetime
    updated_at: datetime


class DatasetVersion(Record):
    id: str
    number: int
    row_count: int
    split: str | None
    note: str | None
    created_at: datetime


class DatasetRow(Row):
    split: str | None


class Datasets:
    """`rows` is a file's path, a list or a DataFrame, with or without a mapping, as in `proofboard.run`."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, dataset_id: str) -> Dataset:
        return self._transport.get("dataset", dataset_id, Dataset)

    def create(self, name: str, rows: Rows = (), split: str | None = None) -> Dataset:
        with uploads(self._transport, rows) as files:
            first, others = files[0] if files else None, files[1:]
            dataset = self._transport.mutate(
                "createDataset", "dataset", Dataset, name=name, file=first, split=split
            )
            return self._add(dataset.id, others, split) if others else dataset

    def rename(self, dataset_id: str, name: str) -> Dataset:
        return self._transport.mutate("renameDataset", "dataset", Dataset, id=dataset_id, name=name)

    def delete(self, dataset_id: str) -> None:
        self._transport.send("deleteDataset", id=dataset_id)

    def rows(self, dataset_id: str, split: str | None = None) -> Iterator[DatasetRow]:
        return self._transport.pages("rows", DatasetRow, ("dataset", dataset_id), split=("String", split))

    def add_rows(self, dataset_id: str, rows: Rows, split: str | None = None) -> Dataset:
        with uploads(self._transport, rows) as files:
            return self._add(dataset_id, files, split)

    def remove_rows(self, dataset_id: str, row_ids: Sequence[str]) -> Dataset:
        return self._transport.mutate(
            "removeDatasetRows", "dataset", Dataset, dataset_id=dataset_id, row_ids=row_ids
        )

    def save_version(
        self, dataset_id: str, note: str | None = None, split: str | None = None
    ) -> DatasetVersion:
        return self._transport.mutate(
            "saveDatasetVersion", "version", DatasetVersion, dataset_id=dataset_id, note=note, split=split
        )

    def versions(self, dataset_id: str) -> Iterator[DatasetVersion]:
        return self._transport.pages("versions", DatasetVersion, ("dataset", dataset_id))

    def version_rows(self, version_id: str) -> Iterator[DatasetRow]:
        return self._transport.pages("rows", DatasetRow, ("datasetVersion", version_id))

    def _add(self, dataset_id: str, files: Sequence[object], split: str | None) -> Dataset:
        for file in files:
            self._transport.send("addDatasetRows", dataset_id=dataset_id, file=file, split=split)
        return self.get(dataset_id)

    def list(self) -> Iterator[Dataset]:
        return self._transport.pages("datasets", Dataset)
