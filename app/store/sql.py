"""Plain SQL for the engine's hot paths, where the ORM costs several times as much.

Statements use `?` for values, and only what SQLite and PostgreSQL have in common.
"""

import itertools
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tortoise import BaseDBAsyncClient
from tortoise.connection import get_connection

from app.store.writes import Router

_router = Router()


@lru_cache(maxsize=512)
def _numbered(statement: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)


def _for(connection: BaseDBAsyncClient, statement: str) -> str:
    return statement if connection.capabilities.dialect == "sqlite" else _numbered(statement)


def marks(values: Sequence[object]) -> str:
    """The placeholders for `IN (…)`."""
    return ",".join("?" * len(values)) or "NULL"


async def select(statement: str, *values: object) -> Sequence[Any]:
    """Rows that can be read by position or by name."""
    connection = get_connection(_router.db_for_read())
    return (await connection.execute_query(_for(connection, statement), list(values)))[1]


async def execute(statement: str, *values: object) -> int:
    """The number of rows changed."""
    connection = get_connection(_router.db_for_write())
    return (await connection.execute_query(_for(connection, statement), list(values)))[0]


async def execute_many(statement: str, rows: Sequence[Sequence[object]]) -> None:
    if rows:
        connection = get_connection(_router.db_for_write())
        await connection.execute_many(_for(connection, statement), rows)  # type: ignore[arg-type]


async def insert_many(table: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    names = ",".join(f'"{column}"' for column in columns)
    await execute_many(f"INSERT INTO {table} ({names}) VALUES ({marks(columns)})", rows)
