"""What a suite's experiment would cost, and what a refused suite leaves behind."""

from decimal import Decimal

from tests.support.editing import fault, make_scorer, prompt, read
from tests.support.evidence import make_dataset, make_suite, total
from tests.support.fake_provider import Answer
from tests.support.running import ended, make_lab

ESTIMATE = """query($input: RunExperimentInput!) {
    estimateExperiment(input: $input) { cells reservedPerRow total { calls worstCost } } }"""


async def test_a_rows_reservation_is_the_least_budget_that_starts_an_experiment(api, fake):
    fake.respond = lambda call: Answer("a", usage={"input": 1, "output": 1})
    await make_lab(api, fake)
    version = await make_suite(
        api, await make_dataset(api, [("a", "a"), ("b", "a")]), [await make_scorer(api)]
    )
    wanted = {"suiteVersionId": version, "variants": [prompt(), prompt("Say {{input}}")]}
    estimate = (await api.query(ESTIMATE, input=wanted))["estimateExperiment"]
    reserved = Decimal(estimate["reservedPerRow"])
    assert (estimate["cells"], estimate["total"]["calls"]) == (4, 4)
    assert Decimal(estimate["total"]["worstCost"]) == 2 * reserved
    assert not fake.calls and await total(api, "runs") == 0

    for usd, calls in [(reserved - Decimal("1e-9"), 0), (reserved, 2)]:
        started = await api.mutate("runExperiment", "run { id }", budget={"usd": str(usd)}, **wanted)
        await ended(api, started["run"]["id"])
        assert len(fake.calls) == calls


async def test_a_suite_saves_a_datasets_rows_only_if_it_is_made(api):
    dataset = await make_dataset(api, [("a", "a")])
    wanted = {
        "name": "Release",
        "datasetVersionId": dataset,
        "checks": [{"scorerId": await make_scorer(api)}],
    }
    refusal = await fault(api, "createSuite", decisionRule={"confidence": 1}, **wanted)
    assert refusal == ("INVALID", "decisionRule.confidence")
    assert await read(api, "dataset", dataset, "versions { totalCount }") == {"versions": {"totalCount": 0}}
    made = await api.mutate("createSuite", "version { rowCount dataset { versionNumber } }", **wanted)
    assert made["version"] == {"rowCount": 1, "dataset": {"versionNumber": 1}}
