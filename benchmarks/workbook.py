"""Refusing a workbook of a million rows."""

import io
import time
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

import xlsxwriter

from app.core.errors import LimitExceeded
from app.core.limits import Limits
from app.files.rows.reader import read_rows
from benchmarks.harness import Finding

ROWS = 1_000_000


def _million_rows():
    """As a spreadsheet saves it, with shared texts. The library writes one row, and the others are added."""
    small, large = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(small) as book:
        book.add_worksheet().write_row(0, 0, ["input", "expected_output"])
    row = '<row r="{0}"><c r="A{0}" t="s"><v>{0}</v></c><c r="B{0}"><v>{0}</v></c></row>'
    more = {"</sheetData>": row, "</sst>": "<si><t>Question {0}</t></si>"}
    with ZipFile(small) as source, ZipFile(large, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            text = source.read(name).decode()
            for end, element in more.items():
                if end in text:
                    text = text.replace(end, "".join(map(element.format, range(2, ROWS + 2))) + end)
            archive.writestr(name, text)
    return large.getvalue()


def _seconds_to_refuse(data):
    started = time.perf_counter()
    try:
        read_rows(data, "rows.xlsx", None, Limits())
    except LimitExceeded as refusal:
        if "PROOFBOARD_LIMIT_ROWS" in refusal.message:
            return time.perf_counter() - started
    raise AssertionError("it was not refused for its rows")


def xlsx(url, rounds):
    data = _million_rows()
    seconds = median(_seconds_to_refuse(data) for _ in range(rounds))
    yield Finding("refusing a workbook of a million rows", seconds, "s", 1)
