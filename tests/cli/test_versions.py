from tests.support.board_files import write_board


def test_a_files_versions_are_listed_and_compared(command, fake, tmp_path):
    def board(text):
        return write_board(tmp_path, fake, columns=[{"name": "brief", "prompt": text}])

    assert "has not been run" in command("versions", board("{{input}}")).stderr
    for text in ("{{input}}", "Say {{input}}"):
        command.run(path := board(text))
    second, first = command("versions", path).stdout.splitlines()
    assert first.startswith("brief@1") and "4 answers, exact 1 (" in first
    assert second.startswith("brief@2") and "4 answers, exact 0 (" in second
    assert command("versions", path, "--diff", "brief@1", "brief@2").stdout.endswith(
        " [user]\n-{{input}}\n+Say {{input}}\n"
    )
    assert command("versions", path, "--diff", "brief@1", "brief@3").status == 2
