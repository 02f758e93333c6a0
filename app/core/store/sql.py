"""Plain SQL for the engine's hot paths, where the ORM costs several times as much.

Statements use `?` for values, and only what SQLite and PostgreSQL have in common.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain, compress, count
from typing import Any

from tortoise import BaseDBAsyncClient
from tortoise.connection import get_connection

from app.core.store.writes import Router

_router = Router()
# Both databases take 32,766 values in a statement.
_VALUES_AT_A_TIME = 5_000
# In one of SQLite's inserts.
_ROWS = 100


@lru_cache(maxsize=512)
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)


def _for(connection: BaseDBAsyncClient, statement: str) -> str:
    return statement if connection.capabilities.dialect == "sqlite" else _numbered(statement)


def is_sqlite() -> bool:
    """For the few statements that the two databases spell differently."""
    return get_connection(_router.db_for_read()).capabilities.dialect == "sqlite"


def marks(values: Sequence[object]) -> str:
    """The placeholders for `IN (…)`."""
    return ",".join("?" * len(values)) or "NULL"


async def select(statement: str, *values: object) -> Sequence[Any]:
    """Rows that can be read by position or by name."""
    connection = get_connection(_router.db_for_read())
    return (await connection.execute_query(_for(connection, statement), list(values)))[1]


async def select_in(statement: str, among: Collection[object], *before: object) -> list[Any]:
    """For a statement whose last values are those of `IN ({})`, however many. Order holds for each value."""
    values, rows = list(among), list[Any]()
    for start in range(0, len(values), _VALUES_AT_A_TIME):
        some = values[start : start + _VALUES_AT_A_TIME]
        rows += await select(statement.replace("{}", marks(some)), *before, *some)
    return rows


async def execute(statement: str, *values: object) -> int:
    """The number of rows changed."""
    connection = get_connection(_router.db_for_write())
    return (await connection.execute_query(_for(connection, statement), list(values)))[0]


async def execute_many(statement: str, rows: Sequence[Sequence[object]]) -> None:
    if rows:
        connection = get_connection(_router.db_for_write())
        await connection.execute_many(_for(connection, statement), rows)  # type: ignore[arg-type]


async def insert_many(
    table: str, columns: Sequence[str], rows: Sequence[Sequence[object]], on_conflict: str = ""
) -> None:
    """`on_conflict` is what to do about a row whose id is taken, such as `NOTHING`."""
    names = ",".join(f'"{column}"' for column in columns)
    conflict = on_conflict and f" ON CONFLICT (id) DO {on_conflict}"
    statement, values = f"INSERT INTO {table} ({names}) VALUES {{}}{conflict}", f"({marks(columns)})"
    if len(rows) > 1 and is_sqlite():
        values, rows = _with_nulls_spelt_out(rows)
        # A thread has to take Python's lock again after each statement, which is slow in a busy process.
        groups = [list(chain(*rows[end - _ROWS : end])) for end in range(_ROWS, len(rows) + 1, _ROWS)]
        await execute_many(statement.format(",".join([values] * _ROWS)), groups)
        rows = rows[len(groups) * _ROWS :]
    await execute_many(statement.format(values), rows)


def _with_nulls_spelt_out(rows: Sequence[Sequence[object]]) -> tuple[str, Sequence[Sequence[object]]]:
    """Python's sqlite3 looks for an adapter at each None, which would double the cost of storing a score."""
    columns = list(zip(*rows, strict=True))
    given = [column[0] is not None or column.count(None) < len(rows) for column in columns]
    values = ",".join("?" if is_given else "NULL" for is_given in given)
    return f"({values})", list(zip(*compress(columns, given), strict=True))


async def insert_records(
    table: str, records: Sequence[Mapping[str, object]], *, replacing: bool = False
) -> None:
    """The records have the same keys, in the same order."""
    if records:
        columns = list(records[0])
        update = ",".join(f'"{column}" = excluded."{column}"' for column in columns if column != "id")
        rows = [tuple(record.values()) for record in records]
        await insert_many(table, columns, rows, f"UPDATE SET {update}" if replacing else "")
