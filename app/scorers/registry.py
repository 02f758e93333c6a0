"""The scorer kinds by name. A new kind is a class in `app.scorers.kinds` and a line in `KINDS`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib import import_module

from pydantic import ValidationError

from app.core import jsontext
from app.core.errors import Invalid, did_you_mean
from app.core.forms import description_of, form_refusal, form_schema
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
    fields="fields.Fields",
    contains_json="formats.ContainsJson",
    xml="formats.Xml",
    html="formats.Html",
    sql="sql.Sql",
    refusal="replies.Refuses",
    finish_reason="replies.Finish",
    tool_call="structure.ToolCalled",
    valid_tool_calls="tools.ValidToolCalls",
    tool_f1="tools.ToolF1",
    tool_count="tools.ToolCount",
    trajectory="agents.Trajectory",
    steps="agents.Steps",
    number="number.Number",
    choice="choice.Choice",
    edit_distance="overlap.EditDistance",
    edits="overlap.Edits",
    token_f1="overlap.TokenF1",
    rouge_l="overlap.RougeL",
    rouge="ngrams.Rouge",
    bleu="ngrams.Bleu",
    gleu="ngrams.Gleu",
    meteor="meteor.Meteor",
    chrf="overlap.Chrf",
    similarity="similarity.Similarity",
    word_count="ceilings.WordCount",
    latency="ceilings.Latency",
    cost="ceilings.Cost",
    perplexity="perplexity.Perplexity",
    judge="judge.Judge",
    correctness="judge.Correctness",
    relevance="judge.Relevance",
    faithfulness="judge.Faithfulness",
    goal_reached="judge.GoalReached",
    in_role="judge.InRole",
    rubric="rubrics.Rubric",
    factuality="rubrics.Factuality",
    context_faithfulness="retrieval.ContextFaithfulness",
    context_recall="retrieval.ContextRecall",
    context_relevance="retrieval.ContextRelevance",
    checks="row_checks.RowChecks",
    pairwise="pairwise.Pairwise",
    rule="rule.Rule",
    remote="remote.Remote",
    python="python.Python",
    script="script.ScriptCheck",
    human="human.Human",
    rule_verdict="rule.RuleVerdict",
    unsupported="unsupported.Unsupported",
)


@dataclass(frozen=True, slots=True)
class KindInfo:
    kind: str
    title: str
    description: str
    paid: bool
    config_schema: Json
    allowed_in_rows: bool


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
        raise form_refusal(kind, KINDS[kind], error.errors()) from None
    check.prepare(limits)
    return check


def describe() -> list[KindInfo]:
    """The kinds that a person may choose."""
    return [_info(kind, check) for kind, check in KINDS.items() if check.listed]


def _info(kind: str, check: type[Check]) -> KindInfo:
    title, description = check.title, description_of(check)
    schema = form_schema(check, title, description)
    return KindInfo(kind, title, description, issubclass(check, PaidCheck), schema, check.allowed_in_rows)
