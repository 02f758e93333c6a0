"""Servers and workers in processes of their own, on one store, and a client that outlasts them."""

import asyncio
import re
import signal
import time
from contextlib import ExitStack, suppress

import aiohttp

from tests.support import processes
from tests.support.running import fold

FRAMES = """subscription($id: ID!, $after: String) { runFrames(runId: $id, after: $after) {
    cursor run { status } cells { id status settled output } deltas { cellId channel text replace }
} }"""


class Deployment(ExitStack):
    """In the embedded set-up a worker is one more server on the same file."""

    def __init__(self, environment):
        super().__init__()
        self.environment = environment
        self.scaled = "PROOFBOARD_REDIS_URL" in environment
        self.started = []

    async def _start(self, context):
        self.started.append(process := await asyncio.to_thread(self.enter_context, context))
        return process

    async def server(self, **options):
        return await self._start(processes.serve(self.environment, alone=True, **options))

    async def worker(self, *arguments):
        if not self.scaled:
            return await self.server()
        process = await self._start(processes.worker(self.environment, *arguments))
        if arguments:
            process.url = re.search(r"metrics are at (\S+)", process.stdout)[1]
        return process

    async def with_workers(self, count):
        """A server, and `count` processes that work. Embedded, the server is the first of them."""
        server, *workers = await asyncio.gather(
            self.server(), *(self.worker() for _ in range(count - (not self.scaled)))
        )
        return server, workers if self.scaled else [server, *workers]

    @property
    def printed(self):
        return "".join(process.stdout + process.stderr for process in self.started)


async def stop(process, number=signal.SIGTERM):
    return await asyncio.to_thread(process.stop, number)


class Watcher:
    """Follows a run on `server`, which may be replaced, and resumes from its cursor whenever it is cut off.

    `announced` holds, for each cell that ended, the cell and when it was heard of.
    """

    def __init__(self, server, run_id):
        self.server, self._run_id = server, run_id
        self.announced, self.texts, self.status = {}, {}, None
        self._cursor = None
        self.ended = asyncio.create_task(self._follow())

    async def _follow(self):
        while self.status in (None, "QUEUED", "RUNNING"):
            # The TypeError is aiohttp's for a socket that closes in place of a message.
            with suppress(aiohttp.ClientError, ConnectionError, TypeError):
                async with self.server.api() as api:
                    async for data in api.subscribe(FRAMES, id=self._run_id, after=self._cursor):
                        self._take(data["runFrames"])
            await asyncio.sleep(0.05)

    def _take(self, frame):
        self._cursor, self.status = frame["cursor"], frame["run"]["status"]
        fold(self.texts, frame)
        for cell in frame["cells"]:
            if cell["status"] not in ("QUEUED", "RUNNING"):
                # It comes again as its judges answer.
                earlier, heard_at = self.announced.get(cell["id"], (None, time.monotonic()))
                assert not earlier or (not earlier["settled"] and earlier["output"] == cell["output"])
                self.announced[cell["id"]] = (cell, heard_at)
