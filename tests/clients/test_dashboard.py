"""The graphql-ws example, through a dropped socket and a restart of the server."""

import asyncio
import json
import re
import shutil
import threading
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import pytest
from yarl import URL

from app.core.settings import read_settings
from app.main import Work, open_runtime
from tests.support.api import WAIT_SECONDS, eventually
from tests.support.editing import make_board
from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board, start
from tests.support.server import serving

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/dashboard"


class Relay:
    """One address for servers that come and go. Without a `port` it turns every connection away."""

    def __init__(self):
        self.port, self.turned_away, self.writers = None, 0, []

    async def handle(self, reader, writer):
        async def pump(source, sink):
            with suppress(OSError):
                while data := await source.read(2**16):
                    sink.write(data)
            sink.close()

        if self.port is None:
            self.turned_away += 1
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers.append(writer)
        await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    def drop(self):
        while self.writers:
            self.writers.pop().transport.abort()


@asynccontextmanager
async def dashboard(folder, relay, key):
    script = shutil.copy(EXAMPLE / "dashboard.js", folder)
    listener = await asyncio.start_server(relay.handle, "127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    process = await asyncio.create_subprocess_exec(
        *(shutil.which("node"), script),
        env={"PROOFBOARD_URL": url, "PROOFBOARD_KEY": key},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        listener.close()
        if process.returncode is None:
            process.kill()
            await process.wait()


@pytest.mark.parametrize("environment", [{"PROOFBOARD_DRAIN": "0.01"}], indirect=True)
async def test_it_prints_everything_once(node_folder, environment, fake):
    gates = {word: threading.Event() for word in "abc"}
    fake.respond = lambda call: Answer("yes", gate=gates[call.prompt])
    relay = Relay()

    @asynccontextmanager
    async def server():
        async with open_runtime(read_settings(environment), Work.SHARED) as runtime, serving(runtime) as api:
            yield api
            relay.port = None

    async def printed():
        return (await asyncio.wait_for(process.stdout.readline(), WAIT_SECONDS)).decode().strip()

    async with AsyncExitStack() as stack:
        async with server() as api:
            key = await api.mutate("createApiKey", "secret apiKey { id }", name="wall", role="dashboard")
            board = await runnable_board(api, fake, rows=[(word, "yes") for word in gates], scorers=["exact"])
            await start(api, board)
            relay.port = URL(api.url).port
            process = await stack.enter_async_context(dashboard(node_folder, relay, key["secret"]))
            gates["a"].set()
            assert await printed() == "Triage  A1  DONE  exact 1"
            relay.drop()
            gates["b"].set()
            assert await printed() == "Triage  A2  DONE  exact 1"

        await eventually(lambda: relay.turned_away or process.returncode)
        async with server() as api:
            await run(api, await make_board(api, "Missed", ["x"], columns=[{"output": "{{input}}"}]))
            relay.port = URL(api.url).port
            assert await printed() == "Missed  A1  DONE"
            assert (await printed()).startswith("Missed  COMPLETED  1/1")
            gates["c"].set()
            assert await printed() == "Triage  A3  DONE  exact 1"
            assert (await printed()).startswith("Triage  COMPLETED  3/3  $0.0")
            await api.mutate("revokeApiKey", id=key["apiKey"]["id"])
            assert await asyncio.wait_for(process.wait(), WAIT_SECONDS) == 1
            assert len((await process.stdout.read()).splitlines()) == 1


def test_the_manual_quotes_it_and_the_tests_run_its_versions():
    manual, example = (
        path.read_text(encoding="utf-8") for path in (ROOT / "docs/api.md", EXAMPLE / "dashboard.js")
    )
    [snippet] = re.findall(r"^```js\n(.*?)^```$", manual, re.MULTILINE | re.DOTALL)
    assert snippet in example
    wanted = json.loads((EXAMPLE / "package.json").read_text())["dependencies"]
    tested = json.loads(Path(__file__).with_name("package.json").read_text())["devDependencies"]
    assert wanted.items() <= tested.items()
