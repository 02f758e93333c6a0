"""The `proofboard run` process behind a run of the Python API. `app/cli/python_runs.py` is the other side.

The program's functions stay in the program. Their calls arrive on the process's standard output and their
results go to its standard input, a batch to a line.
"""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any

from proofboard.errors import ProofboardError
from proofboard.functions.definitions import Function, FunctionError
from proofboard.functions.host import Host
from proofboard.result import Result
from proofboard.rows import as_json

# pytest then shows a refusal at the user's own line.
__tracebackhide__ = True

# The folder that this package is in comes last on the path, in case only the caller's `sys.path` has it.
_LAUNCH = (
    "import sys; sys.path.append(sys.argv.pop(1)); from proofboard.__main__ import main; sys.exit(main())"
)


class Engine:
    """`run` blocks until the process has ended. `stop` may be called from any thread.

    `rows` is the content of a row file, and `board` stands in for a board file.
    """

    def __init__(
        self,
        arguments: Sequence[str],
        environment: Mapping[str, str],
        board: Mapping[str, Any] | None = None,
        rows: str | None = None,
        functions: Sequence[Function] = (),
    ) -> None:
        self._arguments = list(arguments)
        self._environment = environment
        self._board = board
        self._rows = rows
        self._functions = functions
        self._process: subprocess.Popen[bytes] | None = None
        self._stops = 0

    def stop(self) -> None:
        """The first call cancels the run, which keeps what finished. A second ends the process at once."""
        self._stops += 1
        if self._process:
            (self._process.terminate if self._stops == 1 else self._process.kill)()

    def run(self) -> Result:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="proofboard-")))
            request: dict[str, Any] = {} if self._board is None else {"board": self._board}
            arguments = [f"--python-api={folder}", *self._arguments]
            if self._rows is not None:
                (folder / "rows").write_text(self._rows)
                arguments.insert(0, f"--rows={folder / 'rows'}")
            if host := self._host(stack):
                request["offer"] = host.offer
            (folder / "request.json").write_text(as_json(request, "The board"))
            return _outcome(folder, self._wait(self._start(stack, arguments), host))

    def _host(self, stack: ExitStack) -> Host | None:
        if not (self._functions and self._board):
            return None
        try:
            return stack.enter_context(Host(self._functions, self._board["name"]))
        except FunctionError as error:
            raise ProofboardError(error.message, "FUNCTION_FAILED") from None

    def _start(self, stack: ExitStack, arguments: list[str]) -> subprocess.Popen[bytes]:
        on_terminal = sys.stderr is sys.__stderr__ and os.isatty(2)
        # With `-P`, none of the user's modules in the working folder can take the place of ours.
        command = [sys.executable, "-P", "-c", _LAUNCH, str(Path(__file__).parents[1]), "run", *arguments]
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if on_terminal else subprocess.PIPE,
            env={**os.environ, **self._environment, "PYTHONIOENCODING": "utf-8"},
            # Ctrl-C reaches this program alone, which passes it on once.
            start_new_session=True,
        )
        self._process = stack.enter_context(process)
        stack.callback(process.kill)
        if self._stops:
            process.terminate()
        return process

    def _wait(self, process: subprocess.Popen[bytes], host: Host | None) -> int:
        unsent = queue.SimpleQueue[bytes]()
        # A notebook or pytest has a `sys.stderr` of its own, which the process cannot write to.
        threads = [_thread(_read_lines, process.stderr, _show)] if process.stderr else []
        if host:
            host.listen(unsent.put)
            threads.append(_thread(_read_lines, process.stdout, host.receive))
            threads.append(_thread(_write_lines, process.stdin, unsent))
        try:
            return process.wait()
        except KeyboardInterrupt:
            self.stop()
            process.wait()
            raise
        finally:
            process.kill()
            unsent.put(b"")
            for thread in threads:
                thread.join()


def _thread(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, name="proofboard engine", daemon=True)
    thread.start()
    return thread


def _read_lines(stream: IO[bytes], handle: Callable[[bytes], None]) -> None:
    for line in stream:
        # A process that is killed may leave half of one.
        if line.endswith(b"\n"):
            handle(line)


def _write_lines(stream: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    """Until an empty one."""
    with suppress(OSError), stream:
        while line := lines.get():
            stream.write(line + b"\n")
            stream.flush()


def _show(line: bytes) -> None:
    # The process must be able to go on where `sys.stderr` is closed, or cannot encode the line.
    with suppress(OSError, ValueError):
        print(line.decode(errors="replace"), end="", file=sys.stderr, flush=True)


def _outcome(folder: Path, status: int) -> Result:
    if (folder / "error.json").exists():
        raise ProofboardError(**json.loads((folder / "error.json").read_bytes()))
    if not (folder / "report.json").exists():
        message = f"Proofboard's process ended with status {status}. The answers that had finished are kept."
        raise ProofboardError(message, "INTERNAL")
    return Result((folder / "result.json").read_bytes(), json.loads((folder / "report.json").read_bytes()))
