from tortoise import fields

from app.core.store.fields import Record, id_field


class Receipt(Record):
    """Proof that an edit was carried out. The id is a digest of its idempotency key and its sender."""

    request_digest: str = id_field()
    result = fields.TextField()
    created_at = fields.DatetimeField(db_index=True)

    class Meta:
        table = "edit_receipt"
