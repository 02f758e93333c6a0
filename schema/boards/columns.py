"""The kinds of column, and mutations of a board's columns."""

import strawberry
from pydantic.alias_generators import to_camel

from app.boards import columns
from app.core.forms import description_of, form_schema
from schema.base import ID, JSON, Info, field
from schema.base.mutations import mutation
from schema.boards.inputs import ColumnInput, VersionedEdit
from schema.boards.types import Board, BoardPayload, Column


@strawberry.type(description="A kind of column, with what a form for it needs.")
class ColumnKindInfo:
    name: str = field("What a column takes as `kindName`.")
    title: str = field("Its name for a person.")
    description: str = field("Where its outputs come from.")
    fields: list[str] = field("The fields of `ColumnInput` that it takes, beside `extract` and `options`.")
    options_schema: JSON = field("A JSON Schema of its `options`.")
    one_per_board: bool = field("Whether a board can have only one such column.")


@strawberry.type
class Query:
    @field("The kinds of column that a board can have.")
    def column_kinds(self, info: Info) -> list[ColumnKindInfo]:
        return [
            ColumnKindInfo(
                name=name,
                title=kind.title,
                description=description_of(kind),
                fields=list(map(to_camel, kind.fields)),
                options_schema=form_schema(kind.options_model, kind.title, description_of(kind)),
                one_per_board=kind.one_per_board,
            )
            for name, kind in columns.list_column_kinds(info.caller).items()
        ]


@strawberry.input(description="A new last column.")
class AddColumnInput(VersionedEdit):
    board_id: ID = field("The board.")
    column: ColumnInput | None = field(
        "What differs from the last prompt column, or a column of another kind.", default=None
    )


@strawberry.input(description="Changes to a column.")
class UpdateColumnInput(VersionedEdit):
    id: ID = field("The column.")
    column: ColumnInput = field("The fields to change.")


@strawberry.input(description="Names the column to copy.")
class CopyColumnInput(VersionedEdit):
    id: ID = field("The column.")


@strawberry.input(description="Names the column to remove.")
class RemoveColumnInput(VersionedEdit):
    id: ID = field("The column.")


@strawberry.input(description="A new order of a board's columns.")
class ReorderColumnsInput(VersionedEdit):
    board_id: ID = field("The board.")
    column_ids: list[ID] = field("Each of its columns once; the first becomes A.")


@strawberry.type(description="The result of adding a column.")
class ColumnPayload(BoardPayload):
    column: Column | None = field("The new column.", default=None)


@strawberry.type
class Mutation:
    @mutation("Adds a column. A prompt column starts as a copy of the last one.")
    async def add_column(self, info: Info, input: AddColumnInput) -> ColumnPayload:
        changes = input.column.changes() if input.column else {}
        board, column = await columns.add_column(
            info.runtime, info.caller, input.board_id, changes, input.if_version
        )
        return ColumnPayload(board=Board(board), column=Column(column))

    @mutation("Adds a copy of a column, as the board's last.")
    async def copy_column(self, info: Info, input: CopyColumnInput) -> ColumnPayload:
        board, column = await columns.copy_column(info.runtime, info.caller, input.id, input.if_version)
        return ColumnPayload(board=Board(board), column=Column(column))

    @mutation("Edits a column. Its cells become stale, unless only its name changes.")
    async def update_column(self, info: Info, input: UpdateColumnInput) -> BoardPayload:
        board = await columns.update_column(
            info.runtime, info.caller, input.id, input.column.changes(), input.if_version
        )
        return BoardPayload(board=Board(board))

    @mutation("Puts a board's columns in another order.")
    async def reorder_columns(self, info: Info, input: ReorderColumnsInput) -> BoardPayload:
        board = await columns.reorder_columns(
            info.runtime, info.caller, input.board_id, input.column_ids, input.if_version
        )
        return BoardPayload(board=Board(board))

    @mutation("Moves a column to the `trash`. The later ones move up a letter.")
    async def remove_column(self, info: Info, input: RemoveColumnInput) -> BoardPayload:
        board = await columns.remove_column(info.runtime, info.caller, input.id, input.if_version)
        return BoardPayload(board=Board(board))
