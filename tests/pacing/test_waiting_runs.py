"""Whole runs at a provider that is down, or whose limit is reached."""

import threading
from decimal import Decimal

import pytest

from tests.support.api import eventually
from tests.support.editing import make_board, make_scorer, prompt, read
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.running import ended, make_lab, run, runnable_board, start

ROWS = [str(row) for row in range(30)]
FRAMES = """subscription($id: ID!) {
    runFrames(runId: $id) { run { status waits { reason providerName message until } } }
}"""


def settings(**values):
    named = {f"PROOFBOARD_{name.upper()}": str(value) for name, value in values.items()}
    return pytest.mark.parametrize("environment", [named], indirect=True)


def goes_down(fake, after, answer=None):
    """It answers that many calls, and more once the returned event is set."""
    back = threading.Event()

    def respond(call):
        is_up = back.is_set() or any(call is one for one in fake.calls[:after])
        return Answer(call.prompt) if is_up else answer or Answer("private words", status=503)

    fake.respond = respond
    return back


async def first_wait(api, run_id):
    async with api.subscribe(FRAMES, id=run_id) as frames:
        async for frame in frames:
            if waits := frame["runFrames"]["run"]["waits"]:
                return waits[0]
    raise AssertionError("The run ended without a wait.")


@pytest.mark.set_ups("embedded", "scaled")
@settings(lease=1)
async def test_a_run_waits_out_an_outage_and_says_so_while_other_providers_go_on(api, fake, runtime):
    back = goes_down(fake, after=2)
    with FakeProvider() as other:
        lab, spare = await make_lab(api, fake, concurrency=2), await make_lab(api, other, "spare")
        columns = [prompt(providerId=lab), prompt(providerId=spare)]
        run_id = await start(api, await make_board(api, inputs=ROWS, columns=columns))
        wait = await first_wait(api, run_id)
        assert wait.pop("until")
        assert wait == {
            "reason": "OUTAGE",
            "providerName": "lab",
            "message": "Waiting for `small` at `lab`, which answers 503.",
        }
        await eventually(lambda: len(other.calls) == len(ROWS))
        # The later probes are 0.3 seconds apart, so this outlasts the lease.
        await eventually(lambda: len(fake.calls) > 16)
        back.set()
        done = await ended(api, run_id)
    assert done["progress"]["done"] == 2 * len(ROWS)
    assert await read(api, "run", run_id, "waits { reason }") == {"waits": []}
    assert runtime.counters.lost_leases == 0 and fake.peak_open <= 2


async def test_another_models_clicked_cell_goes_on_and_cancelling_costs_nothing(api, fake):
    overloaded = Answer(status=529, headers={"Retry-After": "300"})
    fake.respond = lambda call: Answer("fine") if call.model == "large" or call.prompt == "0" else overloaded
    run_id = await start(api, await runnable_board(api, fake, rows=ROWS, concurrency=1))
    await first_wait(api, run_id)
    clicked = await run(api, await make_board(api, inputs=["clicked"], columns=[prompt(model="large")]))
    assert clicked["progress"]["done"] == 1

    await api.mutate("cancelRun", runId=run_id)
    done = await ended(api, run_id)
    assert (done["progress"]["done"], done["progress"]["cancelled"]) == (1, len(ROWS) - 1)
    assert Decimal(done["spent"]) == Decimal(done["cells"][0]["cost"])


async def test_a_judges_outage_is_waited_out_too(api, fake):
    back = threading.Event()
    with FakeProvider() as other:
        lab, judges = await make_lab(api, other), await make_lab(api, fake, "judges", concurrency=1)
        judge = await make_scorer(api, "judge", "judge", config={"rubric": "Good.", "provider": judges})
        board = await make_board(api, inputs=ROWS[:4], columns=[prompt(providerId=lab)], scorerIds=[judge])
        fake.respond = lambda call: Answer(
            '{"reasoning": "", "value": true}', status=200 if back.is_set() or len(fake.calls) == 1 else 503
        )
        run_id = await start(api, board)
        assert (await first_wait(api, run_id))["providerName"] == "judges"
        back.set()
        assert [cell["scores"][0]["passed"] for cell in (await ended(api, run_id))["cells"]] == [True] * 4


