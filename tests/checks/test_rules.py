import json

import pytest

from app.providers.wire.messages import CallError
from app.scorers.checks.asking import Unreadable
from app.scorers.checks.grades import Failed, Scored, Skipped
from app.scorers.checks.rules.evaluation import evaluate, read_evaluation, rule_request
from app.scorers.checks.rules.generation import generate, generation_request, read_generated_cases
from app.scorers.checks.rules.terms import (
    Evaluation,
    Location,
    Modality,
    RuleInputType,
    RuleText,
    split_sample,
)
from tests.support.checks import Script, check, grade, prompt, subject

RULE = RuleText("Overtime must not exceed 45 hours.", Modality.MUST_NOT)
DIFF = """\
diff --git a/src/pay.py b/src/pay.py
--- a/src/pay.py
+++ b/src/pay.py
@@ -10,2 +10,3 @@ def pay():
     hours = read()
+    hours += 52
     return hours
@@ -40 +41 @@
-x = 1
+x = 2
--- a/old.py
+++ /dev/null
@@ -1,2 +0,0 @@
-a
-b
"""


def reply(verdict="DENY", **fields):
    return json.dumps({"reasoning": "52 is over 45.", "verdict": verdict, "confidence": 0.9, **fields})


def cases(*samples):
    common = {"name": "Long week", "input_type": "facts", "expected_verdict": "DENY"}
    return json.dumps({"cases": [{**common, "sample_input": sample} for sample in samples]})


def test_code_and_facts_have_their_own_prompts_and_code_wins():
    facts = {"hours": 52, "narrative": "A long week."}
    of_code, of_facts = rule_request(RULE, "x = 1", None, "m"), rule_request(RULE, None, facts, "m")
    assert of_code.messages[0] != of_facts.messages[0]
    assert "hours: 52\nnarrative: A long week." in prompt(of_facts)
    assert rule_request(RULE, "x = 1", facts, "m") == of_code
    assert rule_request(RULE, " \n", facts, "m") == of_facts
    assert "No facts are given." in prompt(rule_request(RULE, None, None, "m"))


def test_must_not_asks_the_same_question_as_must():
    must, must_not = (prompt(rule_request(rule, None, {}, "m")) for rule in (RuleText(RULE.statement), RULE))
    assert must_not.replace("MUST_NOT", "MUST") == must


def test_model_is_asked_for_the_answers_fields_with_reasoning_first():
    asked = rule_request(RULE, None, None, "m").response_format["json_schema"]["schema"]["required"]
    assert asked == ["reasoning", "verdict", "confidence", "issue_description", "fix_suggestion", "locations"]


def test_allow_describes_no_issue():
    text = reply("allow", issue_description="None", fix_suggestion="N/A", confidence=85)
    assert read_evaluation(f"```json\n{text}\n```", None) == Evaluation(
        "ALLOW", 0.85, "52 is over 45.", "", None, ()
    )


@pytest.mark.parametrize(
    "text",
    ["DENY", "[]", reply("MAYBE"), reply(None), reply(confidence=-1), reply(confidence=True), reply()[:-5]],
)
def test_unreadable_reply_is_never_a_verdict(text):
    with pytest.raises(Unreadable):
        read_evaluation(text, None)


@pytest.mark.parametrize(
    ("code", "claimed", "kept"),
    [
        ("a\nb\n", ("", 1, 2), ("", 1, 2)),
        ("a\nb\n", ("x.py", 2, None), ("x.py", 2, 2)),
        ("a\nb\n", ("", 2, 3), None),
        ("a\nb\n", ("", 0, 1), None),
        ("a\nb\n", ("", 2, 1), None),
        ("a\nb\n", ("", "1", 1), None),
        (None, ("", 1, 1), None),
        (DIFF, ("src/pay.py", 11, 11), ("src/pay.py", 11, 11)),
        (DIFF, ("b/src/pay.py", 41, 41), ("src/pay.py", 41, 41)),
        (DIFF.replace("\n", "\r\n"), ("pay.py", 10, 12), ("src/pay.py", 10, 12)),
        (DIFF, ("old.py", 1, 2), ("old.py", 1, 2)),
        (DIFF, ("src/pay.py", 2, 2), None),
        (DIFF, ("src/pay.py", 12, 13), None),
        (DIFF, ("other.py", 11, 11), None),
        ("@@ -7 +7 @@\n-a\n+b\n", ("x.py", 7, 7), ("x.py", 7, 7)),
    ],
    ids=lambda value: str(value)[:24],
)
def test_locations_outside_the_sample_are_dropped(code, claimed, kept):
    place = dict(zip(("file_path", "start_line", "end_line"), claimed, strict=True))
    found = read_evaluation(reply(locations=[place, "line 1", place]), code).locations
    assert found == ((Location(*kept),) if kept else ())


