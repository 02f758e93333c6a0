"""The scorer for each promptfoo assertion that makes no call. The caller applies any `not-`."""

import math
from collections.abc import Callable

from app.core import jsontext
from app.core.errors import Invalid
from app.core.jsontext import Json
from app.core.limits import Limits
from app.files.boards.document import parse_document
from app.files.boards.folder import names_file
from app.files.boards.scalars import as_setting
from app.files.promptfoo.assertions_values import Assertion, Scorer, js_text, literal_json, number
from app.scorers.kinds.perplexity import HIGHEST
from proofboard.rendering.templates import literal

# promptfoo neither trims nor normalises.
_AS_IT_IS = {"whitespace": "keep", "unicode": "keep"}
_DRAFT_7 = "http://json-schema.org/draft-07/schema#"
_FINISH_REASONS = {
    "stop": "stop",
    "length": "length",
    "tool_calls": "tool_calls",
    "content_filter": "filtered",
}
_DIALECTS = {"postgresql": "postgres", "mariadb": "mysql", "transactsql": "tsql", "flinksql": "spark"}


def _compared(one: Assertion) -> Scorer:
    form = one.keys.get("normalizeUnicode") if one.type in ("equals", "contains") else None
    return _AS_IT_IS | ({"unicode": "NFC" if form is True else form} if form else {})


def _equals(one: Assertion) -> Scorer:
    if not isinstance(one.value, dict | list):
        return {"kind": "exact", "value": one.text(), **_compared(one)}
    if names_file(one.value):
        raise Invalid("A board file would take an object whose only key is `file` for a file's name.")
    exactly = {"allow_extra_keys": False, "allow_fence": False}
    return {"kind": "json_match", "value": literal_json(one.value), **exactly}


def _contains(one: Assertion) -> Scorer:
    scorer = {"kind": "contains", **_compared(one), **({"ignore_case": True} if one.type[0] == "i" else {})}
    if not (match := one.type.partition("-")[2]):
        return {"value": one.text(), **scorer}
    texts = one.texts(commas=True)
    if not (all(texts) if match == "any" else any(texts)):
        # Every output contains the empty text.
        return {"kind": "word_count", "min": 0}
    return {"values": list(filter(None, texts)), "match": match, **scorer}


def _regex(one: Assertion) -> Scorer:
    one.text()
    return {"kind": "regex", "pattern": js_text(one.value), "syntax": "javascript", **_AS_IT_IS}


def _json(one: Assertion) -> Scorer:
    schema = one.value
    if schema and isinstance(schema, str):
        schema = as_setting(parse_document(schema, "The schema", Limits()).data)
    if schema and not isinstance(schema, dict):
        raise Invalid("Its `value` must be a JSON Schema.")
    given = {"schema": {"$schema": _DRAFT_7, **schema}} if schema else {}
    if one.type == "contains-json":
        return {"kind": "contains_json", "lenient": True, **given}
    return {"kind": "json_schema" if given else "valid_json", **given}


def _xml(one: Assertion) -> Scorer:
    paths = one.fields().get("requiredElements", {}) if isinstance(one.value, dict) else one.value
    if isinstance(paths, str):
        paths = [path.strip() for path in paths.split(",")]
    if one.value and not isinstance(paths, list):
        raise Invalid("Its `value` must list the required elements.")
    required = {"elements": list(map(js_text, paths))} if one.value else {}
    return {"kind": "xml", "anywhere": one.type == "contains-xml", **required}


def _sql(one: Assertion) -> Scorer:
    given = one.fields() if one.value else {}
    dialect = str(given.get("databaseType", "mysql")).lower()
    scorer = {
        "kind": "sql",
        "dialect": _DIALECTS.get(dialect, dialect),
        "anywhere": one.type == "contains-sql",
    }
    if "allowedTables" in given:
        scorer["tables"] = given["allowedTables"]
    if isinstance(columns := given.get("allowedColumns"), list):
        # A column that is allowed with its table is allowed without it.
        steps = (str(column).split("::") for column in columns)
        columns = [*columns, *(f"{step[0]}::null::{step[2]}" for step in steps if len(step) == 3)]
    return scorer | ({} if columns is None else {"columns": columns})


def _word_count(one: Assertion) -> Scorer:
    bounds = one.fields() if isinstance(one.value, dict) else dict.fromkeys(("min", "max"), one.value)
    given = {key: number(bounds[key], "value") for key in ("min", "max") if key in bounds}
    return {"kind": "word_count", "split": "whitespace", **given}


def _finish_reason(one: Assertion) -> Scorer:
    if (reason := _FINISH_REASONS.get(one.text().lower())) is None:
        raise Invalid(f"Its `value` must be one of: {', '.join(_FINISH_REASONS)}.")
    return {"kind": "finish_reason", "reason": reason}


def _perplexity(one: Assertion) -> Scorer:
    """Without a `threshold` it passes, also under `not-`."""
    if one.type == "perplexity":
        return {"kind": "perplexity", "max": one.threshold(0 if one.negated else HIGHEST)}
    if not 0 <= (threshold := one.threshold(1 if one.negated else 0)) <= 1:
        raise Invalid("Its `threshold` must be from 0 to 1.")
    return {"kind": "perplexity", "threshold": threshold}


