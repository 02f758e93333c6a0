import pytest

from tests.support.board_files import write_board
from tests.support.fake_provider import Answer


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("results.txt", ".csv, .xlsx"),
        ("results", ".csv, .xlsx"),
        ("missing/results.csv", "no folder"),
        ("folder.csv", "not a file"),
        ("rows.csv", "read from that file"),
        ("folder.csv/../prompt.md", "read from that file"),
        ("board.json", "read from that file"),
    ],
)
def test_a_bad_path_is_refused_before_paying(command, fake, tmp_path, name, message):
    (tmp_path / "folder.csv").mkdir()
    (tmp_path / "rows.csv").write_text("input,expected\na,a\n")
    (tmp_path / "prompt.md").write_text("{{input}}")
    path = write_board(tmp_path, fake, rows="rows.csv", columns=[{"prompt": {"file": "prompt.md"}}])
    done = command.run(path, "--output", tmp_path / name)
    assert (done.status, fake.calls) == (2, [])
    assert message in done.stderr


def test_a_folder_that_vanishes_gives_3_and_spares_the_other_outputs(command, fake, tmp_path):
    (folder := tmp_path / "gone").mkdir()

    def respond(call):
        if folder.exists():
            folder.rmdir()
        return Answer(call.prompt)

    fake.respond = respond
    (kept := tmp_path / "b.MD").write_text("An earlier summary")
    done = command.run(write_board(tmp_path, fake), "--output", folder / "a.csv", "--output", kept)
    assert done.status == 3 and "could not be written" in done.stderr
    assert kept.read_text().startswith("## words")
