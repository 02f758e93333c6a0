"""The real SDK and the real instrumentations of the OpenAI client, from a call to its replay."""

import asyncio
import subprocess
import sys
from decimal import Decimal

import pytest

from app.otlp.conventions import BROKEN_OFF
from proofboard import Client
from tests.support import instrumented
from tests.support.fake_provider import Answer
from tests.support.instrumented import MESSAGES, WEATHER

USAGE = {"input": 1000, "output": 100}
COMPLETION = {
    "id": "1",
    "object": "chat.completion",
    "model": "gpt-4o-mini-2024-07-18",
    "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "{}"}}],
    "usage": {
        "prompt_tokens": 1000,
        "completion_tokens": 100,
        "prompt_tokens_details": {"cached_tokens": 400},
    },
}
RESPONSE = {
    "id": "2",
    "object": "response",
    "status": "completed",
    "model": "gpt-4o-mini",
    "output": [
        {
            "type": "reasoning",
            "id": "r",
            "status": "completed",
            "summary": [{"type": "summary_text", "text": "Hm."}],
        },
        {
            "type": "message",
            "id": "m",
            "status": "completed",
            "role": "assistant",
            "content": [{"type": "output_text", "text": "Wait.", "annotations": []}],
        },
        {
            "type": "function_call",
            "id": "f",
            "status": "completed",
            "call_id": "c2",
            "name": "weather",
            "arguments": '{"city":"Bern"}',
        },
    ],
    "usage": {
        "input_tokens": 1000,
        "output_tokens": 100,
        "total_tokens": 1100,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens_details": {"reasoning_tokens": 0},
    },
}


def respond(call):
    if call.path.endswith("/responses"):
        return Answer(body=RESPONSE)
    if call.prompt == "Fail.":
        return Answer("No such model.", status=404)
    if call.prompt == "Never mind.":
        return Answer("It is a long story.")
    if call.kind == "openai" and not call.body.get("stream"):
        return Answer(body=COMPLETION)
    return Answer(
        "One moment.", tool_calls=[{"name": "weather", "arguments": {"city": "Zürich"}}], usage=USAGE
    )


@pytest.mark.parametrize(
    "module",
    [
        "opentelemetry.instrumentation.genai.openai",
        "opentelemetry.instrumentation.openai",
        "openinference.instrumentation.openai",
    ],
)
async def test_an_applications_calls_are_shown_and_replayed_as_it_sent_them(api, fake, module):
    fake.respond = respond
    await api.mutate("createProvider", name="other", kind="openai", baseUrl=fake.url)
    sender = await api.as_role("trace:sender")
    settings = {
        "OTEL_SERVICE_NAME": "forecast",
        "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": f"{api.url}/v1/traces",
        "OTEL_EXPORTER_OTLP_TRACES_HEADERS": f"Authorization=Bearer%20{sender.key}",
        "OTEL_EXPORTER_OTLP_TRACES_COMPRESSION": "gzip",
        "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT": "span_only",
        "OTEL_SEMCONV_STABILITY_OPT_IN": "gen_ai_latest_experimental",
    }
    command = [sys.executable, "-P", instrumented.__file__, module, fake.url, fake.endpoint_url]
    await asyncio.to_thread(subprocess.run, command, env=settings, check=True)
    fake.calls.clear()

    def look_and_replay():
        client = Client(api.url, api.key)
        failed, _, responded, plain, streamed = client.traces.list(source="IMPORTED", service="forecast")
        counts = client.traces.span_counts()
        assert (counts.stored, counts.dropped, counts.rejected) == (5, 2, 0)
        assert "No such model." in failed.error.message
        assert (streamed.output, streamed.finish_reason) == ("One moment.", "TOOL_CALLS")
        assert [(call.name, call.arguments) for call in streamed.tool_calls] == [
            ("weather", {"city": "Zürich"})
        ]
        assert (streamed.usage.input_tokens, streamed.cost) == (1000, Decimal("0.00021"))
        assert (plain.model, plain.cost) == ("gpt-4o-mini-2024-07-18", Decimal("0.00018"))
        assert (responded.output, responded.tool_calls[0].arguments) == ("Wait.", {"city": "Bern"})
        made = client.traces.create_board(replay_model="next", scorer_ids=[], since=streamed.created_at)
        assert {one.reason: one.count for one in made.left_out} == {"The call failed.": 1, BROKEN_OFF: 1}
        client.runs.wait(client.runs.start(made.board.id).id)
        assert client.traces.create_dataset("Kept", search="zürich", source="IMPORTED").dataset.row_count == 1

    await asyncio.to_thread(look_and_replay)
    replayed = {call.prompt: call.body for call in fake.calls}
    first = replayed["And in Zürich?"]
    assert (first["model"], first["tools"], first["temperature"]) == ("next", [WEATHER], 0.5)
    assert first["messages"] == MESSAGES
    assert replayed["In JSON."]["response_format"] == {"type": "json_object"}
    assert [message["content"] for message in replayed["And Bern?"]["messages"]] == ["Be kind.", "And Bern?"]
    assert replayed["And Bern?"]["tools"] == [WEATHER]
