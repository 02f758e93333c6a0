"""What the commands that run until they are stopped have in common."""

import argparse
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING

from app.cli import garbage
from app.cli.signals import on_stop_signal

if TYPE_CHECKING:
    from app.core.runtime import Runtime

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000
STOPPING = "Stopping: open calls finish first. Ctrl-C again stops at once."


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not `{text}`")
    return int(text)


def address_of(host: str, port: int) -> str:
    """Where a browser on this machine finds the process."""
    host = {"0.0.0.0": DEFAULT_HOST, "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run_lasting(work: Coroutine[object, object, None]) -> None:
    """`work` calls `settle_in` once it has started."""
    import asyncio
    import logging

    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    garbage.pause_for_start_up()
    asyncio.run(work)


def settle_in(runtime: "Runtime", stop: Callable[[], object]) -> None:
    """At SIGINT or SIGTERM the process starts no more calls, and `stop` is called on the event loop."""

    def drain_and_stop() -> None:
        runtime.draining.set()
        stop()

    garbage.resume()
    on_stop_signal(drain_and_stop)
