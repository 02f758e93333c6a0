"""Copying a board, as it is shown, into a snapshot."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app.access.callers import Caller, Permission, fetch
from app.boards.columns import columns_of
from app.boards.models import Board, Column, Row
from app.boards.scorers import board_scorers
from app.columns.config import ColumnConfig
from app.core import jsontext
from app.core.errors import Conflict, LimitExceeded, NotFound
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import write
from app.providers.endpoints import endpoints_by_id
from app.providers.models import Provider
from app.providers.providers import providers_by_id
from app.providers.routes import default_provider
from app.runs.results.board_analysis import board_state
from app.runs.results.cells import cells_by_id
from app.runs.results.of_boards import board_summaries
from app.scorers.frozen import FrozenScorer
from app.snapshots.models import Lineage, Snapshot
from app.snapshots.payloads import FORMAT, Copier, row_copy, scorer_copy, summary_copy
from app.snapshots.snapshots import pack, require_parent, store_snapshot

_ATTEMPTS = 3
_AT_A_TIME = 100
# The field names of one result alone take more than this.
_LEAST_RESULT_BYTES = 200


@dataclass(frozen=True, slots=True)
class Share:
    """None stands for all columns or rows. With `continues`, the parent is the board's last snapshot."""

    board_id: str
    column_ids: Sequence[str] | None = None
    row_ids: Sequence[str] | None = None
    parent_id: str | None = None
    continues: bool = True


async def share_board(runtime: Runtime, caller: Caller, share: Share) -> Snapshot:
    caller.require(Permission.GET, Permission.CREATE)
    await require_parent(runtime, caller, share.parent_id)
    try:
        packed = await asyncio.to_thread(pack, await _steady_copy(runtime, caller, share), runtime.limits)
    except LimitExceeded as refusal:
        raise LimitExceeded(f"{refusal.message} Share fewer columns or rows.") from None

    async def store() -> Snapshot:
        board = await fetch(caller, Board, share.board_id, "board", "board_id")
        last = await Lineage.get_or_none(id=board.id) if share.continues else None
        parent_id = share.parent_id or (last.snapshot_id if last else None)
        snapshot = await store_snapshot(runtime, caller, packed, parent_id)
        await Lineage.filter(id=board.id).delete()
        await Lineage.create(id=board.id, board_id=board.id, snapshot_id=snapshot.id)
        return snapshot

    return await write(caller.organization_id, store)


async def _steady_copy(runtime: Runtime, caller: Caller, share: Share) -> Json:
    """Copying holds no lock, so a copy that an edit or a new run overtook is made again."""
    for _ in range(_ATTEMPTS):
        board = await fetch(caller, Board, share.board_id, "board", "board_id")
        state = await board_state(board.id)
        payload = await _copy(runtime, caller, board, share)
        if await board_state(board.id) == state:
            return payload
    raise Conflict("The board kept changing while it was copied. Share it again.", field=["board_id"])


async def _copy(runtime: Runtime, caller: Caller, board: Board, share: Share) -> Json:
    limits, every_column = runtime.limits, await columns_of(board.id)
    every_row = await sql.select("SELECT id FROM board_row WHERE board_id = ? ORDER BY position", board.id)
    columns = _chosen([column.id for column in every_column], share.column_ids, "column", limits)
    rows = _chosen([row[0] for row in every_row], share.row_ids, "row", limits)
    shared = [column for column in every_column if column.id in columns]
    # Before the cells, so that on a running board they count no result which the copy lacks.
    summaries = await board_summaries(runtime, caller, board)
    cells = await _measured_cells(board, columns, rows, limits)
    copier = await _copier(runtime, caller, shared)
    results, row_copies = list[Json](), dict[int, Json]()
    for ids in _batches(list(rows)):
        row_copies |= {rows[row.id]: row_copy(row) for row in await Row.filter(id__in=ids)}
    for ids in _batches(list(cells)):
        results += [copier.result(one, *cells[one.id]) for one in await cells_by_id(runtime, ids, whole=True)]
    summary_copies = [
        summary_copy(summary, columns[summary.column.source_id])
        for summary in summaries
        if summary.column.source_id in columns
    ]
    return {
        "format": FORMAT,
        "name": board.name,
        "board": {"id": board.id, "column_count": len(every_column), "row_count": len(every_row)},
        "columns": [copier.column(column) for column in shared],
        "rows": [row_copies[place] for place in sorted(row_copies)],
        "scorers": [scorer_copy(FrozenScorer.for_reading(one)) for one in await board_scorers(board.id)],
        "results": sorted(results, key=lambda result: (result["row"], result["column"], result["repeat"])),
        "summaries": summary_copies,
    }


def _chosen(present: list[str], wanted: Sequence[str] | None, what: str, limits: Limits) -> dict[str, int]:
    """The place in the snapshot of each id that is shared. The board's order is kept."""
    known, chosen = set(present), set(present if wanted is None else wanted)
    for place, identifier in enumerate(wanted or ()):
        if identifier not in known:
            raise NotFound(what, jsontext.storable(identifier), field=[f"{what}_ids", place])
    limits.check(f"snapshot_{what}s", len(chosen), f"{what}s in a snapshot")
    return {identifier: place for place, identifier in enumerate(one for one in present if one in chosen)}


async def _measured_cells(
    board: Board, columns: dict[str, int], rows: dict[str, int], limits: Limits
) -> dict[str, tuple[int, int]]:
    """Each cell's row and column. Refuses once the texts' lengths pass the limit, having loaded none."""
    least, cells = 0, dict[str, tuple[int, int]]()
    for row_ids in _batches(list(rows)):
        texts = "LENGTH(input) + COALESCE(LENGTH(expected_output), 0) + COALESCE(LENGTH(metadata), 0)"
        least += sum(
            size
            for (size,) in await sql.select_in(f"SELECT {texts} FROM board_row WHERE id IN ({{}})", row_ids)
        )
        for cell_id, row_id, column_id, size in await sql.select_in(
            "SELECT c.id, c.board_row_id, c.board_column_id, COALESCE(a.size, 0) FROM cell c"
            " LEFT JOIN answer a ON a.id = c.answer_id WHERE c.shown_on = ? AND c.board_row_id IN ({})",
            row_ids,
            board.id,
        ):
            if column_id in columns:
                least += size + _LEAST_RESULT_BYTES
                cells[cell_id] = rows[row_id], columns[column_id]
        limits.check("snapshot_bytes", least, "bytes or more in a snapshot")
    return cells


async def _copier(runtime: Runtime, caller: Caller, columns: Sequence[Column]) -> Copier:
    configs = [ColumnConfig.load(column.config) for column in columns]
    named = await providers_by_id(runtime, caller, [config.provider_id or "" for config in configs])
    providers: dict[str | None, Provider] = {provider.id: provider for provider in named.values()}
    if default := await default_provider(runtime, caller.organization_id):
        providers[None] = default
    endpoints = await endpoints_by_id(runtime, caller, [config.target_id or "" for config in configs])
    return Copier(
        replace(caller, server_admin=False, permissions=frozenset(Permission)), providers, endpoints
    )


def _batches(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + _AT_A_TIME] for start in range(0, len(ids), _AT_A_TIME))
