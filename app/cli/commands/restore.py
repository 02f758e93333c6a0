"""`proofboard restore`."""

import argparse
import os
from pathlib import Path

from app.cli.process import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "restore",
        help="load a backup into an empty store, SQLite or PostgreSQL",
        description="Load what `proofboard backup` wrote into the configured store, SQLite or PostgreSQL. "
        "The store must have no data and no running server, and the secret key must be the backup's.",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup, which is left unchanged")
    parser.set_defaults(handler=_handle)


def _handle(arguments: argparse.Namespace) -> None:
    import asyncio

    from app.core.settings import read_settings
    from app.core.store.database import sqlite_path
    from app.restore.restore import restore

    settings = read_settings(os.environ)
    restored = asyncio.run(restore(settings, arguments.file))
    place = sqlite_path(settings) if settings.uses_sqlite else "PostgreSQL"
    print(f"Restored {restored.records:,} records into {place}.")
    if settings.secret_key:
        print("Start every process with this PROOFBOARD_SECRET_KEY.")
    print("The backup's keys work here, and no others. For a new sign-in link, run `proofboard keys link`.")
    if restored.unfinished_runs:
        print(
            f"Unfinished runs: {restored.unfinished_runs:,}. "
            "They go on, and make calls, once a server or worker starts."
        )
    if restored.altered_texts:
        print(f"PostgreSQL cannot store U+0000. Texts in which it became U+FFFD: {restored.altered_texts:,}.")
