"""Rows, cells and summaries, which boards, datasets and runs share."""

from decimal import Decimal
from typing import Any, Literal

from proofboard.client.records import Record

Decision = Literal["BETTER", "WORSE", "NOT_WORSE", "INCONCLUSIVE"]


class Row(Record):
    id: str
    index: int
    input: Any
    expected_output: Any
    metadata: Any

    def as_row(self) -> dict[str, Any]:
        """As `proofboard.run` and `add_rows` read it."""
        return self.model_dump(include={"input", "expected_output", "metadata"})


class Problem(Record):
    code: str
    message: str


class Usage(Record):
    input_tokens: int
    output_tokens: int


class ColumnName(Record):
    letter: str
    name: str


class CellScore(Record):
    scorer_id: str
    scorer_name: str
    outcome: Literal["SCORED", "SKIPPED", "FAILED"]
    value: float | None
    passed: bool | None
    label: str | None
    reasoning: str | None
    wrong_fields: list[str] | None
    error: Problem | None


class Label(Record):
    """A person's. Without a scorer it says good (1) or bad (0)."""

    scorer_id: str | None
    scorer_name: str | None
    value: float
    note: str | None
    author_name: str


class ToolCall(Record):
    name: str
    arguments: Any


class Step(Record):
    """A model's step has the `tool_calls` that it asked for, and a tool's the `call` that it answers."""

    kind: Literal["MODEL", "TOOL", "USER"]
    text: str | None
    tool_calls: list[ToolCall]
    call: ToolCall | None
    error: Problem | None
    usage: Usage | None
    cost: Decimal | None
    latency_ms: int | None


class Cell(Record):
    id: str
    run_id: str
    column: ColumnName
    row: Row
    repeat: int
    status: Literal["QUEUED", "RUNNING", "DONE", "FAILED", "SKIPPED", "CANCELLED"]
    settled: bool
    stale: bool
    reused: bool
    output: str | None
    finish_reason: str | None
    steps: list[Step] | None
    error: Problem | None
    scores: list[CellScore]
    labels: list[Label]
    model: str | None
    usage: Usage | None
    cost: Decimal | None
    latency_ms: int | None


class Agreement(Record):
    n: int
    rate: float | None
    low: float | None
    high: float | None
    kappa: float | None


class JudgeCheck(Record):
    text: str
    checked: bool
    optimistic: bool
    agreement: Agreement | None


class CorrectedMean(Record):
    rows: int
    mean: float
    low: float
    high: float


class CorrectedComparison(Record):
    rows: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    labels_needed: int | None
    sentence: str


class Metric(Record):
    scorer_id: str
    scorer_name: str
    n: int
    mean: float | None
    low: float | None
    high: float | None
    mixed_judges: bool
    judge_check: JudgeCheck | None
    corrected: CorrectedMean | None


class ComparisonPart(Record):
    kind: str
    name: str | None
    within: str | None
    rows: int
    difference: float | None
    low: float | None
    high: float | None


class Comparison(Record):
    scorer_id: str
    scorer_name: str
    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    sentence: str
    corrected: CorrectedComparison | None
    worse_parts: list[ComparisonPart]
    doubtful_parts: list[ComparisonPart]
    unseen_parts: list[ComparisonPart]


class Summary(Record):
    column: ColumnName
    is_baseline: bool
    done: int
    failed: int
    cut_off: int
    out_of_steps: int
    with_tool_errors: int
    cost: Decimal | None
    mean_latency_ms: int | None
    unstable_rows: list[int]
    metrics: list[Metric]
    comparisons: list[Comparison]
    verdict: str | None
    corrected_verdict: str | None
    conclusion: str | None


class Summarized(Record):
    """A board or a run."""

    summaries: list[Summary]
