"""People who sign in, and their invitations."""

from collections.abc import Iterator
from datetime import datetime

from proofboard.client.records import Record
from proofboard.client.transport import Transport


class Person(Record):
    id: str
    name: str
    email: str | None
    role: str | None
    given_role: str | None
    group_role: str | None
    last_signed_in_at: datetime
    removed_at: datetime | None


class Invitation(Record):
    id: str
    email: str
    role: str
    expires_at: datetime


class People:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def invite(self, email: str, role: str) -> Invitation:
        """No mail is sent."""
        return self._transport.mutate("createInvitation", "invitation", Invitation, email=email, role=role)

    def invitations(self) -> Iterator[Invitation]:
        return self._transport.pages("invitations", Invitation)

    def revoke_invitation(self, invitation_id: str) -> None:
        self._transport.send("revokeInvitation", id=invitation_id)

    def set_role(self, person_id: str, role: str | None) -> Person:
        """None leaves it to their groups."""
        return self._transport.mutate("setPersonRole", "person", Person, id=person_id, role=role)

    def revoke_sign_ins(self, person_id: str) -> Person:
        """They may sign in again."""
        return self._transport.mutate("revokeSignIns", "person", Person, id=person_id)

    def remove(self, person_id: str) -> Person:
        """Signs them out and keeps them out. Keys that they made still work."""
        return self._transport.mutate("removePerson", "person", Person, id=person_id)

    def restore(self, person_id: str) -> Person:
        return self._transport.mutate("restorePerson", "person", Person, id=person_id)

    def list(self, search: str | None = None, *, include_removed: bool = False) -> Iterator[Person]:
        filters = {"search": ("String", search), "include_removed": ("Boolean!", include_removed)}
        return self._transport.pages("people", Person, **filters)
