"""The backup: checked, and brought to today's tables in a copy. The file itself is only read."""

import asyncio
import os
import pkgutil
import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from app.core import migrations
from app.core.errors import Invalid
from app.core.settings import Settings
from app.core.store import database
from app.core.store.outages import StoreUnavailable, outage_cause
from app.core.store.vault import PROOF, SECRET_KEY_FILE, Vault
from app.core.upgrades.upgrade import migrate


def _read_only(path: Path) -> sqlite3.Connection:
    """As `immutable`, SQLite makes no file beside it either."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)


def _check_key(settings: Settings, proof: str) -> None:
    key, place, file = settings.secret_key, "PROOFBOARD_SECRET_KEY", settings.data_dir / SECRET_KEY_FILE
    if key is None and settings.uses_sqlite and file.is_file():
        key, place = file.read_text(errors="replace").strip(), str(file)
    if key is None or not Vault(key).opens(proof):
        fault = (
            "The backup needs its secret key." if key is None else f"{place} is not the backup's secret key."
        )
        or_file = f", or copy that file to {file}" if settings.uses_sqlite and not settings.secret_key else ""
        raise Invalid(
            f"{fault} Unless the install that made the backup had PROOFBOARD_SECRET_KEY set, its key is in "
            f"the file `{SECRET_KEY_FILE}` in its data folder, beside proofboard.db. "
            f"Set PROOFBOARD_SECRET_KEY to that key{or_file}. Nothing was written."
        )


def check_backup(settings: Settings, path: Path) -> bool:
    """Refuses what cannot be restored with these settings. Gives whether an earlier version made it."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # noqa: PTH113 (`Path` may raise)
        raise Invalid(f"{path} is not a file that can be read.")
    if settings.uses_sqlite and path.resolve() == database.sqlite_path(settings).resolve():
        raise Invalid(f"{path} is the configured store itself. Set PROOFBOARD_DATA_DIR to a new folder.")
    if (journal := Path(f"{path.resolve()}-wal")).exists() and journal.stat().st_size:
        raise Invalid(
            f"{path} lacks the commits in {journal.name}. Make a whole copy with `proofboard backup`."
        )
    no_backup = Invalid(
        f"{path} is not a file that `proofboard backup` wrote. Unpack it if it is compressed."
    )
    try:
        with closing(_read_only(path)) as backup:
            tables = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}
            if not tables >= {"store_value", "tortoise_migrations"}:
                raise no_backup
            [(made_at,)] = backup.execute("SELECT MAX(name) FROM tortoise_migrations")
            proof = backup.execute("SELECT value FROM store_value WHERE id = ?", [PROOF]).fetchone()
            if not (made_at and proof):
                raise no_backup
            today = max(module.name for module in pkgutil.iter_modules(migrations.__path__))
            if made_at > today:
                raise Invalid(f"A later version of Proofboard made {path}. Restore it with that version.")
            _check_key(settings, proof[0])
            if backup.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Invalid(f"{path} is damaged: it fails SQLite's check.")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise no_backup from None
        raise Invalid(f"{path} is damaged, or was cut short: {error}.") from None
    # `old_cell` is left by an upgrade that was under way.
    return bool(made_at < today or "old_cell" in tables)


async def _upgrade_copy(settings: Settings, path: Path, copy: Path) -> None:
    of_copy = replace(settings, database_url=f"sqlite://{copy}")
    try:
        copy.parent.mkdir(mode=0o700)
        await asyncio.to_thread(shutil.copyfile, path, copy)
        async with database.connected(of_copy), database.starting(of_copy):
            await migrate(of_copy, keep_copy=False)
    except (OSError, StoreUnavailable) as error:
        cause = outage_cause(error.__context__ or error)
        raise StoreUnavailable(
            f"Cannot upgrade a copy of the backup in {copy.parent}: {cause}. "
            "That needs free disk space of about three times its size."
        ) from None


@asynccontextmanager
async def opened(settings: Settings, path: Path, *, outdated: bool) -> AsyncIterator[sqlite3.Connection]:
    """The working folder always has the same name, so the next restore removes what a killed one left."""
    copy = settings.data_dir / ".upgraded-backup" / "proofboard.db"
    lock = FileLock(settings.data_dir / "restore.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise Invalid("Another `proofboard restore` is under way.") from None
    try:
        shutil.rmtree(copy.parent, ignore_errors=True)
        if outdated:
            await _upgrade_copy(settings, path, copy)
        with closing(_read_only(copy if outdated else path)) as backup:
            yield backup
    finally:
        shutil.rmtree(copy.parent, ignore_errors=True)
        lock.release()
