"""Storing and reading files. Whoever may read an organization's rows may read its attachments."""

import asyncio
import re
from collections.abc import Collection, Iterable

from app.access.callers import Caller, Permission
from app.attachments.models import Attachment, AttachmentContent, attachment_id
from app.core.errors import NotFound
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import write
from proofboard.rendering.attachments import KEY, STORED, key_of, reference_to


async def upload_attachment(runtime: Runtime, caller: Caller, name: str, data: bytes) -> str:
    """What a row's field holds to refer to it. Uploading the same bytes again stores nothing."""
    caller.require(Permission.UPDATE)
    what = f"`{name[:80]}`" if name else "The file"
    runtime.limits.check("attachment_bytes", len(data), f"bytes in {what}")
    key, organization_id = await asyncio.to_thread(key_of, data, what), caller.organization_id
    own_id = attachment_id(organization_id, key)

    async def store() -> None:
        if not await Attachment.filter(id=own_id).update(checked_at=runtime.now(), unused_at=None):
            await Attachment.create(
                id=own_id,
                organization_id=organization_id,
                key=key,
                size_bytes=len(data),
                checked_at=runtime.now(),
            )
            await AttachmentContent.create(id=own_id, attachment_id=own_id, data=data)

    await write(organization_id, store)
    return reference_to(key, name)


async def sizes_of(organization_id: str, keys: Collection[str]) -> dict[str, int]:
    """By the key of each that is stored."""
    ids = {attachment_id(organization_id, key) for key in keys}
    rows = await sql.select_in('SELECT "key", size_bytes FROM attachment WHERE id IN ({})', ids)
    return {row[0]: row[1] for row in rows}


async def missing_attachments(caller: Caller, keys: Collection[str]) -> list[str]:
    """Those that have yet to be uploaded."""
    caller.require(Permission.UPDATE, Permission.READ_BODY)
    stored = await sizes_of(caller.organization_id, keys)
    return [key for key in keys if key not in stored]


async def content_of(organization_id: str, key: str) -> bytes | None:
    content = await AttachmentContent.get_or_none(id=attachment_id(organization_id, key))
    return content.data if content else None


async def read_attachment(caller: Caller, key: str) -> bytes:
    caller.require(Permission.GET, Permission.READ_BODY)
    if re.fullmatch(KEY, key) and (data := await content_of(caller.organization_id, key)):
        return data
    raise NotFound("attachment", key)


async def files_in(runtime: Runtime, organization_id: str, texts: Iterable[str]) -> dict[str, bytes]:
    """Those that `texts` refer to, by key, for a board file that must be small enough to read again."""
    sizes = await sizes_of(organization_id, {key for text in texts for key in STORED.findall(text)})
    runtime.limits.check(
        "row_file_bytes", sum(sizes.values()) * 4 // 3, "bytes of attachments in a board file"
    )
    return {key: data for key in sorted(sizes) if (data := await content_of(organization_id, key))}
