"""The Tortoise engine for SQLite: aiosqlite, which can also run short statements without its thread."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import aiosqlite
from tortoise.backends.sqlite.client import SqliteClientWithRegexpSupport
from tortoise.contrib.sqlite.regex import install_regexp_functions

_BUSY_SECONDS = 60
_PRAGMAS = (
    "PRAGMA journal_mode = WAL",
    "PRAGMA synchronous = FULL",
    f"PRAGMA journal_size_limit = {64 * 1024 * 1024}",
    "PRAGMA foreign_keys = ON",
)

_on_event_loop = ContextVar("on_event_loop", default=False)


@contextmanager
def statements_on_event_loop(wanted: bool = True) -> Iterator[None]:
    """Inside a write, for statements that each touch few rows. With False, for a long one among them.

    Passing such a statement to the thread and back costs more than running it. It cannot wait for a lock,
    since the write holds that, and the commit, which waits for the disk, is still left to the thread.
    """
    token = _on_event_loop.set(wanted)
    try:
        yield
    finally:
        _on_event_loop.reset(token)


class _Connection(aiosqlite.Connection):
    def __init__(self, path: str) -> None:
        super().__init__(lambda: self._open(path), iter_chunk_size=64)

    def _open(self, path: str) -> sqlite3.Connection:
        # Tortoise's lock lets one statement run at a time, on whichever thread.
        self._direct = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        self._direct.row_factory = sqlite3.Row
        try:
            for pragma in _PRAGMAS:
                self._direct.execute(pragma).close()
        except sqlite3.Error:
            self._direct.close()
            raise
        return self._direct

    @property
    def _runs_directly(self) -> bool:
        return _on_event_loop.get() and self.in_transaction

    async def execute_fetchall(self, sql: str, parameters: Any = None) -> Iterable[sqlite3.Row]:  # type: ignore[override]
        if self._runs_directly:
            return self._direct.execute(sql, parameters or ()).fetchall()
        return await super().execute_fetchall(sql, parameters)

    async def executemany(self, sql: str, parameters: Any) -> object:  # type: ignore[override]
        if self._runs_directly:
            return self._direct.executemany(sql, parameters)
        return await super().executemany(sql, parameters)

    async def commit(self) -> None:
        """Tortoise also calls it before each transaction."""
        if self.in_transaction:
            await super().commit()


class SqliteClient(SqliteClientWithRegexpSupport):
    async def create_connection(self, with_db: bool) -> None:
        if not self._connection:
            self._connection = await _Connection(self.filename)
            await install_regexp_functions(self._connection)
            await self._post_connect()


client_class = SqliteClient
