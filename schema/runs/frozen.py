"""Columns and rows as they were when a run started."""

import strawberry

from app.columns.config import ColumnConfig
from app.core import jsontext
from app.core.jsontext import Json
from app.runs import models
from app.runs.results.cells import CellView, ColumnView, run_rows_by_id
from schema.base import ID, JSON, Info, Wrapper, field, from_record
from schema.boards.column_fields import ColumnFields


@strawberry.type(description="A column as it was when a run started, with its provider and model resolved.")
class RunColumn(Wrapper[models.RunColumn], ColumnFields):
    id: ID = from_record("The copy's own id.")
    source_id: ID | None = from_record("The board's column.")
    letter: str = from_record("Its place, from A.")
    name: str = from_record("What people called it.")
    digest: str = from_record("Equal for equal configurations, whatever the name or place.")
    view: strawberry.Private[ColumnView]

    @property
    def config(self) -> ColumnConfig:
        return self.view.variant.config

    @classmethod
    def of(cls, column: ColumnView | models.RunColumn) -> "RunColumn":
        view = column if isinstance(column, ColumnView) else ColumnView(column)
        return cls(view.record, view=view)


@strawberry.type(description="A row as it was when a run started.")
class RunRow(Wrapper[CellView]):
    id: ID = from_record("The copy's own id.", "row_id")
    source_id: ID | None = from_record(
        "The board's row, the suite version's row, or the rule's test case.", "row_source_id"
    )
    index: int = from_record("Its place on the board or in the dataset, from 0.", "row_index")

    @field("Text, or an object with a field for each variable. A body.")
    async def input(self, info: Info) -> JSON | None:
        return await self._part(info, "input")

    @field("The reference that scorers compare with. A body.")
    async def expected_output(self, info: Info) -> JSON | None:
        return await self._part(info, "expected_output")

    @field("Anything else about the row. A body.")
    async def metadata(self, info: Info) -> JSON | None:
        return await self._part(info, "metadata")

    async def _part(self, info: Info, name: str) -> Json:
        row = (
            await info.context.load(run_rows_by_id, self.record.row_id) if info.caller.reads_bodies else None
        )
        return jsontext.load(getattr(row.text, name)) if row else None
