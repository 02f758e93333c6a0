import subprocess
import sys

import jsonschema_rs
import pytest

from app.core.errors import Invalid, LimitExceeded
from app.core.limits import Limits
from app.scorers.registry import KINDS, build, describe
from tests.support.checks import check


@pytest.mark.parametrize(
    ("kind", "config", "field", "words"),
    [
        ("exakt", {}, ("kind",), "Did you mean `exact`?"),
        ("exact", ["value"], (), "must be an object"),
        ("regex", {"patern": "a"}, ("patern",), "Did you mean `pattern`?"),
        ("regex", {}, ("pattern",), "needs `pattern`"),
        ("regex", {"pattern": "(a"}, ("pattern",), "missing )"),
        ("regex", {"pattern": "a(?!b)"}, ("pattern",), "no lookaround"),
        ("regex", {"pattern": "a{1000}" * 21}, ("pattern",), "smaller repeat counts"),
        ("regex", {"pattern": ""}, ("pattern",), "1 to 10,000 characters"),
        ("contains", {"values": ["a", " "]}, ("values", "1"), "every output"),
        ("contains", {"values": ["a"], "value": "b"}, ("values",), "not both"),
        ("contains", {"values": ["a", {}]}, ("values", "1"), "string"),
        ("starts_with", {"value": ""}, ("value",), "every output"),
        ("exact", {"whitespace": "strip"}, ("whitespace",), "'trim'"),
        ("chrf", {"threshold": 60}, ("threshold",), "from 0 to 1"),
        ("number", {"value": "many"}, ("value",), "one number"),
        ("number", {"tolerance": -1}, ("tolerance",), "greater than"),
        ("word_count", {}, ("max",), "needs `max`"),
        ("word_count", {"min": 3, "max": 2}, ("min",), "is over"),
        ("json_schema", {}, ("schema",), "needs `schema`"),
        ("json_schema", {"schema": {"type": "strng"}}, ("schema",), "strng"),
        ("json_schema", {"schema": "{"}, ("schema",), "not JSON"),
        ("json_schema", {"schema": {"pattern": "(?=a)"}}, ("schema",), "lookaround"),
        ("judge", {"rubric": " "}, ("rubric",), "`rubric` or a `preset`"),
        ("judge", {"rubric": "r", "min": 5, "max": 1}, ("max",), "must be over"),
        ("judge", {"rubric": "r", "type": "boolean", "max": 5}, ("max",), "only for a numeric"),
        ("judge", {"rubric": "r", "labels": ["a", "A"]}, ("labels",), "no two alike"),
        ("judge", {"rubric": "r", "labels": ["a", "b"], "negate": True}, ("worth",), "need a `worth`"),
        ("judge", {"rubric": "r", "labels": ["a", "b"], "worth": {"a": 1}}, ("worth",), "`b` has no worth"),
        ("judge", {"rubric": "r", "worth": {"a": 1, "b": 1}}, ("worth",), "same worth"),
        ("judge", {"rubric": "r", "params": {"temperature": 3}}, ("params", "temperature"), "0 to 2"),
        ("judge", {"rubric": "r", "params": {"max_tokens": "x"}}, ("params", "max_tokens"), "max_tokens"),
        ("judge", {"rubric": "r", "params": {"n": 5}}, ("params", "n"), "`n`"),
        ("remote", {"endpoint": "e", "url": "http://127.0.0.1"}, ("url",), "no key `url`"),
    ],
)
def test_bad_configuration_is_refused_with_its_place(kind, config, field, words):
    with pytest.raises(Invalid) as refused:
        build(kind, config, Limits())
    assert refused.value.field == field
    assert words in refused.value.message


def test_oversized_template_is_refused():
    with pytest.raises(LimitExceeded):
        build("judge", {"rubric": "r" * 11}, Limits(message_characters=10))


def test_null_is_an_empty_form_field():
    assert check("exact", value=None, ignore_case=None) == build("exact", None, Limits())


def test_every_listed_kind_describes_a_flat_form():
    kinds = {info.kind: info for info in describe()}
    assert set(KINDS) - set(kinds) == {"rule_verdict", "unsupported"}
    for name, info in kinds.items():
        assert KINDS[name].kind == name
        assert jsonschema_rs.meta.is_valid(info.config_schema)
        fields = info.config_schema["properties"]
        assert list(fields)[-2:] == ["negate", "threshold"] or name in ("human", "pairwise")
        assert not {"name", "kind"} & set(fields), "a board file gives these keys to the scorer itself"
        assert all(
            field["title"] and field["description"] and "anyOf" not in field for field in fields.values()
        )
    judge, rule = (kinds[name].config_schema["properties"] for name in ("judge", "rule"))
    assert [judge[key]["format"] for key in ("rubric", "provider", "model")] == [
        "textarea",
        "provider",
        "model",
    ]
    assert not {"statement", "modality", "severity"} & set(rule)
    assert (kinds["judge"].paid, kinds["exact"].paid) == (True, False)


def test_text_kinds_import_no_other_kinds_library():
    program = (
        "import sys; from tests.support.checks import check; check('exact'); check('contains');"
        "print(sorted({'re2', 'rapidfuzz', 'jsonschema_rs'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
