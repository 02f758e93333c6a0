"""The events of runs.

Verdicts take too long to work out inside a run's last commit. So that commit stores the events without
them, and they are added before the first attempt. A `run.decided` with nothing to tell is dropped then.
"""

from app.access.callers import Caller, Permission
from app.boards.models import Board
from app.core.jsontext import Json
from app.core.money import dollars_text
from app.core.runtime import Hooks, Runtime
from app.runs.models import Run, RunColumn
from app.runs.results.run_results import run_summaries
from app.runs.results.summaries import ColumnSummary
from app.runs.states import RunStatus
from app.stats.comparison import Decision
from app.webhooks.events import record_event
from app.webhooks.models import EventType, Webhook


def add_webhook_hooks(hooks: Hooks) -> None:
    hooks.any_run_ended = _run_ended
    hooks.out_of_funds = _out_of_funds


async def _run_ended(runtime: Runtime, run: Run) -> None:
    if not await Webhook.exists(organization_id=run.organization_id):
        return
    # Whoever cancels a run may do so because of what it shows, so only a completed one has verdicts.
    compares = run.status == RunStatus.COMPLETED and run.column_count > 1
    data: dict[str, Json] = {**await _described(run), "verdicts": []}
    for event in (EventType.RUN_ENDED, EventType.RUN_DECIDED) if compares else (EventType.RUN_ENDED,):
        await record_event(
            runtime, run.organization_id, event, data, verdicts_of=run.id if compares else None
        )


async def _out_of_funds(runtime: Runtime, run: Run, reason: str) -> None:
    data = await _described(run) | {"reason": reason}
    await record_event(runtime, run.organization_id, EventType.BUDGET_EXHAUSTED, data)


async def _described(run: Run) -> dict[str, Json]:
    """Without the run's error, whose text is a body."""
    board = await Board.get_or_none(id=run.board_id) if run.board_id else None
    counts = ("total", "done", "failed", "skipped", "cancelled")
    return {
        "board": board and {"id": board.id, "name": board.name},
        "run": {
            "id": run.id,
            "kind": run.kind,
            "status": run.status,
            "stopReason": run.stop_reason,
            "label": run.label,
            "commit": run.commit,
            "branch": run.branch,
            "progress": {name: getattr(run, name) for name in counts},
            "spent": _dollars(run.spent),
            "budget": {"usd": _dollars(run.budget_nanos), "tokens": run.budget_tokens},
        },
    }


def _dollars(nanos: int | None) -> str | None:
    return None if nanos is None else dollars_text(nanos)


async def verdicts_of(runtime: Runtime, run_id: str) -> list[Json]:
    """As a key that may not read bodies gets them. A run that has been deleted has none."""
    if (run := await Run.get_or_none(id=run_id)) is None:
        return []
    reader = Caller(run.organization_id, "webhook", frozenset({Permission.GET}))
    summaries = await run_summaries(runtime, reader, run)
    return [_verdict(one, summaries[run.baseline].column) for one in summaries if one.comparisons]


def _verdict(summary: ColumnSummary, baseline: RunColumn) -> Json:
    """The first scorer decides, and people's labels come before a judge."""
    first = summary.comparisons[0]
    found = first.corrected or first
    return {
        "column": {"letter": summary.column.letter, "name": summary.column.name},
        "baseline": {"letter": baseline.letter, "name": baseline.name},
        "scorerName": first.scorer.name,
        "decision": found.decision.value,
        "difference": found.difference,
        "low": found.low,
        "high": found.high,
        "worsePartCount": len(first.worse_parts),
        "sentence": first.conclusion,
    }


def has_decision(verdicts: list[Json]) -> bool:
    return any(verdict["decision"] != Decision.INCONCLUSIVE for verdict in verdicts)
