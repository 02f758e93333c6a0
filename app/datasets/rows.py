"""Editing a dataset's current rows."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from app.access.callers import Caller, Permission, fetch, find, may_be_id
from app.boards.imports import Upload, read_upload
from app.boards.rows import changed_row, stored_cases
from app.core.cases import Case
from app.core.errors import Conflict, Invalid, NotFound, within
from app.core.jsontext import Json, as_text, storable
from app.core.runtime import Runtime
from app.core.store.writes import atomic, write
from app.datasets import queries
from app.datasets.datasets import edit_dataset, new_dataset
from app.datasets.holders import SPLIT_CHARACTERS, delete_rows, rows_of, split_counts
from app.datasets.models import Dataset, DatasetRow, DatasetVersion, RowSource
from app.scorers.kinds.row_checks import checks_of

SPLIT_HEADER = "split"


@dataclass(frozen=True, slots=True)
class NewRows:
    """From `cases` or from a file. `split` is for the rows that the file gives none."""

    cases: Sequence[Case] = ()
    upload: Upload | None = None
    split: str | None = None


def clean_split(split: Json) -> str | None:
    name = "" if split is None else storable(as_text(split)).strip()
    if len(name) > SPLIT_CHARACTERS:
        raise Invalid(f"A split's name can have {SPLIT_CHARACTERS} characters at most.", field=["split"])
    return name or None


async def _read(runtime: Runtime, caller: Caller, new: NewRows) -> tuple[queries.SplitCases, RowSource]:
    split = clean_split(new.split)
    if new.upload is None:
        runtime.limits.check("rows", len(new.cases), "rows in a dataset")
        with within("rows"):
            stored = await asyncio.to_thread(stored_cases, new.cases, runtime.limits)
        return [(case, split) for case in stored], RowSource.MANUAL
    if new.cases:
        raise Invalid("Give either `rows` or a `file`.", field=["file"])
    read = await read_upload(runtime, caller, replace(new.upload, aside=SPLIT_HEADER))

    def tag() -> queries.SplitCases:
        tagged = []
        for case, own, line in zip(read.cases, read.aside, read.lines, strict=True):
            with within("file", place=f"Line {line}"):
                tagged.append((case.stored(runtime.limits), clean_split(own) or split))
                checks_of(case, runtime.limits)
        return tagged

    return await asyncio.to_thread(tag), RowSource.IMPORT


async def create_dataset(runtime: Runtime, caller: Caller, name: str, new: NewRows) -> Dataset:
    caller.require(Permission.CREATE)
    rows, source = await _read(runtime, caller, new)

    async def store() -> Dataset:
        dataset = await new_dataset(runtime, caller, name)
        await append_rows(runtime, dataset, rows, source)
        return dataset

    return await write(caller.organization_id, store)


async def add_rows(
    runtime: Runtime, caller: Caller, dataset_id: str, new: NewRows, *, replacing: bool = False
) -> tuple[Dataset, int]:
    """At the end, or with `replacing` as the only rows. Also gives their number."""
    caller.require(Permission.UPDATE)
    await fetch(caller, Dataset, dataset_id, "dataset", "dataset_id")
    rows, source = await _read(runtime, caller, new)

    async def store() -> tuple[Dataset, int]:
        dataset = await edit_dataset(runtime, caller, dataset_id)
        if replacing:
            await delete_rows([dataset])
            dataset.row_count = 0
        await append_rows(runtime, dataset, rows, source)
        return dataset, len(rows)

    return await write(caller.organization_id, store)


async def append_rows(
    runtime: Runtime,
    dataset: Dataset,
    rows: queries.SplitCases,
    source: RowSource,
    cell_id: str | None = None,
) -> None:
    runtime.limits.check("rows", dataset.row_count + len(rows), "rows in a dataset")
    await queries.insert_rows(dataset, rows, source, cell_id)
    await _check_splits(runtime, dataset)
    dataset.row_count += len(rows)
    await dataset.save()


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
