"""What a board shows now, read alongside its rows."""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Sequence
from typing import NamedTuple

from app.access.callers import may_be_id
from app.boards.models import Column
from app.cases import StoredCase
from app.errors import Conflict, NotFound
from app.jsontext import storable
from app.runs.models import run_id_of
from app.runs.planning.plans import ROWS_AT_A_TIME
from app.runs.states import Phase
from app.store import sql


class BoardRow(NamedTuple):
    id: str
    position: int
    case: StoredCase


class ShownCell(NamedTuple):
    """The `success_` fields are those of the last cell that succeeded at its place: itself, or its prior."""

    id: str
    row_id: str
    column_id: str
    repeat: int
    phase: int
    column_digest: str
    row_digest: str
    success_id: str | None
    success_request: str | None
    success_scores: str | None

    def require_settled(self, letter: str, row: BoardRow) -> None:
        if self.phase != Phase.SETTLED:
            raise Conflict(
                f"The run `{run_id_of(self.id)}` is still working on column {letter}, row "
                f"{row.position + 1}. "
                "Wait for it, or cancel it.",
                code="RUN_IN_PROGRESS",
            )


async def chosen_columns(
    board_id: str, column_ids: Collection[str] | None
) -> tuple[list[Column], list[Column]]:
    """The chosen columns in the board's order, and all of them."""
    columns = await Column.filter(board_id=board_id).order_by("position")
    if column_ids is None:
        return columns, columns
    if unknown := set(column_ids) - {column.id for column in columns}:
        raise NotFound("column on this board", storable(min(unknown)), field=["column_ids"])
    return [column for column in columns if column.id in column_ids], columns


async def chosen_rows(board_id: str, row_ids: Collection[str] | None) -> list[str]:
    """The ids of the chosen rows, in the board's order."""
    wanted = None if row_ids is None else set(row_ids)
    few = [name for name in wanted if may_be_id(name)] if wanted and len(wanted) <= ROWS_AT_A_TIME else []
    narrowed = f"id IN ({sql.marks(few)}) AND board_id || ''" if few else "board_id"
    rows = await sql.select(
        f"SELECT id FROM board_row WHERE {narrowed} = ? ORDER BY position", *few, board_id
    )
    found = [row[0] for row in rows if wanted is None or row[0] in wanted]
    if wanted and (unknown := wanted - set(found)):
        raise NotFound("row on this board", storable(min(unknown)), field=["row_ids"])
    return found


async def rows_with_cells(
    board_id: str, row_ids: Sequence[str], *, scores: bool
) -> AsyncIterator[list[tuple[BoardRow, list[ShownCell]]]]:
    for start in range(0, len(row_ids), ROWS_AT_A_TIME):
        ids = row_ids[start : start + ROWS_AT_A_TIME]
        rows = await sql.select(
            "SELECT id, position, input, expected_output, metadata, digest FROM board_row"
            f" WHERE id IN ({sql.marks(ids)}) ORDER BY position",
            *ids,
        )
        shown = await sql.select(
            "SELECT c.id, c.board_row_id, c.board_column_id, c.repeat, c.phase, k.digest, r.digest,"
            f" s.id, s.request_digest, {'s.scores' if scores else 'NULL'} FROM cell c"
            " JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position"
            " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
            " LEFT JOIN cell s ON s.id = CASE WHEN c.status = 'DONE' THEN c.id ELSE c.prior_id END"
            f" WHERE c.shown_on = ? AND c.board_row_id IN ({sql.marks(ids)})",
            *(board_id, *ids),
        )
        by_row = defaultdict(list)
        for cell in map(ShownCell._make, shown):
            by_row[cell.row_id].append(cell)
        yield [(BoardRow(name, position, StoredCase(*case)), by_row[name]) for name, position, *case in rows]
