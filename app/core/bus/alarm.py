"""Waiting for a wake-up call that may never come."""

import asyncio
from contextlib import suppress


class Alarm:
    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self, _message: object = None) -> None:
        self._rung.set()

    def reset(self) -> None:
        """Forget that it rang."""
        self._rung.clear()

    async def wait(self, at_most_seconds: float) -> bool:
        """Whether it rang since the last wait."""
        with suppress(TimeoutError):
            async with asyncio.timeout(at_most_seconds):
                await self._rung.wait()
        rung = self._rung.is_set()
        self._rung.clear()
        return rung
