"""Each column's means, and its comparison with the baseline. Numbers are in each scorer's own unit."""

from dataclasses import dataclass

from app.runs.models import RunColumn
from app.scorers.frozen import FrozenScorer
from app.stats.comparison import Decision
from app.wire.messages import Usage


@dataclass(frozen=True, slots=True)
class Metric:
    """`n`, `unscored` and `unstable` count rows; `failures` and `unreadable` count scores."""

    scorer: FrozenScorer
    n: int
    unscored: int
    unstable: int
    failures: int
    unreadable: int
    mean: float | None
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class Comparison:
    """`difference` is the candidate's mean minus the baseline's; wins follow the scorer's direction."""

    scorer: FrozenScorer
    wins: int
    losses: int
    ties: int
    difference: float | None
    low: float | None
    high: float | None
    decision: Decision
    p_value: float | None
    rows_needed: int | None
    left_out: int
    failures_could_change: bool
    anytime: bool
    sentence: str


@dataclass(frozen=True, slots=True)
class ColumnSummary:
    """The counts are of settled cells. The costs include what reused answers and scores once cost."""

    column: RunColumn
    is_baseline: bool
    usage: Usage
    cost_nanos: int | None
    judge_cost_nanos: int | None
    mean_latency_ms: int | None
    done: int
    failed: int
    skipped: int
    reused: int
    cut_off: int
    metrics: list[Metric]
    comparisons: list[Comparison]

    @property
    def verdict(self) -> str | None:
        """The first scorer decides."""
        return self.comparisons[0].sentence if self.comparisons else None
