"""Queries and mutations of scorers."""

from dataclasses import asdict

import strawberry
from strawberry import UNSET

from app.boards.scorers import discard_scorer, edit_scorer
from app.core.errors import NotFound
from app.scorers import scorers
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import DeletedPayload, Payload, given, mutation
from schema.base.scalars import ID, JSON
from schema.scorers.types import Scorer, ScorerKind

_FIELDS = ("name", "kind", "config", "roles")


@strawberry.input
class _ScorerOptions:
    config: JSON | None = field(
        "The keys that a scorer has in a board file, all of them at once.", default=UNSET
    )
    roles: list[str] | None = field(
        "The roles that may use it, beside admin; null admits all. Needs `provider.manage`.", default=UNSET
    )


@strawberry.input(description="A new scorer.")
class CreateScorerInput(_ScorerOptions):
    name: str = field("What its scores are shown under.")
    kind: str = field("One of `scorerKinds`.")


@strawberry.input(description="An omitted field stays as it is.")
class UpdateScorerInput(_ScorerOptions):
    id: ID = field("The scorer.")
    name: str | None = field("What its scores are shown under.", default=UNSET)
    kind: str | None = field("One of `scorerKinds`.", default=UNSET)


@strawberry.input(description="Names the scorer to delete.")
class DeleteScorerInput:
    id: ID = field("The scorer.")


@strawberry.type(description="The result of saving a scorer.")
class ScorerPayload(Payload):
    scorer: Scorer | None = field("The scorer as it is now.", default=None)


@strawberry.type
class Query:
    @field("One scorer, or null where there is none with this id.")
    async def scorer(self, info: Info, id: ID) -> Scorer | None:
        try:
            return Scorer(record=await scorers.get_scorer(info.runtime, info.caller, id))
        except NotFound:
            return None

    @field("Latest first, without those that board files declare.", name="scorers")
    async def list_scorers(self, info: Info, first: int = 50, after: str | None = None) -> Connection[Scorer]:
        page = await scorers.list_scorers(info.runtime, info.caller, first, after)
        return connection(page, lambda record: Scorer(record=record))

    @field("The kinds of scorer, each with a JSON Schema of its configuration.")
    def scorer_kinds(self, info: Info) -> list[ScorerKind]:
        kinds = scorers.list_scorer_kinds(info.runtime, info.caller)
        return [ScorerKind(**asdict(kind)) for kind in kinds]


@strawberry.type
class Mutation:
    @mutation("Saves a scorer. A configuration that could not run is refused.")
    async def create_scorer(self, info: Info, input: CreateScorerInput) -> ScorerPayload:
        record = await scorers.create_scorer(info.runtime, info.caller, given(input, *_FIELDS))
        return ScorerPayload(scorer=Scorer(record=record))

    @mutation("Changes a scorer. Another kind or configuration makes a new version.")
    async def update_scorer(self, info: Info, input: UpdateScorerInput) -> ScorerPayload:
        record = await edit_scorer(info.runtime, info.caller, input.id, given(input, *_FIELDS))
        return ScorerPayload(scorer=Scorer(record=record))

    @mutation("Deletes a scorer, and takes it off every board. Runs and experiments keep its scores.")
    async def delete_scorer(self, info: Info, input: DeleteScorerInput) -> DeletedPayload:
        await discard_scorer(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=input.id)
