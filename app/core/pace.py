"""Slowing a whole provider down when it answers 429, and recovering."""

import asyncio
import math
import time

# For each success; so the limit grows by a quarter with each round of calls.
_RECOVERY_STEP = 0.25


class Pace:
    """One provider's attempts in this process. Leases carry `paused_until` to the other processes."""

    def __init__(self) -> None:
        self.paused_until = 0.0
        self._limit = math.inf
        self._open = 0
        self._left = asyncio.Event()

    async def enter(self, most: int) -> None:
        """Leases keep most calls within `most`. A tool's or a simulated user's has no slot of its own."""
        while True:
            if (pause := self.paused_until - time.time()) > 0:
                await asyncio.sleep(pause)
            elif self._open + 1 > min(self._limit, most):
                self._left.clear()
                await self._left.wait()
            else:
                self._open += 1
                return

    def leave(self, *, succeeded: bool) -> None:
        self._open -= 1
        if succeeded:
            self._limit += _RECOVERY_STEP
        self._left.set()

    def slow_down(self, until: float) -> None:
        # The calls that were open together are refused together, which is one signal and not many.
        if time.time() >= self.paused_until:
            self._limit = max(1.0, min(self._limit, self._open + 1) / 2)
        self.paused_until = max(self.paused_until, until)
