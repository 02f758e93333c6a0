from tortoise import fields

from app.core.store.fields import Record, child_of, id_field


class ColumnVersion(Record):
    """One configuration of a column. It is deleted when its column or board is purged from the trash.

    `column_id` is None for a column that only a run beside the board had, which goes by its `name`.
    `author_id` and `created_at` are those of the edit that made it. `last_run_at` is None where it was kept
    because a restore replaced it. `kept_result` is a `Result` as JSON, from a run that may be gone.
    """

    board = child_of("Board", db_index=True)
    board_id: str
    column_id: str | None = id_field(null=True)
    number = fields.IntField()
    name = fields.TextField()
    digest: str = id_field()
    author_id: str | None = id_field(null=True)
    created_at = fields.DatetimeField()
    last_run_at = fields.DatetimeField(null=True)
    kept_result: str | None = fields.TextField(null=True)
    config = fields.TextField()

    class Meta:
        table = "column_version"
