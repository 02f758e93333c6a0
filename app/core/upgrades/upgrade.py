"""Migrating the store as a process starts.

Version 0.1.0 kept a cell's answer and scores in the cell, so its store is upgraded in four steps:

1. Its tables of results are set aside under other names.
2. The baseline migration adds the tables and columns that are missing.
3. The old records are moved over, a few in each transaction.
4. The old tables are dropped.

What is still in the old tables is what is left to do. So a kill loses nothing, and the next start goes on.
"""

import asyncio
import itertools
import shutil
import sys
from collections.abc import Sequence

from tortoise import Tortoise
from tortoise.connection import get_connection
from tortoise.migrations.executor import MigrationExecutor, MigrationTarget
from tortoise.migrations.schema_editor import SqliteSchemaEditor
from tortoise.transactions import in_transaction

from app.core.settings import Settings
from app.core.store import sql
from app.core.store.backup import back_up
from app.core.store.baseline import stored_columns
from app.core.store.database import sqlite_path, tortoise_config
from app.core.store.outages import StoreUnavailable, outage_cause
from app.core.store.writes import WRITER, write

_BASELINE = MigrationTarget("models", "0002_baseline")
_SET_ASIDE = (
    "ALTER TABLE cell RENAME TO old_cell",
    "ALTER TABLE run_row RENAME TO old_run_row",
    "ALTER TABLE run RENAME COLUMN rerun TO rescore",
    "ALTER TABLE ledger_entry RENAME COLUMN lane TO route_id",
    "CREATE TABLE moved_answer (id TEXT PRIMARY KEY, answer_id TEXT)",
    # The new tables' indexes have the same names.
    "DROP INDEX idx_cell_run_id_265f87",
    "DROP INDEX idx_cell_run_id_ef90f2",
    "DROP INDEX idx_cell_shown_o_4962dc",
    "DROP INDEX idx_run_row_run_id_8852c0",
)
# PostgreSQL names keys too, and would give the new tables' keys other names than a new store's.
_SET_KEYS_ASIDE = (
    "ALTER INDEX cell_pkey RENAME TO old_cell_pkey",
    "ALTER INDEX run_row_pkey RENAME TO old_run_row_pkey",
    "ALTER TABLE old_cell DROP CONSTRAINT cell_run_id_fkey",
    "ALTER TABLE old_run_row DROP CONSTRAINT run_row_run_id_fkey",
)
_OLD_TABLES = ("old_cell", "old_run_row", "moved_answer", "trace_text", "recorded_trace")


async def migrate(settings: Settings, *, keep_copy: bool = True) -> None:
    """Call inside `database.starting`. `keep_copy` is whether an old SQLite file is first backed up."""
    executor = MigrationExecutor(get_connection(WRITER), tortoise_config(settings)["apps"])
    tables = await stored_columns(get_connection(WRITER))
    if settings.uses_sqlite and not tables:
        await _create(executor)
        return
    untouched = "scores" in tables.get("cell", ())
    if untouched or "old_cell" in tables:
        try:
            await _upgrade(settings, executor, untouched=untouched, keep_copy=keep_copy)
        except Exception as error:
            if cause := outage_cause(error.__cause__ or error):
                raise StoreUnavailable(
                    f"its upgrade stopped: {cause.rstrip('.')}. Nothing is lost. It needs free disk space of "
                    "about three times the database's size, and goes on at the next start."
                ) from None
            raise
    await executor.migrate()


async def _create(executor: MigrationExecutor) -> None:
    """A new store, from today's models. A migration would build copies of them, which take 14 MB."""
    steps = await executor.plan()
    async with in_transaction(WRITER) as connection:
        recorder, editor = executor.recorder, SqliteSchemaEditor(connection, atomic=True)
        recorder.connection = connection
        for model in (*Tortoise.apps["models"].values(), recorder.model):
            await editor.create_model(model)
        for step in steps:
            await recorder.record_applied(step.migration.app_label, step.migration.name)


async def _upgrade(
    settings: Settings, executor: MigrationExecutor, *, untouched: bool, keep_copy: bool
) -> None:
    # Imported here, since almost no start needs it.
    from app.core.upgrades.records import extend_key_managers, move_records

    print("Upgrading the store from version 0.1.0.", file=sys.stderr)
    if settings.uses_sqlite and keep_copy:
        await _set_aside_with_copy(settings, untouched=untouched)
    elif untouched:
        await _execute(_SET_ASIDE if settings.uses_sqlite else [*_SET_ASIDE, *_SET_KEYS_ASIDE])
    await executor.migrate([_BASELINE])
    await move_records()
    await write("upgrade", extend_key_managers)
    await _execute([f"DROP TABLE {name}" for name in _OLD_TABLES])


async def _set_aside_with_copy(settings: Settings, *, untouched: bool) -> None:
    """The copy gets its name once the store has changed, so that any number of attempts leave one."""
    path = sqlite_path(settings)
    folder = path.with_name(f"{path.name}.copying")
    copy = folder / path.name
    if untouched:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        await asyncio.to_thread(back_up, settings, copy)
        await _execute(_SET_ASIDE)
    if copy.exists():
        suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (path.with_name(f"{path.name}.0.1.0{suffix}.bak") for suffix in suffixes)
        kept = copy.rename(next(name for name in names if not name.exists()))
        print(f"A copy of it as it was is kept in {kept}.", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)


async def _execute(statements: Sequence[str]) -> None:
    async def all_or_none() -> None:
        for statement in statements:
            await sql.execute(statement)

    await write("upgrade", all_or_none)
