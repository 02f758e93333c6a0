"""Keys."""

from datetime import datetime

import strawberry

from app.access import keys, models
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.mutations import Payload, mutation


@strawberry.type(description="A key to the API. Its secret is not stored, and cannot be shown again.")
class ApiKey:
    id: strawberry.ID = strawberry.field(description="Its id, which is no secret.")
    name: str = strawberry.field(description="Says who or what holds it.")
    role: str = strawberry.field(description="The name of its role.")
    server_admin: bool = strawberry.field(description="Whether it also administers the server.")
    created_at: datetime = strawberry.field(description="When it was made.")
    revoked_at: datetime | None = strawberry.field(description="Null while it works.")

    @classmethod
    def of(cls, record: models.ApiKey) -> "ApiKey":
        return cls(
            id=strawberry.ID(record.id),
            name=record.name,
            role=record.role,
            server_admin=record.server_admin,
            created_at=record.created_at,
            revoked_at=record.revoked_at,
        )


@strawberry.input(description="A new key of the caller's organization.")
class CreateApiKeyInput:
    name: str = strawberry.field(description="Says who or what will hold it.")
    role: str = strawberry.field(description="viewer, editor, admin, dashboard or the name of a custom role.")


@strawberry.input(description="The key to revoke.")
class RevokeApiKeyInput:
    id: strawberry.ID = strawberry.field(description="The key's id.")


@strawberry.type(description="A key that was made or revoked.")
class ApiKeyPayload(Payload):
    api_key: ApiKey | None = strawberry.field(description="As it now is.", default=None)
    secret: str | None = strawberry.field(description="A new key's secret, shown once.", default=None)


@strawberry.type
class Query:
    @strawberry.field(description="The organization's keys, latest first. Needs `key.manage`.")
    async def api_keys(
        self, info: Info, first: int = 50, after: str | None = None, include_revoked: bool = False
    ) -> Connection[ApiKey]:
        page = await keys.list_keys(info.runtime, info.caller, first, after, include_revoked=include_revoked)
        return connection(page, ApiKey.of)


@strawberry.type
class Mutation:
    @mutation("Makes a key. Needs `key.manage`, and all that the role grants.")
    async def create_api_key(self, info: Info, input: CreateApiKeyInput) -> ApiKeyPayload:
        issued = await keys.create_key(info.runtime, info.caller, input.name, input.role)
        return ApiKeyPayload(api_key=ApiKey.of(issued.key), secret=issued.secret)

    @mutation("Ends a key and its open subscriptions. Needs `key.manage`, and all that its role grants.")
    async def revoke_api_key(self, info: Info, input: RevokeApiKeyInput) -> ApiKeyPayload:
        key = await keys.revoke_key(info.runtime, info.caller, input.id)
        return ApiKeyPayload(api_key=ApiKey.of(key))
