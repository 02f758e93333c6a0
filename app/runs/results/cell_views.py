"""Cells as they are read. GraphQL, the routes, exports and snapshots all show this one model."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from app.access.callers import Caller, Permission
from app.boards.models import Column
from app.boards.present import PresentColumns
from app.calls.answers import Answer
from app.calls.steps import Step
from app.columns.variants import Variant
from app.core.errors import Problem
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, count_fitting
from app.providers.folders import shown_model
from app.runs.answers.checkpoints import stored_progress
from app.runs.answers.queries import answers_by_id
from app.runs.models import Cell, RunColumn, RunRow
from app.runs.results.queries import CellQuery, placed_cells, row_sizes, scores_by_cell, with_ids
from app.runs.states import REUSING, CellStatus, Phase
from app.scorers.scores import Score
from proofboard.rendering.templates import most_uses


class ColumnView:
    """Shared by the cells that are read together, so that its configuration is parsed once at most."""

    def __init__(self, record: RunColumn) -> None:
        self.record = record

    @cached_property
    def variant(self) -> Variant:
        return Variant.load(self.record.variant)

    @cached_property
    def row_copies(self) -> int:
        """How often its prompt may repeat a row's text."""
        return most_uses(self.record.variant)


@dataclass(slots=True)
class CellView:
    """`answer` is empty until the cell has ended, and may be a preview: see `whole_answers`.

    `answer_size` counts the characters of the whole answer, or of its steps so far.
    It is None while there is nothing to show.
    """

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
    answer_size: int | None
    answer: Answer
    scores: list[Score]

    @property
    def settled(self) -> bool:
        return self.phase == Phase.SETTLED

    @property
    def reused(self) -> bool:
        return self.source in REUSING and self.status == CellStatus.DONE

    @property
    def shown_scores(self) -> list[Score]:
        """A score that waits for its judge is left out, until that is its final state."""
        return [score for score in self.scores if self.settled or not score.pending]

    def size(self, texts: Texts, row_size: int = 0) -> int:
        """About how many characters it takes to give `texts` of it."""
        size = (self.answer_size or 0) if Texts.ANSWER in texts else 0
        if Texts.SCORES in texts:
            size += sum(len(score.reasoning or "") for score in self.scores)
        if Texts.ROW in texts:
            size += row_size
        if Texts.COLUMN in texts:
            size += len(self.column.record.variant)
        if Texts.PROMPT in texts:
            size += len(self.column.record.variant) + row_size * self.column.row_copies
        return size

    def seen_by(self, caller: Caller) -> "CellView":
        """A copy with no path of the server's, and with no body unless the caller may read those."""
        answer, scores = replace(self.answer), [replace(score) for score in self.shown_scores]
        answer.steps = answer.steps and [replace(step) for step in answer.steps]
        made: list[Answer | Score | Step] = [answer, *scores, *(answer.steps or ())]
        for one in made:
            one.model = one.model and shown_model(caller, one.model)
        if not caller.reads_bodies:
            answer.output, answer.reasoning, answer.tool_calls, answer.trials = None, None, [], None
            answer.context, answer.steps, answer.printed = None, None, None
            answer.problem, answer.is_preview = answer.problem and Problem(answer.problem.code, ""), False
            for score in scores:
                score.reasoning = score.error_message = score.fields = None
        return replace(self, answer=answer, scores=scores)