async def test_evaluation_asks_once_more_and_its_error_quotes_nothing():
    assert (await evaluate(RULE, None, {"hours": 52}, "m", Script("Hmm", reply()))).verdict == "DENY"
    with pytest.raises(Unreadable) as error:
        await evaluate(RULE, None, None, "m", Script("PRIVATE", "PRIVATE"))
    assert "PRIVATE" not in error.value.message


def test_facts_are_an_object_or_a_narrative():
    assert split_sample(RuleInputType.FACTS, '{"hours": 52}') == (None, {"hours": 52})
    assert split_sample(RuleInputType.FACTS, "52") == (None, {"narrative": "52"})
    assert split_sample(RuleInputType.CODE, "{}") == ("{}", None)


async def test_rule_scorer_passes_fails_or_leaves_unscored():
    scorer = check("rule", rule="hours", statement=RULE.statement, modality="MUST_NOT", input_type="CODE")
    ask = Script(reply("ALLOW"), reply("DENY"), reply("NEEDS_CONFIRMATION"))
    allowed, denied, unsure = [await scorer.grade(subject("x = 52"), "m", ask) for _ in range(3)]
    assert (allowed, denied) == (
        Scored(1, True, "ALLOW", "52 is over 45."),
        Scored(0, False, "DENY", "52 is over 45."),
    )
    assert isinstance(unsure, Skipped) and unsure.problem.code == unsure.label == "NEEDS_CONFIRMATION"
    assert (
        ask.requests[0] == rule_request(RULE, "x = 52", None, "m") == scorer.request(subject("x = 52"), "m")
    )


@pytest.mark.parametrize("expected", ["ALLOW", "DENY"])
def test_rule_verdict_passes_only_the_expected_verdict(expected):
    for verdict in ("ALLOW", "DENY", "NEEDS_CONFIRMATION"):
        graded = grade("rule_verdict", reply(verdict), expected)
        assert (graded.passed, graded.label) == (verdict == expected, verdict)
    assert isinstance(grade("rule_verdict", expected, expected), Failed)


def test_generation_asks_for_both_verdicts_and_shows_what_exists():
    text = prompt(generation_request(RULE, 5, ["Ann worked 60 hours."], "m"))
    assert "3 that break the rule (DENY) and 2 that follow it (ALLOW)" in text
    assert "Ann worked 60 hours." in text


def test_malformed_generated_cases_are_left_out():
    read = read_generated_cases(cases({"hours": 52}, " ", None, "Bo worked 50 hours."))
    assert [case.sample_input for case in read] == ['{"hours": 52}', "Bo worked 50 hours."]
    with pytest.raises(Unreadable):
        read_generated_cases(cases(""))


async def test_generation_drops_repeats_and_asks_for_the_shortfall():
    ask = Script(cases("OLD  one", "a", "a"), cases("a", "b", "c"))
    assert [case.sample_input for case in await generate(RULE, 2, ["old one"], "m", ask)] == ["a", "b"]
    assert "exactly 1 new" in prompt(ask.requests[1])


async def test_generation_keeps_its_cases_when_a_later_call_fails():
    assert len(await generate(RULE, 2, [], "m", Script(cases("a"), CallError("TIMEOUT", "Slow.")))) == 1
