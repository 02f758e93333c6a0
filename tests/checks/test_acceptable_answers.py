"""An expected output `{"any_of": [...]}`."""

import pytest

from app.core.cases import Case
from app.core.errors import LimitExceeded
from app.core.limits import Limits
from app.providers.wire.messages import CallError, Reply, ToolCall
from app.scorers.checks.grades import Failed
from tests.support.checks import Script, check, grade, prompt, subject

CITY = {"any_of": ["New York", "NYC"]}


@pytest.mark.parametrize(
    ("kind", "answers", "right", "wrong"),
    [
        ("exact", ["New York", "NYC"], "NYC", "Boston"),
        ("starts_with", ["New York", "NYC"], "NYC, I think", "Not NYC"),
        ("contains", ["New York", "NYC"], "It is NYC.", "Boston"),
        ("contains", [["a", "b"], ["c", "d"]], "c d", "a d"),
        ("number", ["four", 4, 5], "It is 5.", "6"),
        ("choice", ["A", "C"], "Answer: C", "Answer: B"),
        ("json_match", [[1, 2], {"a": 1}], "[1, 2]", "1"),
    ],
)
def test_any_answer_passes_and_negation_asks_for_none(kind, answers, right, wrong):
    expected = {"any_of": answers}
    assert [grade(kind, output, expected).passed for output in (right, wrong)] == [True, False]
    assert [grade(kind, output, expected, negate=True).passed for output in (right, wrong)] == [False, True]


@pytest.mark.parametrize("kind", ["edit_distance", "token_f1", "rouge_l", "chrf"])
def test_a_number_is_that_of_the_nearest_answer(kind):
    nearest = grade(kind, "New York City", "New York")
    assert nearest != grade(kind, "New York City", "NYC")
    assert grade(kind, "New York City", {"any_of": ["NYC", "New York", "Oslo"]}) == nearest


def test_a_plain_list_is_one_answer():
    assert grade("json_match", '["a", "b"]', ["a", "b"]).passed
    assert not grade("exact", "a", ["a", "b"]).passed
    assert not grade("contains", "a", ["a", "b"]).passed
    assert grade("json_match", '{"any_of": ["a"], "n": 1}', {"any_of": ["a"], "n": 1}).passed


def test_templates_read_the_fields_of_each_answer():
    exact, row = check("exact", value="{{expected_output.city}}"), {"any_of": [{"city": "A"}, {"city": "B"}]}
    assert exact.inspect(Case("q", row)) is None
    assert exact.grade(subject("B", row)).passed


@pytest.mark.parametrize(("kind", "config"), [("tool_call", {}), ("trajectory", {"forbidden": ["rm"]})])
def test_any_tool_passes(kind, config):
    called = subject("", {"any_of": ["search", "browse"]}, tool_calls=[ToolCall("browse", {})])
    assert check(kind, **config).grade(called).passed


async def test_a_judge_reads_all_answers_in_one_call():
    ask = Script({"reasoning": "Yes.", "value": True})
    assert (await check("correctness").grade(subject("NYC", CITY), "m", ask)).passed
    assert ask.requests == [one for one, _ in check("correctness").requests(subject("NYC", CITY), "m")]
    assert "Any one of these answers is right:\n- New York\n- NYC" in prompt(ask.requests[0])


async def test_each_answer_has_a_reserved_call_of_its_own():
    ask = Script(Reply("", vectors=[[1, 0], [3, 4]]), Reply("", vectors=[[1, 0], [4, 3]]))
    assert (await check("similarity").grade(subject("x", CITY), "m", ask)).value == 0.8
    assert ask.requests == [one for one, _ in check("similarity").requests(subject("x", CITY), "m")]


async def test_calls_end_at_the_first_full_mark_and_a_failed_one_fails_the_score():
    remote, row = check("remote", endpoint="e", type="boolean"), {"any_of": ["a", "b", "c"]}
    ask = Script({"value": False}, {"value": True})
    assert (await remote.grade(subject("b", row), "", ask)).passed
    assert [request.body["expected_output"] for request in ask.requests] == ["a", "b"]
    ask = Script({"value": False}, CallError("TIMEOUT", "No reply."))
    assert isinstance(await remote.grade(subject("b", row), "", ask), Failed)


def test_too_many_answers_are_refused():
    with pytest.raises(LimitExceeded, match="3 acceptable answers"):
        Case("q", {"any_of": [1, 2, 3]}).stored(Limits(acceptable_answers=2))
