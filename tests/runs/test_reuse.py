"""A paid answer or judgement is reused wherever it holds, and nowhere else."""

import itertools
import random
import sqlite3
from contextlib import closing
from datetime import timedelta
from decimal import Decimal

import pytest

from app.runs.answers.models import StoredAnswer
from tests.support.api import eventually
from tests.support.editing import fault, make_board, make_endpoint, make_scorer, prompt, read, read_board
from tests.support.evidence import make_dataset, make_suite
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.judging import make_rule
from tests.support.running import ended, make_lab, run, runnable_board, shown, start

VERDICT = '{"reasoning": "fine", "value": true}'


@pytest.fixture
def numbered(fake):
    """No two answers are equal, so an equal output is a reused one."""
    numbers = itertools.count()
    fake.respond = lambda call: Answer(VERDICT if call.model == "large" else f"answer {next(numbers)}")


def outputs(cells):
    return [cell["output"] for cell in cells]


async def copy_of(api, board):
    return (await api.mutate("copyBoard", "board { id }", id=board["id"]))["board"]


async def test_an_undone_edit_a_copy_and_a_corrected_reference_pay_nothing(api, fake, numbered):
    judge = ("judge", {"rubric": "It is good.", "model": "large"})
    board = await runnable_board(api, fake, rows=[("a", "x"), ("b", "y")], scorers=["exact", judge])
    first, column = outputs((await run(api, board))["cells"]), board["columns"][0]["id"]
    await api.mutate("updateColumn", id=column, column=prompt("Other {{input}}"))
    await run(api, board)
    fake.calls.clear()

    await api.mutate("updateColumn", id=column, column=prompt("{{input}}"))
    assert outputs((await run(api, board))["cells"]) == first
    copy = await copy_of(api, board)
    estimate = (await read_board(api, copy, "estimate { reusableCells total { calls } }"))["estimate"]
    assert estimate == {"reusableCells": 2, "total": {"calls": 0}}
    assert outputs((await run(api, copy))["cells"]) == first
    assert not fake.calls

    await api.mutate("updateRow", id=board["rows"]["nodes"][0]["id"], row={"expectedOutput": first[0]})
    corrected = (await run(api, board))["cells"]
    assert [(cell["reused"], cell["scores"][0]["passed"]) for cell in corrected] == [
        (True, True),
        (True, False),
    ]
    assert "small" not in [call.model for call in fake.calls]
    assert [cell["scores"][0]["passed"] for cell in await shown(api, copy)] == [False, False]


async def test_repeats_equal_rows_and_equal_columns_are_independent_answers(api, fake, numbered):
    board = await runnable_board(api, fake, ["{{input}}"] * 2, ["same"] * 3)
    for column in board["columns"]:
        await run(api, board, columnIds=[column["id"]], repeats=2)
    first = outputs(await shown(api, board))
    assert len(set(first)) == len(fake.calls) == 12

    assert outputs((await run(api, board, repeats=2))["cells"]) == first
    assert sorted(outputs((await run(api, await copy_of(api, board), repeats=2))["cells"])) == sorted(first)
    assert len(fake.calls) == 12
    assert len(set(outputs((await run(api, board, repeats=3))["cells"]))) == len(fake.calls) == 18


@pytest.mark.parametrize("cover", ["open rerun", "failed rerun", "edit"])
async def test_an_answer_that_comes_back_after_a_cancellation_is_at_no_other_place(api, fake, cover):
    numbers, trouble = itertools.count(), []
    fake.respond = lambda call: trouble.pop() if trouble else Answer(f"answer {next(numbers)}")
    board = await runnable_board(api, fake, ["{{input}}"] * 2, ["same"])
    first, second = (column["id"] for column in board["columns"])

    async def hanging_run(**options):
        trouble.append(Answer(hang=True))
        run_id = await start(api, board, **options)
        await eventually(lambda: not trouble)
        return run_id

    await run(api, board, columnIds=[first])
    if cover == "open rerun":
        run_id = await hanging_run(columnIds=[first], rerun=True)
        await run(api, board, columnIds=[second])
    elif cover == "failed rerun":
        trouble.append(Answer(status=400))
        await run(api, board, columnIds=[first], rerun=True)
        await run(api, board, columnIds=[second])
        run_id = await hanging_run(columnIds=[first], rerun=True)
    else:
        await api.mutate("updateColumn", id=first, column=prompt("Other {{input}}"))
        run_id = await hanging_run()
    await api.mutate("cancelRun", runId=run_id)
    await ended(api, run_id)
    await api.mutate("updateColumn", id=first, column=prompt("{{input}}"))

    assert outputs(await shown(api, board)).count("answer 0") == 1


