"""Starting what calls a function: a child process, a fork of this process, or a thread of it."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from proofboard.functions.definitions import (
    Command,
    Function,
    FunctionError,
    PythonCode,
    Scripts,
    active_interpreter,
)
from proofboard.functions.runner import Runner, serve_as_process

LINE_BYTES = 64 * 1024 * 1024
_HAS_GROUPS = hasattr(os, "killpg")
# Their threads or devices do not survive a fork, so a call in the child would hang.
_UNFORKABLE = frozenset(
    {
        "chromadb",
        "ctranslate2",
        "duckdb",
        "faiss",
        "grpc",
        "jax",
        "lancedb",
        "lightgbm",
        "llama_cpp",
        "onnxruntime",
        "polars",
        "tensorflow",
        "torch",
        "xgboost",
    }
)
# A fork closes these, or a reaper would not notice that its host has gone.
_reaper_pipes: set[int] = set()


@dataclass
class Process:
    """`printed` is its standard error. `pid` is None for a thread. `wait` gives the exit status."""

    replies: asyncio.StreamReader
    requests: asyncio.StreamWriter
    printed: asyncio.StreamReader | None
    pid: int | None
    wait: Callable[[], Awaitable[int | None]]
    forked: bool = False

    def kill(self) -> None:
        """With whatever it started."""
        if self.pid is None:
            self.requests.transport.abort()
        elif not _HAS_GROUPS:
            with suppress(OSError):
                os.kill(self.pid, signal.SIGTERM)
        else:
            if self.forked:
                # It may not have made its group yet.
                with suppress(OSError):
                    os.kill(self.pid, signal.SIGKILL)
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)

    def dump_stacks(self) -> None:
        """Of a Python process. It writes them among its replies, even while its interpreter is stuck."""
        if self.pid and hasattr(signal, "SIGUSR1"):
            with suppress(OSError):
                os.kill(self.pid, signal.SIGUSR1)


class Launcher:
    """Each process gets a session of its own, so that Ctrl-C cancels the run and does not fail its cells."""

    def __init__(self) -> None:
        self._reaper: subprocess.Popen[bytes] | None = None

    async def start(self, function: Function) -> Process:
        code = function.code
        if (
            isinstance(code, Scripts)
            and code.language == "javascript"
            and not shutil.which(code.arguments[0])
        ):
            raise FunctionError("JavaScript needs Node.js, and there is no `node` on the PATH. Install it.")
        if isinstance(code, Command):
            process = await _spawn(list(code.arguments), code.folder)
        elif isinstance(code, PythonCode):
            script = str(Path(__file__).with_name("child.py"))
            interpreter = code.interpreter or active_interpreter()
            process = await _spawn(
                [interpreter, "-u", script, code.reference, function.role or ""], code.folder
            )
        elif _can_fork() if function.isolate is None else function.isolate:
            process = await _fork(function)
        else:
            return await _thread(function)
        self._tell_reaper(process.pid or 0)
        return process

    def forget(self, process: Process) -> None:
        if process.pid:
            self._tell_reaper(-process.pid)

    def close(self) -> None:
        if self._reaper and self._reaper.stdin:
            _reaper_pipes.discard(self._reaper.stdin.fileno())
            self._reaper.kill()
            self._reaper.communicate()

    def _tell_reaper(self, number: int) -> None:
        if not _HAS_GROUPS:
            return
        if self._reaper is None:
            command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("reaper.py"))]
            self._reaper = subprocess.Popen(
                command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, start_new_session=True
            )
        assert self._reaper.stdin
        _reaper_pipes.add(self._reaper.stdin.fileno())
        with suppress(OSError):
            self._reaper.stdin.write(b"%d\n" % number)


def _can_fork() -> bool:
    """On macOS the system's libraries crash in a fork. A thread pool waits there for threads it has lost."""
    has_pool = any(thread.name.startswith("ThreadPoolExecutor") for thread in threading.enumerate())
    return sys.platform == "linux" and _UNFORKABLE.isdisjoint(sys.modules) and not has_pool


async def _spawn(arguments: list[str], folder: Path) -> Process:
    pipe = subprocess.PIPE
    try:
        child = await asyncio.create_subprocess_exec(
            *arguments,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            cwd=folder,
            limit=LINE_BYTES,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FunctionError(f"`{arguments[0]}` cannot be started: {cause}.") from None
    assert child.stdout and child.stdin
    return Process(child.stdout, child.stdin, child.stderr, child.pid, child.wait)


async def _fork(function: Function) -> Process:
    (ours, theirs), (printed, output) = socket.socketpair(), socket.socketpair()
    with warnings.catch_warnings():
        # Python warns of forking beside other threads. `isolate` is the way out where that does harm.
        warnings.simplefilter("ignore", DeprecationWarning)
        pid = os.fork()
    if pid == 0:
        _be_fork(function, theirs, output, [ours.fileno(), printed.fileno(), *_reaper_pipes])
    theirs.close()
    output.close()
    replies, requests = await asyncio.open_connection(sock=ours, limit=LINE_BYTES)
    printed_lines, unused = await asyncio.open_connection(sock=printed)

    async def wait() -> int | None:
        try:
            return os.waitstatus_to_exitcode((await asyncio.to_thread(os.waitpid, pid, 0))[1])
        except ChildProcessError:
            return None
        finally:
            unused.close()

    return Process(replies, requests, printed_lines, pid, wait, forked=True)


def _be_fork(function: Function, lines: socket.socket, output: socket.socket, closed: list[int]) -> NoReturn:
    try:
        os.setsid()
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for descriptor in closed:
            os.close(descriptor)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
        # The parent's streams may be a notebook's, or hold text that the parent will write itself.
        inherited = sys.stdout, sys.stderr  # noqa: F841 (collecting them would flush them)
        sys.stdout = sys.stderr = os.fdopen(2, "w", 1, "utf-8", "replace", closefd=False)
        requests: Any = lines.makefile("rb")
        replies: Any = lines.makefile("wb")
        serve_as_process(requests, replies, lambda: function.code, function.role, function.name)
    finally:
        os._exit(1)


async def _thread(function: Function) -> Process:
    ours, theirs = socket.socketpair()

    def serve() -> None:
        requests: Any = theirs.makefile("rb")
        replies: Any = theirs.makefile("wb")
        with suppress(OSError), theirs, requests, replies:
            runner = Runner(requests, replies, interrupts=True)
            runner.serve(lambda: function.code, function.role, function.name, at_end=lambda: None)

    async def wait() -> None:
        pass

    threading.Thread(target=serve, name=f"proofboard {function.name}", daemon=True).start()
    return Process(*await asyncio.open_connection(sock=ours, limit=LINE_BYTES), None, None, wait)
