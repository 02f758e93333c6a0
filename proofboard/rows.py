"""Rows and other values from a Python program, as the JSON that the reader of row files takes."""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from proofboard.errors import ProofboardError
from proofboard.functions.values import plain

FilePath: TypeAlias = str | os.PathLike[str]
# A DataFrame is an `Iterable` too, and so is `{"file": rows, …}` with the keys of a board file's `rows`.
Rows: TypeAlias = FilePath | Iterable[Any]


def file_and_mapping(rows: Any) -> tuple[Any, dict[str, Any]]:
    """The rows themselves, and the keys that say how to read them."""
    mapping = dict(rows) if isinstance(rows, Mapping) and "file" in rows else {"file": rows}
    return mapping.pop("file"), mapping


def as_json(value: Any, place: str) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise ProofboardError(f"{place}: It is not JSON: {error}.") from None


def _records(rows: Any) -> Iterable[Any]:
    if hasattr(rows, "notna") and hasattr(rows, "columns"):  # pandas
        if not rows.columns.is_unique:
            raise ProofboardError("rows: Two of the DataFrame's columns have one name. Rename one.")
        rows = rows.astype(object).where(rows.notna(), None).to_dict("records")
    elif hasattr(rows, "to_dicts"):  # Polars
        rows = rows.to_dicts()
    if isinstance(rows, Mapping | bytes) or not isinstance(rows, Iterable):
        raise ProofboardError(
            f"`rows` must be a file's path, a list or a DataFrame, not {type(rows).__name__}."
        )
    return rows


def row_texts(rows: Iterable[Any]) -> Iterator[str]:
    """Each row as JSON on one line. A row is a text, a record, or a pair of input and expected output."""
    for index, row in enumerate(_records(rows)):
        if hasattr(row, "as_row"):
            row = row.as_row()
        elif hasattr(row, "_asdict"):
            row = row._asdict()
        elif isinstance(row, tuple | list) and len(row) == 2:
            row = {"input": row[0], "expected_output": row[1]}
        if isinstance(row, Mapping):
            # NaN is how a DataFrame's records say that a value is missing.
            row = {
                key: None if isinstance(one, float) and math.isnan(one) else one for key, one in row.items()
            }
        yield as_json(row, f"rows[{index}]")


def rows_file(texts: Iterable[str]) -> str:
    """Row 1 is on line 1, so that an error's line is its row."""
    return "[" + ",\n".join(texts) + "]"
