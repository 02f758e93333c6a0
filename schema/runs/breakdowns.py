"""Where a column loses: a run's or a board's slices, classes and fields."""

import strawberry

from app.boards import models as board_models
from app.runs import models
from app.runs.results import classes, fields, slices
from app.runs.results.breakdowns import read_classes, read_fields, read_slice_fields, read_slices
from schema.base import ID, Info, Wrapper, field, from_record
from schema.base.extend import extends
from schema.boards.types import Board
from schema.runs.cells import RunColumn
from schema.runs.enums import Decision
from schema.runs.types import Run


@strawberry.type(
    description="A column against the baseline within one slice or on one field. With k candidates and s "
    "slices, or s fields, the interval is at the level 0.05/(k·s)."
)
class SliceComparison(Wrapper[slices.SliceComparison]):
    wins: int = from_record("The rows where it is better, by the scorer's direction.")
    losses: int = from_record("The rows where it is worse.")
    ties: int = from_record("The rows where the two are level.")
    difference: float | None = from_record("Its mean minus the baseline's, in the scorer's unit.")
    low: float | None = from_record("The lower end of the difference's interval.")
    high: float | None = from_record("The upper end.")
    decision: Decision = from_record("INCONCLUSIVE also for as long as it is too soon to look.")
    settled: bool = from_record("It is decided, or none of its rows is still to come or was left out.")
    too_small: bool = from_record(f"It is undecided, on fewer than {slices.FEW_ROWS} compared rows.")
    doubtful: bool = from_record(
        "An undecided class that would be WORSE if the interval allowed for the number of classes alone."
    )
    outcome: str = from_record("The decision in a few plain words.")


@strawberry.type(
    description="One scorer in one column, in one slice or on one field. People's labels do not correct it."
)
class SliceResult(Wrapper[slices.SliceResult]):
    column: RunColumn = from_record("The column, as in `summaries`.", convert=RunColumn.of)
    scorer_id: ID = from_record("The scorer's id.", "scorer.id")
    scorer_name: str = from_record("Its name.", "scorer.name")
    n: int = from_record("The rows that have a score.")
    mean: float | None = from_record("In the scorer's unit; a rate for pass or fail.")
    low: float | None = from_record("The lower end of the 95% interval.")
    high: float | None = from_record("The upper end of the 95% interval.")
    comparison: SliceComparison | None = from_record("Null for the baseline.", convert=SliceComparison)


@strawberry.type(description="The rows that share one value of a field.")
class Slice(Wrapper[slices.SliceSummary]):
    value: str = from_record(
        "`(none)` for rows without the field, `(other)` for its rarest values past the limit, and "
        "`(several)` for rows with several acceptable answers."
    )
    is_class: bool = from_record("Its value is one of the labels in `classes`.")
    rows: int = from_record("The number of its rows.")
    results: list[SliceResult] = from_record("By scorer, and then by column.", convert=SliceResult.each)
    field: str = from_record("A field of the rows' metadata or input, or `expected_output`.")


@strawberry.type(
    description="One field of the expected objects, as one `fields` scorer graded it. The slice "
    f'`{{field: "{fields.WRONG_FIELD}", value: NAME}}` has the rows in which some answer has it wrong.'
)
class FieldSummary(Wrapper[fields.FieldSummary]):
    name: str = from_record("Its key, or its dotted path in a nested object.")
    rows: int = from_record("How many scored rows expect it.")
    results: list[SliceResult] = from_record(
        "By column. A mean is the share of rows that have it right.", convert=SliceResult.each
    )


@strawberry.type(description="One column's figures for one class. Each repeat counts as an answer.")
class ClassFigures:
    label: str = field("The class.")
    support: int = field("The answers that should have been this label.")
    predicted: int = field("The answers that were this label.")
    correct: int = field("The answers that were this label, and should have been.")
    precision: float | None = field("`correct` over `predicted`. Null where it was never answered.")
    recall: float | None = field("`correct` over `support`. Null where none of its rows has an answer.")
    f1: float | None = field("The harmonic mean of `precision` and `recall`. Null where both are.")


@strawberry.type(description="An answer that is no known label.")
class UnknownAnswer:
    text: str = field("Its start, after the column's `extract`.")
    count: int = field("How often it came.")


@strawberry.type(description="A mistake that a column makes more or less often than the baseline.")
class ConfusionChange:
    expected: str = field("The right label.")
    answered: str | None = field("The wrong one. Null for answers that are no known label.")
    baseline_count: int = field("How often the baseline makes it, on the rows that both answered.")
    count: int = field("How often this column does.")


@strawberry.type(description="Which label one column answers for which.")
class ColumnClasses(Wrapper[classes.ColumnClasses]):
    column: RunColumn = from_record("The column, as in `summaries`.", convert=RunColumn.of)
    matrix: list[list[int]] = from_record(
        "A line for each expected label, with a count for each answered one, and last for no known label."
    )
    per_class: list[ClassFigures] = from_record("In the order of the labels.")
    macro_f1: float | None = from_record("The mean F1 of the classes that were expected or answered.")
    unknown: int = from_record("The answers that are no known label.")
    unknown_answers: list[UnknownAnswer] = from_record("The ten commonest of them.")
    changes: list[ConfusionChange] = from_record("The ten that changed most. Empty for the baseline.")


@strawberry.type(description="The figures of a classification.")
class Classes(Wrapper[classes.Classes]):
    labels: list[str] = from_record("The expected outputs, the commonest first.")
    columns: list[ColumnClasses] = from_record("In the order of `summaries`.", convert=ColumnClasses.each)


@extends(Board)
@extends(Run)
@strawberry.type
class Breakdowns:
    record: strawberry.Private[models.Run | board_models.Board]

    @field("The fields by which its results are split, besides any classes.")
    def slice_by(self) -> list[str]:
        return self.record.slice_fields

    @field("Fields worth slicing by: those whose values repeat among its first rows. A body.")
    async def slice_fields(self, info: Info) -> list[str] | None:
        return await read_slice_fields(info.runtime, info.caller, self.record)

    @field("Those of `sliceBy`, or of `by` in its place, and then any classes. The largest first. A body.")
    async def slices(self, info: Info, by: list[str] | None = None) -> list[Slice] | None:
        found = await read_slices(info.runtime, info.caller, self.record, by)
        return None if found is None else Slice.each(found)

    @field("Confusion matrices. Null unless the expected outputs are a small set of labels. A body.")
    async def classes(self, info: Info) -> Classes | None:
        return Classes.or_none(await read_classes(info.runtime, info.caller, self.record))

    @field(
        "How often each field of the answers is right, by each `fields` scorer. "
        f"The commonest first, and at most {fields.MOST_FIELDS}. A body."
    )
    async def fields(self, info: Info) -> list[FieldSummary] | None:
        found = await read_fields(info.runtime, info.caller, self.record)
        return None if found is None else FieldSummary.each(found)
