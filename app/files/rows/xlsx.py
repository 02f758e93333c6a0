"""A workbook's sheets as lines of text, as they would be in its CSV."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.rows.delimited import Line
from app.files.rows.xlsx_size import check_size

_DAMAGE = (BadZipFile, CalamineError, EOFError, ExpatError, LookupError, RuntimeError, ValueError, zlib.error)
_ERROR_CELL = re.compile(rb'(<(?:\w+:)?c\s[^<>]*?\bt=")e"')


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
    """`sheets` names the worksheets, the hidden ones last."""

    def __init__(self, data: bytes, limits: Limits) -> None:
        with _refusing_damage(), ZipFile(BytesIO(data)) as archive:
            check_size(archive, limits)
            self._book = CalamineWorkbook.from_filelike(_with_errors_as_text(archive))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.visible_sheets = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        self.sheets = list(dict.fromkeys([*self.visible_sheets, *(sheet.name for sheet in sheets)]))

    def lines(self, name: str) -> Iterator[Line]:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name)
        if sheet.start is None:
            return
        after_blank = False
        for number, values in enumerate(sheet.iter_rows(), 1):
            cells = list(map(_cell_text, values))
            if has_text := any(map(str.strip, cells)):
                yield Line(number, cells, after_blank)
            after_blank = not has_text
