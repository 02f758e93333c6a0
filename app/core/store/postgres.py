"""The Tortoise engine for PostgreSQL: asyncpg, with the URL read as `psql` reads it."""

from typing import Any

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient

from app.core.errors import Invalid
from app.core.settings import bad_url
from app.core.store.outages import as_outage

_CONNECTIONS = 5
_CONNECT_SECONDS = 30
_STATEMENT_SECONDS = 300

_SESSION = {
    # A run's rows are used long before the planner has statistics on them. Each statement has its index.
    "enable_seqscan": "off",
    "enable_bitmapscan": "off",
    "jit": "off",
    # A process that vanishes in mid-write must not keep its locks.
    "tcp_keepalives_idle": "4",
    "tcp_keepalives_interval": "2",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "10s",
}


async def _set_up(connection: asyncpg.Connection) -> None:
    await connection.execute(";".join(f"SET {name} = '{value}'" for name, value in _SESSION.items()))


async def _keep_session(_connection: asyncpg.Connection) -> None:
    """In place of the pool's reset, which would undo `_set_up` and cost each query a second round trip."""


class PostgresClient(AsyncpgDBClient):
    async def create_pool(self, **options: Any) -> asyncpg.Pool:
        try:
            return await asyncpg.create_pool(
                options["url"],
                min_size=1,
                max_size=_CONNECTIONS,
                timeout=_CONNECT_SECONDS,
                command_timeout=_STATEMENT_SECONDS,
                init=_set_up,
                reset=_keep_session,
                server_settings={"application_name": "proofboard"},
            )
        except (ValueError, asyncpg.UndefinedObjectError):
            raise Invalid(bad_url("DATABASE_URL", "postgres://USER:PASSWORD@HOST:PORT/NAME")) from None

    async def _translate_exceptions(self, func: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return await super()._translate_exceptions(func, *args, **kwargs)
        except Exception as error:
            if outage := as_outage(error, "read"):
                raise outage from error
            raise


client_class = PostgresClient
