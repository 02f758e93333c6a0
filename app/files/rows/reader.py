"""The one reader of row files. It computes for up to seconds: keep it off the event loop."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from io import BytesIO
from itertools import islice
from pathlib import PurePath
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from app.core.cases import Case, StoredCase
from app.core.errors import Invalid, LimitExceeded, Refusal, within
from app.core.jsontext import Json
from app.core.limits import MEGABYTE, Limits
from app.files.rows.cases import CaseMaker, first_guess, nested_fields
from app.files.rows.decoding import PIECE_BYTES, Text
from app.files.rows.delimited import Line, split_lines
from app.files.rows.jsonrows import json_records
from app.files.rows.layout import MOST_FIELDS, SAMPLE_LINES, find_delimiter, find_header
from app.files.rows.mapping import HeaderMap, folded, listed, pick
from app.files.rows.paths import WhichList
from app.files.rows.spool import Records, Spool, check_row_count
from app.files.rows.table import NoHeader, below_header, table_records
from app.files.rows.writing import unguarded
from app.stats.sampling import drawn

_GZIP_SIGNATURE = b"\x1f\x8b"
# With the first byte of a page's header, so that a table may start with `PAR1`.
_PARQUET_SIGNATURE = b"PAR1\x15"
_ZIP_SIGNATURE = b"PK\x03\x04"
# By how they start: files that are often taken for row files, and what to do with each.
_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "an old .xls workbook, or has a password. Save it as plain xlsx or as CSV",
    rb"version https://git-lfs": "only Git LFS's pointer to the file. Fetch the file with `git lfs pull`",
    rb"(?i)\s*<!doctype html[^>]*>\s*<": "a web page. Download the file itself, not the page that shows it",
    rb"BZh\d1AY&SY|\xfd7zXZ\0|\x28\xb5\x2f\xfd": "packed with bzip2, xz or zstd. Unpack it, or use gzip",
    rb"(?s).{257}ustar(\0| +\0)": "a tar archive. Unpack it, and choose one of its files",
    rb"ARROW1\0|\xff{4}": "an Arrow file. Save the rows as Parquet or JSON Lines",
}
_START_BYTES = 512
_JSON_START = re.compile(r'\s*+(\{\s*+"|\[\s*+[\[\]{"])')
_LINES_SUFFIXES = (".jsonl", ".ndjson")
_JSON_SUFFIXES = (".json", *_LINES_SUFFIXES)
_YAML_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class RowFile:
    """`mapping` is the one that was applied, with nothing left to defaults; `sheets` is empty unless xlsx.

    `lines` has the line, or the sheet's row, on which each of `cases` starts, counted from 1.
    `count` is the number of rows, of which `cases` may be only the first.
    `skipped` has the lines of the summary rows that were left out.
    `guessed` is true where its encoding was a guess.
    `paths` are the lists that could be its rows, and `fields` the nested fields of its first rows.
    """

    headers: list[str]
    mapping: HeaderMap
    cases: list[Case] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    count: int = 0
    sheets: Sequence[str] = ()
    skipped: Sequence[int] = ()
    guessed: bool = False
    paths: Sequence[str] = ()
    fields: Sequence[str] = ()
    is_table: bool = False


class Unmapped(Invalid):
    """The file was read, and its headers do not make rows as they are mapped. `file` has no cases."""

    def __init__(self, cause: Invalid, file: RowFile) -> None:
        super().__init__(cause.message, code=cause.code, field=cause.field)
        self.file = file


class ReadRow(NamedTuple):
    """`aside` is its value under the header that was set aside, or None."""

    line: int
    case: Case
    stored: StoredCase
    aside: Json


class Rows:
    """The chosen rows of a file, made one at a time while its spool is open. `file` has no cases."""

    def __init__(self, records: Records, file: RowFile, limits: Limits, aside: str | None = None) -> None:
        if not records.places:
            raise Invalid("There are no rows below the header." if records.headers else "There are no rows.")
        mapping, self._limits = file.mapping, limits
        self._records = replace(records, places=_chosen(records.places, mapping, limits))
        free = [] if aside is None or aside in map(folded, mapping.named) else records.headers
        self._apart = next((header for header in free if folded(header) == aside), None)
        headers = [header for header in records.headers if header != self._apart]
        file = replace(file, headers=records.headers, paths=records.paths, fields=nested_fields(records))
        file = replace(file, is_table=records.from_cells is not None)
        self._unread = replace(file, mapping=replace(first_guess(headers, mapping), path=records.path))
        try:
            unused = {pick(name, records.headers, "header", "unused") for name in mapping.unused or ()}
            self._maker = CaseMaker(records, [one for one in headers if one not in unused], mapping)
        except Invalid as refusal:
            if refusal.field and not mapping.path and records.paths[1:]:
                refusal.message += f" For other rows, set `path` to one of {listed(records.paths)}."
            raise Unmapped(refusal, self._unread) from None
        count = len(self._records.places)
        self.file = replace(file, mapping=self._maker.applied, skipped=records.skipped, count=count)

    def __iter__(self) -> Iterator[ReadRow]:
        for place, (line, record) in zip(self._records.places, self._records, strict=True):
            try:
                case = self._maker.case(record)
                stored = case.stored(self._limits)
            except Refusal as refusal:
                # Entering `within` for each row would add a tenth to the reading time.
                with within(place=self._place(line, place)):
                    raise (
                        Unmapped(refusal, self._unread) if isinstance(refusal, Invalid) else refusal
                    ) from None
            yield ReadRow(line, case, stored, record.get(self._apart) if self._apart else None)

    def _place(self, line: int, place: int) -> str:
        if sheet := self.file.mapping.sheet:
            return f"Sheet `{sheet}`: Line {line}"
        # A file that is one object often has only one line.
        return f"Line {line}, row {place + 1:,}" if self._records.path else f"Line {line}"

    def collected(self, first: int | None = None, *, bounded: bool = False) -> RowFile:
        """Every row is checked, and all or the `first` are kept; if `bounded`, up to `import_bytes`."""
        cases, lines, size = list[Case](), list[int](), 0
        for row in self:
            if first is None or len(cases) < first:
                cases.append(row.case)
                lines.append(row.line)
                size += row.stored.characters
            if bounded and size > self._limits.import_bytes:
                raise LimitExceeded(
                    f"The first {len(cases):,} of its {self.file.count:,} rows are over the limit of "
                    f"{self._limits.import_bytes:,} bytes at once (PROOFBOARD_LIMIT_IMPORT_BYTES). Take "
                    "fewer, with `limit` or `sample`, or import the file into a dataset."
                )
        return replace(self.file, cases=cases, lines=lines)


def _chosen(places: Sequence[int], mapping: HeaderMap, limits: Limits) -> Sequence[int]:
    """In the file's order."""
    places = places[: mapping.limit]
    check_row_count(min(len(places), mapping.sample or len(places)), limits)
    if not mapping.sample:
        return places
    return [places[index] for index in sorted(drawn(len(places), mapping.sample, mapping.seed or 0))]


