"""A board's rows."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial

from tortoise.expressions import F
from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, may_be_id
from app.boards import queries
from app.boards.edits import edit_board, edit_part
from app.boards.models import Board, Row
from app.boards.row_scorers import offer_checks
from app.boards.trashing import trash_rows
from app.core import jsontext
from app.core.cases import CASE_TEXTS, Case, StoredCase
from app.core.errors import Invalid, NotFound, within
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.runtime import Runtime
from app.core.store.pages import Page, Texts, cursor_number, page_by_number
from app.core.store.writes import atomic, write
from app.edits.merging import EditConflict, merge_fields
from app.scorers.kinds.row_checks import checks_of


@dataclass(frozen=True, slots=True)
class AddedRows:
    """`rows` has the first of the `count` new rows, up to a page of the largest size."""

    board: Board
    rows: list[Row]
    count: int


@dataclass(frozen=True, slots=True)
class RowEdit:
    """Both have fields of `Case`. A change of a field in `seen` is merged with others' changes."""

    id: str
    changes: Mapping[str, Json]
    seen: Mapping[str, Json]


async def list_rows(
    runtime: Runtime,
    caller: Caller,
    board: Board,
    first: int,
    after: str | None,
    offset: int | None = None,
    texts: Texts = Texts.ALL,
) -> Page[Row]:
    """`offset` rows are left out, counted from `after` if both are given."""
    caller.require(Permission.GET)
    if offset is not None and offset < 0:
        raise Invalid(f"`offset` cannot be negative, and is {offset}.", field=["offset"])
    if offset:
        after = str(offset + (-1 if after is None else cursor_number(after)))
    return await page_of_rows(runtime, Row.filter(board_id=board.id), first, after, texts)


async def page_of_rows(
    runtime: Runtime, rows: QuerySet[Row], first: int, after: str | None, texts: Texts
) -> Page[Row]:
    """Their texts are loaded only where they are wanted."""
    if Texts.ROW in texts:
        return await page_by_number(rows, "position", first, after, runtime.limits, CASE_TEXTS)
    return await page_by_number(
        rows.only("id", "board_id", "position"), "position", first, after, runtime.limits
    )


async def row_counts(runtime: Runtime, caller: Caller, board_ids: Sequence[str]) -> dict[str, int]:
    caller.require(Permission.GET)
    return await queries.row_counts(caller.organization_id, board_ids)


def stored_cases(cases: Sequence[Case], limits: Limits) -> list[StoredCase]:
    """Takes a second for a full board: keep it off the event loop."""
    limits.check("rows", len(cases), "rows on a board")
    stored = []
    for place, case in enumerate(cases):
        with within(place):
            stored.append(case.stored(limits))
            if case.scorers is not None:
                with within(place=f"Row {place + 1:,}"):
                    checks_of(case, limits)
    return stored


async def changed_row(before: Case, changes: Mapping[str, Json], limits: Limits) -> tuple[Case, StoredCase]:
    """A row of a board or a dataset after an edit, checked as a new one is."""
    case = before.changed(dict(changes))
    stored = case.stored(limits)
    if case.scorers != before.scorers:
        await asyncio.to_thread(checks_of, case, limits)
    return case, stored


async def add_rows(
    runtime: Runtime,
    caller: Caller,
    board_id: str,
    cases: Sequence[Case],
    *,
    index: int | None = None,
    replacing: bool = False,
    if_version: int | None = None,
) -> AddedRows:
    """At `index`, else at the end. With `replacing` they become the board's only rows."""
    caller.require(Permission.UPDATE)
    with within("rows"):
        stored = await asyncio.to_thread(stored_cases, cases, runtime.limits)

    async def store() -> AddedRows:
        board = await edit_board(runtime, caller, board_id, if_version)
        if replacing:
            await match_rows(board.id, stored, partial(trash_rows, runtime, caller, board.id))
            start = 0
        else:
            start = await _make_room(board.id, index, len(stored), runtime.limits)
            await queries.insert_rows(board.id, list(enumerate(stored, start)))
        await offer_checks(runtime, caller, board, cases)
        added = Row.filter(board_id=board.id, position__gte=start).order_by("position")
        return AddedRows(board, await added.limit(min(len(stored), runtime.limits.page_size)), len(stored))

    return await write(caller.organization_id, store)


@atomic
async def update_row(
    runtime: Runtime, caller: Caller, row_id: str, changes: Mapping[str, Json], if_version: int | None = None
) -> tuple[Board, Row]:
    """`changes` is as `Case.changed` takes it."""
    board, row = await edit_part(runtime, caller, Row, row_id, if_version)
    await _change(runtime, caller, board, row, changes)
    return board, row


