"""The limits that a client can keep to before it is refused."""

import strawberry

from schema.base.context import Info
from schema.base.scalars import Long


@strawberry.type(description="This server's limits. Input past one is refused with LIMIT_EXCEEDED.")
class Limits:
    columns: Long = strawberry.field(description="Columns on a board.")
    rows: Long = strawberry.field(description="Rows on a board, in a dataset or in a row file.")
    scorers: Long = strawberry.field(description="Scorers on a board, and checks in a suite.")
    repeats: Long = strawberry.field(description="Repeats in a run.")
    run_cells: Long = strawberry.field(description="Cells in a run.")
    row_bytes: Long = strawberry.field(description="The size of one row.")
    request_bytes: Long = strawberry.field(description="The size of a request, with any file in it.")
    page_size: Long = strawberry.field(description="The argument `first`.")
    snapshot_columns: Long = strawberry.field(description="Columns in a snapshot.")
    snapshot_rows: Long = strawberry.field(description="Rows in a snapshot.")
    snapshot_bytes: Long = strawberry.field(description="The size of a snapshot's payload.")


@strawberry.type
class Query:
    @strawberry.field(description="The most that this server takes, as it is set up.")
    def limits(self, info: Info) -> Limits:
        limits = info.runtime.limits
        return Limits(**{name: getattr(limits, name) for name in Limits.__annotations__})
