"""Write the migration that takes the store to today's models.

With `--redo NAME`, that migration, which must be the last and not yet released, is written anew.
"""

import argparse
import asyncio
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock
from tortoise.context import TortoiseContext
from tortoise.migrations.autodetector import MigrationAutodetector

from app.core.settings import read_settings
from app.core.store.database import tortoise_config

MIGRATIONS = Path(__file__).parents[1] / "app" / "core" / "migrations"
# Tortoise writes these arguments out, though they say nothing new.
_AT_DEFAULTS = re.compile(
    r"(, )?\b(unique=False|auto_now(_add)?=False|db_constraint=True|to_field='id'|on_delete=OnDelete.CASCADE)"
    r"|(?<=primary_key=True), unique=True, db_index=True"
)


async def write_migration(redo: str | None) -> None:
    config = tortoise_config(read_settings({"PROOFBOARD_DATABASE_URL": "sqlite://:memory:"}))
    async with TortoiseContext() as context:
        await context.init(config)
        assert context.apps
        if redo:
            (MIGRATIONS / f"{redo}.py").unlink(missing_ok=True)
        for writer in await MigrationAutodetector(context.apps, config["apps"]).changes():
            path = writer.write()
            if path.stem == "0001_initial":
                # 0001 was the format of version 0.1.0, whose stores have it on record.
                path = path.rename(path.with_stem("0002_baseline"))
                source = path.read_text().replace("(migrations.Migration)", "(BaselineMigration)")
                path.write_text(f"from app.core.store.baseline import BaselineMigration\n{source}")
            path.write_text(_AT_DEFAULTS.sub("", path.read_text()).replace("(, ", "("))
            print(path)
    subprocess.run([sys.executable, "-m", "ruff", "check", "-q", "--fix", MIGRATIONS], check=False)
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", MIGRATIONS], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--redo", metavar="NAME")
    with FileLock(Path(tempfile.gettempdir()) / "proofboard-migration.lock"):
        asyncio.run(write_migration(parser.parse_args().redo))
