"""Real calls and their real pacing, against a simulated provider on a simulated clock."""

import asyncio
import random
import selectors
from dataclasses import dataclass, field
from types import SimpleNamespace
from unittest.mock import patch

from app.calls.call import Call
from app.calls.pacing.pace import pace_of
from app.calls.pacing.tickets import Requester
from app.calls.reservation import Reservation
from app.core.settings import read_settings
from app.providers.wire.failures import Rejection
from app.providers.wire.messages import (
    Channel,
    ChatRequest,
    Finished,
    FinishReason,
    Route,
    TextArrived,
    Usage,
)
from app.providers.wire.rate_limits import tell_listener
from app.spend.ledger import CallPurpose

START = 1_000_000.0
MAX_TOKENS = 400


class _Skipping(selectors.SelectSelector):
    """In place of waiting, it moves the clock on."""

    now = START

    def select(self, timeout=None):
        assert timeout is not None, "Every task waits, and no timer is set."
        self.now += timeout
        return []


class _SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Skipping()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now


@dataclass
class Simulation:
    """`respond` takes the row, its tokens and the seconds so far, and gives a status and headers.

    An answer begins after about `latency` seconds, and takes as long again. With `servers`, only so many
    are worked on at once. `spread` is how much latencies differ, and an error takes `error_seconds`.
    """

    respond: object = lambda row, tokens, seconds: (200, {})
    latency: float = 0.3
    spread: float = 0.5
    error_seconds: float = 0.03
    servers: int = 10_000
    settings: dict = field(default_factory=dict)
    seed: int = 1
    sent: list = field(default_factory=list)
    errors: dict = field(default_factory=dict)
    peak_open: int = 0
    seconds: float = 0
    _open: int = 0

    def run(self, rows, **route):
        loop, self._chance = _SimulatedLoop(), random.Random(self.seed)
        clock = SimpleNamespace(time=loop.time, perf_counter=loop.time)
        with (
            patch("app.calls.pacing.pace.time", clock),
            patch("app.calls.pacing.tickets.time", clock),
            patch("app.calls.attempts.time", clock),
            patch("app.calls.call.random", self._chance),
        ):
            route = Route("lab", "openai", "http://lab.example", **{"concurrency_rises": True} | route)
            loop.run_until_complete(self._run(rows, route))
        self.seconds = loop.time() - START
        loop.close()
        return self

    async def _run(self, rows, route):
        """Keeps the provider's slots filled, as a job does."""
        runtime = SimpleNamespace(settings=read_settings(self.settings), wire=self, paces={})
        pace, changed, working = pace_of(runtime, route.id), asyncio.Event(), set()
        pace.configured(route, START)
        self._serving = asyncio.Semaphore(self.servers)

        def lent():
            return sum(bool(one.ticket and one.ticket.lends_slot) for one in working)

        async def work(requester):
            prompt = f"{requester.row} " + "word" * self._chance.randint(20, 200)
            request = ChatRequest("model", [{"role": "user", "content": prompt}], {"max_tokens": MAX_TOKENS})
            call = Call(runtime, Reservation(0, None), route, request, "id", CallPurpose.MODEL, requester)
            await call.make()
            if call.error:
                self.errors[requester.row] = call.error
            working.remove(requester)
            changed.set()

        async with asyncio.TaskGroup() as tasks:
            for row in range(rows) if isinstance(rows, int) else rows:
                while len(working) - lent() >= pace.concurrency(route):
                    changed.clear()
                    await changed.wait()
                    await asyncio.sleep(0.01)
                working.add(requester := Requester("org", "run", START, row, False, changed.set))
                tasks.create_task(work(requester))

    async def prepare(self, route, model):
        pass

    async def stream(self, route, request, request_id):
        prompt, chance, now = request.messages[0]["content"], self._chance, asyncio.get_running_loop().time
        usage = Usage(len(prompt) // 3, chance.randint(20, 180))
        await asyncio.sleep(chance.uniform(0.02, 0.04))
        self.sent.append(now() - START)
        status, headers = self.respond(int(prompt.split()[0]), usage, now() - START)
        if status != 200:
            await asyncio.sleep(self.error_seconds)
            tell_listener(status, headers)
            raise Rejection(status, headers, "", names_model=True)
        self._open += 1
        self.peak_open = max(self.peak_open, self._open)
        try:
            async with self._serving:
                await asyncio.sleep(self.latency * chance.uniform(1 - self.spread, 1 + self.spread))
                tell_listener(status, headers)
                yield TextArrived(Channel.OUTPUT, "fine")
                await asyncio.sleep(self.latency)
        finally:
            self._open -= 1
        yield usage
        yield Finished(FinishReason.STOP, "model")
