import threading
from dataclasses import replace
from decimal import Decimal

import pytest

from app.rules import reports
from tests.support.api import eventually
from tests.support.editing import fault, forbidden, read
from tests.support.fake_provider import Answer
from tests.support.judging import COUNTS, REPORT, cases_of, judge, make_rule, run_tests, says
from tests.support.running import ended

CASES = {"52 hours": "DENY", "40 hours": "ALLOW", "44 hours": "DENY", "some hours": "ALLOW"}


def counts(report):
    return tuple(report[name] for name in ("total", "passing", "failing", "unjudged"))


def shares(report):
    return [(report[name]["count"], report[name]["of"]) for name in ("violationsCaught", "falseAlarms")]


async def results(api, rule):
    return [(case["lastResult"], case["passing"], case["stale"]) for case in await cases_of(api, rule)]


async def test_run_sets_last_results_and_reports(api, lab):
    rule = await make_rule(api, CASES | {"garbled": "DENY"})
    run = await run_tests(api, rule)
    report, cases = run["ruleReport"], await cases_of(api, rule)
    assert (run["kind"], run["status"]) == ("RULE_TESTS", "COMPLETED")
    assert (counts(report), report["passRate"], report["undecided"]) == ((5, 2, 2, 1), 0.5, 1)
    assert shares(report) == [(1, 2), (0, 2)]
    assert [report["violationsCaught"][end] for end in ("low", "high")] == pytest.approx(
        [0.0945, 0.9055], abs=1e-4
    )
    assert [(case["lastResult"], case["passing"]) for case in cases] == [
        ("DENY", True),
        ("ALLOW", True),
        ("ALLOW", False),
        ("NEEDS_CONFIRMATION", False),
        (None, None),
    ]
    assert cases[4]["lastError"] == {"code": "UNREADABLE_REPLY"}
    assert (run["cells"][4]["status"], run["cells"][4]["output"]) == ("FAILED", "Let me think...")
    assert Decimal(report["judges"][0]["cost"]) == Decimal(run["spent"]) > 0
    named = await read(api, "run", run["id"], "cells { nodes { testCase { id } row { sourceId } } }")
    assert [(cell["testCase"]["id"], cell["row"]["sourceId"]) for cell in named["cells"]["nodes"]] == [
        (case["id"], case["id"]) for case in cases
    ]


async def test_a_case_is_judged_exactly_as_in_the_sandbox(api, fake, lab):
    """Also by a server that refuses structured output, and a model that has to be asked twice."""

    def awkward(call):
        if "response_format" in call.body:
            return Answer(status=400, body={"error": {"message": "Unknown format."}})
        return judge(call) if "Your whole reply" in call.prompt else Answer("It is too long.")

    fake.respond = awkward
    rule = await make_rule(api, {'{"hours": 52}': "DENY"}, modality="MUST_NOT")
    [cell] = (await run_tests(api, rule))["cells"]
    in_test = list(fake.calls)
    statement = (await read(api, "rule", rule, "statement"))["statement"]
    await api.mutate("evaluateRule", statement=statement, modality="MUST_NOT", sampleFacts={"hours": 52})
    assert len(in_test) == 3
    assert [call.body for call in fake.calls] == [call.body for call in in_test] * 2
    assert cell["scores"][0]["passed"] is True
    assert cell["usage"]["outputTokens"] == sum(call.output_tokens for call in in_test)


async def test_judges_are_compared_and_only_the_rules_own_sets_results(api, lab):
    rule = await make_rule(api, CASES)
    harsh, own = {"providerId": "lab", "model": "harsh"}, {"providerId": lab}
    await run_tests(api, rule, judges=[harsh])
    assert await results(api, rule) == [(None, None, False)] * 4
    report = (await run_tests(api, rule, judges=[harsh, own], repeats=2))["ruleReport"]
    assert [(one["column"]["model"], shares(one), one["cost"] is None) for one in report["judges"]] == [
        ("harsh", [(2, 2), (2, 2)], True),
        ("small", [(1, 2), (0, 2)], False),
    ]
    assert counts(report) == (8, 4, 4, 0)
    assert (await results(api, rule))[1] == ("ALLOW", True, False)
    assert await fault(api, "runRuleTests", ruleIds=[rule], judges=[own, own]) == ("INVALID", "judges.1")


