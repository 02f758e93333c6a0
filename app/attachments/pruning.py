"""Deleting the files that nothing refers to.

A reference is only text, so it survives every way of copying a row, and is looked for as text.
"""

from datetime import timedelta
from functools import partial

from app.attachments.models import Attachment
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import WORKER_IDLE_SECONDS, write
from proofboard.rendering.attachments import SCHEME, STORED

_BETWEEN_CHECKS = timedelta(days=1)
_ROW_TEXTS = ("input", "expected_output", "metadata")
_HOLDERS = {
    "board_row": _ROW_TEXTS,
    "dataset_row": _ROW_TEXTS,
    "row_text": _ROW_TEXTS,
    "trashed_row": _ROW_TEXTS,
    "board_column": ("config",),
    "trashed_column": ("config",),
    "column_version": ("config",),
    "run_column": ("variant",),
    "snapshot_content": ("payload",),
    "call": ("request",),
}
# A snapshot has megabytes.
_RECORDS_AT_A_TIME = {"snapshot_content": 4}
_FILES_AT_A_TIME = 50


async def prune_attachments(runtime: Runtime, organization_id: str) -> None:
    """A file goes once it has been found unused for `attachment_days`, so undoing an edit still finds it."""
    now, owned = runtime.now(), Attachment.filter(organization_id=organization_id)
    # An upload in the meantime takes a file out of these.
    due = owned.filter(checked_at__lt=now - _BETWEEN_CHECKS)
    if not await due.exists():
        return
    used = await _keys_in_use()

    async def settle(files: list[Attachment]) -> None:
        await due.filter(id__in=[one.id for one in files if one.key in used]).update(unused_at=None)
        unused = due.filter(id__in=[one.id for one in files if one.key not in used])
        await unused.filter(unused_at__lt=now - timedelta(days=runtime.limits.attachment_days)).delete()
        await unused.filter(unused_at=None).update(unused_at=now)
        await due.filter(id__in=[one.id for one in files]).update(checked_at=now)

    while files := await due.limit(_FILES_AT_A_TIME):
        await write(organization_id, partial(settle, files), idle_seconds=WORKER_IDLE_SECONDS)


async def _keys_in_use() -> set[str]:
    keys: set[str] = set()
    for table, columns in _HOLDERS.items():
        mentions = " OR ".join(f"\"{column}\" LIKE '%{SCHEME}%'" for column in columns)
        listed = ", ".join(f'"{column}"' for column in columns)
        statement = f"SELECT id, {listed} FROM {table} WHERE id > ? AND ({mentions}) ORDER BY id LIMIT ?"
        last = ""
        while rows := await sql.select(statement, last, _RECORDS_AT_A_TIME.get(table, 200)):
            keys.update(
                key for row in rows for column in columns for key in STORED.findall(row[column] or "")
            )
            last = rows[-1]["id"]
    return keys
