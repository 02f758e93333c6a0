"""Mutations of a board's rows."""

import strawberry
from strawberry import UNSET

from app.boards import imports, rows
from app.boards.rows import AddedRows, RowEdit
from schema.base import ID, JSON, Info, field
from schema.base.mutations import given, mutation
from schema.boards.inputs import RowFileInput, RowInput, TableOptions, VersionedEdit
from schema.boards.types import Board, BoardPayload, Row


@strawberry.input(description="Names the board whose rows all go.")
class ClearRowsInput(VersionedEdit):
    board_id: ID = field("The board.")


@strawberry.input
class _NewRows(VersionedEdit):
    board_id: ID = field("The board.")
    index: int | None = field(
        "The index that the first new row gets. Unless given, they come last.", default=None
    )


@strawberry.input(description="New rows.")
class AddRowsInput(_NewRows):
    rows: list[RowInput] = field("The rows, in order.")


@strawberry.input(description="New rows from the clipboard.")
class PasteRowsInput(_NewRows, TableOptions):
    text: str = field("One row a line, with a tab before the expected output, quoted as spreadsheets copy.")
    variables: list[str] | None = field(
        "Those that the prompts read. Without a line of headers, they name a line's first cells.",
        default=None,
    )


@strawberry.input(description="New rows from a file.")
class ImportRowsInput(VersionedEdit):
    board_id: ID = field("The board.")
    file: RowFileInput = field("The file, and how its headers map.")
    replace: bool = field(
        "Make them the only rows. A row with the same input as before keeps its id and results.",
        default=False,
    )


@strawberry.input(description="An omitted field stays as it is, and null unsets one.")
class RowChangesInput:
    input: JSON | None = field("Text, or an object of variables.", default=UNSET)
    expected_output: JSON | None = field("The reference.", default=UNSET)
    metadata: JSON | None = field("Anything else about the row.", default=UNSET)
    scorers: JSON | None = field(
        "Its own scorers, each as in a board file. They are kept in `metadata`, as `row_scorers`.",
        default=UNSET,
    )


@strawberry.input(description="Changes to a row.")
class UpdateRowInput(VersionedEdit):
    id: ID = field("The row.")
    row: RowChangesInput = field("The fields to change.")


@strawberry.input(description="Changes to one of several rows.")
class RowEditInput:
    id: ID = field("The row.")
    row: RowChangesInput = field("The fields to change.")
    seen: RowChangesInput | None = field(
        "What they held when you read them, as in `updateRow`.", default=None
    )


@strawberry.input(description="Changes to several rows.")
class UpdateRowsInput(VersionedEdit):
    board_id: ID = field("The board.")
    rows: list[RowEditInput] = field("Rows of that board, up to a page of the largest size.")


@strawberry.input(description="Names the rows to remove.")
class RemoveRowsInput(VersionedEdit):
    board_id: ID = field("The board.")
    row_ids: list[ID] = field("Rows of that board.")


@strawberry.type(description="The result of editing a row.")
class RowPayload(BoardPayload):
    row: Row | None = field("The row as it is now.", default=None)


@strawberry.type(description="The result of adding rows.")
class RowsPayload(BoardPayload):
    rows: list[Row] | None = field(
        "The new rows, up to the largest page; `Board.rows` has the rest.", default=None
    )
    count: int | None = field("How many rows were given.", default=None)

    @classmethod
    def of(cls, added: AddedRows) -> "RowsPayload":
        return cls(board=Board(added.board), rows=Row.each(added.rows), count=added.count)


@strawberry.type
class Mutation:
    @mutation("Adds rows.")
    async def add_rows(self, info: Info, input: AddRowsInput) -> RowsPayload:
        added = await rows.add_rows(
            info.runtime,
            info.caller,
            input.board_id,
            [row.case() for row in input.rows],
            index=input.index,
            if_version=input.if_version,
        )
        return RowsPayload.of(added)

    @mutation("Adds the rows in text that was typed, or copied from a spreadsheet.")
    async def paste_rows(self, info: Info, input: PasteRowsInput) -> RowsPayload:
        added = await imports.paste_rows(
            info.runtime,
            info.caller,
            input.board_id,
            input.text,
            summary_rows=input.summary_choice(),
            variables=input.variables or (),
            index=input.index,
            if_version=input.if_version,
        )
        return RowsPayload.of(added)

    @mutation("Adds a file's rows. A file with a bad line adds none, and the error names the line.")
    async def import_rows(self, info: Info, input: ImportRowsInput) -> RowsPayload:
        added = await imports.import_rows(
            info.runtime,
            info.caller,
            input.board_id,
            input.file.upload(),
            replacing=input.replace,
            if_version=input.if_version,
        )
        return RowsPayload.of(added)

    @mutation("Edits a row. Its cells become stale.")
    async def update_row(self, info: Info, input: UpdateRowInput) -> RowPayload:
        changes = given(input.row)
        board, row = await rows.update_row(info.runtime, info.caller, input.id, changes, input.if_version)
        return RowPayload(board=Board(board), row=Row(row))

    @mutation("Edits several rows, or none if one is refused.")
    async def update_rows(self, info: Info, input: UpdateRowsInput) -> BoardPayload:
        edits = [RowEdit(one.id, given(one.row), given(one.seen) if one.seen else {}) for one in input.rows]
        board = await rows.update_rows(info.runtime, info.caller, input.board_id, edits, input.if_version)
        return BoardPayload(board=Board(board))

    @mutation("Moves rows to the `trash`. The later ones move up.")
    async def remove_rows(self, info: Info, input: RemoveRowsInput) -> BoardPayload:
        board = await rows.remove_rows(
            info.runtime, info.caller, input.board_id, input.row_ids, input.if_version
        )
        return BoardPayload(board=Board(board))

    @mutation("Moves all of a board's rows to the `trash`.")
    async def clear_rows(self, info: Info, input: ClearRowsInput) -> BoardPayload:
        board = await rows.clear_rows(info.runtime, info.caller, input.board_id, input.if_version)
        return BoardPayload(board=Board(board))
