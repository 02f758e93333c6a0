"""Suites, their versions and the stages that those move through."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.access.callers import Caller, Permission, fetch, find
from app.core import jsontext
from app.core.errors import Conflict, Invalid, within
from app.core.ids import new_id
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, page_by_time
from app.core.store.writes import atomic
from app.datasets.holders import count_chosen, delete_rows, freeze_rows
from app.datasets.models import Dataset, DatasetVersion
from app.runs.planning.plans import RunOptions, check_token_budget
from app.scorers.frozen import FrozenScorer
from app.suites.models import Suite, SuiteStage, SuiteVersion
from app.suites.pinning import Pin, freeze_checks, pinned_scorers


@dataclass(frozen=True, slots=True)
class DecisionRule:
    """`scorer_id` is the id or name of one of the checks; without it, the first decides."""

    scorer_id: str | None = None
    margin: float = 0.0
    confidence: float = 0.95


@dataclass(frozen=True, slots=True)
class SuiteContents:
    dataset_version_id: str
    checks: Sequence[Pin]
    decision_rule: DecisionRule = DecisionRule()
    split: str | None = None
    token_budget: int | None = None


async def find_suite(runtime: Runtime, caller: Caller, suite_id: str) -> Suite | None:
    caller.require(Permission.GET)
    return await find(caller, Suite, suite_id)


async def suites_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, Suite]:
    caller.require(Permission.GET)
    found = await Suite.filter(organization_id=caller.organization_id, id__in=list(ids))
    return {suite.id: suite for suite in found}


async def list_suites(runtime: Runtime, caller: Caller, first: int, after: str | None) -> Page[Suite]:
    """The latest changed first."""
    caller.require(Permission.LIST)
    query = Suite.filter(organization_id=caller.organization_id)
    return await page_by_time(query, first, after, runtime.limits, key="updated_at")


async def find_version(runtime: Runtime, caller: Caller, version_id: str) -> SuiteVersion | None:
    caller.require(Permission.GET)
    return await find(caller, SuiteVersion, version_id)


async def versions_by_id(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, SuiteVersion]:
    caller.require(Permission.GET)
    found = await SuiteVersion.filter(organization_id=caller.organization_id, id__in=list(ids))
    return {version.id: version for version in found}


async def latest_versions(runtime: Runtime, caller: Caller, ids: Sequence[str]) -> dict[str, SuiteVersion]:
    """By suite id."""
    latest = await sql.select(
        "SELECT v.id FROM suite s JOIN suite_version v ON v.suite_id = s.id AND v.number = s.version_count"
        f" WHERE s.id IN ({sql.marks(ids)})",
        *ids,
    )
    found = await versions_by_id(runtime, caller, [row[0] for row in latest])
    return {version.suite_id: version for version in found.values()}


async def list_versions(
    runtime: Runtime, caller: Caller, suite: Suite, first: int, after: str | None, stage: SuiteStage | None
) -> Page[SuiteVersion]:
    """The latest first."""
    caller.require(Permission.GET)
    query = SuiteVersion.filter(suite_id=suite.id)
    return await page_by_time(
        query.filter(stage=stage.value) if stage else query, first, after, runtime.limits
    )


@atomic
async def create_suite(runtime: Runtime, caller: Caller, name: str, contents: SuiteContents) -> SuiteVersion:
    """Gives its first version."""
    caller.require(Permission.CREATE)
    suite = Suite(id=new_id("suite"), organization_id=caller.organization_id)
    suite.name = clean_name(name, runtime.limits)
    return await _add_version(runtime, caller, suite, contents)


@atomic
async def create_version(
    runtime: Runtime, caller: Caller, suite_id: str, contents: SuiteContents
) -> SuiteVersion:
    caller.require(Permission.UPDATE)
    suite = await fetch(caller, Suite, suite_id, "suite", "suite_id")
    return await _add_version(runtime, caller, suite, contents)


async def _add_version(runtime: Runtime, caller: Caller, suite: Suite, wanted: SuiteContents) -> SuiteVersion:
    rule = wanted.decision_rule
    with within("token_budget"):
        check_token_budget(wanted.token_budget)
    rows = await fetch(
        caller, DatasetVersion, wanted.dataset_version_id, "dataset version", "dataset_version_id"
    )
    with within("checks"):
        scorers = await pinned_scorers(runtime, caller, wanted.checks)
        checks = await freeze_checks(runtime, caller, scorers)
    with within("decision_rule"):
        checks.insert(0, checks.pop(_deciding_place(runtime, rule, checks)))
    suite.version_count, suite.updated_at = suite.version_count + 1, runtime.now()
    await suite.save()
    version = await SuiteVersion.create(
        id=new_id("suitever"),
        organization_id=caller.organization_id,
        suite_id=suite.id,
        number=suite.version_count,
        dataset_id=rows.dataset_id,
        dataset_name=(await Dataset.get(id=rows.dataset_id)).name,
        dataset_version_id=rows.id,
        dataset_version_number=rows.number,
        row_count=await count_chosen(rows, wanted.split),
        split=wanted.split or rows.split,
        margin=rule.margin,
        confidence=rule.confidence,
        token_budget=wanted.token_budget,
        check_roles=jsontext.dump({scorer.id: scorer.roles for scorer in scorers}),
        checks=jsontext.dump([check.to_json() for check in checks]),
    )
    await freeze_rows(rows, wanted.split, version.id)
    return version


def _deciding_place(runtime: Runtime, rule: DecisionRule, checks: Sequence[FrozenScorer]) -> int:
    RunOptions(margin=rule.margin).check(runtime.limits)
    if not 0.5 <= rule.confidence <= 0.9999:
        raise Invalid(
            f"`confidence` must be from 0.5 to 0.9999, such as 0.95, not {rule.confidence}.",
            field=["confidence"],
        )
    for place, check in enumerate(checks):
        if rule.scorer_id in (None, check.id, check.name):
            return place
    raise Invalid("The deciding scorer must be one of the suite's checks.", field=["scorer_id"])


@atomic
async def move_version(runtime: Runtime, caller: Caller, version_id: str, stage: SuiteStage) -> SuiteVersion:
    """On to the next stage, or back to any earlier one."""
    caller.require(Permission.UPDATE)
    version = await fetch(caller, SuiteVersion, version_id, "suite version", "id")
    stages = list(SuiteStage)
    following = stages.index(SuiteStage(version.stage)) + 1
    if stages.index(stage) > following:
        raise Conflict(
            f"This version is in {version.stage}, and must go through {stages[following]} before {stage}.",
            code="STAGE_SKIPPED",
            field=["stage"],
        )
    version.stage = stage.value
    await version.save(update_fields=["stage"])
    await Suite.filter(id=version.suite_id).update(updated_at=runtime.now())
    return version


@atomic
async def rename_suite(runtime: Runtime, caller: Caller, suite_id: str, name: str) -> Suite:
    caller.require(Permission.UPDATE)
    suite = await fetch(caller, Suite, suite_id, "suite", "id")
    suite.name, suite.updated_at = clean_name(name, runtime.limits), runtime.now()
    await suite.save()
    return suite


@atomic
async def delete_suite(runtime: Runtime, caller: Caller, suite_id: str) -> None:
    """With its versions. Its experiments stay."""
    caller.require(Permission.DELETE)
    suite = await fetch(caller, Suite, suite_id, "suite", "id")
    await delete_rows(await SuiteVersion.filter(suite_id=suite.id))
    await suite.delete()
