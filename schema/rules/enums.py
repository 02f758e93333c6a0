"""The fixed words of rules."""

from enum import Enum

import strawberry
from strawberry import enum_value


@strawberry.enum(description="How binding a statement is. It never negates the statement.")
class Modality(Enum):
    MUST = enum_value("MUST", description="Strictly binding.")
    MUST_NOT = enum_value("MUST_NOT", description="Strictly binding, for a statement that forbids something.")
    SHOULD = enum_value("SHOULD", description="Binding unless the sample gives a good reason.")
    MAY = enum_value("MAY", description="A permission: using it and not using it both comply.")
    INFO = enum_value("INFO", description="Guidance: only a plain contradiction breaks it.")


@strawberry.enum(description="How much a violation matters.")
class Severity(Enum):
    LOW = enum_value("LOW", description="A blemish.")
    MEDIUM = enum_value("MEDIUM", description="It should be fixed.")
    HIGH = enum_value("HIGH", description="It does harm.")
    CRITICAL = enum_value("CRITICAL", description="It must never get through.")


@strawberry.enum(description="What a sample is. Each has a prompt of its own.")
class RuleInputType(Enum):
    CODE = enum_value("CODE", description="A snippet or a unified diff.")
    FACTS = enum_value("FACTS", description="A JSON object of facts, or else a narrative.")


@strawberry.enum(description="A judge's conclusion.")
class Verdict(Enum):
    ALLOW = enum_value("ALLOW", description="The sample follows the rule, or the rule does not apply.")
    DENY = enum_value("DENY", description="The sample breaks the rule.")
    NEEDS_CONFIRMATION = enum_value(
        "NEEDS_CONFIRMATION", description="The judge could not tell. It passes neither expectation."
    )


@strawberry.enum(description="The right answer to a test case.")
class ExpectedVerdict(Enum):
    ALLOW = enum_value("ALLOW", description="The sample follows the rule.")
    DENY = enum_value("DENY", description="The sample breaks the rule.")


@strawberry.enum(description="Where a test case came from.")
class RuleTestCaseOrigin(Enum):
    WRITTEN = enum_value("WRITTEN", description="Someone wrote it.")
    GENERATED = enum_value("GENERATED", description="A model wrote it, and its expected verdict.")
    CELL = enum_value("CELL", description="It is a cell's output that the judge got wrong.")
