"""Cost, estimates, budgets, credit and the ledger."""

from decimal import Decimal

import pytest

from tests.support.editing import fault, prompt, read_board
from tests.support.fake_provider import Answer
from tests.support.running import run, runnable_board

MANY = [f"row {row}" for row in range(80)]
SHORT = {"max_tokens": 20}
OUTLAY = "calls unpricedCalls likelyCost worstCost worstTokens"
ESTIMATE = (
    f"estimate {{ cells reusableCells total {{ {OUTLAY} }} models {{ {OUTLAY} }} judges {{ {OUTLAY} }} }}"
)
JUDGE = ("judge", {"rubric": "It is good.", "params": SHORT})


def answer_or_judge(call):
    return Answer('{"reasoning": "fine", "value": true}' if "Rubric" in call.prompt else "word " * 20)


def tokens(calls):
    return sum(call.input_tokens + call.output_tokens for call in calls)


def dollars(calls):
    return Decimal(sum(call.input_tokens + 2 * call.output_tokens for call in calls)) / 10**6


async def credit(api):
    return Decimal(
        (await api.query("{ viewer { organization { credit } } }"))["viewer"]["organization"]["credit"]
    )


async def test_cached_tokens_have_their_own_price(api, fake):
    fake.respond = lambda call: Answer("x", usage={"input": 1000, "cached": 800, "output": 0})
    prices = {"small": {"input": 1, "cached_input": 0.1, "output": 2}}
    [cell] = (await run(api, await runnable_board(api, fake, rows=["a"], prices=prices)))["cells"]
    assert (cell["usage"]["inputTokens"], cell["cost"]) == (1000, "0.00028")


async def test_markup_turns_a_dollar_into_a_dollar_thirty(api, fake):
    fake.respond = lambda call: Answer("x", usage={"input": 1_000_000, "output": 0})
    await api.mutate("updateOrganization", markupPercent=30)
    done = await run(api, await runnable_board(api, fake, rows=["a"]))
    assert done["spent"] == done["cells"][0]["cost"] == done["summaries"][0]["cost"] == "1.3"
    assert (await api.query("{ spend { nodes { listCost cost } } }"))["spend"]["nodes"] == [
        {"listCost": "1", "cost": "1.3"}
    ]


async def test_an_unknown_price_is_null_and_takes_no_dollar_budget(api, fake):
    board = await runnable_board(api, fake, prices=None)
    assert await fault(api, "runBoard", boardId=board["id"], budget={"usd": "1"}) == (
        "PRICE_UNKNOWN",
        "budget.usd",
    )
    assert (await read_board(api, board, ESTIMATE))["estimate"]["total"]["worstCost"] is None
    done = await run(api, board)
    assert done["spent"] is done["cells"][0]["cost"] is done["summaries"][0]["cost"] is None


async def test_an_estimate_bounds_the_run_and_leaves_out_what_is_reusable(api, fake):
    fake.respond = answer_or_judge
    board = await runnable_board(api, fake, ["{{input}}", "Now {{input}}"], scorers=[JUDGE], params=SHORT)
    before = (await read_board(api, board, ESTIMATE))["estimate"]
    assert (before["cells"], before["models"]["calls"], before["judges"]["calls"], fake.calls) == (
        4,
        4,
        4,
        [],
    )
    assert 0 < Decimal(before["total"]["likelyCost"]) < Decimal(before["total"]["worstCost"])
    assert Decimal((await run(api, board))["spent"]) <= Decimal(before["total"]["worstCost"])

    await api.mutate("updateColumn", id=board["columns"][1]["id"], column=prompt("Edited {{input}}"))
    after = (await read_board(api, board, ESTIMATE))["estimate"]
    assert (after["reusableCells"], after["models"]["calls"], after["judges"]["calls"]) == (2, 2, 2)


