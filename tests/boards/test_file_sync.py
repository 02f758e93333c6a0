import json

import pytest

from app.boards.columns import columns_of
from app.boards.file_sync import path_key, sync_board_file
from app.boards.models import Board, Row
from app.boards.scorers import scorers_by_board
from app.columns.config import ColumnConfig
from app.core.errors import Refusal
from app.files.boards.reader import read_board_file
from app.providers.models import Provider
from app.providers.providers import create_provider, list_providers, update_provider
from app.providers.routes import key_of
from app.scorers.scorers import list_scorers

FILE = """\
name: triage
providers:
  lab: {kind: openai, base_url: "https://lab.example/v1", default_model: small}
columns:
  - {name: bare, provider: lab, prompt: "{{input}}"}
  - name: guided
    provider: lab
    prompt: "Ticket: {{input}}"
    params:
      temperature: 0
rows: [{input: a}, {input: b}, {input: a}]
scorers:
  - {kind: contains, value: refund}
  - {kind: judge, name: polite, provider: lab, rubric: It is polite.}
"""
BARE = '  - {name: bare, provider: lab, prompt: "{{input}}"}\n'


@pytest.fixture
def sync(runtime, admin, tmp_path):
    async def sync(text=FILE, name="board.yaml"):
        path = tmp_path / name
        path.write_text(text)
        sync.file = read_board_file(path, runtime.limits)
        board = await sync_board_file(runtime, admin, path_key(path), sync.file, sync.file.cases)
        scorers = (await scorers_by_board(runtime, admin, [board.id])).get(board.id, [])
        return {
            "board": (board.id, board.name, board.version),
            "columns": [(column.id, column.name, column.config) for column in await columns_of(board.id)],
            "rows": [row.id for row in await Row.filter(board_id=board.id).order_by("position")],
            "scorers": [(scorer.id, scorer.version, scorer.config) for scorer in scorers],
        }

    return sync


def ids(parts):
    return [part[0] for part in parts]


async def test_an_unchanged_file_is_no_edit(sync, runtime):
    first, heard = await sync(), []
    with runtime.bus.listening(first["board"][0], heard.append):
        assert await sync("# A comment.\n" + FILE) == first
    assert (first["board"][2], heard) == (1, [])


async def test_a_board_is_known_by_its_path(sync):
    first, other = await sync(), await sync(name="other.yaml")
    assert other["board"][0] != first["board"][0]
    assert not set(ids(other["scorers"])) & set(ids(first["scorers"]))
    assert (await sync(FILE.replace("triage", "renamed")))["board"] == (first["board"][0], "renamed", 2)
    assert await Board.exists(name="renamed")


async def test_columns_are_known_by_name_else_by_place(sync):
    bare, guided = ids((await sync())["columns"])
    swapped = FILE.replace(BARE, "").replace("rows:", BARE + "rows:")
    assert ids((await sync(swapped))["columns"]) == [guided, bare]
    renamed = (await sync(swapped.replace("name: bare, ", "").replace("guided", "other")))["columns"]
    assert [column[:2] for column in renamed] == [(guided, "other"), (bare, "Prompt 1")]
    assert ids((await sync(FILE.replace(BARE, "").replace("guided", "other")))["columns"]) == [guided]


async def test_rows_are_known_by_content_also_when_repeated(sync):
    first_a, b, second_a = (await sync())["rows"]
    edited = await sync(FILE.replace("[{input: a}, {input: b},", "[{input: c}, {input: a}, {input: a},"))
    assert edited["rows"][1:3] == [first_a, second_a]
    assert len({b, *edited["rows"]}) == 5


async def test_a_scorer_gets_a_version_only_when_its_configuration_changes(sync):
    before = (await sync())["scorers"]
    after = (await sync(FILE.replace("refund", "credit").replace("lab.example", "moved.example")))["scorers"]
    assert (after[0][:2], after[1]) == ((before[0][0], 2), before[1])


@pytest.mark.parametrize("environment", [{"PROOFBOARD_KEY_LAB": "from-the-environment"}], indirect=True)
@pytest.mark.parametrize("text", [FILE, FILE.replace("provider: lab, ", "")], ids=["named", "omitted"])
async def test_the_files_provider_wins_and_inherits_no_stored_key(sync, runtime, admin, text):
    stored = await create_provider(runtime, admin, {"name": "lab", "kind": "openai", "api_key": "stored"})
    synced = await sync(text)
    declared = await Provider.get(id=ColumnConfig.load(synced["columns"][0][2]).provider_id)
    assert json.loads(synced["scorers"][1][2])["provider"] == declared.id != stored.id
    assert key_of(runtime, declared) == "from-the-environment"
    assert await list_providers(runtime, admin) == [stored]
    assert (await list_scorers(runtime, admin, 10, None)).items == []


@pytest.mark.parametrize("environment", [{"PROOFBOARD_KEY_LAB": "a", "PROOFBOARD_KEY_X": "b"}], indirect=True)
async def test_a_files_provider_cannot_be_edited_into_sending_a_key_elsewhere(sync, runtime, admin):
    await sync()
    declared = await Provider.get(name="lab")
    with pytest.raises(Refusal, match="Rename it there"):
        await update_provider(runtime, admin, declared.id, {"name": "x"})
    moved = await update_provider(runtime, admin, declared.id, {"base_url": "https://elsewhere.example"})
    assert (moved.origin, moved.file_path, key_of(runtime, moved)) == ("STORED", None, None)


@pytest.mark.parametrize(
    ("old", "new", "field", "line"),
    [
        ("temperature: 0", "temperature: 9", "columns/1/params/temperature", 10),
        ("    provider: lab", "    provider: lba", "columns/1/provider", 7),
        ("https://lab.example", "ftp://lab.example", "providers/lab/base_url", 3),
        ("polite, provider: lab", "polite, provider: lba", "scorers/1/provider", 14),
        (BARE, "  - {target: nope}\n", "columns/0/target", 5),
    ],
)
async def test_a_refusal_names_its_line_and_stores_nothing(sync, old, new, field, line):
    before = await sync()
    with pytest.raises(Refusal) as refused:
        await sync(FILE.replace(old, new).replace("refund", "credit"))
    assert "/".join(refused.value.field) == field
    assert sync.file.place(refused.value.field).endswith(f"line {line}")
    assert await sync() == before
