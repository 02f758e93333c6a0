"""Who changed an organization's set-up."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from proofboard.client.records import Record
from proofboard.client.transport import Transport


class AuditChange(Record):
    name: str
    before: Any
    after: Any


class AuditEntry(Record):
    id: str
    created_at: datetime
    source: str
    actor_id: str | None
    actor_name: str
    action: str
    subject_id: str | None
    subject_name: str
    changes: list[AuditChange]


class AuditLog:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(
        self,
        action: str | None = None,
        *,
        actor: str | None = None,
        subject: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
    ) -> Iterator[AuditEntry]:
        """The latest first. `action` is a whole one or a kind, such as `key`.

        `actor` and `subject` take an id, or words of a name. `since` is included, and `until` is not.
        """
        return self._transport.pages(
            "auditEntries",
            AuditEntry,
            action=("String", action),
            actor=("String", actor),
            subject=("String", subject),
            since=("DateTime", since and since.astimezone().isoformat()),
            until=("DateTime", until and until.astimezone().isoformat()),
        )
