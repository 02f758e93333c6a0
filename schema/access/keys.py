"""Keys."""

from datetime import datetime

import strawberry

from app.access import keys, models
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import Payload, mutation
from schema.base.scalars import ID


@strawberry.type(description="A key to the API. Its secret is not stored, and cannot be shown again.")
class ApiKey:
    id: ID = field("Its id, which is no secret.")
    name: str = field("Says who or what holds it.")
    role: str = field("The name of its role.")
    server_admin: bool = field("Whether it also administers the server.")
    created_at: datetime = field("When it was made.")
    revoked_at: datetime | None = field("Null while it works.")

    @classmethod
    def of(cls, record: models.ApiKey) -> "ApiKey":
        return cls(
            id=record.id,
            name=record.name,
            role=record.role,
            server_admin=record.server_admin,
            created_at=record.created_at,
            revoked_at=record.revoked_at,
        )


@strawberry.input(description="A new key of the caller's organization.")
class CreateApiKeyInput:
    name: str = field("Says who or what will hold it.")
    role: str = field("viewer, editor, admin, dashboard or the name of a custom role.")


@strawberry.input(description="The key to revoke.")
class RevokeApiKeyInput:
    id: ID = field("The key's id.")


@strawberry.type(description="A key that was made or revoked.")
class ApiKeyPayload(Payload):
    api_key: ApiKey | None = field("As it now is.", default=None)
    secret: str | None = field("A new key's secret, shown once.", default=None)


@strawberry.type
class Query:
    @field("The organization's keys, latest first. Needs `key.manage`.")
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
