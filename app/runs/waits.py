"""What a run's calls wait for. Each job stores its own on the run, under its lease's id."""

from collections.abc import Collection
from datetime import UTC, datetime

from app.calls.pacing.tickets import Wait, WaitReason
from app.core import jsontext
from app.runs.models import Run


def waits_of(run: Run) -> list[Wait]:
    """One for each provider, model and reason, with the outages first."""
    if not run.waits or run.ending or run.has_ended:
        return []
    waits = sorted((Wait(*one) for of_job in jsontext.load(run.waits).values() for one in of_job), key=str)
    return list({(wait.reason, wait.provider, wait.model): wait for wait in waits}.values())


def set_waits(run: Run, lease_id: str, waits: Collection[Wait]) -> None:
    if waits or run.waits:
        by_lease = (jsontext.load(run.waits) or {}) | {lease_id: sorted(map(list, waits), key=str)}
        by_lease = {name: of_job for name, of_job in by_lease.items() if of_job}
        run.waits = jsontext.dump(by_lease) if by_lease else None


def ends_at(wait: Wait) -> datetime | None:
    return None if wait.until is None else datetime.fromtimestamp(wait.until, UTC)


def describe(wait: Wait) -> str:
    if wait.reason == WaitReason.RATE_LIMIT:
        return f"Keeping to the rate limit of `{wait.provider}`."
    subject = f"`{wait.model}` at `{wait.provider}`" if wait.model else f"`{wait.provider}`"
    return f"Waiting for {subject}, which {wait.cause}."
