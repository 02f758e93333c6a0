import pytest

from tests.support.editing import fault, forbidden, make_scorer, prompt, read
from tests.support.evidence import (
    compare,
    make_dataset,
    make_suite,
    read_experiment,
    rows_in,
    save_version,
    total,
)
from tests.support.fake_provider import Answer
from tests.support.running import ended, make_lab

VERSION = """
    number stage rowCount tokenBudget dataset { name versionNumber } checks { name version kind assurance }
    decisionRule { check { name } margin confidence } suite { name updatedAt versionCount }
"""
ROWS = [(f"row{number}", f"row{number}") for number in range(20)]


@pytest.fixture
async def parts(api, fake):
    """The ids of a provider, a dataset and a scorer."""
    return await make_lab(api, fake), await make_dataset(api, ROWS), await make_scorer(api)


async def experiment(api, version, variants, **input):
    fields = "run { id } experiments { id }"
    started = await api.mutate("runExperiment", fields, suiteVersionId=version, variants=variants, **input)
    return await ended(api, started["run"]["id"]), [one["id"] for one in started["experiments"]]


async def test_a_version_moves_one_stage_at_a_time_and_a_draft_cannot_be_run(api, fake, parts):
    version = await make_suite(api, parts[1], parts[2:], stages=())
    wanted = {"suiteVersionId": version, "variants": [prompt()]}
    assert await fault(api, "runExperiment", budget={"tokens": 9999}, **wanted) == (
        "SUITE_VERSION_DRAFT",
        "suiteVersionId",
    )
    assert await fault(api, "moveSuiteVersion", id=version, stage="SHADOW") == ("STAGE_SKIPPED", "stage")
    for stage in ("REVIEW", "SHADOW", "CANARY", "ACTIVE", "REVIEW"):
        moved = await api.mutate("moveSuiteVersion", "version { stage }", id=version, stage=stage)
        assert moved["version"]["stage"] == stage
        assert await fault(api, "runExperiment", **wanted) == ("BUDGET_REQUIRED", "budget")
    assert not fake.calls and await total(api, "experiments") == await total(api, "runs") == 0


async def test_an_experiment_takes_a_dollar_budget_alone_or_beside_the_versions_tokens(api, fake, parts):
    for tokens in (None, 10**6):
        rule = {"confidence": 0.9}
        version = await make_suite(api, parts[1], parts[2:], tokenBudget=tokens, decisionRule=rule)
        done, _ = await experiment(api, version, [prompt()], budget={"usd": "0.000001"})
        assert await read(api, "run", done["id"], "stopReason confidence budget { tokens usd }") == {
            "stopReason": "BUDGET_EXHAUSTED",
            "confidence": 0.9,
            "budget": {"tokens": tokens, "usd": "0.000001"},
        }
    wanted = {"suiteVersionId": version, "variants": [prompt()], "budget": {"tokens": 0}}
    assert await fault(api, "runExperiment", **wanted) == ("INVALID", "budget.tokens")
    assert not fake.calls


async def test_a_version_runs_as_it_was_frozen_after_its_sources_are_gone(api, fake, parts):
    _, dataset, scorer = parts
    await api.mutate("updateScorer", id=scorer, kind="contains", config={"value": "Say"})
    other = await make_scorer(api, "has row", "contains", config={"value": "row"})
    checks = [{"scorerId": other}, {"scorerId": "exact", "version": 1}]
    version = await make_suite(
        api, dataset, [], checks=checks, decisionRule={"scorerId": scorer}, tokenBudget=10**6
    )
    frozen = await read(api, "suiteVersion", version, VERSION)
    assert [(one["name"], one["kind"]) for one in frozen["checks"]] == [
        ("exact", "exact"),
        ("has row", "contains"),
    ]
    for mutation, identifier in (
        ("deleteDataset", dataset),
        ("deleteScorer", scorer),
        ("deleteScorer", other),
    ):
        await api.mutate(mutation, id=identifier)

    variants = [prompt(), prompt("Say {{input}}", baseline=True)]
    done, ids = await experiment(api, version, variants)
    await experiment(api, version, variants)

    assert len(fake.calls) == 80
    assert done["summaries"][0]["comparisons"][0]["decision"] == "BETTER"
    assert (await read_experiment(api, ids[0]))["baseline"] == {"id": ids[1]}
    assert await read(api, "suiteVersion", version, VERSION) == frozen
    assert len(await rows_in(api, version, "suiteVersion")) == 20
    kept = await read_experiment(api, ids[0])
    await api.mutate(
        "deleteSuite", id=(await read(api, "suiteVersion", version, "suite { id }"))["suite"]["id"]
    )
    assert await read_experiment(api, ids[0]) == kept


