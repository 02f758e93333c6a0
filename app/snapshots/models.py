from tortoise import fields

from app.core.store.fields import Owned, Record, child_of, id_field


class Snapshot(Owned):
    """Only `opened_at` ever changes. `parent_id` stays when the parent goes."""

    name = fields.TextField()
    parent_id: str | None = id_field(null=True)
    column_count = fields.IntField()
    row_count = fields.IntField()
    size_bytes: int = fields.BigIntField()
    opened_at = fields.DatetimeField()

    class Meta:
        table = "snapshot"


class SnapshotContent(Record):
    """Has its snapshot's id. Kept apart, so that neither listing nor renewing touches the megabytes."""

    snapshot = child_of("Snapshot", db_index=True)
    snapshot_id: str
    payload = fields.TextField()

    class Meta:
        table = "snapshot_content"


class Lineage(Record):
    """Has its board's id, and names the snapshot that the board was last shared as, or forked from."""

    board = child_of("Board", db_index=True)
    board_id: str
    snapshot_id: str = id_field()

    class Meta:
        table = "snapshot_lineage"
