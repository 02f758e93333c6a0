"""Rows as the API's `RowFileInput`, so that the server reads them as it reads any row file."""

import base64
import os
from pathlib import Path

from proofboard.errors import ProofboardError
from proofboard.rows import Rows, row_texts, rows_file

# Well within a request's limit of 16 MB, after escaping.
_CHARACTERS_AT_A_TIME = 4_000_000


def uploads(rows: Rows) -> list[dict[str, str]]:
    """One for a file. A long list is split over several, and an empty one has none."""
    if isinstance(rows, str | os.PathLike):
        try:
            return [{"name": Path(rows).name, "base64": base64.b64encode(Path(rows).read_bytes()).decode()}]
        except OSError as error:
            raise ProofboardError(f"The file `{rows}` cannot be read: {error.strerror}.") from None
    batches: list[list[str]] = []
    size = 0
    for text in row_texts(rows):
        size += len(text)
        if not batches or size > _CHARACTERS_AT_A_TIME:
            batches.append([])
            size = len(text)
        batches[-1].append(text)
    return [{"name": "rows", "text": rows_file(batch)} for batch in batches]
