import pytest

from tests.support.editing import fault, make_provider, read
from tests.support.fake_provider import Answer
from tests.support.judging import cases_of, generate, judge, make_rule, run_tests, writes


async def test_new_cases_count_only_once_accepted(api, fake, lab):
    rule = await make_rule(api, {"52 hours": "DENY"})
    replies = iter([writes("52  HOURS", "60 hours"), writes("60 hours", "70 hours", "80 hours")])
    fake.respond = lambda call: next(replies)
    run = await generate(api, rule, count=2)
    new = run["generatedCases"]
    assert (run["kind"], run["status"]) == ("CASE_GENERATION", "COMPLETED")
    assert [(case["sampleInput"], case["origin"], case["reviewed"]) for case in new] == [
        ("60 hours", "GENERATED", False),
        ("70 hours", "GENERATED", False),
    ]
    fake.respond = judge
    assert (await run_tests(api, rule, onlyReviewed=True))["progress"]["total"] == 1
    assert (await run_tests(api, rule))["ruleReport"]["unreviewed"] == 2
    standing = "unreviewedCount accuracy { passing }"
    assert await read(api, "rule", rule, standing) == {"unreviewedCount": 2, "accuracy": {"passing": 1}}
    await api.mutate("acceptRuleTestCases", ids=[new[0]["id"]])
    assert await read(api, "rule", rule, standing) == {"unreviewedCount": 1, "accuracy": {"passing": 2}}


async def test_an_unreadable_reply_stores_nothing(api, fake, lab):
    fake.respond = lambda call: Answer("Here are some ideas.")
    rule = await make_rule(api)
    assert (await generate(api, rule))["cells"][0]["error"]["code"] == "UNREADABLE_REPLY"
    assert await cases_of(api, rule) == []


async def test_gemini_is_preferred_unless_a_writer_is_named(api, fake, lab):
    await make_provider(api, "google", "gemini", baseUrl=fake.gemini_url, apiKey="key", defaultModel="flash")
    fake.respond = lambda call: writes(call.kind)
    rule = await make_rule(api)
    await generate(api, rule, count=1)
    await generate(api, rule, count=1, writer={"providerId": lab})
    assert await cases_of(api, rule, "sampleInput") == [{"sampleInput": "gemini"}, {"sampleInput": "openai"}]


@pytest.mark.parametrize("environment", [{"PROOFBOARD_LIMIT_RULE_TEST_CASES": "3"}], indirect=True)
@pytest.mark.parametrize(("count", "code"), [(0, "INVALID"), (3, "LIMIT_EXCEEDED"), (51, "LIMIT_EXCEEDED")])
async def test_count_is_checked_before_any_call(api, lab, count, code):
    rule = await make_rule(api, {"52 hours": "DENY"})
    assert await fault(api, "generateRuleTestCases", ruleId=rule, count=count) == (code, "count")
