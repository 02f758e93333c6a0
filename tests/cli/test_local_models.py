from app.cli.entry import main
from app.providers.wire.client import Client
from app.providers.wire.messages import CallError
from tests.support.board_files import write_board


def test_a_new_files_local_model_is_fetched_before_the_run_starts(fake, tmp_path, monkeypatch, capsys):
    async def unreachable(client, route, model, on_progress):
        raise CallError("CONNECTION_FAILED", f"`{model}` could not be fetched.")

    monkeypatch.setattr(Client, "prepare", unreachable)
    monkeypatch.setenv("PROOFBOARD_DATA_DIR", str(tmp_path / "data"))
    path = write_board(tmp_path, fake, providers={"here": {"kind": "local", "default_model": "a/b"}})
    assert main(["run", str(path)]) == 2
    assert "`a/b` could not be fetched." in capsys.readouterr().err
