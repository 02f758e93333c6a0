"""Plain SQL for what touches many of a board's rows, where making a model of each would be slow."""

from collections.abc import Sequence

from app.core.cases import StoredCase
from app.core.ids import new_id
from app.core.store.sql import execute, execute_many, insert_many, marks, select

_COLUMNS = ("id", "board_id", "position", "digest", "expected_output", "metadata", "input")


async def row_counts(organization_id: str, board_ids: Sequence[str]) -> dict[str, int]:
    # Positions have no gaps, so the index gives the count without a scan.
    found = await select(
        "SELECT id, (SELECT COALESCE(MAX(position) + 1, 0) FROM board_row WHERE board_id = board.id) "
        f"FROM board WHERE organization_id = ? AND id IN ({marks(board_ids)})",
        organization_id,
        *board_ids,
    )
    return {board[0]: board[1] for board in found}


async def insert_rows(board_id: str, placed: Sequence[tuple[int, StoredCase]]) -> None:
    """Each case at its position, which the caller has left free."""
    stem = new_id("row")
    await insert_many(
        "board_row",
        _COLUMNS,
        [
            (f"{stem}_{place}", board_id, place, case.digest, case.expected_output, case.metadata, case.input)
            for place, case in placed
        ],
    )


async def copy_rows(source_id: str, board_id: str) -> None:
    # PostgreSQL cannot tell the type of a parameter in a SELECT list without the cast.
    await execute(
        f"INSERT INTO board_row ({', '.join(_COLUMNS)}) "
        "SELECT CAST(? AS TEXT) || CAST(position AS TEXT), CAST(? AS TEXT), "
        f"{', '.join(_COLUMNS[2:])} FROM board_row WHERE board_id = ?",
        f"{new_id('row')}_",
        board_id,
        source_id,
    )


async def update_rows(placed: Sequence[tuple[str, int, StoredCase]]) -> None:
    """Give each row, by its id, a position and all of a case but its input."""
    await execute_many(
        "UPDATE board_row SET position = ?, digest = ?, expected_output = ?, metadata = ? WHERE id = ?",
        [(place, case.digest, case.expected_output, case.metadata, row_id) for row_id, place, case in placed],
    )


async def delete_rows(row_ids: Sequence[str]) -> None:
    await execute_many("DELETE FROM board_row WHERE id = ?", [(row_id,) for row_id in row_ids])


async def close_gaps(board_id: str, gaps: Sequence[int], count: int) -> None:
    """`gaps` are the positions of deleted rows, in order, and `count` is how many rows there were."""
    await execute_many(
        "UPDATE board_row SET position = position - ? WHERE board_id = ? AND position > ? AND position < ?",
        [
            (removed, board_id, gap, next_gap)
            for removed, (gap, next_gap) in enumerate(zip(gaps, [*gaps[1:], count], strict=False), 1)
            if next_gap > gap + 1
        ],
    )
