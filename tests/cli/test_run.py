import re

import pytest

from tests.support.board_files import numbered_rows, write_board
from tests.support.fake_provider import Answer


def test_the_summary_compares_the_columns_and_ends_with_the_sentence(command, fake, tmp_path):
    done = command.run(write_board(tmp_path, fake, rows=numbered_rows(10)))
    lines = done.stdout.splitlines()
    assert (done.status, done.stderr) == (0, "")
    assert lines[0] == "words: 2 columns × 10 rows"
    assert "Row 3: word2\n  expected  word2\n  A fail    Say word2\n  B pass    word2\n" in done.stdout
    assert "Row 4" not in done.stdout
    assert "A wordy  0% (0 to 28)" in done.stdout
    assert "B plain  100% (72 to 100)  10/0/0         better     $0.000060" in done.stdout
    assert "20 answers, 0 reused. This run spent $0.00015." in lines
    assert lines[-1].startswith("plain is better than wordy: +100 points")


def test_a_budget_that_starts_no_row_says_how_much_one_needs(command, fake, tmp_path):
    columns = [{"prompt": "{{input}}", "model": "gpt-5.5"}]

    def run(usd):
        done = command.run(write_board(tmp_path, fake, columns=columns, budget={"usd": usd}))
        return " ".join(done.stdout.split())

    said = run(0.10)
    assert not fake.calls and "set a lower `max_tokens`" in said
    run(float(re.search(r"the next row, which needs \$(\d+\.\d\d) at its worst", said)[1]))
    assert fake.calls


def test_json_is_all_that_standard_output_holds(command, fake, tmp_path):
    run = command.run(write_board(tmp_path, fake, repeats=2), "--json").json
    assert (run["status"], run["stopReason"]) == ("COMPLETED", None)
    assert run["progress"] == {"total": 16, "done": 16, "failed": 0, "skipped": 0, "cancelled": 0}
    places = [(cell["row"], cell["column"], cell["repeat"]) for cell in run["cells"]]
    assert places == [(row, column, repeat) for row in range(4) for column in "AB" for repeat in range(2)]
    assert [summary["metrics"][0]["mean"] for summary in run["summaries"]] == [0, 1]


def test_a_second_run_pays_only_for_what_changed(command, fake, tmp_path):
    command.run(write_board(tmp_path, fake))
    path = write_board(tmp_path, fake, rows=numbered_rows(5)[::-1])
    assert "10 answers, 8 reused." in command.run(path).stdout
    assert sorted(call.prompt for call in fake.calls[8:]) == ["Say word4", "word4"]
    assert "10 answers, 0 reused." in command.run(path, "--rerun").stdout
    assert len(fake.calls) == 20


def test_a_run_of_a_few_other_rows_loses_no_answer_and_rescoring_asks_only_the_judge(command, fake, tmp_path):
    fake.respond = lambda call: Answer('{"reasoning": "so", "value": true}')
    path = write_board(tmp_path, fake, scorers=[{"kind": "judge", "rubric": "Good.", "model": "large"}])
    (tmp_path / "few.csv").write_text("input,expected_output\nword1,word1\n")
    command.run(path)
    assert "2 answers, 2 reused." in command.run(path, "--rows", tmp_path / "few.csv").stdout
    assert "8 answers, 8 reused." in command.run(path).stdout
    assert len(fake.calls) == 16
    assert "8 answers, 8 reused." in command.run(path, "--rescore").stdout
    assert [call.model for call in fake.calls[16:]] == ["large"] * 8


def test_a_sample_is_seeded_and_a_larger_one_extends_it(command, fake, tmp_path):
    path = write_board(tmp_path, fake, rows=numbered_rows(30))

    def rows(*options):
        return {cell["row"] for cell in command.run(path, "--json", "--sample", *options).json["cells"]}

    first, other = rows(5), rows(5, "--seed", 7)
    assert len(first) == len(other) == 5 and first != other and first != set(range(5))
    assert rows(5) == first < rows(8) < rows(99) == set(range(30))
    assert len(fake.calls) == 60


