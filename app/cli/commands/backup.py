"""`proofboard backup`."""

import argparse
import os
from pathlib import Path

from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "backup",
        help="copy the SQLite database, also while a server runs",
        description="Write a consistent copy of the SQLite database. A server may go on running.",
    )
    parser.add_argument(
        "target", type=Path, metavar="PATH", help="a new file, or a folder for a file named by the time"
    )
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> None:
    from datetime import UTC, datetime

    from app.core.settings import read_settings
    from app.core.store.backup import back_up
    from app.core.store.vault import SECRET_KEY_FILE

    settings, target = read_settings(os.environ), arguments.target
    if os.path.isdir(target):  # noqa: PTH112 (`Path.is_dir` raises where it may not look)
        target /= f"proofboard-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.db"
    back_up(settings, target)
    key = "PROOFBOARD_SECRET_KEY" if settings.secret_key else settings.data_dir / SECRET_KEY_FILE
    print(f"Wrote {target} ({target.stat().st_size / 10**6:,.1f} MB).")
    print(f"Keep {key} too, in another place: the copy cannot be opened without that secret key.")
    print("`proofboard restore` loads it into an empty store, SQLite or PostgreSQL, given that key.")
