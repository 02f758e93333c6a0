"""What a run makes of providers that fail, stall or answer oddly."""

import asyncio
import time
from decimal import Decimal

import pytest

from app.calls.call import timeout_of
from app.core.settings import read_settings
from tests.support.api import eventually
from tests.support.editing import make_board, make_provider, prompt, read, read_board
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat
from tests.support.running import ended, run, runnable_board, start

MANY = [str(row) for row in range(60)]


async def ledger_calls(api):
    return (await api.query("{ spend { nodes { calls } } }"))["spend"]["nodes"][0]["calls"]


async def one_cell(api, fake, row="a", **board):
    [cell] = (await run(api, await runnable_board(api, fake, rows=[row], **board)))["cells"]
    return cell


async def test_a_stream_that_keeps_breaking_fails_with_its_text_and_spares_its_neighbours(api, fake):
    fake.respond = lambda call: Answer("The answer is 42", cut_after=3 if call.prompt == "a" else None)
    broken, whole = (
        await run(api, await runnable_board(api, fake, scorers=[("contains", {"value": "is"})]))
    )["cells"]

    assert (broken["status"], broken["output"], broken["scores"]) == ("FAILED", "The answer is", [])
    assert (whole["status"], whole["scores"][0]["passed"]) == ("DONE", True)
    attempts = [call.request_id for call in fake.calls if call.prompt == "a"]
    assert (len(attempts), len(set(attempts))) == (4, 1)
    assert await ledger_calls(api) == 2


async def test_a_rate_limit_costs_one_wait_and_one_charge(api, fake):
    answers = [Answer(status=429, headers={"Retry-After": "1"}), Answer("fine")]
    fake.respond = lambda call: answers.pop(0)
    assert (await one_cell(api, fake))["output"] == "fine"
    first, second = fake.calls
    assert second.started_at - first.started_at >= 1
    assert await ledger_calls(api) == 1


async def test_a_rate_limit_slows_the_whole_provider_down(api, fake):
    limited = []

    def respond(call):
        if not limited:
            limited.append(time.monotonic())
            return Answer(status=429, headers={"Retry-After": "1"})
        return Answer("fine", first_delay=0.2)

    fake.respond = respond
    done = await run(api, await runnable_board(api, fake, rows=MANY[:12], concurrency=4))
    assert done["progress"]["done"] == 12
    assert all(call.started_at >= limited[0] + 1 for call in fake.calls[4:])


@pytest.mark.parametrize(
    "answer",
    [
        Answer(status=401),
        Answer(status=429, body={"error": {"code": "insufficient_quota", "message": "Quota spent."}}),
    ],
)
async def test_a_wrong_key_or_a_spent_quota_stops_its_column_alone(api, fake, answer):
    fake.respond = lambda call: answer if call.prompt.startswith("bad") else Answer("fine")
    done = await run(
        api, await runnable_board(api, fake, ["{{input}}", "bad {{input}}"], MANY, concurrency=4)
    )

    refused = [call.prompt for call in fake.calls if call.prompt.startswith("bad")]
    assert len(set(refused)) == len(refused) < 10
    assert [summary["stopReason"] for summary in done["summaries"]] == [None, "PROVIDER_REFUSED"]
    assert (done["status"], done["progress"]["done"]) == ("COMPLETED", 60)
    assert await ledger_calls(api) == 60


@pytest.mark.parametrize(
    "environment", [{"PROOFBOARD_CELL_TIMEOUT": "0.5", "PROOFBOARD_ATTEMPTS": "2"}], indirect=True
)
async def test_each_attempt_has_the_cell_timeout(api, fake):
    fake.respond = lambda call: Answer("so far", hang=True)
    cell = await one_cell(api, fake)
    assert (cell["status"], cell["error"]["code"], cell["output"], len(fake.calls)) == (
        "FAILED",
        "TIMEOUT",
        "so far",
        2,
    )


def test_a_long_answer_is_given_longer_unless_the_timeout_is_set():
    requests = [chat(), chat(model="gpt-6-luna"), chat(params={"reasoning_effort": "high"})]
    unset, fixed = read_settings({}), read_settings({"PROOFBOARD_CELL_TIMEOUT": "120"})
    assert [timeout_of(request, unset) for request in requests] == [120, 450, 900]
    assert [timeout_of(request, fixed) for request in requests] == [120] * 3


@pytest.mark.set_ups("embedded")
@pytest.mark.parametrize(
    ("params", "remedy"), [({}, "set `max_tokens: 16000`"), ({"max_tokens": 1_024}, "Raise `max_tokens`")]
)
async def test_a_model_that_thinks_its_limit_away_gets_a_remedy(api, fake, params, remedy):
    fake.respond = lambda call: Answer(reasoning="Hm", finish_reason="length")
    error = (await one_cell(api, fake, params=params))["error"]
    assert error["code"] == "EMPTY_OUTPUT" and remedy in error["message"]


