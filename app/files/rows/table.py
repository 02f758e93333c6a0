"""A table's lines as records: a mapping from header to cell for each row."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from app.core.errors import Invalid, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.delimited import Line
from app.files.rows.layout import SAMPLE_LINES, find_header, reads_as_row
from app.files.rows.mapping import JSON_SUFFIX, HeaderMap, folded, listed
from app.files.rows.spool import Record, Records, Spool, check_field_count
from app.files.rows.summaries import refuse_summary_rows, summary_rows

# About what a cell costs beyond its text, so that a wide table of blanks counts as large.
CELL_BYTES = 20
_UNDERLINE = re.compile(r"\s*+:?-{3,}+:?\s*+")
_AS_TYPED_SUFFIX = re.compile(r" ?: ?json$", re.IGNORECASE)
# A spreadsheet saves `true` as `TRUE`.
_BOOLEANS = {"true": True, "false": False}


class NoHeader(Invalid):
    """`cells` are those of the line that should have been the header."""

    code = "NO_HEADER"

    def __init__(self, line: Line) -> None:
        names = ", ".join(f"column_{place + 1}" for place in range(min(len(line.cells), 6)))
        advice = f"Name the columns with `headers`, such as [{names}]."
        super().__init__(
            f"Line {line.number}: This reads like a row, not a header. "
            f"{advice if line.cells[1:] else 'Add the line `input` above, or set `headers` to [input].'} "
            "If it is the header, map one of its names."
        )
        self.cells = line.cells


def _underlines(header: Line, row: Line) -> bool:
    dashed = [cell for cell in row.cells if _UNDERLINE.fullmatch(cell)]
    return len(dashed) > 1 and len(dashed) == len([name for name in header.cells if name.strip()])


def _repeats(header: Line, row: Line) -> bool:
    """A byte order mark before the first cell also keeps its quotes from being read."""
    name = header.cells[0]
    return row.cells[0] in (name, f"\ufeff{name}", f'\ufeff"{name}"') and row.cells[1:] == header.cells[1:]


def _below_names(
    names: Sequence[str], sample: list[Line], rest: Iterator[Line]
) -> tuple[Line, Iterator[Line]]:
    """Nothing marks where such a table starts, so a title or a missing column must not pass for a row."""
    first = sample[0]
    if list(map(folded, first.cells)) == list(map(folded, names)):
        del sample[0]
    elif sum(map(bool, map(str.strip, first.cells))) == 1 and names[2:]:
        raise Invalid(f"Line {first.number}: This reads like a title. With `headers`, every line is a row.")

    def whole(line: Line) -> Line:
        if any(names[len(line.cells) :]):
            raise Invalid(
                f"Line {line.number}: There are fewer cells than the {len(names)} that `headers` names "
                f"({listed(names)})."
            )
        return line

    # A space after each of a header's separators tells that the rows have one too.
    space = " " * all(cell.startswith(" ") for cell in first.cells[1:])
    return Line(0, [space + name.strip() for name in names]), map(whole, chain(sample, rest))


def below_header(lines: Iterator[Line], mapping: HeaderMap) -> tuple[Line, Iterator[Line]]:
    sample = list(islice(lines, SAMPLE_LINES))
    if not sample:
        raise Invalid("There are no rows.")
    if mapping.headers:
        return _below_names(mapping.headers, sample, lines)
    place, known = find_header(sample, mapping)
    header, below = sample[place], sample[place + 1 :]
    # A nested field is named by its header and more.
    starts = {folded(name.partition(".")[0]) for name in mapping.named}
    if not known and starts.isdisjoint(map(folded, header.cells)) and reads_as_row(header, below):
        raise NoHeader(header)
    # Markdown and database clients underline the header.
    if below and _underlines(header, below[0]):
        del below[0]
    rows = chain(below, lines)
    # Exports that were joined into one file repeat their header.
    return header, (row for row in rows if len(row.cells) <= 1 or not _repeats(header, row))


def _names(header: Line, limits: Limits) -> list[str]:
    names = [_AS_TYPED_SUFFIX.sub(JSON_SUFFIX, cell.strip()) for cell in header.cells]
    while not names[-1]:
        names.pop()
    with within(place=f"Line {header.number}") if header.number else within("headers"):
        check_field_count(len(names))
        limits.check("name_characters", max(map(len, names)), "characters in a header")
        bare = [name.removesuffix(JSON_SUFFIX) for name in names]
        if repeated := [name for name, count in Counter(bare).items() if name and count > 1]:
            raise Invalid(f"The header {listed(repeated[:1])} is there twice. Rename one.")
    return names


def table_records(
    header: Line, lines: Iterator[Line], spool: Spool, mapping: HeaderMap, limits: Limits
) -> Records:
    names = _names(header, limits)
    width = len(names)
    spaced = width > 1 and all(cell.startswith(" ") for cell in header.cells[1:width])
    header_bytes = sum(len(name) + CELL_BYTES for name in names)
    columns = {name: index for index, name in enumerate(names) if name}
    # In `headers`, an empty name leaves its column out.
    nameless = [] if mapping.headers else [index for index, name in enumerate(names) if not name]
    filled, size = set[int](), 0
    if mapping.limit and mapping.summary_rows != "skip":
        # Only the rows after it show that a row is no footnote.
        lines = islice(lines, mapping.limit + SAMPLE_LINES)
    for number, cells, after_blank in lines:
        if any(map(str.strip, cells[max(width, len(mapping.headers or ())) :])):
            raise Invalid(
                f"Line {number}: There are more cells than the {width} that the header names "
                f"({listed(names)}). Name the extra column, or quote the cell that holds a separator."
            )
        row = cells[:width] + [""] * (width - len(cells))
        spool.add(number, ([cell.strip() for cell in row] if spaced else row, after_blank), mapping, limits)
        size += header_bytes * (len(spool) <= limits.rows) + sum(map(len, cells))
        limits.check("row_file_bytes", size, "bytes of rows")
        filled.update(index for index in nameless if row[index].strip())
    for index in sorted(filled):
        columns.setdefault(f"column {index + 1}", index)
    keys = {name: name.removesuffix(JSON_SUFFIX) or name for name in columns}
    json_headers = [key for name, key in keys.items() if name != key]

    def from_cells(line: int, stored: tuple[Sequence[str], bool]) -> Record:
        record = {keys[name]: stored[0][index] for name, index in columns.items()}
        for key in json_headers:
            _decode_cell(record, key, line)
        return record

    records = Records(list(keys.values()), spool, range(len(spool)), from_cells, json_headers)
    # A table with JSON columns was written by a program, which adds no totals.
    return records if mapping.summary_rows == "keep" or json_headers else _without_summaries(records, mapping)


def _without_summaries(records: Records, mapping: HeaderMap) -> Records:
    spool = records.spool
    last = spool.lines[mapping.limit - 1] if mapping.limit and mapping.limit < len(spool) else None
    found = list(summary_rows(Line(spool.lines[place], *spool[place]) for place in records.places))
    if mapping.summary_rows is None:
        refuse_summary_rows([line for line in found if last is None or line.number <= last])
        return records
    skipped = {line.number for line in found}
    places = [place for place in records.places if spool.lines[place] not in skipped]
    return replace(records, places=places, skipped=sorted(skipped))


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
