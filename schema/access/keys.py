"""Keys and their roles."""

from datetime import datetime

import strawberry

from app.access import authors, keys, models, roles
from schema.base import ID, Connection, Info, Wrapper, connection, field, from_record
from schema.base.mutations import Payload, mutation


@strawberry.type(description="A key to the API. Its secret is not stored, and cannot be shown again.")
class ApiKey(Wrapper[models.ApiKey]):
    id: ID = from_record("Its id, which is no secret.")
    name: str = from_record("Says who or what holds it.")
    role: str = from_record("The name of its role.")
    server_admin: bool = from_record("Whether it also administers the server.")
    created_at: datetime = from_record("When it was made.")
    revoked_at: datetime | None = from_record("Null while it works.")

    @field("Who made it, as the audit log names them. Null for a key that is older than the log.")
    async def author_name(self, info: Info) -> str | None:
        return await info.load(authors.key_author_names, self.record.id)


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


@strawberry.type(description="A named set of permissions.")
class Role(Wrapper[roles.Role]):
    name: str = from_record("Unique in the organization; it never changes.")
    permissions: list[str] = from_record("What its keys may do.", convert=sorted)

    @field("A built-in role cannot be changed or deleted.")
    def built_in(self) -> bool:
        return self.record.name in roles.BUILT_IN


@strawberry.input(description="A new custom role.")
class CreateRoleInput:
    name: str = field("Up to 64 lower-case letters, digits, `_`, `.` and `-`.")
    permissions: list[str] = field("Such as `playground.get`; `admin` has them all.")


@strawberry.input(description="A custom role's new permissions.")
class UpdateRoleInput:
    name: str = field("The role's name.")
    permissions: list[str] = field("They replace those that it has.")


@strawberry.input(description="The custom role to delete.")
class DeleteRoleInput:
    name: str = field("The role's name.")


@strawberry.type(description="A role that was made, changed or deleted.")
class RolePayload(Payload):
    role: Role | None = field("As it now is, or last was.", default=None)


@strawberry.type
class Query:
    @field("The organization's keys, latest first. Needs `key.manage`.")
    async def api_keys(
        self, info: Info, first: int = 50, after: str | None = None, include_revoked: bool = False
    ) -> Connection[ApiKey]:
        page = await keys.list_keys(info.runtime, info.caller, first, after, include_revoked=include_revoked)
        return connection(page, ApiKey)

    @field("The built-in roles, then the organization's own.")
    async def roles(self, info: Info) -> list[Role]:
        return Role.each(await roles.list_roles(info.runtime, info.caller))

    @field("`roles`, a page at a time. `search` takes words of the name.")
    async def role_page(
        self, info: Info, first: int = 50, after: str | None = None, search: str | None = None
    ) -> Connection[Role]:
        return connection(await roles.page_roles(info.runtime, info.caller, first, after, search), Role)


@strawberry.type
class Mutation:
    @mutation("Makes a key. Needs `key.manage`, and all that the role grants.")
    async def create_api_key(self, info: Info, input: CreateApiKeyInput) -> ApiKeyPayload:
        issued = await keys.create_key(info.runtime, info.caller, input.name, input.role)
        return ApiKeyPayload(api_key=ApiKey(issued.key), secret=issued.secret)

    @mutation("Ends a key and its open subscriptions. Needs `key.manage`, and all that its role grants.")
    async def revoke_api_key(self, info: Info, input: RevokeApiKeyInput) -> ApiKeyPayload:
        return ApiKeyPayload(api_key=ApiKey(await keys.revoke_key(info.runtime, info.caller, input.id)))

    @mutation("Makes a custom role. Needs `key.manage`, and all that the role grants.")
    async def create_role(self, info: Info, input: CreateRoleInput) -> RolePayload:
        role = await roles.create_role(info.runtime, info.caller, input.name, input.permissions)
        return RolePayload(role=Role(role))

    @mutation(
        "Changes a custom role for all its keys, and ends their open subscriptions. Needs `key.manage`."
    )
    async def update_role(self, info: Info, input: UpdateRoleInput) -> RolePayload:
        role = await roles.update_role(info.runtime, info.caller, input.name, input.permissions)
        return RolePayload(role=Role(role))

    @mutation("Deletes a custom role that no working key, person or invitation has. Needs `key.manage`.")
    async def delete_role(self, info: Info, input: DeleteRoleInput) -> RolePayload:
        return RolePayload(role=Role(await roles.delete_role(info.runtime, info.caller, input.name)))
