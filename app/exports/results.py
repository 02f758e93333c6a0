"""What an export reads: the summaries of a run or a board, and its cells a page at a time."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from app.access.callers import Caller
from app.boards.boards import boards_by_id, get_board
from app.boards.columns import columns_of
from app.cases import Case
from app.jsontext import Json
from app.names import column_letter
from app.providers.folders import shown_model
from app.runs.engine.script import scorers_of
from app.runs.models import Run
from app.runs.planning.scoring import board_scorers
from app.runs.results.filters import RowFilter
from app.runs.results.of_boards import board_cells, board_summaries
from app.runs.results.of_runs import get_run, run_cells, run_summaries
from app.runs.results.summaries import ColumnSummary
from app.runs.results.views import HEAD_CHARACTERS, LONG_TEXTS, CellView, run_rows_by_id, whole_cells
from app.runtime import Runtime
from app.scorers.frozen import FrozenScorer
from app.scorers.scores import Score
from app.store.pages import Page

_CELLS_AT_A_TIME = 200


@dataclass(frozen=True, slots=True)
class Entry:
    """A cell with its whole texts. Without `dataset.read_body` it has no `case` and no other body."""

    letter: str
    name: str
    row: int
    cell: CellView
    scores: list[Score]
    case: Case | None


@dataclass(frozen=True, slots=True)
class Finding:
    """Whether a `--require` condition holds, and what was measured."""

    condition: str
    met: bool
    measured: str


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
    labels: dict[str | None, tuple[str, str]] = field(default_factory=dict)
    findings: Sequence[Finding] = ()

    async def entries(self, only: RowFilter | None = None) -> AsyncIterator[Entry]:
        """By row, column and repeat. No long text is held for longer than its entry."""
        size, after = min(_CELLS_AT_A_TIME, self.runtime.limits.page_size), None
        while True:
            page = await self.page(size, after, only=only)
            cases = await self._cases(page.items)
            for cell in page.items:
                yield await self._entry(cell, cases.get(cell.row_id))
                for name in LONG_TEXTS:
                    if len(getattr(cell, name) or "") > HEAD_CHARACTERS:
                        setattr(cell, name, None)
            if not page.has_next:
                return
            after = page.end_cursor

    async def _cases(self, cells: Sequence[CellView]) -> dict[str, Case]:
        if not self.caller.reads_bodies:
            return {}
        rows = await run_rows_by_id(self.runtime, self.caller, list({cell.row_id for cell in cells}))
        return {row_id: row.stored().case() for row_id, row in rows.items()}

    async def _entry(self, cell: CellView, case: Case | None) -> Entry:
        scores, column = cell.shown_scores, cell.column.record
        if not self.caller.reads_bodies:
            _withhold(cell, *LONG_TEXTS, "error_message")
            for score in scores:
                _withhold(score, "reasoning", "error_message")
        elif any(len(getattr(cell, name) or "") > HEAD_CHARACTERS for name in LONG_TEXTS):
            whole = (await whole_cells(self.runtime, self.caller, [cell.id])).get(cell.id)
            for name in LONG_TEXTS:
                setattr(cell, name, whole and getattr(whole, name))
        made: list[CellView | Score] = [cell, *scores]
        for one in made:
            one.model = one.model and shown_model(self.caller, one.model)
        letter, name = self.labels.get(column.source_id, (column.letter, column.name))
        row = cell.row_index if self.run or cell.board_row_index is None else cell.board_row_index
        return Entry(letter, name, row, cell, scores, case)


def _withhold(holder: Json, *names: str) -> None:
    for name in names:
        setattr(holder, name, None)


async def results_of_run(runtime: Runtime, caller: Caller, run_id: str) -> Results:
    run = await get_run(runtime, caller, run_id)
    board = (await boards_by_id(runtime, caller, [run.board_id or ""])).get(run.board_id or "")
    return Results(
        runtime,
        caller,
        board.name if board else run.id,
        run,
        run.board_id,
        scorers_of(run),
        await run_summaries(runtime, caller, run),
        partial(run_cells, runtime, caller, run),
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
        {column.id: (column_letter(column.position), column.name) for column in await columns_of(board.id)},
    )
