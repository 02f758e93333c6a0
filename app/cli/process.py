"""What the commands share: exit statuses, garbage collection, signals and addresses. Quick to import."""

import argparse
import gc
import signal
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from app.core.runtime import Runtime

    Subparsers: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Subparsers = argparse._SubParsersAction

BAD_INPUT, INCOMPLETE, INTERRUPTED, PIPE_CLOSED = 2, 3, 130, 141
DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000
STOPPING = "Stopping: open calls finish first. Ctrl-C again stops at once."
_SIGNALS = (signal.SIGINT, signal.SIGTERM)
# At Python's default of 700, a run spends 4% of its time looking at cells that are still in flight.
_NEW_OBJECTS_PER_COLLECTION = 20_000


class ServerLost(Exception):
    """The server that a command works with gives no answer."""


def pause_gc() -> None:
    """What start-up makes lives as long as the process, so collecting it, then or later, only costs time."""
    gc.disable()


def resume_gc() -> None:
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    gc.enable()


def on_stop_signal(stop: Callable[[], object]) -> Callable[[], None]:
    """The first Ctrl-C or SIGTERM calls `stop` on the event loop, and a second ends the process at once.

    Gives what puts the earlier handlers back.
    """
    import asyncio

    loop = asyncio.get_running_loop()

    def handle(*_: object) -> None:
        loop.call_soon_threadsafe(stop)
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)

    earlier = {number: signal.signal(number, handle) for number in _SIGNALS}

    def restore() -> None:
        for number, handler in earlier.items():
            signal.signal(number, handler)

    return restore


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not `{text}`")
    return int(text)


def address_of(host: str, port: int) -> str:
    """Where a browser on this machine finds the process."""
    host = {"0.0.0.0": DEFAULT_HOST, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run_until_stopped(work: Coroutine[object, object, None]) -> None:
    """`work` calls `mark_started` once it has started."""
    import asyncio
    import logging

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    pause_gc()
    asyncio.run(work)


def mark_started(runtime: "Runtime", stop: Callable[[], object]) -> None:
    """At SIGINT or SIGTERM the process starts no more calls, and `stop` is called on the event loop."""

    def drain_and_stop() -> None:
        runtime.draining.set()
        stop()

    resume_gc()
    on_stop_signal(drain_and_stop)