@pytest.mark.parametrize("budget", [None, {"tokens": 100_000}])
async def test_each_rule_goes_to_its_own_judge(api, fake, lab, budget):
    first, second = await make_rule(api, CASES), await make_rule(api, {"1 hour": "ALLOW"}, model="harsh")
    run = await run_tests(api, first, second, await make_rule(api), budget=budget)
    assert sorted(call.model for call in fake.calls) == ["harsh"] + ["small"] * 4
    assert [counts(one) for one in run["ruleReport"]["judges"]] == [(4, 2, 2, 0), (1, 0, 1, 0)]
    assert [one["metrics"][0]["n"] for one in run["summaries"]] == [4, 1]
    assert await results(api, second) == [("DENY", False, False)]


async def test_a_judge_who_is_evenly_split_has_not_decided(api, fake, lab):
    verdicts = iter(["DENY", "ALLOW"])
    fake.respond = lambda call: says(next(verdicts))
    rule = await make_rule(api, {"52 hours": "DENY"})
    assert counts((await run_tests(api, rule, repeats=2))["ruleReport"]) == (1, 0, 1, 0)
    assert await results(api, rule) == [("NEEDS_CONFIRMATION", False, False)]


@pytest.mark.parametrize("change", [{"statement": "No overtime."}, {"modality": "MAY"}, {"model": "harsh"}])
async def test_editing_the_rule_makes_results_stale(api, lab, change):
    rule = await make_rule(api, {"52 hours": "DENY"})
    await run_tests(api, rule)
    await api.mutate("updateRule", id=rule, name="Renamed")
    assert await results(api, rule) == [("DENY", True, False)]
    await api.mutate("updateRule", id=rule, **change)
    assert await results(api, rule) == [("DENY", True, True)]
    assert counts((await read(api, "rule", rule, f"accuracy {{ {COUNTS} }}"))["accuracy"]) == (1, 0, 0, 1)
    await run_tests(api, rule)
    assert await results(api, rule) == [("DENY", True, False)]


async def test_editing_a_case_or_the_default_model_makes_results_stale(api, lab):
    rule = await make_rule(api, {"52 hours": "DENY", "40 hours": "ALLOW"})
    await run_tests(api, rule)
    await api.mutate("updateRuleTestCase", id=(await cases_of(api, rule))[0]["id"], sampleInput="2 hours")
    assert [stale for *_, stale in await results(api, rule)] == [True, False]
    await api.mutate("updateProvider", id=lab, defaultModel="harsh")
    assert [stale for *_, stale in await results(api, rule)] == [True, True]


async def test_report_is_live_and_cancelling_keeps_finished_results(api, fake, lab):
    fake.respond = lambda call: judge(call) if "52" in call.prompt else Answer("{", hang=True)
    rule = await make_rule(api, {"52 hours": "DENY", "some hours": "ALLOW"})
    run = (await api.mutate("runRuleTests", "run { id }", ruleIds=[rule]))["run"]["id"]
    frames = f"subscription($id: ID!) {{ runFrames(runId: $id) {{ run {{ status {REPORT} }} }} }}"
    async with api.subscribe(frames, id=run) as live:
        while not (now := (await anext(live))["runFrames"]["run"])["ruleReport"]["passing"]:
            pass
    assert (now["status"], counts(now["ruleReport"])) == ("RUNNING", (2, 1, 0, 1))
    await api.mutate("cancelRun", runId=run)
    assert [cell["status"] for cell in (await ended(api, run))["cells"]] == ["DONE", "CANCELLED"]
    assert await results(api, rule) == [("DENY", True, False), (None, None, False)]


async def test_an_older_run_that_ends_later_does_not_overwrite(api, fake, lab):
    gate = threading.Event()
    fake.respond = lambda call: Answer(says("ALLOW").text, gate=gate)
    rule = await make_rule(api, {"52 hours": "DENY"})
    slow = (await api.mutate("runRuleTests", "run { id }", ruleIds=[rule]))["run"]["id"]
    await eventually(lambda: fake.open)
    fake.respond = judge
    await run_tests(api, rule)
    gate.set()
    await ended(api, slow)
    assert await results(api, rule) == [("DENY", True, False)]


async def test_budget_covers_the_second_ask(api, fake, lab):
    fake.respond = lambda call: Answer("word " * 1000)
    run = await run_tests(api, await make_rule(api, CASES), budget={"tokens": 4000})
    assert run["stopReason"] == "BUDGET_EXHAUSTED"
    assert 0 < sum(call.input_tokens + call.output_tokens for call in fake.calls) <= 4000


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "2", "PROOFBOARD_LIMIT_DRAFT_DAYS": "0"}], indirect=True
)
async def test_only_each_rules_latest_runs_are_kept(api, lab):
    async def kept():
        return [run["id"] for run in (await api.query("{ runs { nodes { id } } }"))["runs"]["nodes"]][::-1]

    busy, quiet = await make_rule(api, {"52": "DENY"}), await make_rule(api, {"40": "ALLOW"})
    shared = (await run_tests(api, busy, quiet))["id"]
    own = [(await run_tests(api, busy))["id"] for _ in range(3)]
    assert await kept() == [shared, *own[1:]]
    assert await read(api, "rule", quiet, "runs { nodes { id } }") == {"runs": {"nodes": [{"id": shared}]}}
    await api.mutate("deleteRule", id=busy)
    assert await kept() == [shared]


