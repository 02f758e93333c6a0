from tortoise import fields

from app.core import jsontext
from app.core.store.fields import Owned, Record, child_of, id_field


def attachment_id(organization_id: str, key: str) -> str:
    """An organization has each file once, and shares it with no other."""
    return jsontext.digest(organization_id, key)


class Attachment(Owned):
    """`checked_at` is when it was last uploaded or looked for. Since `unused_at` nothing refers to it."""

    key: str = id_field()
    size_bytes = fields.IntField()
    checked_at = fields.DatetimeField()
    unused_at = fields.DatetimeField(null=True)

    class Meta:
        table = "attachment"


class AttachmentContent(Record):
    """Has its attachment's id. Kept apart, so that checking a row does not touch the megabytes."""

    attachment = child_of("Attachment", db_index=True)
    attachment_id: str
    data = fields.BinaryField()

    class Meta:
        table = "attachment_content"
