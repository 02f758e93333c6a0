"""How well a judge does on test cases."""

from dataclasses import asdict
from decimal import Decimal
from typing import Any

import strawberry

from app.rules import accuracy, reports
from schema.base.context import Info
from schema.base.scalars import dollars
from schema.runs.frozen import RunColumn


@strawberry.type(description="A count of test cases, as a share with Wilson's 95% interval.")
class Share:
    count: int = strawberry.field(description="The cases that it is true of.")
    of: int = strawberry.field(description="The cases that it could have been true of.")
    rate: float | None = strawberry.field(description="From 0 to 1. Null where `of` is 0.")
    low: float | None = strawberry.field(description="The lower end of the interval.")
    high: float | None = strawberry.field(description="The upper end of the interval.")


def _counts(found: accuracy.Accuracy) -> dict[str, Any]:
    return {name: Share(**one) if isinstance(one, dict) else one for name, one in asdict(found).items()}


@strawberry.type(description="Verdicts against expectations. With repeats, a case has its commonest verdict.")
class JudgeAccuracy:
    total: int = strawberry.field(description="`passing`, `failing` and `unjudged` together.")
    passing: int = strawberry.field(description="The cases that got the expected verdict.")
    failing: int = strawberry.field(description="The cases that got another, NEEDS_CONFIRMATION included.")
    unjudged: int = strawberry.field(
        description="The cases with no verdict: not yet run, stale, or an error."
    )
    undecided: int = strawberry.field(description="Those of the failing that got NEEDS_CONFIRMATION.")
    pass_rate: float | None = strawberry.field(description="From 0 to 1, of the judged cases. Null if none.")
    violations_caught: Share = strawberry.field(description="DENY, among the judged cases that expect it.")
    false_alarms: Share = strawberry.field(description="DENY, among the judged cases that expect ALLOW.")

    @staticmethod
    def of(found: accuracy.Accuracy) -> "JudgeAccuracy":
        return JudgeAccuracy(**_counts(found))


@strawberry.type(description="One judge's part of a test run.")
class JudgeReport(JudgeAccuracy):
    column: RunColumn = strawberry.field(description="Its column, which has its provider and model.")
    cost: Decimal | None = strawberry.field(description="Its calls' price. Null, not 0, where unknown.")


@strawberry.type(description="What came of a test run so far. A case counts once for each of its judges.")
class RuleReport(JudgeAccuracy):
    unreviewed: int = strawberry.field(description="The run's generated cases that nobody had accepted.")
    judges: list[JudgeReport] = strawberry.field(description="One for each column.")
    report: strawberry.Private[reports.Report]

    @strawberry.field(
        description="Since the run, a rule's statement, modality or severity has changed, or one of the "
        "run's cases has been deleted or given another sample or expected verdict."
    )
    async def stale(self) -> bool:
        return await reports.is_stale(self.report)

    @staticmethod
    def of_run(report: reports.Report) -> "RuleReport":
        judges = [
            JudgeReport(
                **_counts(one.accuracy), column=RunColumn.of(one.column), cost=dollars(one.cost_nanos)
            )
            for one in report.judges
        ]
        return RuleReport(
            **_counts(report.accuracy), unreviewed=report.unreviewed, judges=judges, report=report
        )


OF_SCORER = (
    "For a `rule` scorer: how its judge did on the rule's reviewed test cases. Null for another kind, "
    "for an older version, and where the scorer names a judge other than the rule's."
)


async def scorer_accuracy(info: Info, scorer_id: str, version: int) -> JudgeAccuracy | None:
    found = await info.context.load(accuracy.scorer_accuracies, (scorer_id, version))
    return JudgeAccuracy.of(found) if found else None
