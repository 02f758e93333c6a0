"""Copying a board, as it is shown, into a snapshot."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from app import jsontext
from app.access.callers import Caller, Permission, fetch
from app.boards.columns import columns_of
from app.boards.models import Board, Column, Row
from app.columns.config import ColumnConfig
from app.errors import Conflict, LimitExceeded, NotFound
from app.jsontext import Json
from app.limits import Limits
from app.providers.endpoints import endpoints_by_id
from app.providers.models import Provider
from app.providers.providers import providers_by_id
from app.providers.routes import default_provider
from app.runs.models import Cell
from app.runs.planning.scoring import board_scorers
from app.runs.results.of_boards import board_summaries
from app.runs.results.views import LONG_TEXTS, select_cells
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.snapshots.models import Lineage, Snapshot
from app.snapshots.payloads import FORMAT, Copier, row_copy, scorer_copy, summary_copy
from app.snapshots.snapshots import pack, require_parent, store_snapshot
from app.store import sql
from app.store.writes import write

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
        payload = await _copy(runtime, caller, board, share)
        if await Board.exists(id=board.id, version=board.version, showing=board.showing):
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
        views = await select_cells(sql.marks(ids), *ids)
        whole = {cell.id: cell for cell in await Cell.filter(id__in=ids)}
        results += [copier.result(one, whole[one.id], *cells[one.id]) for one in views if one.id in whole]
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

    async def count(table: str, texts: Sequence[str], ids: list[str], each: int) -> None:
        nonlocal least
        lengths = " + ".join(f"COALESCE(LENGTH({text}), 0)" for text in texts)
        found = await sql.select(f"SELECT SUM({lengths}) FROM {table} WHERE id IN ({sql.marks(ids)})", *ids)
        least += (found[0][0] or 0) + each * len(ids)
        limits.check("snapshot_bytes", least, "bytes or more in a snapshot")

    for row_ids in _batches(list(rows)):
        await count("board_row", ("input", "expected_output", "metadata"), row_ids, 0)
        shown = await sql.select(
            "SELECT id, board_row_id, board_column_id FROM cell"
            f" WHERE shown_on = ? AND board_row_id IN ({sql.marks(row_ids)})",
            *(board.id, *row_ids),
        )
        places = {cell: (rows[row], columns[column]) for cell, row, column in shown if column in columns}
        for cell_ids in _batches(list(places)):
            await count("cell", (*LONG_TEXTS, "scores"), cell_ids, _LEAST_RESULT_BYTES)
        cells |= places
    return cells


async def _copier(runtime: Runtime, caller: Caller, columns: Sequence[Column]) -> Copier:
    configs = [ColumnConfig.load(column.config) for column in columns]
    named = await providers_by_id(runtime, caller, [config.provider_id or "" for config in configs])
    providers: dict[str | None, Provider] = {provider.id: provider for provider in named.values()}
    if default := await default_provider(runtime, caller.organization_id):
        providers[None] = default
    endpoints = await endpoints_by_id(runtime, caller, [config.target_id or "" for config in configs])
    return Copier(replace(caller, server_admin=False), providers, endpoints)


def _batches(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + _AT_A_TIME] for start in range(0, len(ids), _AT_A_TIME))
