"""Child processes for work that a user can make endless: a question a line, an answer a line.

Native code cannot be interrupted from a thread, and running out of memory can abort a process. So such work
is done where it may be lost. What a child loads imports nothing of ours, so that it starts quickly.
"""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from app.core.jsontext import Json

_CHILD_PROGRAM = Path(__file__).with_name("child_program.py")


class ChildLost(Exception):
    """It ran out of time or memory."""


class Children:
    """Calls `answer` of the module at `program`, in a process for each thread that asks at the same time."""

    def __init__(self, program: Path, seconds: int, memory_bytes: int) -> None:
        self._command = [sys.executable, "-P", str(_CHILD_PROGRAM), str(program), str(seconds)]
        self._memory_bytes = memory_bytes
        self._idle: list[subprocess.Popen[bytes]] = []
        atexit.register(self._end_idle)

    def ask(self, question: Json) -> Json:
        line, answer = json.dumps(question).encode() + b"\n", b""
        process = self._take()
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):
            process.stdin.write(line)
            process.stdin.flush()
            answer = process.stdout.readline()
        if not answer.endswith(b"\n"):
            _end(process)
            raise ChildLost
        self._idle.append(process)
        return json.loads(answer)

    def _take(self) -> subprocess.Popen[bytes]:
        with suppress(IndexError):
            while (process := self._idle.pop()).poll() is not None:
                _end(process)
            return process
        process = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C is the parent's to handle. The child ends when its input does.
            start_new_session=True,
        )
        if sys.platform == "linux":
            import resource

            resource.prlimit(process.pid, resource.RLIMIT_CORE, (0, 0))
            most = resource.getrlimit(resource.RLIMIT_AS)[1]
            if most == resource.RLIM_INFINITY or most > self._memory_bytes:
                resource.prlimit(process.pid, resource.RLIMIT_AS, (self._memory_bytes, self._memory_bytes))
        return process

    def _end_idle(self) -> None:
        while self._idle:
            _end(self._idle.pop())


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.communicate()
