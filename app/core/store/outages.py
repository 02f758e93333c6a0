"""Telling a database that cannot serve, which is worth waiting for, from a statement that is wrong."""

import sqlite3

from tortoise.exceptions import BaseORMException, DBConnectionError

_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_NOTADB,
}
# SQLSTATEs, or their classes: connection, read-only, idle too long, sign-in, no such database, deadlock,
# privilege, resources, not ready, shutdown, input and output, corruption.
_POSTGRES_OUTAGES = ("08", "25006", "25P03", "28", "3D", "40", "42501", "53", "55", "57", "58", "XX")


class StoreUnavailable(Exception):
    """The database could not be read or written. The message is fit for a client."""


def outage_cause(error: BaseException) -> str | None:
    """None where the fault is ours. The text of such an error may quote a statement's values."""
    if isinstance(error, StoreUnavailable | DBConnectionError):
        return str(error)
    if isinstance(error, BaseORMException):
        wrapped = error.args[0] if error.args else None
        return outage_cause(wrapped) if isinstance(wrapped, Exception) else None
    if isinstance(error, sqlite3.Error):
        return str(error) if getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES else None
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, OSError):
        return "the connection failed" if isinstance(error, ConnectionError) else error.strerror or str(error)
    if state := getattr(error, "sqlstate", None):
        return str(error).partition("\n")[0] if state.startswith(_POSTGRES_OUTAGES) else None
    if type(error).__module__.startswith("asyncpg") and not isinstance(error, ValueError):
        return "the connection was lost"
    return None


def as_outage(error: BaseException, verb: str) -> StoreUnavailable | None:
    """`verb` ends the words "The database could not be"."""
    if isinstance(error, StoreUnavailable):
        return error
    cause = outage_cause(error)
    return StoreUnavailable(f"The database could not be {verb}: {cause.rstrip('.')}.") if cause else None
