"""Where a column loses: the slices, classes and fields of a run or a board."""

from proofboard.client.records import Record
from proofboard.client.results import ColumnName, Decision


class SliceComparison(Record):
    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    settled: bool
    too_small: bool
    doubtful: bool
    outcome: str


class SliceResult(Record):
    column: ColumnName
    scorer_id: str
    scorer_name: str
    n: int
    mean: float | None
    low: float | None
    high: float | None
    comparison: SliceComparison | None


class Slice(Record):
    field: str
    value: str
    is_class: bool
    rows: int
    results: list[SliceResult]


class ClassFigures(Record):
    label: str
    support: int
    precision: float | None
    recall: float | None
    f1: float | None


class UnknownAnswer(Record):
    text: str
    count: int


class ConfusionChange(Record):
    expected: str
    answered: str | None
    baseline_count: int
    count: int


class ColumnClasses(Record):
    column: ColumnName
    matrix: list[list[int]]
    per_class: list[ClassFigures]
    macro_f1: float | None
    unknown: int
    unknown_answers: list[UnknownAnswer]
    changes: list[ConfusionChange]


class Classes(Record):
    labels: list[str]
    columns: list[ColumnClasses]


class Sliced(Record):
    slices: list[Slice] | None


class Classified(Record):
    classes: Classes | None


class FieldSummary(Record):
    name: str
    rows: int
    results: list[SliceResult]


class WithFields(Record):
    fields: list[FieldSummary] | None
