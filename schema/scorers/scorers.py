"""Queries and mutations of scorers."""

import strawberry
from strawberry import UNSET

from app.boards.scorers import discard_scorer, edit_scorer
from app.scorers import scorers
from schema.base import ID, JSON, Connection, Info, connection, field, lookup
from schema.base.mutations import Payload, deletion, given, mutation
from schema.scorers.types import Scorer, ScorerKind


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


@strawberry.type(description="The result of saving a scorer.")
class ScorerPayload(Payload):
    scorer: Scorer | None = field("The scorer as it is now.", default=None)


@strawberry.type
class Query:
    @lookup("One scorer, or null where there is none with this id.")
    async def scorer(self, info: Info, id: ID) -> Scorer | None:
        return Scorer(await scorers.get_scorer(info.runtime, info.caller, id))

    @field(
        "Latest first, without those that board files declare. `search` takes words of the name.",
        name="scorers",
    )
    async def list_scorers(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Scorer]:
        return connection(await scorers.list_scorers(info.runtime, info.caller, first, after, search), Scorer)

    @field("The kinds of scorer, each with a JSON Schema of its configuration.")
    def scorer_kinds(self, info: Info) -> list[ScorerKind]:
        return ScorerKind.each(scorers.list_scorer_kinds(info.runtime, info.caller))


@strawberry.type
class Mutation:
    @mutation("Saves a scorer. A configuration that could not run is refused.")
    async def create_scorer(self, info: Info, input: CreateScorerInput) -> ScorerPayload:
        record = await scorers.create_scorer(info.runtime, info.caller, given(input))
        return ScorerPayload(scorer=Scorer(record))

    @mutation("Changes a scorer. Another kind or configuration makes a new version.")
    async def update_scorer(self, info: Info, input: UpdateScorerInput) -> ScorerPayload:
        record = await edit_scorer(info.runtime, info.caller, input.id, given(input))
        return ScorerPayload(scorer=Scorer(record))

    delete_scorer = deletion(
        "Scorer",
        discard_scorer,
        "Deletes a scorer, and takes it off every board. Runs and experiments keep its scores.",
    )
