import csv
import io
import json
import random

import pytest

from app.core.cases import Case
from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits
from app.files.rows.decoding import decode
from app.files.rows.mapping import HeaderMap
from app.files.rows.pasted import read_pasted
from app.files.rows.reader import read_rows

CLEAN = "input,expected\nCafé €5,007\nsecond,yes\n"
CASES = [Case("Café €5", "007"), Case("second", "yes")]


def read(content, name="rows.csv", mapping=None, **limits):
    data = content if isinstance(content, bytes) else content.encode()
    return read_rows(data, name, mapping, Limits(**limits))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        *(CLEAN.replace(",", delimiter) for delimiter in (";", "\t", "|", ", ")),
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", "\n,\n", '\n"",""\n', ",,\n")),
        *(
            title + CLEAN
            for title in ("Tickets\n", "Tickets, March, all\n\n", "sep=,\n", "By,me\nOn,Monday\n")
        ),
        CLEAN.replace("input,expected", "INPUT,Expected Output"),
        CLEAN.replace("second", "input,expected\nsecond"),
        CLEAN.rstrip(),
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert read(content).cases == CASES


def test_semicolons_keep_decimal_commas():
    assert read("\ufeffinput;expected\n1,5 + 1;2,5").cases == [Case("1,5 + 1", "2,5")]


@pytest.mark.parametrize("title", ["", "Export\n", "Export,\n", "Export, March\n\n"])
def test_unknown_headers_become_fields_below_any_title(title):
    assert read(title + "q,a,b\n1,2,3\n4,5,6\n").cases[0] == Case({"q": "1", "a": "2", "b": "3"})


@pytest.mark.parametrize("header", ["input", "question"])
def test_one_column_of_prompts_is_never_split(header):
    prompts = ["Hello, world", "Well, then; go", '"Stop" he said, twice']
    cases = read("\n".join([header, *prompts])).cases
    assert [case.input for case in cases] == [p if header == "input" else {header: p} for p in prompts]


def test_one_column_of_decimals_is_not_a_table_below_a_title():
    assert read("amount\n1,5\n2,5\n3,5\n").cases[0] == Case({"amount": "1,5"})


def test_a_title_as_wide_as_the_table_is_set_off_by_a_blank_line():
    assert read("Exported,Monday\n\ninput,tone\na,dry\n").headers == ["input", "tone"]


def test_a_cell_that_says_input_is_not_the_header():
    assert len(read("q,a\nmouse,input\nscreen,output\n").cases) == 2


def test_metadata_blank_answers_and_source_lines():
    found = read('Title\n\nInput,tone,expected,Metadata.ID\n"a\nb",dry,,1\n\nc,warm,x,2\n')
    assert found.cases == [
        Case({"input": "a\nb", "tone": "dry"}, None, {"ID": "1"}),
        Case({"input": "c", "tone": "warm"}, "x", {"ID": "2"}),
    ]
    assert found.lines == [4, 7]
    assert found.headers == ["Input", "tone", "expected", "Metadata.ID"]


def test_a_mapping_picks_columns_and_the_applied_one_gives_the_same_rows():
    text = "Ticket ID,Subject,Body,Agent,Category\n7,Hi,Help,Kim,billing\n"
    found = read(text, mapping=HeaderMap(None, ["Subject", "Body"], "category", ["Ticket ID"]))
    assert found.cases == [Case({"Subject": "Hi", "Body": "Help"}, "billing", {"Ticket ID": "7"})]
    assert found.mapping.expected_output == "Category"
    assert read(text, mapping=found.mapping) == found
    assert read(text, mapping=HeaderMap(input=["Body"], bare_input=True)).cases == [Case("Help")]


