"""A row's own scorers, which show as `checks`."""

import json
import os

import pytest
import yaml

import proofboard
from app.core.errors import Invalid
from app.core.limits import Limits
from app.files.boards.reader import read_board_file
from app.files.boards.writer import board_file_text
from app.files.rows.mapping import HeaderMap
from app.files.rows.reader import read_rows
from tests.support.agents import agent, agent_board, calling, results_in
from tests.support.board_files import Command, write_board
from tests.support.editing import fault, make_board, make_scorer, prompt, read_board
from tests.support.evidence import make_dataset, rows_in
from tests.support.fake_provider import Answer
from tests.support.processes import process_environment
from tests.support.running import make_lab, run

PARIS = {"kind": "contains", "value": "Paris"}


def judged(rubric, **keys):
    return {"kind": "judge", "rubric": rubric, **keys}


def judging(call):
    if "Rubric:" not in call.prompt:
        return Answer(call.prompt)
    if "Garbled" in call.prompt:
        return Answer("Hm.")
    return Answer(json.dumps({"reasoning": "So it is.", "value": "Fair" in call.prompt}))


def verdicts(fake):
    return [call for call in fake.calls if "Rubric:" in call.prompt]


async def checks_on(api, board):
    found = await read_board(api, board, "cells { nodes { scores { outcome passed label error { code } } } }")
    scores = [cell["scores"][0] for cell in found["cells"]["nodes"]]
    return [one["error"]["code"] if one["error"] else (one["passed"], one["label"]) for one in scores]


async def test_rows_bring_checks_which_names_failures_and_pays_only_for_what_changed(api, fake):
    fake.respond = judging
    short = {"kind": "word_count", "max": 1, "name": "short"}
    own = [[PARIS, "exact"], [PARIS, short, "valid_json"], None]
    rows = [{"input": "In Paris", "metadata": {"n": 1}, "scorers": one} for one in own]
    board = await make_board(api, columns=[prompt(providerId=await make_lab(api, fake))], rows=rows)
    selection = "version scorers { name kind paid assurance } rows { nodes { scorers } }"
    found = await read_board(api, board, selection)
    assert found["scorers"] == [
        {"name": "checks", "kind": "checks", "paid": False, "assurance": "INDEPENDENTLY_OBSERVED"}
    ]
    assert [row["scorers"] for row in found["rows"]["nodes"]] == own
    await run(api, board)
    assert await checks_on(api, board) == [(True, None), (False, "short, valid_json"), "NO_CHECKS"]

    async def give(place, *scorers):
        row_id = board["rows"]["nodes"][place]["id"]
        return await api.mutate(
            "updateRow", "board { version } row { metadata }", id=row_id, row={"scorers": scorers}
        )

    edited = await give(0, judged("Fair"), judged("Harsh", name="tone"), PARIS)
    assert edited["board"]["version"] == (await read_board(api, board))["version"]
    await give(1, judged("Garbled"), PARIS)
    await give(2, judged("Fair"))
    estimate = (await read_board(api, board, "estimate { total { calls } }"))["estimate"]
    assert estimate["total"]["calls"] == 4
    await run(api, board)
    assert await checks_on(api, board) == [(False, "tone"), "UNREADABLE_REPLY", (True, None)]
    assert (await give(1))["row"]["metadata"] == {"n": 1}
    await give(0, judged("Fair"), judged("Harsh", name="tone", negate=True), PARIS)
    before = len(verdicts(fake))
    await run(api, board)
    assert await checks_on(api, board) == [(True, None), "NO_CHECKS", (True, None)]
    assert len(verdicts(fake)) - before == 2

    for scorers, field in [
        ([PARIS, {"kind": "regex", "pattern": "("}], "1.pattern"),
        (["exakt"], "0.kind"),
        (["pairwise"], "0.kind"),
        (["rouge_l"], "0.threshold"),
        ([judged("Fair", model="big")], "0.model"),
        ([7], "0"),
    ]:
        refused = await fault(api, "addRows", boardId=board["id"], rows=[{"input": "a", "scorers": scorers}])
        assert refused == ("INVALID", f"rows.0.scorers.{field}")


async def test_a_datasets_rows_take_them_and_refuse_wrong_ones(api):
    dataset = await make_dataset(api, ["In Paris"])
    [row] = await rows_in(api, dataset)

    async def edit(**changes):
        edited = await api.mutate("updateDatasetRow", "row { scorers metadata }", id=row["id"], row=changes)
        return edited["row"]

    assert (await edit(scorers=[PARIS], metadata={"n": 1}, split="test"))["scorers"] == [PARIS]
    assert (await edit(input="In Rome"))["scorers"] == [PARIS]
    assert await edit(scorers=None) == {"scorers": None, "metadata": {"n": 1}}

    wrong = {"input": "a", "scorers": ["exakt"]}
    assert await fault(api, "updateDatasetRow", id=row["id"], row=wrong) == ("INVALID", "row.scorers.0.kind")
    refused = await fault(api, "addDatasetRows", datasetId=dataset, rows=[wrong])
    assert refused == ("INVALID", "rows.0.scorers.0.kind")


