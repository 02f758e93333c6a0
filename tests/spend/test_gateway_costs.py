"""A dollar budget, where a gateway reports more than the known price of $1 and $2 a million tokens."""

import asyncio
import threading
from decimal import Decimal

import pytest

from tests.support.api import eventually
from tests.support.fake_provider import Answer
from tests.support.running import ended, run, runnable_board, start

ROWS = [str(number) for number in range(40)]
VERDICT = '{"reasoning": "Fine.", "value": true}'


def charging(dollars, output=1_000, text="Paris"):
    return Answer(text, usage={"input": 10, "output": output, "cost": dollars})


@pytest.mark.parametrize(
    ("answer", "budget", "calls"),
    [
        (lambda number: charging(0.02), "0.05", 2),
        # The first answer costs less than it reserved, but shows the price.
        (lambda number: charging(0.0201) if number else charging(0.0003, output=10), "0.05", 3),
        # A flat fee on short answers does not keep most of the budget from being used.
        (lambda number: charging(0.1, output=1), "1", 10),
    ],
)
async def test_reservations_rise_to_the_reported_cost(api, fake, answer, budget, calls):
    fake.respond = lambda call: answer(fake.calls.index(call))
    done = await run(api, await runnable_board(api, fake, rows=ROWS), budget={"usd": budget})
    assert Decimal(done["spent"]) <= Decimal(budget)
    assert (len(fake.calls), done["stopReason"]) == (calls, "BUDGET_EXHAUSTED")


async def test_calls_that_began_before_the_price_was_seen_count_at_that_price(api, fake):
    slow = threading.Event()

    def respond(call):
        answer = charging(0.03)
        answer.gate = slow if 1 <= fake.calls.index(call) <= 3 else None
        return answer

    fake.respond = respond
    run_id = await start(api, await runnable_board(api, fake, rows=ROWS), budget={"usd": "1"})
    await eventually(lambda: sum(call.completed for call in fake.calls) >= 25)
    await asyncio.sleep(0.3)
    slow.set()
    assert Decimal("0.9") < Decimal((await ended(api, run_id))["spent"]) <= 1


async def test_what_a_judge_costs_is_reserved_before_a_row_is_answered(api, fake):
    fake.respond = lambda call: (
        charging(0.02, text=VERDICT) if "response_format" in call.body else Answer("a")
    )
    judges = [("judge", {"rubric": "It is right.", "model": "large"})]
    prices = {name: {"input": 1, "output": 2} for name in ("small", "large")}
    board = await runnable_board(api, fake, rows=ROWS, scorers=judges, prices=prices)
    done = await run(api, board, budget={"usd": "0.3"})
    assert Decimal("0.1") < Decimal(done["spent"]) <= Decimal("0.3")
    assert all(cell["scores"][0]["passed"] for cell in done["cells"] if cell["status"] == "DONE")


@pytest.mark.parametrize(("budget", "answered_first"), [("1", 0), ("0.05", 1)])
async def test_all_slots_are_used_once_the_price_is_seen_or_cannot_matter(api, fake, budget, answered_first):
    gate = threading.Event()
    fake.respond = lambda call: Answer("a", gate=gate if fake.calls.index(call) >= answered_first else None)
    run_id = await start(api, await runnable_board(api, fake, rows=ROWS[:12]), budget={"usd": budget})
    await eventually(lambda: len(fake.calls) == answered_first + 8)
    gate.set()
    assert (await ended(api, run_id))["progress"]["done"] == 12
