"""What every edit of a board has in common. Call these inside a write."""

from typing import TypeVar

from app.access.callers import Caller, Permission, fetch, may_be_id
from app.boards.models import Board, Column, Row
from app.core import jsontext
from app.core.errors import Conflict, NotFound
from app.core.runtime import Runtime
from app.core.store.writes import after_commit

Part = TypeVar("Part", Column, Row)


async def record_edit(runtime: Runtime, caller: Caller, board: Board) -> None:
    board.version += 1
    board.updated_at, board.author_id = runtime.now(), caller.key_id
    await board.save(update_fields=["name", "version", "updated_at", "author_id"])
    announce(runtime, board.id)


def announce(runtime: Runtime, board_id: str) -> None:
    after_commit(lambda: runtime.bus.publish(board_id, {}))


async def edit_board(
    runtime: Runtime, caller: Caller, board_id: str, if_version: int | None, field: str = "board_id"
) -> Board:
    """The board, with the edit already counted: a later refusal undoes that with the rest."""
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, board_id, "board", field)
    if if_version is not None and if_version != board.version:
        raise Conflict(
            f"The board has been edited meanwhile: it is at version {board.version}, not {if_version}.",
            field=["if_version"],
        )
    await record_edit(runtime, caller, board)
    return board


async def edit_part(
    runtime: Runtime, caller: Caller, model: type[Part], part_id: str, if_version: int | None
) -> tuple[Board, Part]:
    """Like `edit_board`, from the id of one of its columns or rows."""
    caller.require(Permission.UPDATE)
    owned = model.filter(board__organization_id=caller.organization_id)
    part = await owned.get_or_none(id=part_id) if may_be_id(part_id) else None
    if part is None:
        raise NotFound(model.__name__.lower(), jsontext.storable(part_id), field=["id"])
    return await edit_board(runtime, caller, part.board_id, if_version), part
