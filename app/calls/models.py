from tortoise import fields

from app.core.store.fields import Record, id_field


class StoredLease(Record):
    """A job's right to work on a stage of a run, or a process's to make scratch calls.

    `claims` is JSON: for each route, the fields of a `Claim` (`app.calls.leases`) in a list. Times are
    seconds since the epoch. `held_nanos` is the credit reserved for scratch calls; a run keeps its own.
    """

    organization_id: str = id_field(db_index=True)
    run_id: str | None = id_field(null=True)
    stage: str | None = id_field(null=True)
    expires_at = fields.FloatField()
    served_at = fields.FloatField()
    claims = fields.TextField()
    held_nanos = fields.BigIntField(default=0)
    # Its process is at its limit of calls, so another should take cells too.
    wants_help = fields.BooleanField(default=False, db_default=False)

    class Meta:
        table = "lease"


class CreditHold(Record):
    """The credit that an unfinished run, whose id this has, has reserved."""

    organization_id: str = id_field(db_index=True)
    held_nanos = fields.BigIntField()

    class Meta:
        table = "credit_hold"
