"""The limits that a client can keep to before it is refused."""

import strawberry

from schema.base.context import Info
from schema.base.fields import field
from schema.base.scalars import Long


@strawberry.type(description="This server's limits. Input past one is refused with LIMIT_EXCEEDED.")
class Limits:
    columns: Long = field("Columns on a board.")
    rows: Long = field("Rows on a board, in a dataset or in a row file.")
    scorers: Long = field("Scorers on a board, and checks in a suite.")
    repeats: Long = field("Repeats in a run.")
    run_cells: Long = field("Cells in a run.")
    row_bytes: Long = field("The size of one row.")
    request_bytes: Long = field("The size of a request, with any file in it.")
    page_size: Long = field("The argument `first`.")
    snapshot_columns: Long = field("Columns in a snapshot.")
    snapshot_rows: Long = field("Rows in a snapshot.")
    snapshot_bytes: Long = field("The size of a snapshot's payload.")


@strawberry.type
class Query:
    @field("The most that this server takes, as it is set up.")
    def limits(self, info: Info) -> Limits:
        limits = info.runtime.limits
        return Limits(**{name: getattr(limits, name) for name in Limits.__annotations__})
