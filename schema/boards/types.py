"""What a client sees of boards. A field that is called a body is null without `dataset.read_body`."""

from datetime import datetime
from functools import cached_property

import strawberry

from app.boards import models
from app.boards.columns import columns_by_board
from app.boards.rows import list_rows, row_counts
from app.boards.scorers import scorers_by_board
from app.columns.config import ColumnConfig
from app.core import jsontext
from app.core.cases import stored_scorers
from app.core.names import column_letter
from app.runs.results.board_results import matching_rows
from app.runs.results.filters import RowFilter
from schema.base import ID, JSON, Connection, Info, Wrapper, body, connection, field, from_record
from schema.base.mutations import Payload
from schema.base.sizes import wanted_texts
from schema.boards.column_fields import ColumnFields
from schema.scorers.types import Scorer


@strawberry.input(description="Keeps the rows of one slice. It needs `dataset.read_body`.")
class SliceInput:
    value: str = field("As `Slice.value` has it.")
    field: str = field("As `Slice.field` has it.")


def slice_of(given: SliceInput | None) -> tuple[str, str] | None:
    return (given.field, given.value) if given else None


@strawberry.type(description="One variant on a board.")
class Column(Wrapper[models.Column], ColumnFields):
    id: ID = from_record("The column's id.")
    name: str = from_record("What people call it.")
    digest: str = from_record("Equal for equal configurations, whatever the column's name or place.")
    letter: str = from_record("Its place, from A. A is the baseline.", "position", column_letter)

    @cached_property
    def config(self) -> ColumnConfig:
        return ColumnConfig.load(self.record.config)


@strawberry.type(description="One case on a board.")
class Row(Wrapper[models.Row]):
    id: ID = from_record("The row's id.")
    index: int = from_record("From 0.", "position")
    input: JSON | None = body("Text, or an object with a field for each variable.", convert=jsontext.load)
    expected_output: JSON | None = body("The reference that scorers compare with.", convert=jsontext.load)
    metadata: JSON | None = body("Anything else about the row; no model is shown it.", convert=jsontext.load)
    scorers: JSON | None = body(
        "Its own scorers, which a `checks` scorer applies.", "metadata", stored_scorers
    )


@strawberry.type(description="The drafting surface: columns by rows, and the scorers chosen for them.")
class Board(Wrapper[models.Board]):
    """schema/runs/board_results.py adds its cells, summaries and latest run."""

    id: ID = from_record("The board's id.")
    name: str = from_record("What people call it.")
    description: str | None = from_record("What it is for.")
    version: int = from_record("Rises with each edit.")
    created_at: datetime = from_record("When it was made.")
    updated_at: datetime = from_record("When it was last edited.")
    author_id: ID | None = from_record("The key or person that edited it last. Null for the command line.")

    @field("True for a board file's board. Running the file undoes edits made here.")
    def from_file(self) -> bool:
        return self.record.file_path is not None

    @field("Its columns, from A.")
    async def columns(self, info: Info) -> list[Column]:
        return Column.each(await info.load(columns_by_board, self.record.id))

    @field("Its rows in order. `offset` lets a grid jump to any row.")
    async def rows(
        self, info: Info, first: int = 100, after: str | None = None, offset: int | None = None
    ) -> Connection[Row]:
        page = await list_rows(
            info.runtime, info.caller, self.record, first, after, offset, wanted_texts(info)
        )
        return connection(page, Row)

    @field(
        "The rows that `cells` keeps under these filters. `offset` counts them alone. "
        "With `columnIds`, the filters look at those columns only."
    )
    async def matching_rows(
        self,
        info: Info,
        first: int = 100,
        after: str | None = None,
        offset: int | None = None,
        only_differences: bool = False,
        only_failures: bool = False,
        only_unstable: bool = False,
        column_ids: list[ID] | None = None,
        slice: SliceInput | None = None,
    ) -> Connection[Row]:
        only = RowFilter(only_differences, only_failures, only_unstable, slice=slice_of(slice))
        page = await matching_rows(
            info.runtime, info.caller, self.record, only, first, after, offset, wanted_texts(info), column_ids
        )
        return connection(page, Row)

    @field("How many rows it has.")
    async def row_count(self, info: Info) -> int:
        return await info.load(row_counts, self.record.id) or 0

    @field("Its scorers, at their latest versions. The first one decides.")
    async def scorers(self, info: Info) -> list[Scorer]:
        return Scorer.each(await info.load(scorers_by_board, self.record.id))


@strawberry.type(description="The result of saving a board.")
class BoardPayload(Payload):
    board: Board | None = field("The board as it is now.", default=None)
