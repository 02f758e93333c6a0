"""A workbook's sheets as lines of text, as they would be in its CSV.

It is measured before it is loaded. The xlsx library allocates the whole rectangle between a sheet's farthest
cells and copies a shared text into each cell that uses it, so a few kilobytes could exhaust the memory.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO
from xml.parsers import expat
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits
from app.files.rows.delimited import Line
from app.files.rows.layout import SAMPLE_LINES
from app.files.rows.spool import check_row_count
from app.files.rows.table import CELL_BYTES
from app.files.rows.xlsx_count import every_sheet_has_more_rows

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,9})")
_DAMAGE = (BadZipFile, CalamineError, EOFError, ExpatError, LookupError, RuntimeError, ValueError, zlib.error)
_ERROR_CELL = re.compile(rb'(<(?:\w+:)?c\s[^<>]*?\bt=")e"')


def _scan(xml: bytes, opened: Callable[[str, dict[str, str]], None], text: Callable[[str], None]) -> None:
    def refuse_doctype(*_: object) -> None:
        raise ValueError("a workbook has no document type")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = opened
    parser.CharacterDataHandler = text
    parser.Parse(xml, True)


def _shared_text_lengths(xml: bytes, limits: Limits) -> list[int]:
    lengths: list[int] = []

    def opened(tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2] == "si":
            lengths.append(0)
        count = max(len(lengths), int(attributes.get("uniqueCount", 0)))
        limits.check("row_file_bytes", count * CELL_BYTES, "bytes of cells")

    def text(piece: str) -> None:
        if lengths:
            lengths[-1] += len(piece)

    _scan(xml, opened, text)
    return lengths


class _Extent:
    """Adds up what loading the sheets would take, as their XML goes by."""

    def __init__(self, shared_lengths: list[int], limits: Limits) -> None:
        self._shared_lengths, self._limits = shared_lengths, limits
        self._text_bytes = 0
        self.start_sheet()

    def start_sheet(self) -> None:
        self._row = self._column = self._last_row = self._last_column = 0
        self._shared = False

    def opened(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "c":
            self._shared = attributes.get("t") == "s"
            self._move_to(attributes.get("r"))
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag in ("v", "is") and (self._row > self._last_row or self._column > self._last_column):
            self._last_row = max(self._last_row, self._row)
            self._last_column = max(self._last_column, self._column)
            most_cells = self._limits.row_file_bytes // CELL_BYTES
            if self._last_row * self._last_column > most_cells:
                raise LimitExceeded(
                    f"A sheet reaches to row {self._last_row:,} and column {self._last_column:,}, which is "
                    f"over the limit of {most_cells:,} cells. Delete any stray cells far from the table."
                )

    def _move_to(self, reference: str | None) -> None:
        if reference is None:
            self._column += 1
        elif parts := _REFERENCE.fullmatch(reference.upper()):
            self._row, self._column = int(parts[2]), 0
            for letter in parts[1]:
                self._column = self._column * 26 + ord(letter) - ord("A") + 1
        else:
            raise ValueError("not a cell reference")

    def text(self, piece: str) -> None:
        if self._shared and piece.strip().isdecimal():
            self._text_bytes += self._shared_lengths[int(piece)]
            self._limits.check("row_file_bytes", self._text_bytes, "bytes of cells")


def _check_size(archive: ZipFile, limits: Limits, takes_all_rows: bool) -> None:
    """Refuse a workbook that is too large to load. A damaged one raises whatever its damage causes."""
    members = archive.infolist()
    limits.check("row_file_bytes", sum(member.file_size for member in members), "unpacked bytes")
    names = {member.filename.lower() for member in members}
    if "xl/workbook.xml" not in names or names & {"content.xml", "xl/workbook.bin"}:
        raise Invalid("This archive is not an xlsx workbook. Save the rows as xlsx or CSV.")
    # Titles, and headers that are repeated on each page, are no rows.
    if takes_all_rows and every_sheet_has_more_rows(archive, 2 * limits.rows + SAMPLE_LINES):
        check_row_count(limits.rows + 1, limits)
    shared_lengths: list[int] = []
    sheets = []
    for member in members:
        # With a size, a member that unpacks to more than it declares is cut there and fails its checksum.
        with archive.open(member) as packed:
            content = packed.read(member.file_size + 1)
        if member.filename.lower().endswith("sharedstrings.xml"):
            shared_lengths = _shared_text_lengths(content, limits)
        elif b"sheetData" in content:
            sheets.append(content)
    extent = _Extent(shared_lengths, limits)
    for content in sheets:
        extent.start_sheet()
        _scan(content, extent.opened, extent.text)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise Invalid("This xlsx workbook is damaged. Open it in a spreadsheet and save it again.") from None


def _with_errors_as_text(archive: ZipFile) -> BytesIO:
    """The xlsx library reads an error such as #N/A as a blank, so those cells are marked as text."""
    packed = BytesIO()
    with ZipFile(packed, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, _ERROR_CELL.sub(rb'\1str"', archive.read(name)))
    packed.seek(0)
    return packed


def _cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n")
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        # Spreadsheets show 15 digits, which hides the error in results such as 0.1 + 0.2.
        return str(int(value)) if value.is_integer() and abs(value) < 1e18 else f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return str(value)


class Workbook:
    """`sheets` names the worksheets, the hidden ones last.

    Where the reader `takes_all_rows`, far too many are refused before the workbook is loaded.
    """

    def __init__(self, data: bytes, limits: Limits, *, takes_all_rows: bool = False) -> None:
        self._limits = limits
        with _refusing_damage(), ZipFile(BytesIO(data)) as archive:
            _check_size(archive, limits, takes_all_rows)
            self._book = CalamineWorkbook.from_filelike(_with_errors_as_text(archive))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.visible_sheets = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        self.sheets = list(dict.fromkeys([*self.visible_sheets, *(sheet.name for sheet in sheets)]))

    def lines(self, name: str) -> Iterator[Line]:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name)
        if sheet.start is None:
            return
        # A merged cell has its text in its first row only, and stands for every row that it spans.
        merges_by_row: dict[int, list[tuple[int, int]]] = {}
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            merges_by_row.setdefault(top + 1, []).append((left - sheet.start[1], bottom + 1))
        spanning: dict[int, tuple[int, str]] = {}
        after_blank, copied = False, 0
        for number, values in enumerate(sheet.iter_rows(), 1):
            cells = list(map(_cell_text, values))
            if has_text := any(map(str.strip, cells)):
                for column, (last_row, text) in spanning.items():
                    if number <= last_row:
                        cells[column] = text
                        copied += len(text)
                self._limits.check("row_file_bytes", copied, "bytes of cells")
                for column, last_row in merges_by_row.get(number, ()):
                    if 0 <= column < len(cells):
                        spanning[column] = (last_row, cells[column])
                yield Line(number, cells, after_blank)
            after_blank = not has_text
