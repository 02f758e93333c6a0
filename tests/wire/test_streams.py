import asyncio
import json
import threading

import pytest

from app.providers.wire.messages import Channel, Finished, FinishReason, TextArrived, Usage
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import OUTPUT_BYTES, chat, openai_chunk
from tests.support.fake_provider_formats import sse

DONE = b"data: [DONE]\n\n"


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


async def test_chunks_without_choices_surround_the_text_and_bring_its_usage(caller):
    usage = {"prompt_tokens": 5, "completion_tokens": 1}
    body = [sse({"choices": [], "model": ""}), openai_chunk("stop", content="Lyon")]
    body += [sse({"choices": [], "usage": usage, "model": "small-2"}), DONE]
    assert (await caller.call(Answer(body=body))).events == [
        TextArrived(Channel.OUTPUT, "Lyon"),
        Usage(5, 1),
        Finished(FinishReason.STOP, "small-2"),
    ]


async def test_reasoning_is_kept_apart(caller, kind):
    outcome = await caller.call(Answer("Paris", reasoning="Maybe Lyon"), kind)
    assert (outcome.text, outcome.reasoning, outcome.usage.reasoning_tokens) == ("Paris", "Maybe Lyon", 2)


async def test_leading_think_tags_are_reasoning(caller):
    outcome = await caller.call(Answer(["<thi", "nk>Maybe Lyon</th", "ink>\n\n", "Paris <think>"]))
    assert (outcome.text, outcome.reasoning) == ("Paris <think>", "Maybe Lyon")


async def test_an_answer_spent_on_reasoning_is_empty_for_length(caller, kind):
    outcome = await caller.call(Answer("Paris", "Maybe it is"), kind, chat(params={"max_tokens": 2}))
    assert (outcome.text, outcome.reason, outcome.usage.output_tokens) == ("", FinishReason.LENGTH, 2)


@pytest.mark.parametrize("usage", [False, {"input": 0, "output": 0}])
async def test_missing_or_zero_usage_is_not_reported_as_usage(caller, kind, usage):
    outcome = await caller.call(Answer("Paris", usage=usage), kind)
    assert (outcome.text, outcome.usage, outcome.reason) == ("Paris", None, FinishReason.STOP)


async def test_a_cut_stream_keeps_its_text_and_may_be_billed_and_retried(caller, kind):
    outcome = await caller.call(Answer("The answer is Paris", cut_after=3), kind)
    assert (outcome.text, outcome.usage) == ("The answer is", None)
    assert (outcome.error.code, outcome.error.retryable, outcome.error.billable) == ("STREAM_CUT", True, True)


@pytest.mark.parametrize("ending", [DONE, b'data: {"choices": [{"del', b": bye\n"])
async def test_a_clean_end_without_a_finish_reason_is_a_cut(caller, ending):
    outcome = await caller.call(Answer(body=[openai_chunk(content="The answer is"), ending]))
    assert (outcome.text, outcome.error.code) == ("The answer is", "STREAM_CUT")


@pytest.mark.parametrize("ending", [{"cut_after": 1}, {}])
async def test_a_finish_reason_without_done_is_a_whole_answer(caller, ending):
    outcome = await caller.call(Answer(body=[openai_chunk("stop", content="Paris")], **ending))
    assert (outcome.text, outcome.reason) == ("Paris", FinishReason.STOP)


async def test_a_server_that_stays_open_after_done_does_not_hold_the_call(caller):
    outcome = await caller.call(Answer(body=[openai_chunk("stop", content="Paris"), DONE], hang=True))
    assert outcome.reason is FinishReason.STOP


async def test_a_server_that_cannot_stream_is_read_whole(caller):
    whole = {"choices": [{"message": {"content": "Paris"}, "finish_reason": "stop"}]}
    outcome = await caller.call(Answer(body=json.dumps(whole, indent=2)))
    assert (outcome.text, outcome.reason) == ("Paris", FinishReason.STOP)


