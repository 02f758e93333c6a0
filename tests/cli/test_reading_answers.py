from tests.support.board_files import write_board


def test_a_board_file_scores_the_choice_in_the_last_match(command, fake, tmp_path):
    columns = [
        {"prompt": "{{input}}", "extract": {"regex": "Pick (.+)", "pick": pick}} for pick in ("first", "last")
    ]
    rows = [{"input": text, "expected_output": "yes"} for text in ("Pick no\nPick **Yes**", "Pass")]
    scorers = [{"kind": "choice", "choices": ["yes", "no"]}]
    done = command.run(write_board(tmp_path, fake, columns=columns, rows=rows, scorers=scorers), "--json")
    metrics = [summary["metrics"][0] for summary in done.json["summaries"]]
    assert [(metric["mean"], metric["unreadable"]) for metric in metrics] == [(0, 1), (0.5, 1)]
