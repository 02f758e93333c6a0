"""Sharing a board, and what comes of it."""

from datetime import datetime

import strawberry
from strawberry import UNSET

from app.snapshots import models, snapshots
from app.snapshots.forking import fork_snapshot
from app.snapshots.sharing import Share, share_board
from schema.base import ID, JSON, Connection, Info, Long, Wrapper, connection, field, from_record, lookup
from schema.base.mutations import Payload, deletion, mutation
from schema.boards.types import Board, BoardPayload


@strawberry.type(description="A snapshot as a list shows it: without its payload, and without opening it.")
class ListedSnapshot(Wrapper[models.Snapshot]):
    id: ID = from_record("The snapshot's id.")
    name: str = from_record("The name in its payload: the board's, when it was shared.")
    parent_id: ID | None = from_record("The snapshot that it follows, which may have gone.")
    column_count: int = from_record("How many columns it has.")
    row_count: int = from_record("How many rows it has.")
    size_bytes: Long = from_record("The size of its payload.")
    created_at: datetime = from_record("When it was made.")
    opened_at: datetime = from_record("When it was last opened.")

    @field("Its web page, which opens for keys of this organization only.")
    def url(self, info: Info) -> str:
        return snapshots.snapshot_url(info.runtime, self.record.id, info.context.origin)

    @field("When it goes unless it is opened again. Null where snapshots do not expire.")
    def expires_at(self, info: Info) -> datetime | None:
        span = snapshots.lifetime(info.runtime.limits)
        return self.record.opened_at + span if span else None


@strawberry.type(description="A board by value, behind a short link. It never changes.")
class Snapshot(ListedSnapshot):
    @field("The snapshot that it follows. Null where there is none, or it has gone.")
    async def parent(self, info: Info) -> ListedSnapshot | None:
        return ListedSnapshot.or_none(await info.load(snapshots.snapshots_by_id, self.record.parent_id))

    @field("Its columns, rows, results and summaries, or what was posted. A body.")
    async def payload(self, info: Info) -> JSON | None:
        return await snapshots.read_payload(info.runtime, info.caller, self.record)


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


@strawberry.type(description="The result of sharing a board.")
class SnapshotPayload(Payload):
    snapshot: Snapshot | None = field("The new snapshot.", default=None)


@strawberry.type
class Query:
    @lookup("Opens a snapshot, which renews its time. Null where there is none.")
    async def snapshot(self, info: Info, id: ID) -> Snapshot | None:
        return Snapshot(await snapshots.open_snapshot(info.runtime, info.caller, id))

    @field("The organization's snapshots, the latest first.", name="snapshots")
    async def list_snapshots(
        self, info: Info, first: int = 50, after: str | None = None
    ) -> Connection[ListedSnapshot]:
        page = await snapshots.list_snapshots(info.runtime, info.caller, first, after)
        return connection(page, ListedSnapshot)


@strawberry.type
class Mutation:
    @mutation("Copies a board's columns, rows, results and summaries into a new snapshot.")
    async def share_board(self, info: Info, input: ShareBoardInput) -> SnapshotPayload:
        continues = input.parent_snapshot_id is UNSET
        parent_id = None if continues else input.parent_snapshot_id
        share = Share(input.board_id, input.column_ids, input.row_ids, parent_id, continues)
        return SnapshotPayload(snapshot=Snapshot(await share_board(info.runtime, info.caller, share)))

    @mutation("Makes a board with a snapshot's columns and rows, and those of its scorers that still exist.")
    async def fork_snapshot(self, info: Info, input: ForkSnapshotInput) -> BoardPayload:
        record = await fork_snapshot(info.runtime, info.caller, input.snapshot_id, input.name)
        return BoardPayload(board=Board(record))

    delete_snapshot = deletion(
        "Snapshot", snapshots.delete_snapshot, "Deletes a snapshot. Its link stops working."
    )
