"""Cells as they are read: with their column, their place, and the start of each long text."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

from app.access.callers import Caller, Permission
from app.columns.variants import Variant
from app.runs.models import Cell, RunColumn, RunRow
from app.runs.states import Phase, Source
from app.runtime import Runtime
from app.scorers.scores import Score, load_scores
from app.store import sql

HEAD_CHARACTERS = 8_192
LONG_TEXTS = ("output", "reasoning", "tool_calls", "trials")


class ColumnView:
    """Shared by the cells that are read together, so that its configuration is parsed once at most."""

    def __init__(self, record: RunColumn) -> None:
        self.record = record

    @cached_property
    def variant(self) -> Variant:
        return Variant.load(self.record.variant)


@dataclass(slots=True)
class CellView:
    """A long text that has more than `HEAD_CHARACTERS` is cut short here; `whole_cells` has all of it."""

    column: ColumnView
    row_id: str
    row_source_id: str | None
    row_index: int
    board_row_index: int | None
    board_column_index: int | None
    stale: bool
    id: str
    run_id: str
    ordinal: int
    row_position: int
    repeat: int
    status: str
    seq: int
    phase: int
    source: str
    model: str | None
    finish_reason: str | None
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    reasoning_tokens: int | None
    usage_estimated: bool | None
    cost_nanos: int | None
    latency_ms: int | None
    first_token_ms: int | None
    error_code: str | None
    error_message: str | None
    scores: str | None
    output: str | None
    reasoning: str | None
    tool_calls: str | None
    trials: str | None

    @property
    def reused(self) -> bool:
        return self.source == Source.PRIOR and self.status == "DONE"

    @property
    def shown_scores(self) -> list[Score]:
        """A score that waits for its judge is left out, until that is its final state."""
        return [
            score for score in load_scores(self.scores) if not score.pending or self.phase == Phase.SETTLED
        ]


_OWN = [field.name for field in fields(CellView)][7:]
_SELECTED = ", ".join(
    [
        "k.id, r.id, r.source_id, r.source_index, b.position, d.position",
        "c.board_row_id IS NOT NULL AND (COALESCE(d.digest, '') <> k.digest"
        " OR COALESCE(b.digest, '') <> r.digest)",
        *(
            f"substr(c.{name}, 1, {HEAD_CHARACTERS + 1})" if name in LONG_TEXTS else f"c.{name}"
            for name in _OWN
        ),
    ]
)
_JOINED = (
    "JOIN run_column k ON k.run_id = c.run_id AND k.position = c.column_position"
    " JOIN run_row r ON r.run_id = c.run_id AND r.position = c.row_position"
    " LEFT JOIN board_column d ON d.id = c.board_column_id LEFT JOIN board_row b ON b.id = c.board_row_id"
)


async def select_cells(which: str, *values: object) -> list[CellView]:
    """`which` is a query of the table `cell` that gives ids. The cells come in order of their ids."""
    rows = await sql.select(
        f"SELECT {_SELECTED} FROM cell c {_JOINED} WHERE c.id IN ({which}) ORDER BY c.id", *values
    )
    found = await RunColumn.filter(id__in=list({row[0] for row in rows})) if rows else []
    columns = {column.id: ColumnView(column) for column in found}
    # A run may be deleted between the two queries.
    return [CellView(columns[column_id], *rest) for column_id, *rest in rows if column_id in columns]


async def whole_cells(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, Cell]:
    caller.require(Permission.GET, Permission.READ_BODY)
    found = await Cell.filter(id__in=list(ids), run__organization_id=caller.organization_id)
    return {cell.id: cell for cell in found}


async def run_rows_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, RunRow]:
    caller.require(Permission.GET, Permission.READ_BODY)
    found = await RunRow.filter(id__in=list(ids), run__organization_id=caller.organization_id)
    return {row.id: row for row in found}
