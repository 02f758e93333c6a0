import asyncio
import sys
import threading
from pathlib import Path

from tests.support.fake_provider import Answer
from tests.support.running import runnable_board, start

SCRIPT = Path(__file__).parents[2] / "examples/dashboard/dashboard.py"


async def launch(api, key):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", SCRIPT),
        env={"PROOFBOARD_URL": api.url, "PROOFBOARD_KEY": key},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


async def test_it_follows_a_run_with_a_dashboard_key_until_the_key_is_revoked(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer("a", gate=gate)
    board = await runnable_board(api, fake, rows=[("a", "a"), ("b", "b")], scorers=["exact"])
    key = await api.mutate("createApiKey", "secret apiKey { id }", name="wall", role="dashboard")
    await start(api, board)
    process = await launch(api, key["secret"])
    try:
        async with asyncio.timeout(60):
            assert b"0/2" in await process.stdout.readline()
            gate.set()
            assert b"Triage  COMPLETED  2/2  $0.0" in await process.stdout.readuntil(b"exact 0.50")
            await api.mutate("revokeApiKey", id=key["apiKey"]["id"])
            assert await process.wait() == 1
        assert b"Traceback" not in await process.stdout.read()
    finally:
        if process.returncode is None:
            process.kill()


async def test_it_says_so_when_its_key_is_wrong(api):
    process = await launch(api, "wrong")
    assert b"401" in (await process.communicate())[0]
    assert process.returncode == 1
