"""Model calls one by one, and the datasets and boards that are made of them."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, TypedDict, Unpack

from pydantic.alias_generators import to_camel

from proofboard.client.boards import Board, Message
from proofboard.client.datasets import Dataset
from proofboard.client.records import Record, selection
from proofboard.client.results import Problem, ToolCall, Usage
from proofboard.client.transport import Transport


class Filters(TypedDict, total=False):
    """A trace must meet all that are given. A time without a zone is in UTC."""

    source: Literal["CELL", "JUDGE", "RECORDED", "IMPORTED"]
    service: str
    model: str
    failed: bool
    board_id: str
    since: datetime | str
    until: datetime | str
    search: str


_TYPES = {
    **dict.fromkeys(("service", "model", "search"), "String"),
    **dict.fromkeys(("since", "until"), "DateTime"),
    "source": "TraceSource",
    "failed": "Boolean",
    "board_id": "ID",
}


class Trace(Record):
    id: str
    source: str
    created_at: datetime
    name: str | None
    service: str | None
    provider_name: str | None
    model: str | None
    captured: bool
    incomplete_reason: str | None
    messages: list[Message] | None
    params: Any
    tools: Any
    response_format: Any
    output: str | None
    reasoning: str | None
    tool_calls: list[ToolCall] | None
    metadata: Any
    finish_reason: str | None
    usage: Usage | None
    cost: Decimal | None
    latency_ms: int | None
    error: Problem | None


class SpanCounts(Record):
    stored: int
    kept: int
    duplicates: int
    dropped: int
    rejected: int
    last_rejection: str | None
    last_received_at: datetime


class LeftOut(Record):
    reason: str
    count: int


class DatasetFromTraces(Record):
    dataset: Dataset
    left_out: list[LeftOut]


class BoardFromTraces(Record):
    board: Board
    left_out: list[LeftOut]


def _checked(filters: Filters) -> dict[str, Any]:
    if unknown := filters.keys() - _TYPES.keys():
        raise TypeError(f"There is no filter `{min(unknown)}`. There are: {', '.join(_TYPES)}.")
    return dict(filters)


class Traces:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def get(self, trace_id: str) -> Trace:
        return self._transport.get("trace", trace_id, Trace)

    def delete(self, trace_id: str) -> None:
        self._transport.send("deleteTrace", id=trace_id)

    def span_counts(self) -> SpanCounts | None:
        """What became of the spans that were sent. None until the first arrive."""
        counts = self._transport.request(f"{{ spanCounts {selection(SpanCounts)} }}", {})["spanCounts"]
        return SpanCounts.model_validate(counts) if counts else None

    def create_dataset(
        self, name: str, *, limit: int | None = None, **filters: Unpack[Filters]
    ) -> DatasetFromTraces:
        """Of the latest `limit` traces that can be rows, which are 100 by default."""
        made = self._create("createDatasetFromTraces", DatasetFromTraces, filters, name=name, limit=limit)
        return DatasetFromTraces.model_validate(made)

    def create_board(
        self,
        name: str | None = None,
        *,
        replay_provider: str | None = None,
        replay_model: str | None = None,
        scorer_ids: Sequence[str] | None = None,
        limit: int | None = None,
        **filters: Unpack[Filters],
    ) -> BoardFromTraces:
        """Column A has the recorded answers, and B asks `replay_model`. `model` is a filter."""
        given = {"provider_id": replay_provider, "model": replay_model, "scorer_ids": scorer_ids}
        made = self._create(
            "createBoardFromTraces", BoardFromTraces, filters, name=name, limit=limit, **given
        )
        return BoardFromTraces.model_validate(made)

    def _create(self, mutation: str, kind: type[Record], filters: Filters, /, **given: Any) -> dict[str, Any]:
        wanted = {to_camel(name): value for name, value in _checked(filters).items()}
        return self._transport.send(mutation, selection(kind)[1:-1], filter=wanted, **given)

    def list(self, **filters: Unpack[Filters]) -> Iterator[Trace]:
        """The latest first."""
        typed = {name: (_TYPES[name], value) for name, value in _checked(filters).items()}
        return self._transport.pages("traces", Trace, None, **typed)
