from tortoise import fields

from app.core.store.fields import Owned, Record, child_of, id_field


class Scorer(Owned):
    """The latest version. `config` and `roles` are JSON; `file_path` is set for a board file's scorer."""

    name = fields.TextField()
    kind: str = id_field()
    version = fields.IntField(default=1)
    config = fields.TextField()
    roles: str | None = fields.TextField(null=True)
    file_path: str | None = fields.TextField(null=True)

    class Meta:
        table = "scorer"


class ScorerVersion(Record):
    """Every version, the latest included. One changes only to follow a rename of what it names."""

    scorer = child_of("Scorer")
    scorer_id: str
    version = fields.IntField()
    kind: str = id_field()
    config = fields.TextField()
    created_at = fields.DatetimeField(auto_now_add=True)

    class Meta:
        table = "scorer_version"
        unique_together = (("scorer", "version"),)
