import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from app.core.store import sql
from app.core.store.database import sqlite_path
from app.core.store.sqlite import statements_on_event_loop
from app.core.store.writes import write

pytestmark = pytest.mark.set_ups("embedded")

COLUMNS = ("id", "a", "b", "c")


@pytest.fixture
async def table(runtime):
    create = "CREATE TABLE sample (id INTEGER PRIMARY KEY, a TEXT, b INTEGER, c TEXT DEFAULT 'unset')"
    await write("test", lambda: sql.execute(create))


async def stored():
    return list(map(tuple, await sql.select("SELECT * FROM sample ORDER BY id")))


@pytest.mark.parametrize("count", [1, 2, 99, 100, 101, 250])
async def test_many_rows_are_stored_as_given_and_replace_earlier_ones(table, count):
    chance = random.Random(count)
    for texts in (["x", "{}"], [None, "y"], [None]):
        rows = [(row, chance.choice(texts), chance.choice([None, 0]), texts[0]) for row in range(count)]
        records = [dict(zip(COLUMNS, row, strict=True)) for row in rows]
        await write("test", lambda records=records: sql.insert_records("sample", records, replacing=True))
        assert await stored() == rows


async def test_statements_on_the_event_loop_do_not_yield_and_are_undone_with_their_write(runtime, table):
    async def insert(then_fail):
        others = []
        asyncio.get_running_loop().call_soon(others.append, "ran")
        with statements_on_event_loop():
            await sql.insert_many("sample", ["id"], [(then_fail,)])
            assert (int(then_fail), None, None, "unset") in await stored()
        assert not others
        if then_fail:
            raise KeyError

    await write("test", lambda: insert(False))
    with pytest.raises(KeyError):
        await write("test", lambda: insert(True))
    with closing(sqlite3.connect(sqlite_path(runtime.settings))) as other:
        assert other.execute("SELECT id FROM sample").fetchall() == [(0,)]


async def test_a_commit_waits_for_the_disk_and_keeps_foreign_keys(runtime):
    async def pragmas():
        names = ("journal_mode", "synchronous", "foreign_keys", "busy_timeout")
        return [(await sql.select(f"PRAGMA {name}"))[0][0] for name in names]

    assert await write("test", pragmas) == ["wal", 2, 1, 60_000]
