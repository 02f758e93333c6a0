"""Deleted boards, columns and rows."""

from datetime import datetime, timedelta
from enum import Enum

import strawberry
from strawberry import enum_value

from app.access.authors import author_names
from app.boards import models
from app.boards.boards import boards_by_id
from app.core import jsontext
from app.trash import items, purging, restoring
from schema.base import ID, JSON, Connection, Info, Wrapper, body, connection, field, from_record
from schema.base.mutations import deletion, mutation
from schema.boards.types import Board, BoardPayload


@strawberry.enum(description="What an item in the trash holds.")
class TrashKind(Enum):
    BOARD = enum_value("BOARD", description="A board, with its columns, rows, runs and reviews.")
    COLUMN = enum_value("COLUMN", description="One column.")
    ROWS = enum_value("ROWS", description="The rows that one edit removed.")


@strawberry.type(description="A row in the trash.")
class TrashedRow(Wrapper[models.TrashedRow]):
    id: ID = from_record("The id that it had, and gets back.")
    index: int = from_record("The index that it had, from 0.", "position")
    input: JSON | None = body("Its input.", convert=jsontext.load)
    expected_output: JSON | None = body("Its expected output.", convert=jsontext.load)


@strawberry.type(description="What one deletion took, while it can be restored.")
class TrashItem(Wrapper[models.TrashItem]):
    id: ID = from_record("The item's id.")
    kind: TrashKind = from_record("What it holds.")
    name: str | None = from_record("The board's or the column's. Null for rows.")
    row_count: int = from_record("How many rows it holds. 0 unless its kind is ROWS.")
    board_id: ID = from_record("The board that it is, or that it was on.")
    author_id: ID | None = from_record("Who deleted it. Null for the command line.")
    deleted_at: datetime = from_record("When it was deleted.")

    @field("The name behind `authorId`.")
    async def author_name(self, info: Info) -> str | None:
        return await info.load(author_names, self.record.author_id)

    @field("When it is deleted for good.")
    def expires_at(self, info: Info) -> datetime:
        return self.record.deleted_at + timedelta(days=info.runtime.limits.trash_days)

    @field("The board that a column or rows were on. Null for a board.")
    async def board(self, info: Info) -> Board | None:
        return Board.or_none(await info.load(boards_by_id, self.record.board_id))

    @field("In the order that they had. Empty unless its kind is ROWS.")
    async def rows(self, info: Info, first: int = 100, after: str | None = None) -> Connection[TrashedRow]:
        return connection(
            await items.trashed_rows(info.runtime, info.caller, self.record, first, after), TrashedRow
        )


@strawberry.type
class Query:
    @field("The deleted boards, columns and rows that can still be restored, the latest first.")
    async def trash(
        self, info: Info, first: int = 50, after: str | None = None, board_id: ID | None = None
    ) -> Connection[TrashItem]:
        return connection(
            await items.list_trash(info.runtime, info.caller, first, after, board_id), TrashItem
        )


@strawberry.input(description="Names what to take out of the trash.")
class RestoreTrashItemInput:
    id: ID = field("The item's id, or that of the board, the column or any row that it holds.")
    row_ids: list[ID] | None = field("Only these of its rows. The others stay in the trash.", default=None)


@strawberry.type
class Mutation:
    @mutation(
        "Brings a board, a column or rows back, with their ids, places, answers and labels. A name that is "
        "taken gets `restored` added. A board needs `playground.delete` too."
    )
    async def restore_trash_item(self, info: Info, input: RestoreTrashItemInput) -> BoardPayload:
        board = await restoring.restore_item(info.runtime, info.caller, input.id, input.row_ids)
        return BoardPayload(board=Board(board))

    delete_trash_item = deletion(
        "TrashItem", purging.delete_item, "Deletes an item in the trash for good.", "item in the trash"
    )
