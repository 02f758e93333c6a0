"""Finding and making suites, and moving their versions through the stages."""

import strawberry

from app.suites import models, suites
from app.suites.suites import DecisionRule, Pin, SuiteContents
from schema.base import ID, Connection, Info, Long, connection, field
from schema.base.mutations import Payload, deletion, mutation
from schema.suites.types import Suite, SuiteStage, SuiteVersion


@strawberry.input(description="A scorer at one version.")
class PinInput:
    scorer_id: ID = field("A scorer's id or name.")
    version: int | None = field("Without it, the latest now.", default=None)


@strawberry.input(description="How a variant is judged against the baseline.")
class DecisionRuleInput:
    scorer_id: ID | None = field("One of the checks; else the first.", default=None)
    margin: float = field(
        "The loss that still counts as NOT_WORSE, as a share of the check's range.", default=0
    )
    confidence: float = field("From 0.5 to 0.9999.", default=0.95)


@strawberry.input
class _Contents:
    dataset_version_id: ID = field(
        "The saved version whose rows it freezes. A dataset's id saves its current rows as a version, "
        "unless the mutation is refused."
    )
    checks: list[PinInput] = field("At least one.")
    split: str | None = field("Freeze this split's rows alone.", default=None)
    decision_rule: DecisionRuleInput | None = field(
        "Without it: the first check, no margin, 0.95.", default=None
    )
    token_budget: Long | None = field("For an experiment that brings none of its own.", default=None)

    def contents(self) -> SuiteContents:
        rule = DecisionRule(**vars(self.decision_rule)) if self.decision_rule else DecisionRule()
        pins = [Pin(check.scorer_id, check.version) for check in self.checks]
        return SuiteContents(self.dataset_version_id, pins, rule, self.split, self.token_budget)


@strawberry.input(description="A new suite, with its first version.")
class CreateSuiteInput(_Contents):
    name: str = field("What people call it.")


@strawberry.input(description="A suite's next version.")
class CreateSuiteVersionInput(_Contents):
    suite_id: ID = field("The suite.")


@strawberry.input(description="The stage that a suite version moves to.")
class MoveSuiteVersionInput:
    id: ID = field("The suite version.")
    stage: SuiteStage = field("The next stage, or any earlier one.")


@strawberry.input(description="A suite's new name.")
class RenameSuiteInput:
    id: ID = field("The suite.")
    name: str = field("What people call it.")


@strawberry.type(description="The result of renaming a suite.")
class SuitePayload(Payload):
    suite: Suite | None = field("The suite as it is now.", default=None)


@strawberry.type(description="The result of making or moving a suite version.")
class SuiteVersionPayload(Payload):
    version: SuiteVersion | None = field("The version, with its suite.", default=None)


@strawberry.type
class Query:
    @field("One suite, or null where there is none with this id.")
    async def suite(self, info: Info, id: ID) -> Suite | None:
        return Suite.or_none(await suites.find_suite(info.runtime, info.caller, id))

    @field("The organization's suites, the latest changed first. `search` takes words of the name.")
    async def suites(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Suite]:
        return connection(await suites.list_suites(info.runtime, info.caller, first, after, search), Suite)

    @field("One suite version, or null where there is none with this id.")
    async def suite_version(self, info: Info, id: ID) -> SuiteVersion | None:
        return SuiteVersion.or_none(await suites.find_version(info.runtime, info.caller, id))


@strawberry.type
class Mutation:
    @mutation("Makes a suite, whose first version is a draft.")
    async def create_suite(self, info: Info, input: CreateSuiteInput) -> SuiteVersionPayload:
        record = await suites.create_suite(info.runtime, info.caller, input.name, input.contents())
        return SuiteVersionPayload(version=SuiteVersion(record))

    @mutation("Adds a version to a suite, as a draft. The earlier ones stay as they are.")
    async def create_suite_version(self, info: Info, input: CreateSuiteVersionInput) -> SuiteVersionPayload:
        record = await suites.create_version(info.runtime, info.caller, input.suite_id, input.contents())
        return SuiteVersionPayload(version=SuiteVersion(record))

    @mutation("Moves a version on by one stage, or back. Leaving a stage out is refused with STAGE_SKIPPED.")
    async def move_suite_version(self, info: Info, input: MoveSuiteVersionInput) -> SuiteVersionPayload:
        stage = models.SuiteStage[input.stage.name]
        record = await suites.move_version(info.runtime, info.caller, input.id, stage)
        return SuiteVersionPayload(version=SuiteVersion(record))

    @mutation("Renames a suite.")
    async def rename_suite(self, info: Info, input: RenameSuiteInput) -> SuitePayload:
        record = await suites.rename_suite(info.runtime, info.caller, input.id, input.name)
        return SuitePayload(suite=Suite(record))

    delete_suite = deletion(
        "Suite", suites.delete_suite, "Deletes a suite with its versions. Its experiments stay."
    )