def from_table(header: Line, lines: Iterator[Line], mapping: HeaderMap, limits: Limits) -> RowFile:
    with closing(Spool()) as spool:
        records = table_records(header, lines, spool, mapping, limits)
        return Rows(records, RowFile([], mapping), limits).collected()


def _table(lines: Iterator[Line], spool: Spool, file: RowFile, limits: Limits) -> Records:
    _refuse_key("path", file.mapping, "a JSON, YAML or Parquet file")
    try:
        return table_records(*below_header(lines, file.mapping), spool, file.mapping, limits)
    except NoHeader as refusal:
        headers = list(dict.fromkeys(filter(None, map(str.strip, refusal.cells[:MOST_FIELDS]))))
        unread = replace(file, headers=headers, mapping=first_guess(headers, file.mapping), is_table=True)
        raise Unmapped(refusal, unread) from None


def _refuse_key(key: str, mapping: HeaderMap, fitting: str) -> None:
    if getattr(mapping, key):
        raise Invalid(f"`{key}` is for {fitting}, and this is none.", field=[key])


def _workbook_rows(data: bytes, spool: Spool, mapping: HeaderMap, limits: Limits, aside: str | None) -> Rows:
    from app.files.rows.xlsx import Workbook

    book = Workbook(data, limits, takes_all_rows=not (mapping.limit or mapping.sample))

    def merit(name: str) -> tuple[int, bool]:
        sample = list(islice(book.lines(name), SAMPLE_LINES))
        return find_header(sample, mapping).known > 0, len(sample) > 1

    if mapping.sheet:
        sheet = pick(mapping.sheet, book.sheets, "sheet", "sheet")
    elif not book.visible_sheets:
        raise Invalid("The workbook has no visible sheet.")
    else:
        sheet = max(book.visible_sheets, key=merit) if book.visible_sheets[1:] else book.visible_sheets[0]
    file = RowFile([], replace(mapping, sheet=sheet), sheets=book.sheets)
    with within(place=f"Sheet `{sheet}`"):
        return Rows(_table(book.lines(sheet), spool, file, limits), file, limits, aside)


