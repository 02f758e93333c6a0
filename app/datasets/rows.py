"""Editing a dataset's current rows."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass

from app.access.callers import Caller, Permission, fetch, find, may_be_id
from app.boards.imports import Upload
from app.boards.rows import changed_row, stored_cases
from app.core.cases import Case
from app.core.errors import Conflict, Invalid, NotFound, within
from app.core.jsontext import Json, storable
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic, write
from app.datasets import queries
from app.datasets.datasets import edit_dataset, new_dataset
from app.datasets.holders import clean_split, delete_rows, rows_of, split_counts
from app.datasets.importing import hand_over, imported_rows
from app.datasets.models import Dataset, DatasetImport, DatasetRow, DatasetVersion, RowSource


@dataclass(frozen=True, slots=True)
class NewRows:
    """From `cases` or from a file. `split` is for the rows that the file gives none."""

    cases: Sequence[Case] = ()
    upload: Upload | None = None
    split: str | None = None


@asynccontextmanager
async def _ready(
    runtime: Runtime, caller: Caller, new: NewRows
) -> AsyncIterator[queries.SplitCases | DatasetImport]:
    split = clean_split(new.split)
    if new.upload is None:
        runtime.limits.check("rows", len(new.cases), "rows in a dataset")
        with within("rows"):
            stored = await asyncio.to_thread(stored_cases, new.cases, runtime.limits)
        yield [(case, split) for case in stored]
    elif new.cases:
        raise Invalid("Give either `rows` or a `file`.", field=["file"])
    else:
        async with imported_rows(runtime, caller, new.upload, split) as held:
            yield held


async def create_dataset(runtime: Runtime, caller: Caller, name: str, new: NewRows) -> Dataset:
    caller.require(Permission.CREATE)
    # Before a large file is read.
    clean_name(name, runtime.limits)

    async def store() -> Dataset:
        dataset = await new_dataset(
            runtime, caller, name, rows.id if isinstance(rows, DatasetImport) else None
        )
        await append_rows(runtime, dataset, rows, RowSource.MANUAL)
        return dataset

    async with _ready(runtime, caller, new) as rows:
        return await write(caller.organization_id, store)


async def add_rows(
    runtime: Runtime, caller: Caller, dataset_id: str, new: NewRows, *, replacing: bool = False
) -> tuple[Dataset, int]:
    """At the end, or with `replacing` as the only rows. Also gives their number."""
    caller.require(Permission.UPDATE)
    await fetch(caller, Dataset, dataset_id, "dataset", "dataset_id")

    async def store() -> tuple[Dataset, int]:
        dataset = await edit_dataset(runtime, caller, dataset_id)
        if replacing:
            await delete_rows([dataset])
            dataset.row_count = 0
        return dataset, await append_rows(runtime, dataset, rows, RowSource.MANUAL)

    async with _ready(runtime, caller, new) as rows:
        return await write(caller.organization_id, store)


async def append_rows(
    runtime: Runtime,
    dataset: Dataset,
    rows: queries.SplitCases | DatasetImport,
    source: RowSource,
    cell_id: str | None = None,
) -> int:
    """Gives their number. Imported rows have their `source` already."""
    count = rows.row_count if isinstance(rows, DatasetImport) else len(rows)
    runtime.limits.check("rows", dataset.row_count + count, "rows in a dataset")
    if isinstance(rows, DatasetImport):
        await hand_over(rows, dataset)
    else:
        await queries.insert_rows(dataset, rows, source, cell_id)
    await _check_splits(runtime, dataset)
    dataset.row_count += count
    await dataset.save()
    return count


@atomic
async def update_row(
    runtime: Runtime, caller: Caller, row_id: str, changes: Mapping[str, Json]
) -> tuple[Dataset, DatasetRow]:
    """`changes` is as for `Case.changed`, and may have a `split`."""
    caller.require(Permission.UPDATE)
    row = await DatasetRow.get_or_none(id=row_id) if may_be_id(row_id) else None
    if row and await find(caller, DatasetVersion, row.holder_id):
        raise Conflict(
            "This row is part of a saved version, which never changes. Edit the dataset's own row.",
            code="IMMUTABLE",
            field=["id"],
        )
    if not row or not await find(caller, Dataset, row.holder_id):
        raise NotFound("dataset row", storable(row_id), field=["id"])
    dataset = await edit_dataset(runtime, caller, row.holder_id)
    with within("row"):
        _, stored = await changed_row(row.stored().case(), changes, runtime.limits)
        row.split = clean_split(changes.get("split", row.split))
    await row.update_from_dict(asdict(stored)).save()
    await _check_splits(runtime, dataset)
    return dataset, row


@atomic
async def set_split(
    runtime: Runtime, caller: Caller, dataset_id: str, row_ids: Sequence[str], split: str | None
) -> Dataset:
    dataset, split = await edit_dataset(runtime, caller, dataset_id), clean_split(split)
    await queries.set_split(await _own_rows(dataset, row_ids), split)
    await _check_splits(runtime, dataset)
    return dataset


@atomic
async def remove_rows(runtime: Runtime, caller: Caller, dataset_id: str, row_ids: Sequence[str]) -> Dataset:
    dataset = await edit_dataset(runtime, caller, dataset_id)
    chosen = await _own_rows(dataset, row_ids)
    await queries.remove_rows(dataset, chosen)
    dataset.row_count -= len(chosen)
    await dataset.save()
    return dataset


async def _own_rows(dataset: Dataset, row_ids: Sequence[str]) -> set[str]:
    own = {row[0] for row in await rows_of(dataset).values_list("id")}
    for place, row_id in enumerate(row_ids):
        if row_id not in own:
            raise NotFound("row in this dataset", storable(row_id), field=["row_ids", place])
    return set(row_ids)


async def _check_splits(runtime: Runtime, dataset: Dataset) -> None:
    runtime.limits.check("splits", len(await split_counts(dataset.id)), "splits in a dataset")
