"""Deleting a board's old draft runs."""

from app.runs.models import Run
from app.runs.states import UNFINISHED
from app.runtime import Runtime
from app.store import sql
from app.store.writes import write

# A success that a later failure covers is still there to be reused.
_RUNS_IN_USE = """
    SELECT DISTINCT c.run_id, CASE WHEN c.status <> 'DONE' THEN p.run_id END FROM cell c
    JOIN board_column k ON k.id = c.board_column_id JOIN board_row r ON r.id = c.board_row_id
    LEFT JOIN cell p ON p.id = c.prior_id WHERE c.shown_on = ?
"""
# Also where their rows or columns have been removed meanwhile.
_STILL_TO_BE_READ = "SELECT DISTINCT p.run_id FROM cell c JOIN cell p ON p.id = c.prior_id WHERE c.run_id = ?"


async def prune_drafts(runtime: Runtime, organization_id: str, board_id: str) -> None:
    """Keep the latest ones, and any whose cells the board shows or an unfinished run may reuse."""
    runs = await Run.filter(board_id=board_id).order_by("-created_at").values_list("id", "status")
    old = {run_id for run_id, status in runs[runtime.limits.draft_runs :] if status not in UNFINISHED}

    async def delete() -> None:
        in_use = {run_id for pair in await sql.select(_RUNS_IN_USE, board_id) for run_id in pair}
        for run in await Run.filter(board_id=board_id, status__in=UNFINISHED):
            in_use |= {row[0] for row in await sql.select(_STILL_TO_BE_READ, run.id)}
        for run_id in old - in_use:
            await Run.filter(id=run_id).delete()

    if old:
        await write(organization_id, delete)
