"""Opening and closing the database, with its migrations applied."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock
from tortoise import Tortoise
from tortoise.backends.base.executor import EXECUTOR_CACHE
from tortoise.connection import get_connection
from tortoise.context import TortoiseContext

from app.core.settings import Settings
from app.core.store.outages import StoreUnavailable, outage_cause
from app.core.store.writes import READER, WRITER, Router, finish_writes

_START_LOCK = 0x70726F6F66


def _connection(settings: Settings) -> dict[str, Any]:
    if not settings.uses_sqlite:
        return {"engine": "app.core.store.postgres", "credentials": {"url": settings.database_url}}
    return {"engine": "app.core.store.sqlite", "credentials": {"file_path": str(sqlite_path(settings))}}


def sqlite_path(settings: Settings) -> Path:
    return Path(settings.database_url.removeprefix("sqlite://"))


@cache
def _model_modules() -> list[str]:
    root = Path(__file__).parents[3]
    return sorted(
        ".".join(path.relative_to(root).with_suffix("").parts) for path in root.glob("app/**/models.py")
    )


def tortoise_config(settings: Settings) -> dict[str, Any]:
    """Every feature's `models.py` is part of the one Tortoise app."""
    return {
        "connections": {WRITER: _connection(settings), READER: _connection(settings)},
        "apps": {
            "models": {
                "models": _model_modules(),
                "default_connection": WRITER,
                "migrations": "app.core.migrations",
            }
        },
    }


@asynccontextmanager
async def starting(settings: Settings) -> AsyncIterator[None]:
    """Held while a process migrates and sets up the store, since two doing so at once would collide."""
    if settings.uses_sqlite:
        lock = FileLock(f"{sqlite_path(settings)}.lock", thread_local=False)
        await asyncio.to_thread(lock.acquire)
        try:
            # Tortoise opens a file at its first use, and where that fails, its next use waits for ever.
            for name in (WRITER, READER):
                await get_connection(name).execute_query("SELECT 1")
            yield
        finally:
            lock.release()
        return
    async with get_connection(READER).acquire_connection() as connection:
        # Asked again and again, since another process's upgrade may outlast a statement's time limit.
        while not await connection.fetchval("SELECT pg_try_advisory_lock($1)", _START_LOCK):
            await asyncio.sleep(0.05)
        try:
            yield
        finally:
            await connection.execute("SELECT pg_advisory_unlock($1)", _START_LOCK)


@contextmanager
def opening(settings: Settings) -> Iterator[None]:
    """Turns a database that is out of reach into a message that says where it was looked for."""
    try:
        yield
    except Exception as error:
        if cause := outage_cause(error.__cause__ or error):
            place = sqlite_path(settings) if settings.uses_sqlite else "at PROOFBOARD_DATABASE_URL"
            raise StoreUnavailable(f"Cannot open the database {place}: {cause.rstrip('.')}.") from None
        raise


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[None]:
    with opening(settings):
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Tortoise keeps statements by the connection's name, whichever kind of database it was.
    EXECUTOR_CACHE.clear()
    with TortoiseContext():
        await Tortoise.init(tortoise_config(settings), routers=[Router], _enable_global_fallback=True)
        try:
            yield
        finally:
            await finish_writes()
            await Tortoise.close_connections()
