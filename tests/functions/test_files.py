"""Code that a board file names, run by the command."""

import json
import signal
import sys

import pytest

from tests.functions.test_host import has_ended
from tests.support.api import eventually
from tests.support.board_files import Command
from tests.support.processes import started

CODE = """
import os, pathlib, time
import proofboard

def answer(input, params):
    with open("calls", "a") as calls:
        print(input, file=calls)
    print("looking for", input)
    if input == "bad":
        raise KeyError(input)
    return proofboard.Answer({"city": input}, context=[input] * params["k"], steps=["find"])

def grounded(output, context):
    return proofboard.Score(len(context) / 4, reasoning=output["city"])

def stuck(input):
    if input == "b" and not os.path.exists("go"):
        pathlib.Path("pid").write_text(str(os.getpid()))
        time.sleep(60)
    return input
"""


@pytest.fixture
def command(environment, capsys):
    return Command(environment, capsys)


def write(folder, columns, rows=("a", "b"), **keys):
    (folder / "rag.py").write_text(CODE)
    (folder / "board.json").write_text(json.dumps({"columns": columns, "rows": rows, **keys}, indent=1))
    return folder / "board.json"


def test_a_files_code_runs_only_when_allowed_and_is_reused_by_its_version(command, tmp_path):
    column = {"python": "rag.py:answer", "params": {"k": 2}, "version": 1.0}
    scorers = [
        {"kind": "python", "function": "rag.py:grounded", "version": 1},
        {"kind": "contains", "value": "{{context.0}}"},
    ]
    board = write(tmp_path, [column], ["a", "bad"], scorers=scorers)
    refused = command.run(board)
    assert refused.status == 2 and "`rag.py:answer`, `rag.py:grounded`" in refused.stderr
    estimate = command.run(board, "--allow-code", "--estimate", "--json").json
    assert estimate["functions"]["calls"] == 4 and "budget cannot hold" in estimate["note"]
    assert not (tmp_path / "calls").exists()

    first = command.run(board, "--allow-code", "--json", "--output", tmp_path / "first.json")
    good, bad = first.json["cells"]
    assert (good["context"], good["steps"][0]["text"], good["printed"]) == (
        ["a", "a"],
        "find",
        "looking for a\n",
    )
    marks = [(one["scorerName"], one["value"]) for one in good["scores"]]
    assert marks == [("grounded", 0.5), ("contains", 1)]
    assert bad["error"]["message"].startswith("KeyError: 'bad' (rag.py, line 10)")
    assert bad["error"]["message"].endswith("It last printed:\nlooking for bad")

    assert "(rag.py, line 10)\n" in first.stderr and "It last printed" not in first.stderr

    assert "leaves out what the functions spent" in first.stderr

    again = command.run(board, "--allow-code", "--json").json["cells"]
    assert [cell["reused"] for cell in again] == [True, False]
    assert again[0]["scores"] == good["scores"]
    assert sorted((tmp_path / "calls").read_text().split()) == ["a", "bad", "bad"]

    write(tmp_path, [column | {"params": {"k": 4}}], ["a"], scorers=scorers)
    against = command.run(board, "--allow-code", "--json", "--against", tmp_path / "first.json").json
    assert [cell["scores"][0]["value"] for cell in against["cells"]] == [0.5, 1]


PROGRAM = """
import json, sys, time

def say(**line):
    print(json.dumps(line), flush=True)

for call in map(json.loads, sys.stdin):
    address = {"id": call["id"]} if call["params"]["ids"] else {}
    say(level="warn", error="retrying")
    say(tool="search", output="a tool's result")
    say(id="request-7", error="slow")
    if address and call["input"] != "a":
        say(output="stray")
    time.sleep(0.02)
    say(**address, output=call["input"].upper())
"""


def test_a_commands_json_log_is_never_taken_for_an_answer(command, tmp_path):
    (tmp_path / "agent.py").write_text(PROGRAM)
    column = {"command": [sys.executable, "agent.py"], "concurrency": 1}
    board = write(tmp_path, [column | {"params": {"ids": ids}} for ids in (True, False)], ["a", "b", "c"])
    assert command.run(board).status == 2
    cells = command.run(board, "--allow-code", "--json").json["cells"]
    assert [cell["output"] for cell in cells] == list("AABBCC")
    assert all(word in cell["printed"] for cell in cells for word in ("retrying", "search", "request-7"))


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ({"python": "rag.py"}, "as in `rag.py:answer`"),
        ({"python": "gone.py:answer"}, "gone.py"),
        ({"python": "rag.py:answr"}, "It defines: answer, grounded, stuck"),
        ({"python": "rag.py:grounded"}, "cannot take the argument `output` (rag.py, line 13)"),
        ({"python": "rag.py:answer", "model": "small"}, "takes no `model`"),
        ({"python": "rag.py:answer", "timeout": 0}, "timeout"),
        ({"python": "rag.py:stuck", "params": {"k": 1}}, "has no argument `params`"),
        ({"prompt": "Hi", "version": 1}, "Only a column with `python` or `command`"),
        ({"command": []}, "Name a program"),
        ({"command": "./no-such-program"}, "cannot be started"),
    ],
)
def test_code_that_cannot_run_is_refused_with_the_cause(command, tmp_path, column, message):
    done = command.run(write(tmp_path, [column]), "--allow-code")
    assert done.status == 2 and message in done.stderr, done.stderr


async def test_ctrl_c_keeps_what_finished_and_leaves_no_process(environment, tmp_path):
    board = write(tmp_path, [{"python": "rag.py:stuck", "version": 1, "concurrency": 1}])
    arguments = ("run", board, "--allow-code", "--json")
    with started(*arguments, environment=environment) as process:
        pid = await eventually(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
        process.stop(signal.SIGINT)
        assert [cell["status"] for cell in json.loads(process.stdout)["cells"]] == ["DONE", "CANCELLED"]
    assert has_ended(int(pid))
    (tmp_path / "go").touch()
    with started(*arguments, environment=environment) as process:
        assert process.popen.wait() == 0
        cells = json.loads(process.stdout)["cells"]
    assert [(cell["output"], cell["reused"]) for cell in cells] == [("a", True), ("b", False)]