def without_fence(text: str) -> str:
    """Rows that were copied from a chat come in a Markdown fence. Line numbers stay as they are."""
    if text.startswith("```") and text.rstrip().endswith("\n```"):
        return text[text.index("\n") : text.rindex("```")]
    return text


def _text_records(text: Iterable[str], suffix: str, spool: Spool, file: RowFile, limits: Limits) -> Records:
    mapping = file.mapping
    if suffix in _YAML_SUFFIXES:
        from app.files.rows.yamlrows import yaml_records

        return yaml_records("".join(text), spool, mapping, limits)
    if suffix in _JSON_SUFFIXES or _JSON_START.match(next(iter(text), "")):
        return json_records(text, spool, mapping, limits, in_lines=suffix in _LINES_SUFFIXES)
    lines = split_lines(text, find_delimiter(text, mapping, limits), limits)
    rows = (Line(number, list(map(unguarded, cells)), after_blank) for number, cells, after_blank in lines)
    return _table(rows, spool, file, limits)


def _unpack(packed: IO[bytes], unpacked: IO[bytes], limits: Limits) -> None:
    try:
        with gzip.open(packed) as source:
            while piece := source.read(MEGABYTE):
                limits.check("row_file_bytes", unpacked.tell() + len(piece), "or more unpacked bytes")
                unpacked.write(piece)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Invalid("This gzip file is damaged or cut short. Download or pack it again.") from None


def _start_of(content: IO[bytes]) -> bytes:
    content.seek(0)
    start = content.read(_START_BYTES)
    content.seek(0)
    return start


def _plain_rows(
    content: IO[bytes], suffix: str, spool: Spool, mapping: HeaderMap, limits: Limits, aside: str | None
) -> Rows:
    size, start = content.seek(0, 2), _start_of(content)
    if start.startswith(_ZIP_SIGNATURE):
        return _workbook_rows(content.read(), spool, mapping, limits, aside)
    for pattern, kind in _OTHER_FILES.items():
        if re.match(pattern, start):
            raise Invalid(f"This is {kind}.")
    file = RowFile([], replace(mapping, sheet=None))
    if start.startswith(_PARQUET_SIGNATURE) or (suffix == ".parquet" and start.startswith(b"PAR")):
        from app.files.rows.parquet import parquet_records

        records = parquet_records(content, spool, mapping, limits)
    else:
        if suffix in _YAML_SUFFIXES and size > limits.config_bytes:
            raise LimitExceeded(
                f"{size:,} bytes of YAML is over the limit of {limits.config_bytes:,} "
                "(PROOFBOARD_LIMIT_CONFIG_BYTES). Save the rows as JSON Lines."
            )
        text = Text(content, mapping.encoding)
        file = replace(file, guessed=text.guessed)
        pieces = [without_fence("".join(text))] if size <= PIECE_BYTES else text
        records = _text_records(pieces, suffix, spool, file, limits)
    if not records.from_cells:
        _refuse_key("headers", mapping, "a table, such as a CSV file")
    return Rows(records, file, limits, aside)


def open_rows(
    content: IO[bytes],
    filename: str | None,
    spool: Spool,
    mapping: HeaderMap | None,
    limits: Limits,
    aside: str | None = None,
) -> Rows:
    """Read a file by its content into `spool`; the name only settles whether text is JSON or YAML.

    A refusal names the line but not the file. Its `field` is the part of `mapping` at fault, if any.
    The header `aside` feeds no part of a row, unless `mapping` names it.
    """
    mapping = mapping or HeaderMap()
    mapping.check()
    limits.check("row_file_bytes", content.seek(0, 2), "bytes in a row file")
    suffix = PurePath((filename or "").lower().removesuffix(".gz")).suffix
    with SpooledTemporaryFile(4 * MEGABYTE) as unpacked:
        if is_packed := _start_of(content).startswith(_GZIP_SIGNATURE):
            _unpack(content, unpacked, limits)
        try:
            return _plain_rows(unpacked if is_packed else content, suffix, spool, mapping, limits, aside)
        except WhichList as refusal:
            unread = RowFile([], replace(first_guess([], mapping), path=None), paths=refusal.paths)
            raise Unmapped(refusal, unread) from None


def read_rows(data: bytes, filename: str | None, mapping: HeaderMap | None, limits: Limits) -> RowFile:
    """All the rows that `open_rows` gives."""
    with closing(Spool()) as spool:
        return open_rows(BytesIO(data), filename, spool, mapping, limits).collected()
