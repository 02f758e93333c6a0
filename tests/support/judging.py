"""A fake judge of the overtime rule, and short ways to make rules and to test them."""

import json
import re

from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.running import ended

STATEMENT = "Overtime must not exceed 45 hours."
CASE = "id name origin reviewed expectedVerdict lastResult passing stale lastRunAt lastError { code }"
SHARE = "count of rate low high"
SHARES = f"violationsCaught {{ {SHARE} }} falseAlarms {{ {SHARE} }}"
COUNTS = f"total passing failing unjudged undecided passRate {SHARES}"
REPORT = f"ruleReport {{ {COUNTS} unreviewed judges {{ {COUNTS} cost column {{ letter name model }} }} }}"


def says(verdict, **fields):
    reply = {
        "reasoning": f"So {verdict}.",
        "verdict": verdict,
        "confidence": 0.9,
        "issue_description": "Too long.",
    }
    return Answer(json.dumps(reply | {"fix_suggestion": None, "locations": []} | fields))


def judge(call):
    """`small` compares the sample's hours with 45, and `harsh` denies everything."""
    sample = re.search(r"<(?:code|facts)-\w+>\n(.*)\n</", call.prompt, re.DOTALL)[1]
    hours = re.search(r"\d+", sample)
    if "garbled" in sample:
        return Answer("Let me think...")
    if call.model == "harsh":
        return says("DENY")
    return says("NEEDS_CONFIRMATION" if not hours else "DENY" if int(hours[0]) > 45 else "ALLOW")


def writes(*samples):
    cases = [
        {"expected_verdict": "DENY", "input_type": "facts", "sample_input": sample, "name": f"new {number}"}
        for number, sample in enumerate(samples)
    ]
    return Answer(json.dumps({"cases": cases}))


async def make_rule(api, cases=(), **fields):
    """`cases` maps each sample to its expected verdict."""
    rule_id = (await api.mutate("createRule", "rule { id }", **{"statement": STATEMENT} | fields))["rule"][
        "id"
    ]
    for sample, expected in dict(cases).items():
        case = {"name": sample, "sampleInput": sample, "inputType": "FACTS", "expectedVerdict": expected}
        await api.mutate("createRuleTestCase", ruleId=rule_id, **case)
    return rule_id


async def cases_of(api, rule_id, selection=CASE):
    return (await read(api, "rule", rule_id, f"testCases {{ nodes {{ {selection} }} }}"))["testCases"][
        "nodes"
    ]


async def finished(api, mutation, selection, /, **input):
    run = await ended(api, (await api.mutate(mutation, "run { id }", **input))["run"]["id"])
    return run | await read(api, "run", run["id"], selection)


async def run_tests(api, *rule_ids, **input):
    return await finished(api, "runRuleTests", REPORT, ruleIds=rule_ids, **input)


async def generate(api, rule_id, **input):
    selection = f"generatedCases {{ {CASE} sampleInput }}"
    return await finished(api, "generateRuleTestCases", selection, ruleId=rule_id, **input)
