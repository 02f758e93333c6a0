"""`--label`, `--against` and `--watch` on the command's own store."""

import signal

import pytest

from tests.support.board_files import numbered_rows, write_board
from tests.support.comparing import RUBRIC, answers_in, fair, judgements
from tests.support.fake_provider import echo
from tests.support.processes import started


def one_column(folder, fake, prompt, rows):
    return write_board(folder, fake, columns=[{"name": "bot", "prompt": prompt}], rows=rows)


def test_every_kind_of_baseline_pairs_rows_by_input_and_costs_no_call(command, fake, tmp_path):
    rows, files = numbered_rows(12), [tmp_path / f"main.{kind}" for kind in ("json", "jsonl", "csv", "xlsx")]
    board = one_column(tmp_path, fake, "{{input}}", rows[:11])
    main = command.run(board, "--label", "main", "--json", *(f"--output={file}" for file in files)).json

    one_column(tmp_path, fake, "Say {{input}}", rows[:0:-1])
    for source in ("main", main["id"], *files):
        done = command.run(board, "--against", source, "--require", "B not-worse", "--json")
        baseline, candidate = done.json["summaries"]
        assert (done.status, baseline["name"], candidate["name"]) == (1, "baseline", "bot")
        assert [candidate["comparisons"][0][key] for key in ("losses", "decision")] == [10, "WORSE"]
        assert (done.json["against"]["newRows"], done.json["against"]["missingRows"]) == (1, 1)
        assert all(one["output"] == one["input"] for one in done.json["cells"] if one["column"] == "A")
    assert len(fake.calls) == 22


def test_a_label_means_its_latest_complete_run_scored_by_todays_scorers(command, fake, tmp_path):
    board = one_column(tmp_path, fake, "Say {{input}}", numbered_rows(3))
    command.run(board, "--label", "main")
    latest = command.run(
        one_column(tmp_path, fake, "Do {{input}}", numbered_rows(3)), "--label=main", "--json"
    )
    columns = [{"name": "bot", "prompt": "Try {{input}}"}]
    starved = write_board(tmp_path, fake, columns=columns, budget={"tokens": 1})
    assert command.run(starved, "--label", "main").status == 3

    write_board(tmp_path, fake, columns=columns, scorers=[{"kind": "regex", "pattern": "^Do"}])
    run = command.run(board, "--against", "main", "--json").json
    assert run["against"]["runId"] == latest.json["id"]
    assert [summary["metrics"][0]["mean"] for summary in run["summaries"]] == [1, 0]


def test_a_baseline_that_does_not_fit_is_refused_before_any_call(command, fake, tmp_path):
    command.run(board := one_column(tmp_path, fake, "{{input}}", numbered_rows(2)), "--label", "main")
    (tmp_path / "other.json").write_text('{"cells": [1]}')

    def refusal(source):
        done = command.run(board, "--against", source)
        assert done.status == 2
        return done.stderr

    assert "no complete run with that label" in refusal("mian")
    assert "not a file that `--output` wrote" in refusal(tmp_path / "other.json")
    assert "holds no answers" in refusal("summary.md")
    one_column(tmp_path, fake, "{{input}}", ["something else"])
    assert "Rows pair by their input" in refusal("main")
    write_board(tmp_path, fake)
    assert "no column named like this board's first, `wordy`. Its columns are: bot" in refusal("main")
    write_board(tmp_path, fake, columns=[{"python": "bot.py:answer"}])
    (tmp_path / "bot.py").touch()
    assert "Use .json or .jsonl" in refusal("main.csv")
    assert len(fake.calls) == 2


def test_watch_runs_again_at_each_save_and_outlives_a_bad_one(environment, fake, tmp_path):
    prompt = tmp_path / "prompt.txt"
    prompt.write_text("{{input}}")
    board = write_board(tmp_path, fake, columns=[{"prompt": {"file": "prompt.txt"}}])
    with started("run", board, "--watch", environment=environment) as watching:
        watching.wait_for(r"(?s)100% .*Watching")
        prompt.unlink()
        watching.wait_for(r"has no file `prompt.txt`.*\nWatching")
        prompt.write_text("Say {{input}}")
        watching.wait_for(r"(?s) 0% .*(Watching.*){3}")
        assert watching.stop(signal.SIGINT) == 130
    assert len(fake.calls) == 8


def test_a_pairwise_judge_compares_with_the_earlier_answers(command, fake, tmp_path):
    fake.respond = lambda call: fair(*shown) if (shown := answers_in(call)) else echo(call)

    def board(quality, rows):
        columns, scorers = [{"prompt": f"{{{{input}}}} {quality}"}], [{"kind": "pairwise", **RUBRIC}]
        return write_board(tmp_path, fake, columns=columns, rows=numbered_rows(rows), scorers=scorers)

    assert command.run(board(2, 12), "--label", "main").status == 0
    done = command.run(board(1, 13), "--against", "main", "--require", "B not-worse")
    assert done.status == 1 and "0/12/0" in done.stdout and "rows that got worse" in done.stdout
    assert len(judgements(fake)) == 24


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "1", "PROOFBOARD_LIMIT_DRAFT_DAYS": "0"}], indirect=True
)
def test_only_a_labelled_run_outlasts_later_ones(command, fake, tmp_path):
    ids = [
        command.run(
            one_column(tmp_path, fake, f"{number} {{{{input}}}}", numbered_rows(1)), "--json", *flags
        ).json["id"]
        for number, flags in enumerate([["--label=main"], [], [], []])
    ]
    assert [command.run(tmp_path / "board.json", "--against", one).status for one in ids[:2]] == [0, 2]
