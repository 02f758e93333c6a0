import asyncio

from app.boards.file_sync import name_key
from app.cli.entry import main
from app.files.boards.reader import read_board_file
from app.submissions.submission import Submission
from app.submissions.submitting import start_submission
from tests.support.board_files import write_board
from tests.support.editing import make_board
from tests.support.running import ended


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


async def test_a_server_is_asked_for_the_board_of_the_files_name(
    api, runtime, admin, fake, tmp_path, monkeypatch, capsys
):
    async def versions(asker, *words):
        monkeypatch.setenv("PROOFBOARD_API_KEY", asker.key)
        status = await asyncio.to_thread(main, ["versions", str(path), "--server", api.url, *words])
        return status, "".join(capsys.readouterr())

    for text in ("{{input}}", "{{input}}\n"):
        path = write_board(tmp_path, fake, columns=[{"name": "brief", "prompt": text}])
        submission = Submission(read_board_file(path, runtime.limits))
        await ended(api, (await start_submission(runtime, admin, name_key("words"), submission)).id)
    await make_board(api, "words")

    assert [line[:7] for line in (await versions(api))[1].splitlines()] == ["brief@2", "brief@1"]
    diff = ("--diff", "brief@1", "brief@2")
    assert (await versions(api, *diff))[1].endswith(" {{input}}\n+\n")
    assert "may not read it" in (await versions(await api.as_role("dashboard"), *diff))[1]
    assert (await versions(await api.other_organization()))[0] == 2
