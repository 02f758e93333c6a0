"""Whether the configured store may be restored into: nothing runs on it, and nobody has put work in it."""

import asyncio
import sqlite3
import time
from contextlib import closing

from tortoise.connection import get_connection

from app.core.errors import Conflict
from app.core.settings import Settings
from app.core.store import sql
from app.core.store.baseline import stored_columns
from app.core.store.database import sqlite_path
from app.core.store.writes import WRITER
from app.restore.tables import stored_models

# The connections of a process that has just ended may take a moment to go.
CLOSING_SECONDS = 2.0

# By table, the records that a start makes by itself, or `proofboard keys link`. A restore replaces them.
_MADE_BY_A_START = {
    "store_value": "TRUE",
    "organization": "name = 'default'",
    "api_key": "server_admin",
    "provider": "origin = 'ENVIRONMENT'",
    "audit_entry": "source = 'SETTINGS' OR action LIKE 'key.%'",
}
_OTHER_CONNECTIONS = (
    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
    " AND application_name = 'proofboard' AND pid <> pg_backend_pid()"
)


def _sqlite_is_open(settings: Settings) -> bool:
    with closing(sqlite3.connect(sqlite_path(settings), timeout=CLOSING_SECONDS)) as store:
        try:
            # This lock is refused beside any other connection, also an idle one.
            store.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return True
    return False


async def _postgres_is_open() -> bool:
    deadline = time.monotonic() + CLOSING_SECONDS
    while others := (await get_connection(WRITER).execute_query(_OTHER_CONNECTIONS))[1]:
        if time.monotonic() > deadline:
            break
        await asyncio.sleep(0.05)
    return bool(others)


async def require_stopped(settings: Settings) -> None:
    """Call before this process's first statement. A running server may hold another secret key."""
    if _sqlite_is_open(settings) if settings.uses_sqlite else await _postgres_is_open():
        raise Conflict("The store is in use. Stop its servers and workers, and then restore.")


async def require_no_data() -> None:
    """It also reads an earlier version's tables, so that no store is upgraded only to be refused."""
    present, filled = await stored_columns(get_connection(WRITER)), []
    for table in sorted(present.keys() & {model._meta.db_table for model in stored_models()}):
        if await sql.select(
            f'SELECT 1 FROM "{table}" WHERE NOT ({_MADE_BY_A_START.get(table, "FALSE")}) LIMIT 1'
        ):
            filled.append(table)
    if filled:
        raise Conflict(
            f"The store already has data (in {', '.join(filled[:5])}{' and more' if filled[5:] else ''}), "
            "and a restore neither replaces nor merges any. "
            "Set PROOFBOARD_DATA_DIR to a new folder, or PROOFBOARD_DATABASE_URL to an empty database."
        )
