"""`proofboard restore`, into both kinds of store. `tests/scale/test_operating.py` has it as a process."""

import asyncio
import multiprocessing
import os
import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest

from app.access.defaults import command_line_caller
from app.access.server_admin import ensure_admin_key
from app.core.errors import Conflict, Invalid
from app.core.settings import read_settings
from app.core.store import database, sql
from app.core.store.backup import back_up
from app.main import Work, open_runtime
from app.providers.routes import load_routes
from app.restore import target
from app.restore.restore import restore
from app.restore.tables import TableCopy
from tests.stored.record import HERE, SETTINGS
from tests.support.editing import make_board, make_scorer
from tests.support.fake_provider import FakeProvider
from tests.support.running import run
from tests.support.server import serving
from tests.support.world import SECRET, build_world, respond

on_both = pytest.mark.set_ups("embedded", "scaled")
SAMPLES = {"TIMESTAMP": "2026-01-02 03:04:05.000006+00:00", "BLOB": b"\0\xff", "REAL": 0.1, "BIGINT": 2**62}


def change(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def tables_of(file):
    listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in file.execute(f"{listed} AND name <> 'tortoise_migrations' ORDER BY rowid")]


def fill_if_empty(file, table):
    """Leases and the like have records only while work is under way."""
    if file.execute(f'SELECT 1 FROM "{table}"').fetchone():
        return
    record = {
        name: SAMPLES.get(kind, 1 if "INT" in kind else "text")
        for name, kind in file.execute("SELECT name, type FROM pragma_table_info(?)", [table])
    }
    for name, parent in file.execute('SELECT "from", "table" FROM pragma_foreign_key_list(?)', [table]):
        [(record[name],)] = file.execute(f'SELECT MIN(id) FROM "{parent}"')
    file.execute(f'INSERT INTO "{table}" VALUES ({sql.marks(record)})', list(record.values()))


@pytest.fixture(scope="module")
def whole_backup(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("whole")
    shutil.copy(migrated_database, folder)
    settings = read_settings(SETTINGS | {"PROOFBOARD_DATA_DIR": str(folder), "PROOFBOARD_BACKOFF": "0.01"})

    async def build(fake):
        async with open_runtime(settings, Work.SHARED) as runtime, serving(runtime) as api:
            await build_world(api, fake)

    with FakeProvider(respond) as fake, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, build(fake)).result()
    back_up(settings, path := tmp_path_factory.mktemp("backups") / "what? 100%.db")
    with closing(sqlite3.connect(path)) as file, file:
        for table in tables_of(file):
            fill_if_empty(file, table)
        file.execute("UPDATE dataset SET name = ?", ["a\0é😀"])
    return path


@pytest.fixture(scope="module")
def old_backup(tmp_path_factory):
    path = tmp_path_factory.mktemp("old") / "old.db"
    change(path, (HERE / "0.1.0.sql").read_text(encoding="utf-8"))
    return path


@pytest.fixture
def environment(store):
    return store | SETTINGS


@pytest.fixture
def settings(environment):
    return read_settings(environment)


def as_in(value, stored):
    """A value of the backup, in the type that PostgreSQL gave for it."""
    if isinstance(stored, datetime):
        return datetime.fromisoformat(value).astimezone(UTC)
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


async def check_every_record(settings, path):
    async with database.connected(settings):
        with closing(sqlite3.connect(path)) as file:
            file.row_factory = sqlite3.Row
            for table in tables_of(file):
                before = {one["id"]: dict(one) for one in file.execute(f'SELECT * FROM "{table}"')}
                after = {one["id"]: dict(one) for one in await sql.select(f'SELECT * FROM "{table}"')}
                assert before and before.keys() == after.keys(), table
                for key, record in before.items():
                    if not settings.uses_sqlite:
                        record.update({name: as_in(one, after[key][name]) for name, one in record.items()})
                    assert record == after[key], table


async def start_once(settings):
    async with open_runtime(settings, Work.NONE) as runtime:
        await ensure_admin_key(runtime, await command_line_caller())


async def names_in(settings, table):
    async with database.connected(settings):
        return [name for (name,) in await sql.select(f"SELECT name FROM {table}")]


def die_in_mid_restore(environment, path):
    async def die_after_cells(table):
        if table.name == "cell":
            os.kill(os.getpid(), signal.SIGKILL)

    TableCopy.advance_sequence = die_after_cells
    asyncio.run(restore(read_settings(environment), path))


