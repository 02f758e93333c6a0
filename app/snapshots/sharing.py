"""Copying a board, as it is shown, into a snapshot. Each part names its fields, so no secret comes along."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace

from app.access.callers import Caller, Permission, fetch, find
from app.boards.columns import columns_of
from app.boards.models import Board, Column, Row
from app.boards.scorers import board_scorers
from app.columns.config import CONVERSATION_FIELDS, ColumnConfig
from app.columns.conversations.settings import shown_user
from app.columns.variants import column_kind
from app.core import jsontext
from app.core.errors import Conflict, LimitExceeded, NotFound
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import write
from app.exports.fields import pick
from app.exports.labels import OF_METRIC, of_comparison
from app.providers.folders import shown_model
from app.providers.models import Endpoint, Provider
from app.providers.routes import default_model_of, default_provider
from app.providers.wire.registry import LOCAL
from app.runs.results.board_analysis import board_state
from app.runs.results.board_results import board_summaries
from app.runs.results.cell_views import CellView, cells_by_id
from app.runs.results.summaries import ColumnSummary
from app.scorers.frozen import FrozenScorer
from app.snapshots.models import Lineage, Snapshot
from app.snapshots.snapshots import pack, require_parent, store_snapshot

_ATTEMPTS = 3
_AT_A_TIME = 100
# The field names of one result alone take more than this.
_LEAST_RESULT_BYTES = 200
FORMAT = "proofboard.snapshot/1"
_ANSWER = "output reasoning tool_calls trials model finish_reason usage cost latency_ms error"
_STEP = "kind text reasoning tool_calls call error model finish_reason usage cost latency_ms"
_TOTALS = "is_baseline done failed skipped mean_latency_ms verdict usage cost cost_per_answer judge_cost"
_METRIC = "n unscored unstable failures unreadable mean low high mixed_judges judge_check corrected"
_COMPARISON = (
    "wins losses ties difference low high decision p_value rows_needed left_out failures_could_change"
    " anytime decided_by_position sentence conclusion corrected worse_parts doubtful_parts unseen_parts"
)
_PART = "kind name within rows difference low high"
_NESTED = {
    "usage": "input_tokens output_tokens estimated",
    "tool_calls": "name arguments",
    "trials": "condition output latency_ms error",
    "scores": "scorer_id scorer_name scorer_version outcome value passed label reasoning unreadable model"
    " cost latency_ms error",
}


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
        payload = await _steady_copy(runtime, caller, share)
        snapshot, text = await asyncio.to_thread(pack, payload, runtime.limits)
    except LimitExceeded as refusal:
        raise LimitExceeded(
            f"{refusal.message} Share fewer columns or rows, or hand over the board's report, which has no "
            f"such limit: `GET /api/v1/boards/{share.board_id}/results.html`."
        ) from None

    async def store() -> Snapshot:
        board = await fetch(caller, Board, share.board_id, "board", "board_id")
        last = await Lineage.get_or_none(id=board.id) if share.continues else None
        snapshot.parent_id = share.parent_id or (last.snapshot_id if last else None)
        await store_snapshot(runtime, caller, snapshot, text)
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
    every_row = await Row.filter(board_id=board.id).order_by("position").values_list("id")
    columns = _chosen([column.id for column in every_column], share.column_ids, "column", limits)
    rows = _chosen([row[0] for row in every_row], share.row_ids, "row", limits)
    # A verdict must not name a slice after rows that are not shared.
    sees = list(Permission) if len(rows) == len(every_row) else [Permission.GET]
    # Before the cells, so that on a running board they count no result which the copy lacks.
    summaries = await board_summaries(runtime, replace(caller, permissions=frozenset(sees)), board)
    cells = await _measured_cells(board, columns, rows, limits)
    # Whoever shares it, a snapshot has every body and no path of the server's.
    reader = replace(caller, server_admin=False, permissions=frozenset(Permission))
    results, row_copies = list[Json](), dict[int, Json]()
    for ids in _batches(list(rows)):
        row_copies |= {rows[row.id]: _row_copy(row) for row in await Row.filter(id__in=ids)}
    for ids in _batches(list(cells)):
        for cell in await cells_by_id(runtime, ids, whole=True):
            results.append(_result_copy(cell.seen_by(reader), *cells[cell.id]))
    summary_copies = [
        _summary_copy(summary, columns[summary.column.source_id])
        for summary in summaries
        if summary.column.source_id in columns
    ]
    return {
        "format": FORMAT,
        "name": board.name,
        "board": {"id": board.id, "column_count": len(every_column), "row_count": len(every_row)},
        "columns": [await _column_copy(runtime, reader, one) for one in every_column if one.id in columns],
        "rows": [row_copies[place] for place in sorted(row_copies)],
        "scorers": [_scorer_copy(FrozenScorer.for_reading(one)) for one in await board_scorers(board.id)],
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


def _batches(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + _AT_A_TIME] for start in range(0, len(ids), _AT_A_TIME))


async def _column_copy(runtime: Runtime, reader: Caller, column: Column) -> Json:
    config = ColumnConfig.load(column.config)
    copy = {"letter": column_letter(column.position), "name": column.name, **asdict(config)}
    copy["user"] = shown_user(reader, config)
    for name in ("options", "template", "attachments", *CONVERSATION_FIELDS):
        if not copy[name]:
            del copy[name]
    provider = target = None
    if config.provider_id:
        provider = await find(reader, Provider, config.provider_id)
    elif "provider_id" in column_kind(config.kind).fields:
        provider = await default_provider(runtime, reader.organization_id)
    if config.target_id:
        target = await find(reader, Endpoint, config.target_id)
    model = config.model or (provider and default_model_of(provider))
    return copy | {
        "provider_id": provider.id if provider else config.provider_id,
        "provider_name": provider.name if provider else None,
        "model": shown_model(reader, model, provider.kind if provider else LOCAL) if model else None,
        "target_name": target.name if target else None,
    }


def _row_copy(row: Row) -> Json:
    return {"index": row.position, **pick(row.stored().case(), "input expected_output metadata")}


def _result_copy(cell: CellView, row: int, column: int) -> Json:
    of_cell = pick(cell, "repeat status stale scores", **_NESTED)
    if cell.answer.steps:
        of_cell |= pick(cell.answer, "steps", steps=_STEP, call="name arguments", **_NESTED)
    return {"row": row, "column": column, **of_cell, **pick(cell.answer, _ANSWER, **_NESTED)}


def _scorer_copy(scorer: FrozenScorer) -> Json:
    scale = scorer.check.scale
    of_scale = {"value_type": scale.type, **pick(scale, "low high higher_is_better")}
    return pick(scorer, "id name kind version") | of_scale


def _summary_copy(summary: ColumnSummary, column: int) -> Json:
    return {
        "column": column,
        **pick(summary, _TOTALS, **_NESTED),
        **pick(summary, "corrected_verdict conclusion"),
        "stop_reason": summary.column.stop_reason,
        "metrics": [
            {"scorer_id": one.scorer.id, **pick(one, _METRIC, **OF_METRIC)} for one in summary.metrics
        ],
        "comparisons": [
            {
                "scorer_id": one.scorer.id,
                **pick(
                    one,
                    _COMPARISON,
                    worse_parts=_PART,
                    doubtful_parts=_PART,
                    unseen_parts=_PART,
                    **of_comparison(camel=False),
                ),
            }
            for one in summary.comparisons
        ],
    }
