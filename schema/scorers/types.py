"""What a client sees of scorers."""

from datetime import datetime
from enum import Enum

import strawberry

from app.core import jsontext
from app.scorers import models, scorers
from app.scorers.checks import grades
from app.scorers.checks.base import Check, PaidCheck
from app.scorers.registry import KINDS, build
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field, from_record
from schema.base.scalars import ID, JSON
from schema.rules.accuracy import OF_SCORER, JudgeAccuracy, scorer_accuracy


@strawberry.enum(description="What kind of value a scorer gives.")
class ValueType(Enum):
    BOOLEAN = strawberry.enum_value("BOOLEAN", description="Pass or fail, as 1 or 0.")
    NUMERIC = strawberry.enum_value("NUMERIC", description="A number within the scorer's range.")
    CATEGORICAL = strawberry.enum_value("CATEGORICAL", description="One of a set of labels.")


@strawberry.enum(description="How a result came about, strongest first.")
class Assurance(Enum):
    INDEPENDENTLY_OBSERVED = strawberry.enum_value(
        "independently_observed", description="Generated, fetched or checked by Proofboard itself."
    )
    MODEL_JUDGED = strawberry.enum_value("model_judged", description="A model's opinion.")
    SELF_REPORTED = strawberry.enum_value(
        "self_reported", description="Taken on trust, from a recording or a remote scorer."
    )


@strawberry.type(description="The range of a scorer's values, after any negation or threshold.")
class Scale:
    type: ValueType = field("What kind of value it gives.")
    low: float = field("The least value.")
    high: float = field("The greatest value.")

    @classmethod
    def of(cls, scale: grades.Scale) -> "Scale":
        return cls(type=ValueType[scale.type.name], low=scale.low, high=scale.high)


@strawberry.type(description="A kind of scorer that can be made.")
class ScorerKind:
    kind: str = field("What `createScorer` takes as `kind`.")
    title: str = field("Its name for a person.")
    description: str = field("What it checks.")
    paid: bool = field("Whether it calls a model or an endpoint.")
    config_schema: JSON = field("A JSON Schema of its `config`.")


@strawberry.type(description="A scorer as it once was. Only a name in its `config` can change, by a rename.")
class ScorerVersion:
    version: int = field("From 1.")
    kind: str = field("Its kind then.")
    config: JSON | None = field("Its configuration then. A body.")
    created_at: datetime = field("When it was saved.")


@strawberry.type(description="A named, versioned check. Boards use its latest version.")
class Scorer:
    record: strawberry.Private[models.Scorer]
    built: strawberry.Private[Check | None] = None
    id: ID = from_record("The scorer's id, the same for all its versions.")
    name: str = from_record("What its scores are shown under.")
    kind: str = from_record("One of `scorerKinds`.")
    version: int = from_record("From 1; rises when the kind or the configuration changes.")

    @field("The keys that a scorer has in a board file. A body.")
    def config(self, info: Info) -> JSON | None:
        return info.context.body(scorers.shown_config(info.caller, self.record.config))

    @field("Whether a greater value is a better one.")
    def higher_is_better(self) -> bool:
        return self._check().scale.higher_is_better

    @field("The range of its values.")
    def scale(self) -> Scale:
        return Scale.of(self._check().scale)

    @field("How its scores come about.")
    def assurance(self) -> Assurance:
        return Assurance[self._check().assurance.name]

    @field("Whether it calls a model or an endpoint.")
    def paid(self) -> bool:
        return issubclass(KINDS[self.record.kind], PaidCheck)

    @field("The roles that may use it, beside admin. Null where every role may.")
    def roles(self) -> list[str] | None:
        roles: list[str] | None = jsontext.load(self.record.roles)
        return roles

    @field("Whether `roles` admits the caller.")
    def usable(self, info: Info) -> bool:
        return info.caller.may_use(self.record.roles)

    @field("For a `rule` scorer: the rule that it applies.")
    def rule_id(self) -> ID | None:
        pinned = jsontext.load(self.record.config).get(scorers.PINNED)
        return pinned["rule_id"] if pinned else None

    @field(OF_SCORER)
    async def judge_accuracy(self, info: Info) -> JudgeAccuracy | None:
        return await scorer_accuracy(info, self.record.id, self.record.version)

    @field("Every version, the latest first.")
    async def versions(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[ScorerVersion]:
        context = info.context
        return connection(
            await scorers.list_versions(context.runtime, context.caller, self.record.id, first, after),
            lambda past: ScorerVersion(
                version=past.version,
                kind=past.kind,
                config=context.body(scorers.shown_config(context.caller, past.config)),
                created_at=past.created_at,
            ),
        )

    def _check(self) -> Check:
        if self.built is None:
            self.built = build(self.record.kind, jsontext.load(self.record.config))
        return self.built
