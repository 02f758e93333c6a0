"""Downloading a dataset's rows as they were at one moment. They wait in a file, not in memory."""

import asyncio
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch
from app.core import jsontext
from app.core.cases import CASE_TEXTS, Case
from app.core.errors import Conflict, Invalid
from app.core.runtime import Runtime
from app.core.store.pages import page_by_number
from app.datasets.datasets import fetch_holder
from app.datasets.files import Rows, as_csv, as_json_lines
from app.datasets.holders import count_chosen, rows_of
from app.datasets.models import Dataset, DatasetRow, DatasetVersion, RowHolder
from app.exports.tables import CHUNK_BYTES

_ATTEMPTS = 3
_WRITERS: dict[str, Callable[[Rows], Iterator[bytes]]] = {"csv": as_csv, "jsonl": as_json_lines}


@dataclass(frozen=True, slots=True)
class Export:
    """Read `chunks` off the event loop."""

    title: str
    chunks: Iterator[bytes]


class _Spool:
    """Rows in a nameless file, which goes when this does."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def add(self, rows: Sequence[DatasetRow]) -> None:
        for row in rows:
            line = jsontext.dump([row.split, row.input, row.expected_output, row.metadata])
            self._file.write(f"{line}\n".encode())

    def __iter__(self) -> Iterator[tuple[Case, str | None]]:
        self._file.seek(0)
        for line in self._file:
            split, *parts = jsontext.load(line.decode())
            yield Case(*map(jsontext.load, parts)), split


async def _spooled(runtime: Runtime, holder: RowHolder, split: str | None) -> _Spool:
    spool, limits, after = _Spool(), runtime.limits, None
    while True:
        page = await page_by_number(
            rows_of(holder, split), "position", limits.page_size, after, limits, CASE_TEXTS
        )
        await asyncio.to_thread(spool.add, page.items)
        if not page.has_next:
            return spool
        after = page.end_cursor


def _in_chunks(lines: Iterator[bytes]) -> Iterator[bytes]:
    pending = bytearray()
    for line in lines:
        pending += line
        if len(pending) >= CHUNK_BYTES:
            yield bytes(pending)
            pending.clear()
    yield bytes(pending)


async def export_rows(
    runtime: Runtime,
    caller: Caller,
    dataset_id: str,
    version_id: str | None,
    split: str | None,
    extension: str,
) -> Export:
    """Reading holds no lock, so rows that an edit overtook are read again."""
    caller.require(Permission.GET, Permission.READ_BODY)
    if extension not in _WRITERS:
        raise Invalid("A dataset is exported as `rows.csv` or `rows.jsonl`.")
    for _ in range(_ATTEMPTS):
        holder = await fetch_holder(caller, dataset_id, version_id)
        await count_chosen(holder, split)
        rows = await _spooled(runtime, holder, split)
        dataset = await fetch(caller, Dataset, dataset_id, "dataset", "dataset_id")
        if isinstance(holder, DatasetVersion) or holder.updated_at == dataset.updated_at:
            number = f"v{holder.number}" if isinstance(holder, DatasetVersion) else None
            title = " ".join(filter(None, [dataset.name, number, split]))
            return Export(title, _in_chunks(_WRITERS[extension](rows)))
    raise Conflict("The dataset kept changing while it was read. Try again, or export a saved version.")
