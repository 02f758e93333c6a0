"""The engine's SQL. A commit makes these statements for every few cells, where the ORM is too slow."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from app.core.store import sql
from app.runs.states import CellStatus, Phase


class WaitingCell(NamedTuple):
    """Under the names of the table's columns."""

    id: str
    column_position: int
    row_position: int
    repeat: int
    turn: int
    route_id: str
    source: str
    answer_id: str | None
    prior_id: str | None
    prior_is_current: bool
    held_tokens: int
    held_nanos: int


class UnfundedCell(NamedTuple):
    """`answer_tokens` is the length of the answer that it reuses."""

    id: str
    turn: int
    column: int
    row: int
    source: str
    answer_tokens: int | None


class CellChange(NamedTuple):
    """Where a cell goes when its lease on it ends."""

    status: str
    phase: int
    seq: int
    route_id: str
    answer_id: str | None
    held_tokens: int
    held_nanos: int
    id: str


async def column_states(run_id: str) -> Sequence[Any]:
    return await sql.select(
        "SELECT id, stop_reason, refusals, share_tokens, used_tokens, used_nanos, held_tokens, held_nanos"
        " FROM run_column WHERE run_id = ? ORDER BY position",
        run_id,
    )


async def save_column_states(states: Sequence[Sequence[object]]) -> None:
    await sql.execute_many(
        "UPDATE run_column SET stop_reason = ?, refusals = ?, used_tokens = ?, used_nanos = ?,"
        " held_tokens = ?, held_nanos = ? WHERE id = ?",
        states,
    )


async def row_texts(run_id: str, positions: Collection[int]) -> Sequence[Any]:
    """Each row's position, and the fields of a `StoredCase`."""
    return await sql.select_in(
        "SELECT r.position, t.input, t.expected_output, t.metadata, r.digest"
        " FROM run_row r JOIN row_text t ON t.id = r.text_id WHERE r.run_id = ? AND r.position IN ({})",
        positions,
        run_id,
    )


async def has_cells_up_to(run_id: str, phase: Phase) -> bool:
    return bool(
        await sql.select(f"SELECT 1 FROM cell WHERE run_id = ? AND phase <= {phase:d} LIMIT 1", run_id)
    )


async def waiting_cells(run_id: str, phase: Phase, route_id: str, most: int) -> list[WaitingCell]:
    rows = await sql.select(
        f"SELECT {', '.join(WaitingCell._fields)} FROM cell"
        f" WHERE run_id = ? AND phase = {phase:d} AND route_id = ? ORDER BY turn LIMIT ?",
        run_id,
        route_id,
        most,
    )
    return list(map(WaitingCell._make, rows))


async def leased_cells(run_id: str, lease_id: str) -> list[tuple[WaitingCell, int]]:
    """Each with its phase."""
    rows = await sql.select(
        f"SELECT {', '.join(WaitingCell._fields)}, phase FROM cell"
        f" WHERE run_id = ? AND phase IN ({Phase.ANSWERING:d}, {Phase.SCORING:d}) AND lease_id = ?",
        run_id,
        lease_id,
    )
    return [(WaitingCell(*cell), phase) for *cell, phase in rows]


async def lease_cells(lease_id: str, phase: Phase, cells: Sequence[tuple[str, int | None]]) -> None:
    """Each cell's id and, where it is to be announced as running, its new sequence number."""
    await sql.execute_many(
        f"UPDATE cell SET phase = {phase:d}, lease_id = ?, status = COALESCE(?, status),"
        " seq = COALESCE(?, seq) WHERE id = ?",
        [(lease_id, None if seq is None else CellStatus.RUNNING.value, seq, name) for name, seq in cells],
    )


async def release_cells(changes: Sequence[CellChange]) -> None:
    assignments = ", ".join(f"{name} = ?" for name in CellChange._fields[:-1])
    await sql.execute_many(f"UPDATE cell SET lease_id = NULL, {assignments} WHERE id = ?", changes)


async def add_to_reservation(cell_id: str, tokens: int, nanos: int) -> None:
    await sql.execute(
        "UPDATE cell SET held_tokens = held_tokens + ?, held_nanos = held_nanos + ? WHERE id = ?",
        tokens,
        nanos,
        cell_id,
    )


