"""The one way to change the database.

A write is a transaction that holds its organization's row. So an organization's writes happen one
after another, on both databases and across processes, and a check made inside one stays true until
it commits. It is shielded, since on SQLite a task cancelled in mid-transaction wedges the connection.
"""

import asyncio
import functools
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import ContextVar
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from tortoise.exceptions import (
    DBConnectionError,
    IntegrityError,
    OperationalError,
    TransactionManagementError,
)
from tortoise.transactions import in_transaction

WRITER, READER = "default", "reader"

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

_after_commit: ContextVar[list[Callable[[], object]] | None] = ContextVar("after_commit", default=None)
_unfinished: set[asyncio.Task[Any]] = set()


class StoreUnavailable(Exception):
    """The database could not be written, and nothing of the write was kept."""


class Router:
    """Reads outside a write have a connection of their own, so that they never wait for a commit."""

    def db_for_read(self, _model: object = None) -> str:
        return READER if _after_commit.get() is None else WRITER

    def db_for_write(self, _model: object = None) -> str:
        if _after_commit.get() is None:
            raise RuntimeError("The database is changed only inside `write` or an `@atomic` function.")
        return WRITER


def is_outage(error: Exception) -> bool:
    outages = (
        StoreUnavailable,
        OperationalError,
        DBConnectionError,
        TransactionManagementError,
        sqlite3.Error,
        OSError,
    )
    from_driver = type(error).__module__.startswith("asyncpg")
    return (from_driver or isinstance(error, outages)) and not isinstance(error, IntegrityError)


async def _transact(organization_id: str | None, work: Callable[[], Awaitable[Result]]) -> Result:
    callbacks: list[Callable[[], object]] = []
    token = _after_commit.set(callbacks)
    try:
        async with in_transaction(WRITER) as connection:
            # On SQLite this also takes the file's write lock at once, even where it matches no row.
            mark = "?" if connection.capabilities.dialect == "sqlite" else "$1"
            await connection.execute_query(
                f"UPDATE organization SET markup_basis_points = markup_basis_points WHERE id = {mark}",
                [organization_id],
            )
            result = await work()
    except Exception as error:
        if is_outage(error) and not isinstance(error, StoreUnavailable):
            raise StoreUnavailable(f"The database could not be written: {error}") from error
        raise
    finally:
        _after_commit.reset(token)
    for callback in callbacks:
        callback()
    return result


async def write(organization_id: str | None, work: Callable[[], Awaitable[Result]]) -> Result:
    """Run `work` in a write, or as part of the one that is open. It must not wait for the network."""
    if _after_commit.get() is not None:
        return await work()
    return await shielded(_transact(organization_id, work))


async def shielded(work: Coroutine[Any, Any, Result]) -> Result:
    """Run to the end even if the caller is cancelled. Closing the store waits for it."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)
    return await asyncio.shield(task)


async def finish_writes() -> None:
    while _unfinished:
        await asyncio.wait(set(_unfinished))


def after_commit(callback: Callable[[], object]) -> None:
    """Announce only what is stored: a client that refetches on the news must find it."""
    callbacks = _after_commit.get()
    assert callbacks is not None, "after_commit needs an open write"
    callbacks.append(callback)


class InOrganization(Protocol):
    @property
    def organization_id(self) -> str: ...


Shared = TypeVar("Shared")
Who = TypeVar("Who", bound=InOrganization)


def atomic(
    service: Callable[Concatenate[Shared, Who, Arguments], Awaitable[Result]],
) -> Callable[Concatenate[Shared, Who, Arguments], Coroutine[Any, Any, Result]]:
    """Run a service function `(runtime, caller, …)` as one write of the caller's organization."""

    @functools.wraps(service)
    async def in_write(
        runtime: Shared, caller: Who, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await write(caller.organization_id, lambda: service(runtime, caller, *args, **kwargs))

    return in_write
