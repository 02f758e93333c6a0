"""Killed and stopped processes: a run goes on, and the provider's own log shows what was paid for."""

import asyncio
import itertools
import random
import signal
import threading

import pytest

from tests.support.api import eventually
from tests.support.deployment import Watcher, stop
from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.running import ended, runnable_board, start

CELLS, CONCURRENCY, KILLS = 1_000, 32, 4
SHORT_LEASE = {"PROOFBOARD_LEASE": "1.5", "PROOFBOARD_WORKER_CALLS": "20"}


async def ledger_calls(api, run_id):
    spend = await api.query("query($id: ID) { spend(runId: $id) { nodes { calls } } }", id=run_id)
    return spend["spend"]["nodes"][0]["calls"]


@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize("environment", [SHORT_LEASE], indirect=True, ids=[""])
async def test_a_run_survives_kills_at_random_points(deployment, fake, seed):
    chance, numbers = random.Random(seed), itertools.count()
    points = sorted(chance.sample(range(50, CELLS - 200), KILLS))
    victims = chance.sample(["server", "worker"] * (KILLS // 2), KILLS)
    answers = {}

    async def respond(call):
        number = next(numbers)
        answers[call.request_id] = text = f"answer {number} to {call.prompt}"
        # So that the run cannot end while a process is still starting, with kills to come.
        while points and number > points[0] + 100:
            await asyncio.sleep(0.01)
        return Answer(text, delay=random.Random(number).uniform(0, 0.005))

    fake.respond = respond
    server, workers = await deployment.with_workers(2)
    worker = workers[-1]
    async with server.api() as api:
        rows = [f"row {number}" for number in range(CELLS // 2)]
        board = await runnable_board(api, fake, ["A {{input}}", "B {{input}}"], rows, concurrency=CONCURRENCY)
        run_id = await start(api, board)
    watcher = Watcher(server, run_id)
    for victim in victims:
        await eventually(lambda: len(fake.calls) >= points[0])
        await stop(server if victim == "server" else worker, signal.SIGKILL)
        if victim == "server":
            server = watcher.server = await deployment.server()
        else:
            worker = await deployment.worker()
        del points[0]
    await watcher.ended

    assert watcher.status == "COMPLETED"
    assert len(watcher.announced) == len({call.prompt for call in fake.calls}) == CELLS
    # Each answer is different, so this is also that none was asked for again after it had been stored.
    assert {name: cell["output"] for name, (cell, _) in watcher.announced.items()} == answers
    assert all(call.started_at < watcher.announced[call.request_id][1] for call in fake.calls)
    assert CELLS < len(fake.calls) <= CELLS + KILLS * CONCURRENCY
    async with server.api() as api:
        progress = (await read(api, "run", run_id, "progress { total done }"))["progress"]
        assert progress == {"total": CELLS, "done": CELLS}
        # An entry's key is its call's request id, so as many entries as cells is one for each.
        assert await ledger_calls(api, run_id) == CELLS
    reader = Watcher(server, run_id)
    await reader.ended
    assert reader.texts == answers


@pytest.mark.parametrize("environment", [{"PROOFBOARD_DRAIN": "100"}], indirect=True, ids=[""])
async def test_sigterm_stores_the_open_calls_and_starts_no_more(deployment, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer(f"{call.prompt} in full", gate=gate, gate_after=1)
    server, [worker] = await deployment.with_workers(1)
    async with server.api() as api:
        run_id = await start(api, await runnable_board(api, fake, rows="abcdefgh", concurrency=3))
    await eventually(lambda: fake.open == 3)

    worker.popen.terminate()
    await eventually(lambda: "open calls finish first" in worker.stderr)
    gate.set()
    assert await asyncio.to_thread(worker.popen.wait) == 0
    assert [call.completed for call in fake.calls] == [True] * 3

    successor = await deployment.worker()
    async with (server if deployment.scaled else successor).api() as api:
        done = await ended(api, run_id)
    assert [cell["output"] for cell in done["cells"]] == [f"{row} in full" for row in "abcdefgh"]
    assert len(fake.calls) == 8


@pytest.mark.set_ups("scaled")
@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_DRAIN": "0.1", "PROOFBOARD_LEASE": "1000"}], indirect=True, ids=[""]
)
async def test_a_call_that_outlasts_the_drain_is_handed_on_without_waiting_for_the_lease(deployment, fake):
    fake.respond = lambda call: Answer(call.prompt, hang=len(fake.calls) == 1)
    server, [worker] = await deployment.with_workers(1)
    async with server.api() as api:
        run_id = await start(api, await runnable_board(api, fake, rows="a"))
        await eventually(lambda: fake.open)
        assert await stop(worker) == 0
        await deployment.worker()

        assert (await ended(api, run_id))["progress"]["done"] == 1
        assert await ledger_calls(api, run_id) == 1
