"""Running a file in this process, on the command's own store."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from app.access.callers import Caller
from app.attachments.attachments import missing_attachments, upload_attachment
from app.boards.file_sync import name_key, path_key
from app.cli.following import follow
from app.cli.local_models import load_local_models, local_models, may_run_locally
from app.core.errors import NotFound, Refusal
from app.core.runtime import Runtime
from app.exports.formats import format_of
from app.providers.wire.messages import Route
from app.providers.wire.registry import vendor_key_variables
from app.runs.models import Run
from app.runs.planning.estimates import Estimate
from app.runs.planning.plans import RunPlan
from app.submissions.reports import Report, RunProgress, checked_results, report_on
from app.submissions.submission import Submission
from app.submissions.submitting import estimate_submission, start_submission


@dataclass(frozen=True, slots=True)
class LocalBackend:
    """The board is known by `path`, and without one by its name."""

    runtime: Runtime
    caller: Caller
    submission: Submission
    path: Path | None

    @property
    def _key(self) -> str:
        return path_key(self.path) if self.path else name_key(self.submission.file.name)

    async def missing_attachments(self, keys: list[str]) -> list[str]:
        return await missing_attachments(self.caller, keys)

    async def upload(self, data: bytes) -> None:
        await upload_attachment(self.runtime, self.caller, "", data)

    async def estimate(self) -> Estimate:
        with _advising():
            return await estimate_submission(self.runtime, self.caller, self._key, self.submission)

    async def prepare(self) -> None:
        runtime, caller = self.runtime, self.caller
        models: list[tuple[Route, str]] = []

        # A provider that the file declares for the first time is gone again after the estimate.
        async def note_models(plan: RunPlan) -> None:
            called = [one for column in plan.columns for one in column.variant.called]
            called += [one for scorer in plan.scorers for one in scorer.called]
            models.extend(await local_models(runtime, caller, called))

        if await may_run_locally(runtime, caller, [one.kind for one in self.submission.file.providers]):
            with _advising():
                estimate = await estimate_submission(runtime, caller, self._key, self.submission, note_models)
            if estimate.total.calls:
                await load_local_models(runtime, models)

    async def start(self) -> RunProgress:
        # The same file run twice at once is a mistake, which would pay for every answer twice.
        alone = self.path is not None and not self.submission.against
        with _advising():
            run = await start_submission(self.runtime, self.caller, self._key, self.submission, alone=alone)
        return RunProgress.of(run)

    async def follow(self, run: RunProgress, stopping: asyncio.Event) -> None:
        await follow(self.runtime, self.caller, await Run.get(id=run.id), stopping)

    async def report(self, run_id: str) -> Report:
        return await report_on(
            await checked_results(self.runtime, self.caller, run_id, self.submission.conditions)
        )

    async def export(self, run_id: str, extension: str) -> AsyncIterator[bytes]:
        results = await checked_results(self.runtime, self.caller, run_id, self.submission.conditions)
        async for chunk in format_of(extension).chunks(results):
            yield chunk


@contextmanager
def _advising() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        unknown = isinstance(refusal, NotFound) and refusal.field[-1:] == ("provider",)
        if unknown or refusal.code == "NO_PROVIDER":
            keys = ", or ".join(
                f"{variable} for `{name}`" for name, variable in vendor_key_variables().items()
            )
            refusal.message = refusal.message.removesuffix(" An admin can add one.")
            refusal.message += f" Declare one under `providers`, or set {keys}."
        raise
