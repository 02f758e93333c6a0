"""Rows from a file or from the clipboard."""

import asyncio
import base64
from collections.abc import Sequence
from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.boards.models import Board
from app.boards.rows import AddedRows, add_rows
from app.core import jsontext
from app.core.errors import Invalid, Refusal, within
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.files.rows.mapping import HeaderMap, SummaryRows
from app.files.rows.pasted import read_pasted
from app.files.rows.reader import RowFile, read_rows


@dataclass(frozen=True, slots=True)
class Upload:
    """A row file as a request carries it: in exactly one of `base64` and `text`."""

    name: str | None = None
    base64: str | None = None
    text: str | None = None
    mapping: HeaderMap | None = None
    aside: str | None = None


def _content(upload: Upload) -> bytes:
    if upload.base64 is None and upload.text is not None:
        return jsontext.storable(upload.text).encode()
    if upload.base64 is None or upload.text is not None:
        raise Invalid("Give the file's content as either `base64` or `text`.")
    try:
        return base64.b64decode("".join(upload.base64.split()), validate=True)
    except ValueError:
        raise Invalid("This is not base64. Leave out any `data:` prefix.", field=["base64"]) from None


def _read(upload: Upload, limits: Limits) -> RowFile:
    content = _content(upload)
    try:
        with within(place=upload.name and jsontext.storable(upload.name[: limits.name_characters])):
            return read_rows(content, upload.name, upload.mapping, limits, upload.aside)
    except Refusal as refusal:
        if refusal.field not in ((), ("encoding",)):
            refusal.field = ("mapping", *refusal.field)
        raise


async def read_upload(runtime: Runtime, caller: Caller, upload: Upload) -> RowFile:
    """Stores nothing. A refusal's field starts with `file`."""
    if Permission.CREATE not in caller.permissions:
        caller.require(Permission.UPDATE)
    with within("file"):
        return await asyncio.to_thread(_read, upload, runtime.limits)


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
