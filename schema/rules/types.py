"""What a client sees of rules and their test cases."""

from datetime import datetime

import strawberry

from app.providers.folders import shown_model
from app.providers.providers import providers_by_id
from app.providers.wire.registry import LOCAL
from app.rules import models
from app.rules.accuracy import track_records
from app.rules.cases import list_cases
from app.rules.rules import rules_by_id
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.problems import Problem
from schema.base.scalars import ID
from schema.base.sizes import wanted_texts
from schema.providers.types import Provider
from schema.rules.accuracy import JudgeAccuracy
from schema.rules.enums import ExpectedVerdict, Modality, RuleInputType, RuleTestCaseOrigin, Severity, Verdict


@strawberry.type(description="A sample, and the verdict that a rule's judge should give it.")
class RuleTestCase:
    id: ID = field("The case's id.")
    name: str = field("What tells it from the rule's other cases.")
    input_type: RuleInputType = field("What its sample is.")
    expected_verdict: ExpectedVerdict = field("The right answer.")
    origin: RuleTestCaseOrigin = field("Where it came from.")
    reviewed: bool = field("False for a generated case until a person accepts it.")
    last_result: Verdict | None = field(
        "The last verdict of the rule's own judge, set when a run ends. An error leaves it."
    )
    passing: bool | None = field("Whether `lastResult` is the expected verdict.")
    last_run_at: datetime | None = field("When the run that gave it was started.")
    record: strawberry.Private[models.RuleTestCase]

    @classmethod
    def of(cls, case: models.RuleTestCase) -> "RuleTestCase":
        return cls(
            id=case.id,
            name=case.name,
            input_type=RuleInputType[case.input_type],
            expected_verdict=ExpectedVerdict[case.expected_verdict],
            origin=RuleTestCaseOrigin[case.origin],
            reviewed=case.reviewed,
            last_result=Verdict[case.last_result] if case.last_result else None,
            passing=case.passing,
            last_run_at=case.last_run_at,
            record=case,
        )

    @field("The rule that it tests.")
    async def rule(self, info: Info) -> "Rule | None":
        record = await info.context.load(rules_by_id, self.record.rule_id)
        return Rule.of(record) if record else None

    @field("Code, a JSON object of facts, or a narrative. A body.")
    def sample_input(self, info: Info) -> str | None:
        return info.context.body(self.record.sample_input)

    @field("Why the judge gave `lastResult`. A body.")
    def last_reasoning(self, info: Info) -> str | None:
        return info.context.body(self.record.last_words if self.record.last_result else None)

    @field("Why its last test gave no verdict. Any `lastResult` is an earlier test's.")
    def last_error(self, info: Info) -> Problem | None:
        return Problem.of(info.context, *self.record.last_error)

    @field("The rule, its judge or the case has changed since `lastResult`.")
    async def stale(self, info: Info) -> bool:
        record = await info.context.load(track_records, self.record.rule_id)
        return record is not None and self.record.id in record.stale_ids


@strawberry.type(description="A requirement in plain language, whose test cases say how far to trust it.")
class Rule:
    """schema/runs/rule_runs.py adds its runs."""

    id: ID = field("The rule's id.")
    name: str = field("What a `rule` scorer may call it.")
    statement: str = field("The requirement.")
    modality: Modality = field("How binding it is.")
    severity: Severity = field("How much a violation matters.")
    provider_id: ID | None = field(
        "The id of its judge's provider, also of a deleted one. Null for the default."
    )
    from_file: bool = field("`proofboard rules` keeps it as a rule file has it.")
    created_at: datetime = field("When it was made.")
    record: strawberry.Private[models.Rule]

    @classmethod
    def of(cls, rule: models.Rule) -> "Rule":
        return cls(
            id=rule.id,
            name=rule.name,
            statement=rule.statement,
            modality=Modality[rule.modality],
            severity=Severity[rule.severity],
            provider_id=rule.provider_id,
            from_file=rule.file_path is not None,
            created_at=rule.created_at,
            record=rule,
        )

    @field("Its judge's. Null for the default provider, or where it has been deleted.")
    async def provider(self, info: Info) -> Provider | None:
        record = await info.context.load(providers_by_id, self.record.provider_id or "")
        return Provider(record=record) if record else None

    @field("Its judge's model. Null for the provider's default.")
    async def model(self, info: Info) -> str | None:
        provider, model = (
            await info.context.load(providers_by_id, self.record.provider_id or ""),
            self.record.model,
        )
        return model and shown_model(info.caller, model, provider.kind if provider else LOCAL)

    @field("Oldest first. `reviewed` keeps only those that are, or are not.")
    async def test_cases(
        self, info: Info, first: int = 100, after: str | None = None, reviewed: bool | None = None
    ) -> Connection[RuleTestCase]:
        page = await list_cases(
            info.runtime, info.caller, self.id, first, after, reviewed, wanted_texts(info)
        )
        return connection(page, RuleTestCase.of)

    @field("Its own judge's last results on its reviewed cases, stale ones aside.")
    async def accuracy(self, info: Info) -> JudgeAccuracy | None:
        record = await info.context.load(track_records, self.record.id)
        return JudgeAccuracy.of(record.accuracy) if record else None

    @field("Its generated cases that nobody has accepted yet.")
    async def unreviewed_count(self, info: Info) -> int:
        record = await info.context.load(track_records, self.record.id)
        return record.unreviewed if record else 0

    @field("Its cases whose last result is stale.")
    async def stale_count(self, info: Info) -> int:
        record = await info.context.load(track_records, self.record.id)
        return len(record.stale_ids) if record else 0

    @field("Its cases that have a `lastError`.")
    async def error_count(self, info: Info) -> int:
        record = await info.context.load(track_records, self.record.id)
        return record.errors if record else 0
