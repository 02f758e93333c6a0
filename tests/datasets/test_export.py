import base64
import csv
import io
import re
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.cases import Case
from app.core.limits import Limits
from app.datasets import export
from app.datasets.files import as_csv, as_json_lines
from app.datasets.holders import clean_split
from app.datasets.importing import SPLIT_HEADER
from app.files.rows.reader import open_rows, read_rows
from app.files.rows.spool import Spool
from tests.support.evidence import make_dataset, rows_in, save_version

PIECES = [
    "a",
    "é",
    " ",
    ",",
    ";",
    "\t",
    "|",
    '"',
    "\n",
    "\r",
    "=",
    "-",
    "1",
    "'",
    "{",
    "input",
    "expected",
    "Total",
    "(kg)",
    "\u2028",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
KEYS = st.sampled_from(["q", "two words", "input", "Split", "expected", "metadata.x", "=x", "x:json", ""])
VALUES = st.recursive(
    TEXTS | st.integers(-5, 5) | st.booleans(),
    lambda inner: (
        st.lists(inner | st.none(), max_size=2) | st.dictionaries(KEYS, inner | st.none(), max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def datasets(draw):
    alike = st.fixed_dictionaries(dict.fromkeys(draw(st.lists(KEYS, min_size=1, max_size=2)), TEXTS | VALUES))
    inputs = draw(st.sampled_from([TEXTS, VALUES, alike]))
    expected = draw(st.sampled_from([st.none(), TEXTS, VALUES | st.none()]))
    metadata = draw(st.sampled_from([st.none(), alike, alike | st.none()]))
    rows = st.tuples(st.builds(Case, inputs, expected, metadata), TEXTS.map(clean_split))
    return draw(st.lists(rows, min_size=1, max_size=4))


@pytest.mark.parametrize(("write", "name"), [(as_csv, "rows.csv"), (as_json_lines, "rows.jsonl")])
@settings(max_examples=300, derandomize=True, deadline=None)
@given(rows=datasets())
def test_an_export_reads_back_as_the_same_rows(write, name, rows):
    with closing(Spool()) as spool:
        read = open_rows(io.BytesIO(b"".join(write(rows))), name, spool, None, Limits(), SPLIT_HEADER)
        assert [(row.case, clean_split(row.aside)) for row in read] == rows


def test_no_text_in_a_csv_starts_a_formula():
    rows = [(Case({"q": text}, text, {"=k": text}), text) for text in ("=1+1", "@SUM(A1)", "\t-2+3", "+cmd")]
    text = b"".join(as_csv(rows)).decode("utf-8-sig")
    cells = [cell for line in csv.reader(io.StringIO(text)) for cell in line]
    assert len(cells) == 20 and not any(re.match(r"\s*[=+@-]", cell) for cell in cells)


async def test_a_csv_guards_only_the_cell_that_needs_it(api):
    texts = ["Hello", "- it's the dogs' list", "'+' adds", ""]
    rows = [{"input": {"q": text}, "expectedOutput": "yes"} for text in texts]
    dataset = await make_dataset(api)
    await api.mutate("addDatasetRows", datasetId=dataset, rows=rows, replace=True)
    text = (await api.request("GET", f"/api/v1/datasets/{dataset}/rows.csv")).text
    assert text.splitlines() == [
        "\ufeffq,expected_output",
        "Hello,yes",
        "'- it's the dogs' list,yes",
        "'+' adds,yes",
        ",yes",
    ]
    copy = await make_dataset(api, file={"text": text})
    assert [row["input"]["q"] for row in await rows_in(api, copy)] == texts


@pytest.mark.parametrize("extension", ["csv", "jsonl"])
async def test_a_download_imports_as_it_is(api, extension):
    text = "question,expected_output,metadata.lang,split\r\nOne?,1,en,train\r\nZwei?,,de,test\r\n"
    dataset = await make_dataset(api, file={"text": text})
    version, path = await save_version(api, dataset), f"/api/v1/datasets/{dataset}/rows.{extension}"
    reply = await api.request("GET", path)
    copy = await make_dataset(api, file={"base64": base64.b64encode(reply.body).decode()})
    before, after = [[row | {"id": None} for row in await rows_in(api, one)] for one in (dataset, copy)]
    assert before == after
    assert extension != "csv" or reply.text == "\ufeff" + text

    await api.mutate("addDatasetRows", datasetId=dataset, replace=True)
    part = await api.request("GET", f"{path}?version_id={version}&split=test")
    assert "Zwei?" in part.text and "One?" not in part.text
    assert f"Tickets-v1-test.{extension}" in part.headers["content-disposition"]


@pytest.mark.parametrize(
    "header",
    ["n:json,expected:json", "n:json ,expected:json ", "n:json, expected:json", "n : JSON,Expected:Json"],
)
def test_json_headers_are_read_as_people_and_spreadsheets_save_them(header):
    read = read_rows(f"{header}\n3,[1]\nFALSE,TRUE\n4,\n".encode(), "rows.csv", None, Limits())
    assert read.cases == [Case({"n": 3}, [1]), Case({"n": False}, True), Case({"n": 4})]


@pytest.mark.parametrize(("edits", "status"), [(1, 200), (3, 409)])
@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_PAGE_SIZE": "2"}], indirect=True)
async def test_an_export_is_read_in_pages_and_again_after_an_edit(api, monkeypatch, edits, status):
    dataset, spooled, added = await make_dataset(api, list("abcde")), export._spooled, []

    async def overtaken(*arguments):
        rows = await spooled(*arguments)
        if len(added) < edits:
            added.append(await api.mutate("addDatasetRows", datasetId=dataset, rows=[{"input": "f"}]))
        return rows

    monkeypatch.setattr(export, "_spooled", overtaken)
    reply = await api.request("GET", f"/api/v1/datasets/{dataset}/rows.csv")
    assert reply.status == status
    assert status == 409 or reply.text.split()[1:] == [f"{letter}," for letter in "abcdef"]
