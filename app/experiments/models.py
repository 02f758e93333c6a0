from tortoise import fields

from app.core.store.fields import Owned, child_of, id_field


class Experiment(Owned):
    """The column at `position` of a run that belongs to no board. Its other ids may name what is gone.

    `scorers` is a JSON list of the frozen scorers that scored it. A saved column has the digest of its
    results, and that of the baseline's which were saved beside it.
    """

    run = child_of("Run", db_index=True)
    run_id: str
    position = fields.IntField()
    name = fields.TextField()
    baseline_id: str | None = id_field(null=True)
    board_id: str | None = id_field(null=True, db_index=True)
    suite_id: str | None = id_field(null=True, db_index=True)
    suite_version_id: str | None = id_field(null=True)
    origin = fields.TextField()
    results_digest: str | None = id_field(null=True)
    baseline_digest: str | None = id_field(null=True)
    output_assurance: str = id_field()
    scorers = fields.TextField()

    class Meta:
        table = "experiment"
