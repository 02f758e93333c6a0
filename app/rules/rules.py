"""Saving and finding rules."""

import textwrap
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from app.access.callers import Caller, Permission, fetch, loader_of
from app.boards.scorers import discard_scorer
from app.core import jsontext
from app.core.errors import Conflict, Invalid, within
from app.core.ids import new_id
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import clean_name
from app.core.runtime import Runtime
from app.core.store.pages import Page, page_by_time
from app.core.store.search import matching
from app.core.store.writes import atomic
from app.providers.folders import real_model
from app.providers.routes import find_provider
from app.rules.history import prune_runs
from app.rules.judges import ModelChoice, choose_judge
from app.rules.models import Rule
from app.rules.scoring import revise_scorers, scorers_using
from app.scorers.checks.rules.terms import Modality, Severity

Word = TypeVar("Word", bound=StrEnum)

_DEFAULT_NAME_CHARACTERS = 60

rules_by_id = loader_of(Rule)


def one_of(words: type[Word], given: str | None, field: str) -> Word:
    """In any letter case, with a space for an underscore."""
    word = (given or "").strip().upper().replace(" ", "_")
    if word not in words.__members__:
        raise Invalid(f"`{field}` must be one of {', '.join(words)}.", field=[field])
    return words[word]


def clean_text(text: str | None, limits: Limits, field: str) -> str:
    with within(field):
        limits.check("message_characters", len(text or ""), f"characters in `{field}`")
        if not text or not text.strip():
            raise Invalid(f"`{field}` cannot be empty.")
    return jsontext.storable(text)


def name_from(statement: str) -> str:
    start = statement.strip()[: 2 * _DEFAULT_NAME_CHARACTERS]
    name = textwrap.shorten(start, _DEFAULT_NAME_CHARACTERS, placeholder="…")
    # A script without spaces is one long word.
    return name if name != "…" else start[: _DEFAULT_NAME_CHARACTERS - 1] + "…"


async def get_rule(runtime: Runtime, caller: Caller, rule_id: str) -> Rule:
    caller.require(Permission.GET)
    return await fetch(caller, Rule, rule_id, "rule")


async def list_rules(
    runtime: Runtime, caller: Caller, first: int, after: str | None, search: str | None = None
) -> Page[Rule]:
    """Latest first."""
    caller.require(Permission.LIST)
    query = matching(Rule.filter(organization_id=caller.organization_id), search, runtime.limits)
    return await page_by_time(query, first, after, runtime.limits)


@atomic
async def create_rule(
    runtime: Runtime, caller: Caller, fields: Mapping[str, Json], file_path: str | None = None
) -> Rule:
    """`fields` has `statement`, and may have `name`, `modality`, `severity`, `provider_id` and `model`."""
    caller.require(Permission.CREATE)
    rule = Rule(id=new_id("rule"), organization_id=caller.organization_id, file_path=file_path)
    defaults = {"name": None, "modality": Modality.MUST, "severity": Severity.MEDIUM}
    await _apply(runtime, caller, rule, {**defaults, **fields})
    return rule


@atomic
async def update_rule(runtime: Runtime, caller: Caller, rule_id: str, changes: Mapping[str, Json]) -> Rule:
    """Another text or judge gives each of the rule's scorers a new version."""
    caller.require(Permission.UPDATE)
    rule = await fetch(caller, Rule, rule_id, "rule", "id")
    await _apply(runtime, caller, rule, changes)
    await revise_scorers(runtime, caller, rule)
    return rule


@atomic
async def delete_rule(runtime: Runtime, caller: Caller, rule_id: str, *, with_scorers: bool = False) -> str:
    """With its test cases, and the ended runs that were about no other rule."""
    caller.require(Permission.DELETE)
    rule = await fetch(caller, Rule, rule_id, "rule", "id")
    using = [scorer for scorer in await scorers_using(rule) if scorer.file_path is None]
    if using and not with_scorers:
        raise Conflict(
            f"The scorer `{using[0].name}` applies this rule. Delete it first, or along with the rule.",
            code="RULE_IN_USE",
            field=["id"],
        )
    for scorer in using:
        await discard_scorer(runtime, caller, scorer.id)
    await rule.delete()
    await prune_runs(runtime, caller.organization_id)
    return rule.id


async def _apply(runtime: Runtime, caller: Caller, rule: Rule, changes: Mapping[str, Json]) -> None:
    limits = runtime.limits
    rule.statement = clean_text(changes.get("statement", rule.statement), limits, "statement").strip()
    rule.name = clean_name(changes.get("name", rule.name) or name_from(rule.statement), limits)
    rule.modality = one_of(Modality, changes.get("modality", rule.modality), "modality").value
    rule.severity = one_of(Severity, changes.get("severity", rule.severity), "severity").value
    provider_id = changes.get("provider_id", rule.provider_id) or None
    # A model does not follow the rule to another provider.
    model = changes.get("model", rule.model if provider_id == rule.provider_id else None) or None
    choice = ModelChoice(provider_id, model and real_model(model, [rule.model]))
    if choice != (rule.provider_id, rule.model):
        rule.provider_id, rule.model = await _checked_judge(runtime, caller, choice)
    await rule.save()


async def _checked_judge(runtime: Runtime, caller: Caller, choice: ModelChoice) -> ModelChoice:
    if choice.model:
        provider, model = await choose_judge(runtime, caller, choice)
        return ModelChoice(provider.id, model)
    if choice.provider:
        with within("provider_id"):
            provider = await find_provider(runtime, caller, choice.provider)
            caller.require_use(provider.roles, f"provider `{provider.name}`")
        return ModelChoice(provider.id)
    return choice
