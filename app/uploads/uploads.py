"""An upload waits in the store, since the requests that preview and import it may reach other processes.

It is written, read and deleted in pieces, each in a short write of its own scope. So it is never whole in
memory, and neither edits nor runs wait for it.
"""

import asyncio
from collections.abc import AsyncIterable
from datetime import timedelta
from functools import partial
from itertools import count
from typing import IO

from app.access.callers import Caller, Permission, find
from app.core.errors import NotFound, Refusal
from app.core.ids import new_id
from app.core.jsontext import storable
from app.core.limits import MEGABYTE
from app.core.runtime import Runtime
from app.core.store.writes import shielded, write
from app.uploads.models import StoredUpload, UploadPiece

KEPT_FOR = timedelta(days=1)
PIECE_BYTES = 2 * MEGABYTE


def require_import(caller: Caller) -> None:
    if Permission.CREATE not in caller.permissions:
        caller.require(Permission.UPDATE)


def _gone() -> Refusal:
    gone = NotFound("upload", "", field=["upload_id"])
    gone.message = "The upload has expired or been deleted, or never existed. Upload the file again."
    gone.args = (gone.message,)
    return gone


async def store_upload(
    runtime: Runtime, caller: Caller, name: str, size_bytes: int | None, content: AsyncIterable[bytes]
) -> StoredUpload:
    """`size_bytes` is what the sender announced. If `content` breaks off, nothing of it is kept."""
    require_import(caller)
    limits = runtime.limits
    limits.check("name_characters", len(name), "characters in a name")
    name = storable(name)
    what = f"bytes in `{name}`" if name else "bytes in a row file"
    limits.check("row_file_bytes", size_bytes or 0, what)
    upload = StoredUpload(
        id=new_id("upload"),
        organization_id=caller.organization_id,
        name=name,
        size_bytes=limits.row_file_bytes if size_bytes is None else size_bytes,
    )
    await _make_room(runtime, upload)
    positions, waiting, size = count(), bytearray(), 0

    async def keep(data: bytes, *, last: bool) -> None:
        if not await StoredUpload.exists(id=upload.id):
            raise _gone()
        await UploadPiece.create(id=new_id("piece"), upload_id=upload.id, position=next(positions), data=data)
        if last:
            await upload.update_from_dict({"size_bytes": size, "finished": True}).save()

    try:
        await write(upload.id, upload.save)
        async for data in content:
            size += len(data)
            limits.check("row_file_bytes", size, f"or more {what}")
            waiting += data
            if len(waiting) >= PIECE_BYTES:
                await write(upload.id, partial(keep, bytes(waiting), last=False))
                waiting.clear()
        await write(upload.id, partial(keep, bytes(waiting), last=True))
    except BaseException:
        await shielded(_discard(upload.id))
        raise
    return upload


async def fetch_upload(runtime: Runtime, caller: Caller, upload_id: str) -> StoredUpload:
    require_import(caller)
    upload = await find(caller, StoredUpload, upload_id)
    if not (upload and upload.finished) or upload.created_at < runtime.now() - KEPT_FOR:
        raise _gone()
    return upload


async def copy_upload(upload: StoredUpload, into: IO[bytes]) -> None:
    for position in count():
        if not (piece := await UploadPiece.get_or_none(upload_id=upload.id, position=position)):
            break
        await asyncio.to_thread(into.write, piece.data)
    # It may have been deleted meanwhile, and half a file can still read as rows.
    if into.tell() != upload.size_bytes:
        raise _gone()


async def delete_upload(runtime: Runtime, caller: Caller, upload_id: str) -> None:
    await shielded(_discard((await fetch_upload(runtime, caller, upload_id)).id))


async def _discard(upload_id: str) -> None:
    async def delete_next() -> bool:
        if piece := await UploadPiece.filter(upload_id=upload_id).only("id").first():
            await piece.delete()
        else:
            await StoredUpload.filter(id=upload_id).delete()
        return piece is not None

    while await write(upload_id, delete_next):
        pass


async def _make_room(runtime: Runtime, new: StoredUpload) -> None:
    """Deletes every organization's expired uploads, and this one's oldest where it has too many bytes."""
    for upload in await StoredUpload.filter(created_at__lt=runtime.now() - KEPT_FOR):
        await _discard(upload.id)
    size = new.size_bytes
    for upload in await StoredUpload.filter(organization_id=new.organization_id).order_by("-created_at"):
        # Small ones count as more, which bounds their number.
        size += max(upload.size_bytes, MEGABYTE)
        if size > runtime.limits.upload_bytes:
            await _discard(upload.id)