async def test_rows_that_swap_their_inputs_pay_nothing_however_far_apart(api, fake, numbered, monkeypatch):
    monkeypatch.setattr("app.runs.planning.queries.ROWS_AT_A_TIME", 1)
    board = await runnable_board(api, fake, rows=["a", "b"])
    first = outputs((await run(api, board))["cells"])
    for row, text in zip(board["rows"]["nodes"], "ba", strict=True):
        await api.mutate("updateRow", id=row["id"], row={"input": text})

    assert outputs((await run(api, board))["cells"]) == first[::-1]


@pytest.mark.set_ups("embedded")
@pytest.mark.parametrize("seed", range(3))
async def test_after_any_edits_current_cells_answer_their_own_requests_and_share_no_answer(api, fake, seed):
    chance, numbers = random.Random(seed), itertools.count()
    fake.respond = lambda call: Answer(f"{call.prompt}: {next(numbers)}")
    board = await runnable_board(api, fake, ["A {{input}}"] * 3, list("xxxy"))
    columns, rows = [one["id"] for one in board["columns"]], [one["id"] for one in board["rows"]["nodes"]]
    for _ in range(20):
        if chance.random() < 0.5:
            await api.mutate(
                "updateColumn", id=chance.choice(columns), column=prompt(chance.choice("AB") + " {{input}}")
            )
        else:
            edit = chance.choice([{"input": chance.choice("xy")}, {"expectedOutput": chance.choice("12")}])
            await api.mutate("updateRow", id=chance.choice(rows), row=edit)
        if chance.random() < 0.7:
            part = {"columnIds": chance.sample(columns, 2), "rowIds": chance.sample(rows, 2)}
            await run(api, board, repeats=chance.randint(1, 2), rerun=chance.random() < 0.2, **part)
        found = await read_board(api, board, "cells { nodes { stale output renderedMessages { content } } }")
        current = [cell for cell in found["cells"]["nodes"] if not cell["stale"]]
        assert all(cell["output"].startswith(cell["renderedMessages"][0]["content"]) for cell in current)
        assert len(set(outputs(current))) == len(current)


async def test_nothing_is_reused_across_organizations_from_a_target_or_when_asked_afresh(api, fake, numbered):
    board = await runnable_board(api, fake, rows="a")
    await run(api, board)
    await run(api, await copy_of(api, board), rerun=True)
    assert len(fake.calls) == 2
    stranger = await api.other_organization()
    organization = (await stranger.query("{ viewer { organization { id } } }"))["viewer"]["organization"][
        "id"
    ]
    await api.mutate("updateOrganization", id=organization, allowPrivateAddresses=True)
    assert not (await run(stranger, await runnable_board(stranger, fake, rows="a")))["cells"][0]["reused"]
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
    tried = await make_board(api, inputs="a", columns=[{"targetId": target}])
    await run(api, tried)
    assert not (await run(api, tried))["cells"][0]["reused"]


async def test_an_answer_lasts_while_any_board_has_it(api, fake, numbered):
    board = await runnable_board(api, fake, rows="a")
    first = outputs((await run(api, board))["cells"])
    copy = await copy_of(api, board)
    [cell] = (await run(api, copy))["cells"]
    await api.mutate("deleteBoard", id=board["id"])
    assert (
        outputs(await shown(api, copy))
        == first
        == [(await read(api, "trace", cell["id"], "output"))["output"]]
    )
    assert await api.query("{ traces { totalCount } }") == {"traces": {"totalCount": 0}}

    again = await copy_of(api, copy)
    await api.mutate("deleteBoard", id=copy["id"])
    assert outputs((await run(api, again))["cells"]) != first