async def test_the_decision_rule_sets_margin_and_confidence(api, parts):
    found = []
    for rule in ({"margin": 0.3}, {"margin": 0.3, "confidence": 0.9999}, {"margin": 0}):
        version = await make_suite(api, parts[1], parts[2:], decisionRule=rule)
        done, _ = await experiment(api, version, [prompt(), prompt()], budget={"tokens": 10**6})
        found.append(done["summaries"][1]["comparisons"][0])
    assert [one["decision"] for one in found] == ["NOT_WORSE", "INCONCLUSIVE", "INCONCLUSIVE"]
    assert found[1]["low"] < found[0]["low"]


async def test_a_judge_keeps_its_model_when_the_default_changes(api, fake, parts):
    fake.respond = lambda call: Answer('{"reasoning": "Fine.", "value": true}')
    judge = await make_scorer(api, "polite", "judge", config={"rubric": "It is polite."})
    dataset = await make_dataset(api, ["a"])
    version = await make_suite(api, dataset, [judge], tokenBudget=10**6)
    await api.mutate("updateProvider", id=parts[0], defaultModel="large")
    _, [early] = await experiment(api, version, [prompt()])
    assert [call.model for call in fake.calls[:2]] == ["large", "small"]

    _, [late] = await experiment(api, await make_suite(api, dataset, [judge], tokenBudget=10**6), [prompt()])
    assert await compare(api, early, late, "notes assurance") == {
        "notes": ["`polite` is not compared: different models judged the two."],
        "assurance": "MODEL_JUDGED",
    }


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"checks": []}, ("INVALID", "checks")),
        ({"checks": [{"scorerId": "exact"}] * 2}, ("INVALID", "checks.1.scorerId")),
        ({"checks": [{"scorerId": "exact", "version": 2}]}, ("NOT_FOUND", "checks.0.version")),
        ({"decisionRule": {"scorerId": "other"}}, ("INVALID", "decisionRule.scorerId")),
        ({"decisionRule": {"confidence": 95}}, ("INVALID", "decisionRule.confidence")),
        ({"decisionRule": {"margin": 1}}, ("INVALID", "decisionRule.margin")),
        ({"tokenBudget": 0}, ("INVALID", "tokenBudget")),
        ({"split": "none"}, ("NO_ROWS", "split")),
    ],
)
async def test_a_bad_suite_is_refused_whole(api, parts, changes, expected):
    good = {
        "name": "S",
        "datasetVersionId": await save_version(api, parts[1]),
        "checks": [{"scorerId": "exact"}],
    }
    assert await fault(api, "createSuite", **good | changes) == expected
    assert await total(api, "suites") == 0


async def test_running_needs_its_permission_and_the_use_of_each_check(api, parts):
    version = await make_suite(api, parts[1], parts[2:], tokenBudget=10**6)
    wanted = {"suiteVersionId": version, "variants": [prompt()]}
    writer = await api.with_permissions("playground.get", "playground.create", "playground.update")
    assert await forbidden(writer, "runExperiment", **wanted)
    assert await fault(await api.other_organization(), "runExperiment", **wanted) == (
        "NOT_FOUND",
        "suiteVersionId",
    )
    await api.mutate("updateScorer", id=parts[2], roles=["viewer"])
    assert await forbidden(await api.as_role("editor"), "runExperiment", **wanted)
