"""Migrating the store as a process starts.

Version 0.1.0 kept a cell's answer and scores in the cell. Its tables are set aside, their records are
moved in short transactions, and the empty tables are dropped. So a kill loses nothing: what is still
in the old tables is what is left to do.
"""

import asyncio
import itertools
import sys

from tortoise.connection import get_connection
from tortoise.migrations.executor import MigrationExecutor, MigrationTarget

from app.core.settings import Settings
from app.core.store import sql
from app.core.store.backup import back_up
from app.core.store.baseline import stored_columns
from app.core.store.database import sqlite_path, tortoise_config
from app.core.store.writes import WRITER, write

_BASELINE = MigrationTarget("models", "0002_baseline")
_SET_ASIDE = (
    "ALTER TABLE cell RENAME TO old_cell",
    "ALTER TABLE run_row RENAME TO old_run_row",
    # The new tables' indexes would have the same names.
    "DROP INDEX idx_cell_run_id_265f87",
    "DROP INDEX idx_cell_run_id_ef90f2",
    "DROP INDEX idx_cell_shown_o_4962dc",
    "DROP INDEX idx_run_row_run_id_8852c0",
    "ALTER TABLE run RENAME COLUMN rerun TO rescore",
    "ALTER TABLE ledger_entry RENAME COLUMN lane TO route_id",
)
_DROP = tuple(f"DROP TABLE {name}" for name in ("old_cell", "old_run_row", "trace_text", "recorded_trace"))


async def migrate(settings: Settings) -> None:
    """Call inside `database.starting`."""
    executor = MigrationExecutor(get_connection(WRITER), tortoise_config(settings)["apps"])
    tables = await stored_columns(get_connection(WRITER))
    untouched = "scores" in tables.get("cell", ())
    if untouched:
        await _keep_a_copy(settings)
        await _execute(_SET_ASIDE)
    if untouched or "old_cell" in tables:
        from app.core.upgrades.from_0_1 import move_records

        await executor.migrate([_BASELINE])
        await move_records(settings)
        await _execute(_DROP)
    await executor.migrate()


async def _execute(statements: tuple[str, ...]) -> None:
    async def all_or_none() -> None:
        for statement in statements:
            await sql.execute(statement)

    await write("upgrade", all_or_none)


async def _keep_a_copy(settings: Settings) -> None:
    if settings.uses_sqlite:
        path = sqlite_path(settings)
        names = (f"{path.name}.0.1.0{f'-{number}' * (number > 1)}.bak" for number in itertools.count(1))
        copy = next(path.with_name(name) for name in names if not path.with_name(name).exists())
        print(f"Upgrading the store. A copy of it as it was is kept in {copy}.", file=sys.stderr, flush=True)
        await asyncio.to_thread(back_up, settings, copy)
