"""Rows, cells and summaries, which boards, datasets and runs share."""

from decimal import Decimal
from typing import Any, Literal

from proofboard.client.records import Record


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
    error: Problem | None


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
    error: Problem | None
    scores: list[CellScore]
    model: str | None
    usage: Usage | None
    cost: Decimal | None
    latency_ms: int | None


class Metric(Record):
    scorer_id: str
    scorer_name: str
    n: int
    mean: float | None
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
    decision: Literal["BETTER", "WORSE", "NOT_WORSE", "INCONCLUSIVE"]
    sentence: str


class Summary(Record):
    column: ColumnName
    is_baseline: bool
    done: int
    failed: int
    cost: Decimal | None
    mean_latency_ms: int | None
    metrics: list[Metric]
    comparisons: list[Comparison]
    verdict: str | None


class Summarized(Record):
    """A board or a run."""

    summaries: list[Summary]