async def test_the_rows_judges_and_a_judge_of_long_transcripts_keep_the_budget(api, fake):
    def respond(call):
        if "Rubric:" in call.prompt:
            return judging(call)
        return Answer("Done.") if len(results_in(call)) == 2 else calling(("find", {"id": "1"}))

    fake.respond = respond
    params = {"max_tokens": 20}
    column = agent({"find": "word " * 300}, maxSteps=3, params=params)
    board = await agent_board(api, fake, column, inputs=())
    own = [judged(f"Fair {number}", reads="transcript", params=params) for number in range(3)]
    await api.mutate(
        "addRows", boardId=board["id"], rows=[{"input": str(n), "scorers": own} for n in range(12)]
    )
    chosen = [(await read_board(api, board))["scorers"][0]["id"]]
    chosen.append(await make_scorer(api, "way", "trajectory", config={"tools": ["find", "find"]}))
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=chosen)
    ran = await run(api, board, budget={"tokens": 25_000})
    assert ran["stopReason"] == "BUDGET_EXHAUSTED"
    assert sum(call.input_tokens + call.output_tokens for call in fake.calls) <= 25_000
    assert [True, True] in [[one["passed"] for one in cell["scores"]] for cell in ran["cells"]]
    assert all(call.prompt.count("word") == 600 for call in verdicts(fake))


def test_files_of_rows_and_boards_carry_them(tmp_path):
    def rows(name, text):
        return read_rows(text.encode(), name, HeaderMap(), Limits()).cases

    quoted = json.dumps([PARIS]).replace('"', '""')
    table = rows("a.csv", f'question,Scorers\nWhere?,"{quoted}"\nWhy?,\n')
    lines = rows("a.jsonl", json.dumps({"question": "Where?", "scorers": [PARIS]}) + '\n{"question": "Why?"}')
    assert table == lines
    assert [(case.input, case.scorers) for case in table] == [
        ({"question": "Where?"}, [PARIS]),
        ({"question": "Why?"}, None),
    ]
    assert rows("a.jsonl", '{"input": "a", "scorers": ["valid_json"]}')[0].scorers == ["valid_json"]
    assert rows("a.jsonl", '{"game": 1, "scorers": ["Kane"]}')[0].input == {"game": 1, "scorers": ["Kane"]}
    with pytest.raises(Invalid, match="Line 2: `scorers` is not JSON"):
        rows("a.csv", "input,scorers\na,[{kind: exact}]\n")

    path = tmp_path / "board.yaml"
    path.write_text(
        "columns: [{prompt: x}]\nrows:\n  - {input: a, scorers: [exact, {kind: contains, value: 1.10}]}\n"
    )
    board = read_board_file(path, Limits())
    assert [scorer.kind for scorer in board.scorers] == ["checks"]
    path.write_text(board_file_text(board))
    assert yaml.safe_load(path.read_text())["rows"][0]["scorers"][1] == {"kind": "contains", "value": "1.10"}
    assert read_board_file(path, Limits()) == board


def test_the_command_and_the_python_api_score_them(environment, capsys, fake, tmp_path, monkeypatch):
    fake.respond, command = judging, Command(environment, capsys)
    rows = [{"input": "Paris", "scorers": [PARIS, judged("Fair")]}, {"input": "Rome", "scorers": [PARIS]}]
    done = command.run(write_board(tmp_path, fake, rows=rows, scorers=[]), "--json")
    assert done.status == 0, done.stderr
    assert [cell["scores"][0]["passed"] for cell in done.json["cells"]] == [True, True, False, False]
    (tmp_path / "bad.yaml").write_text(
        "columns: [{output: x}]\nrows:\n  - a\n  - input: b\n    scorers:\n      - regx\n"
    )
    refused = command.run(tmp_path / "bad.yaml")
    assert refused.status == 2 and "line 6" in refused.stderr and "Did you mean `regex`?" in refused.stderr

    # Without judges they need no provider.
    monkeypatch.setattr(os, "environ", process_environment(environment))
    rows[0]["scorers"].pop()
    cells = proofboard.run("own", {"echo": {"output": "{{input}}"}}, rows).to_dict()["cells"]
    assert [(cell["scores"][0]["passed"], cell["scores"][0]["label"]) for cell in cells] == [
        (True, None),
        (False, "contains"),
    ]