async def move_cells_on(changes: Sequence[tuple[int, int, int, str]]) -> None:
    """A new sequence number, the tokens and nanos that stay reserved, and the cell's id."""
    await sql.execute_many("UPDATE cell SET seq = ?, held_tokens = ?, held_nanos = ? WHERE id = ?", changes)


async def room_to_fund(run_id: str, window: int) -> int:
    """How many more cells fit among those that are funded and not yet settled; 0 if none waits."""
    [(waiting, busy)] = await sql.select(
        f"SELECT EXISTS (SELECT 1 FROM cell WHERE run_id = ? AND phase = {Phase.UNFUNDED:d}),"
        f" (SELECT COUNT(*) FROM (SELECT 1 FROM cell WHERE run_id = ? AND phase > {Phase.UNFUNDED:d}"
        f" AND phase < {Phase.SETTLED:d} LIMIT ?) AS busy)",
        run_id,
        run_id,
        window,
    )
    return window - busy if waiting else 0


async def unfunded_cells(run_id: str, route_ids: Sequence[str], before_turn: int) -> list[UnfundedCell]:
    """`route_ids` has all of the run's. Naming them lets the index find the turns."""
    rows = await sql.select_in(
        "SELECT id, turn, column_position, row_position, source,"
        " (SELECT output_tokens FROM answer WHERE id = cell.answer_id) FROM cell"
        f" WHERE run_id = ? AND phase = {Phase.UNFUNDED:d} AND turn < ? AND route_id IN ({{}})",
        route_ids,
        run_id,
        before_turn,
    )
    return list(map(UnfundedCell._make, rows))


async def first_unfunded_turn(run_id: str) -> int | None:
    rows = await sql.select(
        f"SELECT MIN(turn) FROM cell WHERE run_id = ? AND phase = {Phase.UNFUNDED:d}", run_id
    )
    return rows[0][0]  # type: ignore[no-any-return]


async def fund_cells(funds: Sequence[tuple[int, int, str]]) -> None:
    """Tokens, nanos and the cell's id."""
    await sql.execute_many(
        f"UPDATE cell SET phase = {Phase.READY:d}, held_tokens = ?, held_nanos = ? WHERE id = ?", funds
    )


async def totals_by_column(run_id: str, which: str) -> Sequence[Any]:
    """Of the cells that meet the condition `which`: their number, reservations and highest ordinal."""
    return await sql.select(
        "SELECT column_position, COUNT(*), SUM(held_tokens), SUM(held_nanos), MAX(ordinal) FROM cell"
        f" WHERE run_id = ? AND {which} GROUP BY column_position",
        run_id,
    )


async def settle_cells(run_id: str, which: str, after_seq: int, **values: object) -> None:
    """Each takes its ordinal's place among the next sequence numbers, so one statement does for all."""
    assignments = "".join(f", {name} = ?" for name in values)
    await sql.execute(
        f"UPDATE cell SET phase = {Phase.SETTLED:d}, seq = CAST(? AS BIGINT) + ordinal + 1, held_tokens = 0,"
        f" held_nanos = 0{assignments} WHERE run_id = ? AND {which}",
        after_seq,
        *values.values(),
        run_id,
    )


async def delete_answers_left_alone(run_id: str, which: str) -> None:
    """Those that these cells were to reuse, and whose own runs have been deleted meanwhile."""
    await sql.execute(
        f"DELETE FROM answer WHERE id IN (SELECT answer_id FROM cell WHERE run_id = ? AND {which})"
        " AND NOT EXISTS (SELECT 1 FROM cell WHERE answer_id = answer.id AND run_id <> ?)",
        run_id,
        run_id,
    )


async def restore_priors(run_id: str, board_id: str, which: str, *values: object) -> int:
    """Show the last success in place of each of the run's cells that meet `which`. Returns their number."""
    # `|| ''` keeps the database from going through all of the board's cells by that column's index.
    matching = f"run_id = ? AND prior_id IS NOT NULL AND shown_on || '' = ? AND {which}"
    values = (run_id, board_id, *values)
    priors = f"SELECT prior_id FROM cell WHERE {matching}"
    if restored := await sql.execute(
        f"UPDATE cell SET shown_on = ? WHERE id IN ({priors})", board_id, *values
    ):
        await sql.execute(f"UPDATE cell SET shown_on = NULL WHERE {matching}", *values)
    return restored
