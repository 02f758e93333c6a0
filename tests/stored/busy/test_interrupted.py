"""An upgrade that is stopped at any step loses nothing, and ends in the tables of a new store."""

import multiprocessing
import os
import resource
import signal
import sqlite3
from contextlib import ExitStack, closing

import pytest
from tortoise.migrations.recorder import MigrationRecorder
from tortoise.migrations.schema_editor.base import BaseSchemaEditor
from tortoise.migrations.schema_editor.sqlite import SqliteSchemaEditor

from app.core.store import sql
from tests.conftest import migrate
from tests.stored.busy.test_upgraded import changed_answers
from tests.support import processes

pytestmark = pytest.mark.set_ups("embedded", "scaled")

# In their order: the start of a statement near the end of each step, or a method that it calls.
STEPS = (
    "DROP INDEX idx_run_row",
    "add_field",
    "record_applied",
    "DELETE FROM recorded_trace",
    "DELETE FROM old_run_row",
    "DELETE FROM old_cell",
    "UPDATE run_column",
    "UPDATE experiment",
    "UPDATE cell SET prior_is_current",
    "DROP TABLE recorded_trace",
)
INTERCEPTED = (
    (sql, "execute"),
    (sql, "execute_many"),
    (BaseSchemaEditor, "add_field"),
    (SqliteSchemaEditor, "add_field"),
    (MigrationRecorder, "record_applied"),
)


class Stopped(Exception):
    pass


def migrate_until(step, environment, *, kill):
    def stopping(name, original):
        async def call(first, *arguments):
            if name == step or (isinstance(first, str) and first.startswith(step)):
                if kill:
                    os.kill(os.getpid(), signal.SIGKILL)
                raise Stopped
            return await original(first, *arguments)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for owner, name in INTERCEPTED:
            patch.setattr(owner, name, stopping(name, getattr(owner, name)))
        migrate(**environment)


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return sorted(database.iterdump())


def copies(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix in (".bak", ".copying"))


@pytest.mark.parametrize("kill", [False, True], ids=["failure", "kill"])
async def test_it_goes_on_after_a_stop_at_each_step(environment, recorded, set_up, tmp_path, kill):
    before = set_up == "embedded" and dump(tmp_path / "proofboard.db")
    # Its processes start with this module loaded, which saves a second each.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    for step in STEPS:
        if kill:
            process = context.Process(target=migrate_until, args=(step, environment), kwargs={"kill": True})
            process.start()
            process.join()
            assert process.exitcode == -signal.SIGKILL, step
        else:
            with pytest.raises(Stopped):
                migrate_until(step, environment, kill=False)
    assert await changed_answers(environment, recorded) == []
    if before:
        assert copies(tmp_path) == ["proofboard.db.0.1.0.bak"]
        assert dump(tmp_path / "proofboard.db.0.1.0.bak") == before


def test_of_two_processes_that_start_at_once_one_upgrades(environment):
    with ExitStack() as stack:
        both = [stack.enter_context(processes.started("keys", "list", environment=environment)) for _ in "ab"]
        assert [one.popen.wait(processes.WAIT_SECONDS) for one in both] == [0, 0]
        assert sorted("Upgrading the store" in one.stderr for one in both) == [False, True]
        assert all("wall" in one.stdout for one in both)


@pytest.mark.set_ups("embedded")
async def test_a_disk_that_takes_no_more_is_named_and_costs_nothing(environment, recorded, tmp_path):
    size = (tmp_path / "proofboard.db").stat().st_size
    # Too little for the copy, and then for the moved records.
    for most, kept in ((size // 2, []), (size + 4096, ["proofboard.db.0.1.0.bak"])):
        done = processes.proofboard(
            "keys",
            "list",
            environment=environment,
            preexec_fn=lambda most=most: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
        )
        assert done.returncode and "Traceback" not in done.stderr
        assert "Nothing is lost. It needs free disk space" in done.stderr
        assert [name for name in copies(tmp_path) if name.endswith(".bak")] == kept
    assert await changed_answers(environment, recorded) == []


@pytest.mark.set_ups("embedded")
def test_an_earlier_copy_is_kept(environment, tmp_path):
    (earlier := tmp_path / "proofboard.db.0.1.0.bak").write_text("earlier")
    migrate(**environment)
    assert copies(tmp_path) == ["proofboard.db.0.1.0-2.bak", earlier.name]
    assert earlier.read_text() == "earlier"


SQLITE_SHAPE = """
    SELECT t.name, c.name, c.type, c."notnull", c.dflt_value, c.pk
    FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'
    UNION SELECT t.name, k."from", k."table", k."to", k.on_delete, ''
    FROM sqlite_master t, pragma_foreign_key_list(t.name) k
    UNION SELECT t.name, i.name, i."unique", c.seqno, c.name, ''
    FROM sqlite_master t, pragma_index_list(t.name) i, pragma_index_info(i.name) c
"""
POSTGRES_SHAPE = """
    SELECT concat_ws(' ', table_name, column_name, data_type, character_maximum_length, is_nullable,
    column_default, collation_name) FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
    WHERE connamespace = 'public'::regnamespace
"""


def test_its_tables_and_indexes_are_those_of_a_new_store(environment, store, set_up, request):
    def shape(settings):
        if set_up == "scaled":
            name = settings["PROOFBOARD_DATABASE_URL"].rpartition("/")[2]
            return set(request.getfixturevalue("postgres").sql(POSTGRES_SHAPE, name).splitlines())
        with closing(sqlite3.connect(f"{settings['PROOFBOARD_DATA_DIR']}/proofboard.db")) as database:
            return set(database.execute(SQLITE_SHAPE))

    migrate(**environment)
    assert shape(environment) == shape(store)
