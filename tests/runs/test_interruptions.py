"""Runs that are cancelled, deleted, pruned around or left by their command."""

import asyncio

import pytest

from app.core.store.writes import write
from app.runs.board_runs import run_board
from app.runs.live.subscriptions import run_frames, run_updates
from app.runs.models import Run
from app.runs.planning.board_run import BoardRun
from app.runs.pruning import prune_board
from app.runs.results import board_analysis
from tests.support.api import eventually
from tests.support.editing import make_board, make_endpoint, prompt, read
from tests.support.fake_provider import Answer
from tests.support.running import SUMMARY, ended, quiz, run, runnable_board, start


async def comparison(api, field, identifier):
    found = (await read(api, field, identifier, f"summaries {{ {SUMMARY} }}"))["summaries"]
    return found[1]["comparisons"][0] if len(found) == 2 else {"wins": 0}


async def cancel_after_six_wins(api, board, run_id):
    """Six wins in a row pass an ordinary test, and no anytime-valid one."""

    async def six_wins():
        return (await comparison(api, "run", run_id))["wins"] == 6

    await eventually(six_wins)
    await api.mutate("cancelRun", runId=run_id)
    await ended(api, run_id)
    for where in (("run", run_id), ("board", board["id"])):
        found = await comparison(api, *where)
        assert (found["wins"], found["decision"], found["anytime"]) == (6, "INCONCLUSIVE", True), where


async def test_cancelling_the_judges_is_an_early_stop(api, fake):
    def respond(call):
        if call.model == "small":
            return Answer(call.prompt)
        verdict = "true" if "candidate" in call.prompt else "false"
        return Answer(f'{{"reasoning": "so", "value": {verdict}}}', hang="row-6" in call.prompt)

    fake.respond = respond
    judge = ("judge", {"rubric": "It is good.", "model": "large"})
    rows = [f"row-{row}" for row in range(7)]
    board = await runnable_board(api, fake, ["{{input}}", "candidate {{input}}"], rows, [judge])
    run_id = await start(api, board)
    await eventually(lambda: len(fake.calls) == 28)
    await cancel_after_six_wins(api, board, run_id)


async def test_cancelling_is_an_early_stop_also_where_older_answers_come_back(api, fake):
    passes = (lambda row: False, lambda row: False, lambda row: row < 6 or Answer(hang=True))
    board = await quiz(api, fake, 7, *passes)
    await api.mutate("removeColumn", id=board["columns"][2]["id"])
    await run(api, board)
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=prompt("2 {{input}}"))
    await cancel_after_six_wins(api, board, await start(api, board))

    scored = await run(api, board, "scoreBoard")
    for where in (("run", scored["id"]), ("board", board["id"])):
        assert (await comparison(api, *where))["decision"] == "INCONCLUSIVE"


async def test_no_winner_is_read_from_a_board_on_which_a_run_starts_meanwhile(api, fake, monkeypatch):
    board = await quiz(api, fake, 7, lambda row: False, lambda row: True)
    await run(api, board)
    fake.respond = lambda call: Answer(hang=True)
    scorers = board_analysis.board_scorers

    async def after_a_start(board_id):
        monkeypatch.undo()
        await start(api, board, rowIds=[board["rows"]["nodes"][0]["id"]], rerun=True)
        return await scorers(board_id)

    monkeypatch.setattr(board_analysis, "board_scorers", after_a_start)
    assert (await comparison(api, "board", board["id"]))["decision"] == "INCONCLUSIVE"


async def test_watchers_see_the_end_of_a_run_that_is_deleted_between_two_looks(api, fake, runtime, admin):
    fake.respond = lambda call: Answer(hang=True)
    run_id = await start(api, await runnable_board(api, fake))
    await eventually(lambda: fake.open == 2)
    frames, updates = run_frames(runtime, admin, run_id), run_updates(runtime, admin)
    await anext(frames), await anext(updates)
    await write(admin.organization_id, Run.filter(id=run_id).delete)

    async with asyncio.timeout(10):
        last = [[frame.run async for frame in frames][-1], (await anext(updates)).run]
    await updates.aclose()
    assert [(one.status, one.cancelled, one.unsettled) for one in last] == [("CANCELLED", 2, 0)] * 2


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "1", "PROOFBOARD_LIMIT_DRAFT_DAYS": "0"}], indirect=True
)
async def test_pruning_spares_the_answers_that_an_unfinished_run_will_reuse(
    api, fake, runtime, admin, monkeypatch
):
    board = await runnable_board(api, fake)
    first = await run(api, board)
    await unattended_run(runtime, admin, board, monkeypatch)
    await api.mutate("removeRows", boardId=board["id"], rowIds=[row["id"] for row in board["rows"]["nodes"]])
    await prune_board(runtime, admin.organization_id, board["id"])
    assert await Run.exists(id=first["id"])


async def unattended_run(runtime, caller, board, monkeypatch):
    """The run of a command that was killed as it started."""

    async def store():
        started = await run_board(runtime, caller, BoardRun(board["id"]))
        await Run.filter(id=started.id).update(by_command=True)
        return started.id

    with monkeypatch.context() as patch:
        patch.setattr(runtime, "enqueue", lambda *_: None)
        return await write(caller.organization_id, store)


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LEASE": "1"}], indirect=True)
async def test_a_dead_command_does_not_hold_a_target_for_ever(api, fake, runtime, admin, monkeypatch):
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
    boards = [await make_board(api, inputs=["q"], columns=[{"targetId": target}]) for _ in range(2)]
    dead = await unattended_run(runtime, admin, boards[0], monkeypatch)
    async with asyncio.timeout(15):
        assert (await run(api, boards[1]))["status"] == "COMPLETED"
    assert (await read(api, "run", dead, "status"))["status"] == "CANCELLED"