def test_a_misspelt_mapping_names_the_nearest_header():
    with pytest.raises(
        Invalid, match=r"Did you mean `Category`\? The headers are `Body`, `Category`"
    ) as caught:
        read("Body,Category\na,b\n", mapping=HeaderMap(expected_output="Catgory"))
    assert caught.value.field == ("expected_output",)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("q,a\none,two,three", "Line 2: There are more cells"),
        ("q,a\n1,2,3\n4,5,6\n7,8,9", "Line 2: There are more cells"),
        ('input,expected\na,b\n"open,c\nd,e\n', "Line 3: A quote"),
        ("q,q\n1,2", "`q` is there twice"),
        ("input,expected,expected_output\n1,2,3", "each mean the expected output"),
        ("expected\n1", "No column is left"),
        ("What is two and two?\nWho are you?", "not a header"),
        ("", "no rows"),
        ("input\n", "no rows below"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (CLEAN.encode("utf-16-le"), "save the file as UTF-8"),
        ("input\na".encode("utf-16-le"), "Save it as UTF-8"),
        ('{"input": "a"}\n\n{"input": b}', "Line 3: This is not valid JSON"),
        ('{"input": "a"}\n{"expected": "b"}', "Line 2: The row has no input"),
        ('[{"input": "a"},\n 3]', "Line 2: Expected a row"),
        ('[{"input": "a"}', "Expecting `,` or `]`"),
        ('{"input": NaN}', "Line 1: JSON cannot hold NaN"),
        ('{"a": [{"input": "a"}], "b": [{"input": "b"}]}', "lists at `a`, `b`. Set `path`"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause_and_place(content, message):
    with pytest.raises(Invalid, match=message):
        read(content)


def test_json_and_json_lines_keep_types_whatever_the_file_is_called():
    rows = [
        {"input": {"n": 1}, "expected": 0, "metadata": {"a": [1]}},
        {"input": "x" * 9_000, "expected": ""},
    ]
    cases = [Case({"n": 1}, 0, {"a": [1]}), Case("x" * 9_000, "")]
    as_lines = read("\n\n".join(map(json.dumps, rows)), None)
    assert (as_lines.cases, as_lines.lines) == (cases, [1, 3])
    assert read(json.dumps(rows, indent=2), "rows.JSON").cases == cases
    assert read('["a", "b"]', "rows.json").cases == [Case("a"), Case("b")]


@pytest.mark.parametrize(
    ("content", "limits"),
    [
        ("input\n" + "a\n" * 4, {"rows": 3}),
        ('{"input": 1}\n' * 4, {"rows": 3}),
        ("input\n" + "é" * 60, {"row_bytes": 100}),
        ('{"input": "' + "a" * 100_000, {"row_bytes": 100}),
        (CLEAN, {"row_file_bytes": 10}),
        ('"a",' * 20_000, {}),
        ('{"input": ' + "[" * 70 + "]" * 70 + "}", {}),
        ('{"input": ' + "[" * 100_000, {}),
        (",".join(map(str, range(3_000))) + "\n1", {}),
        (",".join(map(str, range(1_000))) + "\n1" * 1_000, {"row_file_bytes": 1_000_000}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_limits_hold(content, limits):
    with pytest.raises(LimitExceeded):
        read(content, **limits)


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("a, b\nc; d\te\r\n\n", [Case("a, b"), Case("c; d", "e")]),
        ('"two\nlines"\t"say ""hi"""', [Case("two\nlines", 'say "hi"')]),
        ('"Hi" she said\n"open\n5" nail\tx', [Case('"Hi" she said'), Case('"open'), Case('5" nail', "x")]),
        ('"To be or not to be"', [Case('"To be or not to be"')]),
        ('{"a": 1}', [Case('{"a": 1}')]),
        ("Input\tExpected\na\tb", [Case("a", "b")]),
        ("q\ttone\texpected\na\tb\tc", [Case({"q": "a", "tone": "b"}, "c")]),
    ],
)
def test_pasted_rows(text, cases):
    assert read_pasted(text, Limits()).cases == cases


def test_a_third_pasted_column_needs_headers():
    with pytest.raises(Invalid, match=r"Line 2: .* line of headers"):
        read_pasted("a\tb\nc\td\te", Limits())
    mapping = HeaderMap(input=["q"], expected_output="a")
    assert read_pasted("q\tx\ta\n1\t2\t3", Limits(), mapping).cases == [Case({"q": "1"}, "3")]


def test_whatever_the_csv_module_writes_reads_back():
    rng = random.Random(1)
    for _ in range(500):
        cell = lambda: "".join(rng.choices('a ,;|\t\n"é😀', k=rng.randint(0, 6)))  # noqa: E731
        rows = [[cell() + "x" + cell(), cell() + "y"] for _ in range(rng.randint(1, 4))]
        delimiter, out = rng.choice(",;\t|"), io.StringIO()
        csv.writer(out, delimiter=delimiter).writerows([["input", "expected"], *rows])
        cases = [Case(*row) for row in rows]
        assert read(out.getvalue().encode(rng.choice(["utf-8", "utf-16"]))).cases == cases
        if delimiter == "\t":
            assert read_pasted(out.getvalue(), Limits()).cases == cases


def test_no_text_is_too_odd_to_decode():
    rng = random.Random(2)
    for _ in range(500):
        text = "".join(rng.choices("aZ ,\x01§€é¿ß→日本😀", k=rng.randint(1, 30)))
        assert decode(text.encode()).text == decode(text.encode("utf-16")).text == text
        western = "".join(rng.choices("abc ,€é“”ü", k=rng.randint(1, 30))) + "é."
        assert decode(western.encode("cp1252"), "windows-1252").text == western


def test_noise_is_read_or_refused_but_never_crashes():
    rng = random.Random(3)
    pieces = [
        '"',
        ",",
        ";",
        "\t",
        "\n",
        " ",
        "input",
        "expected",
        "metadata",
        "a",
        "{",
        "}",
        "[",
        "]",
        ":",
        "\0",
    ]
    outcomes = set()
    for _ in range(2_000):
        try:
            outcomes.add(bool(read("".join(rng.choices(pieces, k=rng.randint(0, 12)))).cases))
        except Invalid:
            outcomes.add(False)
    assert outcomes == {True, False}
