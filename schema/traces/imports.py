"""What became of the spans that were sent, and making a dataset or a board of traces."""

from datetime import datetime

import strawberry

from app.traces import models, views
from app.traces.importing import span_counts
from app.traces.replaying import Replaying, board_from_traces, dataset_from_traces
from app.traces.rows import DEFAULT_ROWS, TraceRows
from schema.base import ID, Info, Long, Wrapper, field, from_record
from schema.base.mutations import Payload, mutation
from schema.boards.types import Board
from schema.datasets.types import Dataset
from schema.traces.types import TraceSource

_FILTER = "Which traces. By default all but judges'."
_LIMIT = "The most rows. The latest traces that can be rows are taken."
_LEFT_OUT = "The traces that were passed over, the commonest reason first."


@strawberry.type(description="What became of all the spans that were sent to `POST /v1/traces`.")
class SpanCounts(Wrapper[models.SpanCounts]):
    stored: Long = from_record("Model calls that became traces.")
    kept: Long = from_record("Those of them that have not been deleted since.")
    duplicates: Long = from_record("Model calls that were stored already.")
    dropped: Long = from_record("Spans that were no model calls.")
    rejected: Long = from_record("Spans that could not be read, or were over a limit.")
    last_rejection: str | None = from_record("Why, for the last batch that had any. It quotes no text.")
    last_received_at: datetime = from_record("When the last batch arrived.")


@strawberry.input(description="The filters of the query `traces`.")
class TraceFilterInput:
    source: TraceSource | None = field("Who made the call.", default=None)
    service: str | None = field("One of `traceServices`.", default=None)
    model: str | None = field("One of `traceModels`.", default=None)
    failed: bool | None = field("Whether the call failed.", default=None)
    board_id: ID | None = field("The board whose runs made the call.", default=None)
    since: datetime | None = field("The earliest `createdAt`.", default=None)
    until: datetime | None = field("`createdAt` is before this.", default=None)
    search: str | None = field("Words that must all be in its texts.", default=None)

    def wanted(self) -> views.TraceFilter:
        source = views.TraceSource[self.source.name] if self.source else None
        return views.TraceFilter(
            source, self.failed, self.model, self.board_id, self.since, self.until, self.search, self.service
        )


@strawberry.input(description="The traces to keep as a dataset.")
class CreateDatasetFromTracesInput:
    name: str = field("The new dataset's name.")
    filter: TraceFilterInput | None = field(_FILTER, default=None)
    limit: int = field(_LIMIT, default=DEFAULT_ROWS)


@strawberry.input(description="The traces to replay, and the model to replay them on.")
class CreateBoardFromTracesInput:
    name: str | None = field("The new board's name.", default=None)
    filter: TraceFilterInput | None = field(_FILTER, default=None)
    limit: int = field(_LIMIT, default=DEFAULT_ROWS)
    provider_id: ID | None = field("Column B's, by id or name. Null for the default.", default=None)
    model: str | None = field("Column B's. Null for its provider's default.", default=None)
    scorer_ids: list[ID] | None = field(
        "Null for a pairwise judge and, where there are tools, a check that the same are called.",
        default=None,
    )


@strawberry.type(description="Traces that did not become rows, for one reason.")
class TracesLeftOut:
    reason: str = field("A sentence about each of them.")
    count: int = field("How many.")


def _left_out(rows: TraceRows) -> list[TracesLeftOut]:
    return [TracesLeftOut(reason=reason, count=count) for reason, count in rows.left_out.most_common()]


@strawberry.type(description="The result of making a dataset of traces.")
class DatasetFromTracesPayload(Payload):
    dataset: Dataset | None = field("The new dataset.", default=None)
    left_out: list[TracesLeftOut] = field(_LEFT_OUT, default_factory=list)


@strawberry.type(description="The result of making a board of traces.")
class BoardFromTracesPayload(Payload):
    board: Board | None = field("The new board, not yet run.", default=None)
    left_out: list[TracesLeftOut] = field(_LEFT_OUT, default_factory=list)


@strawberry.type
class Query:
    @field("What became of the organization's OpenTelemetry spans. Null until the first batch.")
    async def span_counts(self, info: Info) -> SpanCounts | None:
        return SpanCounts.or_none(await span_counts(info.runtime, info.caller))


@strawberry.type
class Mutation:
    @mutation(
        "Makes a dataset with a row for each trace: its request, and its answer as the expected output."
    )
    async def create_dataset_from_traces(
        self, info: Info, input: CreateDatasetFromTracesInput
    ) -> DatasetFromTracesPayload:
        wanted = (input.filter or TraceFilterInput()).wanted()
        dataset, rows = await dataset_from_traces(info.runtime, info.caller, wanted, input.limit, input.name)
        return DatasetFromTracesPayload(dataset=Dataset(dataset), left_out=_left_out(rows))

    @mutation("Makes a board whose column A has the traces' answers, and whose column B asks another model.")
    async def create_board_from_traces(
        self, info: Info, input: CreateBoardFromTracesInput
    ) -> BoardFromTracesPayload:
        wanted = (input.filter or TraceFilterInput()).wanted()
        replaying = Replaying(input.provider_id, input.model, input.scorer_ids)
        board, rows = await board_from_traces(
            info.runtime, info.caller, wanted, input.limit, input.name, replaying
        )
        return BoardFromTracesPayload(board=Board(board), left_out=_left_out(rows))
