from tortoise import fields

from app.core.store.fields import Record


class StoreValue(Record):
    """A fact about the store itself, by name."""

    value = fields.TextField()

    class Meta:
        table = "store_value"
