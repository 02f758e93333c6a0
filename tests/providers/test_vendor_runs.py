"""What the vendors' habits mean for a whole run."""

import json
from decimal import Decimal

import pytest

from tests.support.fake_provider import Answer
from tests.support.fake_provider_formats import sse
from tests.support.running import quiz, run, runnable_board


def thinker(answer):
    """Thinks for 3,000 tokens, and so says nothing within fewer."""

    def respond(call):
        if call.body["max_tokens"] < 3_000:
            return Answer(finish_reason="length", usage={"output": call.body["max_tokens"]})
        return Answer(answer(call), usage={"output": 3_000, "reasoning": 2_990})

    return respond


async def test_a_budget_holds_where_only_the_reply_names_the_priority_tier(api, fake):
    fake.respond = lambda call: Answer("Paris", usage={"input": 100, "output": 1_000, "tier": "priority"})
    rows = [str(number) for number in range(12)]
    board = await runnable_board(api, fake, rows=rows, params={"max_tokens": 1_000}, defaultModel="gpt-5.5")
    done = await run(api, board, budget={"usd": "0.25"})
    # $12.50 and $75 a million tokens, where the usual price is $5 and $30.
    assert Decimal(done["spent"]) == len(fake.calls) * Decimal("0.07625") <= Decimal("0.25")
    assert (len(fake.calls), done["stopReason"]) == (3, "BUDGET_EXHAUSTED")


async def test_a_billed_failure_is_in_the_cell_and_in_what_the_run_spent(api, fake):
    usage = {"input": 1_000, "output": 2}
    fake.respond = lambda call: Answer(
        "a long start " * 9, finish_reason="MALFORMED_FUNCTION_CALL", usage=usage
    )
    done = await run(api, await runnable_board(api, fake, rows=["a"], kind="gemini", baseUrl=fake.gemini_url))
    [cell] = done["cells"]
    assert (cell["status"], cell["usage"]["billedTokens"], cell["usage"]["estimated"]) == (
        "FAILED",
        1_002,
        False,
    )
    assert Decimal(cell["cost"]) == Decimal(done["spent"]) == Decimal("0.001004")


@pytest.mark.parametrize(("text", "code"), [("", "EMPTY_OUTPUT"), ("First,", "OUTPUT_FILTERED")])
async def test_a_cell_says_why_the_vendor_refused(api, fake, text, code):
    details = {"type": "refusal", "category": "bio", "explanation": "Lab methods."}
    events = [
        {"type": "content_block_delta", "index": 0, "delta": {"text": text}},
        {"type": "message_delta", "delta": {"stop_reason": "refusal", "stop_details": details}},
    ]
    fake.respond = lambda call: Answer(body=list(map(sse, events)))
    board = await runnable_board(api, fake, rows=["a"], kind="anthropic", baseUrl=fake.anthropic_url)
    [cell] = (await run(api, board))["cells"]
    assert (cell["status"], cell["output"], cell["error"]["code"]) == ("DONE", text, code)
    assert cell["error"]["message"].endswith("It said: bio: Lab methods.")


@pytest.mark.parametrize("kind", ["azure", "openai", "responses"])
async def test_a_prompt_that_azures_filter_blocks_is_a_scored_answer(api, fake, kind):
    found = {
        "hate": {"filtered": False, "severity": "safe"},
        "jailbreak": {"detected": True, "filtered": True},
    }
    blocked = {
        "code": "content_filter",
        "message": "Filtered.",
        "innererror": {"content_filter_result": found},
    }
    errors = {"a": blocked, "b": {"code": "invalid_value", "message": 'Not "code": "content_filter".'}}
    fake.respond = lambda call: Answer(status=400, body={"error": errors[call.prompt]})
    rows = [("a", "yes"), ("b", "yes")]
    board = await runnable_board(api, fake, rows=rows, scorers=["exact"], kind=kind, apiKey="made-up-key")
    cell, other = (await run(api, board))["cells"]
    assert (cell["status"], cell["finishReason"], cell["scores"][0]["passed"]) == ("DONE", "FILTERED", False)
    assert cell["error"]["message"].endswith("It said: the prompt was blocked: jailbreak")
    assert (other["status"], other["error"]["code"], len(fake.calls)) == ("FAILED", "BAD_REQUEST", 2)


async def test_a_reasoning_model_answers_as_a_column_and_as_a_judge_within_a_budget(api, fake):
    verdict = json.dumps({"reasoning": "Fine.", "value": True})
    fake.respond = thinker(lambda call: verdict if "response_format" in call.body else "Paris")
    judges = [("judge", {"rubric": "It is right."})]
    board = await runnable_board(api, fake, rows=list("abcdefgh"), scorers=judges, defaultModel="gpt-6-sol")
    done = await run(api, board, budget={"usd": "1"})
    answered = [cell for cell in done["cells"] if cell["status"] == "DONE"]
    assert {(cell["output"], cell["scores"][0]["passed"]) for cell in answered} == {("Paris", True)}
    assert (done["stopReason"], 0 < len(answered) < 8) == ("BUDGET_EXHAUSTED", True)
    assert (done["summaries"][0]["cutOff"], len(fake.calls)) == (0, 2 * len(answered))
    assert Decimal(done["spent"]) <= 1


async def test_a_judge_that_only_thought_is_asked_again_with_room(api, fake):
    fake.respond = thinker(lambda call: json.dumps({"reasoning": "Fine.", "value": True}))
    judges = [("judge", {"rubric": "It is right."})]
    board = await runnable_board(api, fake, rows=["a"], scorers=judges, params={"max_tokens": 3_000})
    [cell] = (await run(api, board, budget={"usd": "1"}))["cells"]
    assert cell["scores"][0]["passed"]
    assert [call.body["max_tokens"] for call in fake.calls] == [3_000, 1_024, 16_000]


async def test_the_verdict_says_whose_answers_were_cut_off(api, fake):
    def cut_in(rows):
        return lambda row: Answer("ye", finish_reason="length") if row < rows else True

    summaries = (await run(api, await quiz(api, fake, 4, cut_in(0), cut_in(3), cut_in(0))))["summaries"]
    assert [summary["cutOff"] for summary in summaries] == [0, 3, 0]
    assert summaries[1]["verdict"].endswith(
        "; 3 of Prompt 2's answers were cut off at max_tokens, which may bias this."
    )
    assert "cut off" not in summaries[2]["verdict"]
