"""Running, scoring and estimating a board."""

from app.access.callers import Caller, Permission, fetch
from app.boards.models import Board
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.runs.models import Run
from app.runs.planning.board_run import BoardRun, plan_board_run
from app.runs.planning.estimates import Estimate, estimate_plan
from app.runs.planning.idempotency import Idempotency, started_before
from app.runs.planning.rescoring import BoardScoring, plan_scoring
from app.runs.planning.starting import start_run


@atomic
async def run_board(runtime: Runtime, caller: Caller, wanted: BoardRun) -> Run:
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, wanted.board_id, "board", "board_id")
    once = Idempotency.of(caller, wanted.options.idempotency_key, wanted, board.id)
    return await started_before(once) or await start_run(
        runtime, caller, await plan_board_run(runtime, caller, board, wanted), once
    )


@atomic
async def score_board(runtime: Runtime, caller: Caller, wanted: BoardScoring) -> Run:
    caller.require(Permission.UPDATE)
    board = await fetch(caller, Board, wanted.board_id, "board", "board_id")
    once = Idempotency.of(caller, wanted.options.idempotency_key, wanted, board.id)
    return await started_before(once) or await start_run(
        runtime, caller, await plan_scoring(runtime, caller, board, wanted), once
    )


async def estimate_board(runtime: Runtime, caller: Caller, wanted: BoardRun) -> Estimate:
    """Refuses whatever configuration `run_board` would refuse. Its refusals may quote a row."""
    caller.require(Permission.GET, Permission.READ_BODY)
    board = await fetch(caller, Board, wanted.board_id, "board", "board_id")
    plan = await plan_board_run(runtime, caller, board, wanted, may_overlap=True)
    return await estimate_plan(runtime, caller, plan)
