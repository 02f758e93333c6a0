"""What only a process of its own can show: signals, a terminal, and a store shared with a server."""

import asyncio
import json
import os
import pty
import re
import signal
import subprocess
import termios
from contextlib import suppress

import pytest

from tests.support.api import eventually
from tests.support.board_files import numbered_rows, write_board
from tests.support.fake_provider import Answer, echo
from tests.support.processes import COMMAND, process_environment, proofboard, started


@pytest.fixture
def stalling(fake, tmp_path):
    """A board whose first three calls finish, and whose fourth never does."""
    fake.respond = lambda call: Answer(call.prompt, hang=len(fake.calls) > 3)
    return write_board(tmp_path, fake, concurrency=1)


async def run(*arguments, environment):
    return await asyncio.to_thread(proofboard, "run", *arguments, environment=environment)


async def three_are_stored(api):
    async def stored():
        runs = (await api.query("{ runs { nodes { progress { done } } } }"))["runs"]["nodes"]
        return runs and runs[0]["progress"]["done"] == 3

    await eventually(stored)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_cancels_and_keeps_what_finished(api, environment, fake, stalling, number):
    with started("run", stalling, "--json", environment=environment) as process:
        await three_are_stored(api)
        assert await asyncio.to_thread(process.stop, number) == 3
        cancelled = json.loads(process.stdout)
        assert "Cancelled with 5 cells to go" in process.stderr
    assert (cancelled["status"], cancelled["progress"]["done"]) == ("CANCELLED", 3)
    fake.respond = echo
    assert "8 answers, 3 reused." in (await run(stalling, environment=environment)).stdout


async def test_a_live_run_is_left_alone_and_a_killed_one_taken_over(api, environment, fake, stalling):
    with started("run", stalling, environment=environment) as process:
        await three_are_stored(api)
        second = await run(stalling, environment=environment)
        assert second.returncode == 2 and "Another `proofboard run`" in second.stderr
        process.stop(signal.SIGKILL)
    fake.respond = echo
    done = await run(stalling, environment=environment)
    assert done.returncode == 0 and "8 answers, 3 reused." in done.stdout
    assert len(fake.calls) == 4 + 5
    assert (await api.query("{ boards { nodes { name } } }"))["boards"]["nodes"] == [{"name": "words"}]


def test_a_terminal_gets_a_bar_with_spend_and_time_left(environment, fake, tmp_path):
    fake.respond = lambda call: Answer(call.prompt, first_delay=0.2)
    path = write_board(tmp_path, fake, concurrency=1, rows=numbered_rows(8))
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    env, shown = process_environment(environment), b""
    with subprocess.Popen([COMMAND, "run", path], env=env, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert process.returncode == 0
    assert re.search(rb"\r +\d+% .* \d+ of 16 cells, \$0\.0+\d+ spent, \d\d:\d\d left", shown)
    assert b"\x1b[32mbetter" in shown


def test_the_command_loads_nothing_of_the_server(environment, fake, tmp_path):
    listing = environment | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = proofboard("run", write_board(tmp_path, fake), "--json", environment=listing)
    loaded = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert done.returncode == 0 and "tortoise" in loaded
    assert not loaded & {"strawberry", "starlette", "uvicorn", "xlsxwriter"}
