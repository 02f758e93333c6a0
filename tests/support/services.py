"""A PostgreSQL and a Redis of the tests' own, on free loopback ports.

with Postgres() as postgres, Redis() as redis:
    with postgres.database() as url: ...  # and `redis.url`
    redis.stop()
    redis.start()  # on the same port, and empty
"""

import importlib.util
import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

WAIT_SECONDS = 120
# Tests look for it in whatever a process prints.
PASSWORD = "password-of-the-services"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgres_folder():
    """Debian keeps the server's programs off the PATH."""
    debians = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parents[1].name)
    )
    initdb = debians[-1] if debians else shutil.which("initdb")
    return initdb and Path(initdb).resolve().parent


def missing():
    """What this machine lacks to run both."""
    found = {
        "PostgreSQL": postgres_folder(),
        "redis-server": shutil.which("redis-server"),
        "the `scale` extra": all(map(importlib.util.find_spec, ("asyncpg", "redis"))),
    }
    return [name for name, there in found.items() if not there]


class Service:
    stop_signal = signal.SIGKILL

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="proofboard-service-"))
        self.port = free_port()
        self._as_user = {"cwd": self.folder}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            user = pwd.getpwnam("nobody")
            os.chown(self.folder, user.pw_uid, user.pw_gid)
            self._as_user |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
        self.prepare()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def prepare(self):
        pass

    def start(self):
        log = self.folder / "log"
        with log.open("w") as file:
            self.popen = subprocess.Popen(self.command(), stdout=file, stderr=file, **self._as_user)
        deadline = time.monotonic() + WAIT_SECONDS
        while "ready to accept connections" not in log.read_text().lower():
            assert self.popen.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.01)

    def stop(self):
        self.popen.send_signal(self.stop_signal)
        self.popen.wait(WAIT_SECONDS)

    @contextmanager
    def down(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class Postgres(Service):
    """It sorts text as English does, not by bytes. Only a `durable` one waits for the disk."""

    # As in a crash: no goodbye to clients, and recovery at the next start.
    stop_signal = signal.SIGQUIT

    def __init__(self, *, durable=False):
        self._durable = durable
        self._numbers = itertools.count()

    def _run(self, program, *arguments):
        command = [postgres_folder() / program, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, **self._as_user)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def prepare(self):
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        self._run(
            *("initdb", "--pgdata=data", "--username=proofboard", "--pwfile=password", "--no-sync"),
            *("--auth-local=trust", "--auth-host=password", "--encoding=UTF8", "--locale=C"),
            *("--locale-provider=icu", "--icu-locale=en-US-u-ka-shifted"),
        )

    def command(self):
        return [
            *(postgres_folder() / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)),
            *("-k", self.folder, "-c", f"fsync={self._durable}"),
        ]

    def sql(self, statement, database="postgres"):
        place = ("-h", self.folder, "-p", str(self.port), "-U", "proofboard", "-d", database)
        return self._run("psql", "-XAt", *place, "-c", statement)

    @contextmanager
    def database(self, like=None):
        """The URL of a new database: empty, or a copy of the one at the URL `like`."""
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template0'}")
        try:
            yield f"postgres://proofboard:{PASSWORD}@127.0.0.1:{self.port}/{name}"
        finally:
            self.sql(f"DROP DATABASE {name} WITH (FORCE)")


class Redis(Service):
    """It keeps nothing on disk, so stopping it loses its data."""

    def command(self):
        place = ("--bind", "127.0.0.1", "--port", str(self.port))
        return [shutil.which("redis-server"), *place, "--save", "", "--requirepass", PASSWORD]

    @property
    def url(self):
        return f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"

    def client(self):
        import redis

        return redis.Redis.from_url(self.url)