async def test_no_answer_outlives_the_boards_also_where_a_run_was_about_to_reuse_it(
    api, fake, runtime, monkeypatch
):
    board = await runnable_board(api, fake)
    await run(api, board)
    copy = await copy_of(api, board)
    monkeypatch.setattr(runtime, "enqueue", lambda *_, **__: None)
    await start(api, copy)
    await api.mutate("deleteBoard", id=board["id"])
    await api.mutate("deleteTrashItem", id=board["id"])
    assert await StoredAnswer.all().count() == 2
    await api.mutate("deleteBoard", id=copy["id"])
    await api.mutate("deleteTrashItem", id=copy["id"])
    assert await StoredAnswer.all().count() == 0


@pytest.mark.set_ups("embedded")
async def test_ten_unchanged_reruns_grow_the_store_by_less_than_half(api, fake, runtime):
    def stored_bytes():
        with closing(sqlite3.connect(runtime.settings.data_dir / "proofboard.db")) as database:
            return database.execute(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            ).fetchone()[0]

    fake.respond = lambda call: Answer([call.prompt * 4])
    rows = [(f"{number} " + "word " * 1_000, "word") for number in range(30)]
    board = await runnable_board(api, fake, ["A {{input}}", "B {{input}}"], rows, ["exact", "contains"])
    empty = stored_bytes()
    await run(api, board)
    once = stored_bytes() - empty
    for _ in range(10):
        await run(api, board)
    assert stored_bytes() - empty < 1.5 * once


async def test_runs_are_pruned_by_age_and_never_by_their_number(api, fake, runtime):
    board = await runnable_board(api, fake, rows="a")
    full = await run(api, board)
    for _ in range(21):
        await run(api, board, rerun=True)
    assert await read(api, "trace", full["cells"][0]["id"], "output") == {"output": "a"}

    later = runtime.now() + timedelta(days=31)
    runtime.now = lambda: later
    await run(api, board)

    async def pruned():
        return (await api.query("{ runs { totalCount } }"))["runs"]["totalCount"] == 20

    await eventually(pruned)
    assert await read(api, "run", full["id"], "id") is None


async def test_a_judge_at_a_new_address_is_asked_again_and_so_is_any_on_request(api, fake, numbered):
    judges = await make_lab(api, fake, "judges")
    remote = await make_endpoint(api, purpose="SCORER", url=fake.endpoint_url)
    scorers = [
        ("judge", {"rubric": "Good.", "provider": judges, "model": "large"}),
        ("remote", {"endpoint": remote}),
    ]
    answer = fake.respond
    fake.respond = lambda call: Answer(body={"value": True}) if call.kind == "endpoint" else answer(call)
    board = await runnable_board(api, fake, rows="a", scorers=scorers)
    await run(api, board)
    await run(api, board, "scoreBoard")
    assert len(fake.calls) == 3

    def disagree(call):
        return (
            Answer(body={"value": False})
            if call.kind == "endpoint"
            else Answer(VERDICT.replace("true", "false"))
        )

    with FakeProvider(disagree) as other:
        await api.mutate("updateProvider", id=judges, baseUrl=other.url)
        await api.mutate("updateEndpoint", id=remote, url=other.endpoint_url)
        assert (await read_board(api, board, "estimate { judges { calls } }"))["estimate"]["judges"][
            "calls"
        ] == 2
        [cell] = (await run(api, board, "scoreBoard"))["cells"]
        assert [score["passed"] for score in cell["scores"]] == [False, False]
        await run(api, board)
        assert len(other.calls) == 2
        await run(api, board, "scoreBoard", rescore=True)
        await run(api, board, rescore=True)
        assert (len(fake.calls), len(other.calls)) == (3, 6)


