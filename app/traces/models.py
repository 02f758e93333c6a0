from tortoise import fields

from app.core.store.fields import Record


class SpanCounts(Record):
    """What became of the spans that an organization, whose id this has, was sent.

    `kept` are those of the `stored` that are still there.
    """

    stored = fields.BigIntField(default=0)
    duplicates = fields.BigIntField(default=0)
    dropped = fields.BigIntField(default=0)
    rejected = fields.BigIntField(default=0)
    kept = fields.BigIntField(default=0)
    last_received_at = fields.DatetimeField()
    last_rejection: str | None = fields.TextField(null=True)

    class Meta:
        table = "span_counts"
