"""Taking things out of the trash. They get their old ids back, and so their cells and labels."""

from collections.abc import Sequence

from app.access.callers import Caller, Permission
from app.boards.columns import columns_of, copy_name, number_columns, refuse_second_of_kind
from app.boards.edits import edit_board
from app.boards.models import Board, Column, Row, TrashedColumn, TrashedRow, TrashItem, TrashKind
from app.boards.places import order_with
from app.boards.queries import ROW_FIELDS, open_gaps
from app.boards.trashing import COLUMN_FIELDS, links_in, order_of
from app.columns.config import ColumnConfig
from app.core.errors import Invalid, NotFound
from app.core.jsontext import storable
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import atomic
from app.trash.boards import RESTORED, restore_board
from app.trash.items import fetch_item


@atomic
async def restore_item(
    runtime: Runtime, caller: Caller, item_id: str, row_ids: Sequence[str] | None = None
) -> Board:
    """With `row_ids`, its other rows stay in the trash, as everything does after a refusal."""
    caller.require(Permission.UPDATE)
    item = await fetch_item(runtime, caller, item_id)
    if row_ids is not None and item.kind != TrashKind.ROWS:
        raise Invalid(f"This is a {item.kind.lower()}, which comes back whole.", field=["row_ids"])
    if item.kind == TrashKind.BOARD:
        board = await restore_board(runtime, caller, item.board_id)
    else:
        board = await edit_board(runtime, caller, item.board_id, None)
        await (_restore_rows(runtime, item, row_ids) if item.row_count else _restore_column(runtime, item))
    await (item.save() if item.row_count else item.delete())
    return board


async def _restore_column(runtime: Runtime, item: TrashItem) -> None:
    column, siblings = await TrashedColumn.get(item_id=item.id), await columns_of(item.board_id)
    runtime.limits.check("columns", len(siblings) + 1, "columns on a board")
    refuse_second_of_kind(ColumnConfig.load(column.config), siblings)
    if column.name in (taken := [one.name for one in siblings]):
        column.name = copy_name(column.name, runtime.limits, taken, RESTORED)
    await Column.create(**{name: getattr(column, name) for name in COLUMN_FIELDS})
    links = await links_in(TrashedColumn, item.board_id)
    await number_columns(order_with({column.id: column.position}, [one.id for one in siblings], links))


async def _restore_rows(runtime: Runtime, item: TrashItem, row_ids: Sequence[str] | None) -> None:
    """Leaves in `item.row_count` how many remain."""
    returning = dict(await TrashedRow.filter(item_id=item.id).values_list("id", "position"))
    if row_ids is not None:
        for place, row_id in enumerate(row_ids):
            if row_id not in returning:
                raise NotFound("row in this item", storable(row_id), field=["row_ids", place])
        returning = {row_id: returning[row_id] for row_id in row_ids}
    present = await order_of(Row, item.board_id)
    runtime.limits.check("rows", len(present) + len(returning), "rows on a board")
    order = order_with(returning, present, await links_in(TrashedRow, item.board_id))
    placed = [(position, row_id) for position, row_id in enumerate(order) if row_id in returning]
    await open_gaps(item.board_id, [position for position, _ in placed], len(order))
    await sql.execute_many(
        f"INSERT INTO board_row (position, {ROW_FIELDS})"
        f" SELECT CAST(? AS INTEGER), {ROW_FIELDS} FROM trashed_row WHERE id = ?",
        placed,
    )
    await sql.execute_many("DELETE FROM trashed_row WHERE id = ?", [(row_id,) for row_id in returning])
    item.row_count -= len(returning)
