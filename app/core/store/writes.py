"""The one way to change the database.

A write is a transaction that holds the lock of its scope: an organization for an edit, a run for the work
on it. The writes of one scope happen one after another, across processes, so a check made inside one
stays true until it commits. On SQLite all scopes share the file's lock.

A write is shielded, since on SQLite a task cancelled in mid-transaction wedges the connection.
"""

import asyncio
import functools
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from tortoise import BaseDBAsyncClient
from tortoise.connection import get_connection
from tortoise.transactions import in_transaction

from app.core.store.outages import StoreUnavailable as StoreUnavailable
from app.core.store.outages import as_outage

WRITER, READER = "default", "reader"

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

_after_commit: ContextVar[list[Callable[[], object]] | None] = ContextVar("after_commit", default=None)
_first_step: ContextVar[Callable[[], Awaitable[None]] | None] = ContextVar("first_step", default=None)
_unfinished: set[asyncio.Task[Any]] = set()
# A scope's writes queue here first, so that they cannot take all of a process's connections.
_turns = WeakValueDictionary[str, asyncio.Lock]()

# PostgreSQL ends the write of a process that falls silent in the middle of it, which frees its locks.
# A worker can make its write again, so it is given little time.
WORKER_IDLE_SECONDS = 2
_IDLE_SECONDS = 60

_ADVISORY_LOCK = "pg_advisory_xact_lock(hashtextextended($1, 0))"


class Router:
    """Reads outside a write have a connection of their own, so that they never wait for a commit."""

    def db_for_read(self, _model: object = None) -> str:
        return READER if _after_commit.get() is None else WRITER

    def db_for_write(self, _model: object = None) -> str:
        if _after_commit.get() is None:
            raise RuntimeError("The database is changed only inside `write` or an `@atomic` function.")
        return WRITER


async def _begin(connection: BaseDBAsyncClient, scope: str, idle_seconds: int) -> None:
    if connection.capabilities.dialect == "sqlite":
        # An update takes the file's write lock at once, even where it matches no row.
        await connection.execute_query("UPDATE store_value SET value = value WHERE id IS NULL")
    else:
        await connection.execute_query(
            f"SELECT set_config('idle_in_transaction_session_timeout', $2, true), {_ADVISORY_LOCK}",
            [scope, f"{idle_seconds}s"],
        )


async def lock(*names: str) -> bool:
    """Inside a write: hold these locks too, taken in this order. False where it had no need of them."""
    connection = get_connection(WRITER)
    if connection.capabilities.dialect == "sqlite":
        return False
    for name in names:
        await connection.execute_query(f"SELECT {_ADVISORY_LOCK}", [name])
    return True


async def _transact(scope: str, work: Callable[[], Awaitable[Result]], idle_seconds: int) -> Result:
    callbacks: list[Callable[[], object]] = []
    token = _after_commit.set(callbacks)
    # Tasks that this write starts copy its context, and their writes are not meant.
    first_step = _first_step.get()
    _first_step.set(None)
    try:
        async with _turns.setdefault(scope, asyncio.Lock()), in_transaction(WRITER) as connection:
            await _begin(connection, scope, idle_seconds)
            if first_step:
                await first_step()
            result = await work()
    except Exception as error:
        if not isinstance(error, StoreUnavailable) and (outage := as_outage(error, "written")):
            raise outage from error
        raise
    finally:
        _after_commit.reset(token)
    for callback in callbacks:
        callback()
    return result


async def write(
    scope: str, work: Callable[[], Awaitable[Result]], *, idle_seconds: int = _IDLE_SECONDS
) -> Result:
    """Run `work` in a write, or as part of the one that is open. It must not wait for the network."""
    if _after_commit.get() is not None:
        return await work()
    return await shielded(_transact(scope, work, idle_seconds))


@contextmanager
def writes_starting_with(step: Callable[[], Awaitable[None]] | None) -> Iterator[None]:
    """A write within this block takes `step` first, in its own transaction. None lifts an outer block's."""
    token = _first_step.set(step)
    try:
        yield
    finally:
        _first_step.reset(token)


def in_background(work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
    """Closing the store waits for it."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)
    return task


async def shielded(work: Coroutine[Any, Any, Result]) -> Result:
    """Run to the end even if the caller is cancelled. Closing the store waits for it."""
    return await asyncio.shield(in_background(work))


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
