"""A rule, the samples that it is applied to, and a judge's conclusion."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from app.core.jsontext import Json
from app.scorers.checks.jsonreading import parse


class Modality(StrEnum):
    """How binding a statement is. It never negates the statement."""

    MUST = "MUST"
    MUST_NOT = "MUST_NOT"
    SHOULD = "SHOULD"
    MAY = "MAY"
    INFO = "INFO"


class Severity(StrEnum):
    LOW = "LOW"
    MEDIUM = "MEDIUM"
    HIGH = "HIGH"
    CRITICAL = "CRITICAL"


class RuleInputType(StrEnum):
    CODE = "CODE"
    FACTS = "FACTS"


class Verdict(StrEnum):
    ALLOW = "ALLOW"
    DENY = "DENY"
    NEEDS_CONFIRMATION = "NEEDS_CONFIRMATION"


class ExpectedVerdict(StrEnum):
    ALLOW = "ALLOW"
    DENY = "DENY"


@dataclass(frozen=True, slots=True)
class RuleText:
    statement: str
    modality: Modality = Modality.MUST
    severity: Severity = Severity.MEDIUM


@dataclass(frozen=True, slots=True)
class Location:
    """Lines count from 1: in a snippet from its top, in a diff as in the changed file."""

    file_path: str
    start_line: int
    end_line: int


@dataclass(frozen=True, slots=True)
class Evaluation:
    verdict: Verdict
    confidence: float
    reasoning: str
    issue_description: str
    fix_suggestion: str | None
    locations: tuple[Location, ...]


def split_sample(input_type: RuleInputType, sample_input: str) -> tuple[str | None, Json]:
    """A test case's text as code and facts. Facts are a JSON object, or else a narrative."""
    if input_type == RuleInputType.CODE:
        return sample_input, None
    with suppress(ValueError):
        if isinstance(facts := parse(sample_input), dict):
            return None, facts
    return None, {"narrative": sample_input}