async def place_cells(runtime: Runtime, which: CellQuery) -> list[CellView]:
    """In order of their ids, and as yet without their answers: see `load_answers`."""
    rows = await placed_cells(which)
    if not rows:
        return []
    copies = {
        one.id: ColumnView(one)
        for one in await RunColumn.filter(id__in=list({row["copy_id"] for row in rows}))
    }
    on_boards = Column.filter(id__in=list({row["board_column_id"] for row in rows} - {None}))
    present = await PresentColumns.load(runtime, rows[0]["organization_id"], await on_boards)
    ended = {row["id"]: row for row in rows if row["answer_id"] and row["status"] != CellStatus.QUEUED}
    scores = await scores_by_cell(ended)
    cells = []
    # A run may be deleted between the queries.
    for row in (row for row in rows if row["copy_id"] in copies):
        column = copies[row["copy_id"]]
        copy = column.record
        current = row["row_is_current"] and present.is_current(copy.source_id, copy.digest, copy.resolution)
        stale = bool(row["board_column_id"]) and not current
        size = row["answer_size"] if row["id"] in ended else row["steps_size"]
        unanswered = Answer(
            False,
            problem=row["error_code"] and Problem(row["error_code"], row["error_message"]),
            step_count=row["step_count"] or 0,
        )
        cells.append(CellView(*row[:15], column, stale, size, unanswered, scores[row["id"]]))  # type: ignore[call-arg]
    await runtime.hooks.label_cells(cells)
    return cells


async def load_answers(cells: Sequence[CellView], *, whole: bool = False) -> None:
    answered = [(cell, cell.answer_id) for cell in cells if cell.answer_id and cell.answer_size is not None]
    answers = await answers_by_id({answer_id for _, answer_id in answered}, previews=not whole)
    for cell, answer_id in answered:
        cell.answer = answers.get(answer_id, cell.answer)


async def select_cells(runtime: Runtime, which: CellQuery, *, whole: bool = False) -> list[CellView]:
    cells = await place_cells(runtime, which)
    await load_answers(cells, whole=whole)
    return cells


async def cells_by_id(runtime: Runtime, ids: Sequence[str], *, whole: bool = False) -> list[CellView]:
    return await select_cells(runtime, with_ids(ids), whole=whole)


async def cell_sizes(cells: Sequence[CellView], texts: Texts) -> dict[str, int]:
    """By the cell's id."""
    rows = (
        await row_sizes({cell.row_id for cell in cells}) if texts & (Texts.ROW | Texts.PROMPT) else Counter()
    )
    return {cell.id: cell.size(texts, rows[cell.row_id]) for cell in cells}


async def page_of_cells(
    runtime: Runtime,
    placed: list[CellView],
    first: int,
    texts: Texts,
    count: Callable[[], Awaitable[int]],
    cursor: Callable[[CellView], str] = lambda cell: str(cell.ordinal),
) -> Page[CellView]:
    """As `Page.of`, but it ends early where `texts` do not fit. Only its own answers are loaded."""
    sizes = await cell_sizes(placed[:first], texts)
    page = Page.of(placed, min(first, count_fitting(sizes.values(), runtime.limits)), cursor, count)
    await load_answers(page.items)
    return page


async def whole_answers(runtime: Runtime, caller: Caller, answer_ids: Sequence[str]) -> dict[str, Answer]:
    """Of cells that the caller has read."""
    caller.require(Permission.GET, Permission.READ_BODY)
    return await answers_by_id(answer_ids)


async def steps_so_far(runtime: Runtime, caller: Caller, cell_ids: Sequence[str]) -> dict[str, list[Step]]:
    """Of cells that the caller has read, and that had no answer then."""
    caller.require(Permission.GET, Permission.READ_BODY)
    steps = {name: progress.steps for name, progress in (await stored_progress(cell_ids)).items()}
    if ended := [name for name in cell_ids if name not in steps]:
        answer_ids = dict(
            await Cell.filter(id__in=ended, answer_id__isnull=False).values_list("answer_id", "id")
        )
        steps |= {
            answer_ids[name]: one.steps or [] for name, one in (await answers_by_id(answer_ids)).items()
        }
    return steps


async def run_rows_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, RunRow]:
    caller.require(Permission.GET, Permission.READ_BODY)
    found = await RunRow.with_text().filter(id__in=list(ids), run__organization_id=caller.organization_id)
    return {row.id: row for row in found}
