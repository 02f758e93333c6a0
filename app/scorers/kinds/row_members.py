"""A row's own scorers as a tree: each is a check, or a group of others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.core import jsontext
from app.core.errors import Invalid, within
from app.core.forms import form_refusal
from app.core.jsontext import Json
from app.core.limits import Limits
from app.core.names import unused_name
from app.scorers.checks.base import Check, ModelCheck
from app.scorers.checks.bounds import LISTED_VALUES, check_size
from app.scorers.checks.grades import ValueType
from app.scorers.checks.scripts import read_script
from app.scorers.kinds.script import ScriptCheck
from app.scorers.registry import KINDS, build
from proofboard.functions.definitions import Script

GROUP = "group"
# Rows often share a scorer, and compiling its pattern or schema is the slow part.
_CHECKS_KEPT = 256


class _Placing(BaseModel):
    """The keys that any of a row's scorers may have, beside those of its kind."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    weight: float = Field(1, ge=0, le=1e12)
    metric: str | None = None
    using: str | None = None
    transform: Json = None
    context_from: Json = None


class Group(_Placing):
    scorers: list[Json]
    match: Literal["all", "any"] = "all"
    threshold: float | None = None
    negate: bool = False


@dataclass(frozen=True, slots=True)
class Member:
    """It has a `check`, or else `members`. `using` names one of the `models` of `checks`."""

    name: str
    check: Check | None = None
    members: Sequence["Member"] = ()
    group: Group | None = None
    weight: float = 1
    metric: str | None = None
    using: str | None = None
    transform: Script | None = None
    context_from: Script | None = None

    def walk(self) -> Iterator["Member"]:
        yield self
        for member in self.members:
            yield from member.walk()

    @property
    def scripts(self) -> list[Script]:
        own = self.check.script if isinstance(self.check, ScriptCheck) else None
        return [script for script in (self.context_from, self.transform, own) if script]

    def of_metric(self, metric: str) -> "Member":
        """With only those members that count towards it."""
        if self.metric == metric:
            return self
        kept = (member.of_metric(metric) for member in self.members)
        return replace(self, members=[one for one in kept if one.metric == metric or one.members])


@lru_cache(_CHECKS_KEPT)
def _built(kind: str, config: str, limits: Limits) -> Check:
    if kind in KINDS and not KINDS[kind].allowed_in_rows:
        raise Invalid(f"A row cannot have a `{kind}` scorer. Add it to the board.", field=["kind"])
    check = build(kind, jsontext.load(config), limits)
    if isinstance(check, ModelCheck) and (check.provider or check.model):
        key = "provider" if check.provider else "model"
        raise Invalid(
            f"The rows' judges share one `{key}`. Set it on the `checks` scorer, "
            "or name one of that scorer's `models` with `using`.",
            field=[key],
        )
    if check.scale.type is not ValueType.BOOLEAN:
        raise Invalid(f"A row's scorer must pass or fail. Give `{kind}` a `threshold`.", field=["threshold"])
    return check


def _script(key: str, given: Json) -> Script | None:
    with within(key):
        return None if given is None else read_script(given)


def read_member(entry: Json, limits: Limits, taken: set[str]) -> Member:
    """`taken` has the names of those beside it, and gains this one's."""
    config = dict(entry) if isinstance(entry, dict) else {"kind": entry}
    kind, name = config.pop("kind", None), config.pop("name", None)
    if not isinstance(kind, str):
        raise Invalid("A scorer is the name of a kind, or an object with a `kind`.")
    model = Group if kind == GROUP else _Placing
    own = {key: config.pop(key) for key in list(config) if kind == GROUP or key in model.model_fields}
    try:
        placing = model.model_validate({key: value for key, value in own.items() if value is not None})
    except ValidationError as error:
        raise form_refusal(kind, model, error.errors()) from None
    member = Member(
        unused_name(jsontext.as_text(name or kind)[:80], taken),
        weight=placing.weight,
        metric=placing.metric,
        using=placing.using,
        transform=_script("transform", placing.transform),
        context_from=_script("context_from", placing.context_from),
    )
    check = None if isinstance(placing, Group) else _built(kind, jsontext.dump(config), limits)
    if placing.using and not isinstance(check, ModelCheck):
        raise Invalid(f"`{kind}` calls no model, so it takes no `using`.", field=["using"])
    if not isinstance(placing, Group):
        if isinstance(check, ModelCheck) and check.calls == "embedding" and not placing.using:
            raise Invalid(
                "Name an embedding model among the `models` of `checks` with `using`.", field=["using"]
            )
        return replace(member, check=check)
    check_size(len(placing.scorers), LISTED_VALUES, "scorers of a group")
    return replace(member, group=placing, members=read_members(placing.scorers, limits, "Its scorer"))


def read_members(entries: Sequence[Json], limits: Limits, title: str) -> list[Member]:
    members, taken = [], set[str]()
    for place, entry in enumerate(entries):
        with within("scorers", place, place=f"{title} {place + 1}"):
            members.append(read_member(entry, limits, taken))
    return members


def entries_in(entries: Json, metric: str | None = None) -> Iterator[dict[str, Json]]:
    """Every scorer at any depth, also of an unchecked row. With `metric`, those that it needs."""
    for given in entries if isinstance(entries, list) else ():
        entry = given if isinstance(given, dict) else {"kind": given}
        counts = metric is None or entry.get("metric") == metric
        inner = list(entries_in(entry.get("scorers"), None if counts else metric))
        if counts or inner:
            yield from (entry, *inner)
