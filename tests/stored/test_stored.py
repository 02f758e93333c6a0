"""Every release's database opens whole. `python -m tests.stored.record` adds this version's."""

import json
import re
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from app.providers.routes import load_routes
from tests.stored.record import HERE, SETTINGS, TRANSIENT, empty_tables
from tests.support.editing import make_board
from tests.support.running import run
from tests.support.world import SECRET


@pytest.fixture(params=sorted(HERE.glob("*.sql")), ids=lambda path: path.stem)
def stored(request):
    return request.param


@pytest.fixture
def environment(stored, tmp_path):
    with closing(sqlite3.connect(tmp_path / "proofboard.db")) as database:
        database.executescript(stored.read_text(encoding="utf-8"))
    return SETTINGS | {"PROOFBOARD_DATA_DIR": str(tmp_path)}


def test_this_version_has_a_stored_database():
    assert (HERE / f"{version('proofboard')}.sql").exists(), "Run `python -m tests.stored.record`."


def test_it_has_every_kind_of_record_and_no_path(stored, environment, tmp_path):
    with closing(sqlite3.connect(tmp_path / "proofboard.db")) as database:
        assert empty_tables(database) <= TRANSIENT
    text = stored.read_text(encoding="utf-8")
    assert re.findall(r"""["' ]/\w+/\w+|127\.0\.0\.1""", text) == []


async def test_it_gives_the_answers_that_it_gave_when_it_was_made(api, stored):
    for line in stored.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines():
        asked = json.loads(line)
        expected = json.loads(line, parse_float=lambda text: pytest.approx(float(text)))["data"]
        assert await api.query(asked["query"], **asked["variables"]) == expected
    roles = (await api.query("{ roles { name permissions } }"))["roles"]
    assert {"name": "auditor", "permissions": ["playground.get"]} in roles


async def test_its_secrets_decrypt(api, runtime, admin):
    found = await api.query("{ providers { id } endpoints { id } }")
    provider, target = found["providers"][0]["id"], found["endpoints"][0]["id"]
    routes = await load_routes(runtime, admin.organization_id, [provider, target])
    assert routes[provider].api_key == f"{SECRET}-provider"
    assert list(routes[target].headers.values()) == [f"Bearer {SECRET}-header"]


async def test_it_takes_new_work(api):
    board = await make_board(api, inputs=["a"], columns=[{"output": "{{input}}"}])
    assert [cell["output"] for cell in (await run(api, board))["cells"]] == ["a"]


async def test_its_columns_have_the_versions_that_its_runs_hold(api):
    selection = "columnVersions { nodes { digest column { digest } result { answers } } }"
    boards = (await api.query(f"{{ boards(first: 5) {{ nodes {{ {selection} }} }} }}"))["boards"]["nodes"]
    versions = [version for board in boards for version in board["columnVersions"]["nodes"]]
    assert versions and all(one["result"] and one["digest"] == one["column"]["digest"] for one in versions)
