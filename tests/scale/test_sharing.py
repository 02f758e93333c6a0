"""Several servers and workers as one service."""

import asyncio
import threading

import pytest

from tests.support.api import eventually
from tests.support.deployment import Watcher, stop
from tests.support.editing import make_board, prompt
from tests.support.fake_provider import Answer
from tests.support.running import ended, make_lab, run, runnable_board, start

FOUR_CALLS_EACH = {"PROOFBOARD_WORKER_CALLS": "4", "PROOFBOARD_LEASE": "60"}


@pytest.mark.set_ups("scaled")
@pytest.mark.parametrize("environment", [FOUR_CALLS_EACH], indirect=True, ids=[""])
async def test_any_server_shows_every_workers_text_and_a_client_resumes_on_another(deployment, fake):
    first_gate, second_gate, rows = threading.Event(), threading.Event(), "abcdefghijklmnop"
    fake.respond = lambda call: Answer(
        f"{call.prompt} é so far", gate=first_gate if call.prompt < "i" else second_gate, gate_after=2
    )
    (first, _), second = await asyncio.gather(deployment.with_workers(2), deployment.server())
    async with first.api() as api:
        run_id = await start(api, await runnable_board(api, fake, rows=rows))
    await eventually(lambda: fake.open == 8)

    watcher = Watcher(second, run_id)
    await eventually(lambda: sorted(watcher.texts.values()) == [f"{row} é" for row in rows[:8]])
    first_gate.set()
    await eventually(lambda: sorted(watcher.texts.values())[8:] == [f"{row} é" for row in rows[8:]])
    watcher.server = first
    watcher.texts.clear()
    assert await stop(second) == 0
    await eventually(lambda: sorted(watcher.texts.values()) == [f"{row} é" for row in rows[8:]])
    second_gate.set()
    await watcher.ended

    assert sorted(cell["output"] for cell, _ in watcher.announced.values()) == [
        f"{row} é so far" for row in rows
    ]
    assert len(fake.calls) == 16


@pytest.mark.parametrize("environment", [FOUR_CALLS_EACH], indirect=True, ids=[""])
async def test_a_providers_concurrency_holds_across_processes_and_runs(deployment, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate, first_delay=0.02)
    server, _ = await deployment.with_workers(3)
    async with server.api() as api:
        column = prompt(providerId=await make_lab(api, fake, concurrency=10))
        boards = [await make_board(api, inputs=map(str, range(60)), columns=[column]) for _ in range(3)]
        run_ids = [await start(api, board) for board in boards]
        await eventually(lambda: fake.open >= 10)
        gate.set()
        assert [(await ended(api, run_id))["progress"]["done"] for run_id in run_ids] == [60] * 3
    assert (fake.peak_open, len(fake.calls)) == (10, 180)


@pytest.mark.set_ups("scaled")
async def test_a_server_with_redis_leaves_the_work_to_workers_and_one_without_does_it(deployment, fake):
    server = await deployment.server()
    async with server.api() as api:
        board = await runnable_board(api, fake)
        run_id = await start(api, board)
        await asyncio.sleep(1)
        assert not fake.calls

        del deployment.environment["PROOFBOARD_REDIS_URL"]
        without_redis = await deployment.server()
        assert (await ended(api, run_id))["progress"]["done"] == 2
    async with without_redis.api() as api:
        assert (await run(api, board, rerun=True))["progress"]["done"] == 2


@pytest.mark.set_ups("scaled")
async def test_processes_that_start_together_set_up_an_empty_database(deployment, postgres, fake):
    with postgres.database() as url, deployment:
        deployment.environment["PROOFBOARD_DATABASE_URL"] = url.replace("postgres", "postgresql", 1)
        deployment.environment["PROOFBOARD_DATABASE_URL"] += "?sslmode=disable"
        server, _ = await deployment.with_workers(2)
        async with server.api() as api:
            assert (await run(api, await runnable_board(api, fake)))["progress"]["done"] == 2
        assert "ERROR" not in deployment.printed