def _overlap(one: Assertion) -> Scorer:
    kind, _, variant = one.type.partition("-")
    if variant:
        return {"kind": kind, "variant": variant, "value": one.text(), "threshold": one.threshold(0.75)}
    return {"kind": kind, "values": one.texts(), "threshold": one.threshold(0.5)}


def _meteor(one: Assertion) -> Scorer:
    weights = {key: number(one.keys[key], key) for key in ("alpha", "beta", "gamma") if key in one.keys}
    return _overlap(one) | weights


def _tool_f1(one: Assertion) -> Scorer:
    names = one.texts() if isinstance(one.value, list) else one.text().split(",")
    tools = [name.strip() for name in names if name.strip()]
    return {"kind": "tool_f1", "tools": tools, "threshold": one.threshold(1)}


def _tool_name(matcher: Json) -> str:
    """A name or a pattern, alone or in an object."""
    fields = matcher if isinstance(matcher, dict) else {"name": matcher}
    if fields.get("type", "tool") not in ("tool", ["tool"]):
        raise Invalid("Only steps of the type `tool` are known.")
    if not isinstance(name := fields.get("pattern") or fields.get("name"), str):
        raise Invalid("A step needs a `name` or a `pattern`.")
    return literal(name)


def _tool_used(one: Assertion) -> Scorer:
    if isinstance(one.value, dict):
        bounds = {key: value for key, value in one.fields().items() if key in ("min", "max")}
        return {"kind": "tool_count", "tool": _tool_name(one.value), **bounds}
    tools = list(dict.fromkeys(one.texts()))
    if one.negated:
        # It forbids each of them.
        counts = [{"kind": "tool_count", "name": tool, "tool": tool} for tool in tools]
        return {"kind": "group", "match": "any", "scorers": counts}
    return {
        "kind": "trajectory",
        "tools": [{"tool": one} for one in tools],
        "order": "any",
        "wildcards": True,
    }


def _step_count(one: Assertion) -> Scorer:
    given = one.fields()
    if "type" not in given or not given.keys() & {"min", "max"}:
        raise Invalid("It needs `type: tool`, and `min` or `max`: only tool calls are counted.")
    bounds = {key: value for key, value in given.items() if key in ("min", "max")}
    return {"kind": "tool_count", "tool": _tool_name({"name": "*", **given}), "min": 0, **bounds}


def _tool_sequence(one: Assertion) -> Scorer:
    given = {"steps": one.value} if isinstance(one.value, list) else one.fields()
    if not (isinstance(steps := given.get("steps"), list) and steps):
        raise Invalid("It needs a list of `steps`.")
    order = "exact" if given.get("mode") == "exact" else "subsequence"
    tools = [{"tool": _tool_name(step)} for step in steps]
    return {"kind": "trajectory", "tools": tools, "order": order, "wildcards": True}


def _tool_arguments(one: Assertion) -> Scorer:
    given = one.fields()
    if given.keys() & {"defaults", "ignore"}:
        raise Invalid(
            "`defaults` and `ignore` cannot be applied. List the arguments that matter, in `partial`."
        )
    if (arguments := given.get("args", given.get("arguments"))) is None:
        raise Invalid("It needs `args`.")
    if (mode := given.get("mode", "partial")) not in ("partial", "exact"):
        raise Invalid(f"`mode` is `partial` or `exact`, not {jsontext.dump(mode)[:80]}.")
    tools = [{"tool": _tool_name(given), "arguments": literal_json(arguments)}]
    return {"kind": "trajectory", "tools": tools, "allow_extra_keys": mode == "partial", "wildcards": True}


PLAIN: dict[str, Callable[[Assertion], Scorer]] = {
    "equals": _equals,
    **{f"{case}contains{many}": _contains for case in ("", "i") for many in ("", "-any", "-all")},
    "starts-with": lambda one: {"kind": "starts_with", "value": one.text(), **_AS_IT_IS},
    "regex": _regex,
    **dict.fromkeys(("is-json", "contains-json"), _json),
    **dict.fromkeys(("is-xml", "contains-xml"), _xml),
    **dict.fromkeys(("is-sql", "contains-sql"), _sql),
    "is-html": lambda one: {"kind": "html"},
    "contains-html": lambda one: {"kind": "html", "anywhere": True},
    "is-refusal": lambda one: {"kind": "refusal"},
    "levenshtein": lambda one: {
        "kind": "edits",
        "value": one.text(),
        "max": math.floor(one.threshold(5)),
        **_AS_IT_IS,
    },
    "word-count": _word_count,
    "latency": lambda one: {"kind": "latency", "max_ms": math.floor(one.threshold())},
    "cost": lambda one: {"kind": "cost", "max_usd": one.threshold()},
    "finish-reason": _finish_reason,
    **dict.fromkeys(("perplexity", "perplexity-score"), _perplexity),
    **dict.fromkeys(("rouge-n", "rouge-l", "rouge-s", "bleu", "gleu"), _overlap),
    "meteor": _meteor,
    **dict.fromkeys(
        ("is-valid-function-call", "is-valid-openai-function-call", "is-valid-openai-tools-call"),
        lambda one: {"kind": "valid_tool_calls"},
    ),
    "tool-call-f1": _tool_f1,
    "trajectory:tool-used": _tool_used,
    "trajectory:step-count": _step_count,
    "trajectory:tool-sequence": _tool_sequence,
    "trajectory:tool-args-match": _tool_arguments,
}
