"""Listing versions, and putting one back on its board."""

from collections.abc import Sequence

from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, may_be_id
from app.boards.columns import columns_of, copy_name, insert_column, refuse_second_of_kind, set_config
from app.boards.edits import edit_board
from app.boards.models import Board, Column
from app.columns.config import ColumnConfig
from app.core.errors import Conflict, NotFound
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic
from app.history.models import ColumnVersion
from app.history.recording import keep_version


def _owned(caller: Caller) -> QuerySet[ColumnVersion]:
    return ColumnVersion.filter(board__organization_id=caller.organization_id)


async def fetch_version(caller: Caller, version_id: str, field: str = "id") -> ColumnVersion:
    version = await _owned(caller).get_or_none(id=version_id) if may_be_id(version_id) else None
    if version is None:
        raise NotFound("version of a column", storable(version_id), field=[field])
    return version


async def list_versions(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    first: int,
    after: str | None,
    column_id: str | None = None,
) -> Page[ColumnVersion]:
    """The latest first."""
    caller.require(Permission.GET)
    versions = _owned(caller).filter(board_id=board.id)
    if column_id is not None:
        versions = versions.filter(column_id=column_id if may_be_id(column_id) else "")
    return await page_by_time(versions, first, after, runtime.limits)


async def columns_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, Column]:
    caller.require(Permission.GET)
    found = await Column.filter(id__in=list(ids), board__organization_id=caller.organization_id)
    return {column.id: column for column in found}


@atomic
async def restore_version(
    runtime: Runtime, caller: Caller, version_id: str, if_version: int | None = None
) -> tuple[Board, ColumnVersion]:
    """Gives the version that it replaced too. That is kept in this write, so nobody's saved edit is lost."""
    caller.require(Permission.UPDATE)
    version = await fetch_version(caller, version_id)
    board = await edit_board(runtime, caller, version.board_id, if_version)
    columns = {column.id: column for column in await columns_of(board.id)}
    if (column := columns.pop(version.column_id or "", None)) is None:
        raise Conflict(
            f"The column `{version.name}` is not on the board. Add this version as a new column.",
            code="COLUMN_REMOVED",
            field=["id"],
        )
    config = ColumnConfig.load(version.config)
    refuse_second_of_kind(config, list(columns.values()))
    replaced = await ColumnVersion.get(id=await keep_version(column, caller.key_id, runtime.now()))
    await set_config(board, column, config)
    return board, replaced


@atomic
async def add_as_column(
    runtime: Runtime, caller: Caller, version_id: str, name: str | None = None, if_version: int | None = None
) -> tuple[Board, Column]:
    """As the board's last. It makes the same requests as before, so a run reuses their answers."""
    caller.require(Permission.UPDATE)
    version = await fetch_version(caller, version_id, "version_id")
    board = await edit_board(runtime, caller, version.board_id, if_version)
    if name is None:
        taken = [column.name for column in await columns_of(board.id)]
        name = copy_name(version.name, runtime.limits, taken, f"v{version.number}")
    return board, await insert_column(runtime, board, name, ColumnConfig.load(version.config))
