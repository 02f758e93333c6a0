"""Waiting for a command's run, with its progress shown, and cancelling it at a signal."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from app.access.callers import Caller
from app.cli.process import on_stop_signal
from app.cli.terminal import say
from app.core.runtime import Runtime
from app.exports.figures import money
from app.runs.cancelling import cancel_run
from app.runs.live.waiting import wait_for_run
from app.runs.models import Run
from app.submissions.reports import RunProgress

Show = Callable[[RunProgress], None]

_LINE_SECONDS = 10
_PACE_SECONDS = 120
_FIRST_GUESS_SECONDS = 2


class _ProgressBar:
    """On standard error: a bar on a terminal, and elsewhere a line now and then."""

    def __init__(self, run: RunProgress) -> None:
        self._bar = tqdm(
            total=run.total,
            bar_format="{percentage:3.0f}% {bar:20} {desc}",
            disable=not sys.stderr.isatty(),
            dynamic_ncols=True,
            leave=False,
            miniters=0,
        )
        self._said_at = time.monotonic()
        self._recent = deque[tuple[float, int]]()
        self._waiting_for: str | None = None
        self._said_waits = set[tuple[str, float | None]]()

    def show(self, run: RunProgress) -> None:
        now, settled = time.monotonic(), run.total - run.unsettled
        if run.waiting_for_id and run.waiting_for_id != self._waiting_for:
            self._bar.clear()
            say(f"Waiting for the run `{run.waiting_for_id}`, which is using the same target.")
        self._waiting_for = run.waiting_for_id
        self._say_waits(run)
        parts = [f"{settled:,} of {run.total:,} cells"]
        if run.failed:
            parts.append(f"{run.failed:,} failed")
        if run.spent is not None:
            parts.append(f"{money(run.spent)} spent")
        if run.ending:
            parts.append("stopping")
        elif ends := [until for _, until in run.waits if until]:
            parts.append(f"waiting up to {tqdm.format_interval(max(0, max(ends) - time.time()))} more")
        elif seconds := self._seconds_left(run, now):
            parts.append(f"{tqdm.format_interval(seconds)} left")
        if not self._bar.disable:
            self._bar.set_description_str(", ".join(parts), refresh=False)
            self._bar.update(settled - self._bar.n)
        elif now - self._said_at >= _LINE_SECONDS and not run.has_ended:
            self._said_at = now
            say(", ".join(parts))

    def _say_waits(self, run: RunProgress) -> None:
        for message, until in set(run.waits) - self._said_waits:
            self._said_waits.add((message, until))
            self._bar.clear()
            if until:
                moment = time.strftime("%H:%M:%S", time.localtime(until))
                message += f" The run goes on once it answers, or gives up at {moment}."
            say(message)

    def close(self) -> None:
        shown = not self._bar.disable
        self._bar.close()
        if shown:
            # The terminal's own echo of Ctrl-C lies beyond what the bar wipes.
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def _seconds_left(self, run: RunProgress, now: float) -> float | None:
        """By the recent pace, from the first paid call on, since reused answers take no time."""
        if not run.calls:
            return None
        recent = self._recent
        if not recent or recent[-1][1] != run.unsettled:
            recent.append((now, run.unsettled))
        while len(recent) > 2 and now - recent[1][0] > _PACE_SECONDS:
            recent.popleft()
        since, unsettled = recent[0]
        if unsettled == run.unsettled or now - since < _FIRST_GUESS_SECONDS:
            return None
        return run.unsettled * (now - since) / (unsettled - run.unsettled)


@contextmanager
def asked_to_stop() -> Iterator[asyncio.Event]:
    """A second signal ends the process at once, and the next run takes over what it leaves."""
    stopping = asyncio.Event()
    restore = on_stop_signal(stopping.set)
    try:
        yield stopping
    finally:
        restore()


@contextmanager
def showing(
    run: RunProgress, stopping: asyncio.Event, cancel: Callable[[], Awaitable[object]]
) -> Iterator[Show]:
    """Gives what shows the run's progress, and calls `cancel` once `stopping` is set."""

    async def cancel_when_asked() -> None:
        await stopping.wait()
        await cancel()

    cancelling, bar = asyncio.create_task(cancel_when_asked()), _ProgressBar(run)
    try:
        yield bar.show
    finally:
        cancelling.cancel()
        bar.close()


async def follow(runtime: Runtime, caller: Caller, run: Run, stopping: asyncio.Event) -> Run:
    with showing(RunProgress.of(run), stopping, lambda: cancel_run(runtime, caller, run.id)) as show:
        return await wait_for_run(runtime, run.id, lambda now: show(RunProgress.of(now)))
