"""The part of a board that a run covers."""

from collections.abc import Collection

from app.access.callers import may_be_id
from app.boards.models import Column, Row
from app.core.errors import Conflict, NotFound
from app.core.jsontext import storable
from app.runs.models import run_id_of
from app.runs.planning.plans import ROWS_AT_A_TIME, ColumnPlan
from app.runs.planning.queries import BoardRow, ShownCell
from app.runs.states import Phase


def chosen_columns(columns: list[Column], column_ids: Collection[str] | None) -> list[Column]:
    if column_ids is not None and (unknown := set(column_ids) - {column.id for column in columns}):
        raise NotFound("column on this board", storable(min(unknown)), field=["column_ids"])
    return [column for column in columns if column_ids is None or column.id in column_ids]


async def chosen_rows(board_id: str, row_ids: Collection[str] | None) -> list[str]:
    """The ids of the chosen rows, in the board's order."""
    wanted = None if row_ids is None else set(row_ids)
    # A few are found by their ids, so that one click does not read the whole board.
    few = wanted is not None and len(wanted) <= ROWS_AT_A_TIME
    rows = Row.filter(id__in=list(filter(may_be_id, wanted or ()))) if few else Row.filter(board_id=board_id)
    found = [
        row_id
        for row_id, board in await rows.order_by("position").values_list("id", "board_id")
        if board == board_id and (wanted is None or row_id in wanted)
    ]
    if wanted and (unknown := wanted - set(found)):
        raise NotFound("row on this board", storable(min(unknown)), field=["row_ids"])
    return found


def require_settled(cell: ShownCell, column: ColumnPlan, row: BoardRow) -> None:
    if cell.phase != Phase.SETTLED:
        raise Conflict(
            f"The run `{run_id_of(cell.id)}` is still working on column {column.letter}, "
            f"row {row.position + 1}. Wait for it, or cancel it.",
            code="RUN_IN_PROGRESS",
        )
