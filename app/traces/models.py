from tortoise import fields

from app.store.fields import Owned, Record, child_of, id_field


class RecordedTrace(Owned):
    """A call that an integration made itself. `number` counts the organization's, from 1.

    Its texts are a `TraceText`, unless the capture policy kept none.
    """

    number: int = fields.BigIntField()
    name: str | None = fields.TextField(null=True)
    provider: str | None = fields.TextField(null=True)
    model = fields.TextField()
    captured = fields.BooleanField()
    input_tokens: int | None = fields.BigIntField(null=True)
    output_tokens: int | None = fields.BigIntField(null=True)
    cost_nanos: int | None = fields.BigIntField(null=True)
    latency_ms: int | None = fields.IntField(null=True)
    finish_reason: str | None = id_field(null=True)
    failed = fields.BooleanField()

    class Meta:
        table = "recorded_trace"
        indexes = (("organization_id", "number"), ("organization_id", "created_at"))


class TraceText(Record):
    """Has its trace's id. `content` is a `Content` as JSON, kept apart so that a list need not load it."""

    trace = child_of("RecordedTrace", db_index=True)
    trace_id: str
    content = fields.TextField()

    class Meta:
        table = "trace_text"
