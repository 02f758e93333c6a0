"""Keeping a column's configuration as a version, once."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from app.boards.columns import columns_of
from app.boards.models import Column
from app.columns.config import ColumnConfig
from app.core import jsontext
from app.core.ids import new_id
from app.core.store import sql
from app.core.store.writes import write
from app.history.models import ColumnVersion
from app.runs.models import Run, RunColumn


async def keep_version(column: Column, author_id: str | None, moment: datetime) -> str:
    """Inside a write. Gives its id. The author and the time stand in where the column has none."""
    own = {"column_id": column.id} if column.id else {"column_id": None, "name": column.name}
    earlier = dict(await ColumnVersion.filter(board_id=column.board_id, **own).values_list("digest", "id"))
    if column.digest in earlier:
        return str(earlier[column.digest])
    version = await ColumnVersion.create(
        id=new_id("colv"),
        board_id=column.board_id,
        column_id=column.id or None,
        number=len(earlier) + 1,
        name=column.name,
        digest=column.digest,
        config=column.config,
        author_id=column.author_id if column.edited_at else author_id,
        created_at=column.edited_at or moment,
    )
    return version.id


async def record_run(run: Run) -> None:
    """Inside a write. A run beside the board has no columns' ids, so its columns go by their names."""
    present = await columns_of(run.board_id or "")
    for copy in await RunColumn.filter(run_id=run.id).order_by("position"):
        if copy.position not in run.own_columns or copy.source_id not in (None, *(one.id for one in present)):
            continue
        column_id = copy.source_id or next((one.id for one in present if one.name == copy.name), "")
        column = next((one for one in present if (one.id, one.digest) == (column_id, copy.digest)), None)
        column = column or Column(
            id=column_id, board_id=run.board_id, name=copy.name, digest=copy.digest, config=_as_saved(copy)
        )
        version_id = await keep_version(column, run.author_id, run.created_at)
        await ColumnVersion.filter(id=version_id).update(last_run_at=run.created_at)


def _as_saved(copy: RunColumn) -> str:
    """A run fills in the default provider and model. The digest tells which of them it did."""
    ran = ColumnConfig(**jsontext.load(copy.variant)["config"])
    unfilled = (
        replace(ran, provider_id=one, model=other)
        for one in (ran.provider_id, None)
        for other in (ran.model, None)
    )
    return next((config for config in unfilled if config.digest() == copy.digest), ran).dump()


async def record_earlier_runs() -> None:
    """As a process starts. A board from version 0.1.0 has runs, but no versions yet."""

    async def record(board_id: str) -> None:
        if not await ColumnVersion.exists(board_id=board_id):
            for run in await Run.filter(board_id=board_id).order_by("created_at"):
                await record_run(run)

    for board_id, organization_id in await sql.select(
        "SELECT id, organization_id FROM board"
        " WHERE NOT EXISTS (SELECT 1 FROM column_version WHERE board_id = board.id)"
        " AND EXISTS (SELECT 1 FROM run r JOIN run_column k ON k.run_id = r.id"
        " JOIN board_column c ON c.id = k.source_id WHERE r.board_id = board.id)"
    ):
        await write(organization_id, partial(record, board_id))
