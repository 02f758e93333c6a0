"""Means, intervals and comparisons."""

from decimal import Decimal

import strawberry

from app.runs.results import summaries
from schema.base.context import Info
from schema.base.scalars import dollars
from schema.rules.accuracy import OF_SCORER, JudgeAccuracy, scorer_accuracy
from schema.runs.answers import Usage
from schema.runs.enums import Decision, StopReason
from schema.runs.frozen import RunColumn
from schema.scorers.types import Scale


@strawberry.type(description="One scorer's mean in one column. A row's repeats are averaged first.")
class Metric:
    scorer_id: strawberry.ID = strawberry.field(description="The scorer's id.")
    scorer_name: str = strawberry.field(description="Its name.")
    scorer_version: int = strawberry.field(description="The version whose scores are counted.")
    higher_is_better: bool = strawberry.field(description="The scorer's direction.")
    scale: Scale = strawberry.field(description="The range of that version's values.")
    n: int = strawberry.field(description="The rows that have a score.")
    unscored: int = strawberry.field(description="The other rows.")
    unstable: int = strawberry.field(description="The rows whose repeats scored differently.")
    failures: int = strawberry.field(description="The scores that failed.")
    unreadable: int = strawberry.field(
        description="The answers in which it found nothing to read. They count as its worst value."
    )
    mean: float | None = strawberry.field(description="In the scorer's unit; a rate for pass or fail.")
    low: float | None = strawberry.field(description="The lower end of the 95% interval.")
    high: float | None = strawberry.field(description="The upper end of the 95% interval.")

    @strawberry.field(description=OF_SCORER)
    async def judge_accuracy(self, info: Info) -> JudgeAccuracy | None:
        return await scorer_accuracy(info, self.scorer_id, self.scorer_version)

    @classmethod
    def of(cls, metric: summaries.Metric) -> "Metric":
        scorer = metric.scorer
        return cls(
            scorer_id=strawberry.ID(scorer.id),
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
    scorer_id: strawberry.ID = strawberry.field(description="The scorer's id.")
    scorer_name: str = strawberry.field(description="Its name.")
    wins: int = strawberry.field(description="The rows where it is better, by the scorer's direction.")
    losses: int = strawberry.field(description="The rows where it is worse.")
    ties: int = strawberry.field(description="The rows where the two are level.")
    difference: float | None = strawberry.field(
        description="Its mean minus the baseline's, in the scorer's unit."
    )
    low: float | None = strawberry.field(description="The lower end of the difference's interval.")
    high: float | None = strawberry.field(description="The upper end. More candidates widen the interval.")
    decision: Decision = strawberry.field(description="The interval alone decides.")
    p_value: float | None = strawberry.field(
        description="Two-sided, against no difference, with Holm's correction."
    )
    rows_needed: int | None = strawberry.field(description="About how many rows in all would settle it.")
    left_out: int = strawberry.field(description="The rows that lack a score on either side.")
    failures_could_change: bool = strawberry.field(
        description="The decision would be another if the rows that failed were all wins, or all losses."
    )
    anytime: bool = strawberry.field(description="The bounds allow for an early stop or a cancellation.")
    sentence: str = strawberry.field(description="The outcome in plain words, with cost and latency.")

    @classmethod
    def of(cls, comparison: summaries.Comparison) -> "Comparison":
        return cls(
            scorer_id=strawberry.ID(comparison.scorer.id),
            scorer_name=comparison.scorer.name,
            decision=Decision[comparison.decision],
            **{name: getattr(comparison, name) for name in _AS_THEY_ARE},
        )


@strawberry.type(description="One column's totals, over its cells that have settled.")
class ColumnSummary:
    column: RunColumn = strawberry.field(
        description="In a board's summaries, under its present letter and name."
    )
    is_baseline: bool = strawberry.field(description="The others are compared with it.")
    stop_reason: StopReason | None = strawberry.field(description="Why it left cells out.")
    usage: Usage = strawberry.field(description="Of its answers, reused ones included.")
    cost: Decimal | None = strawberry.field(description="Its answers' price. Null where any is unknown.")
    cost_per_answer: Decimal | None = strawberry.field(
        description="`cost` over the answers that it covers. Compare this where columns have unlike numbers."
    )
    judge_cost: Decimal | None = strawberry.field(
        description="Its judges' price. Null where none or unknown."
    )
    mean_latency_ms: int | None = strawberry.field(description="Over its whole answers.")
    done: int = strawberry.field(description="The cells that have a whole answer.")
    failed: int = strawberry.field(description="The cells that failed.")
    skipped: int = strawberry.field(description="The cells that were skipped.")
    reused: int = strawberry.field(description="The answers that came from an earlier run.")
    cut_off: int = strawberry.field(description="The answers that reached `max_tokens`.")
    metrics: list[Metric] = strawberry.field(description="In the scorers' order.")
    comparisons: list[Comparison] = strawberry.field(
        description="Against the baseline; empty for the baseline."
    )
    verdict: str | None = strawberry.field(
        description="The `sentence` of the first comparison, which decides. Null without one."
    )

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
