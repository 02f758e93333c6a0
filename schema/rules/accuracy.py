"""How well a judge does on test cases."""

from dataclasses import asdict
from typing import Any

import strawberry

from app.rules import accuracy
from schema.base.context import Info
from schema.base.fields import field


@strawberry.type(description="A count of test cases, as a share with Wilson's 95% interval.")
class Share:
    count: int = field("The cases that it is true of.")
    of: int = field("The cases that it could have been true of.")
    rate: float | None = field("From 0 to 1. Null where `of` is 0.")
    low: float | None = field("The lower end of the interval.")
    high: float | None = field("The upper end of the interval.")


def accuracy_fields(found: accuracy.Accuracy) -> dict[str, Any]:
    return {name: Share(**one) if isinstance(one, dict) else one for name, one in asdict(found).items()}


@strawberry.type(description="Verdicts against expectations. With repeats, a case has its commonest verdict.")
class JudgeAccuracy:
    total: int = field("`passing`, `failing` and `unjudged` together.")
    passing: int = field("The cases that got the expected verdict.")
    failing: int = field("The cases that got another, NEEDS_CONFIRMATION included.")
    unjudged: int = field("The cases with no verdict: not yet run, stale, or an error.")
    undecided: int = field("Those of the failing that got NEEDS_CONFIRMATION.")
    pass_rate: float | None = field("From 0 to 1, of the judged cases. Null if none.")
    violations_caught: Share = field("DENY, among the judged cases that expect it.")
    false_alarms: Share = field("DENY, among the judged cases that expect ALLOW.")

    @staticmethod
    def of(found: accuracy.Accuracy) -> "JudgeAccuracy":
        return JudgeAccuracy(**accuracy_fields(found))


OF_SCORER = (
    "For a `rule` scorer: how its judge did on the rule's reviewed test cases. Null for another kind, "
    "for an older version, and where the scorer names a judge other than the rule's."
)


async def scorer_accuracy(info: Info, scorer_id: str, version: int) -> JudgeAccuracy | None:
    found = await info.context.load(accuracy.scorer_accuracies, (scorer_id, version))
    return JudgeAccuracy.of(found) if found else None
