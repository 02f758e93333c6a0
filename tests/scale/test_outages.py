"""A lost Redis, a lost database, a full disk and a paused worker."""

import asyncio
import signal
import sqlite3
import sys
import threading
import time
from contextlib import aclosing, closing

import asyncpg
import psutil
import pytest

from tests.support.api import eventually
from tests.support.deployment import Watcher, stop
from tests.support.editing import make_board, read
from tests.support.fake_provider import Answer
from tests.support.functions import column, function_column, offered
from tests.support.mixed_run import mixed_run
from tests.support.running import ended, run, runnable_board, start
from tests.support.services import PASSWORD


async def health(api):
    reply = await api.request("GET", "/healthz")
    return reply.status, reply.json["status"]


async def becomes(api, expected):
    async def holds():
        return await health(api) == expected

    await eventually(holds)


@pytest.mark.set_ups("scaled")
async def test_losing_redis_and_its_data_loses_nothing(deployment, fake, redis):
    gate = threading.Event()
    fake.respond = lambda call: Answer(f"{call.prompt} two three", gate=gate, gate_after=1)
    server = await deployment.server()
    async with server.api() as api:
        board = await runnable_board(api, fake)
        run_id = await start(api, board)
        watcher = Watcher(server, run_id)
        with redis.down():
            await becomes(api, (200, "degraded"))
            worker = await deployment.worker()
            await eventually(lambda: fake.open == 2)
            gate.set()
            await watcher.ended
            assert sorted(watcher.texts.values()) == ["a two three", "b two three"]
            assert (await run(api, board, rerun=True))["progress"]["done"] == 2

        await becomes(api, (200, "ok"))
        await eventually(lambda: "Redis is back" in worker.stderr)
        assert len(fake.calls) == 4
        respond = fake.respond
        async with mixed_run(server, api, fake) as mixed:
            with redis.down():
                await becomes(api, (200, "degraded"))
                mixed.gate.set()
                await eventually(lambda: "agent found <a>" in mixed.watcher.texts.values())
            await mixed.check()

        fake.respond = respond
        fake.calls.clear()
        gate.clear()
        watcher = Watcher(server, await start(api, board, rerun=True))
        await eventually(lambda: sorted(watcher.texts.values()) == ["a", "b"])

        redis.popen.send_signal(signal.SIGSTOP)
        try:
            gate.set()
            await watcher.ended
            assert (await run(api, board, rerun=True))["progress"]["done"] == 2
            assert await asyncio.gather(stop(worker), stop(server)) == [0, 0]
        finally:
            redis.popen.send_signal(signal.SIGCONT)
    assert len(fake.calls) == 4
    assert worker.stderr.partition("Redis is back")[0].count("is out of reach") == 1
    assert PASSWORD not in deployment.printed and "Traceback" not in deployment.printed


@pytest.mark.set_ups("embedded")
@pytest.mark.parametrize("environment", [{"PROOFBOARD_FUNCTION_WAIT": "0.04"}], indirect=True, ids=[""])
async def test_a_function_is_not_given_up_while_the_bus_cannot_reach_its_host(api, runtime):
    async with offered(api, column(lambda: "")):
        [function] = (await api.query("{ functions { id } }"))["functions"]
    await eventually(lambda: not runtime.bus.may_be_heard(function["id"]))
    runtime.bus.connected, asked = False, []
    with runtime.bus.listening(function["id"], asked.append):
        run_id = await start(api, await make_board(api, inputs=["a"], columns=[function_column()]))
        # Four unanswered checks are the whole of its wait.
        await eventually(lambda: len(asked) > 20)
    runtime.bus.connected = True
    assert (await ended(api, run_id))["cells"][0]["error"]["code"] == "FUNCTION_GONE"


@pytest.mark.set_ups("scaled")
@pytest.mark.parametrize("environment", [{"PROOFBOARD_LEASE": "6"}], indirect=True, ids=[""])
async def test_answers_outlast_a_database_that_is_lost_for_longer_than_a_lease(deployment, fake, postgres):
    server, workers = await deployment.with_workers(2)
    async with server.api() as api, mixed_run(server, api, fake) as mixed:
        with postgres.down():
            mixed.gate.set()
            assert await health(api) == (503, "unavailable")
            for answer in (
                await api.raw("{ boards { totalCount } }"),
                await api.raw_mutation("createBoard", name="Lost"),
            ):
                assert not answer.get("data")
                assert answer["errors"][0]["message"].startswith("The database could not be")
            await eventually(lambda: any("waits for the database" in worker.stderr for worker in workers))
            await asyncio.sleep(6)
            mixed.check_nothing_went_on()
        await mixed.check()
        assert await health(api) == (200, "ok")
    assert PASSWORD not in deployment.printed