def test_rows_come_from_another_file_anywhere(command, fake, tmp_path):
    (tmp_path / "other.csv").write_text("input;expected\nja;ja\n")
    (folder := tmp_path / "boards").mkdir()
    run = command.run(write_board(folder, fake), "--rows", tmp_path / "other.csv", "--json").json
    assert [cell["output"] for cell in run["cells"]] == ["Say ja", "ja"]


def test_failed_cells_give_3_even_where_a_condition_fails_and_are_retried(command, fake, tmp_path):
    statuses = {"word0": 400, "word1": 400, "word2": 500}
    fake.respond = lambda call: Answer(call.prompt, status=statuses.get(call.prompt, 200))
    path = write_board(tmp_path, fake)
    done = command.run(path, "--require", "A.exact>=1")
    assert done.status == 3
    assert "Failed: 3 cells in B. The commonest reason: BAD_REQUEST" in done.stdout
    statuses.clear()
    again = command.run(path)
    assert again.status == 0 and "8 answers, 5 reused." in again.stdout


def test_a_missing_key_is_named(command, fake, tmp_path):
    fake.respond = lambda call: Answer(call.prompt, status=200 if "authorization" in call.headers else 401)
    done = command.run(write_board(tmp_path, fake))
    assert done.status == 3 and "Set PROOFBOARD_KEY_LAB." in done.stderr
    command.environment["PROOFBOARD_KEY_LAB"] = "sk-of-the-test"
    assert command.run(write_board(tmp_path, fake)).status == 0


def test_a_failed_score_gives_3(command, fake, tmp_path):
    done = command.run(write_board(tmp_path, fake, scorers=["exact", {"kind": "judge", "rubric": "Kind."}]))
    assert done.status == 3
    assert "Failed: 8 scores (A 4, B 4). The commonest reason: UNREADABLE_REPLY" in done.stdout


def test_a_spent_budget_gives_3(command, fake, tmp_path):
    done = command.run(write_board(tmp_path, fake, budget={"tokens": 10}))
    assert done.status == 3 and not fake.calls
    assert "Left out, as the budget ran out: 8 cells" in done.stdout


def test_an_early_stop_gives_0(command, fake, tmp_path):
    path = write_board(tmp_path, fake, rows=numbered_rows(300), stop_when_decided=True, concurrency=2)
    done = command.run(path, "--json", "--require", "B better")
    assert (done.status, done.json["stopReason"]) == (0, "DECIDED")
    assert done.json["progress"]["skipped"] > 300


def test_a_row_without_an_expected_output_is_no_failure(command, fake, tmp_path):
    done = command.run(write_board(tmp_path, fake, rows=[*numbered_rows(2), "open"]))
    assert done.status == 0 and "2 rows (A 1, B 1)" in done.stdout


def test_answers_cut_off_are_counted(command, fake, tmp_path):
    columns = [{"prompt": "one two {{input}}", "params": {"max_tokens": 2}}, {"prompt": "{{input}}"}]
    done = command.run(write_board(tmp_path, fake, columns=columns))
    assert "Cut off by max_tokens: 4 answers in A." in done.stdout


def test_unreadable_answers_are_counted_for_each_column(command, fake, tmp_path):
    columns = [{"prompt": "5 {{input}}"}, {"prompt": "{{input}}"}]
    rows = [{"input": "apples", "expected_output": "4"}]
    done = command.run(write_board(tmp_path, fake, columns=columns, rows=rows, scorers=[{"kind": "number"}]))
    assert "Could not be read, and so scored worst: 1 answer in B." in done.stdout


