"""What came of a run of a rule's test cases."""

from decimal import Decimal

import strawberry

from app.rules import reports
from schema.base import dollars, field
from schema.rules.accuracy import JudgeAccuracy
from schema.runs.frozen import RunColumn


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