@pytest.mark.set_ups("embedded")
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's file sizes.")
async def test_a_full_disk_gives_a_clear_error_and_the_run_goes_on_once_there_is_room(deployment, fake):
    server = await deployment.server()
    process = psutil.Process(server.popen.pid)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    async with server.api() as api, mixed_run(server, api, fake) as mixed:
        # Room for its log, and none for the database, whose journal is longer already.
        process.rlimit(psutil.RLIMIT_FSIZE, (30_000, roomy[1]))
        mixed.gate.set()
        await eventually(lambda: "waits for the database. The database could not be written" in server.stderr)

        answer = await api.raw_mutation("createBoard", name="Lost")
        assert answer["errors"][0]["message"].startswith("The database could not be written")
        assert await read(api, "run", mixed.id, "status") == {"status": "RUNNING"}
        mixed.check_nothing_went_on()

        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        await mixed.check()
        assert await api.query("{ boards { totalCount } }") == {"boards": {"totalCount": 1}}


@pytest.mark.set_ups("embedded")
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's file sizes.")
async def test_a_server_that_stops_on_a_full_disk_says_what_was_lost(deployment, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate)
    server = await deployment.server()
    async with server.api() as api:
        run_id = await start(api, await runnable_board(api, fake, rows="abcd", concurrency=3))
        await eventually(lambda: fake.open == 3)
        psutil.Process(server.popen.pid).rlimit(psutil.RLIMIT_FSIZE, (30_000, 30_000))
        frames = api.subscribe(
            "subscription($id: ID!) { runFrames(runId: $id) { run { error { code message } } } }", id=run_id
        )
        gate.set()
        async with aclosing(frames):
            error = await anext(
                error async for frame in frames if (error := frame["runFrames"]["run"]["error"])
            )
        assert error["code"] == "STORE_UNAVAILABLE" and "could not be written" in error["message"]
        reply = await api.request("GET", "/healthz")
        assert (reply.status, reply.json) == (503, {"status": "unavailable", "error": error["message"]})
    assert await stop(server) == 3
    assert (
        f"Lost from the run {run_id}, and missing from the ledger: 3 paid answers (15 tokens, $0.000018"
        in server.stderr
    )


def pause_inside_a_write(process, is_inside):
    while True:
        process.popen.send_signal(signal.SIGSTOP)
        time.sleep(0.05)
        if is_inside():
            return
        process.popen.send_signal(signal.SIGCONT)
        time.sleep(0.01)


@pytest.mark.set_ups("scaled")
@pytest.mark.parametrize("environment", [{"PROOFBOARD_LEASE": "3"}], indirect=True, ids=[""])
async def test_a_worker_that_is_paused_inside_a_write_holds_up_nothing_for_long(
    deployment, fake, environment
):
    server, [paused] = await deployment.with_workers(1)
    database = await asyncpg.connect(environment["PROOFBOARD_DATABASE_URL"])
    loop, locks = (
        asyncio.get_running_loop(),
        "SELECT COUNT(*) FROM pg_locks l JOIN pg_stat_activity a USING (pid)",
    )
    locks += (
        " WHERE locktype = 'advisory' AND state = 'idle in transaction' AND a.datname = current_database()"
    )
    async with server.api() as api, mixed_run(server, api, fake) as mixed:
        rows = list(map(str, range(600)))
        run_id = await start(api, await runnable_board(api, fake, rows=rows, concurrency=2))
        await eventually(lambda: any(call.prompt == "0" for call in fake.calls))
        await asyncio.to_thread(
            pause_inside_a_write,
            paused,
            lambda: asyncio.run_coroutine_threadsafe(database.fetchval(locks), loop).result(),
        )
        other = await runnable_board(api, fake, name="other")
        other_id = await start(api, other)
        assert await database.fetchval(locks), (
            "An edit and a start waited for the paused worker's write to end."
        )
        mixed.gate.set()
        await deployment.worker()
        assert (await ended(api, other_id))["progress"]["done"] == 2
        assert [cell["output"] for cell in (await ended(api, run_id))["cells"]] == rows
        await mixed.watcher.ended
        # It now has answers that another worker has stored already.
        paused.popen.send_signal(signal.SIGCONT)
        assert await stop(paused) == 0
        await mixed.check(may_repeat=("model", "agent", "judge"))
    await database.close()


@pytest.mark.set_ups("embedded")
@pytest.mark.parametrize("environment", [{"PROOFBOARD_LEASE": "1"}], indirect=True, ids=[""])
async def test_health_says_so_while_another_process_sits_on_the_files_lock(api, runtime):
    with closing(sqlite3.connect(runtime.settings.data_dir / "proofboard.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        await becomes(api, (503, "unavailable"))
        assert "taken no write" in (await api.request("GET", "/healthz")).json["error"]
    await becomes(api, (200, "ok"))