async def test_refusals_and_access(api, lab):
    rule = await make_rule(api, {"52 hours": "DENY"}, statement="加班" * 100)
    assert (await read(api, "rule", rule, "name"))["name"] == ("加班" * 30)[:59] + "…"
    assert await fault(api, "createRule", statement=" ") == ("INVALID", "statement")
    assert await fault(api, "createRule", statement="x" * 200_001) == ("LIMIT_EXCEEDED", "statement")
    assert await fault(api, "createRule", statement="x", providerId="nope") == ("NOT_FOUND", "providerId")
    assert await fault(api, "runRuleTests", ruleIds=[await make_rule(api)]) == ("NOTHING_TO_RUN", "")
    await run_tests(api, rule)
    stranger, [case] = await api.other_organization(), await cases_of(api, rule)
    assert await read(stranger, "rule", rule, "id") is None
    assert await fault(stranger, "runRuleTests", ruleIds=[rule]) == ("NOT_FOUND", "ruleIds.0")
    assert await fault(stranger, "deleteRuleTestCase", id=case["id"]) == ("NOT_FOUND", "id")
    blind = await api.with_permissions("playground.get")
    assert await forbidden(blind, "runRuleTests", ruleIds=[rule])
    bodies = "sampleInput lastReasoning"
    assert await cases_of(blind, rule, bodies) == [{"sampleInput": None, "lastReasoning": None}]
    assert await cases_of(api, rule, bodies) == [{"sampleInput": "52 hours", "lastReasoning": "So DENY."}]


async def test_a_report_that_is_read_live_counts_each_cell_once(api, fake, lab, monkeypatch):
    gate, counted, add = threading.Event(), [], reports._Count._add
    monkeypatch.setattr(reports._Count, "_add", lambda *cell: counted.append(cell) or add(*cell))
    fake.respond = lambda call: replace(judge(call), gate=gate if "some hours" in call.prompt else None)
    started = await api.mutate("runRuleTests", "run { id }", ruleIds=[await make_rule(api, CASES)], repeats=2)

    async def report():
        return counts((await read(api, "run", started["run"]["id"], REPORT))["ruleReport"])

    async def one_is_left():
        return await report() == (4, 2, 1, 1)

    await eventually(one_is_left)
    gate.set()
    await ended(api, started["run"]["id"])
    assert [await report(), await report()] == [(4, 2, 2, 0)] * 2
    assert len(counted) == 8


@pytest.mark.parametrize(
    ("answer", "budget"),
    [(Answer(status=503), None), (Answer(status=401), None), (Answer("Hm."), None), (None, {"tokens": 1})],
    ids=["503", "401", "unreadable", "budget"],
)
@pytest.mark.parametrize("environment", [{"PROOFBOARD_OUTAGE_WAIT": "0"}], indirect=True, ids=["no wait"])
async def test_a_test_that_gives_no_verdict_keeps_the_last_ones_and_says_why(api, fake, lab, answer, budget):
    async def standing():
        kept = await cases_of(api, rule, "lastResult passing stale lastRunAt lastReasoning")
        return kept, await read(api, "rule", rule, f"accuracy {{ {COUNTS} }}")

    rule = await make_rule(api, {f"{hours} hours": "DENY" for hours in range(45, 52)})
    await run_tests(api, rule)
    before = await standing()
    assert counts(before[1]["accuracy"]) == (7, 6, 1, 0)
    fake.respond = lambda call: answer
    failed = await run_tests(api, rule, budget=budget)
    assert await standing() == before
    errors = [case["lastError"] for case in await cases_of(api, rule, "lastError { code message }")]
    assert sorted(map(str, errors)) == sorted(str(cell["error"]) for cell in failed["cells"])
    assert await read(api, "rule", rule, "errorCount") == {"errorCount": 7}
    listed = (await api.request("GET", f"/api/v1/rules/{rule}/test-cases")).json
    assert (listed[1]["last_result"], listed[1]["last_error"]) == ("DENY", errors[1])
    fake.respond = judge
    await run_tests(api, rule)
    assert await read(api, "rule", rule, "errorCount") == {"errorCount": 0}


