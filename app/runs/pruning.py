"""Deleting runs, and what only they refer to."""

from collections.abc import Collection
from datetime import timedelta
from functools import partial

from tortoise.queryset import QuerySet

from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.writes import WORKER_IDLE_SECONDS, write
from app.runs.models import Run
from app.runs.states import UNFINISHED

_EXISTS = (
    "(EXISTS (SELECT 1 FROM board_{0} WHERE id = c.board_{0}_id)"
    " OR EXISTS (SELECT 1 FROM trashed_{0} WHERE id = c.board_{0}_id))"
)


async def rescorings_of(run_ids: Collection[str]) -> list[str]:
    """The runs that tried another judge on these runs' labelled answers. No board has them."""
    rows = await sql.select_in(
        "SELECT r.id FROM review v JOIN run r ON r.id = v.rescoring_id WHERE v.run_id IN ({})", run_ids
    )
    return [row[0] for row in rows]


async def delete_runs(runs: QuerySet[Run]) -> None:
    """Inside a write of their organization, in which no other run can start to use their answers."""
    ids = [run_id for (run_id,) in await runs.values_list("id")]
    for run_id in (*await rescorings_of(ids), *ids):
        for table, user, pointer in (("answer", "cell", "answer_id"), ("row_text", "run_row", "text_id")):
            await sql.execute(
                f"DELETE FROM {table} WHERE id IN (SELECT {pointer} FROM {user} WHERE run_id = ?)"
                f" AND NOT EXISTS (SELECT 1 FROM {user} WHERE {pointer} = {table}.id AND run_id <> ?)",
                run_id,
                run_id,
            )
        # An answer that another run reuses keeps its calls, but they have no place in the list any more.
        await sql.execute(
            "UPDATE call SET listed_at = NULL WHERE (answer_id, cell_id) IN"
            " (SELECT answer_id, id FROM cell WHERE run_id = ?)",
            run_id,
        )
        await Run.filter(id=run_id).delete()


async def old_runs(runtime: Runtime, runs: QuerySet[Run]) -> list[str]:
    """Those of `runs` that ended more than `draft_days` ago, but for the latest `draft_runs`."""
    limits = runtime.limits
    old = await runs.filter(ended_at__lt=runtime.now() - timedelta(days=limits.draft_days)).values_list("id")
    latest = await runs.order_by("-created_at").limit(limits.draft_runs).values_list("id") if old else []
    return [run_id for (run_id,) in set(old) - set(latest)]


async def prune_board(runtime: Runtime, organization_id: str, board_id: str) -> None:
    """Delete the board's old runs, but for the shown and labelled ones, and those that a feature keeps."""
    runs = Run.filter(board_id=board_id)
    unlabelled = runs.filter(label=None)

    async def delete(run_id: str) -> None:
        # An unfinished run may yet give a cell's place back to any earlier one.
        busy = await runs.filter(on_board=True, status__in=UNFINISHED).exists()
        if busy or await _is_shown(run_id, board_id):
            return
        if not any([await keeps(run_id) for keeps in runtime.hooks.keeps_run]):
            await delete_runs(unlabelled.filter(id=run_id))

    for run_id in await old_runs(runtime, unlabelled):
        for hook in runtime.hooks.before_pruning:
            await hook(runtime, run_id)
        await write(organization_id, partial(delete, run_id), idle_seconds=WORKER_IDLE_SECONDS)


async def _is_shown(run_id: str, board_id: str) -> bool:
    """Whether the board shows a cell of the run, in a column and a row that it has or can get back."""
    # `|| ''` makes the database start from the run's cells, and not from the board's.
    return bool(
        await sql.select(
            "SELECT 1 FROM cell c WHERE c.run_id = ? AND c.shown_on || '' = ?"
            f" AND {_EXISTS.format('column')} AND {_EXISTS.format('row')} LIMIT 1",
            run_id,
            board_id,
        )
    )
