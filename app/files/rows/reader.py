"""The one reader of row files. It computes for up to seconds: keep it off the event loop."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, tee
from pathlib import PurePath

from app.core.cases import Case
from app.core.errors import Invalid, Refusal, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.rows.decoding import decode
from app.files.rows.delimited import Line, split_lines
from app.files.rows.jsonrows import json_records
from app.files.rows.layout import SAMPLE_LINES, find_delimiter, find_header, reads_as_prose
from app.files.rows.mapping import (
    CaseMaker,
    HeaderMap,
    SummaryRows,
    first_guess,
    folded,
    pick,
    scorers_header,
)
from app.files.rows.summaries import refuse_summary_rows, summary_rows
from app.files.rows.table import Records, table_records
from app.files.rows.writing import unguarded

_ZIP_SIGNATURE = b"PK\x03\x04"
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_JSON_START = re.compile(r'\s*+(\{\s*+"|\[\s*+[\[\]{"])')
_UNDERLINE = re.compile(r"\s*+:?-{3,}+:?\s*+")
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")


@dataclass(frozen=True, slots=True)
class RowFile:
    """`mapping` is the one that was applied, with nothing left to defaults; `sheets` is empty unless xlsx.

    `lines` has the line, or the sheet's row, on which each of `cases` starts, counted from 1.
    `aside` has each one's value under the header that was set aside, or None.
    `skipped` has the lines of the summary rows that were left out.
    `guessed` is true where its encoding was a guess.
    """

    cases: list[Case]
    headers: list[str]
    sheets: list[str]
    mapping: HeaderMap
    lines: list[int]
    aside: list[Json]
    skipped: Sequence[int] = ()
    guessed: bool = False


class Unmapped(Invalid):
    """The file was read, and its headers do not make rows as they are mapped. `file` has no cases."""

    def __init__(self, cause: Invalid, file: RowFile) -> None:
        super().__init__(cause.message, code=cause.code, field=cause.field)
        self.file = file


def _row_file(
    records: Records, mapping: HeaderMap, limits: Limits, aside: str | None, sheets: Sequence[str] = ()
) -> RowFile:
    if not records.rows:
        raise Invalid("There are no rows below the header." if records.headers else "There are no rows.")
    free = [] if aside is None or aside in map(folded, mapping.named) else records.headers
    apart = next((header for header in free if folded(header) == aside), None)
    headers = [header for header in records.headers if header != apart]
    try:
        unused = {pick(name, records.headers, "header", "unused") for name in mapping.unused or ()}
        used = [header for header in headers if header not in unused]
        maker = CaseMaker(used, mapping, scorers_header(used, records.rows))
        cases = _cases(records, maker, limits)
    except Invalid as refusal:
        unread = RowFile([], records.headers, list(sheets), first_guess(headers, mapping), [], [])
        raise Unmapped(refusal, unread) from None
    values = [record.get(apart) if apart else None for record in records.rows]
    return RowFile(cases, records.headers, list(sheets), maker.applied, records.lines, values)


def _cases(records: Records, maker: CaseMaker, limits: Limits) -> list[Case]:
    cases = []
    for line, record in zip(records.lines, records.rows, strict=True):
        try:
            cases.append(maker.case(record))
            cases[-1].stored(limits)
        except Refusal:
            # Entering `within` for each row would add a tenth to the reading time.
            with within(place=f"Line {line}"):
                raise
    return cases


def _without_summary_rows(
    header: Line, lines: Iterator[Line], choice: SummaryRows | None, limits: Limits
) -> tuple[Records, list[int]]:
    """Also the lines that were left out."""
    lines, again = tee(lines)
    records = table_records(header, lines, limits)
    # A table with JSON columns was written by a program, which adds no totals.
    if choice == "keep" or records.json_headers:
        return records, []
    found = list(summary_rows(again))
    if choice is None:
        refuse_summary_rows(found)
    skipped = {line.number for line in found}
    rows = [row for number, row in zip(records.lines, records.rows, strict=True) if number not in skipped]
    numbers = [number for number in records.lines if number not in skipped]
    return replace(records, rows=rows, lines=numbers), sorted(skipped)


def from_table(
    header: Line,
    lines: Iterator[Line],
    mapping: HeaderMap,
    limits: Limits,
    aside: str | None = None,
    sheets: Sequence[str] = (),
) -> RowFile:
    records, skipped = _without_summary_rows(header, lines, mapping.summary_rows, limits)
    found = replace(_row_file(records, mapping, limits, aside, sheets), skipped=skipped)
    if found.mapping.expected_output in records.json_headers:
        return found
    # A table cannot tell an empty answer from none, and scoring against a blank would fail the row.
    cases = [
        case if (case.expected_output or "").strip() else Case(case.input, None, case.metadata)
        for case in found.cases
    ]
    return replace(found, cases=cases)


def _underlines(header: Line, row: Line) -> bool:
    dashed = [cell for cell in row.cells if _UNDERLINE.fullmatch(cell)]
    return len(dashed) > 1 and len(dashed) == len([name for name in header.cells if name.strip()])


def _repeats(header: Line, row: Line) -> bool:
    """A byte order mark before the first cell also keeps its quotes from being read."""
    name = header.cells[0]
    return row.cells[0] in (name, f"\ufeff{name}", f'\ufeff"{name}"') and row.cells[1:] == header.cells[1:]


def _below_header(lines: Iterator[Line], mapping: HeaderMap) -> tuple[Line, Iterator[Line]]:
    sample = list(islice(lines, SAMPLE_LINES))
    if not sample:
        raise Invalid("There are no rows.")
    place, known = find_header(sample, mapping)
    header = sample[place]
    if not known and len(header.cells) == 1 and reads_as_prose(header.cells[0]):
        raise Invalid(
            f"Line {header.number}: This reads like a row, not a header. Add the line `input` above."
        )
    below = sample[place + 1 :]
    # Markdown and database clients underline the header.
    if below and _underlines(header, below[0]):
        del below[0]
    rows = chain(below, lines)
    # Exports that were joined into one file repeat their header.
    return header, (row for row in rows if len(row.cells) <= 1 or not _repeats(header, row))


def _read_workbook(data: bytes, mapping: HeaderMap, limits: Limits, aside: str | None) -> RowFile:
    from app.files.rows.xlsx import Workbook

    book = Workbook(data, limits)

    def merit(name: str) -> tuple[int, bool]:
        sample = list(islice(book.lines(name), SAMPLE_LINES))
        return find_header(sample, mapping).known > 0, len(sample) > 1

    if mapping.sheet:
        sheet = pick(mapping.sheet, book.sheets, "sheet", "sheet")
    elif not book.visible_sheets:
        raise Invalid("The workbook has no visible sheet.")
    else:
        sheet = max(book.visible_sheets, key=merit) if book.visible_sheets[1:] else book.visible_sheets[0]
    with within(place=f"Sheet `{sheet}`"):
        header, rows = _below_header(book.lines(sheet), mapping)
        return from_table(header, rows, replace(mapping, sheet=sheet), limits, aside, book.sheets)


def _without_fence(text: str) -> str:
    """Rows that were copied from a chat come in a Markdown fence. Line numbers stay as they are."""
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        return text[text.index("\n") : text.rindex("```")]
    return text


def _read_text(text: str, filename: str, mapping: HeaderMap, limits: Limits, aside: str | None) -> RowFile:
    if PurePath(filename).suffix.lower() in _JSON_SUFFIXES or _JSON_START.match(text):
        return _row_file(json_records(text, limits), mapping, limits, aside)
    lines = split_lines(text, find_delimiter(text, mapping, limits), limits)
    header, rows = _below_header(lines, mapping)
    rows = (Line(number, list(map(unguarded, cells)), after_blank) for number, cells, after_blank in rows)
    return from_table(header, rows, mapping, limits, aside)


def read_rows(
    data: bytes, filename: str | None, mapping: HeaderMap | None, limits: Limits, aside: str | None = None
) -> RowFile:
    """Read a file by its content; the name only settles whether text is meant as JSON.

    A refusal names the line but not the file. Its `field` is the part of `mapping` at fault, if any.
    The header `aside` feeds no part of a row, unless `mapping` names it.
    """
    mapping = mapping or HeaderMap()
    limits.check("row_file_bytes", len(data), "bytes in a row file")
    if data.startswith(_ZIP_SIGNATURE):
        return _read_workbook(data, mapping, limits, aside)
    if data.startswith(_OLD_OFFICE_SIGNATURE):
        raise Invalid("This is an old .xls workbook, or has a password. Save it as plain xlsx or as CSV.")
    text, guessed = decode(data, mapping.encoding)
    found = _read_text(_without_fence(text), filename or "", replace(mapping, sheet=None), limits, aside)
    return replace(found, guessed=guessed)
