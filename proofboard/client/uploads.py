"""Rows as the API's `RowFileInput`, so that the server reads them as it reads any row file."""

import base64
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from urllib.parse import quote

from pydantic.alias_generators import to_camel

from proofboard.client.transport import Transport
from proofboard.errors import ProofboardError
from proofboard.rows import Rows, file_and_mapping, row_texts, rows_file

# Well within a request's limit of 16 MB, after escaping.
_SIZE_AT_A_TIME = 4_000_000
_UPLOADS = "/api/v1/uploads"
_LISTS = ("input", "metadata", "headers", "labels")
_KEYS = (*_LISTS, "sheet", "path", "expected_output", "chat", "any_of", "separator", "extract")
_CHOOSING_KEYS = ("limit", "sample", "seed")
_FILE_KEYS = ("encoding", "summary_rows")


def _settings(mapping: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a board file's `rows`, as the API has them."""
    known = (*_KEYS, *_CHOOSING_KEYS, *_FILE_KEYS)
    if unknown := [key for key in mapping if key not in known]:
        raise ProofboardError(
            f"rows: There is no key `{unknown[0]}`. The keys are: file, {', '.join(known)}."
        )
    given = {to_camel(key): value for key, value in mapping.items() if value is not None}
    if isinstance(given.get("input"), str):
        given |= {"bareInput": True, "keepHeader": True}
    if isinstance(given.get("expectedOutput"), list | tuple):
        given["expectedFields"] = given.pop("expectedOutput")
    file = {key: given.pop(key) for key in map(to_camel, _FILE_KEYS) if key in given}
    if "summaryRows" in file:
        file["summaryRows"] = str(file["summaryRows"]).upper()
    return file | {"mapping": given | {"detectShape": True}}


def _batches(rows: Iterable[Any]) -> list[str]:
    batches: list[list[str]] = []
    size = 0
    for text in row_texts(rows):
        size += len(text)
        if not batches or size > _SIZE_AT_A_TIME:
            batches.append([])
            size = len(text)
        batches[-1].append(text)
    return list(map(rows_file, batches))


@contextmanager
def _sent_ahead(transport: Transport, name: str, size: int, content: IO[bytes]) -> Iterator[dict[str, Any]]:
    # The server refuses by the announced size, and a client that is still sending would not hear why.
    if size > (most := transport.request("{ limits { rowFileBytes } }", {})["limits"]["rowFileBytes"]):
        message = (
            f"{size:,} bytes in `{name}` is over the limit of {most:,} (PROOFBOARD_LIMIT_ROW_FILE_BYTES)."
        )
        raise ProofboardError(message, "LIMIT_EXCEEDED")
    upload_id = json.loads(transport.send_file(f"{_UPLOADS}?name={quote(name)}", size, content))["id"]
    try:
        yield {"uploadId": upload_id}
    finally:
        # It expires anyway.
        with suppress(ProofboardError):
            transport.delete(f"{_UPLOADS}/{upload_id}")


@contextmanager
def uploads(transport: Transport, rows: Rows) -> Iterator[list[dict[str, Any]]]:
    """One for a file. A long list is split over several, and an empty one has none."""
    rows, mapping = file_and_mapping(rows)
    settings = _settings(mapping)
    if not isinstance(rows, str | os.PathLike):
        texts = _batches(rows)
        if not (texts[1:] and mapping):
            yield [{"name": "rows", "text": text} | settings for text in texts]
            return
        # A mapping, and a sample above all, is of the list as a whole.
        data = rows_file(text[1:-1] for text in texts).encode()
        with _sent_ahead(transport, "rows", len(data), BytesIO(data)) as file:
            yield [file | settings]
        return
    path = Path(rows)
    try:
        content = path.open("rb")
    except OSError as error:
        raise ProofboardError(f"The file `{rows}` cannot be read: {error.strerror}.") from None
    with content:
        if (size := path.stat().st_size) <= _SIZE_AT_A_TIME:
            yield [{"name": path.name, "base64": base64.b64encode(content.read()).decode()} | settings]
            return
        with _sent_ahead(transport, path.name, size, content) as file:
            yield [file | settings]
