"""Boards as wholes: making, finding, renaming and copying them. `app.trash` deletes them."""

import asyncio
from collections.abc import Mapping, Sequence

from app.access.callers import Caller, Permission, fetch, loader_of
from app.boards.columns import columns_of, copy_name, insert_column
from app.boards.edits import edit_board
from app.boards.models import Board
from app.boards.queries import boards_with_word, copy_rows, insert_rows
from app.boards.row_scorers import offer_checks
from app.boards.rows import stored_cases
from app.boards.scorers import choose_scorers, chosen_scorer_ids, link_scorers
from app.columns.config import ColumnConfig
from app.columns.validation import change_column
from app.core import jsontext
from app.core.cases import Case
from app.core.errors import Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import words_of
from app.core.store.writes import atomic, write

boards_by_id = loader_of(Board)


async def get_board(runtime: Runtime, caller: Caller, board_id: str) -> Board:
    caller.require(Permission.GET)
    return await fetch(caller, Board, board_id, "board")


async def list_boards(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None = None
) -> Page[Board]:
    """The latest edited first."""
    caller.require(Permission.LIST)
    query = Board.filter(organization_id=caller.organization_id)
    if words := words_of(search, runtime.limits):
        in_prompts = caller.reads_bodies and Permission.GET in caller.permissions
        found = [
            await boards_with_word(caller.organization_id, word, in_prompts=in_prompts) for word in words
        ]
        query = query.filter(id__in=list(set.intersection(*found)))
    return await page_by_time(query, first, after, runtime.limits, key="updated_at")


async def new_board(runtime: Runtime, caller: Caller, name: str, file_path: str | None = None) -> Board:
    """An empty one. Call inside a write."""
    caller.require(Permission.CREATE)
    return await Board.create(
        id=new_id("board"),
        organization_id=caller.organization_id,
        name=clean_name(name, runtime.limits),
        author_id=caller.key_id,
        file_path=file_path,
        updated_at=runtime.now(),
    )


async def create_board(
    runtime: Runtime,
    caller: Caller,
    name: str,
    columns: Sequence[Mapping[str, Json]] = (),
    cases: Sequence[Case] = (),
    scorer_ids: Sequence[str] = (),
    description: str | None = None,
) -> Board:
    """Each of `columns` has what `change_column` takes, and may have a `name`."""
    caller.require(Permission.CREATE)
    with within("columns"):
        runtime.limits.check("columns", len(columns), "columns on a board")
    with within("rows"):
        rows = await asyncio.to_thread(stored_cases, cases, runtime.limits)

    async def store() -> Board:
        board = await new_board(runtime, caller, name)
        if description:
            board.description = stored_description(description, runtime.limits)
            await board.save(update_fields=["description"])
        for place, changes in enumerate(columns):
            with within("columns", place):
                config = await change_column(runtime, caller, changes)
                await insert_column(runtime, board, changes.get("name"), config)
        await insert_rows(board.id, list(enumerate(rows)))
        await choose_scorers(runtime, caller, board, scorer_ids)
        await offer_checks(runtime, caller, board, cases)
        return board

    return await write(caller.organization_id, store)


@atomic
async def rename_board(
    runtime: Runtime, caller: Caller, board_id: str, name: str, if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version, "id")
    board.name = clean_name(name, runtime.limits)
    await board.save(update_fields=["name"])
    return board


@atomic
async def describe_board(
    runtime: Runtime, caller: Caller, board_id: str, description: str | None, if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version, "id")
    board.description = stored_description(description, runtime.limits)
    await board.save(update_fields=["description"])
    return board


def stored_description(description: str | None, limits: Limits) -> str | None:
    with within("description"):
        limits.check("note_characters", len(description or ""), "characters in a description")
    return jsontext.storable(description or "").strip() or None


def stored_slice_by(fields: Sequence[str], limits: Limits) -> str | None:
    with within("slice_by"):
        limits.check("slice_fields", len(fields), "fields to slice by")
        limits.check("name_characters", max(map(len, fields), default=0), "characters in a field's name")
        if not all(field.strip() for field in fields):
            raise Invalid("A field to slice by needs a name.")
    return jsontext.dump_optional(list(dict.fromkeys(field.strip() for field in fields)) or None)


@atomic
async def slice_board(
    runtime: Runtime, caller: Caller, board_id: str, fields: Sequence[str], if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version)
    board.slice_by = stored_slice_by(fields, runtime.limits)
    await board.save(update_fields=["slice_by"])
    return board


@atomic
async def copy_board(runtime: Runtime, caller: Caller, board_id: str, name: str | None = None) -> Board:
    """Its columns, rows and scorers, but not its results."""
    caller.require(Permission.GET, Permission.CREATE)
    source = await fetch(caller, Board, board_id, "board", "id")
    board = await new_board(runtime, caller, copy_name(source.name, runtime.limits) if name is None else name)
    for column in await columns_of(source.id):
        await insert_column(runtime, board, column.name, ColumnConfig.load(column.config))
    board.slice_by, board.description = source.slice_by, source.description
    await board.save(update_fields=["slice_by", "description"])
    await copy_rows(source.id, board.id)
    await link_scorers(board.id, await chosen_scorer_ids(source.id))
    return board
