"""A consistent copy of a SQLite store, also while other processes write to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from app.core.errors import Invalid
from app.core.settings import Settings
from app.core.store.database import sqlite_path
from app.core.store.outages import StoreUnavailable


def back_up(settings: Settings, target: Path) -> None:
    """`target` appears only once it is whole and on the disk, and only its owner may read it."""
    if not settings.uses_sqlite:
        raise Invalid("This backs up SQLite. For PostgreSQL use `pg_dump`, and keep PROOFBOARD_SECRET_KEY.")
    source = sqlite_path(settings)
    try:
        if not source.is_file():
            raise Invalid(f"There is no database at {source}. Is PROOFBOARD_DATA_DIR the server's?")
        if target.exists():
            raise Invalid(f"{target} exists already. Choose another name.")
        if not target.parent.is_dir():
            raise Invalid(f"There is no folder {target.parent}.")
        with tempfile.TemporaryDirectory(prefix=".proofboard-", dir=target.parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(0o600)
            with closing(sqlite3.connect(source, timeout=60)) as database:
                database.execute("VACUUM INTO ?", [str(copy)])
            with copy.open("r+b") as file:
                os.fsync(file.fileno())
            copy.rename(target)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", error)
        raise StoreUnavailable(f"Cannot back up {source} to {target}: {cause}.") from None
