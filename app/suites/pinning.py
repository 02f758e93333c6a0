"""Checks at pinned scorer versions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.access.callers import Caller, find
from app.core import jsontext
from app.core.errors import Invalid, NotFound, within
from app.core.runtime import Runtime
from app.providers.models import Endpoint, Provider
from app.scorers.checks.base import ModelCheck
from app.scorers.frozen import FrozenScorer, freeze_scorer, resolve_check
from app.scorers.models import Scorer, ScorerVersion
from app.scorers.scorers import find_scorer
from app.suites.models import SuiteVersion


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


async def freeze_checks(runtime: Runtime, caller: Caller, scorers: Sequence[Scorer]) -> list[FrozenScorer]:
    frozen = []
    for place, scorer in enumerate(scorers):
        with within(place):
            frozen.append(await freeze_scorer(runtime, caller, scorer))
    return frozen


async def runnable_checks(runtime: Runtime, caller: Caller, version: SuiteVersion) -> list[FrozenScorer]:
    """Refuses what this caller may not call now."""
    roles, checks = jsontext.load(version.check_roles), []
    for stored in jsontext.load(version.checks):
        pinned = FrozenScorer.from_json(stored)
        live = await find(caller, Scorer, pinned.id)
        caller.require_use(live.roles if live else roles[pinned.id], f"scorer `{pinned.name}`")
        with within(place=f"Check `{pinned.name}`"):
            checks.append(await _with_lane(runtime, caller, pinned))
    return checks


async def _with_lane(runtime: Runtime, caller: Caller, pinned: FrozenScorer) -> FrozenScorer:
    """A judge keeps its model whatever the defaults become, and its provider or endpoint while it exists."""
    config = dict(pinned.config or {})
    if isinstance(pinned.check, ModelCheck):
        config["model"] = pinned.model or None
        if await find(caller, Provider, pinned.route_id or ""):
            config["provider"] = pinned.route_id
    elif await find(caller, Endpoint, pinned.route_id or ""):
        config["endpoint"] = pinned.route_id
    _, _, route_id, _ = await resolve_check(runtime, caller, pinned.kind, config)
    return replace(pinned, route_id=route_id)