async def test_a_column_that_reaches_its_share_of_tokens_stops_and_the_other_goes_on(api, fake):
    fake.respond = lambda call: Answer("word " * (20 if "wordy" in call.prompt else 1))
    prompts = ["{{input}}", "wordy " * 20 + "{{input}}"]
    board = await runnable_board(api, fake, prompts, MANY, [("contains", {"value": "word"})], params=SHORT)
    done = await run(api, board, budget={"tokens": 4000})

    assert (done["status"], done["stopReason"]) == ("COMPLETED", "BUDGET_EXHAUSTED")
    assert [summary["stopReason"] for summary in done["summaries"]] == [None, "BUDGET_EXHAUSTED"]
    assert 0 < tokens(call for call in fake.calls if "wordy" in call.prompt) <= 2000
    skipped = [cell for cell in done["cells"] if cell["status"] == "SKIPPED"]
    assert {(cell["column"]["letter"], cell["error"]["code"], len(cell["scores"])) for cell in skipped} == {
        ("B", "BUDGET_EXHAUSTED", 0)
    }


async def test_a_dollar_budget_covers_the_judges_and_keeps_the_columns_paired(api, fake):
    fake.respond = answer_or_judge
    board = await runnable_board(api, fake, ["{{input}}", "Now {{input}}"], MANY, [JUDGE], params=SHORT)
    done = await run(api, board, budget={"usd": "0.015"})

    assert Decimal("0.005") < Decimal(done["spent"]) == dollars(fake.calls) <= Decimal("0.015")
    rows = [{cell["row"]["index"] for cell in done["cells"][side::2] if cell["scores"]} for side in (0, 1)]
    assert rows[0] == rows[1] != set(range(len(rows[0])))
    assert {score["outcome"] for cell in done["cells"] for score in cell["scores"]} == {"SCORED"}


@pytest.mark.parametrize("odd", [{"usage": False}, {"cut_after": 15}])
async def test_unreported_usage_and_broken_attempts_count_against_the_budget(api, fake, odd):
    fake.respond = lambda call: Answer("word " * 20, **odd)
    done = await run(api, await runnable_board(api, fake, rows=MANY, params=SHORT), budget={"tokens": 1500})
    assert done["stopReason"] == "BUDGET_EXHAUSTED"
    assert 0 < tokens(fake.calls) <= 1500


async def test_a_run_stops_within_the_credit_and_none_starts_at_zero(api, fake):
    fake.respond = answer_or_judge
    board = await runnable_board(api, fake, rows=MANY, params=SHORT)
    await api.mutate("updateOrganization", credit="0.002")
    done = await run(api, board)
    assert done["stopReason"] == "CREDIT_EXHAUSTED"
    assert 0 <= await credit(api) == Decimal("0.002") - dollars(fake.calls) < Decimal("0.001")

    await api.mutate("updateOrganization", credit="0")
    assert (await fault(api, "runBoard", boardId=board["id"]))[0] == "CREDIT_EXHAUSTED"


async def test_the_ledger_sums_by_day_board_and_model(api, fake, runtime):
    fake.respond = answer_or_judge
    judge = ("judge", {"rubric": "It is good.", "model": "large"})
    board = await runnable_board(api, fake, scorers=[judge])
    done = await run(api, board)
    fields = "day board { name } model calls unpricedCalls cost"
    found = await api.query(f"{{ spend(groupBy: [DAY, BOARD, MODEL]) {{ nodes {{ {fields} }} }} }}")

    common = {"day": runtime.now().date().isoformat(), "board": {"name": board["name"]}, "calls": 2}
    assert found["spend"]["nodes"] == [
        common | {"model": "large", "unpricedCalls": 2, "cost": None},
        common | {"model": "small", "unpricedCalls": 0, "cost": done["spent"]},
    ]
    stranger = await api.other_organization()
    assert (await stranger.query("{ spend { nodes { calls } } }"))["spend"]["nodes"] == [{"calls": 0}]


async def test_credit_that_is_too_small_for_a_call_is_not_called_used_up(api, fake):
    await api.mutate("updateOrganization", credit="0.1")
    done = await run(api, await runnable_board(api, fake, params={"max_tokens": 100_000}))
    assert "`max_tokens`" in done["cells"][0]["error"]["message"]
