"""What the command needs of the place that runs a file."""

import asyncio
from collections.abc import AsyncIterator
from typing import Protocol

from app.runs.planning.estimates import Estimate
from app.submissions.reports import Report, RunProgress


class Backend(Protocol):
    """It is made for one submission. A refusal's `field` is a path into the file."""

    async def missing_attachments(self, keys: list[str]) -> list[str]: ...

    async def upload(self, data: bytes) -> None: ...

    async def estimate(self) -> Estimate: ...

    async def prepare(self) -> None:
        """Whatever takes long before the run starts, and may simply be interrupted."""

    async def start(self) -> RunProgress: ...

    async def follow(self, run: RunProgress, stopping: asyncio.Event) -> None:
        """Shows the progress until the run has ended, and cancels the run once `stopping` is set."""

    async def report(self, run_id: str) -> Report: ...

    def export(self, run_id: str, extension: str) -> AsyncIterator[bytes]: ...
