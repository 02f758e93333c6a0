"""What is known only once an answer has ended: that it is whole, and where its reasoning stopped."""

import asyncio
import random

import pytest

from app.calls.attempts import Attempt
from app.providers.wire import adapter
from app.providers.wire.messages import Channel, FinishReason, Usage
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat, openai_chunk
from tests.support.fake_provider_formats import sse

KEEP_ALIVES = {
    "openai": openai_chunk(content=""),
    "anthropic": sse({"type": "ping"}),
    "gemini": b": ping\n\n",
}


def unended(kind, counted):
    """Text with an early count, a finish reason, and then keep-alives for ever."""
    if kind == "openai":
        events = [
            {"choices": [{"delta": {"content": "Paris"}}]},
            {"choices": [{"finish_reason": "stop"}]},
            {},
        ]
        usage = {"usage": {"prompt_tokens": 5, "completion_tokens": 2}}
    elif kind == "anthropic":
        events = [
            {"type": "message_start", "message": {"usage": {"input_tokens": 5, "output_tokens": 1}}},
            {"type": "content_block_delta", "index": 0, "delta": {"text": "Paris"}},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        ]
        usage = {"usage": {"output_tokens": 2}}
    else:
        events = [
            {"usageMetadata": {"promptTokenCount": 5}},
            {"candidates": [{"content": {"parts": [{"text": "Paris"}]}, "finishReason": "STOP"}]},
        ]
        usage = {"usageMetadata": {"promptTokenCount": 5, "candidatesTokenCount": 2}}
    events[-1] |= usage if counted else {}
    return Answer(body=[*map(sse, events), *[KEEP_ALIVES[kind]] * 9_999], delay=0.005, hang=True)


@pytest.mark.parametrize("kind", KEEP_ALIVES)
@pytest.mark.parametrize("counted", [True, False])
async def test_keep_alives_after_a_finish_reason_end_in_a_whole_answer(caller, kind, counted, monkeypatch):
    monkeypatch.setattr(adapter, "END_WAIT_SECONDS" if counted else "USAGE_WAIT_SECONDS", 0.1)
    async with asyncio.timeout(20):
        outcome = await caller.call(unended(kind, counted), kind)
    assert (outcome.text, outcome.reason) == ("Paris", FinishReason.STOP)
    assert outcome.usage == (Usage(5, 2) if counted else None)
    assert outcome.events[-1].idle_seconds > 0


async def test_a_timeout_during_the_wait_for_the_end_keeps_the_answer(caller, fake):
    fake.respond, attempt = lambda _: unended("gemini", counted=False), Attempt()
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(None) as timeout:
            await attempt.receive(
                caller.client,
                caller.route("gemini"),
                chat(),
                "id",
                lambda _: timeout.expired() or timeout.reschedule(0),
            )
    assert (attempt.text(), attempt.finished.reason) == ("Paris", FinishReason.STOP)


@pytest.mark.parametrize(
    ("text", "reasoning", "output"),
    [
        ("Perhaps Lyon.</think>Paris", "Perhaps Lyon.", "Paris"),
        ('Is it "Lyon"?\n</think>\n\nparis, as </think> says', 'Is it "Lyon"?\n', "paris, as </think> says"),
        ("I end with `</think>`. </think> Paris", "I end with `</think>`. ", "Paris"),
        ("</think>\n\nParis", "", "Paris"),
        ("The </think> tag ends it.", "", None),
        ("It ends with </think>.", "", None),
        ("Write `a</think>b` or '</think>'", "", None),
        ("So:\n```\nhm\n</think>\nyes\n```", "", None),
        ('{"reasoning": "It has \\"a</think>b", "value": true}', "", None),
        ("Write <think>hm</think>Yes", "", None),
    ],
)
async def test_a_lone_closing_tag_ends_reasoning_unless_it_is_talked_about(
    caller, fake, text, reasoning, output
):
    chance = random.Random(7)
    for _ in range(5):
        cuts = sorted(chance.sample(range(1, len(text)), 4))
        pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        fake.respond, attempt, shown = lambda _, pieces=pieces: Answer(pieces), Attempt(), []
        await attempt.receive(caller.client, caller.route(), chat(), "id", shown.append)
        for one in (attempt, shown[-1]):
            assert (one.text(Channel.REASONING), one.text()) == (reasoning, output or text)
        assert (shown[-1] is not shown[0]) == bool(output)
