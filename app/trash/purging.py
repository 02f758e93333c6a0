"""Deleting for good."""

from functools import partial

from app.access.callers import Caller, Permission
from app.boards.models import Board, TrashedColumn, TrashItem, TrashKind
from app.boards.trashing import expired_until
from app.core.runtime import Runtime
from app.core.store.writes import write
from app.history.models import ColumnVersion
from app.runs.models import Run
from app.runs.pruning import delete_runs, prune_board
from app.trash.items import fetch_item


async def delete_item(runtime: Runtime, caller: Caller, item_id: str) -> None:
    caller.require(Permission.DELETE)

    async def delete() -> None:
        await _purge((await fetch_item(runtime, caller, item_id)).id)

    await write(caller.organization_id, delete)


async def purge_expired(runtime: Runtime) -> None:
    """Of every organization, one item in each write."""
    expired = await TrashItem.filter(deleted_at__lte=expired_until(runtime))
    for item in expired:
        if runtime.draining.is_set():
            return
        await write(item.organization_id, partial(_purge, item.id))
    # Old runs may have been kept only for the cells of these columns and rows.
    for organization_id, board_id in {(item.organization_id, item.board_id) for item in expired}:
        await prune_board(runtime, organization_id, board_id)


async def _purge(item_id: str) -> None:
    item = await TrashItem.get_or_none(id=item_id)
    if item and item.kind == TrashKind.BOARD:
        await delete_runs(Run.filter(board_id=item.board_id))
        await Board.filter(id=item.board_id).delete()
    elif item:
        if column := await TrashedColumn.get_or_none(item_id=item.id):
            await ColumnVersion.filter(board_id=item.board_id, column_id=column.id).delete()
        await item.delete()