def test_no_text_of_a_model_or_a_file_controls_the_terminal(command, fake, tmp_path):
    fake.respond = lambda call: Answer(f"{call.prompt}\x1b[2J\x9b\r\n\u202e" + "long " * 900)
    done = command.run(write_board(tmp_path, fake, name="a\x1b]0;b\x07", scorers=[]))
    assert "Say word0\ufffd[2J" in done.stdout
    assert all(line.isprintable() and len(line) <= 110 for line in done.stdout.split("\n"))
    refused = command.run(write_board(tmp_path, fake, **{"odd\x1b[2J": 1}))
    assert refused.status == 2 and refused.stderr.strip().isprintable()


@pytest.mark.parametrize(
    ("keys", "options", "message"),
    [
        ({"columns": [{"prompt": "{{nope}}"}]}, [], "board.json, line 18: Column A"),
        ({"columns": [{"prompt": "x", "provider": "labs"}]}, [], "There is no provider `labs`"),
        ({"columns": [{"prompt": "x", "params": {"temperature": 9}}]}, [], "temperature"),
        ({"scorers": [{"kind": "regex", "pattern": "("}]}, [], "board.json, line"),
        ({"columns": [{"prompt": "x", "provider": "openai"}]}, [], "set OPENAI_API_KEY"),
        ({"providers": {}}, [], "Declare one under `providers`"),
        ({"colums": []}, [], "Did you mean `columns`?"),
        (
            {"rows": [{"input": "a", "expected_output": "b"}], "scorers": [{"kind": "number"}]},
            [],
            "suits the first",
        ),
        ({"rows": ["a"]}, [], "could score no row"),
        ({"rows": ["a"], "scorers": []}, ["--require", "B better"], "no scorer"),
        ({}, ["--sample", 0], "--sample"),
        ({}, ["--seed", -1], "--seed"),
        ({}, ["--rows", "missing.csv"], "cannot be read"),
    ],
)
def test_bad_input_gives_2_and_neither_calls_nor_forgets(command, fake, tmp_path, keys, options, message):
    command.run(write_board(tmp_path, fake))
    done = command.run(write_board(tmp_path, fake, **keys), "--json", *options)
    assert (done.status, done.stdout) == (2, "")
    assert message in done.stderr
    assert command.run(write_board(tmp_path, fake)).status == 0
    assert len(fake.calls) == 8


def test_an_unmapped_answer_column_is_refused_with_the_headers(command, fake, tmp_path):
    (tmp_path / "tickets.csv").write_text("Subject,Category\nLate,shipping\n")
    done = command.run(write_board(tmp_path, fake, rows="tickets.csv"))
    assert done.status == 2 and not fake.calls
    assert "`Subject`, `Category`" in done.stderr and "expected_output: HEADER" in done.stderr


def test_an_estimate_calls_nothing_changes_nothing_and_bounds_the_cost(command, fake, tmp_path):
    path = write_board(tmp_path, fake)
    estimate = command.run(path, "--estimate", "--json").json
    assert (estimate["cells"], estimate["models"]["calls"], fake.calls) == (8, 8, [])
    assert 0 < float(command.run(path, "--json").json["spent"]) <= float(estimate["total"]["worstCost"])
    other = command.run(write_board(tmp_path, fake, rows=numbered_rows(6)[3:]), "--estimate")
    assert "6 cells, of which 2 can be reused" in other.stdout and "Models  4 " in other.stdout
    assert "no call" in command.run(write_board(tmp_path, fake), "--estimate").stdout


def test_the_command_says_what_it_waits_for_and_until_when(command, fake, tmp_path, monkeypatch):
    said = []
    monkeypatch.setattr("app.cli.following.say", lambda line: "Waiting" in line and said.append(line))
    fake.respond = lambda call: Answer(call.prompt, status=200 if said or len(fake.calls) == 1 else 503)
    assert command.run(write_board(tmp_path, fake, concurrency=1)).status == 0
    assert said[0].startswith("Waiting for `small` at `lab`, which answers 503. The run goes on once it")
