"""Moving columns and rows to the trash, inside an edit of their board. `app.trash` takes them out again."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from tortoise.expressions import Q

from app.access.callers import Caller
from app.boards.models import Column, Row, Trashed, TrashedColumn, TrashedRow, TrashItem, TrashKind
from app.boards.places import Links, links_of
from app.boards.queries import move_rows_to_trash
from app.core.ids import new_id
from app.core.runtime import Runtime

# A deleted board belongs to its organization's id with this in front. See `app.trash.boards`.
TRASH_OF = "trash:"
NOT_IN_TRASH = ~Q(organization_id__startswith=TRASH_OF)

COLUMN_FIELDS = ("id", "board_id", "position", "name", "digest", "config", "author_id", "edited_at")


def expired_until(runtime: Runtime) -> datetime:
    return runtime.now() - timedelta(days=runtime.limits.trash_days)


async def order_of(model: type[Column | Row], board_id: str) -> list[str]:
    return [name for (name,) in await model.filter(board_id=board_id).order_by("position").values_list("id")]


async def links_in(model: type[Trashed], board_id: str) -> Links:
    return dict(await model.filter(board_id=board_id).values_list("id", "after_id"))


async def new_item(
    runtime: Runtime, caller: Caller, kind: TrashKind, board_id: str, name: str | None = None, rows: int = 0
) -> TrashItem:
    return await TrashItem.create(
        id=new_id("trash"),
        organization_id=caller.organization_id,
        kind=kind.value,
        board_id=board_id,
        name=name,
        row_count=rows,
        author_id=caller.key_id,
        deleted_at=runtime.now(),
    )


async def trash_column(runtime: Runtime, caller: Caller, column: Column) -> None:
    """The caller closes the gap."""
    board_id = column.board_id
    item = await new_item(runtime, caller, TrashKind.COLUMN, board_id, column.name)
    links = links_of({column.id}, await order_of(Column, board_id), await links_in(TrashedColumn, board_id))
    fields = {name: getattr(column, name) for name in COLUMN_FIELDS}
    await TrashedColumn.create(item_id=item.id, after_id=links[column.id], **fields)
    await column.delete()


async def trash_rows(
    runtime: Runtime, caller: Caller, board_id: str, row_ids: Sequence[str] | None = None
) -> None:
    """Without `row_ids`, all of them. The caller closes the gaps."""
    present = await order_of(Row, board_id)
    if not (leaving := set(present if row_ids is None else row_ids)):
        return
    links = links_of(leaving, present, await links_in(TrashedRow, board_id))
    await _make_room(runtime, board_id, len(leaving))
    item = await new_item(runtime, caller, TrashKind.ROWS, board_id, rows=len(leaving))
    await move_rows_to_trash(item.id, links)


async def _make_room(runtime: Runtime, board_id: str, rows: int) -> None:
    """A program that replaces a board's rows every minute must not fill the disk, so the oldest go early."""
    items = TrashItem.filter(board_id=board_id, kind=TrashKind.ROWS.value).order_by("-deleted_at")
    for item_id, count in await items.values_list("id", "row_count"):
        if (rows := rows + count) > runtime.limits.trash_rows:
            await TrashItem.filter(id=item_id).delete()
