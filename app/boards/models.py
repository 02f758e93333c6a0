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

    @property
    def slice_fields(self) -> list[str]:
        return jsontext.load(self.slice_by) or []

    class Meta:
        table = "board"


class Column(Record):
    """`config` is a `ColumnConfig` as JSON. Positions count from 0, with no gaps."""

    board = child_of("Board", db_index=True)
    board_id: str
    position = fields.IntField()
    name = fields.TextField()
    digest: str = id_field()
    config = fields.TextField()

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
