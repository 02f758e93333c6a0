"""The versions of columns, and the trash."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from proofboard.client.boards import Board, Column, Message
from proofboard.client.records import Record, selection
from proofboard.client.transport import Transport
from proofboard.errors import ProofboardError

# Their scores make a longer page cost more than a server allows.
_VERSIONS_A_PAGE = 50


class VersionScore(Record):
    scorer_name: str
    scorer_version: int
    n: int
    mean: float | None
    low: float | None
    high: float | None
    corrected: bool


class VersionResult(Record):
    ran_at: datetime
    commit: str | None
    model: str | None
    answers: int
    failed: int
    cost_per_answer: Decimal | None
    mean_latency_ms: int | None
    scores: list[VersionScore]


class ColumnVersion(Record):
    id: str
    number: int
    name: str
    author_name: str | None
    created_at: datetime
    last_run_at: datetime | None
    model: str | None
    messages: list[Message] | None
    params: Any
    result: VersionResult | None


class Change(Record):
    setting: str
    before: str | None
    after: str | None


class TrashItem(Record):
    id: str
    kind: str
    name: str | None
    row_count: int
    board_id: str
    author_name: str | None
    deleted_at: datetime
    expires_at: datetime


class ColumnVersions:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def compare(self, before_id: str, after_id: str) -> list[Change]:
        """A column's id stands for that column as it is now."""
        field = f"compareColumnVersions(beforeId: $before, afterId: $after) {selection(Change)}"
        data = self._transport.request(
            f"query($before: ID!, $after: ID!) {{ changes: {field} }}",
            {"before": before_id, "after": after_id},
        )
        if data["changes"] is None:
            raise ProofboardError(f"`{before_id}` or `{after_id}` is no version and no column.", "NOT_FOUND")
        return list(map(Change.model_validate, data["changes"]))

    def restore(self, version_id: str) -> ColumnVersion:
        """Gives the version that it replaced."""
        return self._transport.mutate("restoreColumnVersion", "replaced", ColumnVersion, id=version_id)

    def add_as_column(self, version_id: str, name: str | None = None) -> Column:
        return self._transport.mutate(
            "addColumnFromVersion", "column", Column, version_id=version_id, name=name
        )

    def list(self, board_id: str, column_id: str | None = None) -> Iterator[ColumnVersion]:
        """The latest first."""
        return self._transport.pages(
            "columnVersions",
            ColumnVersion,
            ("board", board_id),
            _VERSIONS_A_PAGE,
            column_id=("ID", column_id),
        )


class Trash:
    """An item is named by its id, or by that of the board, the column or any row that it holds."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def restore(self, item_id: str, row_ids: Sequence[str] | None = None) -> Board:
        """With `row_ids`, only those of its rows."""
        return self._transport.mutate("restoreTrashItem", "board", Board, id=item_id, row_ids=row_ids)

    def delete(self, item_id: str) -> None:
        """For good."""
        self._transport.send("deleteTrashItem", id=item_id)

    def list(self, board_id: str | None = None) -> Iterator[TrashItem]:
        """The latest deleted first."""
        return self._transport.pages("trash", TrashItem, board_id=("ID", board_id))
