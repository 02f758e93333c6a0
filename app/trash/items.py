"""Listing and finding what is in the trash."""

from tortoise.expressions import Q
from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, may_be_id
from app.boards.models import TrashedColumn, TrashedRow, TrashItem, TrashKind
from app.boards.trashing import expired_until
from app.core.cases import CASE_TEXTS
from app.core.errors import NotFound, Refusal
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_number, page_by_time


def _restorable(runtime: Runtime, caller: Caller) -> QuerySet[TrashItem]:
    """A deleted board's columns and rows are out of sight until it is back."""
    in_sight = Q(kind=TrashKind.BOARD.value) | Q(board__organization_id=caller.organization_id)
    return TrashItem.filter(
        in_sight, organization_id=caller.organization_id, deleted_at__gt=expired_until(runtime)
    )


async def list_trash(
    runtime: Runtime, caller: Caller, first: int, after: str | None, board_id: str | None = None
) -> Page[TrashItem]:
    """The latest deleted first."""
    caller.require(Permission.LIST)
    items = _restorable(runtime, caller)
    if board_id is not None:
        items = items.filter(board_id=board_id if may_be_id(board_id) else "")
    return await page_by_time(items, first, after, runtime.limits, key="deleted_at")


async def trashed_rows(
    runtime: Runtime, caller: Caller, item: TrashItem, first: int, after: str | None
) -> Page[TrashedRow]:
    caller.require(Permission.GET)
    rows = TrashedRow.filter(item_id=item.id)
    return await page_by_number(rows, "position", first, after, runtime.limits, CASE_TEXTS)


async def fetch_item(runtime: Runtime, caller: Caller, identifier: str) -> TrashItem:
    """By its own id, or by that of the board, the column or any row that it holds."""
    if may_be_id(identifier):
        part = await TrashedColumn.get_or_none(id=identifier) or await TrashedRow.get_or_none(id=identifier)
        named = Q(id=part.item_id if part else identifier) | Q(
            board_id=identifier, kind=TrashKind.BOARD.value
        )
        if item := await _restorable(runtime, caller).filter(named).first():
            return item
    raise Refusal(
        "That is not in the trash. It may have been restored already, or deleted for good.",
        code=NotFound.code,
        field=["id"],
    )
