"""Plain SQL for what touches many boards or rows, where making a model of each would be slow."""

from collections.abc import Mapping, Sequence

from app.core.cases import StoredCase
from app.core.ids import new_id
from app.core.store import search
from app.core.store.sql import execute, execute_many, insert_many, marks, select

_COLUMNS = ("id", "board_id", "position", "digest", "expected_output", "metadata", "input")
# Those that a row keeps in the trash.
ROW_FIELDS = "id, board_id, digest, expected_output, metadata, input"
# Not a column's model, which may be a folder of the server.
_PROMPTS = ("$.messages", "$.turns", "$.output", "$.user.prompt")


async def boards_with_word(organization_id: str, word: str, *, in_prompts: bool) -> set[str]:
    """The ids of those that have it in their name or description, or in a column's name or prompts."""
    places = [search.in_text(text) for text in ("b.name", "b.description", "c.name")]
    places += [search.in_json("c.config", path) for path in _PROMPTS if in_prompts]
    patterns = search.patterns(word)
    found = await select(
        "SELECT DISTINCT b.id FROM board b LEFT JOIN board_column c ON c.board_id = b.id"
        f" WHERE b.organization_id = ? AND ({' OR '.join(places * len(patterns))})",
        organization_id,
        *(pattern for pattern in patterns for _ in places),
    )
    return {board_id for (board_id,) in found}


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


async def move_rows_to_trash(item_id: str, links: Mapping[str, str | None]) -> None:
    """`links` has the id of each row, with that of the row before it."""
    # PostgreSQL cannot tell the type of a parameter in a SELECT list without the cast.
    await execute_many(
        f"INSERT INTO trashed_row (item_id, after_id, position, {ROW_FIELDS})"
        f" SELECT CAST(? AS TEXT), CAST(? AS TEXT), position, {ROW_FIELDS} FROM board_row WHERE id = ?",
        [(item_id, before, row_id) for row_id, before in links.items()],
    )
    await delete_rows(list(links))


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


async def open_gaps(board_id: str, gaps: Sequence[int], count: int) -> None:
    """The opposite of `close_gaps`: `gaps` are the positions to leave free, and `count` includes them."""
    moves = [
        (opened, board_id, gap - opened, next_gap - opened)
        for opened, (gap, next_gap) in enumerate(zip(gaps, [*gaps[1:], count], strict=False), 1)
        if next_gap > gap + 1
    ]
    # From the end, so that no row moves twice.
    await execute_many(
        "UPDATE board_row SET position = position + ? WHERE board_id = ? AND position > ? AND position < ?",
        moves[::-1],
    )
