"""A connected function, with its connection at one process and its run's job at another."""

import asyncio
import signal

from tests.support.api import eventually
from tests.support.deployment import stop
from tests.support.editing import make_board
from tests.support.functions import function_column
from tests.support.processes import started
from tests.support.running import ended, start

CODE = """
import os, time

def shout(input):
    with open("calls", "a") as calls:
        print(input, file=calls)
    while input == "c" and not os.path.exists("go"):
        time.sleep(0.02)
    return input.upper()
"""


async def test_a_function_is_called_once_a_cell_though_its_worker_is_killed(deployment, tmp_path):
    (tmp_path / "mine.py").write_text(CODE)
    server, [worker] = await deployment.with_workers(1)
    settings = {"PROOFBOARD_SERVER": server.url, "PROOFBOARD_API_KEY": server.key}
    with started("connect", "mine.py:shout", "--concurrency", 1, environment=settings, cwd=tmp_path) as host:
        await asyncio.to_thread(host.wait_for, "Connected the column `shout`")
        async with server.api() as api:
            board = await make_board(api, inputs=list("abcd"), columns=[function_column("shout")])
            run_id, calls = await start(api, board), tmp_path / "calls"
            await eventually(lambda: calls.exists() and "c" in calls.read_text())
            if deployment.scaled:
                await stop(worker, signal.SIGKILL)
                await deployment.worker()
            (tmp_path / "go").touch()
            assert [cell["output"] for cell in (await ended(api, run_id))["cells"]] == list("ABCD")
        assert calls.read_text().split() == list("abcd")
        assert await stop(host, signal.SIGINT) == 0
