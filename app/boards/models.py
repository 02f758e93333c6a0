from enum import StrEnum

from tortoise import fields

from app.core import jsontext
from app.core.cases import StoredCase
from app.core.store.fields import Owned, Record, child_of, id_field


class Board(Owned):
    """`version` rises with each edit, and `showing` whenever other cells come to be shown on it.

    `author_id` is the key that edited it last, and None for the command line. `slice_by` is a JSON list of
    the fields by which its results are split.
    """

    name = fields.TextField()
    version = fields.IntField(default=1)
    showing = fields.IntField(default=0)
    author_id: str | None = id_field(null=True)
    file_path: str | None = fields.TextField(null=True)
    updated_at = fields.DatetimeField()
    slice_by: str | None = fields.TextField(null=True)
    description: str | None = fields.TextField(null=True)

    @property
    def slice_fields(self) -> list[str]:
        return jsontext.load(self.slice_by) or []

    class Meta:
        table = "board"


class Column(Record):
    """`config` is a `ColumnConfig` as JSON. Positions count from 0, with no gaps.

    `author_id` and `edited_at` are of the last change of `config`. Version 0.1.0 stored neither.
    """

    board = child_of("Board", db_index=True)
    board_id: str
    position = fields.IntField()
    name = fields.TextField()
    digest: str = id_field()
    config = fields.TextField()
    author_id: str | None = id_field(null=True)
    edited_at = fields.DatetimeField(null=True)

    class Meta:
        table = "board_column"


class CaseFields(Record):
    """The fields of a `StoredCase`, at a position that counts from 0, with no gaps."""

    position = fields.IntField()
    digest: str = id_field()
    expected_output: str | None = fields.TextField(null=True)
    metadata: str | None = fields.TextField(null=True)
    input = fields.TextField()

    def stored(self) -> StoredCase:
        return StoredCase(self.input, self.expected_output, self.metadata, self.digest)

    class Meta:
        abstract = True


class Row(CaseFields):
    board = child_of("Board")
    board_id: str

    class Meta:
        table = "board_row"
        indexes = (("board_id", "position"),)


class BoardScorer(Record):
    """The scorer at position 0 decides."""

    board = child_of("Board", db_index=True)
    board_id: str
    scorer = child_of("Scorer", db_index=True)
    scorer_id: str
    position = fields.IntField()

    class Meta:
        table = "board_scorer"


class TrashKind(StrEnum):
    BOARD = "BOARD"
    COLUMN = "COLUMN"
    ROWS = "ROWS"


class TrashItem(Owned):
    """What one deletion took: a board or a column with this `name`, or `row_count` rows."""

    kind: str = id_field()
    board = child_of("Board", db_index=True)
    board_id: str
    name: str | None = fields.TextField(null=True)
    row_count = fields.IntField(default=0)
    author_id: str | None = id_field(null=True)
    deleted_at = fields.DatetimeField()

    class Meta:
        table = "trash_item"


class Trashed(Record):
    """A column or a row under the id that it had, by which its cells still name it.

    `after_id` is the one that stood before it, which may be in the trash too. It is None for the first.
    """

    item = child_of("TrashItem", db_index=True)
    item_id: str
    board_id: str = id_field(db_index=True)
    after_id: str | None = id_field(null=True)

    class Meta:
        abstract = True


class TrashedColumn(Trashed):
    position = fields.IntField()
    name = fields.TextField()
    digest: str = id_field()
    config = fields.TextField()
    author_id: str | None = id_field(null=True)
    edited_at = fields.DatetimeField(null=True)

    class Meta:
        table = "trashed_column"


class TrashedRow(Trashed, CaseFields):
    class Meta:
        table = "trashed_row"
