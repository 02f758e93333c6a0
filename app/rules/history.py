"""The runs of each rule. Only the latest ones are kept."""

import asyncio
from collections.abc import Sequence

from tortoise.expressions import F, Subquery

from app.access.callers import Caller, Permission
from app.ids import new_id
from app.rules.models import RuleRun
from app.runs.cancelling import end_if_abandoned
from app.runs.models import Run
from app.runs.planning.plans import RunPlan
from app.runs.planning.starting import start_run
from app.runs.states import UNFINISHED, RunKind
from app.runtime import Runtime
from app.store import sql
from app.store.pages import Page, page_by_time

_KINDS = (RunKind.RULE_TESTS.value, RunKind.CASE_GENERATION.value)
# A run that compares judges has more than one cell for each case and repeat.
_RANKED = """
    SELECT l.run_id, ROW_NUMBER() OVER (
        PARTITION BY l.rule_id, r.kind, r.total > r.row_count * r.repeats
        ORDER BY r.created_at DESC, r.id DESC
    ) AS place
    FROM rule_run l JOIN run r ON r.id = l.run_id WHERE r.organization_id = ?
"""


async def start_rule_run(runtime: Runtime, caller: Caller, plan: RunPlan, rule_ids: Sequence[str]) -> Run:
    """Inside a write."""
    run = await start_run(runtime, caller, plan)
    links = [(new_id("link"), rule_id, run.id) for rule_id in rule_ids]
    await sql.insert_many("rule_run", ("id", "rule_id", "run_id"), links)
    await prune_runs(runtime, caller.organization_id)
    return run


async def prune_runs(runtime: Runtime, organization_id: str) -> None:
    """Inside a write. A run stays while it is among a rule's latest tests, comparisons or generation jobs."""
    await sql.execute(
        f"DELETE FROM run WHERE organization_id = ? AND kind IN ({sql.marks(_KINDS)})"
        f" AND status NOT IN ({sql.marks(UNFINISHED)})"
        f" AND id NOT IN (SELECT run_id FROM ({_RANKED}) AS ranked WHERE place <= ?)",
        *(organization_id, *_KINDS, *UNFINISHED, organization_id, runtime.limits.draft_runs),
    )


async def end_abandoned_runs(runtime: Runtime, caller: Caller) -> None:
    """End the rule runs that a dead command left, which records the results that they had."""
    caller.require(Permission.UPDATE)
    unfinished = Run.filter(organization_id=caller.organization_id, status__in=UNFINISHED, by_command=True)
    await asyncio.gather(
        *(end_if_abandoned(runtime, run) for run in await unfinished.filter(kind__in=_KINDS))
    )


async def list_rule_runs(
    runtime: Runtime,
    caller: Caller,
    rule_id: str,
    first: int,
    after: str | None,
    kind: str | None,
    only_comparisons: bool,
) -> Page[Run]:
    """Latest first."""
    caller.require(Permission.GET)
    linked = Subquery(RuleRun.filter(rule_id=rule_id).values("run_id"))
    query = Run.filter(organization_id=caller.organization_id, id__in=linked)
    if only_comparisons:
        query = query.filter(total__gt=F("row_count") * F("repeats"))
    return await page_by_time(query.filter(kind=kind) if kind else query, first, after, runtime.limits)
