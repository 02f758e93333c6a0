"""A file's rows on their way into a dataset.

They are stored a batch at a time under a holder that no query shows, and one short write then hands them
over. So a large file needs little memory, runs commit between its batches, and a bad line adds nothing.
"""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial

from app.access.callers import Caller
from app.boards.imports import Upload, opened_upload
from app.core.errors import Conflict, Refusal, within
from app.core.ids import new_id
from app.core.limits import MEGABYTE, Limits
from app.core.runtime import Runtime
from app.core.store.writes import lock, shielded, write, writes_starting_with
from app.datasets import queries
from app.datasets.holders import clean_split, rows_of
from app.datasets.models import Dataset, DatasetImport, RowSource
from app.files.rows.reader import ReadRow
from app.scorers.kinds.row_checks import checks_of

SPLIT_HEADER = "split"
_BATCH_ROWS = 2_000
_BATCH_CHARACTERS = 2 * MEGABYTE
_DELETED_AT_A_TIME = 500
# One that is older was left by a process that died.
_LONGEST_IMPORT = timedelta(hours=6)


def _next_batch(rows: Iterator[ReadRow], split: str | None, limits: Limits) -> queries.SplitCases:
    batch, size = [], 0
    for line, case, stored, own_split in rows:
        try:
            checks_of(case, limits)
            batch.append((stored, clean_split(own_split) or split))
        except Refusal:
            with within(place=f"Line {line}"):
                raise
        size += stored.characters
        if len(batch) == _BATCH_ROWS or size >= _BATCH_CHARACTERS:
            break
    return batch


async def _prepare(held: DatasetImport, batch: queries.SplitCases) -> None:
    async def store() -> None:
        await queries.insert_rows(held, batch, RowSource.IMPORT, None)
        held.row_count += len(batch)
        await held.save()

    # An idempotency key is claimed by the write that hands the rows over.
    with writes_starting_with(None):
        await write(held.id, store)


@asynccontextmanager
async def imported_rows(
    runtime: Runtime, caller: Caller, upload: Upload, split: str | None
) -> AsyncIterator[DatasetImport]:
    """Holds the file's rows. Those that `hand_over` has not taken by the end are deleted."""
    for abandoned in await DatasetImport.filter(created_at__lt=runtime.now() - _LONGEST_IMPORT):
        await _discard(abandoned.id)
    held = DatasetImport(id=new_id("dataset"), organization_id=caller.organization_id)
    try:
        async with opened_upload(runtime, caller, replace(upload, aside=SPLIT_HEADER)) as (rows, compute):
            next_batch = partial(_next_batch, iter(rows), split, runtime.limits)
            while batch := await compute(next_batch):
                await _prepare(held, batch)
        yield held
    finally:
        await shielded(_discard(held.id))


async def hand_over(held: DatasetImport, dataset: Dataset) -> None:
    """Call inside a write. A new dataset takes the id of `held`, and then no row has to change."""
    await lock(held.id)
    if not await DatasetImport.filter(id=held.id, row_count=held.row_count).delete():
        raise Conflict("The import took too long, and was given up. Start it again.")
    if dataset.id != held.id:
        await queries.move_rows(held, dataset)


async def _discard(import_id: str) -> None:
    async def delete_some() -> bool:
        # Looked for in each write: a request that was cancelled may have handed the rows over after all.
        if not (held := await DatasetImport.get_or_none(id=import_id)):
            return False
        held.row_count = max(0, held.row_count - _DELETED_AT_A_TIME)
        await rows_of(held).filter(position__gte=held.row_count).delete()
        await (held.save() if held.row_count else held.delete())
        return True

    with writes_starting_with(None):
        while await write(import_id, delete_some):
            pass
