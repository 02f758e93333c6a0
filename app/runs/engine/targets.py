"""A target serves one run at a time."""

from app.core.store.writes import lock
from app.runs.models import Run
from app.runs.states import UNFINISHED, RunStatus


async def take_turn_at_target(run: Run) -> None:
    """Inside a write: set the stored run's status to QUEUED, or to WAITING behind another. Not saved."""
    await lock(f"turn at {run.target_id}")
    runs = await Run.filter(target_id=run.target_id, status__in=UNFINISHED).order_by("created_at", "id")
    at_work = [other for other in runs if other.status != RunStatus.WAITING and other.id != run.id]
    first = (at_work or runs)[0]
    run.waiting_for_id = None if first.id == run.id else first.id
    run.status = (RunStatus.WAITING if run.waiting_for_id else RunStatus.QUEUED).value
