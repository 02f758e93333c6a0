"""What a client sees of scorers."""

from datetime import datetime
from enum import Enum
from functools import cached_property

import strawberry
from strawberry import enum_value

from app.boards.scorers import board_counts
from app.core import jsontext
from app.rules.models import Rule as RuleRecord
from app.rules.rules import rules_by_id
from app.rules.scoring import scorers_by_rule
from app.scorers import models, scorers
from app.scorers.checks import grades
from app.scorers.checks.base import Check
from app.scorers.registry import KindInfo, build
from schema.base import ID, JSON, Connection, Info, Wrapper, connection, field, from_record
from schema.base.extend import extends
from schema.rules.types import OF_SCORER, JudgeAccuracy, Rule, scorer_accuracy


@strawberry.enum(description="What kind of value a scorer gives.")
class ValueType(Enum):
    BOOLEAN = enum_value("BOOLEAN", description="Pass or fail, as 1 or 0.")
    NUMERIC = enum_value("NUMERIC", description="A number within the scorer's range.")
    CATEGORICAL = enum_value("CATEGORICAL", description="One of a set of labels.")


@strawberry.enum(description="How a result came about, strongest first.")
class Assurance(Enum):
    INDEPENDENTLY_OBSERVED = enum_value(
        "independently_observed", description="Generated, fetched or checked by Proofboard itself."
    )
    MODEL_JUDGED = enum_value("model_judged", description="A model's opinion.")
    SELF_REPORTED = enum_value(
        "self_reported", description="Taken on trust, from a recording or a remote scorer."
    )


@strawberry.type(description="The range of a scorer's values, after any negation or threshold.")
class Scale(Wrapper[grades.Scale]):
    type: ValueType = from_record("What kind of value it gives.")
    low: float = from_record("The least value.")
    high: float = from_record("The greatest value.")


@strawberry.type(description="A kind of scorer that can be made.")
class ScorerKind(Wrapper[KindInfo]):
    kind: str = from_record("What `createScorer` takes as `kind`.")
    title: str = from_record("Its name for a person.")
    description: str = from_record("What it checks.")
    paid: bool = from_record("Whether it calls a model or an endpoint.")
    allowed_in_rows: bool = from_record("Whether a row may have it among its own `scorers`.")
    config_schema: JSON = from_record("A JSON Schema of its `config`.")


@strawberry.type(description="A scorer as it once was. Only a name in its `config` can change, by a rename.")
class ScorerVersion(Wrapper[models.ScorerVersion]):
    version: int = from_record("From 1.")
    kind: str = from_record("Its kind then.")
    created_at: datetime = from_record("When it was saved.")

    @field("Its configuration then. A body.")
    def config(self, info: Info) -> JSON | None:
        return info.context.body(scorers.shown_config(info.caller, self.record.config))


@strawberry.type(description="A named, versioned check. Boards use its latest version.")
class Scorer(Wrapper[models.Scorer]):
    id: ID = from_record("The scorer's id, the same for all its versions.")
    name: str = from_record("What its scores are shown under.")
    kind: str = from_record("One of `scorerKinds`.")
    version: int = from_record("From 1; rises when the kind or the configuration changes.")
    roles: list[str] | None = from_record(
        "The roles that may use it, beside admin. Null where every role may.", convert=jsontext.load
    )

    @field("The keys that a scorer has in a board file. A body.")
    def config(self, info: Info) -> JSON | None:
        return info.context.body(scorers.shown_config(info.caller, self.record.config))

    @field("Whether a greater value is a better one.")
    def higher_is_better(self) -> bool:
        return self._check.scale.higher_is_better

    @field("The range of its values.")
    def scale(self) -> Scale:
        return Scale(self._check.scale)

    @field("How its scores come about.")
    def assurance(self) -> Assurance:
        return Assurance[self._check.assurance_of(jsontext.load(self.record.config)).name]

    @field("Whether it calls a model or an endpoint.")
    def paid(self) -> bool:
        return self._check.paid

    @field("Whether `roles` admits the caller.")
    def usable(self, info: Info) -> bool:
        return info.caller.may_use(self.record.roles)

    @field("For a `rule` scorer: the rule that it applies.")
    def rule_id(self) -> ID | None:
        return self._rule_id

    @field("The same rule, as it is now.")
    async def rule(self, info: Info) -> Rule | None:
        return Rule.or_none(await info.load(rules_by_id, self._rule_id))

    @field("How many boards use it.")
    async def board_count(self, info: Info) -> int:
        return await info.load(board_counts, self.record.id) or 0

    @field(OF_SCORER)
    async def judge_accuracy(self, info: Info) -> JudgeAccuracy | None:
        return await scorer_accuracy(info, self.record.id, self.record.version)

    @field("Every version, the latest first.")
    async def versions(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[ScorerVersion]:
        page = await scorers.list_versions(info.runtime, info.caller, self.record.id, first, after)
        return connection(page, ScorerVersion)

    @cached_property
    def _check(self) -> Check:
        return build(self.record.kind, jsontext.load(self.record.config))

    @property
    def _rule_id(self) -> ID | None:
        pinned = jsontext.load(self.record.config).get(scorers.PINNED)
        return pinned["rule_id"] if pinned else None


@extends(Rule)
@strawberry.type
class RuleScorers:
    record: strawberry.Private[RuleRecord]

    @field("The scorers that apply it, without those that board files declare.", name="scorers")
    async def rule_scorers(self, info: Info) -> list[Scorer]:
        return Scorer.each(await info.load(scorers_by_rule, self.record.id))
