"""A scorer goes on calling the same provider, endpoint or rule, whatever that is called."""

import asyncio

import pytest

from tests.support.editing import make_board, make_endpoint, make_scorer, read
from tests.support.evidence import make_dataset, make_suite
from tests.support.fake_provider import Answer
from tests.support.judging import judge, make_rule
from tests.support.processes import proofboard
from tests.support.running import ended, make_lab, run

RECORDED = {"output": "{{said}}"}


@pytest.fixture(params=["provider", "endpoint", "rule"])
async def named(api, fake, request):
    """Two things called `a` and `b`, and a scorer that names `a`. It would fail the answer with `b`."""

    def respond(call):
        if "<facts-" in call.prompt:
            return judge(call)
        if call.path.endswith(("/a", "/b")):
            return Answer(body={"value": call.path.endswith("/a")})
        return Answer(f'{{"reasoning": "So.", "value": {str(call.model == "a").lower()}}}')

    fake.respond, key = respond, request.param
    if key == "provider":
        ids = [await make_lab(api, fake, name, defaultModel=name) for name in "ab"]
        kind, config = "judge", {"rubric": "Polite.", "provider": "a"}
    elif key == "endpoint":
        ids = [await make_endpoint(api, name, "SCORER", f"{fake.endpoint_url}/{name}") for name in "ab"]
        kind, config = "remote", {"endpoint": "a"}
    else:
        await make_lab(api, fake)
        ids = [await make_rule(api, name="a"), await make_rule(api, name="b", model="harsh")]
        kind, config = "rule", {"rule": "a"}

    async def swap():
        for thing, name in [(ids[0], "c"), (ids[1], "a"), (ids[0], "b")]:
            await api.mutate(f"update{key.title()}", id=thing, name=name)

    return await make_scorer(api, kind, kind, config=config), config | {key: "b"}, swap


def passed(finished):
    return [score["passed"] for cell in finished["cells"] for score in cell["scores"]]


async def test_a_scorer_follows_a_swap_of_names_and_pays_for_nothing_again(api, fake, named):
    scorer, renamed, swap = named
    board = await make_board(api, inputs=[{"said": "40 hours"}], columns=[RECORDED], scorerIds=[scorer])
    await run(api, board)
    await swap()
    assert await read(api, "scorer", scorer, "config") == {"config": renamed}
    await api.mutate("updateScorer", id=scorer, config=renamed)
    assert await read(api, "scorer", scorer, "version") == {"version": 1}
    assert (passed(await run(api, board)), len(fake.calls)) == ([True], 1)
    await api.mutate("addRows", boardId=board["id"], rows=[{"input": {"said": "41 hours"}}])
    assert passed(await run(api, board)) == [True, True]


async def test_an_old_version_follows_too_whether_pinned_before_or_after(api, named):
    scorer, _, swap = named
    dataset = await make_dataset(api, [{"said": "40 hours"}])
    pin = {"checks": [{"scorerId": scorer, "version": 1}], "tokenBudget": 100_000}
    before = await make_suite(api, dataset, [], **pin)
    await api.mutate("updateScorer", id=scorer, kind="exact", config={})
    await swap()
    for version in (before, await make_suite(api, dataset, [], **pin)):
        started = await api.mutate("runExperiment", "run { id }", suiteVersionId=version, variants=[RECORDED])
        assert passed(await ended(api, started["run"]["id"])) == [True]


async def test_a_rename_leaves_other_organizations_and_a_targets_namesake_alone(api, fake):
    stranger = await api.other_organization(allow_private_addresses=True)
    config, target = {"endpoint": "a"}, await make_endpoint(api, "a", url=fake.endpoint_url)
    own, _ = [await make_endpoint(one, "a", "SCORER", fake.endpoint_url) for one in (api, stranger)]
    ours, theirs = [await make_scorer(one, "remote", "remote", config=config) for one in (api, stranger)]
    await api.mutate("updateEndpoint", id=target, name="b")
    assert await read(api, "scorer", ours, "config") == {"config": config}
    await api.mutate("updateEndpoint", id=own, name="b")
    found = await read(stranger, "scorer", theirs, "config versions { nodes { config } }")
    assert found == {"config": config, "versions": {"nodes": [{"config": config}]}}


async def test_a_board_file_that_is_given_the_new_name_keeps_its_scores(api, fake, environment, tmp_path):
    async def run_with(name):
        path.write_text(
            "columns: [{output: '{{said}}'}]\nrows: [{input: {said: Hello}}]\n"
            f"scorers: [{{kind: judge, rubric: Polite., provider: {name}}}]\n"
        )
        done = await asyncio.to_thread(proofboard, "run", path, environment=environment)
        assert done.returncode == 0, done.stderr

    fake.respond = lambda call: Answer('{"reasoning": "So.", "value": true}')
    path, provider = tmp_path / "board.yaml", await make_lab(api, fake, "a")
    await run_with("a")
    await api.mutate("updateProvider", id=provider, name="b")
    await run_with("b")
    assert len(fake.calls) == 1


async def test_the_other_models_of_checks_follow_too_also_in_a_suite(api, fake):
    await make_lab(api, fake, "first")
    provider = await make_lab(api, fake, "a")
    scorer = await make_scorer(
        api, "own", "checks", config={"models": {"e": {"provider": "a", "model": "v"}}}
    )
    own = [{"kind": "similarity", "value": "hours 40", "threshold": 0.9, "using": "e"}]
    rows = [{"input": {"said": said}, "scorers": own} for said in ("40 hours", "none")]
    board = await make_board(api, rows=rows, columns=[RECORDED], scorerIds=[scorer])
    dataset = await make_dataset(api, [])
    await api.mutate("addDatasetRows", datasetId=dataset, rows=rows)
    suite = await make_suite(
        api, dataset, [], checks=[{"scorerId": scorer, "version": 1}], tokenBudget=100_000
    )
    await api.mutate("updateProvider", id=provider, name="b")
    assert (await read(api, "scorer", scorer, "config"))["config"]["models"]["e"]["provider"] == "b"
    assert passed(await run(api, board)) == [True, False]
    started = await api.mutate("runExperiment", "run { id }", suiteVersionId=suite, variants=[RECORDED])
    assert passed(await ended(api, started["run"]["id"])) == [True, False]
    assert {(call.kind, call.model) for call in fake.calls} == {("embeddings", "v")}
