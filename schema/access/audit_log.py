"""The audit log."""

from datetime import datetime
from enum import Enum

import strawberry
from strawberry import enum_value

from app.access import audit_log
from app.audit import models
from app.core import jsontext
from schema.base import ID, JSON, Connection, Info, Wrapper, connection, field, from_record


@strawberry.enum(description="The way by which a change came in.")
class AuditSource(Enum):
    API = enum_value("API", description="A request to the server, from the page or any other client.")
    COMMAND = enum_value("COMMAND", description="A command that opened the store itself, without a key.")
    SETTINGS = enum_value("SETTINGS", description="A process that started, because of its settings.")


@strawberry.type(description='One field of a change. A secret or a body is always the text "(hidden)".')
class AuditChange:
    name: str = field("The field's name, such as `base_url`.")
    before: JSON | None = field("Null where it had no value.")
    after: JSON | None = field("Null where it has no value any more.")


@strawberry.type(description="One change of the organization's set-up. Names are as they were then.")
class AuditEntry(Wrapper[models.AuditEntry]):
    id: ID = from_record("The entry's id.")
    created_at: datetime = from_record("When the change was made.")
    source: AuditSource = from_record("How it came in.", convert=AuditSource)
    actor_id: ID | None = from_record("The id of the key or person that made it, where the source is API.")
    actor_name: str = from_record(
        "That key's name, that person's with their address, or else `command line` or `settings`."
    )
    action: str = from_record("The subject's kind and a verb, such as `provider.updated`. More may be added.")
    subject_id: ID | None = from_record("The id of what was changed. Null for a role, which has none.")
    subject_name: str = from_record("The name of what was changed.")

    @field("The fields that differ.")
    def changes(self) -> list[AuditChange]:
        return [
            AuditChange(name=change["field"], before=change["before"], after=change["after"])
            for change in jsontext.load(self.record.changes)
        ]


@strawberry.type
class Query:
    @field(
        "The audit log, latest first. `action` is a whole one or a kind, such as `key`. `actor` and "
        "`subject` take an id, or words of a name. `since` is included, and `until` is not. "
        "Needs `audit.read`."
    )
    async def audit_entries(
        self,
        info: Info,
        first: int = 50,
        after: str | None = None,
        action: str | None = None,
        actor: str | None = None,
        subject: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> Connection[AuditEntry]:
        only = audit_log.AuditFilter(action, actor, subject, since, until)
        return connection(
            await audit_log.list_entries(info.runtime, info.caller, only, first, after), AuditEntry
        )
