"""What a client sees of suites."""

from datetime import datetime
from enum import Enum

import strawberry
from strawberry import enum_value

from app.core import jsontext
from app.core.jsontext import Json
from app.datasets.datasets import datasets_by_id
from app.providers.endpoints import endpoints_by_id
from app.providers.folders import shown_model
from app.providers.providers import providers_by_id
from app.scorers.registry import KINDS
from app.scorers.scorers import scorers_by_id, shown_config
from app.suites import models, suites
from schema.base import ID, JSON, Connection, Info, Long, Wrapper, connection, field, from_record
from schema.datasets.types import HeldRows
from schema.scorers.types import Assurance, Scorer


@strawberry.enum(description="How far a suite version has come. All but a draft can be run.")
class SuiteStage(Enum):
    DRAFT = enum_value("draft", description="New. It cannot be run.")
    REVIEW = enum_value("review", description="Being looked over.")
    SHADOW = enum_value("shadow", description="Run beside the present one, deciding nothing.")
    CANARY = enum_value("canary", description="Relied on for some decisions.")
    ACTIVE = enum_value("active", description="Relied on.")


@strawberry.type(
    description="A scorer at one version, kept by value: it stays when the scorer changes or goes."
)
class PinnedCheck:
    scorer_id: ID = field("The scorer's id.")
    name: str = field("Its name at the time.")
    version: int = field("The pinned version.")
    kind: str = field("That version's kind.")
    config: JSON | None = field("That version's configuration. A body.")
    model: str | None = field("A judge's model.")
    assurance: Assurance = field("How its scores come about.")
    route_id: strawberry.Private[str | None]

    @field("The scorer as it is now. Null where it has been deleted.")
    async def scorer(self, info: Info) -> Scorer | None:
        return Scorer.or_none(await info.load(scorers_by_id, self.scorer_id))

    @field("Whether the provider or endpoint that it called has been deleted.")
    async def service_deleted(self, info: Info) -> bool:
        provider = await info.load(providers_by_id, self.route_id)
        endpoint = await info.load(endpoints_by_id, self.route_id)
        return self.route_id is not None and provider is None and endpoint is None

    @classmethod
    def of(cls, info: Info, frozen: Json) -> "PinnedCheck":
        caller = info.caller
        return cls(
            scorer_id=frozen["id"],
            name=frozen["name"],
            version=frozen["version"],
            kind=frozen["kind"],
            config=info.context.body(shown_config(caller, jsontext.dump(frozen["config"] or {}))),
            model=shown_model(caller, frozen["model"]) if frozen.get("model") else None,
            assurance=Assurance[KINDS[frozen["kind"]].assurance_of(frozen["config"]).name],
            route_id=frozen.get("lane"),
        )


@strawberry.type(description="How a variant is judged against the baseline.")
class DecisionRule:
    check: PinnedCheck = field("The check that decides.")
    margin: float = field("The loss that still counts as NOT_WORSE, as a share.")
    confidence: float = field("That of the comparisons' intervals, such as 0.95.")


@strawberry.type(description="The dataset version that a suite version copied its rows from. It may be gone.")
class FrozenDataset(Wrapper[models.SuiteVersion]):
    dataset_id: ID = from_record("The dataset's id.")
    name: str = from_record("Its name at the time.", "dataset_name")
    version_id: ID = from_record("The version's id.", "dataset_version_id")
    version_number: int = from_record("The version's number.", "dataset_version_number")
    split: str | None = from_record("Set where that split alone was frozen.")

    @field("Whether the dataset has been deleted. The suite keeps its copy of the rows.")
    async def deleted(self, info: Info) -> bool:
        return await info.load(datasets_by_id, self.record.dataset_id) is None


@strawberry.type(description="Frozen rows, pinned checks and a decision rule. Only its stage ever changes.")
class SuiteVersion(HeldRows[models.SuiteVersion]):
    number: int = from_record("From 1.")
    token_budget: Long | None = from_record("For an experiment that brings none of its own.")
    stage: SuiteStage = from_record("How far it has come.")

    @field("The suite that it is a version of.")
    async def suite(self, info: Info) -> "Suite | None":
        return Suite.or_none(await info.load(suites.suites_by_id, self.record.suite_id))

    @field("Where its rows came from.")
    def dataset(self) -> FrozenDataset:
        return FrozenDataset(self.record)

    @field("Its checks, the deciding one first.")
    def checks(self, info: Info) -> list[PinnedCheck]:
        return [PinnedCheck.of(info, frozen) for frozen in jsontext.load(self.record.checks)]

    @field("How its experiments are decided.")
    def decision_rule(self, info: Info) -> DecisionRule:
        check = PinnedCheck.of(info, jsontext.load(self.record.checks)[0])
        return DecisionRule(check=check, margin=self.record.margin, confidence=self.record.confidence)


@strawberry.type(description="A named series of suite versions.")
class Suite(Wrapper[models.Suite]):
    id: ID = from_record("The suite's id.")
    name: str = from_record("What people call it.")
    version_count: int = from_record("How many versions it has.")
    created_at: datetime = from_record("When it was made.")
    updated_at: datetime = from_record("When it, or a version's stage, last changed.")

    @field("The version that was made last.")
    async def latest_version(self, info: Info) -> SuiteVersion | None:
        return SuiteVersion.or_none(await info.load(suites.latest_versions, self.record.id))

    @field("Its versions, or those at one stage, the latest first. `search` takes digits of the number.")
    async def versions(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        stage: SuiteStage | None = None,
        search: str | None = None,
    ) -> Connection[SuiteVersion]:
        at = models.SuiteStage[stage.name] if stage else None
        page = await suites.list_versions(info.runtime, info.caller, self.record, first, after, at, search)
        return connection(page, SuiteVersion)
