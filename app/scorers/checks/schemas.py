"""Users' JSON Schemas, applied in a child process that may be lost.

Two recursive `anyOf` branches over 22 nested lists exhaust the validator's memory, which aborts the
process that it runs in, and native code cannot be interrupted from a thread.
"""

import atexit
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from app.core.errors import LimitExceeded
from app.core.jsontext import storable
from app.scorers.checks import bounds

_idle: list[subprocess.Popen[bytes]] = []


def fault(schema: str, instance: str | None = None) -> str | None:
    """What is wrong with the schema, or else with the instance, if anything. Both are JSON text."""
    process = _take()
    assert process.stdin and process.stdout
    answer = b""
    with suppress(BrokenPipeError):
        process.stdin.write(json.dumps([schema, instance]).encode() + b"\n")
        process.stdin.flush()
        answer = process.stdout.readline()
    if not answer:
        _end(process)
        raise LimitExceeded(
            f"The schema needs more than {bounds.SCHEMA_SECONDS} seconds or "
            f"{bounds.SCHEMA_MEMORY_BYTES // 2**20:,} MB, which are this scorer's limits."
        )
    _idle.append(process)
    found: str | None = json.loads(answer)
    return found and storable(found)


def _take() -> subprocess.Popen[bytes]:
    with suppress(IndexError):
        while (process := _idle.pop()).poll() is not None:
            _end(process)
        return process
    program = Path(__file__).with_name("schema_process.py")
    return subprocess.Popen(
        [sys.executable, "-P", program, str(bounds.SCHEMA_SECONDS), str(bounds.SCHEMA_MEMORY_BYTES)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # Ctrl-C is the parent's to handle. The child ends when its input does.
        start_new_session=True,
    )


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.communicate()


@atexit.register
def _end_idle() -> None:
    while _idle:
        _end(_idle.pop())
