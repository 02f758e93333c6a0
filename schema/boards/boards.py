"""Queries and mutations of boards as wholes."""

import strawberry
from strawberry import UNSET

from app.boards import boards
from app.boards.scorers import set_board_scorers
from app.trash.boards import delete_board
from schema.base import ID, Connection, Info, connection, field, lookup
from schema.base.mutations import deletion, mutation
from schema.boards.inputs import ColumnInput, RowInput, VersionedEdit
from schema.boards.types import Board, BoardPayload


@strawberry.input(description="A new board.")
class CreateBoardInput:
    name: str = field("What people call it.")
    description: str | None = field("What it is for.", default=None)
    columns: list[ColumnInput] | None = field("Its columns, from A.", default=UNSET)
    rows: list[RowInput] | None = field("Its rows.", default=UNSET)
    scorer_ids: list[ID] | None = field("The first one decides.", default=UNSET)


@strawberry.input(description="A board's new name.")
class RenameBoardInput(VersionedEdit):
    id: ID = field("The board.")
    name: str = field("Its new name.")


@strawberry.input(description="A board's new description.")
class SetBoardDescriptionInput(VersionedEdit):
    id: ID = field("The board.")
    description: str | None = field("What it is for. Null removes it.", default=None)


@strawberry.input(description="Names the board to copy.")
class CopyBoardInput:
    id: ID = field("The board.")
    name: str | None = field("The copy's name.", default=None)


@strawberry.input(description="All of a board's scorers.")
class SetBoardScorersInput(VersionedEdit):
    board_id: ID = field("The board.")
    scorer_ids: list[ID] = field("In order; the first one decides.")


@strawberry.input(description="The fields by which a board's results are split.")
class SetBoardSlicesInput(VersionedEdit):
    board_id: ID = field("The board.")
    slice_by: list[str] = field("Fields of the rows' metadata or input, or `expected_output`.")


@strawberry.type
class Query:
    @lookup("One board, or null where there is none with this id.")
    async def board(self, info: Info, id: ID) -> Board | None:
        return Board(await boards.get_board(info.runtime, info.caller, id))

    @field(
        "The organization's boards, the latest edited first. `search` takes words of the name, the "
        "description and the columns' names, and with `dataset.read_body` of the columns' prompts.",
        name="boards",
    )
    async def list_boards(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Board]:
        return connection(await boards.list_boards(info.runtime, info.caller, first, after, search), Board)


@strawberry.type
class Mutation:
    @mutation("Makes a board, with any columns, rows and scorers given.")
    async def create_board(self, info: Info, input: CreateBoardInput) -> BoardPayload:
        record = await boards.create_board(
            info.runtime,
            info.caller,
            input.name,
            [column.changes() for column in input.columns or ()],
            [row.case() for row in input.rows or ()],
            input.scorer_ids or (),
            input.description,
        )
        return BoardPayload(board=Board(record))

    @mutation("Renames a board.")
    async def rename_board(self, info: Info, input: RenameBoardInput) -> BoardPayload:
        record = await boards.rename_board(info.runtime, info.caller, input.id, input.name, input.if_version)
        return BoardPayload(board=Board(record))

    @mutation("Says what a board is for.")
    async def set_board_description(self, info: Info, input: SetBoardDescriptionInput) -> BoardPayload:
        record = await boards.describe_board(
            info.runtime, info.caller, input.id, input.description, input.if_version
        )
        return BoardPayload(board=Board(record))

    @mutation("Makes a new board with a board's columns, rows and scorers, but not its results.")
    async def copy_board(self, info: Info, input: CopyBoardInput) -> BoardPayload:
        record = await boards.copy_board(info.runtime, info.caller, input.id, input.name)
        return BoardPayload(board=Board(record))

    @mutation("Chooses a board's scorers and their order.")
    async def set_board_scorers(self, info: Info, input: SetBoardScorersInput) -> BoardPayload:
        record = await set_board_scorers(
            info.runtime, info.caller, input.board_id, input.scorer_ids, input.if_version
        )
        return BoardPayload(board=Board(record))

    @mutation("Chooses a board's slices. A run that stops early then waits until each of them is settled.")
    async def set_board_slices(self, info: Info, input: SetBoardSlicesInput) -> BoardPayload:
        record = await boards.slice_board(
            info.runtime, info.caller, input.board_id, input.slice_by, input.if_version
        )
        return BoardPayload(board=Board(record))

    delete_board = deletion(
        "Board",
        delete_board,
        "Moves a board and its runs to the `trash`, cancelling any first. Experiments and snapshots stay.",
    )
