import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlsxwriter

from app.core.cases import Case
from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import read_rows


def workbook(corner=(0, 0), **sheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "default_date_format": "d mmm yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(corner[0] + index, corner[1], row)
    return out.getvalue()


def edited(data, old, new):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def read(data, mapping=None, **limits):
    return read_rows(data, "rows.xlsx", mapping, Limits(**limits))


SMALL = workbook(Rows=[["input", "expected"], ["a", "b"]])


def test_cells_read_as_in_the_csv_of_the_sheet():
    rows = [["N/A", "None"], [42, None], [0.1 + 0.2, True], [date(2024, 3, 1), "007"], [1234567890123456, 0]]
    as_csv = b"input,expected\nN/A,None\n42,\n0.3,TRUE\n2024-03-01,007\n1234567890123456,0\n"
    assert read(workbook(Rows=[["input", "expected"], *rows])).cases == read(as_csv).cases


def test_a_table_away_from_the_corner_below_a_title_keeps_its_row_numbers():
    found = read(workbook((2, 1), Rows=[["Export"], [], ["q", "a"], ["1", "2"], [], ["3", "4"]]))
    assert found.cases == [Case({"q": "1", "a": "2"}), Case({"q": "3", "a": "4"})]
    assert found.lines == [6, 8]


def test_the_sheet_is_the_named_one_else_the_first_with_known_headers():
    data = workbook(Empty=[], Notes=[["note"], ["hello"]], Export=[["input"], ["a"]])
    found = read(data)
    assert (found.cases, found.mapping.sheet) == ([Case("a")], "Export")
    assert found.sheets == ["Empty", "Notes", "Export"]
    assert read(data, HeaderMap(sheet="notes")).cases == [Case({"note": "hello"})]
    with pytest.raises(Invalid, match="Did you mean `Export`"):
        read(data, HeaderMap(sheet="Exprt"))
    with pytest.raises(Invalid, match="Sheet `Empty`: There are no rows"):
        read(data, HeaderMap(sheet="Empty"))


def test_a_declared_dimension_alone_costs_nothing():
    assert read(edited(SMALL, b'ref="A1:B2"', b'ref="A1:XFD1048576"')).cases == [Case("a", "b")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (edited(SMALL, b'r="B2"', b'r="XFD1048576"'), "stray cells"),
        (edited(SMALL, b"<sheetData>", b"<sheetData>" + b" " * 2_000_000), "unpacked bytes"),
        (edited(SMALL, b'uniqueCount="4"', b'uniqueCount="99999999999"'), "bytes of cells"),
        (workbook(Rows=[["input"], *[["x" * 30_000]] * 100]), "bytes of cells"),
    ],
    ids=["far cell", "zip bomb", "declared texts", "one text in every cell"],
)
def test_a_small_file_that_would_load_as_a_huge_one_is_refused(data, message):
    with pytest.raises(LimitExceeded, match=message):
        read(data, row_file_bytes=1_000_000)


@pytest.mark.parametrize("data", [SMALL[:500], edited(SMALL, b"</sheetData>", b"")], ids=["cut", "bad XML"])
def test_a_damaged_workbook_is_refused(data):
    with pytest.raises(Invalid, match="damaged"):
        read(data)


def test_an_error_cell_reads_as_it_does_in_the_csv():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["input", "expected"], ["#DIV/0!", "#N/A"]):
        book.active.append(row)
    book.save(saved)
    assert read_rows(saved.getvalue(), "rows.xlsx", None, Limits()).cases == [Case("#DIV/0!", "#N/A")]


@pytest.mark.parametrize(("top", "left"), [(0, 0), (2, 3)])
def test_a_merged_cell_gives_its_text_to_each_of_its_rows(top, left):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_column(top, left, ["input", "a", "b", "c"])
        sheet.write(top, left + 1, "expected")
        sheet.merge_range(top + 1, left + 1, top + 2, left + 1, "yes")
    assert read(out.getvalue()).cases == [Case("a", "yes"), Case("b", "yes"), Case("c")]


def long_workbook(fill, *, notes=False, **options):
    """A header and two rows, and then 200 rows that `fill` writes."""
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, options) as book:
        sheet, bold = book.add_worksheet("Long"), book.add_format({"bold": True})
        for row, text in enumerate(["input", "one", "two"]):
            sheet.write(row, 0, text)
        for row in range(3, 203):
            fill(sheet, row, bold)
        book.add_worksheet("Other").write_column(0, 0, ["input", "three"] if notes else [])
    return packed.getvalue()


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize("value", ["text {}", "é{}", 1.5])
def test_far_too_many_rows_are_refused_before_the_workbook_is_loaded(monkeypatch, value, inline):
    def fill(sheet, row, bold):
        sheet.write(row, 0, value.format(row) if isinstance(value, str) else value)

    data = long_workbook(fill, constant_memory=inline)
    for mapping in (HeaderMap(limit=2), HeaderMap(sample=2)):
        assert len(read_rows(data, "a.xlsx", mapping, Limits(rows=5)).cases) == 2
    other = read_rows(long_workbook(fill, notes=True), "a.xlsx", HeaderMap(sheet="Other"), Limits(rows=5))
    assert len(other.cases) == 1
    monkeypatch.delattr("app.files.rows.xlsx.CalamineWorkbook")
    with pytest.raises(LimitExceeded, match="rows is over the limit of 5"):
        read_rows(data, "a.xlsx", None, Limits(rows=5))


@pytest.mark.parametrize("inline", [False, True])
@pytest.mark.parametrize(
    "fill",
    [
        lambda sheet, row, bold: sheet.write_blank(row, 0, None, bold),
        lambda sheet, row, bold: sheet.set_row(row, 30, bold),
        lambda sheet, row, bold: sheet.write_string(row, 0, ["", " ", "\u00a0", "\r\n"][row % 4]),
        lambda sheet, row, bold: sheet.write_formula(row, 0, '=" "', None, " "),
    ],
)
def test_rows_that_show_nothing_do_not_count(fill, inline):
    data = long_workbook(fill, constant_memory=inline)
    assert len(read_rows(data, "a.xlsx", None, Limits(rows=5)).cases) == 2
