"""What a run comes to: means, intervals and comparisons, or a report on a rule's judges."""

from decimal import Decimal

import strawberry

from app.rules import reports
from app.runs.results import summaries
from schema.base import ID, Info, Wrapper, dollars, field, from_record
from schema.rules.types import OF_SCORER, JudgeAccuracy, scorer_accuracy
from schema.runs.answers import Usage
from schema.runs.cells import RunColumn
from schema.runs.corrected import CorrectedComparison, CorrectedMean, JudgeCheck
from schema.runs.enums import ComparisonPartKind, Decision, StopReason
from schema.scorers.types import Scale


@strawberry.type(description="One scorer's mean in one column. A row's repeats are averaged first.")
class Metric(Wrapper[summaries.Metric]):
    scorer_id: ID = from_record("The scorer's id.", "scorer.id")
    scorer_name: str = from_record("Its name.", "scorer.name")
    scorer_version: int = from_record("The version whose scores are counted.", "scorer.version")
    higher_is_better: bool = from_record("The scorer's direction.", "scorer.check.scale.higher_is_better")
    scale: Scale = from_record("The range of that version's values.", "scorer.check.scale", Scale)
    n: int = from_record("The rows that have a score.")
    unscored: int = from_record("The other rows.")
    unstable: int = from_record("The rows whose repeats scored differently.")
    failures: int = from_record("The scores that failed.")
    unreadable: int = from_record(
        "The answers in which it found nothing to read. They count as its worst value."
    )
    judge_check: JudgeCheck | None = from_record("Null for a scorer that is no judge.", convert=JudgeCheck)
    corrected: CorrectedMean | None = from_record(
        "Null until a round of labels is complete. The other figures are the judge's own.",
        convert=CorrectedMean,
    )
    mean: float | None = from_record("In the scorer's unit; a rate for pass or fail.")
    low: float | None = from_record("The lower end of the 95% interval.")
    high: float | None = from_record("The upper end of the 95% interval.")
    mixed_judges: bool = from_record(
        "Different models gave this scorer's scores, in this column or across the columns. "
        "Two columns that they split are not compared until they are scored again."
    )

    @field(OF_SCORER)
    async def judge_accuracy(self, info: Info) -> JudgeAccuracy | None:
        return await scorer_accuracy(info, self.record.scorer.id, self.record.scorer.version)


@strawberry.type(description="A part of a comparison, which its mean can hide.")
class ComparisonPart:
    kind: ComparisonPartKind = field("What it is.")
    name: str | None = field("Its value or name. Except for a scorer's, it is a body.")
    within: str | None = field("The field of a slice or class, or the scorer that a field belongs to.")
    title: str = field("What the verdict calls it.")
    rows: int = field("The rows that were compared.")
    difference: float | None = field("The column's mean minus the baseline's, in the scorer's unit.")
    low: float | None = field("The lower end of the difference's interval.")
    high: float | None = field("The upper end.")


@strawberry.type(
    description="A column against the baseline, row by row. While cells are still arriving `decision` stays "
    "INCONCLUSIVE, unless the run uses anytime-valid bounds: a repeated look is no test."
)
class Comparison(Wrapper[summaries.Comparison]):
    scorer_id: ID = from_record("The scorer's id.", "scorer.id")
    scorer_name: str = from_record("Its name.", "scorer.name")
    wins: int = from_record("The rows where it is better, by the scorer's direction.")
    losses: int = from_record("The rows where it is worse.")
    ties: int = from_record("The rows where the two are level.")
    difference: float | None = from_record("Its mean minus the baseline's, in the scorer's unit.")
    low: float | None = from_record("The lower end of the difference's interval.")
    high: float | None = from_record("The upper end. More candidates widen the interval.")
    decision: Decision = from_record("The interval alone decides.")
    p_value: float | None = from_record("Two-sided, against no difference, with Holm's correction.")
    picked: bool = from_record("Its rows were picked for failing or by hand, so it gives no verdict.")
    rows_needed: int | None = from_record("About how many rows in all would settle it.")
    left_out: int = from_record("The rows that lack a score on either side.")
    failures_could_change: bool = from_record(
        "The decision would be another if the rows that failed were all wins, or all losses."
    )
    anytime: bool = from_record("The bounds allow for an early stop or a cancellation.")
    decided_by_position: float | None = from_record(
        "The share of a pairwise judge's comparisons in which the order of the answers changed its pick."
    )
    same: bool = from_record("Every compared row is a tie.")
    sentence: str = from_record("The outcome in plain words, with cost and latency, and any worse parts.")
    worse_parts: list[ComparisonPart] = from_record(
        "The parts that are surely worse, allowing for their number; the largest loss first. The first "
        "comparison also has the other scorers that are, and their parts."
    )
    doubtful_parts: list[ComparisonPart] = from_record(
        "The classes and other scorers that are worse, but not surely once every comparison is allowed for."
    )
    unseen_parts: list[ComparisonPart] = from_record(
        "The slices and classes that a stop or failures left too small to tell; the worst-looking first."
    )
    judge_check: JudgeCheck | None = from_record("Null for a scorer that is no judge.", convert=JudgeCheck)
    corrected: CorrectedComparison | None = from_record(
        "Null until a round of labels is complete. It then leads, and the other figures are the judge's own.",
        convert=CorrectedComparison,
    )
    conclusion: str = from_record("The corrected sentence, the judge's own, and whether people checked it.")


