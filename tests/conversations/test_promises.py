"""Budgets, crashes, cancellations and watchers in the middle of a loop, by the provider's own log."""

import asyncio
import json
import signal
import threading
from collections import Counter
from decimal import Decimal

import pytest

from app.runs.answers.models import StoredCheckpoint
from app.runs.models import RunColumn
from tests.support.agents import agent, agent_board, calling, results_in, said, steps_of, tool
from tests.support.api import eventually
from tests.support.board_files import write_board
from tests.support.deployment import Deployment, stop
from tests.support.editing import make_endpoint, make_scorer, read
from tests.support.fake_provider import Answer
from tests.support.processes import proofboard, started
from tests.support.running import ended, run, start

FRAMES = """subscription($id: ID!) { runFrames(runId: $id) {
    cells { status stepCount steps { kind text } } deltas { channel text replace }
} }"""


def tokens(calls):
    return sum(call.input_tokens + call.output_tokens for call in calls)


async def ledger(api, run_id):
    found = await api.query("query($id: ID) { spend(runId: $id) { nodes { calls } } }", id=run_id)
    return found["spend"]["nodes"][0]["calls"]


async def test_a_run_of_endless_agents_ends_under_its_budget(api, fake):
    fake.respond = lambda call: calling(("order", {"id": "1"}), text="w " * 60)
    column = agent({"order": "r " * 400}, maxSteps=6, params={"max_tokens": 64})
    board = await agent_board(api, fake, column, [f"row {number}" for number in range(40)])
    for budget, most in [({"tokens": 60_000}, 60_000), ({"usd": "0.06"}, 60_000), ({"tokens": 5_000}, 5_000)]:
        fake.calls.clear()
        ran = await run(api, board, budget=budget, rerun=True)
        nanos = sum(call.input_tokens * 1_000 + call.output_tokens * 2_000 for call in fake.calls)
        assert (ran["status"], ran["stopReason"]) == ("COMPLETED", "BUDGET_EXHAUSTED")
        assert 0 < (nanos / 1_000 if "usd" in budget else tokens(fake.calls)) <= most
        assert Decimal(ran["spent"]) * 10**9 == nanos and await ledger(api, ran["id"]) == len(fake.calls)
        asked = Counter(call.prompt for call in fake.calls)
        done = [cell for cell in ran["cells"] if cell["status"] == "DONE"]
        assert len(done) == list(asked.values()).count(6) and max(asked.values()) <= 6
        # The budget is not spread over conversations that all break off.
        assert len(asked) == 1 if most == 5_000 else len(done) >= max(4, len(asked) - 2), asked


@pytest.mark.set_ups("embedded", "scaled")
@pytest.mark.parametrize("environment", [{"PROOFBOARD_LEASE": "1.5"}], indirect=True, ids=[""])
async def test_after_a_kill_in_step_3_of_5_only_that_step_is_asked_again(environment, fake):
    killed = threading.Event()

    def respond(call):
        if call.kind == "endpoint":
            return Answer(f"result {len(fake.calls)}")
        step = len(results_in(call)) + 1
        if step == 5:
            return Answer("Done.")
        return calling(
            ("search", {"id": str(step)}), reasoning=f"Thought {step}", hang=step == 3 and not killed.is_set()
        )

    fake.respond = respond
    with Deployment(environment) as deployment:
        server, [worker] = await deployment.with_workers(1)
        async with server.api() as api:
            await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
            board = await agent_board(api, fake, agent({"search": {"target": "app"}}))
            run_id = await start(api, board, budget={"tokens": 100_000})
        await eventually(lambda: len(fake.calls) == 5)
        await stop(worker, signal.SIGKILL)
        killed.set()
        successor = await deployment.worker()
        async with (server if deployment.scaled else successor).api() as api:
            [cell] = (await ended(api, run_id))["cells"]
            steps, paid = await steps_of(api, cell), await ledger(api, run_id)
            traces = (await api.query("{ traces { totalCount } }"))["traces"]["totalCount"]

    chats = [call for call in fake.calls if call.kind == "openai"]
    assert [len(results_in(call)) + 1 for call in chats] == [1, 2, 3, 3, 4, 5]
    assert (chats[2].body, chats[2].request_id) == (chats[3].body, chats[3].request_id)
    assert [call.body["arguments"]["id"] for call in fake.calls if call.kind == "endpoint"] == list("1234")
    assert [step["text"] for step in steps[1::2]] == ["result 2", "result 4", "result 7", "result 9"]
    assert (cell["output"], paid, traces) == ("Done.", 9, 5)
    assert cell["usage"]["billedTokens"] == tokens(chats[:2] + chats[3:])


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LEASE": "1.5"}], indirect=True, ids=[""])
async def test_the_next_command_goes_on_from_where_a_killed_one_was(environment, fake, tmp_path):
    def respond(call):
        step = len(results_in(call)) + 1
        reply = calling(("refund", {"id": f"{call.prompt}{step}"}), hang=step == 3 and len(fake.calls) <= 6)
        return Answer("Done.") if step == 4 else reply

    fake.respond = respond
    (tmp_path / "tools.py").write_text(
        "def refund(id):\n    with open('log', 'a') as log: print(id, file=log)\n"
    )
    results = {"refund": {"python": "tools.py:refund"}}
    keys = {
        "columns": [{"prompt": "{{input}}", "tools": [tool("refund")], "tool_results": results}],
        "scorers": [],
    }
    arguments = ("run", write_board(tmp_path, fake, rows=["a", "b"], **keys), "--allow-code", "--json")
    with started(*arguments, environment=environment) as process:
        await eventually(lambda: len(fake.calls) == 6)
        await stop(process, signal.SIGKILL)
    write_board(tmp_path, fake, rows=["a", "c"], **keys)
    done = await asyncio.to_thread(proofboard, *arguments, environment=environment)

    assert [len(cell["steps"]) for cell in json.loads(done.stdout)["cells"]] == [7, 7]
    assert [len(results_in(call)) + 1 for call in fake.calls if call.prompt == "a"] == [1, 2, 3, 3, 4]
    assert sorted((tmp_path / "log").read_text().split()) == ["a1", "a2", "a3", "b1", "b2", "c1", "c2", "c3"]