async def test_an_echoed_key_reaches_no_cell_and_no_log(api, fake, caplog):
    key = "sk-very-secret-0123456789"
    fake.respond = lambda call: Answer(status=400, body={"error": {"message": f"Bad key {key}"}})
    cell = await one_cell(api, fake, apiKey=key)
    assert "Bad key" in cell["error"]["message"]
    assert key not in f"{cell}{caplog.text}"


async def test_reasoning_is_kept_apart_from_what_is_scored(api, fake):
    fake.respond = lambda call: Answer("Paris", reasoning="Maybe Lyon")
    cell = await one_cell(api, fake, ("Capital?", "Paris"), scorers=["exact"])
    assert (cell["output"], cell["reasoning"], cell["scores"][0]["passed"]) == ("Paris", "Maybe Lyon", True)


@pytest.mark.set_ups("embedded")
async def test_an_empty_answer_says_why(api, fake):
    fake.respond = lambda call: Answer("", finish_reason="length")
    done = await run(api, await runnable_board(api, fake, rows=["a"]))
    assert "max_tokens" in done["cells"][0]["error"]["message"]
    assert done["summaries"][0]["cutOff"] == 1


async def test_usage_that_is_never_reported_is_estimated(api, fake):
    fake.respond = lambda call: Answer("some words", usage=False)
    cell = await one_cell(api, fake)
    assert cell["usage"]["estimated"]
    assert min(cell["usage"]["inputTokens"], cell["usage"]["outputTokens"], Decimal(cell["cost"])) > 0


async def test_a_nul_is_stored_as_the_replacement_character(api, fake):
    verdict = '{"reasoning": "a\\u0000b", "value": true}'
    fake.respond = lambda call: Answer(verdict if call.model == "large" else "a\0b")
    board = await runnable_board(
        api, fake, rows=["a\0b"], scorers=[("judge", {"rubric": "Good.", "model": "large"})]
    )
    [cell] = (await run(api, board))["cells"]
    texts = [board["rows"]["nodes"][0]["input"], cell["output"], cell["scores"][0]["reasoning"]]
    assert texts == ["a\ufffdb"] * 3


async def test_a_long_output_has_previews_and_is_whole_on_demand(api, fake):
    long = "é" * 300_000
    fake.respond = lambda call: Answer([long[:9], long[9:]], reasoning=long)
    board = await runnable_board(api, fake)
    await run(api, board)
    cells = (await read_board(api, board, "cells { nodes { id output(maxLength: 5) } }"))["cells"]["nodes"]
    assert [cell["output"] for cell in cells] == ["ééééé"] * 2
    assert await read(api, "cell", cells[0]["id"], "output reasoning") == {"output": long, "reasoning": long}


@pytest.mark.parametrize("kind", ["openai", "responses", "anthropic", "gemini"])
async def test_every_kind_records_tool_calls_without_running_them(api, fake, kind):
    fake.respond = lambda call: Answer(tool_calls=[{"name": "refund", "arguments": {"order": "A7"}}])
    url = getattr(fake, f"{kind}_url", fake.url)
    await make_provider(api, kind=kind, baseUrl=url, defaultModel="small", apiKey="a-key-of-the-test")
    tools = [{"type": "function", "function": {"name": "refund", "parameters": {"type": "object"}}}]
    [cell] = (await run(api, await make_board(api, inputs=["a"], columns=[prompt(tools=tools)])))["cells"]

    assert await read(api, "cell", cell["id"], "finishReason toolCalls { name arguments }") == {
        "finishReason": "TOOL_CALLS",
        "toolCalls": [{"name": "refund", "arguments": {"order": "A7"}}],
    }
    assert len(fake.calls) == 1


async def test_runs_share_a_provider_within_its_concurrency_and_one_cell_does_not_wait(api, fake):
    fake.respond = lambda call: Answer("fine", first_delay=0.05)
    large = await runnable_board(api, fake, rows=[str(row) for row in range(400)], concurrency=3)
    small = await make_board(api, inputs=["clicked"], columns=[prompt()])
    large_id = await start(api, large)
    await eventually(lambda: fake.calls)
    await asyncio.wait_for(run(api, small), 30)

    await api.mutate("cancelRun", runId=large_id)
    assert (await ended(api, large_id))["progress"]["cancelled"] > 0
    assert fake.peak_open == 3


@pytest.mark.parametrize("step", ["_first_score", "CallSequence.ask"])
async def test_a_scorer_that_breaks_fails_its_score_and_logs_no_text(api, fake, caplog, monkeypatch, step):
    def broken(*_):
        raise ValueError(fake.calls[0].prompt)

    monkeypatch.setattr(f"app.scorers.grading.{step}", broken)
    board = await runnable_board(api, fake, rows=["private words"], scorers=[("judge", {"rubric": "Good."})])
    [cell] = (await run(api, board))["cells"]
    assert (cell["status"], cell["scores"][0]["error"]["code"]) == ("DONE", "INTERNAL")
    assert "ValueError" in caplog.text and "private words" not in caplog.text
