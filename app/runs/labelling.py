"""Labelled runs, such as those of `main`. They are a board's history, and are never pruned."""

from tortoise.expressions import Q

from app.access.callers import Caller, Permission, fetch
from app.core.errors import Invalid, within
from app.core.limits import Limits
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.writes import atomic
from app.runs.models import Run
from app.runs.states import RunKind, RunStatus, StopReason


def clean_label(label: str | None, limits: Limits) -> str | None:
    with within("label", place="The label"):
        return None if label is None else clean_name(label, limits)


@atomic
async def set_run_label(runtime: Runtime, caller: Caller, run_id: str, label: str | None) -> Run:
    """None takes the label off."""
    caller.require(Permission.UPDATE)
    run = await fetch(caller, Run, run_id, "run", "run_id")
    if run.kind != RunKind.BOARD or not run.board_id:
        raise Invalid("Only the run of a board can have a label.", field=["run_id"])
    if run.picked and label is not None:
        message = "A run of picked rows gives no verdict, so it cannot have a label, which makes a baseline."
        raise Invalid(message, code="NO_VERDICT", field=["run_id"])
    run.label = clean_label(label, runtime.limits)
    await run.save(update_fields=["label"])
    return run


async def latest_complete_run(board_id: str, label: str) -> Run | None:
    """One in which every cell has its answer, or was left out by an early stop."""
    whole = Q(stop_reason=None) | Q(stop_reason=StopReason.DECIDED.value)
    runs = Run.filter(whole, board_id=board_id, label=label, status=RunStatus.COMPLETED.value, failed=0)
    return await runs.order_by("-created_at").first()