@settings(outage_wait=0.3)
async def test_a_run_gives_up_at_the_stated_time_and_the_next_one_tries_afresh(api, fake):
    back = goes_down(fake, after=2)
    board = await runnable_board(api, fake, rows=[str(row) for row in range(100)], concurrency=2)
    done = await run(api, board)
    assert (done["stopReason"], done["progress"]["done"]) == ("PROVIDER_REFUSED", 2)
    assert "waited 0.3 seconds for it (PROOFBOARD_OUTAGE_WAIT)" in done["cells"][-1]["error"]["message"]
    back.set()
    assert (await run(api, board))["progress"]["done"] == 100


async def test_an_address_that_never_answered_stops_its_column_soon(api, fake):
    goes_down(fake, after=0, answer=Answer(drop=True))
    done = await run(
        api, await runnable_board(api, fake, rows=[str(row) for row in range(100)], concurrency=2)
    )
    assert done["stopReason"] == "PROVIDER_REFUSED"
    assert "Check its address." in done["cells"][-1]["error"]["message"]


@settings(cell_timeout=0.05)
async def test_a_model_that_is_too_slow_is_not_taken_for_a_wrong_address(api, fake):
    fake.respond = lambda call: Answer(first_delay=60)
    done = await run(api, await runnable_board(api, fake, rows="abc"))
    assert "Raise that limit" in done["cells"][-1]["error"]["message"]


@settings(backoff=5)
async def test_under_a_budget_further_rows_tell_an_outage_from_a_bad_row(api, fake):
    goes_down(fake, after=1, answer=Answer(status=500))
    run_id = await start(api, await runnable_board(api, fake, rows=ROWS, concurrency=1), budget={"usd": "1"})
    assert (await first_wait(api, run_id))["reason"] == "OUTAGE"
    await api.mutate("cancelRun", runId=run_id)
    assert (await ended(api, run_id))["progress"]["failed"] == 0


async def test_probes_that_may_be_billed_keep_to_the_budget(api, fake):
    goes_down(fake, after=1, answer=Answer("never sent", cut_after=0))
    board = await runnable_board(api, fake, rows=ROWS, params={"max_tokens": 850}, concurrency=1)
    done = await run(api, board, budget={"tokens": 10_000})
    assert done["stopReason"] == "BUDGET_EXHAUSTED"
    # Each counts about 1,000 tokens at worst.
    assert 5 < len(fake.calls) <= 11


@pytest.mark.set_ups("embedded", "scaled")
async def test_runs_share_a_limit_that_is_set_also_with_a_later_process(api, fake, runtime):
    board = await runnable_board(api, fake, rows=["a"], requestsPerMinute=1)
    await run(api, board)
    # All that a new process would not know.
    runtime.paces.clear()
    run_id = await start(api, board, rerun=True)
    assert (await first_wait(api, run_id))["message"] == "Keeping to the rate limit of `lab`."
    assert len(fake.calls) == 1

    [provider] = (await api.query("{ providers { id } }"))["providers"]
    await api.mutate("updateProvider", id=provider["id"], requestsPerMinute=None)
    assert (await ended(api, run_id))["progress"]["done"] == 1


async def test_a_providers_headers_hold_calls_back(api, fake):
    headers = {"X-RateLimit-Limit-Requests": "1", "X-RateLimit-Remaining-Requests": "0"}
    fake.respond = lambda call: Answer("fine", headers=headers)
    run_id = await start(api, await runnable_board(api, fake, concurrency=1))
    assert (await first_wait(api, run_id))["reason"] == "RATE_LIMIT"
    await api.mutate("cancelRun", runId=run_id)
    assert (await ended(api, run_id))["progress"]["cancelled"] == len(fake.calls) == 1
