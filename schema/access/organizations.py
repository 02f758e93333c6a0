"""Organizations, and who is asking."""

from datetime import datetime
from decimal import Decimal
from enum import Enum

import strawberry
from strawberry import UNSET, enum_value

from app.access import models, organizations
from app.access.callers import Caller, Permission
from schema.base import ID, Connection, Info, Wrapper, connection, dollars, field, from_record
from schema.base.mutations import Payload, given, mutation


@strawberry.enum(description="What the traces of an organization's model calls hold.")
class CapturePolicy(Enum):
    FULL = enum_value("FULL", description="Prompts and answers too.")
    METADATA_ONLY = enum_value("METADATA_ONLY", description="Timing, usage and cost, but no text.")


@strawberry.type(description="A team. Everything stored belongs to one, and no other can see it.")
class Organization(Wrapper[models.Organization]):
    id: ID = from_record("Its id.")
    name: str = from_record("Unique on the server.")
    capture_policy: CapturePolicy = from_record("What the traces of its calls hold.")
    allow_private_addresses: bool = from_record(
        "Whether its outgoing calls may go to loopback and private addresses."
    )
    created_at: datetime = from_record("When it was made.")

    @field("What it may still spend; null where there is no cap. Needs `spend.read`.")
    def credit(self, info: Info) -> Decimal | None:
        info.caller.require(Permission.READ_SPEND)
        return dollars(self.record.credit_nanos)

    @field("Added to list prices when it is billed. Needs `spend.read`.")
    def markup_percent(self, info: Info) -> float | None:
        info.caller.require(Permission.READ_SPEND)
        return self.record.markup_basis_points / 100


@strawberry.type(description="The key or the person that is asking.")
class Viewer(Wrapper[Caller]):
    key_id: ID = from_record("The id of the key, or of the person.")
    name: str = from_record("The name of the key, or of the person.")
    role: str = from_record("The name of its role.")
    permissions: list[str] = from_record("What that role may do.", convert=sorted)
    server_admin: bool = from_record("Whether it also administers the server.")

    @field("The organization that it belongs to.")
    async def organization(self, info: Info) -> Organization:
        return Organization(await organizations.own_organization(info.runtime, info.caller))


@strawberry.input(description="A new organization.")
class CreateOrganizationInput:
    name: str = field("Unique on the server, and without `/`.")


@strawberry.input(description="Changes to an organization. An omitted field stays as it is.")
class UpdateOrganizationInput:
    id: ID | None = field("By default the key's own. Only the server's admin can name another.", default=None)
    markup_percent: float | None = field("From 0 to 1,000, in steps of 0.01.", default=UNSET)
    credit: Decimal | None = field("Sets what it may still spend; null lifts the cap.", default=UNSET)
    add_credit: Decimal | None = field("Adds to its credit, whatever runs spend meanwhile.", default=UNSET)
    capture_policy: CapturePolicy | None = field("For the calls made from now on.", default=UNSET)
    allow_private_addresses: bool | None = field("Only the server's admin can change this.", default=UNSET)


@strawberry.type(description="An organization that was made or changed.")
class OrganizationPayload(Payload):
    organization: Organization | None = field("As it now is.", default=None)
    secret: str | None = field("The key of a new organization's first admin, shown once.", default=None)


@strawberry.type
class Query:
    @field("The key or the person that is asking.")
    def viewer(self, info: Info) -> Viewer:
        return Viewer(info.caller)

    @field("Every organization, oldest first. Only for the server's admin.")
    async def organizations(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[Organization]:
        page = await organizations.list_organizations(info.runtime, info.caller, first, after)
        return connection(page, Organization)


@strawberry.type
class Mutation:
    @mutation("Makes an organization and its first admin's key. Only for the server's admin.")
    async def create_organization(self, info: Info, input: CreateOrganizationInput) -> OrganizationPayload:
        record, secret = await organizations.create_organization(info.runtime, info.caller, input.name)
        return OrganizationPayload(organization=Organization(record), secret=secret)

    @mutation("Changes an organization's markup, credit or policies. Needs `organization.manage`.")
    async def update_organization(self, info: Info, input: UpdateOrganizationInput) -> OrganizationPayload:
        changes = given(input, "markup_percent", "credit", "add_credit", "allow_private_addresses")
        if input.capture_policy:
            changes["capture_policy"] = organizations.CapturePolicy[input.capture_policy.name]
        record = await organizations.update_organization(info.runtime, info.caller, input.id, **changes)
        return OrganizationPayload(organization=Organization(record))
