"""Rules as scorers. Each version of a `rule` scorer holds a copy of its rule, under the key `pinned`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from app.access.callers import Caller, Permission, may_be_id
from app.boards.scorers import announce_scorer
from app.core import jsontext
from app.core.errors import Conflict, NotFound, Refusal
from app.core.jsontext import Json
from app.core.runtime import Runtime
from app.rules.judges import ModelChoice
from app.rules.models import Rule
from app.scorers.models import Scorer
from app.scorers.scorers import PINNED, save_version

KIND = "rule"


def _copy(rule: Rule) -> Json:
    return {"rule_id": rule.id, **asdict(rule.text), "provider": rule.provider_id, "model": rule.model}


def judge_of(config: Json) -> ModelChoice:
    """The one that the scorer names, else its rule's."""
    named, pinned = ModelChoice(config.get("provider"), config.get("model")), config[PINNED]
    return named if named.provider else ModelChoice(pinned["provider"], named.model or pinned["model"])


async def _find_rule(organization_id: str, reference: str) -> Rule:
    name, rules = jsontext.storable(reference), Rule.filter(organization_id=organization_id)
    found = (may_be_id(name) and await rules.filter(id=name)) or await rules.filter(name=name).limit(2)
    if not found:
        raise NotFound("rule", name, field=["rule"])
    if found[1:]:
        raise Conflict(f"Several rules are called `{name}`. Give the id of one.", field=["rule"])
    return found[0]


async def portable_reference(organization_id: str, reference: str) -> str:
    """A rule's name in place of its id, where the name finds it."""
    with suppress(Refusal):
        return (await _find_rule(organization_id, (await _find_rule(organization_id, reference)).name)).name
    return reference


async def complete_scorer(organization_id: str, config: Json) -> Json:
    pinned = config.get(PINNED) or _copy(await _find_rule(organization_id, str(config["rule"])))
    text = {key: pinned[key] for key in ("statement", "modality", "severity")}
    config = {**config, **text, PINNED: pinned}
    return config | judge_of(config)._asdict()


async def scorers_using(rule: Rule) -> list[Scorer]:
    near = await Scorer.filter(organization_id=rule.organization_id, kind=KIND, config__contains=rule.id)
    return [scorer for scorer in near if jsontext.load(scorer.config)[PINNED]["rule_id"] == rule.id]


async def scorers_by_rule(
    runtime: Runtime, caller: Caller, rule_ids: Sequence[str]
) -> dict[str, list[Scorer]]:
    """Without those that board files declare."""
    caller.require(Permission.GET)
    found: dict[str, list[Scorer]] = {rule_id: [] for rule_id in rule_ids}
    scorers = Scorer.filter(organization_id=caller.organization_id, kind=KIND, file_path=None)
    for scorer in await scorers.order_by("created_at", "id"):
        found.get(jsontext.load(scorer.config)[PINNED]["rule_id"], []).append(scorer)
    return found


async def revise_scorers(runtime: Runtime, caller: Caller, rule: Rule) -> None:
    """Inside the write that edited the rule. A new name alone makes no new version."""
    for scorer in await scorers_using(rule):
        config = jsontext.load(scorer.config)
        reference = rule.id if config["rule"] == rule.id else rule.name
        scorer.config = jsontext.dump({**config, "rule": reference, PINNED: _copy(rule)})
        if config[PINNED] == _copy(rule):
            await scorer.save()
            continue
        if Permission.MANAGE_PROVIDERS not in caller.permissions:
            caller.require_use(scorer.roles, f"scorer `{scorer.name}`, which applies this rule,")
        await save_version(scorer)
        await announce_scorer(runtime, caller, scorer.id)
