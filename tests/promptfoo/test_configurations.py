"""Each configuration against what promptfoo did with it, which `test_against_promptfoo.py` records."""

import re
import shutil
from dataclasses import replace

import pytest

from app.cli.file_runs import FileRun
from app.core.limits import Limits
from app.files.boards.reader import read_board_file
from tests.support.promptfoo import NAMES, assert_as_recorded, simulated_environment

# The credentials that the configurations have in them, by the place that `proofboard import` names.
WRITTEN = {
    "the key in vendors.yaml": "a-key-in-the-file",
    "the `X-Team` in vendors.yaml": "token-of-the-team",
    "the `authorization` in http.yaml": "Bearer a-token-in-the-file",
}
# `test_assertions.py` runs these types more cheaply, so they are run only against promptfoo itself.
NOT_RUN = [f"assert-{name}.yaml" for name in ("code", "formats", "similar", "text", "weights")]


@pytest.fixture(autouse=True)
def node():
    if not shutil.which("node"):
        pytest.skip("Some of the configurations run JavaScript, which needs Node.js.")


@pytest.mark.parametrize("name", NOT_RUN)
def test_its_assertions_are_all_honoured(name, folder, proofboard):
    done = proofboard("import", folder / name)

    assert (done.status, "not honoured" in done.stderr) == (0, False)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in NOT_RUN])
def test_it_runs_as_in_promptfoo_and_is_imported_as_the_same_board(
    name, folder, simulator, proofboard, monkeypatch
):
    boards, read = [], FileRun.read
    monkeypatch.setattr(FileRun, "read", lambda run: boards.append(read(run)) or boards[0])

    done = proofboard("run", folder / name, "--json", "--allow-code")
    imported = proofboard("import", folder / name, "--allow-code")

    assert_as_recorded(name, done, simulator)
    assert not re.search("not honoured. (?!No test has this variable)", done.stderr)
    assert imported.status == 0, imported.stderr
    board = read_board_file(folder / "board.yaml", Limits())
    assert replace(board, name=boards[0].name) == boards[0]
    assert (board.code, board.files) == (boards[0].code, boards[0].files)


@pytest.mark.parametrize("name", ["image.yaml", "vendors.yaml", "http.yaml"])
def test_an_imported_board_runs_with_the_variables_that_import_names(name, folder, simulator, proofboard):
    imported = proofboard("import", folder / name, "--allow-env=SIMULATOR", "--allow-env=TEAM_TOKEN")
    sources = WRITTEN | {f"${key}": value for key, value in simulated_environment(simulator).items()}
    needed = re.findall(r"^Set (\w+) to (.+?)(?:, line \d+)?\.$", imported.stderr, re.MULTILINE)
    text = (folder / "board.yaml").read_text()
    (folder / name).unlink()

    variables = {variable: sources[source] for variable, source in needed}
    done = proofboard("run", folder / "board.yaml", "--json", "--allow-code", **variables)

    assert_as_recorded(name, done, simulator)
    assert not re.search("key-of-|token-of-|-in-the-file", text + done.stdout + done.stderr + imported.stderr)
