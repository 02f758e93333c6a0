"""Whether the database takes writes: a read succeeds on a full disk, and beside a stuck writer."""

import asyncio
import time

from app.core.store import sql
from app.core.store.outages import StoreUnavailable
from app.core.store.writes import WORKER_IDLE_SECONDS, write

_NAME = "last_probe"
# Anyone may ask, so the writes are this far apart at least. It is also how long an asker waits for one.
_SECONDS = 1.0


class WriteProbe:
    def __init__(self) -> None:
        self._writing: asyncio.Task[str | None] | None = None
        self._began = 0.0

    async def failure(self, patience_seconds: float) -> str | None:
        """Why the latest write failed, or that it has been waiting for too long."""
        if self._writing is None or (self._writing.done() and time.monotonic() > self._began + _SECONDS):
            self._writing, self._began = asyncio.create_task(self._write()), time.monotonic()
        await asyncio.wait([writing := self._writing], timeout=_SECONDS)
        if writing.done():
            return writing.result()
        waited = time.monotonic() - self._began
        stuck = f"The database has taken no write for {waited:.0f} seconds. Is a process paused in one?"
        return stuck if waited > patience_seconds else None

    async def _write(self) -> str | None:
        async def store() -> None:
            await sql.insert_records(
                "store_value", [{"id": _NAME, "value": str(time.time())}], replacing=True
            )

        try:
            await write(_NAME, store, idle_seconds=WORKER_IDLE_SECONDS)
        except StoreUnavailable as outage:
            return str(outage)
        return None
