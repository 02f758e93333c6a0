import itertools
import re

import pytest

from tests.support.board_files import Command, numbered_rows, write_board
from tests.support.fake_provider import Answer

GATE = "plain not-worse in every slice"


@pytest.fixture
def command(environment, capsys):
    return Command(environment, capsys)


def test_a_gate_on_slices_keeps_a_decided_run_going_until_they_are_settled(command, fake, tmp_path):
    def respond(call):
        number = int(call.prompt.rpartition("word")[2])
        return Answer(
            "rare" if number < 8 and call.prompt.startswith("Say") else "usual" * (call.prompt[0] == "w")
        )

    fake.respond = respond
    rows = [
        row | {"expected_output": "rare" if at < 8 else "usual"} for at, row in enumerate(numbered_rows(100))
    ]
    board = write_board(tmp_path, fake, concurrency=1, rows=rows, stop_when_decided=True)
    stopped = command.run(board, "--require", "plain better")
    assert stopped.status == 0 and len(fake.calls) < 100
    assert "Too little was seen of the class “rare”" in stopped.stdout

    gated = command.run(board, "--json", "--require", GATE, "--require", "plain better")
    assert gated.status == 1 and [one["met"] for one in gated.json["requirements"]] == [False, True]
    assert "It holds in 1 of 2 slices. Worse: “rare” (won 0, lost 8, tied 0)." in gated.stderr
    assert "But plain is worse on the class “rare” (-100 points on 8 rows)." in gated.stderr
    lines = [line.split() for line in gated.stderr.splitlines()]
    assert ["rare", "8", "100%", "0%", "0/8/0", "worse"] in lines and [
        "2",
        "rare",
        "8",
        "0",
        "0",
        "0%",
    ] in lines
    assert (
        [one["value"] for one in gated.json["slices"]] == gated.json["classes"]["labels"] == ["usual", "rare"]
    )
    assert gated.json["classes"]["columns"][1]["perClass"][1]["recall"] == 0


def labelled(count):
    return [
        row | {"expected_output": "rare" if at >= count - 8 else "usual", "metadata": {"shop": at % 15}}
        for at, row in enumerate(numbered_rows(count))
    ]


def in_rare_class(call):
    return int(call.prompt.rpartition("word")[2]) >= 22


def test_more_slices_do_not_let_the_loss_of_a_class_through_a_gate(command, fake, tmp_path):
    fake.respond = lambda call: Answer("rare" if in_rare_class(call) and call.prompt[0] == "S" else "usual")
    board = write_board(tmp_path, fake, rows=labelled(30), slice_by=["shop"])
    done = command.run(board, "--require", "B worse in no slice")
    assert done.status == 1 and "May be worse: “rare” (won 0, lost 8, tied 0)." in done.stderr
    assert re.search(r"\nclass .*\nrare +8 +100% +0% +0/8/0 +may be worse\n", done.stdout)
    assert re.findall(r"^Row (\d+)", done.stdout, re.MULTILINE) == ["23", "24", "25"]
    assert "8 of 30 rows failed and are in the slice Rare." in command("show", "--slice", "Rare").stdout
    assert command("show", "--slice", "shop=14", "--json").json["rows"] == [30]
    assert "Did you mean `rare`?" in command("show", "--slice", "rar").stderr
    assert re.search(r"\nrare .* no verdict\n", command.run(board, "--row", "1-30").stdout)


def test_a_class_whose_calls_all_fail_is_named(command, fake, tmp_path):
    def respond(call):
        if in_rare_class(call) and call.prompt[0] != "S":
            return Answer(status=400)
        return Answer("rare" if in_rare_class(call) else "usual")

    fake.respond = respond
    said = command.run(write_board(tmp_path, fake, rows=labelled(30), margin=0.3)).stdout
    assert "not worse" in said and "Too little was seen of the class “rare” (0 rows)." in said
    assert "macro-F1 1.000 over 1 of 2 classes" in said
    assert re.search(r"\nrare +0 of 8 ", said)


def test_slices_that_cannot_be_are_refused_before_any_call(command, fake, tmp_path):
    rows = [row | {"metadata": {"language": "en"}} for row in numbered_rows(4)]
    misspelt = command.run(write_board(tmp_path, fake, rows=rows, slice_by="langauge"))
    assert misspelt.status == 2 and "board.json, line " in misspelt.stderr
    assert "No row has a value for `langauge` to slice by. Did you mean `language`?" in misspelt.stderr
    unsliced = command.run(write_board(tmp_path, fake, rows=rows), "--require", GATE)
    assert unsliced.status == 2 and "There are no slices" in unsliced.stderr and not fake.calls


def test_rows_that_flip_are_listed_by_their_numbers_in_the_file(command, fake, tmp_path):
    turns = itertools.cycle([True, False])
    fake.respond = lambda call: Answer(call.prompt if call.prompt[0] == "S" or next(turns) else "")
    rows = [row | {"metadata": {"half": at // 5}} for at, row in enumerate(numbered_rows(10))]
    board = write_board(tmp_path, fake, rows=rows, repeats=2, slice_by=["half"])
    done = command.run(board, "--json", "--sample", 1, "--require", "B worse in no slice")
    row = int(done.json["cells"][0]["input"].removeprefix("word"))
    assert row and done.json["summaries"][1]["unstableRows"] == [row]
    assert f"Between repeats, B flips on row {row + 1}." in done.stderr
    assert (done.status, done.json["sliceBy"], len(done.json["slices"])) == (0, ["half"], 1)
