"""Rows from a file or from the clipboard."""

import asyncio
import base64
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import Protocol, TypeVar

from app.access.callers import Caller, Permission, fetch
from app.boards.models import Board
from app.boards.rows import AddedRows, add_rows
from app.core import jsontext
from app.core.errors import Invalid, Refusal, within
from app.core.limits import MEGABYTE
from app.core.runtime import Runtime
from app.files.rows.mapping import HeaderMap, SummaryRows
from app.files.rows.pasted import read_pasted
from app.files.rows.reader import RowFile, Rows, open_rows
from app.files.rows.spool import Spool
from app.uploads.uploads import copy_upload, fetch_upload, require_import

Result = TypeVar("Result")

# Large files take turns, so that they cannot take up the threads that runs' scorers need.
_LARGE_BYTES = 16 * MEGABYTE
_large_files = ThreadPoolExecutor(1, "row-files")


@dataclass(frozen=True, slots=True)
class Upload:
    """A row file as a request carries it: in exactly one of `base64`, `text` and `upload_id`."""

    name: str | None = None
    base64: str | None = None
    text: str | None = None
    mapping: HeaderMap | None = None
    aside: str | None = None
    upload_id: str | None = None


class Compute(Protocol):
    async def __call__(self, work: Callable[[], Result]) -> Result:
        """Do something with the file off the event loop. A refusal gets the file's name and field."""


def _content(upload: Upload) -> bytes:
    if upload.base64 is None:
        return jsontext.storable(upload.text or "").encode()
    try:
        return base64.b64decode("".join(upload.base64.split()), validate=True)
    except ValueError:
        raise Invalid("This is not base64. Leave out any `data:` prefix.", field=["base64"]) from None


@asynccontextmanager
async def opened_upload(
    runtime: Runtime, caller: Caller, upload: Upload
) -> AsyncIterator[tuple[Rows, Compute]]:
    """Stores nothing. A refusal's field starts with `file`."""
    require_import(caller)
    limits, name = runtime.limits, upload.name

    async def compute(work: Callable[[], Result]) -> Result:
        try:
            with within(place=name and jsontext.storable(name[: limits.name_characters])):
                return await asyncio.get_running_loop().run_in_executor(threads, work)
        except Refusal as refusal:
            in_mapping = refusal.field and refusal.field[0] not in ("encoding", "scorers", "split")
            refusal.field = ("file", "mapping", *refusal.field) if in_mapping else ("file", *refusal.field)
            raise

    with closing(Spool()) as spool:
        with SpooledTemporaryFile(4 * MEGABYTE) as content:
            with within("file"):
                if [upload.base64, upload.text, upload.upload_id].count(None) != 2:
                    raise Invalid("Give the file's content as either `base64` or `text`, or give `uploadId`.")
                if upload.upload_id is None:
                    await asyncio.to_thread(lambda: content.write(_content(upload)))
                else:
                    stored = await fetch_upload(runtime, caller, upload.upload_id)
                    name = name or stored.name
                    await copy_upload(stored, content)
            threads = _large_files if content.tell() > _LARGE_BYTES else None
            rows = await compute(
                partial(open_rows, content, name, spool, upload.mapping, limits, upload.aside)
            )
        yield rows, compute


async def read_upload(runtime: Runtime, caller: Caller, upload: Upload, first: int | None = None) -> RowFile:
    """All rows, or the `first`. Refusals are as `opened_upload`'s."""
    async with opened_upload(runtime, caller, upload) as (rows, compute):
        return await compute(partial(rows.collected, first, bounded=upload.upload_id is not None))


async def import_rows(
    runtime: Runtime,
    caller: Caller,
    board_id: str,
    upload: Upload,
    *,
    replacing: bool = False,
    if_version: int | None = None,
) -> AddedRows:
    caller.require(Permission.UPDATE)
    await fetch(caller, Board, board_id, "board", "board_id")
    cases = (await read_upload(runtime, caller, upload)).cases
    return await add_rows(runtime, caller, board_id, cases, replacing=replacing, if_version=if_version)


async def paste_rows(
    runtime: Runtime,
    caller: Caller,
    board_id: str,
    text: str,
    *,
    index: int | None = None,
    summary_rows: SummaryRows | None = None,
    variables: Sequence[str] = (),
    if_version: int | None = None,
) -> AddedRows:
    caller.require(Permission.UPDATE)
    await fetch(caller, Board, board_id, "board", "board_id")
    mapping = HeaderMap(summary_rows=summary_rows)
    with within("text"):
        cases = (await asyncio.to_thread(read_pasted, text, runtime.limits, mapping, variables)).cases
    return await add_rows(runtime, caller, board_id, cases, index=index, if_version=if_version)
