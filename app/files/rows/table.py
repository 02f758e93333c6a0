"""A table's lines as records: a mapping from header to cell for each row."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from app.core.errors import Invalid, LimitExceeded, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.delimited import Line
from app.files.rows.layout import MOST_FIELDS
from app.files.rows.mapping import JSON_SUFFIX, listed

# About what a cell costs beyond its text, so that a wide table of blanks counts as large.
CELL_BYTES = 20
_AS_TYPED_SUFFIX = re.compile(r" ?: ?json$", re.IGNORECASE)
# A spreadsheet saves `true` as `TRUE`.
_BOOLEANS = {"true": True, "false": False}


@dataclass(frozen=True, slots=True)
class Records:
    """`lines` has the line on which each of `rows` starts. The cells under `json_headers` were JSON."""

    headers: list[str]
    rows: list[dict[str, Json]]
    lines: list[int]
    json_headers: Collection[str] = ()


def check_field_count(count: int) -> None:
    if count > MOST_FIELDS:
        raise LimitExceeded(f"{count:,} headers is over the limit of {MOST_FIELDS:,}.")


def _names(header: Line, limits: Limits) -> list[str]:
    names = [_AS_TYPED_SUFFIX.sub(JSON_SUFFIX, cell.strip()) for cell in header.cells]
    while not names[-1]:
        names.pop()
    with within(place=f"Line {header.number}"):
        check_field_count(len(names))
        limits.check("name_characters", max(map(len, names)), "characters in a header")
        bare = [name.removesuffix(JSON_SUFFIX) for name in names]
        if repeated := [name for name, count in Counter(bare).items() if name and count > 1]:
            raise Invalid(f"The header {listed(repeated[:1])} is there twice. Rename one.")
    return names


def table_records(header: Line, lines: Iterable[Line], limits: Limits) -> Records:
    names = _names(header, limits)
    width = len(names)
    spaced = width > 1 and all(cell.startswith(" ") for cell in header.cells[1:width])
    header_bytes = sum(len(name) + CELL_BYTES for name in names)
    table: list[list[str]] = []
    numbers: list[int] = []
    size = 0
    for number, cells, _ in lines:
        if any(map(str.strip, cells[width:])):
            raise Invalid(
                f"Line {number}: There are more cells than the {width} that the header names "
                f"({listed(names)}). Name the extra column, or quote the cell that holds a separator."
            )
        size += header_bytes + sum(map(len, cells))
        limits.check("rows", len(table) + 1, "rows")
        limits.check("row_file_bytes", size, "bytes of rows")
        row = cells[:width] + [""] * (width - len(cells))
        table.append([cell.strip() for cell in row] if spaced else row)
        numbers.append(number)
    columns = {name: index for index, name in enumerate(names) if name}
    for index, name in enumerate(names):
        if not name and any(row[index].strip() for row in table):
            columns.setdefault(f"column {index + 1}", index)
    keys = {name: name.removesuffix(JSON_SUFFIX) or name for name in columns}
    rows: list[dict[str, Json]] = [
        {keys[name]: row[index] for name, index in columns.items()} for row in table
    ]
    json_headers = [key for name, key in keys.items() if name != key]
    for key in json_headers:
        for number, record in zip(numbers, rows, strict=True):
            _decode_cell(record, key, number)
    return Records(list(keys.values()), rows, numbers, json_headers)


def _decode_cell(record: dict[str, Json], key: str, line: int) -> None:
    """A blank cell has no value."""
    text = record[key].strip()
    try:
        if text:
            record[key] = _BOOLEANS[text.lower()] if text.lower() in _BOOLEANS else json.loads(text)
        else:
            del record[key]
    except (ValueError, RecursionError):
        raise Invalid(
            f"Line {line}: The cell under `{key}{JSON_SUFFIX}` is not valid JSON. Put a text in double "
            f"quotes, or take `{JSON_SUFFIX}` off the header to read the column as text."
        ) from None
