"""The runs of each rule."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from tortoise.expressions import F, Q, Subquery

from app.access.callers import Caller, Permission
from app.core.ids import new_id
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, page_by_time
from app.rules.models import Rule, RuleRun
from app.runs.cancelling import end_if_abandoned
from app.runs.models import Run
from app.runs.planning.idempotency import Idempotency
from app.runs.planning.plans import RunPlan
from app.runs.planning.starting import start_run
from app.runs.pruning import delete_runs
from app.runs.states import UNFINISHED, RunKind

_KINDS = (RunKind.RULE_TESTS.value, RunKind.CASE_GENERATION.value)
# A run that compares judges has more than one cell for each case and repeat.
_RANKED = """
    SELECT l.run_id, ROW_NUMBER() OVER (
        PARTITION BY l.rule_id, r.kind, r.total > r.row_count * r.repeats
        ORDER BY r.created_at DESC, r.id DESC
    ) AS place
    FROM rule_run l JOIN run r ON r.id = l.run_id WHERE r.organization_id = ?
"""


async def start_rule_run(
    runtime: Runtime, caller: Caller, plan: RunPlan, rule_ids: Sequence[str], once: Idempotency | None = None
) -> Run:
    """Inside a write."""
    run = await start_run(runtime, caller, plan, once)
    await RuleRun.bulk_create([RuleRun(id=new_id("link"), rule_id=one, run_id=run.id) for one in rule_ids])
    await prune_runs(runtime, caller.organization_id)
    return run


async def prune_runs(runtime: Runtime, organization_id: str) -> None:
    """Inside a write. An old run stays among a rule's latest tests, comparisons or generation jobs."""
    limits = runtime.limits
    ended = Run.filter(organization_id=organization_id, kind__in=_KINDS).exclude(ended_at=None)
    linked = Q(id__in=Subquery(RuleRun.all().values("run_id")))
    expired = Q(ended_at__lt=runtime.now() - timedelta(days=limits.draft_days))
    if old := await ended.filter(expired | ~linked).values_list("id"):
        latest = await sql.select(
            f"SELECT run_id FROM ({_RANKED}) AS ranked WHERE place <= ?", organization_id, limits.draft_runs
        )
        await delete_runs(Run.filter(id__in=list({row[0] for row in old} - {row[0] for row in latest})))


async def end_abandoned_runs(runtime: Runtime, caller: Caller) -> None:
    """End the rule runs that a dead command left, which records the results that they had."""
    caller.require(Permission.UPDATE)
    unfinished = Run.filter(organization_id=caller.organization_id, status__in=UNFINISHED, by_command=True)
    runs = await unfinished.filter(kind__in=_KINDS)
    await asyncio.gather(*(end_if_abandoned(runtime, run) for run in runs))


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


async def rules_by_run(runtime: Runtime, caller: Caller, run_ids: Sequence[str]) -> dict[str, list[Rule]]:
    """By name."""
    caller.require(Permission.GET)
    links = await RuleRun.filter(run_id__in=list(run_ids), rule__organization_id=caller.organization_id)
    found = {rule.id: rule for rule in await Rule.filter(id__in=list({link.rule_id for link in links}))}
    rules = defaultdict(list)
    for link in sorted(
        (one for one in links if one.rule_id in found), key=lambda one: found[one.rule_id].name
    ):
        rules[link.run_id].append(found[link.rule_id])
    return rules
