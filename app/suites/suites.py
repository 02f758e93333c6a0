"""Suites, their versions with checks at pinned scorer versions, and the stages that those move through."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.access.callers import Caller, Permission, fetch, find, loader_of
from app.core import jsontext
from app.core.errors import Conflict, Invalid, NotFound, within
from app.core.ids import new_id
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store import sql
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.datasets.datasets import save_version
from app.datasets.holders import count_chosen, delete_rows
from app.datasets.models import Dataset, DatasetVersion
from app.datasets.queries import freeze_rows
from app.providers.models import Endpoint, Provider
from app.runs.planning.plans import RunOptions, check_token_budget
from app.scorers.checks.base import ModelCheck
from app.scorers.frozen import FrozenScorer, freeze_scorer, resolve_check
from app.scorers.models import Scorer, ScorerVersion
from app.scorers.scorers import find_scorer
from app.suites.models import Suite, SuiteStage, SuiteVersion

suites_by_id = loader_of(Suite)
versions_by_id = loader_of(SuiteVersion)


@dataclass(frozen=True, slots=True)
class Pin:
    """`scorer_id` may be a name. Without a `version`, the latest."""

    scorer_id: str
    version: int | None = None


async def pinned_scorers(runtime: Runtime, caller: Caller, pins: Sequence[Pin]) -> list[Scorer]:
    """Unsaved, each with the fields of its pinned version."""
    runtime.limits.check("scorers", len(pins), "checks in a suite")
    if not pins:
        raise Invalid("A suite needs at least one check.")
    scorers: list[Scorer] = []
    for place, pin in enumerate(pins):
        with within(place, "scorer_id"):
            scorer = await find_scorer(runtime, caller, pin.scorer_id)
            if any(scorer.id == other.id for other in scorers):
                raise Invalid(f"The scorer `{scorer.name}` is listed twice.")
        if pin.version is not None:
            past = await ScorerVersion.get_or_none(scorer_id=scorer.id, version=pin.version)
            if past is None:
                raise NotFound(f"version of `{scorer.name}`", str(pin.version), field=[place, "version"])
            scorer.version, scorer.kind, scorer.config = past.version, past.kind, past.config
        scorers.append(scorer)
    return scorers


async def runnable_checks(runtime: Runtime, caller: Caller, version: SuiteVersion) -> list[FrozenScorer]:
    """Refuses what this caller may not call now."""
    roles, checks = jsontext.load(version.check_roles), []
    for stored in jsontext.load(version.checks):
        pinned = FrozenScorer.from_json(stored)
        live = await find(caller, Scorer, pinned.id)
        caller.require_use(live.roles if live else roles[pinned.id], f"scorer `{pinned.name}`")
        with within(place=f"Check `{pinned.name}`"):
            checks.append(await _with_route(runtime, caller, pinned))
    return checks


async def _with_route(runtime: Runtime, caller: Caller, pinned: FrozenScorer) -> FrozenScorer:
    """A judge keeps its model whatever the defaults become, and its provider or endpoint while it exists."""
    config = dict(pinned.config or {})
    if isinstance(pinned.check, ModelCheck):
        config["model"] = pinned.model or None
        if await find(caller, Provider, pinned.route_id or ""):
            config["provider"] = pinned.route_id
        for name, (other_id, model) in pinned.others.items():
            if await find(caller, Provider, other_id):
                config["models"] = config["models"] | {name: {"provider": other_id, "model": model}}
    elif await find(caller, Endpoint, pinned.route_id or ""):
        config["endpoint"] = pinned.route_id
    _, _, route_id, _, others = await resolve_check(runtime, caller, pinned.kind, config)
    return replace(pinned, route_id=route_id, others=others)


@dataclass(frozen=True, slots=True)
class DecisionRule:
    """`scorer_id` is the id or name of one of the checks; without it, the first decides."""

    scorer_id: str | None = None
    margin: float = 0.0
    confidence: float = 0.95


@dataclass(frozen=True, slots=True)
class SuiteContents:
    """`dataset_version_id` may be a dataset's id, for a new version of its current rows."""

    dataset_version_id: str
    checks: Sequence[Pin]
    decision_rule: DecisionRule = DecisionRule()
    split: str | None = None
    token_budget: int | None = None


async def find_suite(runtime: Runtime, caller: Caller, suite_id: str) -> Suite | None:
    caller.require(Permission.GET)
    return await find(caller, Suite, suite_id)


async def list_suites(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None = None
) -> Page[Suite]:
    """The latest changed first."""
    caller.require(Permission.LIST)
    query = matching(Suite.filter(organization_id=caller.organization_id), search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits, key="updated_at")


async def find_version(runtime: Runtime, caller: Caller, version_id: str) -> SuiteVersion | None:
    caller.require(Permission.GET)
    return await find(caller, SuiteVersion, version_id)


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
    runtime: Runtime,
    caller: Caller,
    suite: Suite,
    first: int,
    after: str | None,
    stage: SuiteStage | None,
    search: str | None,
) -> Page[SuiteVersion]:
    """The latest first."""
    caller.require(Permission.GET)
    query = matching(SuiteVersion.filter(suite_id=suite.id), search, runtime.limits, "number")
    query = query.filter(stage=stage.value) if stage else query
    return await page_by_time(query, first, after, runtime.limits)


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
    if await find(caller, Dataset, wanted.dataset_version_id):
        rows = await save_version(runtime, caller, wanted.dataset_version_id)
    else:
        rows = await fetch(
            caller, DatasetVersion, wanted.dataset_version_id, "dataset version", "dataset_version_id"
        )
    with within("checks"):
        scorers = await pinned_scorers(runtime, caller, wanted.checks)
        checks = []
        for place, scorer in enumerate(scorers):
            with within(place):
                checks.append(await freeze_scorer(runtime, caller, scorer))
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
