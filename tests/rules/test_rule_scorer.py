import pytest

from tests.support.editing import fault, make_board, make_scorer, read
from tests.support.judging import cases_of, make_rule, run_tests
from tests.support.running import run

ACCURACY = "judgeAccuracy { unjudged violationsCaught { count of } falseAlarms { count of } }"


@pytest.fixture
async def rule(api, lab):
    return await make_rule(api, {"52 hours": "DENY", "40 hours": "ALLOW"}, name="overtime")


@pytest.fixture
async def scorer(api, rule):
    return await make_scorer(api, "hours", "rule", config={"rule": "overtime"})


@pytest.fixture
async def board(api, scorer):
    inputs = [{"said": f"Worked: {hours} hours"} for hours in (40, 52, "many")]
    column = {"output": "{{said}}", "extract": {"regex": "Worked: (.*)"}}
    return await make_board(api, inputs=inputs, columns=[column], scorerIds=[scorer])


async def test_allow_passes_deny_fails_and_doubt_is_unscored(api, fake, rule, board):
    scores = [cell["scores"][0] for cell in (await run(api, board))["cells"]]
    assert [(one["outcome"], one["passed"], one["label"]) for one in scores] == [
        ("SCORED", True, "ALLOW"),
        ("SCORED", False, "DENY"),
        ("SKIPPED", None, "NEEDS_CONFIRMATION"),
    ]
    by_scorer = [call.body for call in fake.calls]
    await run_tests(api, rule)
    assert [call.body in by_scorer for call in fake.calls[3:]] == [True, True]


async def test_editing_the_rule_makes_a_version_whose_scores_are_not_reused(api, fake, rule, scorer, board):
    await run(api, board)
    await api.mutate("updateRule", id=rule, name="renamed")
    await run(api, board)
    assert len(fake.calls) == 3
    assert await read(api, "scorer", scorer, "version config ruleId") == {
        "version": 1,
        "config": {"rule": "renamed"},
        "ruleId": rule,
    }
    await api.mutate(
        "updateScorer", id=scorer, config={"rule": "renamed", "pinned": {"statement": "Forged."}}
    )
    await api.mutate("updateRule", id=rule, statement="No overtime at all.", model="harsh")
    again = await run(api, board)
    assert {(one["scorerVersion"], one["passed"]) for cell in again["cells"] for one in cell["scores"]} == {
        (2, False)
    }
    assert all("No overtime at all." in call.prompt for call in fake.calls[3:])
    assert (await read(api, "board", board["id"], "version"))["version"] == board["version"] + 1
    assert await fault(api, "deleteRule", id=rule) == ("RULE_IN_USE", "id")


async def test_accuracy_is_shown_only_for_the_judge_and_text_that_earned_it(api, rule, scorer, board):
    async def beside_scores():
        found = await read(api, "run", scored["id"], f"summaries {{ metrics {{ {ACCURACY} }} }}")
        return found["summaries"][0]["metrics"][0]["judgeAccuracy"]

    scored = await run(api, board)
    assert (await beside_scores())["unjudged"] == 2
    await run_tests(api, rule)
    earned = {"unjudged": 0, "violationsCaught": {"count": 1, "of": 1}, "falseAlarms": {"count": 0, "of": 1}}
    assert await beside_scores() == (await read(api, "scorer", scorer, ACCURACY))["judgeAccuracy"] == earned
    other = await make_scorer(api, "other", "rule", config={"rule": rule, "model": "harsh"})
    assert await read(api, "scorer", other, ACCURACY) == {"judgeAccuracy": None}
    await api.mutate("updateRule", id=rule, severity="LOW")
    await run_tests(api, rule)
    assert await beside_scores() is None


async def test_a_wrongly_judged_cell_becomes_a_case(api, rule, board):
    allowed, _, doubted = [cell["id"] for cell in (await run(api, board))["cells"]]
    assert await fault(api, "createRuleTestCaseFromCell", cellId=doubted) == ("INVALID", "expectedVerdict")
    await api.mutate("createRuleTestCaseFromCell", cellId=doubted, expectedVerdict="DENY")
    [question] = await api.refused("createRuleTestCaseFromCell", cellId=allowed)
    assert question["code"] == "CASE_CONFLICT"
    assert "`40 hours` has the same sample, and expects ALLOW" in question["message"]
    assert (await cases_of(api, rule))[1]["expectedVerdict"] == "ALLOW"
    await api.mutate("createRuleTestCaseFromCell", cellId=allowed, replace=True)
    assert [
        tuple(case.values()) for case in await cases_of(api, rule, "sampleInput expectedVerdict origin")
    ] == [
        ("52 hours", "DENY", "WRITTEN"),
        ("40 hours", "DENY", "WRITTEN"),
        ("many hours", "DENY", "CELL"),
    ]
    stranger = await api.other_organization()
    assert await fault(stranger, "createRuleTestCaseFromCell", cellId=allowed) == ("NOT_FOUND", "cellId")


async def test_a_scorer_must_name_exactly_one_rule(api, rule):
    await make_rule(api, name="overtime")
    for name, code in [("overtime", "CONFLICT"), ("missing", "NOT_FOUND")]:
        assert await fault(api, "createScorer", name="x", kind="rule", config={"rule": name}) == (
            code,
            "config.rule",
        )
