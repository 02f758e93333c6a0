"""The conditions of `proofboard run --require`."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass

from app.core.errors import Invalid, did_you_mean
from app.exports.figures import counted
from app.exports.results import Finding
from app.runs.planning.plans import RunPlan
from app.runs.results.summaries import ColumnSummary
from app.stats.comparison import Decision

_OPERATORS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "=": operator.eq,
}
_DECISIONS = {"better": {Decision.BETTER}, "not-worse": {Decision.BETTER, Decision.NOT_WORSE}}
_BOUND = re.compile(r"([^<>=]*[^<>=!\s])\s*([<>=]=?)\s*(-?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*(%?)")
_DECISION = re.compile(r"(.+?)\s+(better|not[-_ ]worse)", re.IGNORECASE)
_FORMS = "Write it like 'B.exact>=0.9', 'B better' or 'B not-worse', in quotes."
# A mean that is the bound, but for the error of adding floats up, meets it.
_DECIMALS = 9


@dataclass(frozen=True, slots=True)
class Condition:
    """`subject` is a column, or a column, a dot and a scorer. `test` is an operator or a decision."""

    text: str
    subject: str
    test: str
    bound: float = 0
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Requirement:
    """A condition, with the places of its column and its scorer in the run."""

    condition: Condition
    column: int
    scorer: int
    margin: float

    def finding(self, summaries: Sequence[ColumnSummary]) -> Finding:
        condition, summary = self.condition, summaries[self.column]
        if condition.test in _DECISIONS:
            comparison = summary.comparisons[self.scorer]
            met, measured = comparison.decision in _DECISIONS[condition.test], comparison.sentence
            if condition.test == "not-worse" and not met and not self.margin:
                measured += " Without a `margin` in the file, only a better column counts as not worse."
            return Finding(condition.text, met, measured)
        metric = summary.metrics[self.scorer]
        if metric.mean is None:
            return Finding(condition.text, False, "No row has a score.")
        met = _OPERATORS[condition.test](round(metric.mean, _DECIMALS), round(condition.bound, _DECIMALS))
        return Finding(condition.text, met, f"The mean is {metric.mean:.6g} over {counted(metric.n, 'row')}.")


def parse_condition(text: str) -> Condition:
    if match := _BOUND.fullmatch(text.strip()):
        subject, test, number, percent = match.groups()
        return Condition(text, subject, test, float(number) / (100 if percent else 1), bool(percent))
    if match := _DECISION.fullmatch(text.strip()):
        return Condition(text, match[1], "better" if match[2].lower() == "better" else "not-worse")
    raise Invalid(f"--require `{text}` is not a condition. {_FORMS}")


def resolve(condition: Condition, plan: RunPlan) -> Requirement:
    """Refuses a condition that names what the board lacks, or that no result could decide."""
    try:
        column, scorer = _places(condition.subject, plan)
        scale = plan.scorers[scorer].check.scale
        if condition.test in _DECISIONS:
            if column == plan.options.baseline:
                raise Invalid("That column is the baseline, which the others are compared with.")
        elif not scale.low <= condition.bound <= scale.high or (condition.percent and scale.high != 1):
            raise Invalid(f"The scores of `{plan.scorers[scorer].name}` are {scale.low:g} to {scale.high:g}.")
    except Invalid as refusal:
        raise Invalid(f"--require `{condition.text}`: {refusal.message}") from None
    return Requirement(condition, column, scorer, plan.options.margin)


def _places(subject: str, plan: RunPlan) -> tuple[int, int]:
    """Names may hold dots. A letter goes before a name, and a column alone means the first scorer."""
    scorers = [scorer.name for scorer in plan.scorers]
    if not scorers:
        raise Invalid("The board has no scorer.")
    labels = [(column.letter, place) for place, column in enumerate(plan.columns)]
    labels += [(column.name, place) for place, column in enumerate(plan.columns)]
    named = None
    for label, column in labels:
        if subject == label:
            return column, 0
        if subject.startswith(f"{label}."):
            named = subject[len(label) + 1 :]
            if named in scorers:
                return column, scorers.index(named)
    if named is not None:
        raise Invalid(
            f"There is no scorer `{named}`.{did_you_mean(named, scorers)} "
            f"The scorers are: {', '.join(scorers)}."
        )
    columns = ", ".join(f"{column.letter} ({column.name})" for column in plan.columns)
    raise Invalid(f"It must start with a column's letter or name. The columns are: {columns}.")
