"""The conditions of `proofboard run --require` and of `Result.require`.

They are judged on a run's summaries as JSON, so the command and the Python API share this module.
"""

import difflib
import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

_OPERATORS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "=": operator.eq,
}
_DECISIONS = {"better": {"BETTER"}, "not-worse": {"BETTER", "NOT_WORSE"}}
_BOUND = re.compile(r"([^<>=]*[^<>=!\s])\s*([<>=]=?)\s*(-?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*(%?)")
_DECISION = re.compile(r"(.+?)\s+(better|not[-_ ]worse)", re.IGNORECASE)
_IN_EVERY_SLICE = re.compile(r"(.+?)\s+(better|not[-_ ]worse)\s+in\s+every\s+slice", re.IGNORECASE)
_IN_NO_SLICE = re.compile(r"(.+?)\s+worse\s+in\s+no\s+slice", re.IGNORECASE)
_NOWHERE_WORSE = "nowhere-worse"
_SLICES_LISTED = 5
CHECKED = "checked"
_CHECKED = re.compile(rf"(.+?)\s+{CHECKED}", re.IGNORECASE)
_FORMS = (
    "Write it like 'B.exact>=0.9', 'B better', 'B not-worse', 'B not-worse in every slice', "
    "'B worse in no slice' or 'polite checked', in quotes."
)
_NO_MARGIN = " Without a `margin`, only a better column counts as not worse."
NO_SLICES = (
    "There are no slices: the expected outputs are no small set of labels, and there is no `slice_by`."
)
# A mean that is the bound, but for the error of adding floats up, meets it.
_DECIMALS = 9


class ConditionError(ValueError):
    """A condition cannot be read, names what the run lacks, or could never be decided."""


class NamedColumn(NamedTuple):
    letter: str
    name: str
    is_baseline: bool


class NamedScorer(NamedTuple):
    name: str
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Condition:
    """`subject` is a column, or a column, a dot and a scorer. `test` is an operator or a decision.

    Where `test` is `checked`, `subject` may also be a scorer alone.
    """

    text: str
    subject: str
    test: str
    bound: float = 0
    percent: bool = False
    on_slices: bool = False

    @property
    def compares(self) -> bool:
        """Whether it is about a comparison with the baseline, and not about a mean."""
        return self.test in _DECISIONS or self.on_slices


@dataclass(frozen=True, slots=True)
class Finding:
    """Whether a condition holds, and what was measured."""

    condition: str
    met: bool
    measured: str


def parse_condition(text: str) -> Condition:
    if match := _BOUND.fullmatch(text.strip()):
        subject, test, number, percent = match.groups()
        return Condition(text, subject, test, float(number) / (100 if percent else 1), bool(percent))
    if match := _DECISION.fullmatch(text.strip()) or _IN_EVERY_SLICE.fullmatch(text.strip()):
        test = "better" if match[2].lower() == "better" else "not-worse"
        return Condition(text, match[1], test, on_slices=match.re is _IN_EVERY_SLICE)
    if match := _IN_NO_SLICE.fullmatch(text.strip()):
        return Condition(text, match[1], _NOWHERE_WORSE, on_slices=True)
    if match := _CHECKED.fullmatch(text.strip()):
        return Condition(text, match[1], CHECKED)
    raise ConditionError(f"`{text}` is not a condition. {_FORMS}")


def locate(
    condition: Condition, columns: Sequence[NamedColumn], scorers: Sequence[NamedScorer]
) -> tuple[int, int]:
    """The places of the column and the scorer that it is about."""
    try:
        names = [scorer.name for scorer in scorers]
        if condition.test == CHECKED:
            return 0, _checked_scorer(condition.subject, columns, names)
        column, place = _places(condition.subject, columns, names)
        scorer = scorers[place]
        if condition.compares:
            if columns[column].is_baseline:
                raise ConditionError("That column is the baseline, which the others are compared with.")
        elif not scorer.low <= condition.bound <= scorer.high or (condition.percent and scorer.high != 1):
            raise ConditionError(f"The scores of `{scorer.name}` are {scorer.low:g} to {scorer.high:g}.")
    except ConditionError as error:
        raise ConditionError(f"`{condition.text}`: {error}") from None
    return column, place


def locate_in_summaries(condition: Condition, summaries: Sequence[Mapping[str, Any]]) -> tuple[int, int]:
    columns = [NamedColumn(one["column"], one["name"], one["isBaseline"]) for one in summaries]
    scorers = [
        NamedScorer(metric["scorerName"], metric["scale"]["low"], metric["scale"]["high"])
        for metric in summaries[0]["metrics"]
    ]
    return locate(condition, columns, scorers)


