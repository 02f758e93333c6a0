import csv
import json
from xml.etree import ElementTree

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from python_calamine import CalamineWorkbook

from app.exports.figures import money, one_line, score_text
from app.scorers.checks.grades import Scale
from tests.support.board_files import numbered_rows, write_board
from tests.support.fake_provider import Answer

ORDINARY = [
    r'{"say":"a, \"b\""}',
    "two\nlines\r\nthree",
    "Zoë 東京 🙂",
    "-5",
    "+3.5",
    "007",
    "a = b",
    "-",
    "'x",
]
FORMULAS = ["=1+1", "+A1", "-1+2", "@SUM(A1)", "\t=1", " =1", '=HYPERLINK("a")']
AWKWARD = [
    "<r>a & b</r>",
    "{=1+1}",
    "https://example.com",
    "]]><a>",
    "a\u2028b\x85c",
    "_x0041_",
    "x" * 20_000,
]


@pytest.fixture
def exported(command, fake, tmp_path):
    """Runs a board whose rows the provider echoes, and gives the file."""

    def export(extension, texts, *options, **keys):
        keys = {"columns": [{"name": "=name", "prompt": "{{input}}"}], "scorers": []} | keys
        path = tmp_path / f"results.{extension}"
        done = command.run(write_board(tmp_path, fake, rows=texts, **keys), "--output", path, *options)
        assert done.status != 2, done.stderr
        return path

    return export


def csv_lines(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_csv_reader_gets_ordinary_text_back(exported):
    lines = csv_lines(exported("csv", ORDINARY + AWKWARD))
    assert [line["output"] for line in lines] == [line["input"] for line in lines] == ORDINARY + AWKWARD
    assert (lines[0]["row"], lines[0]["cost_usd"]) == ("1", "0.000009")


def test_no_csv_field_is_a_formula(exported):
    lines = csv_lines(exported("csv", FORMULAS))
    assert [line["output"] for line in lines] == [f"'{text}" for text in FORMULAS]
    assert (lines[0]["input"], lines[0]["name"]) == ("'=1+1", "'=name")


def test_a_workbook_holds_text_as_text(exported):
    texts = ORDINARY + FORMULAS + AWKWARD
    path = exported("xlsx", [*texts, "🙂" * 20_000])
    header, *lines = CalamineWorkbook.from_path(path).get_sheet_by_name("Cells").to_python()
    *outputs, cut = [line[header.index("output")] for line in lines]
    assert outputs == texts
    assert cut.endswith("holds no more]") and len(cut.encode("utf-16-le")) <= 2 * 32_767
    cells = [cell for sheet in openpyxl.load_workbook(path) for line in sheet for cell in line]
    assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)


def test_a_full_sheet_goes_on_in_the_next(exported, monkeypatch):
    monkeypatch.setattr("app.exports.tables.MOST_XLSX_LINES", 2)
    *sheets, summary = openpyxl.load_workbook(exported("xlsx", list("abcd")))
    assert summary.title == "Summary"
    assert {sheet.title: [cell.value for cell in sheet["E"]] for sheet in sheets} == {
        "Cells": ["input", "a", "b"],
        "Cells 2": ["input", "c", "d"],
    }


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_PAGE_SIZE": "4"}], indirect=True)
def test_json_lines_hold_every_text_exactly_across_pages(exported):
    texts = ORDINARY + FORMULAS + AWKWARD
    lines = [json.loads(line) for line in exported("jsonl", texts).read_text().splitlines()]
    assert [(line["input"], line["output"]) for line in lines] == [(text, text) for text in texts]


def test_junit_counts_passes_failures_errors_and_skips(exported, fake):
    fake.respond = lambda call: Answer(call.prompt, status=400 if call.prompt == "word1" else 200)
    rows = [*numbered_rows(2), {"input": "]]><a>\x1b", "expected": "b"}, "open"]
    root = ElementTree.parse(exported("xml", rows, "--require", "A>0.9", scorers=["exact"])).getroot()
    requirements, column = root
    assert root.attrib == {"name": "words", "tests": "5", "failures": "2", "errors": "1", "skipped": "1"}
    assert requirements.find("testcase/failure").get("message") == "The mean is 0.5 over 2 rows."
    assert [test[0].tag for test in column] == ["system-out", "error", "failure", "skipped"]
    assert column[2].find("system-out").text == "]]><a>\ufffd"


def test_markdown_lets_no_users_text_format_link_or_mention(exported):
    odd = "a|b `c` <img src=x> [d](e) @f **g** www.h.com </details>"
    columns = [{"name": "*a*|<b>", "prompt": "no {{input}}"}, {"name": "www.h.com", "prompt": "{{input}}"}]
    rows = [{"input": odd, "expected": odd}]
    path = exported("md", rows, "--require", "B>=1", name=odd, columns=columns, scorers=["exact"])
    tokens = MarkdownIt().enable("table").parse(path.read_text())
    inline = [child for token in tokens for child in token.children or ()]
    prose = " ".join(child.content for child in inline if child.type == "text")
    assert {child.type for child in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert {odd, f"no {odd}", "A *a*|<b>"} <= {
        child.content for child in inline if child.type == "code_inline"
    }
    assert "There is no clear winner" in prose and "Met:" in prose and "100% (21 to 100)" in prose
    assert "@" not in prose and "www" not in prose


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (1, "100%"), (0.9996, "99.96%"), (0.004, "0.4%"), (2 / 3, "67%")]
)
def test_a_rate_is_never_rounded_to_none_or_all(share, text):
    assert score_text(share, Scale()) == text


def test_small_amounts_keep_two_digits():
    assert [money(nanos) for nanos in (0, 280_000, 5 * 10**12)] == ["$0", "$0.00028", "$5,000.00"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(), st.integers(1, 40))
def test_one_line_is_short_and_has_no_control(text, most):
    shown = one_line(text, most)
    assert len(shown) <= most and len(shown.splitlines()) <= 1
    assert not any(ord(sign) < 32 or 127 <= ord(sign) < 160 for sign in shown)
