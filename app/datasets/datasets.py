"""Datasets as wholes, and their saved versions."""

from app.access.callers import Caller, Permission, fetch, find, loader_of
from app.core.errors import Invalid, within
from app.core.ids import new_id
from app.core.jsontext import storable
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.datasets.holders import count_chosen, delete_rows
from app.datasets.models import Dataset, DatasetVersion
from app.datasets.queries import freeze_rows

datasets_by_id = loader_of(Dataset)


async def find_dataset(runtime: Runtime, caller: Caller, dataset_id: str) -> Dataset | None:
    caller.require(Permission.GET)
    return await find(caller, Dataset, dataset_id)


async def list_datasets(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None = None
) -> Page[Dataset]:
    """The latest edited first."""
    caller.require(Permission.LIST)
    query = matching(Dataset.filter(organization_id=caller.organization_id), search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits, key="updated_at")


async def new_dataset(runtime: Runtime, caller: Caller, name: str, dataset_id: str | None = None) -> Dataset:
    """An empty one. Call inside a write."""
    caller.require(Permission.CREATE)
    return await Dataset.create(
        id=dataset_id or new_id("dataset"),
        organization_id=caller.organization_id,
        name=clean_name(name, runtime.limits),
        updated_at=runtime.now(),
    )


async def edit_dataset(
    runtime: Runtime, caller: Caller, dataset_id: str, field: str = "dataset_id"
) -> Dataset:
    """The dataset, with the edit already noted. Call inside a write."""
    caller.require(Permission.UPDATE)
    dataset = await fetch(caller, Dataset, dataset_id, "dataset", field)
    dataset.updated_at = runtime.now()
    await dataset.save(update_fields=["updated_at"])
    return dataset


@atomic
async def rename_dataset(runtime: Runtime, caller: Caller, dataset_id: str, name: str) -> Dataset:
    dataset = await edit_dataset(runtime, caller, dataset_id, "id")
    dataset.name = clean_name(name, runtime.limits)
    await dataset.save()
    return dataset


@atomic
async def delete_dataset(runtime: Runtime, caller: Caller, dataset_id: str) -> None:
    """With its versions. Suites, boards and experiments have copies of their own."""
    caller.require(Permission.DELETE)
    dataset = await fetch(caller, Dataset, dataset_id, "dataset", "id")
    await delete_rows([dataset, *await DatasetVersion.filter(dataset_id=dataset.id)])
    await dataset.delete()


@atomic
async def save_version(
    runtime: Runtime, caller: Caller, dataset_id: str, split: str | None = None, note: str | None = None
) -> DatasetVersion:
    dataset = await edit_dataset(runtime, caller, dataset_id)
    with within("note"):
        runtime.limits.check("name_characters", len(note or ""), "characters in a note")
    dataset.version_count += 1
    version = await DatasetVersion.create(
        id=new_id("dver"),
        organization_id=caller.organization_id,
        dataset_id=dataset.id,
        number=dataset.version_count,
        row_count=await count_chosen(dataset, split),
        split=split,
        note=storable(note or "").strip() or None,
    )
    await freeze_rows(dataset, split, version.id)
    await dataset.save()
    return version


async def find_version(runtime: Runtime, caller: Caller, version_id: str) -> DatasetVersion | None:
    caller.require(Permission.GET)
    return await find(caller, DatasetVersion, version_id)


async def list_versions(
    runtime: Runtime, caller: Caller, dataset: Dataset, first: int, after: str | None, search: str | None
) -> Page[DatasetVersion]:
    """The latest first."""
    caller.require(Permission.GET)
    field = "number" if (search or "").strip().isdecimal() else "note"
    query = matching(DatasetVersion.filter(dataset_id=dataset.id), search, runtime.limits, field)
    return await page_by_time(query, first, after, runtime.limits)


async def fetch_holder(
    caller: Caller, dataset_id: str | None, version_id: str | None
) -> Dataset | DatasetVersion:
    """The saved version if one is named, else the dataset with its current rows."""
    if version_id is None:
        if dataset_id is None:
            raise Invalid("Name a dataset or one of its versions.", field=["dataset_id"])
        return await fetch(caller, Dataset, dataset_id, "dataset", "dataset_id")
    version = await fetch(caller, DatasetVersion, version_id, "dataset version", "dataset_version_id")
    if dataset_id not in (None, version.dataset_id):
        raise Invalid("This is a version of another dataset.", field=["dataset_version_id"])
    return version
