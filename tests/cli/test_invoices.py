"""Invoices with 8 fields. The new prompt is as good on the whole, and loses dates."""

import csv
import json

import pytest

from tests.support.board_files import write_board
from tests.support.editing import make_board, read_board
from tests.support.running import start

FIELDS = ["number", "vendor", "date", "due", "currency", "net", "tax", "total"]
RULES = {"total": {"tolerance": 0.01}, "vendor": {"ignore_case": True}}
# The rows in which each prompt gets a field wrong. By itself, the loss in `tax` would be significant.
MISTAKES = {
    "today": {"number": range(20, 27), "vendor": range(27, 34), "net": range(34, 40)},
    "new": {"date": range(16), "tax": range(50, 55)},
}


def answer(prompt, row):
    found = {"number": f"{row:04}", "vendor": "ACME", "date": "2026-03-04", "currency": "EUR"}
    found |= {"due": "2026-04-01" if row % 2 else None, "net": 10, "tax": 2.5, "total": 12.51}
    return json.dumps(found | {name: "?" for name, rows in MISTAKES[prompt].items() if row in rows})


@pytest.fixture
def board(tmp_path, fake):
    with (tmp_path / "invoices.csv").open("w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["text", *MISTAKES, *map(str.title, FIELDS)])
        for row in range(80):
            cells = [
                f"{row:04}",
                "Acme",
                "2026-03-04",
                "2026-04-01" * (row % 2),
                "EUR",
                "10.00",
                "2.50",
                "12.50",
            ]
            sheet.writerow([f"Invoice {row}", *(answer(prompt, row) for prompt in MISTAKES), *cells])
    return lambda **keys: write_board(
        tmp_path,
        fake,
        **{
            "columns": [{"name": name, "output": f"{{{{{name}}}}}"} for name in MISTAKES],
            "rows": {"file": "invoices.csv", "expected_output": FIELDS},
            "scorers": [{"kind": "fields", "fields": RULES}],
        }
        | keys,
    )


def test_the_verdict_names_the_field_that_is_surely_worse(command, board):
    done = command.run(board(), "--json")
    [whole] = done.json["summaries"][1]["comparisons"]
    assert (whole["wins"], whole["losses"], whole["decision"]) == (20, 21, "INCONCLUSIVE")
    assert whole["sentence"].endswith("But new is worse on the field “date” (-20 points on 80 rows).")
    assert whole["sentence"] in done.stderr

    fields = {one["name"]: one["results"] for one in done.json["fields"]}
    assert list(fields) == FIELDS
    assert [one["mean"] for one in fields["date"]] == [1, 0.8]
    assert [one["mean"] for name in ("due", "total") for one in fields[name]] == [1] * 4
    tax = fields["tax"][1]["comparison"]
    assert (tax["losses"], tax["decision"]) == (5, "INCONCLUSIVE")

    assert ["date", "80", "100%", "80%", "0/16/64", "worse"] in map(str.split, done.stderr.splitlines())

    first = done.json["cells"][1]
    assert first["expectedOutput"]["due"] is None and set(first["input"]) == {"text", "today", "new"}
    assert first["scores"][0]["fields"] == dict.fromkeys(FIELDS, 1) | {"date": 0}
    assert 'B fail  `date` is "?", not "2026-03-04".' in done.stderr

    shown = command("show", "--field", "tax")
    assert "5 of 80 rows had `tax` wrong." in shown.stdout and "Row 51: " in shown.stdout
    assert "Did you mean `tax`?" in command("show", "--field", "taxx").stderr

    alone = board(rows={"file": "invoices.csv", "expected_output": ["tax"]}, scorers=[{"kind": "fields"}])
    assert command.run(alone, "--json").json["fields"][0]["results"][1]["comparison"]["decision"] == "WORSE"


def test_misspelt_names_are_refused_with_their_place(command, board):
    rule = command.run(board(scorers=[{"kind": "fields", "fields": {"totl": {"tolerance": 1}}}]))
    assert rule.status == 2 and "board.json, line " in rule.stderr and "Did you mean `total`?" in rule.stderr
    header = command.run(board(rows={"file": "invoices.csv", "expected_output": ["number", "vendr"]}))
    assert header.status == 2 and "Did you mean `Vendor`?" in header.stderr


async def test_a_board_has_the_figures_and_the_rows_of_a_field(api):
    made = await api.mutate("createScorer", "scorer { id }", name="fields", kind="fields")
    answers = ['<j>{"a": 1, "b": 2}</j>', '<j>{"a": 1, "b": 3}</j>', "nothing to extract"]
    board = await make_board(
        api,
        columns=[{"output": "{{said}}", "extract": {"regex": "<j>(.*)</j>"}}],
        scorerIds=[made["scorer"]["id"]],
    )
    lines = "".join(json.dumps({"said": said, "a": "1", "b": "2"}) + "\n" for said in answers)
    file = {"name": "rows.jsonl", "text": lines, "mapping": {"expectedFields": ["a", "b"]}}
    await api.mutate("importRows", boardId=board["id"], file=file)
    run_id = await start(api, board, repeats=2)
    async for _ in api.subscribe("subscription($id: ID!) { runFrames(runId: $id) { cursor } }", id=run_id):
        pass
    rows = 'matchingRows(slice: {field: "(wrong field)", value: "b"}) { totalCount }'
    found = await read_board(api, board, f"fields {{ name rows results {{ n mean }} }} {rows}")
    assert found["fields"] == [
        {"name": "a", "rows": 3, "results": [{"n": 3, "mean": pytest.approx(2 / 3)}]},
        {"name": "b", "rows": 3, "results": [{"n": 3, "mean": pytest.approx(1 / 3)}]},
    ]
    assert found["matchingRows"]["totalCount"] == 2
