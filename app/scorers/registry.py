"""The scorer kinds by name. A new kind is a class in `app.scorers.kinds` and a line in `KINDS`."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module

from pydantic import ValidationError

from app.core import jsontext
from app.core.errors import Invalid, did_you_mean
from app.core.jsontext import Json
from app.core.limits import NO_LIMITS, Limits
from app.scorers.checks.base import Check, PaidCheck


class _Kinds(Mapping[str, type[Check]]):
    """Imports a kind, and the libraries that it needs, when it is first asked for."""

    def __init__(self, **places: str) -> None:
        self._places = places

    def __getitem__(self, kind: str) -> type[Check]:
        module, name = self._places[kind].split(".")
        found: type[Check] = getattr(import_module(f"app.scorers.kinds.{module}"), name)
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


KINDS: Mapping[str, type[Check]] = _Kinds(
    exact="text.Exact",
    contains="text.Contains",
    starts_with="text.StartsWith",
    regex="regex.Regex",
    valid_json="structure.ValidJson",
    json_schema="structure.JsonSchema",
    json_match="structure.JsonMatch",
    tool_call="structure.ToolCalled",
    number="number.Number",
    choice="choice.Choice",
    edit_distance="overlap.EditDistance",
    token_f1="overlap.TokenF1",
    rouge_l="overlap.RougeL",
    chrf="overlap.Chrf",
    similarity="similarity.Similarity",
    word_count="ceilings.WordCount",
    latency="ceilings.Latency",
    cost="ceilings.Cost",
    judge="judge.Judge",
    correctness="judge.Correctness",
    relevance="judge.Relevance",
    faithfulness="judge.Faithfulness",
    rule="rule.Rule",
    remote="remote.Remote",
    rule_verdict="rule.RuleVerdict",
)


@dataclass(frozen=True, slots=True)
class KindInfo:
    kind: str
    title: str
    description: str
    paid: bool
    config_schema: Json


def build(kind: str, config: Json, limits: Limits = NO_LIMITS) -> Check:
    """A check that is ready to grade. A refusal's `field` is `kind`, or the path within `config`.

    Give `limits` for a configuration that is about to be saved.
    """
    if kind not in KINDS:
        listed = [name for name, check in KINDS.items() if check.listed]
        raise Invalid(
            f"There is no scorer kind `{kind[:80]}`.{did_you_mean(kind, listed)} "
            f"The kinds are: {', '.join(listed)}.",
            field=["kind"],
        )
    config = {} if config is None else config
    if not isinstance(config, dict):
        raise Invalid(f"The configuration of `{kind}` must be an object of keys and values.")
    jsontext.check_nesting(config, limits)
    limits.check("config_bytes", len(jsontext.dump(config).encode()), "bytes in a scorer's configuration")
    # A form sends null for a field that was left empty. Only where any JSON is allowed is null a value.
    typed = {name for name, field in KINDS[kind].model_fields.items() if field.annotation is not Json}
    given = {key: item for key, item in config.items() if item is not None or key not in typed}
    try:
        check = KINDS[kind].model_validate(given)
    except ValidationError as error:
        raise _refusal(kind, error) from None
    check.prepare(limits)
    return check


def _refusal(kind: str, error: ValidationError) -> Invalid:
    # A misspelt key also leaves a required one missing, and the misspelling is the cause.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    key = ".".join(map(str, fault["loc"]))[:80]
    if fault["type"] == "extra_forbidden":
        known = list(_config_schema(KINDS[kind])["properties"])
        message = f"`{kind}` has no key `{key}`.{did_you_mean(key, known)} Its keys are: {', '.join(known)}."
    elif fault["type"] == "missing":
        message = f"`{kind}` needs `{key}`."
    else:
        message = f"`{key}` of `{kind}`: {fault['msg']}."
    return Invalid(message, field=fault["loc"])


def describe() -> list[KindInfo]:
    """The kinds that a person may choose."""
    return [
        KindInfo(kind, check.title, _description(check), issubclass(check, PaidCheck), _config_schema(check))
        for kind, check in KINDS.items()
        if check.listed
    ]


def _description(check: type[Check]) -> str:
    return " ".join((inspect.getdoc(check) or "").split())


def _config_schema(check: type[Check]) -> Json:
    """A flat schema in a form's order: what is particular to the kind first, the common options last."""
    schema = check.model_json_schema()
    keys = {name: field.alias or name for name, field in check.model_fields.items()}
    order = [keys[name] for owner in check.__mro__ for name in inspect.get_annotations(owner) if name in keys]
    order.sort(key=lambda name: name not in schema.get("required", ()))
    properties = {name: _plain(schema["properties"][name]) for name in order if name in schema["properties"]}
    schema.pop("$defs", None)
    return {**schema, "title": check.title, "description": _description(check), "properties": properties}


def _plain(field: dict[str, Json]) -> Json:
    """An optional field as its own type: leaving it out says the same as null."""
    if field.get("default", True) is not None:
        return field
    rest = {key: item for key, item in field.items() if key not in ("anyOf", "default")}
    return {**field.get("anyOf", [{}])[0], **rest}
