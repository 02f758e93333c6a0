"""Means, intervals and comparisons."""

from decimal import Decimal

import strawberry

from app.runs.results import summaries
from schema.base.context import Info
from schema.base.fields import field
from schema.base.scalars import ID, dollars
from schema.rules.accuracy import OF_SCORER, JudgeAccuracy, scorer_accuracy
from schema.runs.answers import Usage
from schema.runs.enums import Decision, StopReason
from schema.runs.frozen import RunColumn
from schema.scorers.types import Scale


@strawberry.type(description="One scorer's mean in one column. A row's repeats are averaged first.")
class Metric:
    scorer_id: ID = field("The scorer's id.")
    scorer_name: str = field("Its name.")
    scorer_version: int = field("The version whose scores are counted.")
    higher_is_better: bool = field("The scorer's direction.")
    scale: Scale = field("The range of that version's values.")
    n: int = field("The rows that have a score.")
    unscored: int = field("The other rows.")
    unstable: int = field("The rows whose repeats scored differently.")
    failures: int = field("The scores that failed.")
    unreadable: int = field("The answers in which it found nothing to read. They count as its worst value.")
    mean: float | None = field("In the scorer's unit; a rate for pass or fail.")
    low: float | None = field("The lower end of the 95% interval.")
    high: float | None = field("The upper end of the 95% interval.")

    @field(OF_SCORER)
    async def judge_accuracy(self, info: Info) -> JudgeAccuracy | None:
        return await scorer_accuracy(info, self.scorer_id, self.scorer_version)

    @classmethod
    def of(cls, metric: summaries.Metric) -> "Metric":
        scorer = metric.scorer
        return cls(
            scorer_id=scorer.id,
            scorer_name=scorer.name,
            scorer_version=scorer.version,
            higher_is_better=scorer.check.scale.higher_is_better,
            scale=Scale.of(scorer.check.scale),
            **{
                name: getattr(metric, name)
                for name in ("n", "unscored", "unstable", "failures", "unreadable", "mean", "low", "high")
            },
        )


_AS_THEY_ARE = (
    *("wins", "losses", "ties", "difference", "low", "high", "p_value", "rows_needed"),
    *("left_out", "failures_could_change", "anytime", "sentence"),
)


@strawberry.type(
    description="A column against the baseline, row by row. While cells are still arriving `decision` stays "
    "INCONCLUSIVE, unless the run uses anytime-valid bounds: a repeated look is no test."
)
class Comparison:
    scorer_id: ID = field("The scorer's id.")
    scorer_name: str = field("Its name.")
    wins: int = field("The rows where it is better, by the scorer's direction.")
    losses: int = field("The rows where it is worse.")
    ties: int = field("The rows where the two are level.")
    difference: float | None = field("Its mean minus the baseline's, in the scorer's unit.")
    low: float | None = field("The lower end of the difference's interval.")
    high: float | None = field("The upper end. More candidates widen the interval.")
    decision: Decision = field("The interval alone decides.")
    p_value: float | None = field("Two-sided, against no difference, with Holm's correction.")
    rows_needed: int | None = field("About how many rows in all would settle it.")
    left_out: int = field("The rows that lack a score on either side.")
    failures_could_change: bool = field(
        "The decision would be another if the rows that failed were all wins, or all losses."
    )
    anytime: bool = field("The bounds allow for an early stop or a cancellation.")
    sentence: str = field("The outcome in plain words, with cost and latency.")

    @classmethod
    def of(cls, comparison: summaries.Comparison) -> "Comparison":
        return cls(
            scorer_id=comparison.scorer.id,
            scorer_name=comparison.scorer.name,
            decision=Decision[comparison.decision],
            **{name: getattr(comparison, name) for name in _AS_THEY_ARE},
        )


@strawberry.type(description="One column's totals, over its cells that have settled.")
class ColumnSummary:
    column: RunColumn = field("In a board's summaries, under its present letter and name.")
    is_baseline: bool = field("The others are compared with it.")
    stop_reason: StopReason | None = field("Why it left cells out.")
    usage: Usage = field("Of its answers, reused ones included.")
    cost: Decimal | None = field("Its answers' price. Null where any is unknown.")
    cost_per_answer: Decimal | None = field(
        "`cost` over the answers that it covers. Compare this where columns have unlike numbers."
    )
    judge_cost: Decimal | None = field("Its judges' price. Null where none or unknown.")
    mean_latency_ms: int | None = field("Over its whole answers.")
    done: int = field("The cells that have a whole answer.")
    failed: int = field("The cells that failed.")
    skipped: int = field("The cells that were skipped.")
    reused: int = field("The answers that came from an earlier run.")
    cut_off: int = field("The answers that reached `max_tokens`.")
    metrics: list[Metric] = field("In the scorers' order.")
    comparisons: list[Comparison] = field("Against the baseline; empty for the baseline.")
    verdict: str | None = field("The `sentence` of the first comparison, which decides. Null without one.")

    @classmethod
    def of(cls, summary: summaries.ColumnSummary) -> "ColumnSummary":
        reason = summary.column.stop_reason
        plain = (
            "is_baseline",
            "mean_latency_ms",
            "done",
            "failed",
            "skipped",
            "reused",
            "cut_off",
            "verdict",
        )
        return cls(
            column=RunColumn.of(summary.column),
            stop_reason=StopReason[reason] if reason else None,
            usage=Usage.of(summary.usage),
            cost=dollars(summary.cost_nanos),
            cost_per_answer=dollars(summary.cost_per_answer_nanos),
            judge_cost=dollars(summary.judge_cost_nanos),
            metrics=[Metric.of(metric) for metric in summary.metrics],
            comparisons=[Comparison.of(comparison) for comparison in summary.comparisons],
            **{name: getattr(summary, name) for name in plain},
        )
