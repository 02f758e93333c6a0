from tests.support.board_files import numbered_rows, write_board
from tests.support.comparing import RUBRIC, answers_in, picks
from tests.support.fake_provider import Answer


def test_a_board_file_with_a_pairwise_judge_and_a_run_against_it(command, fake, tmp_path):
    def respond(call):
        """It prefers the shorter answer, but for row 0, where it takes the first."""
        if not (shown := answers_in(call)):
            return Answer(call.prompt)
        return picks("first" if len(shown[0]) < len(shown[1]) or "word0" in shown[0] else "second")

    fake.respond = respond
    keys = {"rows": numbered_rows(10), "scorers": [{"kind": "pairwise", **RUBRIC}]}
    path = write_board(tmp_path, fake, **keys)
    [found] = command.run(path, "--json", "--label", "main").json["summaries"][1]["comparisons"]
    assert [found[key] for key in ("wins", "ties", "decision", "decidedByPosition")] == [9, 1, "BETTER", 0.1]
    shown = " ".join(command.run(path).stdout.split())
    assert " won 9 rows, lost 0 and tied 1. The order of the answers changed 10% of the picks" in shown
    assert not any(fault in shown for fault in ("Skipped", "no scores", "unscored"))
    assert len(fake.calls) == 20 + 20

    longer = write_board(
        tmp_path, fake, columns=[{"name": "plain", "prompt": "Please say {{input}}"}], **keys
    )
    [found] = command.run(longer, "--json", "--against", "main").json["summaries"][1]["comparisons"]
    assert (found["losses"], found["decision"]) == (9, "WORSE")
