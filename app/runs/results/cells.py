"""Cells as they are read. GraphQL, the routes, exports and snapshots all show this one model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.access.callers import Caller, Permission
from app.boards.models import Column
from app.boards.present import PresentColumns
from app.calls.answers import Answer
from app.columns.variants import Variant
from app.core.errors import Problem
from app.core.runtime import Runtime
from app.core.store import sql
from app.providers.folders import shown_model
from app.runs.answers.queries import answers_by_id
from app.runs.models import RunColumn, RunRow
from app.runs.results.queries import placed_cells, scores_by_cell
from app.runs.states import CellStatus, Phase, Source
from app.scorers.scores import Score


class ColumnView:
    """Shared by the cells that are read together, so that its configuration is parsed once at most."""

    def __init__(self, record: RunColumn) -> None:
        self.record = record

    @cached_property
    def variant(self) -> Variant:
        return Variant.load(self.record.variant)


@dataclass(slots=True)
class CellView:
    """`answer` is empty until the cell has ended, and may be a preview: see `whole_answers`."""

    id: str
    run_id: str
    ordinal: int
    row_position: int
    repeat: int
    status: str
    seq: int
    phase: int
    source: str
    answer_id: str | None
    row_id: str
    row_source_id: str | None
    row_index: int
    board_row_index: int | None
    board_column_index: int | None
    column: ColumnView
    stale: bool
    answer: Answer
    scores: list[Score]

    @property
    def settled(self) -> bool:
        return self.phase == Phase.SETTLED

    @property
    def reused(self) -> bool:
        return self.source == Source.REUSED and self.status == CellStatus.DONE

    @property
    def shown_scores(self) -> list[Score]:
        """A score that waits for its judge is left out, until that is its final state."""
        return [score for score in self.scores if self.settled or not score.pending]

    def seen_by(self, caller: Caller) -> "CellView":
        """A copy with no path of the server's, and with no body unless the caller may read those."""
        answer, scores = replace(self.answer), [replace(score) for score in self.shown_scores]
        made: list[Answer | Score] = [answer, *scores]
        for one in made:
            one.model = one.model and shown_model(caller, one.model)
        if not caller.reads_bodies:
            answer.output, answer.reasoning, answer.tool_calls, answer.trials = None, None, [], None
            answer.problem, answer.is_preview = answer.problem and Problem(answer.problem.code, ""), False
            for score in scores:
                score.reasoning = score.error_message = None
        return replace(self, answer=answer, scores=scores)


async def select_cells(runtime: Runtime, which: str, *values: object, whole: bool = False) -> list[CellView]:
    """`which` is a query of the table `cell` that gives ids. The cells come in order of their ids."""
    rows = await placed_cells(which, *values)
    if not rows:
        return []
    copies = {
        one.id: ColumnView(one)
        for one in await RunColumn.filter(id__in=list({row["copy_id"] for row in rows}))
    }
    on_boards = Column.filter(id__in=list({row["board_column_id"] for row in rows} - {None}))
    present = await PresentColumns.load(runtime, rows[0]["organization_id"], await on_boards)
    ended = [row for row in rows if row["answer_id"] and row["status"] != CellStatus.QUEUED]
    answers = await answers_by_id({row["answer_id"] for row in ended}, previews=not whole)
    scores = await scores_by_cell([row["id"] for row in ended])
    cells = []
    # A run may be deleted between the queries.
    for row in (row for row in rows if row["copy_id"] in copies):
        column, skipped = (
            copies[row["copy_id"]],
            row["error_code"] and Problem(row["error_code"], row["error_message"]),
        )
        copy = column.record
        current = row["row_is_current"] and present.is_current(copy.source_id, copy.digest, copy.resolution)
        answer = answers.get(row["answer_id"]) if row["status"] != CellStatus.QUEUED else None
        stale = bool(row["board_column_id"]) and not current
        cells.append(
            CellView(*row[:15], column, stale, answer or Answer(False, problem=skipped), scores[row["id"]])  # type: ignore[call-arg]
        )
    return cells


async def cells_by_id(runtime: Runtime, ids: Sequence[str], *, whole: bool = False) -> list[CellView]:
    return await select_cells(runtime, sql.marks(ids), *ids, whole=whole)


async def whole_answers(runtime: Runtime, caller: Caller, answer_ids: Sequence[str]) -> dict[str, Answer]:
    """Of cells that the caller has read."""
    caller.require(Permission.GET, Permission.READ_BODY)
    return await answers_by_id(answer_ids)


async def run_rows_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, RunRow]:
    caller.require(Permission.GET, Permission.READ_BODY)
    found = await RunRow.with_text().filter(id__in=list(ids), run__organization_id=caller.organization_id)
    return {row.id: row for row in found}
