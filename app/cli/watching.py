"""`proofboard run --watch`."""

import argparse
import asyncio
import time
from collections.abc import Iterable
from pathlib import Path

from app.cli.file_runs import FileRun
from app.cli.terminal import say
from app.core.errors import Refusal
from app.core.settings import Settings

# A file's time of change and its size; None where there is no such file.
States = dict[Path, tuple[int, int] | None]

_LOOK_SECONDS = 0.2


def watch(settings: Settings, arguments: argparse.Namespace) -> int:
    """Until Ctrl-C. A file that is refused is reported, and watched on."""
    while True:
        # Each file is noted before it is read, so that a save during the run counts too.
        states = _states([arguments.file, *filter(None, [arguments.rows])])
        run = FileRun(settings, arguments, lambda path: states.update(_states([path]) | states))  # noqa: B023
        try:
            status = asyncio.run(run.run())
            if run.interrupted:
                return status
        except Refusal as refusal:
            say(f"proofboard: {refusal.message}")
        say("Watching for changes. Ctrl-C stops.")
        while _states(states) == states:
            time.sleep(_LOOK_SECONDS)
        # An editor saves in several steps.
        while states != (states := _states(states)):
            time.sleep(_LOOK_SECONDS)
        say("")


def _states(paths: Iterable[Path]) -> States:
    states: States = {}
    for path in paths:
        try:
            status = path.stat()
            states[path] = status.st_mtime_ns, status.st_size
        except OSError:
            states[path] = None
    return states
