"""A review's items: rows with their answers, and nothing that tells the columns apart."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from app.columns.variants import Variant, recorded_fields
from app.core import jsontext
from app.core.cases import Case
from app.core.limits import Limits
from app.core.store.pages import count_fitting
from app.reviews import queries
from app.reviews.labels import Labeller, Target, remarks_by_id
from app.reviews.models import Label
from app.reviews.queries import AnsweredCell
from app.reviews.reviews import OpenReview
from app.runs.answers.queries import answers_by_id
from app.runs.models import RunColumn, RunRow
from app.runs.results.queries import row_sizes
from app.scorers.checks.base import PaidCheck
from app.scorers.checks.grades import Subject
from app.scorers.checks.transcripts import transcript_of
from proofboard.rendering import templates

_ROW_IN_ID = re.compile(r"rans_[a-z0-9]+_([0-9]{1,9})_[0-9]+")


@dataclass(frozen=True, slots=True)
class Slot:
    """An answer's place in an item. `id` is made of the row and that place, and of nothing else."""

    id: str
    cell: AnsweredCell
    variant: Variant
    target: Target


@dataclass(frozen=True, slots=True)
class ItemAnswer:
    """`value` and `note` are the reader's own label."""

    id: str
    output: str | None
    value: float | None
    note: str | None


@dataclass(frozen=True, slots=True)
class Item:
    row_id: str
    row_source_id: str | None
    row_index: int
    case: Case
    answers: list[ItemAnswer]


def row_of(slot_id: str) -> int | None:
    match = _ROW_IN_ID.fullmatch(slot_id)
    return int(match[1]) if match else None


async def variants_of(review: OpenReview) -> list[Variant]:
    columns = await RunColumn.filter(run_id=review.run.id).order_by("position")
    return [Variant.load(column.variant) for column in columns]


async def slots_of(review: OpenReview, rows: Collection[int]) -> dict[int, list[Slot]]:
    """By row, each in its shuffled order. Of its repeats, a column gives the first whole answer."""
    variants, answers = await variants_of(review), defaultdict[int, dict[int, AnsweredCell]](dict)
    for cell in await queries.answered_cells(review.run, [row for row in rows if row < review.run.row_count]):
        answers[cell.row].setdefault(cell.column, cell)
    slots, name = defaultdict(list), review.record.id.removeprefix("review_")
    for row, cells in answers.items():
        ranked = sorted(cell.answer_id for cell in cells.values())
        among = jsontext.digest(*ranked) if review.scale.pairwise else None
        for place, column in enumerate(review.order.shuffle_columns(row, list(cells))):
            cell, variant = cells[column], variants[column]
            target = Target.of(cell.answer_id, variant, cell.row_digest, among)
            slots[row].append(Slot(f"rans_{name}_{row}_{place}", cell, variant, target))
    return dict(slots)


async def items_of(review: OpenReview, rows: Sequence[int], reader: Labeller, limits: Limits) -> list[Item]:
    """In the order of `rows`. It ends early where the texts would not fit into a page."""
    slots = await slots_of(review, rows)
    row_ids = {row: review.run.part_id("rrow", row) for row in rows if row in slots}
    sizes = await row_sizes(row_ids.values())
    fitting = count_fitting(
        (sizes[row_id] + sum(slot.cell.size for slot in slots[row]) for row, row_id in row_ids.items()),
        limits,
    )
    row_ids = dict(list(row_ids.items())[:fitting])
    shown = [slot for row in row_ids for slot in slots[row]]
    answers = await answers_by_id({slot.cell.answer_id for slot in shown})
    labels = await remarks_by_id(Label, [reader.label_id(slot.target) for slot in shown])
    stored = {row.position: row for row in await RunRow.with_text().filter(id__in=list(row_ids.values()))}
    variants = await variants_of(review)
    hidden = {
        *recorded_fields(one.config for one in variants),
        *(name for one in variants for name in one.hidden),
    }

    def shown_answer(slot: Slot, row: int) -> ItemAnswer:
        answer, extract = answers[slot.cell.answer_id], slot.variant.extractor()
        # People grade the text that the judge graded.
        text = (extract and extract(answer.output or "")) or answer.output or answer.tool_calls_text or ""
        check, case = review.scorer.check, stored[row].case()
        if answer.steps and isinstance(check, PaidCheck) and check.reads_steps(case):
            text = transcript_of(Subject(case, text, answer.tool_calls, steps=answer.steps))
        label = labels.get(reader.label_id(slot.target))
        # A label from an earlier review would show which answer is the old one, unless all have one.
        known = all(reader.label_id(other.target) in labels for other in slots[row])
        if label and (known or label.review_id == review.record.id):
            return ItemAnswer(slot.id, text, label.value, label.note)
        return ItemAnswer(slot.id, text, None, None)

    return [
        Item(
            copy.id,
            copy.source_id,
            copy.source_index,
            _without_outputs(copy.case(), hidden),
            [shown_answer(slot, row) for slot in slots[row]],
        )
        for row in row_ids
        if (copy := stored.get(row)) and all(slot.cell.answer_id in answers for slot in slots[row])
    ]


def _without_outputs(case: Case, hidden: Collection[str]) -> Case:
    """The field that holds a recorded column's output would name that column."""
    metadata = templates.without({"metadata": case.metadata}, hidden).get("metadata")
    return Case(templates.without(case.input, hidden), case.expected_output, metadata)