@on_both
async def test_every_record_arrives_after_a_first_start_and_a_killed_restore(
    whole_backup, environment, settings, monkeypatch, capsys
):
    content = whole_backup.read_bytes()
    first_start = {"PROOFBOARD_SECRET_KEY": "another", "PROOFBOARD_ADMIN_KEY": "", "OPENAI_API_KEY": "any"}
    await start_once(read_settings(environment | first_start))
    # PostgreSQL's rollback is its own, and the refused value below shows that all is one transaction.
    if settings.uses_sqlite:
        killed = multiprocessing.get_context("spawn").Process(
            target=die_in_mid_restore, args=(environment, whole_backup)
        )
        killed.start()
        await asyncio.to_thread(killed.join)
        assert killed.exitcode == -signal.SIGKILL
    assert await names_in(settings, "api_key") == ["server admin"] and not await names_in(settings, "board")

    for module in ("restore", "tables"):
        monkeypatch.setattr(f"app.restore.{module}.RECORDS_AT_A_TIME", 7)
    restored = await restore(settings, whole_backup)
    assert "Restoring: 100%" in capsys.readouterr().err
    assert restored.altered_texts == (0 if settings.uses_sqlite else 1)
    with pytest.raises(Conflict, match="already has data"):
        await restore(settings, whole_backup)

    await check_every_record(settings, whole_backup)
    assert whole_backup.read_bytes() == content and list(whole_backup.parent.iterdir()) == [whole_backup]


@on_both
async def test_a_backup_of_the_first_release_is_upgraded_and_takes_new_work(old_backup, settings):
    content = old_backup.read_bytes()
    (left_by_a_kill := settings.data_dir / ".upgraded-backup").mkdir()
    await restore(settings, old_backup)
    assert old_backup.read_bytes() == content and not left_by_a_kill.exists()

    async with open_runtime(settings, Work.SHARED) as runtime, serving(runtime) as api:
        found = await api.query("{ viewer { organization { id } } providers { id } }")
        provider = found["providers"][0]["id"]
        routes = await load_routes(runtime, found["viewer"]["organization"]["id"], [provider])
        assert routes[provider].api_key == f"{SECRET}-provider"
        # A cell's score takes the next number of a sequence.
        assert await sql.select("SELECT id FROM cell_score")
        board = await make_board(
            api,
            columns=[{"output": "{{input}}"}],
            rows=[{"input": "a", "expectedOutput": "a"}],
            scorerIds=[await make_scorer(api, "new")],
        )
        assert [cell["scores"][0]["passed"] for cell in (await run(api, board))["cells"]] == [True]


@on_both
async def test_a_store_that_a_process_is_using_is_refused(runtime, monkeypatch):
    monkeypatch.setattr(target, "CLOSING_SECONDS", 0)
    with pytest.raises(Conflict, match="Stop its servers"):
        await target.require_stopped(runtime.settings)


@pytest.mark.set_ups("scaled")
async def test_a_value_that_postgresql_refuses_is_named_and_nothing_is_kept(whole_backup, settings, tmp_path):
    shutil.copy(whole_backup, path := tmp_path / "odd.db")
    change(path, "UPDATE cell SET ordinal = ordinal + 3e9")
    with pytest.raises(Invalid, match=r"The table `cell` does not fit.*Nothing was restored"):
        await restore(settings, path)
    assert await names_in(settings, "board") == []


async def test_a_wrong_key_or_file_is_refused_before_anything_is_written(whole_backup, tmp_path):
    content, folder, path = whole_backup.read_bytes(), tmp_path / "new", tmp_path / "given.db"

    async def refusal(key=SETTINGS["PROOFBOARD_SECRET_KEY"]):
        with pytest.raises(Invalid) as refused:
            await restore(
                read_settings({"PROOFBOARD_DATA_DIR": str(folder), "PROOFBOARD_SECRET_KEY": key}), path
            )
        assert not folder.exists()
        return refused.value.message

    assert "not a file that can be read" in await refusal()
    for other in (b"", b"input,expected\na,b\n" * 99):
        path.write_bytes(other)
        assert "not a file that `proofboard backup` wrote" in await refusal()
    for damaged in (content[: len(content) // 2], content[:-20_000] + bytes(20_000)):
        path.write_bytes(damaged)
        assert "is damaged" in await refusal()
    path.write_bytes(content)
    assert "PROOFBOARD_SECRET_KEY is not the backup's" in await refusal("wrong")
    assert f"copy that file to {folder / 'secret.key'}" in await refusal("")
    change(path, "UPDATE tortoise_migrations SET name = '9999_later' WHERE name LIKE '0002%'")
    assert "A later version" in await refusal()
    (tmp_path / "given.db-wal").write_text("commits")
    assert "lacks the commits" in await refusal()