async def test_a_cancelled_test_keeps_the_last_verdicts(api, fake, lab):
    rule = await make_rule(api, {"52 hours": "DENY"})
    await run_tests(api, rule)
    fake.respond = lambda call: Answer("{", hang=True)
    run = (await api.mutate("runRuleTests", "run { id }", ruleIds=[rule]))["run"]["id"]
    await eventually(lambda: fake.open)
    await api.mutate("cancelRun", runId=run)
    await ended(api, run)
    assert await results(api, rule) == [("DENY", True, False)]


BOTH = [{"providerId": "lab"}, {"providerId": "lab", "model": "harsh"}]


async def test_a_comparison_is_stale_while_the_rule_or_its_cases_differ(api, lab):
    async def stale_after(mutation, **input):
        await api.mutate(mutation, **input)
        return (await read(api, "run", compared["id"], "ruleReport { stale }"))["ruleReport"]["stale"]

    rule = await make_rule(api, CASES)
    compared, case = await run_tests(api, rule, judges=BOTH), (await cases_of(api, rule))[0]["id"]
    assert not await stale_after("updateRule", id=rule, name="Renamed", model="harsh")
    assert await stale_after("updateRule", id=rule, severity="LOW")
    assert not await stale_after("updateRule", id=rule, severity="MEDIUM")
    assert await stale_after("updateRuleTestCase", id=case, expectedVerdict="ALLOW")
    assert not await stale_after("updateRuleTestCase", id=case, expectedVerdict="DENY", name="Renamed")
    assert await stale_after("deleteRuleTestCase", id=case)


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_LIMIT_DRAFT_RUNS": "1", "PROOFBOARD_LIMIT_DRAFT_DAYS": "0"}], indirect=True
)
async def test_later_tests_do_not_push_out_a_comparison(api, lab):
    rule, other = await make_rule(api, {"52": "DENY"}), await make_rule(api, {"4": "DENY"}, model="harsh")
    compared = await run_tests(api, rule, judges=BOTH)
    await run_tests(api, rule, repeats=2)
    # Two columns, but one judge for each case.
    last = await run_tests(api, rule, other)
    found = await read(
        api, "rule", rule, "runs { nodes { id } } compared: runs(onlyComparisons: true) { nodes { id } }"
    )
    assert [run["id"] for run in found["runs"]["nodes"]] == [last["id"], compared["id"]]
    assert found["compared"]["nodes"] == [{"id": compared["id"]}]


async def test_a_case_that_contradicts_another_is_refused_unless_it_replaces_it(api, lab):
    rule, conflict = await make_rule(api, CASES), ("CASE_CONFLICT", "expectedVerdict")
    first, second, *_ = await cases_of(api, rule)
    case = {"name": "again", "sampleInput": "52 hours", "inputType": "FACTS", "expectedVerdict": "ALLOW"}
    assert await fault(api, "createRuleTestCase", ruleId=rule, **case) == conflict
    assert await fault(api, "updateRuleTestCase", id=second["id"], sampleInput="52 hours") == conflict
    body = {"name": "again", "sample_input": "52 hours", "input_type": "facts", "expected_verdict": "allow"}
    path = f"/api/v1/rules/{rule}/test-cases"
    assert (await api.request("POST", path, body)).status == 409
    maker = await api.with_permissions("playground.get", "playground.create")
    assert await forbidden(maker, "createRuleTestCase", ruleId=rule, replace=True, **case)
    assert (await cases_of(api, rule))[:2] == [first, second]
    replaced = (await api.request("POST", path, body | {"replace": True})).json
    assert (replaced["id"], replaced["expected_verdict"]) == (first["id"], "ALLOW")
    assert len(await cases_of(api, rule)) == len(CASES)


async def test_white_space_around_a_sample_hides_no_contradiction(api, lab):
    sample = "hello\\ 5%_\nthere"
    rule = await make_rule(api, {"first": "DENY"})
    case = {"ruleId": rule, "name": "again", "inputType": "FACTS"}
    await api.mutate("createRuleTestCase", sampleInput=sample, expectedVerdict="DENY", **case)
    found = await fault(api, "createRuleTestCase", sampleInput=f"{sample}\n", expectedVerdict="ALLOW", **case)
    assert found == ("CASE_CONFLICT", "expectedVerdict")
    await api.mutate("createRuleTestCase", sampleInput="hello", expectedVerdict="ALLOW", **case)