@pytest.mark.parametrize(
    "error",
    [
        sse({"error": {"message": "Overloaded"}}),
        sse({"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}, "error"),
        b'error: {"code": 503, "message": "Overloaded"}\n\n' + DONE,
        json.dumps({"error": {"code": 503, "message": "Overloaded"}}, indent=2).encode(),
        sse({"x_groq": {"error": "Overloaded"}}),
    ],
)
async def test_an_error_inside_a_stream_fails_it_after_the_text(caller, error):
    outcome = await caller.call(Answer(body=[openai_chunk(content="So far") + error]))
    assert (outcome.text, outcome.error.code, outcome.error.retryable) == ("So far", "PROVIDER_ERROR", True)
    assert "Overloaded" in outcome.error.message


@pytest.mark.parametrize(
    "body",
    ["<html>Welcome</html>", "data: nonsense\n\n", "data: [1]\n\n", "data: " + "[" * 9999 + "\n\n"],
    ids=len,
)
async def test_what_is_not_the_vendors_format_is_a_bad_reply(caller, kind, body):
    assert (await caller.call(Answer(body=body), kind)).error.code == "BAD_REPLY"


async def test_a_refusal_is_shown_as_a_filtered_answer(caller):
    outcome = await caller.call(Answer(body=[openai_chunk(refusal="I cannot."), openai_chunk("stop")]))
    assert (outcome.text, outcome.reason) == ("I cannot.", FinishReason.FILTERED)


async def test_gemini_tells_a_blocked_prompt_from_a_model_that_gave_up(caller):
    blocked = await caller.call(Answer(body=[sse({"promptFeedback": {"blockReason": "SAFETY"}})]), "gemini")
    failed = await caller.call(Answer("x", finish_reason="MALFORMED_FUNCTION_CALL"), "gemini")
    assert blocked.reason is FinishReason.FILTERED
    assert "MALFORMED_FUNCTION_CALL" in failed.error.message


async def test_tool_calls_may_interleave_or_share_an_index(caller):
    def piece(index, arguments, call_id=None, name=None):
        call = {"index": index, "id": call_id, "function": {"name": name, "arguments": arguments}}
        return openai_chunk(tool_calls=[call])

    body = [piece(0, '{"a"', "1", "f"), piece(1, '{"b"', "2", "g"), piece(0, ":1}"), piece(1, ":2}")]
    outcome = await caller.call(Answer(body=[*body, piece(0, "", "3", "h"), openai_chunk("stop")]))
    assert outcome.tool_calls == [("f", {"a": 1}), ("g", {"b": 2}), ("h", {})]
    assert outcome.reason is FinishReason.TOOL_CALLS


@pytest.mark.parametrize(
    "arguments", ['{"a": ', '{"a": NaN}', '{"a": 1e999}', "[" * 500 + "]" * 500], ids=len
)
async def test_arguments_that_cannot_be_stored_as_json_stay_text(caller, arguments):
    outcome = await caller.call(Answer(tool_calls=[{"name": "f", "arguments": arguments}]))
    assert outcome.tool_calls == [("f", arguments)]


@pytest.mark.parametrize("delay", [0, 0.01])
async def test_text_is_storable_and_split_characters_are_rejoined(caller, kind, delay):
    answer = Answer(["a\x00b\ud83d", "\ude00\u2028", "\udc00\ud83d"], delay=delay)
    answer.tool_calls = [{"name": "f", "arguments": {"k\x00": "\ud83d"}}]
    outcome = await caller.call(answer, kind)
    assert outcome.text == "a\ufffdb😀\u2028\ufffd\ufffd"
    assert outcome.tool_calls == [("f", {"k\ufffd": "\ufffd"})]


async def test_an_output_is_cut_at_the_limit_and_its_connection_closed(caller, fake, kind):
    outcome = await caller.call(Answer(["é" * 3_000] * 3, hang=True), kind)
    assert outcome.text == "é" * (OUTPUT_BYTES // 2)
    assert (outcome.error.code, outcome.error.billable) == ("OUTPUT_TOO_LARGE", True)
    await until(lambda: fake.calls[0].closed_by_client)


@pytest.mark.parametrize(
    "answer",
    [
        Answer(tool_calls=[{"name": "f", "arguments": "x" * 2 * OUTPUT_BYTES}], hang=False),
        Answer(body=[b"data: " + b"x" * 2_000_000], hang=True),
        Answer(body=[b"data: x\n" * 300_000], hang=True),
        Answer(body=[b"not an event\n" * 200_000], hang=True),
    ],
)
async def test_nothing_that_a_server_sends_is_gathered_without_limit(caller, answer):
    assert (await caller.call(answer)).error.code == "OUTPUT_TOO_LARGE"


async def test_text_arrives_before_the_answer_ends_and_closing_hangs_up(caller, fake, kind):
    fake.respond = lambda _: Answer("One two", gate=threading.Event(), gate_after=1)
    stream = caller.client.stream(caller.route(kind), chat(), "req-1")
    assert await anext(stream) == TextArrived(Channel.OUTPUT, "One")
    await stream.aclose()
    await until(lambda: fake.calls[0].closed_by_client)


@pytest.mark.parametrize("answer", [Answer("One", hang=True), Answer(first_delay=60)])
async def test_cancelling_hangs_up_and_more_than_a_hundred_calls_can_be_open(caller, fake, answer):
    calls = asyncio.gather(*(caller.call(answer) for _ in range(120)))
    await until(lambda: fake.open == 120)
    calls.cancel()
    with pytest.raises(asyncio.CancelledError):
        await calls
    await until(lambda: all(call.closed_by_client for call in fake.calls))