def check(
    condition: Condition,
    summaries: Sequence[Mapping[str, Any]],
    margin: float,
    slices: Sequence[Mapping[str, Any]] = (),
) -> Finding:
    """Figures that people's labels have corrected take the place of a judge's own."""
    column, scorer = locate_in_summaries(condition, summaries)
    metric = summaries[column]["metrics"][scorer]
    if no_verdict := summaries[column].get("noVerdict"):
        return Finding(condition.text, False, no_verdict)
    if condition.test == CHECKED:
        return _is_checked(condition, metric["judgeCheck"])
    if condition.on_slices:
        return _in_slices(condition, slices, summaries[column]["column"], metric["scorerId"], margin)
    if condition.compares:
        comparison = summaries[column]["comparisons"][scorer]
        decision = (comparison["corrected"] or comparison)["decision"]
        met, measured = decision in _DECISIONS[condition.test], comparison["conclusion"]
        if condition.test == "not-worse" and not met and not margin:
            measured += _NO_MARGIN
        return Finding(condition.text, met, measured)
    corrected = metric["corrected"]
    mean, rows = (corrected["mean"], corrected["rows"]) if corrected else (metric["mean"], metric["n"])
    if mean is None:
        return Finding(condition.text, False, "No row has a score.")
    met = _OPERATORS[condition.test](round(mean, _DECIMALS), round(condition.bound, _DECIMALS))
    basis = f"{mean:.6g}, corrected by labels on" if corrected else f"{mean:.6g} over"
    judge = f" ({metric['judgeCheck']['text']})" if metric["judgeCheck"] and not corrected else ""
    return Finding(condition.text, met, f"The mean is {basis} {rows:,} row{'s' * (rows != 1)}.{judge}")


def _in_slices(
    condition: Condition, slices: Sequence[Mapping[str, Any]], letter: str, scorer_id: str, margin: float
) -> Finding:
    """A slice that has not been settled meets no condition."""
    if not slices:
        raise ConditionError(f"`{condition.text}`: {NO_SLICES}")
    # By reason, the worst first.
    reasons = "Worse", "May be worse", "Not settled", "No scores", "Too few rows to tell", "Not shown"
    failing: dict[str, list[str]] = {reason: [] for reason in reasons}
    too_small = 0
    for one in slices:
        found = next(
            result["comparison"]
            for result in one["results"]
            if (result["column"], result["scorerId"]) == (letter, scorer_id)
        )
        if found["decision"] in _DECISIONS.get(condition.test, ()):
            continue
        if found["decision"] == "WORSE":
            reason = "Worse"
        elif found["doubtful"]:
            reason = "May be worse"
        elif not found["settled"]:
            reason = "Not settled"
        elif found["difference"] is None:
            reason = "No scores"
        elif condition.test == _NOWHERE_WORSE:
            too_small += found["tooSmall"]
            continue
        else:
            reason = "Too few rows to tell" if found["tooSmall"] else "Not shown"
        name = f"“{one['value']}”" if one["isClass"] else f"{one['field']} “{one['value']}”"
        failing[reason].append(f"{name} (won {found['wins']}, lost {found['losses']}, tied {found['ties']})")
    count = sum(map(len, failing.values()))
    measured = f"It holds in {len(slices) - count} of {len(slices)} slice{'s' * (len(slices) != 1)}."
    for reason, names in failing.items():
        if names:
            rest = f" and {len(names) - _SLICES_LISTED} more" if names[_SLICES_LISTED:] else ""
            measured += f" {reason}: {', '.join(names[:_SLICES_LISTED])}{rest}."
    if too_small:
        measured += f" Of those where it holds, {too_small} had too few rows to show any but a large loss."
    if condition.test == "not-worse" and count and not margin:
        measured += _NO_MARGIN
    return Finding(condition.text, not count, measured)


def _is_checked(condition: Condition, judge: Mapping[str, Any] | None) -> Finding:
    if judge and judge["checked"]:
        return Finding(condition.text, True, f"The {judge['text']}.")
    so_far = f" ({judge['text']})" if judge and judge["agreement"] else ""
    return Finding(condition.text, False, f"No round of a review is complete for these answers.{so_far}")


def _checked_scorer(subject: str, columns: Sequence[NamedColumn], scorers: list[str]) -> int:
    """A judge is checked on all of the columns, so naming one adds nothing."""
    if subject in scorers:
        return scorers.index(subject)
    if any(subject.partition(".")[0] in (one.letter, one.name) for one in columns):
        return _places(subject, columns, scorers)[1]
    raise ConditionError(f"There is no scorer `{subject}`. The scorers are: {', '.join(scorers) or 'none'}.")


def _places(subject: str, columns: Sequence[NamedColumn], scorers: list[str]) -> tuple[int, int]:
    """Names may hold dots. A letter goes before a name, and a column alone means the first scorer."""
    if not scorers:
        raise ConditionError("The board has no scorer.")
    labels = [(column.letter, place) for place, column in enumerate(columns)]
    labels += [(column.name, place) for place, column in enumerate(columns)]
    named = None
    for label, column in labels:
        if subject == label:
            return column, 0
        if subject.startswith(f"{label}."):
            named = subject[len(label) + 1 :]
            if named in scorers:
                return column, scorers.index(named)
    if named is not None:
        hint = "".join(
            f" Did you mean `{near}`?" for near in difflib.get_close_matches(named[:200], scorers, 1)
        )
        raise ConditionError(f"There is no scorer `{named}`.{hint} The scorers are: {', '.join(scorers)}.")
    listed = ", ".join(f"{column.letter} ({column.name})" for column in columns)
    raise ConditionError(f"It must start with a column's letter or name. The columns are: {listed}.")
