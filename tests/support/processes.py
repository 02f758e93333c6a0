"""The installed `proofboard` command, in processes of its own.

    done = proofboard("run", "board.yaml", environment=environment, cwd=tmp_path)
    with serve(environment) as server:
        async with server.api() as api: ...
        assert server.stop() == 0

`proofboard` blocks: where the test's own loop must go on meanwhile, call it through `asyncio.to_thread`.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tests.support.api import connect

COMMAND = str(Path(sys.executable).with_name("proofboard"))
WAIT_SECONDS = 120

_INHERITED = ("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "SYSTEMROOT", "SSL_CERT_FILE")


def process_environment(environment):
    """The test's settings, and of the machine's only what any program needs: no vendor's key."""
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | environment


def proofboard(*arguments, environment, timeout=WAIT_SECONDS, **options):
    command, env = [COMMAND, *map(str, arguments)], process_environment(environment)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=timeout, **options)


class Process:
    def __init__(self, popen, folder):
        self.popen, self._folder = popen, folder

    @property
    def stdout(self):
        return (self._folder / "stdout").read_text()

    @property
    def stderr(self):
        return (self._folder / "stderr").read_text()

    def wait_for(self, pattern):
        """The first match in what it has printed on either stream."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            running = self.popen.poll() is None
            if match := re.search(pattern, self.stdout + self.stderr):
                return match
            assert running and time.monotonic() < deadline, self.stdout + self.stderr
            time.sleep(0.02)

    def stop(self, number=signal.SIGTERM):
        """Gives its exit status."""
        self.popen.send_signal(number)
        return self.popen.wait(WAIT_SECONDS)


class ServerProcess(Process):
    url: str
    key: str | None

    def api(self):
        return connect(self.url, self.key)


@contextmanager
def started(*arguments, environment, kind=Process, **options):
    """A command in the background. It is killed at the end if it still runs."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "stdout").open("w") as stdout, (folder / "stderr").open("w") as stderr:
            command, env = [COMMAND, *map(str, arguments)], process_environment(environment)
            popen = subprocess.Popen(command, env=env, stdout=stdout, stderr=stderr, **options)
        try:
            yield kind(popen, folder)
        finally:
            popen.kill()
            popen.wait()


@contextmanager
def worker(environment, *arguments, **options):
    """A `proofboard worker` that is ready."""
    with started("worker", *arguments, environment=environment, **options) as process:
        process.wait_for("The worker is ready")
        yield process


@contextmanager
def serve(environment, port=0, *, alone=False, **options):
    """A healthy `proofboard serve`. `key` is PROOFBOARD_ADMIN_KEY, or the one that it printed.

    With Redis a worker runs beside it, unless it is to be `alone`.
    """
    with (
        started("serve", "--port", port, environment=environment, kind=ServerProcess, **options) as server,
        worker(environment) if "PROOFBOARD_REDIS_URL" in environment and not alone else nullcontext(),
    ):
        server.url = server.wait_for(r"Proofboard is at (\S+)\n")[1]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{server.url}/healthz", timeout=WAIT_SECONDS).close()
        printed = re.search(r"#key=(\S+)", server.stdout)
        server.key = printed[1] if printed else environment.get("PROOFBOARD_ADMIN_KEY")
        yield server