@pytest.mark.set_ups("embedded", "scaled")
async def test_a_late_watcher_gets_the_steps_so_far_and_then_the_rest(api, fake):
    gates = {name: threading.Event() for name in ("second", "tool")}

    def respond(call):
        if call.kind == "endpoint":
            return Answer("slow", gate=gates["tool"] if call.body["arguments"]["id"] == "2" else None)
        step = len(results_in(call)) + 1
        if step == 2:
            return calling(("search", {"id": "2"}), text="Second try", gate=gates["second"], gate_after=1)
        return calling(("search", {"id": "1"}), text="First") if step == 1 else Answer("Done.")

    fake.respond = respond
    await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
    run_id = await start(api, await agent_board(api, fake, agent({"search": {"target": "app"}})))
    await eventually(lambda: len(fake.calls) == 3 and fake.calls[2].output_tokens)
    steps, text = [], ""

    async def watch_until(frames, wanted):
        nonlocal steps, text
        while (steps, text) != wanted:
            frame = (await anext(frames))["runFrames"]
            for cell in frame["cells"]:
                steps = said(cell["steps"] or ())
                assert len(steps) == cell["stepCount"]
                text = text if cell["status"] == "RUNNING" else None
            for delta in frame["deltas"]:
                text = delta["text"] if delta["replace"] else text + delta["text"]

    every = [
        ("MODEL", "First"),
        ("TOOL", "slow"),
        ("MODEL", "Second try"),
        ("TOOL", "slow"),
        ("MODEL", "Done."),
    ]
    async with asyncio.timeout(30), api.subscribe(FRAMES, id=run_id) as frames:
        await watch_until(frames, (every[:2], "Second"))
        gates["second"].set()
        await watch_until(frames, (every[:3], ""))
        gates["tool"].set()
        await watch_until(frames, (every, None))
    assert not await StoredCheckpoint.exists()


async def test_agents_and_their_judges_stay_within_the_credit_and_leave_none_of_it_held(api, fake):
    def respond(call):
        if "tools" not in call.body:
            return Answer('{"reasoning": "so", "value": true}')
        return Answer("Done.") if len(results_in(call)) == 2 else calling(("order", {"id": "1"}))

    fake.respond = respond
    column = agent({"order": "long " * 2_000}, params={"max_tokens": 32})
    board = await agent_board(api, fake, column, [f"row {number}" for number in range(30)])
    judge = await make_scorer(api, "good", "judge", config={"rubric": "It is good."})
    await api.mutate("setBoardScorers", boardId=board["id"], scorerIds=[judge])
    organization = (await api.query("{ viewer { organization { id } } }"))["viewer"]["organization"]["id"]
    await api.mutate("updateOrganization", id=organization, credit="0.12")
    ran = await run(api, board)

    nanos = sum(call.input_tokens * 1_000 + call.output_tokens * 2_000 for call in fake.calls)
    left = (await api.query("{ viewer { organization { credit } } }"))["viewer"]["organization"]["credit"]
    assert (
        ran["stopReason"] == "CREDIT_EXHAUSTED"
        and 0 < Decimal(left) == Decimal("0.12") - Decimal(nanos) / 10**9
    )
    done = [cell for cell in ran["cells"] if cell["status"] == "DONE"]
    assert len(done) >= 10 and all(cell["scores"][0]["passed"] for cell in done)
    assert [len(step["text"]) for step in await steps_of(api, done[0])] == [0, 10_000, 0, 10_000, 5]
    assert await RunColumn.filter(run_id=ran["id"]).values_list("held_nanos", "used_nanos") == [(0, nanos)]


async def test_a_cancelled_conversation_keeps_its_steps_and_is_charged_for_each(api, fake):
    def respond(call):
        return calling(("order", {"id": "1"}), text="Looking now", hang=len(results_in(call)) == 2)

    fake.respond = respond
    run_id = await start(api, await agent_board(api, fake, agent({"order": "lost"})))
    await eventually(lambda: len(fake.calls) == 3 and fake.calls[2].output_tokens == 2)
    assert await ledger(api, run_id) == 2 and Decimal((await read(api, "run", run_id, "spent"))["spent"])
    await api.mutate("cancelRun", runId=run_id)
    [cell] = (await ended(api, run_id))["cells"]
    assert (cell["status"], cell["finishReason"], await ledger(api, run_id)) == ("CANCELLED", None, 3)
    assert [step["kind"] for step in await steps_of(api, cell)] == ["MODEL", "TOOL"] * 2 + ["MODEL"]
