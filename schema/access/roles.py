"""Roles."""

import strawberry

from app.access import roles
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import Payload, mutation


@strawberry.type(description="A named set of permissions.")
class Role:
    name: str = field("Unique in the organization; it never changes.")
    permissions: list[str] = field("What its keys may do.")
    built_in: bool = field("A built-in role cannot be changed or deleted.")

    @classmethod
    def of(cls, role: roles.Role) -> "Role":
        permissions = sorted(permission.value for permission in role.permissions)
        return cls(name=role.name, permissions=permissions, built_in=role.name in roles.BUILT_IN)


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
    @field("The built-in roles, then the organization's own.")
    async def roles(self, info: Info) -> list[Role]:
        return [Role.of(role) for role in await roles.list_roles(info.runtime, info.caller)]


@strawberry.type
class Mutation:
    @mutation("Makes a custom role. Needs `key.manage`, and all that the role grants.")
    async def create_role(self, info: Info, input: CreateRoleInput) -> RolePayload:
        role = await roles.create_role(info.runtime, info.caller, input.name, input.permissions)
        return RolePayload(role=Role.of(role))

    @mutation(
        "Changes a custom role for all its keys, and ends their open subscriptions. Needs `key.manage`."
    )
    async def update_role(self, info: Info, input: UpdateRoleInput) -> RolePayload:
        role = await roles.update_role(info.runtime, info.caller, input.name, input.permissions)
        return RolePayload(role=Role.of(role))

    @mutation("Deletes a custom role that no working key has. Needs `key.manage`.")
    async def delete_role(self, info: Info, input: DeleteRoleInput) -> RolePayload:
        role = await roles.delete_role(info.runtime, info.caller, input.name)
        return RolePayload(role=Role.of(role))
