import pytest

from tests.support.fake_provider import Answer
from tests.support.judging import STATEMENT, says, writes

EVALUATE = "/api/v1/playground/evaluate"


@pytest.fixture
async def cases(api, lab):
    made = await api.request("POST", "/api/v1/rules", {"statement": STATEMENT, "modality": "MUST_NOT"})
    assert (made.status, made.json["name"], made.json["severity"]) == (201, STATEMENT, "MEDIUM")
    return f"/api/v1/rules/{made.json['id']}/test-cases"


async def add(api, cases, sample, expected, **fields):
    body = {"name": sample, "sample_input": sample, "expected_verdict": expected, **fields}
    return await api.request("POST", cases, body)


def refusal(reply):
    return reply.status, reply.json["error"]["code"]


async def test_cases_are_added_run_listed_and_deleted(api, cases):
    assert (await api.request("POST", f"{cases}/run")).json["pass_rate"] is None
    first = (await add(api, cases, "hours = 52", "DENY")).json
    assert [first[key] for key in ("input_type", "last_result", "passing", "last_run_at")] == [
        "code",
        None,
        None,
        None,
    ]
    await add(api, cases, '{"hours": 44}', "DENY", input_type="facts")
    report = (await api.request("POST", f"{cases}/run")).json
    assert [report[key] for key in ("total", "passing", "failing", "pass_rate")] == [2, 1, 1, 0.5]
    assert report["results"] == (await api.request("GET", cases)).json
    other = (await api.request("POST", f"{cases}/run", {"model": "harsh"})).json
    assert [case["last_result"] for case in other["results"]] == ["DENY", "DENY"]
    assert (await api.request("DELETE", f"/api/v1/rules/rule_x/test-cases/{first['id']}")).status == 404
    assert (await api.request("DELETE", f"{cases}/{first['id']}")).status == 204
    assert (await api.request("GET", cases)).json == report["results"][1:]
    assert refusal(await add(api, cases, "x", "NEEDS_CONFIRMATION")) == (400, "INVALID")
    assert refusal(await (await api.other_organization()).request("GET", cases)) == (404, "NOT_FOUND")


async def test_generate_answers_with_the_stored_cases(api, fake, cases):
    fake.respond = lambda call: writes(*"abcdefgh")
    written = (await api.request("POST", f"{cases}/generate")).json
    assert [case["sample_input"] for case in written] == list("abcdef")
    assert written == (await api.request("GET", cases)).json
    fake.respond = lambda call: writes("a")
    assert refusal(await api.request("POST", f"{cases}/generate", {"count": 1})) == (502, "NO_NEW_CASES")


async def test_a_judge_that_gives_no_verdict_is_a_502(api, fake, cases):
    await add(api, cases, "hours = 52", "DENY")
    fake.respond = lambda call: Answer("DENY, I would say.")
    for path, body in [(f"{cases}/run", {}), (f"{cases}/generate", {}), (EVALUATE, {"rule_statement": "x"})]:
        assert refusal(await api.request("POST", path, body)) == (502, "UNREADABLE_REPLY")


async def test_sandbox_drops_locations_outside_the_sample(api, fake, lab):
    inside, outside = ({"file_path": "", "start_line": line, "end_line": line} for line in (2, 9))
    fake.respond = lambda call: says("DENY", locations=[inside, outside], fix_suggestion="Go home.")
    body = {"rule_statement": STATEMENT, "sample_code": "a = 1\nhours = 52", "sample_facts": {"unused": 1}}
    assert (await api.request("POST", EVALUATE, body)).json == {
        "verdict": "DENY",
        "confidence": 0.9,
        "reasoning": "So DENY.",
        "issue_description": "Too long.",
        "fix_suggestion": "Go home.",
        "locations": [inside],
    }
    assert "unused" not in fake.calls[0].prompt
    blind = await api.with_permissions("playground.update")
    assert set((await blind.request("POST", EVALUATE, body)).json.values()) == {"DENY", 0.9, None}


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"rule_statement": " "}, 400),
        ({"rule_modality": "NEVER"}, 400),
        ({"sample_facts": [1]}, 400),
        ({"sample_code": "x" * 200_001}, 413),
        ({"provider_id": "nope"}, 404),
    ],
)
async def test_sandbox_refuses_bad_input_before_any_call(api, fake, lab, fields, status):
    assert (await api.request("POST", EVALUATE, {"rule_statement": STATEMENT} | fields)).status == status
    assert not fake.calls


async def test_every_call_for_a_rule_is_spent_under_judges(api, fake, cases):
    await add(api, cases, "hours = 52", "DENY")
    await api.request("POST", f"{cases}/run")
    await api.request("POST", EVALUATE, {"rule_statement": STATEMENT, "sample_code": "hours = 52"})
    await api.mutate("evaluateRule", statement=STATEMENT, sampleCode="hours = 40")
    fake.respond = lambda call: writes("60 hours")
    await api.request("POST", f"{cases}/generate", {"count": 1})
    spend = (await api.query("{ spend(groupBy: [PURPOSE]) { nodes { purpose calls } } }"))["spend"]
    assert spend["nodes"] == [{"purpose": "JUDGE", "calls": 4}]
