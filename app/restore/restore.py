"""A restore is one transaction, so one that fails or is killed leaves the store without data, as it was."""

import asyncio
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tortoise.exceptions import BaseORMException

from app.core.errors import Invalid
from app.core.progress import records_progress
from app.core.settings import Settings
from app.core.store import database, sql
from app.core.store.outages import outage_cause
from app.core.store.writes import write
from app.core.upgrades.upgrade import migrate
from app.restore import source, target
from app.restore.tables import RECORDS_AT_A_TIME, TableCopy, stored_models
from app.runs.models import Run
from app.runs.states import UNFINISHED


@dataclass(frozen=True, slots=True)
class Restored:
    records: int
    unfinished_runs: int
    altered_texts: int


async def restore(settings: Settings, path: Path) -> Restored:
    outdated = source.check_backup(settings, path)
    # Before the backup's upgrade, which may take minutes.
    async with database.connected(settings):
        with database.opening(settings):
            await target.require_stopped(settings)
            await target.require_no_data()
    async with source.opened(settings, path, outdated=outdated) as backup, database.connected(settings):
        with database.opening(settings):
            await target.require_stopped(settings)
        # A server that starts meanwhile waits for this lock.
        async with database.starting(settings):
            await migrate(settings)
            task = asyncio.current_task()
            assert task
            return await write("restore", lambda: _load(backup, lambda: task.cancelling() > 0))


async def _load(backup: sqlite3.Connection, interrupted: Callable[[], bool]) -> Restored:
    await target.require_no_data()
    try:
        tables = [TableCopy(backup, model) for model in stored_models()]
    except sqlite3.DatabaseError as error:
        raise Invalid(f"The backup is not whole: {error}. Nothing was restored.") from None
    for table in reversed(tables):
        await sql.execute(f'DELETE FROM "{table.name}"')
    total = sum(table.count for table in tables)
    with records_progress("Restoring", total, hidden=total <= RECORDS_AT_A_TIME) as progress:
        for table in tables:
            try:
                for batch in table.batches():
                    # A write runs to its end though its caller is cancelled, so Ctrl-C is looked for here.
                    if interrupted():
                        raise asyncio.CancelledError
                    await sql.insert_many(f'"{table.name}"', table.columns, batch)
                    progress.update(len(batch))
            except (BaseORMException, sqlite3.Error, ValueError, TypeError) as error:
                if outage_cause(error):
                    raise
                cause = str(error).partition("\n")[0][:300]
                raise Invalid(
                    f"The table `{table.name}` does not fit this store: {cause}. Nothing was restored."
                ) from None
            await table.advance_sequence()
    unfinished = await Run.filter(status__in=UNFINISHED, by_command=False).count()
    return Restored(total, unfinished, sum(table.altered_texts for table in tables))
