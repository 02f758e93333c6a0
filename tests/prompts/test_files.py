"""Jinja and attachments in board files, on a team's server, and from Python."""

import asyncio
import base64
import os
import sqlite3
from contextlib import closing

import pytest

import proofboard
from proofboard.rendering.attachments import data_url
from tests.support.board_files import Command, write_board
from tests.support.media import png
from tests.support.processes import process_environment
from tests.support.running import make_lab

COLUMN = {"template": "jinja", "prompt": "{{ q | upper }}", "attachments": "photo"}


def images(call):
    urls = [part["image_url"]["url"] for part in call.body["messages"][0]["content"][:-1]]
    return [base64.b64decode(url.partition(",")[2]) for url in urls]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "board" / "photos").mkdir(parents=True)
    (folder / "a.png").write_bytes(png(1))
    (folder / "b.png").write_bytes(png(2))
    return folder.parent


def test_rows_name_files_in_the_boards_folder_and_a_fault_has_its_line(environment, capsys, fake, folder):
    command = Command(environment | {"PROOFBOARD_LIMIT_ATTACHMENT_BYTES": "1000"}, capsys)
    rows = f'q,Photo\na,photos\\a.png\nb,"[""photos/b.png"", ""{data_url("image/png", png(1))}""]"\n'
    (folder / "rows.csv").write_text(rows)
    board = write_board(folder, fake, columns=[COLUMN], rows="rows.csv", scorers=[])
    done = command.run(board, "--json")
    assert done.status == 0, done.stderr
    assert {call.prompt: images(call) for call in fake.calls} == {"A": [png(1)], "B": [png(2), png(1)]}
    (folder / "photos" / "b.png").write_bytes(png(3))
    assert [cell["reused"] for cell in command.run(board, "--json").json["cells"]] == [True, False]

    assert command("backup", folder / "copy.db").status == 0
    with closing(sqlite3.connect(folder / "copy.db")) as copy:
        assert sorted(copy.execute("SELECT data FROM attachment_content")) == sorted(
            (png(n),) for n in (1, 2, 3)
        )

    (folder.parent / "outside.png").write_bytes(png())
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    (folder / "big.png").write_bytes(png() + bytes(1000))
    for name, words in [
        ("photos/c.png", "The board file's folder has no file `photos/c.png`"),
        ("../outside.png", "`../outside.png` is outside the board file's folder"),
        ("link.png", "`link.png` is outside"),
        ("board.json", "`board.json` is no PNG"),
        ("big.png", "bytes in `big.png` is over the limit of 1,000"),
    ]:
        (folder / "rows.csv").write_text(f"{rows}c,{name}\n")
        refused = command.run(board)
        assert refused.status == 2 and "rows.csv, line 4: " in refused.stderr and words in refused.stderr
    bad = write_board(folder, fake, columns=[COLUMN | {"prompt": "a\n{{ a b }}"}], scorers=[])
    assert "Line 2 of the template: expected token" in command.run(bad).stderr and len(fake.calls) == 3


async def test_python_sends_files_to_a_server_whose_export_runs_anywhere(api, fake, folder, monkeypatch):
    await make_lab(api, fake)
    monkeypatch.setattr(os, "environ", process_environment({"PROOFBOARD_DATA_DIR": str(folder / "store")}))
    monkeypatch.chdir(folder)
    rows, client = [{"q": "a", "photo": folder / "photos" / "a.png"}], proofboard.Client(api.url, api.key)

    def on_the_server():
        proofboard.run("photos", {"seeing": COLUMN}, rows, server=api.url, key=api.key)
        board = client.boards.find("photos")
        [column], [row] = client.boards.columns(board.id), client.boards.rows(board.id)
        assert (column.template, column.attachments) == ("jinja", ["photo"])
        assert client.attachments.upload("photos/a.png") == row.input["photo"]
        assert client.attachments.download(row.input["photo"]) == png(1)
        with pytest.raises(proofboard.ProofboardError, match="is no PNG"):
            client.attachments.upload(b"text")
        return board.id

    exported = await api.request("GET", f"/api/v1/boards/{await asyncio.to_thread(on_the_server)}/board.yaml")
    (folder / "photos" / "a.png").unlink()
    (folder / "exported.yaml").write_text(exported.text)
    await asyncio.to_thread(proofboard.run_file, "exported.yaml")
    assert [(call.prompt, images(call)) for call in fake.calls] == [("A", [png(1)])] * 2
