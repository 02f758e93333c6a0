"""Deleting and restoring boards.

Every query is limited to its caller's organization. So a deleted board, with its runs, reviews, traces and
reusable answers, is handed to an organization that no caller has, and no query needs to know of the trash.
"""

from tortoise.queryset import QuerySet

from app.access.callers import Caller, Permission, fetch
from app.boards.columns import copy_name
from app.boards.edits import announce, record_edit
from app.boards.models import Board, TrashKind
from app.boards.scorers import chosen_scorer_ids, link_scorers
from app.boards.trashing import TRASH_OF, new_item
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import write
from app.runs.cancelling import force_to_end
from app.runs.models import Run
from app.runs.pruning import rescorings_of
from app.runs.states import UNFINISHED

RESTORED = "restored"

_ANSWERS = (
    "UPDATE answer SET organization_id = ? WHERE reuse_key || '' <> ''"
    " AND id IN (SELECT answer_id FROM cell WHERE run_id = ?)"
)
# `|| ''` makes the database start from the answer, and not from the organization's runs.
_UNUSED = (
    " AND NOT EXISTS (SELECT 1 FROM cell c JOIN run r ON r.id = c.run_id"
    " WHERE c.answer_id = answer.id AND r.organization_id || '' = ?)"
)


async def delete_board(runtime: Runtime, caller: Caller, board_id: str) -> None:
    """Its runs are cancelled first, so that what they have spent reaches the ledger."""
    caller.require(Permission.DELETE)
    organization_id, trash = caller.organization_id, TRASH_OF + caller.organization_id

    async def delete_if_idle() -> list[Run]:
        """Otherwise it gives the unfinished runs."""
        board = await fetch(caller, Board, board_id, "board", "id")
        run_ids = await _run_ids(board.id)
        if unfinished := [run for run in await Run.filter(status__in=UNFINISHED) if run.id in run_ids]:
            return unfinished
        await new_item(runtime, caller, TrashKind.BOARD, board.id, board.name)
        await _hand_over(board.id, run_ids, trash)
        await sql.execute_many(_ANSWERS + _UNUSED, [(trash, run_id, organization_id) for run_id in run_ids])
        # Their keys are free again, as those of any deleted run are.
        await Run.filter(board_id=board.id).update(idempotency_digest=None)
        announce(runtime, board.id)
        return []

    while unfinished := await write(organization_id, delete_if_idle):
        for run in unfinished:
            await force_to_end(runtime, run)


async def restore_board(runtime: Runtime, caller: Caller, board_id: str) -> Board:
    """Inside a write. Where its file has been run meanwhile, the file keeps the newer board."""
    caller.require(Permission.DELETE)
    board, run_ids = await Board.get(id=board_id), await _run_ids(board_id)
    others: QuerySet[Board] = Board.filter(organization_id=caller.organization_id)
    if board.name in (taken := {name for (name,) in await others.values_list("name")}):
        board.name = copy_name(board.name, runtime.limits, taken, RESTORED)
    if board.file_path and await others.filter(file_path=board.file_path).exists():
        board.file_path = None
        await board.save(update_fields=["file_path"])
    await _hand_over(board.id, run_ids, caller.organization_id)
    await sql.execute_many(_ANSWERS, [(caller.organization_id, run_id) for run_id in run_ids])
    # A scorer that was deleted meanwhile has left a gap.
    await link_scorers(board.id, await chosen_scorer_ids(board.id))
    await record_edit(runtime, caller, board)
    return await Board.get(id=board.id)


async def _run_ids(board_id: str) -> set[str]:
    own = {run_id for (run_id,) in await Run.filter(board_id=board_id).values_list("id")}
    return {*own, *await rescorings_of(own)}


async def _hand_over(board_id: str, run_ids: set[str], organization_id: str) -> None:
    await Board.filter(id=board_id).update(organization_id=organization_id)
    for table, of_run in (
        ("run", "id = ?"),
        ("review", "run_id = ?"),
        ("call", "(answer_id, cell_id) IN (SELECT answer_id, id FROM cell WHERE run_id = ?)"),
    ):
        statement = f"UPDATE {table} SET organization_id = ? WHERE {of_run}"
        await sql.execute_many(statement, [(organization_id, run_id) for run_id in run_ids])
