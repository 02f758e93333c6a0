import base64
import io

import openpyxl
import pytest

from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import read_rows
from tests.support.board_files import Command, write_board
from tests.support.editing import make_board

HEADER, ROWS = "item,price,expected\n", "Tea,2.5,drink\nCake,4,food\n"
PREVIEW = "query($file: RowFileInput!) { previewRows(file: $file) { count skippedLines } }"


def read(text, choice=None):
    return read_rows(text.encode(), "rows.csv", HeaderMap(summary_rows=choice), Limits())


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        *(
            (f"{ROWS}{last}\n", [4])
            for last in (
                "Total,6.5,",
                "TOTALS:,$6.50,-",
                "Grand total,,",
                "Sum,=SUM(B2:B3),",
                "Average,3.25,",
                'Summe,"6,50 €",',
                "Total (2 rows),,",
                "Total price,6.5,",
                ",6.5,",
                "Total,6.5 kg,2 items",
                "Total,3:30,n/a",
                "Total,#DIV/0!,All",
                "* Prices exclude tax,,",
                "Source: the menu",
            )
        ),
        *(
            (f"{units}\n{ROWS}", [2])
            for units in (",(USD),", ",kg,", ",mg/dL,kPa", "text,[€],text", "(name),(in 000s),")
        ),
        (f"{ROWS}Subtotal,6.5,\nJam,1,food\nEgg,2,food\nFridge total,3,\nTotal,9.5,\n", [4, 7, 8]),
        (f",USD,\n{ROWS}Total,6.5,\nMean,3.25,\n\nPrices exclude tax\nAsk the staff\n", [2, 5, 6, 8, 9]),
    ],
)
def test_summary_rows_are_named_then_left_out_or_kept(body, lines):
    with pytest.raises(Invalid, match=f"Line {lines[0]}: .* `summary_rows`"):
        read(HEADER + body)
    numbered = [(number, row) for number, row in enumerate(body.splitlines(), 2) if row]
    clean = "\n".join(row for number, row in numbered if number not in lines)
    assert read(HEADER + body, "skip").cases == read(HEADER + clean).cases
    assert read(HEADER + body, "keep").lines == [number for number, _ in numbered]


@pytest.mark.parametrize(
    "text",
    [
        "input,expected\n2 + 2,4\n3 + 1,4\nTotal cost of 4 apples at $2?,8",
        "input,expected\n2 + 2,4\n3 + 2,5\nSum of 3 and 4,7",
        "input,expected\nDog,Hund\nTotal,Gesamt",
        "input\nkind\nmean\ntotal\nfair",
        "input,expected\nkind,4\nmean,4\nfair,4",
        "input,expected\nkg,g\nkm,m\nl,ml",
        "input,expected\nm,male\nf,female",
        'input,expected\n"[1, 2]",[3]\nnone,0',
        "input,expected\n(a),(b)\n(c),(d)",
        "input,expected\nHello,\nNote: call me back,",
        "input,expected\nHello,Hi\nHow are you?,",
        "input\n\nHello\n\n* a bullet",
        "input\nTotal",
    ],
)
def test_honest_rows_are_cases(text):
    assert len(read(text).cases) == len([line for line in text.splitlines() if line]) - 1


@pytest.mark.parametrize(
    "text",
    [
        "| input | expected |\n|:---|---|\n|a|b|\n|c|d|",
        "input,expected\n-----,--------\na,b\nc,d",
        "\ufeffinput,expected\na,b\n\ufeffinput,expected\nc,d",
        '\ufeff"input","expected"\na,b\n\ufeff"input","expected"\nc,d',
    ],
)
def test_an_underline_or_the_header_of_a_joined_file_is_no_case(text):
    assert [(case.input, case.expected_output) for case in read(text).cases] == [("a", "b"), ("c", "d")]


async def test_workbooks_and_pasted_rows_are_asked_about(api):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["item", "price"], [None, "(USD)"], ["Tea", 2], ["Cake", 4], ["Total", 6]):
        book.active.append(row)
    book.save(saved)
    file, board = {"base64": base64.b64encode(saved.getvalue()).decode()}, await make_board(api)
    [error] = await api.refused("importRows", boardId=board["id"], file=file)
    assert error["code"] == "SUMMARY_ROW"
    assert "Line 2: `(USD)`" in error["message"] and "So does line 5." in error["message"]
    preview = await api.query(PREVIEW, file=file | {"summaryRows": "SKIP"})
    assert preview["previewRows"] == {"count": 2, "skippedLines": [2, 5]}

    paste = {"boardId": board["id"], "text": "Tea\t2\nCake\t4\nTotal\t6"}
    assert (await api.refused("pasteRows", **paste))[0]["code"] == "SUMMARY_ROW"
    assert (await api.mutate("pasteRows", "count", summaryRows="KEEP", **paste))["count"] == 3


def test_a_board_file_says_what_to_do_with_them(environment, capsys, fake, tmp_path):
    command = Command(environment, capsys)
    (tmp_path / "rows.csv").write_text("input,expected\nTea,2\nCake,4\nTotal,6\n")
    assert "rows.csv: Line 4: `Total 6`" in command.run(write_board(tmp_path, fake, rows="rows.csv")).stderr
    command.run(write_board(tmp_path, fake, rows={"file": "rows.csv", "summary_rows": "skip"}))
    assert sorted(call.prompt for call in fake.calls) == ["Cake", "Say Cake", "Say Tea", "Tea"]
