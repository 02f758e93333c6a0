import itertools
import json
import random

import pytest

from app.core.cases import Case
from app.core.errors import Invalid
from app.scorers.checks.grades import Failed
from tests.support.checks import check, grade

CENT = {"tolerance": 0.01}


def graded(answer, expected, **config):
    return grade("fields", json.dumps(answer), expected, **config)


@pytest.mark.parametrize(
    ("expected", "answer", "rule", "matches"),
    [
        ("12.50", 12.5, {}, True),
        (" 1,250.00 ", 1250, {}, True),
        ("1.250,50 €", 1250.5, {}, True),
        ("-$3.20", -3.2, {}, True),
        ("12,50", 12.5, {}, True),
        ("12.50", "12.5", {}, False),
        ("12.50", "12.5", {"tolerance": 0}, True),
        (12.5, "12.5", {}, False),
        ("007", 7, {}, False),
        ("12 apples", 12, {}, False),
        ("1.2.3", 1.2, CENT, False),
        ("9007199254740993", 9007199254740992, {}, False),
        ("12.50", 12.51, CENT, True),
        (12.5, 12.52, CENT, False),
        (200, 202, {"relative_tolerance": 0.01}, True),
        ("n/a", "n/a", CENT, True),
        (1, 1.0, {}, True),
        (1, True, CENT, False),
        ("TRUE", True, {}, True),
        (None, None, {}, True),
        (None, "", {}, True),
        (None, 0, {}, False),
        (False, None, {}, False),
        ("Acme", "ACME", {}, False),
        ("Straße", " STRASSE", {"ignore_case": True}, True),
        ("Café", "Cafe\u0301", {}, True),
        ('["a", "b"]', ["a", "b"], {}, True),
        (["a", "b"], ["b", "a"], {}, False),
        (["a", "b"], ["B", "a"], {"ignore_order": True, "ignore_case": True}, True),
        (["a", "a", "b"], ["a", "b", "b"], {"ignore_order": True}, False),
        ([], None, {}, False),
        (None, [], {}, True),
        (" ", ["a"], {}, False),
        ("a", [], {}, False),
        ("a", ["a"], {}, True),
        ("a, b", ["a", "b"], {}, True),
        ("a, b", ["b", "a"], {}, False),
        ("a, b", ["a"], {}, False),
        ("Acme, Inc.; Ida;", ["Ida", "Acme, Inc."], {"ignore_order": True}, True),
        ("1,250.00\n3", [1250, 3], {}, True),
    ],
)
def test_a_value(expected, answer, rule, matches):
    assert graded({"x": answer}, {"x": expected}, fields={"x": rule}).fields == {"x": matches}


def test_every_wrong_field_is_named():
    expected = {"number": "7", "vendor": {"name": "Acme", "city": "Oslo"}, "total": "3.10", "due": None}
    answer = {"number": 7, "vendor": {"name": "ACME", "city": "oslo"}, "note": "hi"}
    rules = {"vendor": {"ignore_case": True}, "vendor.city": {"ignore_case": False}}
    found = graded(answer, expected, fields=rules)
    assert found.fields == {"number": 1, "vendor.name": 1, "vendor.city": 0, "total": 0, "due": 1}
    assert found.reasoning == '`vendor.city` is "oslo", not "Oslo".\n`total` is missing, not "3.10".'
    assert (found.value, found.passed) == (0, False)
    assert graded(answer, expected, fields=rules, partial_credit=True).value == 0.6
    lenient = graded(answer, expected, fields=rules, partial_credit=True, threshold=0.5)
    assert lenient.passed and lenient.fields == found.fields
    strict = graded(answer, expected, fields=rules | {"total": {"ignore": True}}, allow_extra_keys=False)
    assert "total" not in strict.fields and strict.fields["(extra keys)"] == 0
    assert graded(answer, {"vendor.name": "ACME"}).passed
    assert graded(answer, {"any_of": [{"number": 8}, {"number": 7}]}).fields == {"number": 1}


def test_rules_reach_into_a_lists_objects():
    expected = {"items": [{"sku": "a", "price": 1}, {"sku": "b", "price": 2}]}
    answer = {"items": [{"sku": "b", "price": 2.01}, {"sku": "a", "price": 1}]}
    assert graded(answer, expected, ignore_order=True, fields={"items.price": CENT}).passed
    assert not graded(answer, expected, ignore_order=True).passed


def test_unordered_lists_match_whenever_some_order_does():
    draw, scorer = random.Random(1), {"x": {"ignore_order": True, "tolerance": 1}}
    for _ in range(150):
        expected, answer = ([draw.randrange(6) for _ in range(5)] for _ in range(2))
        orders = (zip(expected, order, strict=True) for order in itertools.permutations(answer))
        possible = any(all(abs(one - other) <= 1 for one, other in pairs) for pairs in orders)
        assert graded({"x": answer}, {"x": expected}, fields=scorer).passed == possible


@pytest.mark.parametrize("output", ["Sorry, no.", "[1]", "null"])
def test_what_is_no_object_fails_even_the_null_fields(output):
    found = grade("fields", output, {"a": 1, "b": None})
    assert found.unreadable and found.fields == {"a": 0, "b": 0}


def test_what_cannot_work_says_why():
    failed = grade("fields", "{}", "Acme")
    assert isinstance(failed, Failed) and "must be a JSON object" in failed.problem.message
    assert graded({}, {str(key): 1 for key in range(1001)}).problem.code == "LIMIT_EXCEEDED"
    with pytest.raises(Invalid, match="Did you mean `tolerance`"):
        check("fields", fields={"total": {"tolerence": 1}})
    with pytest.raises(Invalid, match="must be an object"):
        check("fields", fields={"total": 0.01})
    with pytest.raises(Invalid, match=r"`totl`\. Did you mean `total`"):
        check("fields", fields={"totl": CENT}).check_rows([Case("x", {"total": 1})])
    check("fields", fields={"items.price": CENT}).check_rows([Case("x", {"items": '[{"price": 1}]'})])