@strawberry.type(description="One column's totals, over its cells that have settled.")
class ColumnSummary(Wrapper[summaries.ColumnSummary]):
    column: RunColumn = from_record(
        "In a board's summaries, under its present letter and name.", convert=RunColumn.of
    )
    is_baseline: bool = from_record("The others are compared with it.")
    stop_reason: StopReason | None = from_record("Why it left cells out.", "column.stop_reason")
    usage: Usage = from_record("Of its answers, reused ones included.", convert=Usage)
    cost: Decimal | None = from_record(
        "Its answers' price. Null where any is unknown.", "cost_nanos", dollars
    )
    cost_per_answer: Decimal | None = from_record(
        "`cost` over the answers that it covers. Compare this where columns have unlike numbers.",
        "cost_per_answer_nanos",
        dollars,
    )
    judge_cost: Decimal | None = from_record(
        "Its judges' price. Null where none or unknown.", "judge_cost_nanos", dollars
    )
    mean_latency_ms: int | None = from_record("Over its whole answers.")
    done: int = from_record("The cells that have a whole answer.")
    failed: int = from_record("The cells that failed.")
    skipped: int = from_record("The cells that were skipped.")
    reused: int = from_record("The answers that came from an earlier run.")
    cut_off: int = from_record("The answers that reached `max_tokens`.")
    out_of_steps: int = from_record("The answers that ended at `maxSteps`.")
    with_tool_errors: int = from_record("The answers in which a tool call got an error result.")
    unstable_rows: list[int] = from_record(
        "The indexes of the first 100 rows whose repeats scored differently, by any scorer."
    )
    no_verdict: str | None = from_record("Why its figures prove nothing, in a run of picked rows.")
    metrics: list[Metric] = from_record("In the scorers' order.", convert=Metric.each)
    comparisons: list[Comparison] = from_record(
        "Against the baseline; empty for the baseline.", convert=Comparison.each
    )
    verdict: str | None = from_record(
        "The `sentence` of the first comparison, which decides. Null without one."
    )
    corrected_verdict: str | None = from_record(
        "`verdict`, corrected by labels. Null until a round is complete."
    )
    conclusion: str | None = from_record("The `conclusion` of the first comparison: what to show a person.")


@strawberry.type(description="One judge's part of a test run.")
class JudgeReport(JudgeAccuracy):
    column: RunColumn = field("Its column, which has its provider and model.")
    cost: Decimal | None = field("Its calls' price. Null, not 0, where unknown.")


@strawberry.type(description="What came of a test run so far. A case counts once for each of its judges.")
class RuleReport(JudgeAccuracy):
    unreviewed: int = field("The run's generated cases that nobody had accepted.")
    judges: list[JudgeReport] = field("One for each column.")
    report: strawberry.Private[reports.Report]

    @field(
        "Since the run, a rule's statement, modality or severity has changed, or one of the "
        "run's cases has been deleted or given another sample or expected verdict."
    )
    async def stale(self) -> bool:
        return await reports.is_stale(self.report)

    @staticmethod
    def of_run(report: reports.Report) -> "RuleReport":
        judges = [
            JudgeReport(one.accuracy, column=RunColumn.of(one.column), cost=dollars(one.cost_nanos))
            for one in report.judges
        ]
        return RuleReport(report.accuracy, unreviewed=report.unreviewed, judges=judges, report=report)
