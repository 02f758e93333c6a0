"""Files in the shapes that datasets are published in. Their content is made up."""

import bz2
import csv
import gzip
import io
import json
import lzma
import random
import sys
import tarfile
from itertools import accumulate

import pytest
import yaml
from arro3.core import Array, DataType, Field, Table, list_array, struct_array
from arro3.io import write_parquet

from app.core.cases import Case
from app.core.errors import Invalid, LimitExceeded
from app.core.limits import MEGABYTE, Limits
from app.files.rows import decoding, parquet, reader
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import read_rows
from app.stats.sampling import shuffled

ROWS = [{"input": f"Café {n}?", "expected": f"a{n}"} for n in range(6)]
CASES = [Case(row["input"], row["expected"]) for row in ROWS]
USER, SYSTEM = {"role": "user", "content": "Hi"}, {"role": "system", "content": "Be brief."}
ANSWER = {"role": "assistant", "content": "Hello"}


def jsonl(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def table(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def arrow(values):
    """A field that a value lacks is null, and a list that it lacks is empty."""
    first = next(value for value in values if value is not None)
    if isinstance(first, dict):
        keys = dict.fromkeys(key for value in values for key in value)
        parts = {key: arrow([value.get(key) for value in values]) for key in keys}
        return struct_array(list(parts.values()), fields=[Field(key, one.type) for key, one in parts.items()])
    if isinstance(first, list):
        ends = Array(list(accumulate((len(value or ()) for value in values), initial=0)), DataType.int32())
        return list_array(ends, arrow([item for value in values for item in value or ()]))
    return Array(values, DataType.string() if isinstance(first, str) else DataType.int64())


def as_parquet(rows, compression="snappy"):
    columns = {key: arrow([row[key] for row in rows]) for key in rows[0]}
    write_parquet(Table.from_pydict(columns), file := io.BytesIO(), compression=compression)
    return file.getvalue()


def read(content, name="rows", limits=None, **mapping):
    data = content if isinstance(content, bytes) else content.encode()
    return read_rows(data, name, HeaderMap(**mapping), limits or Limits())


def expected(content, name="rows", **mapping):
    return [case.expected_output for case in read(content, name, **mapping).cases]


CSV = table([ROWS[0], *(row.values() for row in ROWS)])
FORMS = {
    "rows.csv": CSV,
    "rows.csv.gz": gzip.compress(CSV.encode("utf-16")),
    "rows.jsonl": jsonl(ROWS),
    "rows.jsonl.GZ": gzip.compress(jsonl(ROWS[:3]).encode()) + gzip.compress(jsonl(ROWS[3:]).encode()),
    "wrapped.json": json.dumps({"version": 2, "tags": ["a"], "questions": ROWS, "n": 6}, indent=1),
    "deep.json": json.dumps({"result": {"page": 1, "hits": ROWS}}),
    "rows.yaml": yaml.safe_dump(ROWS),
    "wrapped.yml.gz": gzip.compress(yaml.safe_dump({"name": "x", "cases": ROWS}).encode()),
    "snappy.parquet": as_parquet(ROWS),
    "nameless": as_parquet(ROWS, "zstd(3)"),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_rows_and_the_same_sample(name):
    assert read(FORMS[name], name).cases == CASES
    drawn = [CASES[place] for place in sorted(shuffled(5, 7)[:3])]
    assert read(FORMS[name], name, Limits(rows=3), limit=5, sample=3, seed=7).cases == drawn


def test_a_limit_reads_no_further_and_counts_only_cases():
    assert read(jsonl(ROWS) + "{broken", limit=6).cases == CASES
    totals = "input,n\na,1\nb,2\nSubtotal,3\nc,4\nd,5\n"
    assert read(totals, limit=2).lines == [2, 3]
    assert read(totals, limit=3, summary_rows="skip").lines == [2, 3, 5]


def test_the_answer_is_extracted_from_a_worked_solution():
    rows = jsonl([{"question": "2 + 40?", "answer": "2 + 40 = <<2+40=42>>42\n#### 42"}])
    found = read(rows, expected_output="answer", extract={"regex": "#### (.+)"})
    assert found.cases == [Case({"question": "2 + 40?"}, "42")]


QUESTIONS = [
    {"question": "Where?", "answers": [{"text": "Oslo"}, {"text": "in Oslo"}, {"text": "Oslo"}]},
    {"question": "Why?", "answers": []},
]
ARTICLES = {"version": "2", "data": [{"title": "T", "paragraphs": [{"qas": QUESTIONS, "context": "C"}]}]}


@pytest.mark.parametrize(
    ("content", "name", "path"),
    [
        (json.dumps(ARTICLES), "dev.json", "data.paragraphs.qas"),
        (json.dumps(ARTICLES), "dev.json", "$.data[*].paragraphs[*].qas"),
        (yaml.safe_dump(ARTICLES), "dev.yaml", "data.*.paragraphs.*.qas"),
        (jsonl(ARTICLES["data"] + [{"header": "no questions"}]), "dev.jsonl", "paragraphs.qas"),
    ],
)
def test_questions_inside_paragraphs_keep_their_context_and_hide_their_answers(content, name, path):
    assert read(content, name, path=path, expected_output="answers.text", any_of=True).cases == [
        Case({"title": "T", "context": "C", "question": "Where?"}, {"any_of": ["Oslo", "in Oslo"]}),
        Case({"title": "T", "context": "C", "question": "Why?"}),
    ]


def test_nested_fields_of_parquet_and_of_a_tables_json_cells():
    row = {"q": {"stem": "Where?", "id": 7}, "answers": {"text": ["Oslo", "in Oslo"]}}
    mapping = {"input": ["Q.stem"], "expected_output": "answers.text.0", "metadata": ["q.id"]}
    for content in (as_parquet([row]), table([row, map(json.dumps, row.values())])):
        assert read(content, **mapping).cases == [Case({"Q.stem": "Where?"}, "Oslo", {"q.id": 7})]
    assert expected(jsonl([row]), expected_output="answers.text") == [["Oslo", "in Oslo"]]
    assert expected(jsonl([row]), expected_output="answers.text[-1]") == ["in Oslo"]


EXAM = [[f"Which is {n}, really?", n, "two", "two", "four", "ABCD"[n % 2]] for n in range(5)]
NAMES = ["question", "A", "B", "C", "D", "expected"]


def test_headers_name_the_columns_of_a_table_that_has_none():
    first = Case({"question": "Which is 0, really?", "A": "0", "B": "two", "C": "two", "D": "four"}, "A")
    for content in (table(EXAM), table(EXAM).replace(",", ";").replace("; r", ", r"), table([NAMES, *EXAM])):
        cases = read(content, headers=NAMES).cases
        assert (cases[0], len(cases)) == (first, 5)
    assert read("a, b\nc", headers=["input"]).cases == [Case("a, b"), Case("c")]
    assert read("a, b\nc, d", headers=["input", "expected"]).cases == [Case("a", "b"), Case("c", "d")]
    assert read("1,a,x", headers=["", "input", ""]).cases == [Case("a")]


@pytest.mark.parametrize(
    "content",
    [
        table(EXAM),
        "Who won?,Ann\nWho lost?,Bo",
        "fine,pos\nbad,neg\nnice,pos\nok,pos",
        "3,4\n5,6",
        "The heart has,two,four,B\nSkin is,soft,hard,A\nWhich is a bone?,eye,ear,C\nBile is,red,green,D",
    ],
)
def test_a_table_that_seems_to_lack_a_header_says_so(content):
    with pytest.raises(Invalid, match=r"Line 1: This reads like a row.*`headers`") as refusal:
        read(content)
    assert refusal.value.code == "NO_HEADER"


@pytest.mark.parametrize(
    "content", ["What went wrong?,Why was that?\nIt broke.,No idea.", "city,2023,2024\nOslo,1,2", "0,1\na,b"]
)
def test_unusual_headers_are_still_headers(content):
    assert read(content).lines == [2]


@pytest.mark.parametrize(
    "content",
    ["message,spam\nBuy now,spam\nHi,ham\nWin,spam", "Q,A\nPick one,B\nAnd now,C\nAnd then,D"],
)
def test_a_header_may_be_like_its_labels(content):
    assert read(content).lines == [2, 3, 4]


def test_a_path_through_a_list_joins_the_lists_of_its_items():
    rows = jsonl([{"q": "?", "answers": [{"text": ["a", "b"]}, {"text": []}, {"text": ["c"]}]}] * 2)
    assert expected(rows, expected_output="answers.text", any_of=True) == [{"any_of": ["a", "b", "c"]}] * 2


def test_two_labels_name_false_and_true():
    rows = jsonl({"q": "?", "answer": answer} for answer in (True, False, "True"))
    assert expected(rows, expected_output="answer", labels=["no", "yes"]) == ["yes", "no", "yes"]


def test_a_last_turn_that_calls_a_tool_in_another_form_is_not_an_empty_answer():
    legacy = ANSWER | {"content": None, "function_call": {"name": "find", "arguments": '{"n": 1}'}}
    parts = ANSWER | {"content": [{"type": "tool_use", "id": "1", "name": "find", "input": {"n": 1}}]}
    image = ANSWER | {"content": [{"type": "image_url"}]}
    found = read(jsonl({"messages": [USER, legacy, USER, last]} for last in (legacy, parts, image))).cases
    calls = [{"name": "find", "arguments": {"n": 1}}]
    assert found == [Case({"messages": [USER, legacy, USER]}, one) for one in (calls, calls, None)]


def test_labels_name_an_answer_that_is_a_number():
    rows = jsonl({"question": "?", "answer": answer} for answer in (0, "3", 2.0, "B", -1))
    assert expected(rows, expected_output="answer", labels=list("ABCD")) == ["A", "D", "C", "B", None]


def test_a_cell_lists_acceptable_answers():
    rows = table([["Question", "Correct Answers"], ["a", "Yes; It is so; "], ["b", "No"], ["c", ""]])
    found = expected(rows, expected_output="Correct Answers", separator=";")
    assert found == [{"any_of": ["Yes", "It is so"]}, "No", None]
    assert expected(table([["input", "expected"], ["a", '["x", 2]']]), any_of=True) == [{"any_of": ["x", 2]}]


def test_the_last_assistant_turn_of_a_chat_is_its_expected_output():
    call = {"id": "1", "type": "function", "function": {"name": "find", "arguments": '{"city": "Oslo"}'}}
    rows = [
        {"messages": [SYSTEM, USER, ANSWER | {"weight": 0}, USER, ANSWER]},
        {"messages": [USER, {"role": "assistant", "tool_calls": [call]}]},
        {"messages": [USER | {"role": "User"}]},
    ]
    for content in (jsonl(rows), as_parquet(rows)):
        assert read(content).cases == [
            Case({"messages": [SYSTEM, USER, ANSWER, USER]}, "Hello"),
            Case({"messages": [USER]}, [{"name": "find", "arguments": {"city": "Oslo"}}]),
            Case({"messages": [USER]}),
        ]
    assert read(jsonl([{"turns": [USER, ANSWER]}]), chat="turns").cases == [
        Case({"messages": [USER]}, "Hello")
    ]


@pytest.mark.parametrize(
    ("row", "mapping"),
    [
        ({"messages": [USER, ANSWER], "question": "And?"}, {}),
        ({"messages": [USER, ANSWER]}, {"input": ["messages"]}),
        ({"messages": [USER, ANSWER]}, {"in_templates": ["messages"]}),
        ({"input": "a", "ideal": "b"}, {"in_templates": ["ideal"]}),
        ({"question": "a", "choices": ["b", "c"]}, {}),
        ({"question": "a", "sources": [{"text": "b"}]}, {"detect_shape": False}),
        ({"question": "a", "sources": [{"text": "b"}]}, {"name": "one.jsonl"}),
        ({"question": "a", "sources": [{"text": "b"}]}, {"in_templates": ["question"]}),
    ],
)
def test_a_row_that_is_read_for_what_it_has_stays_whole(row, mapping):
    assert read(json.dumps(row), **mapping).cases == [Case(row)]


def test_a_lone_object_with_a_standard_field_is_a_row():
    sources = {"sources": [{"text": "a"}, {"text": "b"}]}
    assert read(json.dumps(sources | {"Expected": "b"})).cases == [Case(sources, "b")]
    assert read(json.dumps(sources | {"Input": "b"})).cases == [Case(sources | {"input": "b"})]
    assert read(json.dumps(sources), detect_shape=False).count == 2


def test_ideal_is_the_expected_output_and_a_list_there_is_acceptable_answers():
    rows = jsonl({"input": [SYSTEM, USER], "ideal": ideal} for ideal in ("[1, 2]", ["Hi", "Hello"], ["Hi"]))
    assert read(rows).cases == [
        Case([SYSTEM, USER], one) for one in ("[1, 2]", {"any_of": ["Hi", "Hello"]}, "Hi")
    ]


def test_yaml_values_stay_as_typed():
    found = read("# Cases\n- input: no\n  expected: 1.10\n- 42\n- {input: 007, expected: 3}", "rows.yaml")
    assert (found.cases, found.lines) == ([Case("no", "1.10"), Case("42"), Case("007", 3)], [2, 4, 5])


ANSWERED = jsonl([{"q": "a", "answers": {"text": ["#### 1"]}}, {"q": "b", "answers": {"text": ["two"]}}])


@pytest.mark.parametrize(
    ("content", "name", "mapping", "message"),
    [
        (
            ANSWERED,
            "",
            {"expected_output": "answers.txt"},
            "No row has a value at `answers.txt`.*`answers.text`",
        ),
        (
            ANSWERED,
            "",
            {"expected_output": "answers.text.0", "extract": {"regex": "# (.)"}},
            "Line 2: .*`two`",
        ),
        (
            ANSWERED,
            "",
            {"expected_output": "q", "labels": ["A"]},
            "Line 1: .*`a` is not a number from 0 to 0",
        ),
        (ANSWERED, "", {"extract": {"regex": "1"}}, "`extract` needs an expected output"),
        (ANSWERED, "", {"chat": "q"}, "Line 1: `q` must be a list of messages"),
        (ANSWERED, "", {"headers": ["a"]}, "`headers` is for a table"),
        (ANSWERED, "", {"seed": 1}, "`seed` picks the rows of a `sample`"),
        (ANSWERED, "", {"sample": 0}, "`sample` must be at least 1"),
        (CSV, "", {"path": "data"}, "`path` is for a JSON"),
        ("Exam,,\na,b,c", "", {"headers": ["x", "y", "z"]}, "Line 1: This reads like a title"),
        ("a,b,c\nd,e", "", {"headers": ["x", "y", "z"]}, "Line 2: There are fewer cells"),
        ("a,b,c", "", {"headers": ["x", "y"]}, "Line 1: There are more cells"),
        ("input,expected\na,\"['x', 'y']\"", "", {"any_of": True}, "Line 2: .* as Python prints it"),
        (json.dumps(ARTICLES), "", {"path": "data.paragraph"}, "Did you mean `data.paragraphs`"),
        ('{"data": [\n{"input": "a"},\n{"input": b}]}', "", {}, "Line 3: This is not valid JSON"),
        ('{"data": [{"input": "a"}, {"expected": "b"}]}', "", {}, "Line 1, row 2: The row has no input"),
        ("- input: a\n- [b]", "a.yaml", {}, "Line 2: Expected a row"),
        ("- input: a\n- input: b: c", "a.yaml", {}, "Line 2: This is not valid YAML"),
        (FORMS["rows.csv.gz"][:-12], "", {}, "gzip file is damaged or cut short"),
        (FORMS["nameless"][:-12], "", {}, "Parquet file is damaged, cut short"),
        ("version https://git-lfs.example/spec/v1\nsize 9", "a.parquet", {}, "git lfs pull"),
        ("<!DOCTYPE html>\n<html>\n<body>Rows</body>", "a.csv", {}, "This is a web page"),
        (bz2.compress(CSV.encode()), "", {}, "packed with bzip2"),
        (lzma.compress(CSV.encode()), "", {}, "packed with bzip2, xz"),
        (gzip.compress(tarfile.TarInfo("a.csv").tobuf()), "", {}, "tar archive"),
        ('{"input": {"0": "a", "1": "b"}, "expected": {"0": "c", "1": "d"}}', "", {}, "as pandas writes it"),
        (json.dumps(ARTICLES), "", {"expected_output": "answers"}, "set `path` .*`data.paragraphs.qas`"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_fault_is_refused_with_its_cause_and_place(content, name, mapping, message):
    with pytest.raises(Invalid, match=message):
        read(content, name, **mapping)


def test_without_its_extra_parquet_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "arro3", None)
    with pytest.raises(Invalid, match=r"proofboard\[parquet\]"):
        read(FORMS["nameless"])


@pytest.mark.parametrize("pack", [lambda rows: gzip.compress(jsonl(rows).encode()), as_parquet])
def test_a_small_file_that_unpacks_to_much_meets_the_limit(pack):
    packed = pack([{"input": "x" * 10_000}] * 300)
    assert len(packed) < 50_000
    with pytest.raises(LimitExceeded, match=r"unpacked bytes .*ROW_FILE_BYTES"):
        read(packed, limits=Limits(row_file_bytes=MEGABYTE))


def test_parquet_that_exhausts_its_readers_memory_meets_the_limit(monkeypatch):
    monkeypatch.setattr(parquet, "MEMORY_BYTES", 100 * MEGABYTE)
    assert read(FORMS["nameless"]).cases == CASES
    with pytest.raises(LimitExceeded, match="100 MB of memory"):
        read(as_parquet([{"input": "x" * 30 * MEGABYTE}], "zstd(1)"))


@pytest.mark.parametrize(
    ("name", "mapping", "message"),
    [
        ("rows.csv", {}, "4 rows is over the limit of 3 .* `limit` or `sample`"),
        ("rows.jsonl", {"sample": 2}, "SCANNED_ROWS"),
        ("wrapped.json", {"limit": 1}, "SCANNED_ROWS"),
        ("rows.yaml", {}, "bytes of YAML"),
    ],
)
def test_limits_hold(name, mapping, message):
    with pytest.raises(LimitExceeded, match=message):
        read(FORMS[name], name, Limits(rows=3, scanned_rows=5, config_bytes=50), **mapping)


@pytest.mark.parametrize("seed", range(20))
def test_where_the_pieces_of_a_file_end_makes_no_difference(seed, monkeypatch):
    chance = random.Random(seed)
    texts = ["a" + "".join(chance.choices('aé😀,"\n \\', k=chance.randrange(300))) for _ in range(30)]
    rows = [{"input": text, "expected": str(place)} for place, text in enumerate(texts)]
    wrapped = json.dumps({"rows": rows}, ensure_ascii=False, indent=seed % 3 or None)
    piece = chance.randrange(40, 200)
    monkeypatch.setattr(decoding, "PIECE_BYTES", piece)
    monkeypatch.setattr(reader, "PIECE_BYTES", piece)
    for text in (jsonl(rows), wrapped, table([rows[0], *(row.values() for row in rows)])):
        data = text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))
        assert read(data).cases == [Case(*row.values()) for row in rows]
    with pytest.raises(Invalid, match="Line 302: The byte 0xFF"):
        read(("input\n" + "éé\r\n" * 300).encode() + b"\xff", encoding="utf-8")


def test_a_table_that_is_longer_than_its_window_keeps_its_rows_and_lines():
    cells = [f'{place} "a",\n' + "b" * 90_000 for place in range(40)]
    found = read(
        table([["input", "expected"], *([cell, "x"] for cell in cells)]), limits=Limits(row_bytes=10**5)
    )
    assert ([case.input for case in found.cases], found.lines) == (cells, list(range(2, 82, 2)))