@atomic
async def update_rows(
    runtime: Runtime, caller: Caller, board_id: str, edits: Sequence[RowEdit], if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version)
    with within("rows"):
        runtime.limits.check("page_size", len(edits), "rows in one edit")
    for place, edit in enumerate(edits):
        row = await Row.get_or_none(id=edit.id, board_id=board.id) if may_be_id(edit.id) else None
        if row is None:
            raise NotFound("row", jsontext.storable(edit.id), field=["rows", place, "id"])
        # As in a query, a key that may not read rows learns nothing of what they hold.
        case = row.stored().case()
        readable = (
            asdict(case) | {"scorers": case.scorers} if Permission.READ_BODY in caller.permissions else {}
        )
        stored = {name: readable[name] for name in readable if name in edit.changes and name in edit.seen}
        with within("rows", place, place=f"Row {row.position + 1:,}"):
            for value in (*edit.changes.values(), *edit.seen.values()):
                jsontext.check_nesting(value, runtime.limits)
            merged, conflicts = merge_fields(edit.seen, edit.changes, stored)
            if conflicts:
                raise EditConflict(conflicts, ["row"])
            await _change(runtime, caller, board, row, {**edit.changes, **merged})
    return board


async def _change(
    runtime: Runtime, caller: Caller, board: Board, row: Row, changes: Mapping[str, Json]
) -> None:
    before = row.stored().case()
    with within("row"):
        case, stored = await changed_row(before, changes, runtime.limits)
        if case.scorers != before.scorers:
            await offer_checks(runtime, caller, board, [case])
    await row.update_from_dict(asdict(stored)).save()


@atomic
async def remove_rows(
    runtime: Runtime, caller: Caller, board_id: str, row_ids: Sequence[str], if_version: int | None = None
) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version)
    positions = dict(await Row.filter(board_id=board.id).values_list("id", "position"))
    for place, row_id in enumerate(row_ids):
        if row_id not in positions:
            raise NotFound("row", jsontext.storable(row_id), field=["row_ids", place])
    await trash_rows(runtime, caller, board.id, row_ids)
    await queries.close_gaps(board.id, sorted({positions[row_id] for row_id in row_ids}), len(positions))
    return board


@atomic
async def clear_rows(runtime: Runtime, caller: Caller, board_id: str, if_version: int | None = None) -> Board:
    board = await edit_board(runtime, caller, board_id, if_version)
    await trash_rows(runtime, caller, board.id)
    return board


async def match_rows(
    board_id: str,
    cases: Sequence[StoredCase],
    remove: Callable[[Sequence[str]], Awaitable[None]] = queries.delete_rows,
) -> bool:
    """Make `cases` the board's rows, and say whether that changed anything.

    A row whose content is still there keeps its id, and so its results. Failing that, so does one whose
    input is still there, as if it had been edited. Equal rows pair up in order.
    `remove` gets the ids of the others.
    """
    present = Row.filter(board_id=board_id).order_by("-position")
    free: list[Sequence[Json]] = list(await present.values_list("id", "position", "digest", "input"))
    new, edited = dict(enumerate(cases)), []
    for column, part in ((2, "digest"), (3, "input")):
        alike: dict[str, list[Sequence[Json]]] = {}
        for row in free:
            alike.setdefault(row[column], []).append(row)
        for place, case in list(new.items()):
            if equal := alike.get(getattr(case, part)):
                row_id, position, digest, _ = equal.pop()
                del new[place]
                if (position, digest) != (place, case.digest):
                    edited.append((row_id, place, case))
        free = [row for rows in alike.values() for row in rows]
        free.sort(key=lambda row: row[1], reverse=True)
    await remove([row[0] for row in free])
    await queries.update_rows(edited)
    await queries.insert_rows(board_id, list(new.items()))
    return bool(new or edited or free)


async def _make_room(board_id: str, index: int | None, count: int, limits: Limits) -> int:
    """The position of the first of `count` new rows."""
    present = await Row.filter(board_id=board_id).count()
    limits.check("rows", present + count, "rows on a board")
    if index is None:
        return present
    if not 0 <= index <= present:
        raise Invalid(f"`index` must be from 0 to {present:,}, not {index:,}.", field=["index"])
    await Row.filter(board_id=board_id, position__gte=index).update(position=F("position") + count)
    return index