async def test_cells_are_stale_while_their_column_means_another_model_or_address(api, fake):
    lab, other = await make_lab(api, fake), await make_lab(api, fake, "other")
    target = await make_endpoint(api, url=fake.endpoint_url, replyPath="reply")
    columns = [prompt(), prompt(providerId=lab), prompt(providerId=lab, model="small"), {"targetId": target}]
    board = await make_board(api, inputs="a", columns=columns, scorerIds=[await make_scorer(api)])
    await run(api, board)

    async def stale():
        found = [cell["stale"] for cell in await shown(api, board)]
        summarised = (await read_board(api, board, "summaries { done }"))["summaries"]
        assert len(summarised) == found.count(False)
        return found

    await api.mutate("updateProvider", id=lab, defaultModel="large")
    assert await stale() == [True, True, False, False]
    assert (await run(api, board, "scoreBoard"))["progress"]["total"] == 2
    await api.mutate("updateProvider", id=lab, defaultModel="small", name="renamed", concurrency=3)
    assert await stale() == [False] * 4
    await api.mutate("setDefaultProvider", id=other)
    await api.mutate("updateEndpoint", id=target, url=f"{fake.endpoint_url}/v2")
    assert await stale() == [True, False, False, True]
    await api.mutate("updateProvider", id=lab, baseUrl=fake.url.replace("v1", "v2"))
    assert await stale() == [True] * 4


async def test_the_columns_costs_are_for_like_work_after_fewer_repeats(api, fake):
    board = await runnable_board(api, fake, ["A {{input}}", "B {{input}}"])

    async def totals():
        found = (await read_board(api, board, "summaries { done cost costPerAnswer }"))["summaries"]
        assert all(Decimal(one["cost"]) == one["done"] * Decimal(one["costPerAnswer"]) for one in found)
        return [one["done"] for one in found]

    await run(api, board, repeats=3)
    await run(api, board)
    assert await totals() == [6, 6]
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=prompt("C {{input}}"))
    await run(api, board)
    assert await totals() == [2, 2]
    assert (await run(api, board, repeats=3))["summaries"][0]["reused"] == 6


async def test_a_rerun_under_a_small_budget_leaves_the_earlier_answers_where_no_new_one_came(
    api, fake, numbered
):
    board = await runnable_board(api, fake, rows=list(map(str, range(26))), params={"max_tokens": 10})
    earlier = outputs((await run(api, board))["cells"])
    afresh = await run(api, board, rerun=True, budget={"tokens": 220})
    assert afresh["stopReason"] == "BUDGET_EXHAUSTED" and 0 < afresh["progress"]["done"] < 26
    expected = [new or old for new, old in zip(outputs(afresh["cells"]), earlier, strict=True)]
    assert outputs(await shown(api, board)) == expected
    assert (await read_board(api, board, "summaries { done }"))["summaries"] == [{"done": 26}]


async def test_an_idempotency_key_gives_the_same_run_for_the_same_input_alone(api, fake):
    board = await runnable_board(api, fake, rows=[("a", "a")], scorers=["exact"])
    refused = ("IDEMPOTENCY_KEY_USED", "idempotencyKey")
    first = (await run(api, board, idempotencyKey="one"))["id"]
    assert await start(api, board, idempotencyKey="one") == first
    assert await fault(api, "runBoard", boardId=board["id"], idempotencyKey="one", repeats=2) == refused
    assert await fault(api, "scoreBoard", boardId=board["id"], idempotencyKey="one") == refused
    scored = await start(api, board, "scoreBoard", idempotencyKey="two")
    assert await start(api, board, "scoreBoard", idempotencyKey="two") == scored

    rule, suite = (
        await make_rule(api, {"52": "DENY"}),
        await make_suite(api, await make_dataset(api, [("a", "a")]), [board["scorers"][0]["id"]]),
    )
    for mutation, given in (
        ("runRuleTests", {"ruleIds": [rule]}),
        ("runExperiment", {"suiteVersionId": suite, "variants": [prompt()], "budget": {"tokens": 10_000}}),
    ):
        once, twice = [
            await api.mutate(mutation, "run { id }", idempotencyKey=mutation, **given) for _ in "12"
        ]
        assert once == twice
        assert await fault(api, mutation, idempotencyKey=mutation, repeats=2, **given) == refused
