import gzip
import json
import sqlite3
import subprocess
from contextlib import closing
from types import SimpleNamespace

import pytest
from aiohttp import ThreadedResolver

from tests.stored.busy.hooks.sitecustomize import resolve_to_fake
from tests.stored.busy.record import BOARD_FILE, FOLDER, HERE, SETTINGS, reaching, responder
from tests.support.fake_provider import FakeProvider


@pytest.fixture
def fake(monkeypatch):
    with FakeProvider(responder(stuck=False)) as fake:
        monkeypatch.setenv("FAKE_PROVIDER_PORT", reaching(fake)["FAKE_PROVIDER_PORT"])
        monkeypatch.setattr(ThreadedResolver, "resolve", resolve_to_fake)
        yield fake


@pytest.fixture
def recorded(set_up, tmp_path):
    text = gzip.decompress((HERE / f"{set_up}.json.gz").read_bytes()).decode()
    return SimpleNamespace(**json.loads(text.replace(FOLDER, str(tmp_path))))


@pytest.fixture
def environment(set_up, recorded, fake, tmp_path, request):
    """Of a store as version 0.1.0 left it."""
    (tmp_path / "board.json").write_text(json.dumps(BOARD_FILE))
    settings = SETTINGS | reaching(fake) | {"PROOFBOARD_DATA_DIR": str(tmp_path), "PROOFBOARD_LEASE": "1"}
    if set_up == "embedded":
        with closing(sqlite3.connect(tmp_path / "proofboard.db")) as database:
            database.executescript(recorded.dump)
        yield settings
        return
    with request.getfixturevalue("postgres").database() as url:
        psql = request.getfixturevalue("services").postgres_folder() / "psql"
        command = [psql, "-Xq", "--set=ON_ERROR_STOP=1", url]
        subprocess.run(command, input=recorded.dump, text=True, check=True, capture_output=True)
        yield settings | {"PROOFBOARD_DATABASE_URL": url}
