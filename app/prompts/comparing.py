"""A board on which to try an edit against a published version."""

from app.access.callers import Caller, Permission, find
from app.boards.boards import new_board
from app.boards.columns import columns_of, insert_column
from app.boards.models import Board
from app.boards.queries import copy_rows
from app.boards.scorers import chosen_scorer_ids, link_scorers
from app.columns.config import ColumnConfig
from app.columns.variants import column_kind
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.prompts.queries import referenced_version


@atomic
async def create_board_from_prompt(runtime: Runtime, caller: Caller, reference: str) -> Board:
    """The version is the baseline, beside a copy to edit. Rows and scorers are those of its own board."""
    caller.require(Permission.CREATE)
    prompt, version = await referenced_version(caller, reference)
    board = await new_board(runtime, caller, f"{prompt.name}: an edit of version {version.number}")
    for name in (f"{prompt.name}@{version.number}", "My edit"):
        await insert_column(runtime, board, name, ColumnConfig.load(version.config))
    if source := await find(caller, Board, version.board_id or ""):
        for column in await columns_of(source.id):
            # Without these, the outputs that the rows hold would become part of `{{input}}`.
            if column_kind((config := ColumnConfig.load(column.config)).kind).outputs_in_row:
                await insert_column(runtime, board, column.name, config)
        board.slice_by = source.slice_by
        await board.save(update_fields=["slice_by"])
        await copy_rows(source.id, board.id)
        await link_scorers(board.id, await chosen_scorer_ids(source.id))
    return board
