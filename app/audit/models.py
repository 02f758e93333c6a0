from enum import StrEnum

from tortoise import fields

from app.core.store.fields import Owned, id_field


class Source(StrEnum):
    """The way by which a change came in."""

    API = "API"
    COMMAND = "COMMAND"
    # What a process does by itself as it starts, because of its environment variables.
    SETTINGS = "SETTINGS"


class AuditEntry(Owned):
    """It is never changed or deleted, and keeps the names that its actor and subject had then.

    `changes` is a JSON list of `{"field", "before", "after"}`.
    """

    source: str = id_field()
    actor_id: str | None = id_field(null=True)
    actor_name = fields.TextField()
    action: str = id_field()
    subject_id: str | None = id_field(null=True)
    subject_name = fields.TextField()
    changes = fields.TextField()

    class Meta:
        table = "audit_entry"
        indexes = (("organization_id", "created_at"),)
