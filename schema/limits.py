"""The limits that a client can keep to before it is refused."""

import strawberry

from app.core import limits
from schema.base import Info, Long, Wrapper, field, from_record


@strawberry.type(description="This server's limits. Input past one is refused with LIMIT_EXCEEDED.")
class Limits(Wrapper[limits.Limits]):
    columns: Long = from_record("Columns on a board.")
    rows: Long = from_record("Rows on a board, in a dataset or in a row file.")
    scorers: Long = from_record("Scorers on a board, and checks in a suite.")
    repeats: Long = from_record("Repeats in a run.")
    run_cells: Long = from_record("Cells in a run.")
    row_bytes: Long = from_record("The size of one row.")
    request_bytes: Long = from_record("The size of a request, with any file in it.")
    row_file_bytes: Long = from_record("The size of an uploaded row file, and of what it unpacks to.")
    page_size: Long = from_record("The argument `first`.")
    snapshot_columns: Long = from_record("Columns in a snapshot.")
    snapshot_rows: Long = from_record("Rows in a snapshot.")
    snapshot_bytes: Long = from_record("The size of a snapshot's payload.")
    trash_days: Long = from_record("The days for which a deleted board, column or row can be restored.")


@strawberry.type
class Query:
    @field("The most that this server takes, as it is set up.")
    def limits(self, info: Info) -> Limits:
        return Limits(info.runtime.limits)
