"""Saving and finding scorers. A change of kind or configuration makes a new version."""

from collections.abc import Mapping

from app.access.callers import Caller, Permission, fetch, find, loader_of
from app.audit.recording import record
from app.core import jsontext
from app.core.errors import Conflict, Invalid, NotFound, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.providers.catalog import known_models
from app.providers.folders import ALIAS_PREFIX, real_model, shown_model
from app.providers.restriction import stored_roles
from app.providers.routes import find_provider, listed_providers
from app.scorers.frozen import resolve_check
from app.scorers.models import Scorer, ScorerVersion
from app.scorers.registry import KINDS, KindInfo, build, describe

# What a kind's completion copies from the store is saved with each version under this key, and never shown.
PINNED = "pinned"

scorers_by_id = loader_of(Scorer)


def list_scorer_kinds(runtime: Runtime, caller: Caller) -> list[KindInfo]:
    caller.require(Permission.LIST)
    return describe()


async def get_scorer(runtime: Runtime, caller: Caller, scorer_id: str) -> Scorer:
    caller.require(Permission.GET)
    return await fetch(caller, Scorer, scorer_id, "scorer")


async def find_scorer(runtime: Runtime, caller: Caller, reference: str) -> Scorer:
    """By id, or by a name that only one scorer has. The calling service checks the permission."""
    if scorer := await find(caller, Scorer, reference):
        return scorer
    name = jsontext.storable(reference)
    named = await Scorer.filter(organization_id=caller.organization_id, file_path=None, name=name).limit(2)
    if not named:
        raise NotFound("scorer", name)
    if named[1:]:
        raise Conflict(f"Several scorers are called `{name}`. Give the id of one.")
    return named[0]


async def list_scorers(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None = None
) -> Page[Scorer]:
    """Latest first. A board file's scorers serve that file alone."""
    caller.require(Permission.LIST)
    query = matching(
        Scorer.filter(organization_id=caller.organization_id, file_path=None), search, runtime.limits
    )
    return await page_by_time(query, first, after, runtime.limits)


async def list_versions(
    runtime: Runtime, caller: Caller, scorer_id: str, first: int, after: str | None
) -> Page[ScorerVersion]:
    caller.require(Permission.GET)
    query = ScorerVersion.filter(scorer_id=scorer_id, scorer__organization_id=caller.organization_id)
    return await page_by_time(query, first, after, runtime.limits)


def shown_config(caller: Caller, stored: str) -> Json:
    config = jsontext.load(stored)
    config.pop(PINNED, None)
    if isinstance(config.get("model"), str):
        config["model"] = shown_model(caller, config["model"])
    return config


@atomic
async def create_scorer(
    runtime: Runtime, caller: Caller, fields: Mapping[str, Json], file_path: str | None = None
) -> Scorer:
    """`fields` has `name` and `kind`, and may have `config` and `roles`."""
    caller.require(Permission.CREATE)
    scorer = Scorer(
        id=new_id("scorer"),
        organization_id=caller.organization_id,
        name="",
        kind="",
        version=0,
        config="{}",
        file_path=file_path,
    )
    await _apply(runtime, caller, scorer, fields)
    return scorer


@atomic
async def update_scorer(
    runtime: Runtime, caller: Caller, scorer_id: str, changes: Mapping[str, Json]
) -> Scorer:
    """Boards are not told: `app.boards.scorers.edit_scorer` does both."""
    caller.require(Permission.UPDATE)
    scorer = await _fetch_usable(caller, scorer_id)
    await _apply(runtime, caller, scorer, changes)
    return scorer


@atomic
async def delete_scorer(runtime: Runtime, caller: Caller, scorer_id: str) -> str:
    """Boards are not told: `app.boards.scorers.discard_scorer` does both."""
    caller.require(Permission.DELETE)
    scorer = await _fetch_usable(caller, scorer_id)
    await scorer.delete()
    if scorer.roles is not None:
        await record(caller, "scorer.deleted", scorer.id, scorer.name, before=_restriction(scorer))
    return scorer.id


def _restriction(scorer: Scorer) -> dict[str, Json]:
    return {"roles": jsontext.load(scorer.roles)}


async def _fetch_usable(caller: Caller, scorer_id: str) -> Scorer:
    scorer = await fetch(caller, Scorer, scorer_id, "scorer", "id")
    if Permission.MANAGE_PROVIDERS not in caller.permissions:
        caller.require_use(scorer.roles, f"scorer `{scorer.name}`")
    return scorer


async def _apply(runtime: Runtime, caller: Caller, scorer: Scorer, changes: Mapping[str, Json]) -> None:
    scorer.name = clean_name(changes.get("name", scorer.name) or "", runtime.limits)
    # A form sends the roles back as they are, also for someone who may not change them.
    if "roles" in changes and changes["roles"] != jsontext.load(scorer.roles):
        old = _restriction(scorer)
        scorer.roles = await stored_roles(runtime, caller, changes["roles"])
        await record(
            caller, "scorer.restricted", scorer.id, scorer.name, before=old, after=_restriction(scorer)
        )
    revised = False
    if "kind" in changes or "config" in changes:
        before = jsontext.load(scorer.config)
        kind = jsontext.storable(changes.get("kind", scorer.kind) or "")
        config = await _checked_config(runtime, caller, kind, changes.get("config", before), before)
        revised = kind != scorer.kind or _essence(config) != _essence(before)
        if revised:
            scorer.kind, scorer.config = kind, jsontext.dump(config)
    await (save_version(scorer) if revised else scorer.save())


async def save_version(scorer: Scorer) -> None:
    """Inside a write: store the scorer as it now is, as its next version."""
    scorer.version += 1
    await scorer.save()
    await ScorerVersion.create(
        id=new_id("sver"), scorer_id=scorer.id, version=scorer.version, kind=scorer.kind, config=scorer.config
    )


async def _checked_config(runtime: Runtime, caller: Caller, kind: str, config: Json, before: Json) -> Json:
    if kind in KINDS and not KINDS[kind].listed:
        raise Invalid(f"The kind `{kind}` is not one that can be saved.", field=["kind"])
    if isinstance(config, dict) and str(config.get("model")).startswith(ALIAS_PREFIX):
        providers = await listed_providers(runtime, caller.organization_id)
        known = [before.get("model"), *(model for each in providers for model in known_models(each))]
        config = {**config, "model": real_model(config["model"], known)}
    if isinstance(config, dict):
        config = {key: value for key, value in config.items() if key != PINNED}
    with within(*(["config"] if kind in KINDS else [])):
        build(kind, config, runtime.limits)
        completed = (await resolve_check(runtime, caller, kind, config))[0] or {}
        # `checks` without judges resolves no provider, so a wrong one would go unnoticed.
        if completed.get("provider") not in (None, (before or {}).get("provider")):
            with within("provider"):
                await find_provider(runtime, caller, completed["provider"])
    return {**config, PINNED: completed[PINNED]} if PINNED in completed else config or {}


def _essence(config: Mapping[str, Json]) -> str:
    """The order of the options, and one that is left empty, mean nothing."""
    return jsontext.dump(sorted((key, value) for key, value in config.items() if value is not None))
