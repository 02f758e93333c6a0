"""Running, scoring and estimating a board."""

from app.access.callers import Caller, Permission, fetch
from app.boards.models import Board
from app.runs.models import Run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.generating import BoardRun, plan_board_run
from app.runs.planning.scoring import BoardScoring, plan_scoring
from app.runs.planning.starting import start_run, started_before
from app.runtime import Runtime
from app.store.writes import atomic


@atomic
async def run_board(runtime: Runtime, caller: Caller, wanted: BoardRun) -> Run:
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, wanted.board_id, "board", "board_id")
    if earlier := await started_before(caller, board.id, wanted.options.idempotency_key):
        return earlier
    return await start_run(runtime, caller, await plan_board_run(runtime, caller, board, wanted))


@atomic
async def score_board(runtime: Runtime, caller: Caller, wanted: BoardScoring) -> Run:
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, wanted.board_id, "board", "board_id")
    return await start_run(runtime, caller, await plan_scoring(runtime, caller, board, wanted))


async def estimate_board(runtime: Runtime, caller: Caller, wanted: BoardRun) -> Estimate:
    """Refuses whatever configuration `run_board` would refuse. Its refusals may quote a row."""
    caller.require(Permission.GET, Permission.READ_BODY)
    board = await fetch(caller, Board, wanted.board_id, "board", "board_id")
    plan = await plan_board_run(runtime, caller, board, wanted, may_overlap=True)
    return await estimate_plan(runtime, caller, plan)
