"""A board's columns."""

import itertools
from collections.abc import Collection, Mapping, Sequence

from app.access.callers import Caller, Permission
from app.boards.edits import edit_board, edit_part
from app.boards.models import Board, Column
from app.boards.trashing import trash_column
from app.columns.config import ColumnConfig
from app.columns.validation import change_column, kind_after
from app.columns.variants import Variant, column_kind, listed_kinds
from app.core.errors import Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic


def list_column_kinds(caller: Caller) -> dict[str, type[Variant]]:
    caller.require(Permission.LIST)
    return listed_kinds()


async def columns_of(board_id: str) -> list[Column]:
    return await Column.filter(board_id=board_id).order_by("position")


async def columns_by_board(
    runtime: Runtime, caller: Caller, board_ids: Sequence[str]
) -> dict[str, list[Column]]:
    caller.require(Permission.GET)
    found: dict[str, list[Column]] = {}
    query = Column.filter(board_id__in=list(board_ids), board__organization_id=caller.organization_id)
    for column in await query.order_by("position"):
        found.setdefault(column.board_id, []).append(column)
    return found


@atomic
async def add_column(
    runtime: Runtime,
    caller: Caller,
    board_id: str,
    changes: Mapping[str, Json],
    if_version: int | None = None,
) -> tuple[Board, Column]:
    """One with messages starts as a copy of the last of its kind. `changes` is as in `update_column`."""
    board = await edit_board(runtime, caller, board_id, if_version)
    with within("column"):
        start = ColumnConfig(kind_after(changes))
        if "messages" in column_kind(start.kind).fields:
            first = ColumnConfig(start.kind, messages=[{"role": "user", "content": "{{input}}"}])
            configs = (ColumnConfig.load(column.config) for column in reversed(await columns_of(board.id)))
            start = next((config for config in configs if config.kind == start.kind), first)
        config = await change_column(runtime, caller, changes, start)
        return board, await insert_column(runtime, board, changes.get("name"), config)


@atomic
async def copy_column(
    runtime: Runtime, caller: Caller, column_id: str, if_version: int | None = None
) -> tuple[Board, Column]:
    """The copy comes last, so that no other column's letter changes."""
    board, source = await edit_part(runtime, caller, Column, column_id, if_version)
    name = copy_name(source.name, runtime.limits, [column.name for column in await columns_of(board.id)])
    return board, await insert_column(runtime, board, name, ColumnConfig.load(source.config))


@atomic
async def update_column(
    runtime: Runtime,
    caller: Caller,
    column_id: str,
    changes: Mapping[str, Json],
    if_version: int | None = None,
) -> Board:
    """`changes` has what `change_column` takes, and may have a `name`."""
    board, column = await edit_part(runtime, caller, Column, column_id, if_version)
    with within("column"):
        config = await change_column(runtime, caller, changes, ColumnConfig.load(column.config))
        if changes.get("name") is not None:
            column.name = clean_name(changes["name"], runtime.limits)
        refuse_second_of_kind(config, await Column.filter(board_id=board.id).exclude(id=column.id))
    await set_config(board, column, config)
    return board


async def set_config(board: Board, column: Column, config: ColumnConfig) -> None:
    """Save the column with a checked configuration, inside an edit of its board."""
    if column.digest != config.digest():
        column.author_id, column.edited_at = board.author_id, board.updated_at
    column.config, column.digest = config.dump(), config.digest()
    await column.save()


@atomic
async def reorder_columns(
    runtime: Runtime, caller: Caller, board_id: str, column_ids: Sequence[str], if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version)
    if sorted(column_ids) != sorted(column.id for column in await columns_of(board.id)):
        raise Invalid("The new order must name each of the board's columns once.", field=["column_ids"])
    await number_columns(column_ids)
    return board


@atomic
async def remove_column(
    runtime: Runtime, caller: Caller, column_id: str, if_version: int | None = None
) -> Board:
    board, column = await edit_part(runtime, caller, Column, column_id, if_version)
    await trash_column(runtime, caller, column)
    await number_columns([other.id for other in await columns_of(board.id)])
    return board


async def insert_column(runtime: Runtime, board: Board, name: str | None, config: ColumnConfig) -> Column:
    """Store a checked configuration as the board's last column."""
    siblings = await columns_of(board.id)
    name = name_for(runtime, name, config, [column.name for column in siblings])
    runtime.limits.check("columns", len(siblings) + 1, "columns on a board")
    refuse_second_of_kind(config, siblings)
    return await Column.create(
        id=new_id("col"),
        board_id=board.id,
        position=len(siblings),
        name=name,
        digest=config.digest(),
        config=config.dump(),
        author_id=board.author_id,
        edited_at=board.updated_at,
    )


def name_for(runtime: Runtime, given: str | None, config: ColumnConfig, taken: Sequence[str]) -> str:
    """Without a given name, one such as `Prompt 2`: a letter would be wrong once the column is moved."""
    if given is not None:
        return clean_name(given, runtime.limits)
    names = (f"{config.kind.replace('_', ' ').capitalize()} {number}" for number in itertools.count(1))
    return next(name for name in names if name not in taken)


def copy_name(name: str, limits: Limits, taken: Collection[str] = (), word: str = "copy") -> str:
    endings = itertools.chain([f" {word}"], (f" {word} {number}" for number in itertools.count(2)))
    names = (name[: limits.name_characters - len(ending)] + ending for ending in endings)
    return next(candidate for candidate in names if candidate not in taken)


def refuse_second_of_kind(config: ColumnConfig, others: Sequence[Column]) -> None:
    kind = column_kind(config.kind)
    if kind.one_per_board and any(ColumnConfig.load(other.config).kind == config.kind for other in others):
        raise Invalid(f"A board can have only one {config.kind.lower()} column.", field=kind.fields[:1])


async def number_columns(column_ids: Sequence[str]) -> None:
    for position, column_id in enumerate(column_ids):
        await Column.filter(id=column_id).update(position=position)
