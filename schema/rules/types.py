"""What a client sees of rules, of their test cases, and of how well a judge does on those."""

from datetime import datetime
from enum import Enum

import strawberry
from strawberry import enum_value

from app.providers.folders import shown_model
from app.providers.providers import providers_by_id
from app.providers.wire.registry import LOCAL
from app.rules import accuracy, models
from app.rules.accuracy import track_records
from app.rules.cases import list_cases
from app.rules.rules import rules_by_id
from schema.base import ID, Connection, Info, Wrapper, body, connection, field, from_record
from schema.base.problems import Problem
from schema.base.sizes import wanted_texts
from schema.providers.types import Provider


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
    return JudgeAccuracy.or_none(await info.load(accuracy.scorer_accuracies, (scorer_id, version)))


@strawberry.type(description="A sample, and the verdict that a rule's judge should give it.")
class RuleTestCase(Wrapper[models.RuleTestCase]):
    id: ID = from_record("The case's id.")
    name: str = from_record("What tells it from the rule's other cases.")
    input_type: RuleInputType = from_record("What its sample is.")
    expected_verdict: ExpectedVerdict = from_record("The right answer.")
    origin: RuleTestCaseOrigin = from_record("Where it came from.")
    reviewed: bool = from_record("False for a generated case until a person accepts it.")
    last_result: Verdict | None = from_record(
        "The last verdict of the rule's own judge, set when a run ends. An error leaves it."
    )
    passing: bool | None = from_record("Whether `lastResult` is the expected verdict.")
    last_run_at: datetime | None = from_record("When the run that gave it was started.")
    sample_input: str | None = body("Code, a JSON object of facts, or a narrative.")

    @field("The rule that it tests.")
    async def rule(self, info: Info) -> "Rule | None":
        return Rule.or_none(await info.load(rules_by_id, self.record.rule_id))

    @field("Why the judge gave `lastResult`. A body.")
    def last_reasoning(self, info: Info) -> str | None:
        return info.context.body(self.record.last_words if self.record.last_result else None)

    @field("Why its last test gave no verdict. Any `lastResult` is an earlier test's.")
    def last_error(self, info: Info) -> Problem | None:
        return Problem.of(info.context, *self.record.last_error)

    @field("The rule, its judge or the case has changed since `lastResult`.")
    async def stale(self, info: Info) -> bool:
        record = await info.load(track_records, self.record.rule_id)
        return record is not None and self.record.id in record.stale_ids


@strawberry.type(description="A requirement in plain language, whose test cases say how far to trust it.")
class Rule(Wrapper[models.Rule]):
    """schema/runs/rule_runs.py adds its runs."""

    id: ID = from_record("The rule's id.")
    name: str = from_record("What a `rule` scorer may call it.")
    statement: str = from_record("The requirement.")
    modality: Modality = from_record("How binding it is.")
    severity: Severity = from_record("How much a violation matters.")
    provider_id: ID | None = from_record(
        "The id of its judge's provider, also of a deleted one. Null for the default."
    )
    created_at: datetime = from_record("When it was made.")

    @field("Its judge's. Null for the default provider, or where it has been deleted.")
    async def provider(self, info: Info) -> Provider | None:
        return Provider.or_none(await info.load(providers_by_id, self.record.provider_id))

    @field("Its judge's model. Null for the provider's default.")
    async def model(self, info: Info) -> str | None:
        provider = await info.load(providers_by_id, self.record.provider_id)
        kind = provider.kind if provider else LOCAL
        return self.record.model and shown_model(info.caller, self.record.model, kind)

    @field("Oldest first. `reviewed` keeps only those that are, or are not.")
    async def test_cases(
        self, info: Info, first: int = 100, after: str | None = None, reviewed: bool | None = None
    ) -> Connection[RuleTestCase]:
        page = await list_cases(
            info.runtime, info.caller, self.record.id, first, after, reviewed, wanted_texts(info)
        )
        return connection(page, RuleTestCase)

    @field("Its own judge's last results on its reviewed cases, stale ones aside.")
    async def accuracy(self, info: Info) -> JudgeAccuracy | None:
        record = await info.load(track_records, self.record.id)
        return JudgeAccuracy(record.accuracy) if record else None

    @field("Its generated cases that nobody has accepted yet.")
    async def unreviewed_count(self, info: Info) -> int:
        record = await info.load(track_records, self.record.id)
        return record.unreviewed if record else 0

    @field("Its cases whose last result is stale.")
    async def stale_count(self, info: Info) -> int:
        record = await info.load(track_records, self.record.id)
        return len(record.stale_ids) if record else 0

    @field("Its cases that have a `lastError`.")
    async def error_count(self, info: Info) -> int:
        record = await info.load(track_records, self.record.id)
        return record.errors if record else 0

    @field("`proofboard rules` keeps it as a rule file has it.")
    def from_file(self) -> bool:
        return self.record.file_path is not None
