"""Sharing a board, and what comes of it."""

from datetime import datetime
from typing import Self

import strawberry
from strawberry import UNSET

from app.core.errors import NotFound
from app.snapshots import models, snapshots
from app.snapshots.forking import fork_snapshot
from app.snapshots.sharing import Share, share_board
from schema.base.connections import Connection, connection
from schema.base.context import Info
from schema.base.fields import field
from schema.base.mutations import DeletedPayload, Payload, mutation
from schema.base.scalars import ID, JSON, Long
from schema.boards.types import Board, BoardPayload


@strawberry.type(description="A snapshot as a list shows it: without its payload, and without opening it.")
class ListedSnapshot:
    id: ID = field("The snapshot's id.")
    name: str = field("The name in its payload: the board's, when it was shared.")
    parent_id: ID | None = field("The snapshot that it follows, which may have gone.")
    column_count: int = field("How many columns it has.")
    row_count: int = field("How many rows it has.")
    size_bytes: Long = field("The size of its payload.")
    created_at: datetime = field("When it was made.")
    opened_at: datetime = field("When it was last opened.")
    record: strawberry.Private[models.Snapshot]

    @classmethod
    def of(cls, record: models.Snapshot) -> Self:
        names = (
            "id",
            "name",
            "parent_id",
            "column_count",
            "row_count",
            "size_bytes",
            "created_at",
            "opened_at",
        )
        return cls(record=record, **{name: getattr(record, name) for name in names})

    @field("Its web page, which opens for keys of this organization only.")
    def url(self, info: Info) -> str:
        return snapshots.snapshot_url(info.runtime, self.id, info.context.origin)

    @field("When it goes unless it is opened again. Null where snapshots do not expire.")
    def expires_at(self, info: Info) -> datetime | None:
        span = snapshots.lifetime(info.runtime.limits)
        return self.opened_at + span if span else None


@strawberry.type(description="A board by value, behind a short link. It never changes.")
class Snapshot(ListedSnapshot):
    @field("Its columns, rows, results and summaries, or what was posted. A body.")
    async def payload(self, info: Info) -> JSON | None:
        found: JSON | None = await snapshots.read_payload(info.runtime, info.caller, self.record)
        return found


@strawberry.input(description="What to share.")
class ShareBoardInput:
    board_id: ID = field("The board.")
    parent_snapshot_id: ID | None = field(
        "Left out: the snapshot that the board was last shared as, or forked from. Null: none.", default=UNSET
    )
    column_ids: list[ID] | None = field("Only these columns.", default=None)
    row_ids: list[ID] | None = field("Only these rows.", default=None)


@strawberry.input(description="Names the snapshot to fork.")
class ForkSnapshotInput:
    snapshot_id: ID = field("The snapshot.")
    name: str | None = field("The new board's name.", default=None)


@strawberry.input(description="Names the snapshot to delete.")
class DeleteSnapshotInput:
    id: ID = field("The snapshot.")


@strawberry.type(description="The result of sharing a board.")
class SnapshotPayload(Payload):
    snapshot: Snapshot | None = field("The new snapshot.", default=None)


@strawberry.type
class Query:
    @field("Opens a snapshot, which renews its time. Null where there is none.")
    async def snapshot(self, info: Info, id: ID) -> Snapshot | None:
        try:
            return Snapshot.of(await snapshots.open_snapshot(info.runtime, info.caller, id))
        except NotFound:
            return None

    @field("The organization's snapshots, the latest first.", name="snapshots")
    async def list_snapshots(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[ListedSnapshot]:
        page = await snapshots.list_snapshots(info.runtime, info.caller, first, after)
        return connection(page, ListedSnapshot.of)


@strawberry.type
class Mutation:
    @mutation("Copies a board's columns, rows, results and summaries into a new snapshot.")
    async def share_board(self, info: Info, input: ShareBoardInput) -> SnapshotPayload:
        continues = input.parent_snapshot_id is UNSET
        parent_id = None if continues else input.parent_snapshot_id
        share = Share(input.board_id, input.column_ids, input.row_ids, parent_id, continues)
        record = await share_board(info.runtime, info.caller, share)
        return SnapshotPayload(snapshot=Snapshot.of(record))

    @mutation("Makes a board with a snapshot's columns and rows, and those of its scorers that still exist.")
    async def fork_snapshot(self, info: Info, input: ForkSnapshotInput) -> BoardPayload:
        record = await fork_snapshot(info.runtime, info.caller, input.snapshot_id, input.name)
        return BoardPayload(board=Board(record=record))

    @mutation("Deletes a snapshot. Its link stops working.")
    async def delete_snapshot(self, info: Info, input: DeleteSnapshotInput) -> DeletedPayload:
        deleted = await snapshots.delete_snapshot(info.runtime, info.caller, input.id)
        return DeletedPayload(deleted_id=deleted)
