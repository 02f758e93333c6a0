from enum import StrEnum

from tortoise import fields

from app.boards.models import CaseFields
from app.core.store.fields import Owned, child_of, id_field


class RowSource(StrEnum):
    MANUAL = "manual"
    IMPORT = "import"
    PLAYGROUND = "playground"


class RowHolder(Owned):
    """Has `DatasetRow`s of its own. Whoever deletes one calls `delete_rows` too."""

    row_count = fields.IntField(default=0)

    class Meta:
        abstract = True


class Dataset(RowHolder):
    name = fields.TextField()
    version_count = fields.IntField(default=0)
    updated_at = fields.DatetimeField()

    class Meta:
        table = "dataset"


class DatasetVersion(RowHolder):
    """Never changed. `split` is set where it froze that split alone."""

    dataset = child_of("Dataset")
    dataset_id: str
    number = fields.IntField()
    split: str | None = fields.TextField(null=True)
    note: str | None = fields.TextField(null=True)

    class Meta:
        table = "dataset_version"
        unique_together = (("dataset", "number"),)


class DatasetImport(RowHolder):
    """A file's rows so far, until all of them go to a dataset."""

    class Meta:
        table = "dataset_import"


class DatasetRow(CaseFields):
    """`holder_id` is that of a `RowHolder`. `cell_id` is a promoted row's cell."""

    holder_id: str = id_field()
    split: str | None = fields.TextField(null=True)
    source: str = id_field()
    cell_id: str | None = id_field(null=True)

    class Meta:
        table = "dataset_row"
        indexes = (("holder_id", "position"), ("holder_id", "split", "position"))
