"""Waiting for a command's run, with its progress shown, and cancelling it at a signal."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from app.access.callers import Caller
from app.cli.progress import Progress
from app.cli.signals import on_stop_signal
from app.core.runtime import Runtime
from app.runs.cancelling import cancel_run
from app.runs.live.waiting import wait_for_run
from app.runs.models import Run


@contextmanager
def asked_to_stop() -> Iterator[asyncio.Event]:
    """A second signal ends the process at once, and the next run takes over what it leaves."""
    stopping = asyncio.Event()
    restore = on_stop_signal(stopping.set)
    try:
        yield stopping
    finally:
        restore()


async def follow(runtime: Runtime, caller: Caller, run: Run, stopping: asyncio.Event) -> Run:
    async def cancel_when_asked() -> None:
        await stopping.wait()
        await cancel_run(runtime, caller, run.id)

    cancelling = asyncio.create_task(cancel_when_asked())
    progress = Progress(run)
    try:
        return await wait_for_run(runtime, run.id, progress.show)
    finally:
        cancelling.cancel()
        progress.close()
