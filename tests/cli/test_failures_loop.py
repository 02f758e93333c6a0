"""`proofboard show`, and runs of picked rows."""

import json
import re
from dataclasses import asdict, replace

import pytest

from app.core.limits import Limits
from app.files.boards.reader import read_board_file
from app.submissions.submission import Submission
from proofboard.conditions import check, parse_condition
from tests.support.board_files import numbered_rows, write_board
from tests.support.fake_provider import Answer

FAILING = [2, 3, 5, 7, 8, 11, 13, 17, 19]
COLUMNS = [{"name": "plain", "prompt": "{{input}}"}]


def listed(done):
    return [int(number) for number in re.findall(r"^Row (\d+)", done.stdout, re.MULTILINE)]


def ran(done):
    return sorted({cell["row"] + 1 for cell in done.json["cells"]})


def failing(fake, numbers):
    def respond(call):
        word = call.prompt.split()[-1]
        return Answer("no\n\x1b[2Jway" if int(word.removeprefix("word")) + 1 in numbers else word)

    fake.respond = respond


def test_failures_are_listed_and_run_again_until_none_is_left(command, fake, tmp_path):
    def board(prompt="{{input}}", rows=None):
        columns = [{"name": "plain", "prompt": prompt}]
        return write_board(tmp_path, fake, columns=columns, rows=rows or numbered_rows(20))

    assert "There is no run yet" in command("show").stderr
    assert "needs an earlier run" in command.run(board(), "--only-failures").stderr
    failing(fake, FAILING)
    first = command.run(board())
    assert listed(first) == FAILING[:3]
    [advice] = re.findall(r"9 rows failed.*: proofboard (show run_\w+)", first.stdout)
    shown = command(*advice.split())
    assert listed(shown) == FAILING and "9 of 20 rows failed." in shown.stdout
    some = command("show", board(), "--limit", 2, "--from", 4)
    assert listed(some) == [5, 7] and "add `--from 8`" in some.stdout
    whole = command("show", "--row", 5).stdout
    assert "    user: word4\n    output:\n      no\n      \ufffd[2Jway\n    scorer exact:" in whole
    assert "Its rows are 1 to 20." in command("show", "--row", 21).stderr

    failing(fake, [3, 19])
    fake.calls.clear()
    second = command.run(board("Just {{input}}"), "--only-failures", "--json")
    assert ran(second) == FAILING and len(fake.calls) == 9 and second.json["picked"] == "FAILURES"
    assert "No verdict: these 9 rows were picked for failing." in second.stderr
    assert "95% CI" not in second.stderr
    shown = command("show")
    assert listed(shown) == [3, 19] and "No verdict" in shown.stdout
    assert command("show", "--row", 19, "--json").json["cells"][0]["input"] == "word18"

    # One row's run hides no other's failure, and a row is found after the file is sorted.
    failing(fake, [])
    assert ran(command.run(board("Only {{input}}"), "--row", "3,1-2", "--json")) == [1, 2, 3]
    turned = board("Only {{input}}", numbered_rows(20)[::-1])
    assert ran(command.run(turned, "--only-failures", "--json")) == [2]
    none_left = command.run(turned, "--only-failures")
    assert none_left.status == 0 and none_left.stderr.startswith("No row failed when it last ran")
    assert command.run(turned, "--only-failures", "--require", "A>=1").status == 2
    edited = board("Only {{input}}", numbered_rows(21))
    unknown = command.run(edited, "--only-failures")
    assert unknown.status == 2 and "but 1 of the 21 had no answer in the last run" in unknown.stderr
    turned = board("Only {{input}}", numbered_rows(20)[::-1])
    fake.calls.clear()
    last = command.run(turned, "--require", "A>=1")
    assert last.status == 0 and len(fake.calls) == 16 and "proofboard show" not in last.stdout


def test_picked_rows_pass_no_gate_and_are_no_baseline(command, fake, tmp_path):
    board = write_board(tmp_path, fake, rows=numbered_rows(12))
    whole = command.run(board, "--require", "B better", "--label", "main")
    assert whole.status == 0 and "The columns differ in 12 rows: proofboard show run_" in whole.stdout
    assert len(listed(command("show", "main", "--differences"))) == 12
    assert "0 of 12 rows failed in plain." in command("show", "--column", "plain").stdout
    for flags in (["--require", "B better"], ["--label", "main"]):
        refused = command.run(board, "--only-failures", *flags)
        assert refused.status == 2 and "gives no verdict" in refused.stderr
    assert "would bias" in command.run(board, "--row", 1, "--rescore").stderr
    assert "The rows are 1 to 12" in command.run(board, "--row", 13).stderr

    files = [tmp_path / f"picked.{extension}" for extension in ("json", "jsonl", "csv", "xlsx")]
    picked = command.run(board, "--only-failures", "--json", *(f"--output={path}" for path in files)).json
    [comparison] = picked["summaries"][1]["comparisons"]
    assert (comparison["wins"], comparison["decision"], comparison["pValue"]) == (12, "INCONCLUSIVE", None)
    assert comparison["sentence"].startswith("No verdict: these 12 rows were picked for failing.")
    for condition in ("B better", "B.exact>=0.5"):
        assert not check(parse_condition(condition), picked["summaries"], 0).met
    for source in (picked["id"], *files):
        refused = command.run(board, "--against", source)
        assert refused.status == 2 and "so it is no baseline" in refused.stderr


@pytest.mark.parametrize("later", [[], ["--against", "main"]])
def test_a_lucky_second_try_reaches_no_later_verdict(command, fake, tmp_path, later):
    board = write_board(tmp_path, fake, columns=COLUMNS)
    failing(fake, [2])
    command.run(board, "--label", "main")
    failing(fake, [])
    lucky = command.run(board, "--only-failures", "--rerun", "--json")
    assert lucky.json["summaries"][0]["metrics"][0]["mean"] == 1
    assert command.run(board, "--json", *later).json["summaries"][-1]["metrics"][0]["mean"] == 0.75


@pytest.mark.set_ups("embedded", "scaled")
async def test_a_server_finds_the_rows_that_failed(api, tmp_path):
    rows = [{"input": {"said": said}, "expected_output": "yes"} for said in ("yes", "no", "yes", "never")]
    path = tmp_path / "board.json"
    path.write_text(json.dumps({"columns": [{"output": "{{said}}"}], "rows": rows, "scorers": ["exact"]}))
    file = replace(read_board_file(path, Limits()), source=None)
    for submission in (Submission(file), Submission(file, only_failures=True)):
        run_id = (await api.request("POST", "/api/v1/runs", json=asdict(submission))).json["id"]
        async for _ in api.subscribe(
            "subscription($id: ID!) { runFrames(runId: $id) { cursor } }", id=run_id
        ):
            pass
    listing = (await api.request("POST", "/api/v1/runs/rows", json={})).json
    assert (listing["run_rows"], [row["number"] for row in listing["rows"]]) == (2, [2, 4])
