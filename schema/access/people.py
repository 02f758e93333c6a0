"""People who sign in, and their invitations."""

from datetime import datetime

import strawberry

from app.access import models
from app.people import admission, invitations, people
from schema.access.organizations import Viewer
from schema.base import ID, Connection, Info, Wrapper, connection, field, from_record
from schema.base.extend import extends
from schema.base.mutations import Payload, mutation


@strawberry.type(description="Someone who has signed in to the organization through OpenID Connect.")
class Person(Wrapper[models.Person]):
    id: ID = from_record("Also the `authorId` of what they do.")
    name: str = from_record("As the issuer gave it at their latest sign-in.")
    email: str | None = from_record("Null unless the issuer has verified it.")
    issuer: str = from_record("The identity provider's address.")
    subject: str = from_record("Their id at the issuer.")
    role: str | None = from_record("`givenRole`, or else `groupRole`. Null where they have no access.")
    given_role: str | None = from_record("From an invitation or an admin.")
    group_role: str | None = from_record("From their groups, at their latest sign-in.")
    created_at: datetime = from_record("When they first signed in.")
    last_signed_in_at: datetime = from_record("When they last signed in.", "signed_in_at")
    removed_at: datetime | None = from_record("Null unless an admin has removed them.")

    @field("The number of browsers in which they are signed in.")
    async def sign_in_count(self, info: Info) -> int:
        return await info.load(people.count_sign_ins, self.record.id) or 0


@strawberry.type(description="A role that waits for whoever signs in with a verified email address.")
class Invitation(Wrapper[models.Invitation]):
    id: ID = from_record("Its id, which is no secret.")
    email: str = from_record("In lower case.")
    role: str = from_record("The name of the role that it gives.")
    created_at: datetime = from_record("When it was made.")
    expires_at: datetime = from_record("When it stops working.")


@extends(Viewer)
@strawberry.type
class ViewerPerson:
    @field("Null for a key.")
    async def person(self, info: Info) -> Person | None:
        found = await people.own_person(info.runtime, info.caller)
        return Person(found) if found else None

    @field("The names of the other organizations that this person belongs to, or is invited to.")
    async def other_organization_names(self, info: Info) -> list[str]:
        return await admission.other_organizations(info.runtime, info.caller)


@strawberry.input(description="A new invitation to the caller's organization.")
class CreateInvitationInput:
    email: str = field("The address that the issuer knows them by.")
    role: str = field("viewer, editor, admin, dashboard or the name of a custom role.")


@strawberry.input(description="The invitation to revoke.")
class RevokeInvitationInput:
    id: ID = field("The invitation's id.")


@strawberry.type(description="An invitation that was made or revoked.")
class InvitationPayload(Payload):
    invitation: Invitation | None = field("As it now is, or last was.", default=None)


@strawberry.input(description="A person's new role.")
class SetPersonRoleInput:
    id: ID = field("The person's id.")
    role: str | None = field("It comes before their groups' role. Null leaves it to those again.")


@strawberry.input(description="The person to remove.")
class RemovePersonInput:
    id: ID = field("The person's id.")


@strawberry.input(description="The removed person to let in again.")
class RestorePersonInput:
    id: ID = field("The person's id.")


@strawberry.input(description="The person to sign out.")
class RevokeSignInsInput:
    id: ID = field("The person's id.")


@strawberry.type(description="A person whose access was changed.")
class PersonPayload(Payload):
    person: Person | None = field("As they now are.", default=None)


@strawberry.type
class Query:
    @field(
        "The organization's people, latest first. `search` takes words of a name or an address. "
        "Needs `key.manage`."
    )
    async def people(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        search: str | None = None,
        include_removed: bool = False,
    ) -> Connection[Person]:
        page = await people.list_people(
            info.runtime, info.caller, first, after, search=search, include_removed=include_removed
        )
        return connection(page, Person)

    @field("The invitations that are neither used nor expired, latest first. Needs `key.manage`.")
    async def invitations(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[Invitation]:
        return connection(
            await invitations.list_invitations(info.runtime, info.caller, first, after), Invitation
        )


@strawberry.type
class Mutation:
    @mutation("Invites someone, and sends no mail. Needs `key.manage`, and all that the role grants.")
    async def create_invitation(self, info: Info, input: CreateInvitationInput) -> InvitationPayload:
        made = await invitations.create_invitation(info.runtime, info.caller, input.email, input.role)
        return InvitationPayload(invitation=Invitation(made))

    @mutation("Takes an invitation back. Needs `key.manage`, and all that its role grants.")
    async def revoke_invitation(self, info: Info, input: RevokeInvitationInput) -> InvitationPayload:
        revoked = await invitations.revoke_invitation(info.runtime, info.caller, input.id)
        return InvitationPayload(invitation=Invitation(revoked))

    @mutation("Changes a person's role at once. Needs `key.manage`, and all that both roles grant.")
    async def set_person_role(self, info: Info, input: SetPersonRoleInput) -> PersonPayload:
        return PersonPayload(
            person=Person(await people.set_role(info.runtime, info.caller, input.id, input.role))
        )

    @mutation("Signs a person out and keeps them out. Needs `key.manage`, and all that their role grants.")
    async def remove_person(self, info: Info, input: RemovePersonInput) -> PersonPayload:
        return PersonPayload(person=Person(await people.remove_person(info.runtime, info.caller, input.id)))

    @mutation("Lets a removed person sign in again. Needs `key.manage`, and all that their role grants.")
    async def restore_person(self, info: Info, input: RestorePersonInput) -> PersonPayload:
        return PersonPayload(person=Person(await people.restore_person(info.runtime, info.caller, input.id)))

    @mutation(
        "Ends a person's sign-ins and subscriptions. Needs `key.manage`, and all that their role grants."
    )
    async def revoke_sign_ins(self, info: Info, input: RevokeSignInsInput) -> PersonPayload:
        return PersonPayload(person=Person(await people.revoke_sign_ins(info.runtime, info.caller, input.id)))
