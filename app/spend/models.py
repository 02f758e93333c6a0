from tortoise import fields

from app.core.store.fields import Record, id_field


class LedgerEntry(Record):
    """One logical call, however many attempts it took. Its id is the call's request id.

    It outlives its board and run, and holds nothing of the prompt or the answer. `day` is the UTC
    date as `YYYY-MM-DD`, and the amounts are None where the price is unknown.
    """

    organization_id: str = id_field()
    day: str = id_field()
    board_id: str | None = id_field(null=True)
    run_id: str | None = id_field(null=True)
    route_id: str = id_field()
    model: str | None = fields.TextField(null=True)
    purpose: str = id_field()
    input_tokens = fields.BigIntField()
    output_tokens = fields.BigIntField()
    estimated = fields.BooleanField()
    list_nanos: int | None = fields.BigIntField(null=True)
    billed_nanos: int | None = fields.BigIntField(null=True)

    class Meta:
        table = "ledger_entry"
        indexes = (("organization_id", "day"),)
