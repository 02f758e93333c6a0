"""How well a judge does on test cases."""

import strawberry

from app.rules import accuracy
from schema.base import Info, Wrapper, field, from_record


@strawberry.type(description="A count of test cases, as a share with Wilson's 95% interval.")
class Share:
    count: int = field("The cases that it is true of.")
    of: int = field("The cases that it could have been true of.")
    rate: float | None = field("From 0 to 1. Null where `of` is 0.")
    low: float | None = field("The lower end of the interval.")
    high: float | None = field("The upper end of the interval.")


@strawberry.type(description="Verdicts against expectations. With repeats, a case has its commonest verdict.")
class JudgeAccuracy(Wrapper[accuracy.Accuracy]):
    total: int = from_record("`passing`, `failing` and `unjudged` together.")
    passing: int = from_record("The cases that got the expected verdict.")
    failing: int = from_record("The cases that got another, NEEDS_CONFIRMATION included.")
    unjudged: int = from_record("The cases with no verdict: not yet run, stale, or an error.")
    undecided: int = from_record("Those of the failing that got NEEDS_CONFIRMATION.")
    pass_rate: float | None = from_record("From 0 to 1, of the judged cases. Null if none.")
    violations_caught: Share = from_record("DENY, among the judged cases that expect it.")
    false_alarms: Share = from_record("DENY, among the judged cases that expect ALLOW.")


OF_SCORER = (
    "For a `rule` scorer: how its judge did on the rule's reviewed test cases. Null for another kind, "
    "for an older version, and where the scorer names a judge other than the rule's."
)


async def scorer_accuracy(info: Info, scorer_id: str, version: int) -> JudgeAccuracy | None:
    return JudgeAccuracy.or_none(await info.context.load(accuracy.scorer_accuracies, (scorer_id, version)))
