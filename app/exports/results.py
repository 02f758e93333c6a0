"""What an export reads: the summaries of a run or a board, and its cells a page at a time."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from app.access.callers import Caller
from app.boards.boards import boards_by_id, get_board
from app.boards.columns import columns_of
from app.boards.scorers import board_scorers
from app.core.cases import Case
from app.core.names import column_letter
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts
from app.reviews.cells import comments_of_cells, labels_of_cells
from app.reviews.models import Comment, Label
from app.runs.models import Run
from app.runs.results.board_results import board_cells, board_summaries
from app.runs.results.breakdowns import read_classes, read_fields, read_slices
from app.runs.results.cell_views import CellView, run_rows_by_id, whole_answers
from app.runs.results.classes import Classes
from app.runs.results.fields import FieldSummary
from app.runs.results.filters import RowFilter
from app.runs.results.picked import no_verdict
from app.runs.results.run_results import get_run, run_cells, run_summaries
from app.runs.results.slices import SliceSummary
from app.runs.results.summaries import ColumnSummary
from app.scorers.frozen import FrozenScorer, load_scorers
from proofboard.conditions import Finding

_CELLS_AT_A_TIME = 200


@dataclass(frozen=True, slots=True)
class Entry:
    """A cell with its whole texts. Without `dataset.read_body` it has no `case` and no other body."""

    letter: str
    name: str
    row: int
    cell: CellView
    case: Case | None
    labels: Sequence[Label]
    comments: Sequence[Comment]


@dataclass(slots=True)
class Results:
    """`run` is None for a board, whose `labels` give each column's present letter and name by its id."""

    runtime: Runtime
    caller: Caller
    title: str
    run: Run | None
    board_id: str | None
    scorers: Sequence[FrozenScorer]
    summaries: Sequence[ColumnSummary]
    page: Callable[..., Awaitable[Page[CellView]]]
    slices: Sequence[SliceSummary] | None
    classes: Classes | None
    fields: Sequence[FieldSummary] | None
    labels: dict[str | None, tuple[str, str]] = field(default_factory=dict)
    findings: Sequence[Finding] = ()
    # Where the page shows them.
    url: str | None = None

    @property
    def no_verdict(self) -> str | None:
        """Why they prove nothing, where the rows were picked."""
        return no_verdict(self.run) if self.run else None

    async def entries(self, only: RowFilter | None = None) -> AsyncGenerator[Entry, None]:
        """By row, column and repeat. No long text is held for longer than its entry."""
        size, after = min(_CELLS_AT_A_TIME, self.runtime.limits.page_size), None
        while True:
            page = await self.page(size, after, only=only, texts=Texts.ROW | Texts.SCORES)
            cases = await self._cases(page.items)
            ids = [cell.id for cell in page.items]
            labels = await labels_of_cells(self.runtime, self.caller, ids)
            comments = await comments_of_cells(self.runtime, self.caller, ids)
            for cell in page.items:
                yield await self._entry(cell, cases.get(cell.row_id), labels[cell.id], comments[cell.id])
            if not page.has_next:
                return
            after = page.end_cursor

    async def _cases(self, cells: Sequence[CellView]) -> dict[str, Case]:
        if not self.caller.reads_bodies:
            return {}
        rows = await run_rows_by_id(self.runtime, self.caller, list({cell.row_id for cell in cells}))
        return {row_id: row.case() for row_id, row in rows.items()}

    async def _entry(
        self, cell: CellView, case: Case | None, labels: list[Label], comments: list[Comment]
    ) -> Entry:
        column, seen = cell.column.record, cell.seen_by(self.caller)
        if seen.answer.is_preview:
            whole = await whole_answers(self.runtime, self.caller, [cell.answer_id or ""])
            seen = replace(cell, answer=whole.get(cell.answer_id or "", cell.answer)).seen_by(self.caller)
        letter, name = self.labels.get(column.source_id, (column.letter, column.name))
        row = cell.row_index if self.run or cell.board_row_index is None else cell.board_row_index
        return Entry(letter, name, row, seen, case, labels, comments)


async def results_of_run(runtime: Runtime, caller: Caller, run_id: str) -> Results:
    run = await get_run(runtime, caller, run_id)
    board = (await boards_by_id(runtime, caller, [run.board_id or ""])).get(run.board_id or "")
    return Results(
        runtime,
        caller,
        board.name if board else run.id,
        run,
        run.board_id,
        load_scorers(run.scorers),
        await run_summaries(runtime, caller, run),
        partial(run_cells, runtime, caller, run),
        await read_slices(runtime, caller, run),
        await read_classes(runtime, caller, run),
        await read_fields(runtime, caller, run),
    )


async def results_of_board(runtime: Runtime, caller: Caller, board_id: str) -> Results:
    """What the board shows now. Stale cells are among the entries, and count in no summary."""
    board = await get_board(runtime, caller, board_id)
    return Results(
        runtime,
        caller,
        board.name,
        None,
        board.id,
        [FrozenScorer.for_reading(scorer) for scorer in await board_scorers(board.id)],
        await board_summaries(runtime, caller, board),
        partial(board_cells, runtime, caller, board),
        await read_slices(runtime, caller, board),
        await read_classes(runtime, caller, board),
        await read_fields(runtime, caller, board),
        {column.id: (column_letter(column.position), column.name) for column in await columns_of(board.id)},
    )
