"""What people's labels add to a summary."""

import strawberry

from app.runs.results import corrected
from app.stats import agreement
from schema.base import Wrapper, from_record
from schema.runs.enums import Decision


@strawberry.type(description="How often two raters give an answer the same grade.")
class Agreement(Wrapper[agreement.Agreement]):
    n: int = from_record("The answers that both graded.")
    rate: float | None = from_record("The share on which they agree. Numbers agree on the same step.")
    low: float | None = from_record("The lower end of the 95% interval.")
    high: float | None = from_record("The upper end of the 95% interval.")
    kappa: float | None = from_record("Cohen's kappa: 0 is chance, 1 is perfect. Null where neither varies.")


@strawberry.type(description="Whether people have checked a judge on these answers.")
class JudgeCheck(Wrapper[corrected.JudgeCheck]):
    text: str = from_record('"judge unchecked", or "judge agrees with people on 91% of 100 answers".')
    checked: bool = from_record("A round of labels is complete, so its figures are corrected.")
    optimistic: bool = from_record("The judge was edited after these labels, so it may be fitted to them.")
    agreement: Agreement | None = from_record("Null without labels.", convert=Agreement)


@strawberry.type(description="A judge's mean, corrected by people's labels on a random sample.")
class CorrectedMean(Wrapper[corrected.CorrectedMean]):
    rows: int = from_record("The labelled rows that it rests on.")
    mean: float = from_record("In the scorer's unit.")
    low: float = from_record("The lower end of the interval, which allows for the rounds.")
    high: float = from_record("The upper end.")


@strawberry.type(description="A judge's comparison, corrected by the last complete round of labels.")
class CorrectedComparison(Wrapper[corrected.CorrectedComparison]):
    round: int = from_record(
        "From 1. Rounds end after 50, 100, 200… rows, and after all. It is 0, and decides nothing,"
        " where a change of the rows has left the labels short of a round."
    )
    rows: int = from_record("The labelled rows that it rests on.")
    wins: int = from_record("Those where people found it better.")
    losses: int = from_record("Those where people found it worse.")
    ties: int = from_record("Those where people found the two level.")
    difference: float | None = from_record("Its mean minus the baseline's, in the scorer's unit.")
    low: float | None = from_record("The lower end of the interval, which allows for the rounds.")
    high: float | None = from_record("The upper end.")
    decision: Decision = from_record("The interval alone decides.")
    p_value: float | None = from_record("Two-sided, allowing for the rounds, with Holm's correction.")
    labels_needed: int | None = from_record(
        "About how many more labels would settle it, if any number would."
    )
    failures_could_change: bool = from_record(
        "The decision would be another if the rows that failed were all wins, or all losses."
    )
    sentence: str = from_record("The outcome in plain words.")
