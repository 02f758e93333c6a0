"""Spans as other and earlier instrumentations write them, and spans that are broken."""

import json
import random
from contextlib import suppress

import pytest

from app.core.errors import Refusal
from app.core.limits import Limits
from app.otlp.as_json import spans_in_json
from app.otlp.as_protobuf import spans_in_protobuf
from app.otlp.calls import call_of
from app.traces.views import Content
from tests.support.spans import PROTOBUF, batch, chat, encoded, pairs, said, span

LIMITS = Limits()
TOOL = {"type": "function", "function": {"name": "find", "parameters": {"type": "object"}}}
CALL = {"id": "c1", "type": "function", "function": {"name": "find", "arguments": '{"id":7}'}}
ASKED = [
    {"role": "system", "content": "Help."},
    {"role": "user", "content": "[urgent] Order 7?"},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "content": "Sent.", "tool_call_id": "c1"},
]
OLD = {
    "gen_ai.system": "OpenAI",
    "gen_ai.request.model": "gpt-4o-mini",
    "gen_ai.usage.prompt_tokens": 1000,
    "gen_ai.usage.completion_tokens": 100,
    "llm.request.functions.0.name": "find",
    "llm.request.functions.0.parameters": '{"type": "object"}',
}
REPLY = {"role": "assistant", "content": "Today.", "finish_reason": "stop"}
IN_PARTS = {
    "gen_ai.system_instructions": [{"type": "text", "content": "Help."}],
    "gen_ai.input.messages": [
        said("user", "[urgent] Order 7?"),
        said(
            "model",
            {"type": "reasoning", "content": "Hm."},
            {"type": "tool_call", "id": "c1", "name": "find", "arguments": {"id": 7}},
        ),
        said("user", {"type": "tool_call_response", "response": "Sent."}),
    ],
    "gen_ai.output.messages": [
        said("assistant", "Today.") | {"finish_reason": "end_turn"},
        said("assistant", "Or not."),
    ],
}
FORMS = {
    "structured": span(OLD | IN_PARTS),
    "in one event": span(OLD, events=[("gen_ai.client.inference.operation.details", IN_PARTS)]),
    "numbered": span(
        OLD
        | {
            f"gen_ai.prompt.{at * 5}.{key}": one[key]
            for at, one in enumerate(ASKED)
            for key in one
            if key != "tool_calls"
        }
        | {
            f"gen_ai.prompt.10.tool_calls.0.{key}": value
            for key, value in {"id": "c1", **CALL["function"]}.items()
        }
        | {f"gen_ai.completion.0.{key}": value for key, value in REPLY.items()}
    ),
    "prompt and completion": span(
        OLD,
        events=[
            ("gen_ai.content.prompt", {"gen_ai.prompt": json.dumps(ASKED)}),
            ("gen_ai.content.completion", {"gen_ai.completion": json.dumps([REPLY])}),
        ],
    ),
    "an event for each message": span(
        OLD,
        events=[
            *((f"gen_ai.{one['role']}.message", {"gen_ai.event.content": json.dumps(one)}) for one in ASKED),
            ("gen_ai.choice", {"finish_reason": "stop", "message": json.dumps({"content": "Today."})}),
        ],
    ),
    "openinference": span(
        {
            "openinference.span.kind": "LLM",
            "llm.invocation_parameters": json.dumps({"model": "gpt-4o-mini", "tools": [TOOL]}),
            **{
                f"llm.input_messages.{at}.message.{key}": one[key]
                for at, one in enumerate(ASKED)
                for key in one
                if key != "tool_calls"
            },
            "llm.input_messages.2.message.tool_calls.0.tool_call.id": "c1",
            "llm.input_messages.2.message.tool_calls.0.tool_call.function.name": "find",
            "llm.input_messages.2.message.tool_calls.0.tool_call.function.arguments": '{"id":7}',
            "llm.output_messages.0.message.content": "Today.",
            "llm.finish_reason": "stop",
            "llm.token_count.prompt": 1000,
            "llm.token_count.completion": 100,
        }
    ),
}


def read(one, prices=None):
    [reader] = spans_in_json(batch(one))
    return call_of(reader(), prices or {}, LIMITS)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_call_in_both_encodings(form):
    call = read(FORMS[form])
    content = Content.load(call.content)
    assert (content.messages, content.tools, content.output, content.incomplete) == (
        ASKED,
        [TOOL],
        "Today.",
        None,
    )
    assert (call.model, call.cost_nanos, call.latency_ms, call.finish_reason) == (
        "gpt-4o-mini",
        210_000,
        250,
        "STOP",
    )
    [reader] = spans_in_protobuf(encoded(batch(FORMS[form]), PROTOBUF), LIMITS)
    assert call_of(reader(), {}, LIMITS) == call


@pytest.mark.parametrize(
    "attributes",
    [
        {"db.system": "postgresql"},
        OLD | {"gen_ai.operation.name": "invoke_agent"},
        OLD | {"llm.request.type": "embedding"},
        OLD | {"openinference.span.kind": "CHAIN"},
    ],
)
def test_other_spans_are_no_calls(attributes):
    assert read(span(attributes)) is None


def test_a_price_is_the_spans_own_then_the_organizations_then_the_lists_and_never_a_guess():
    own = {"gpt-4o-mini": {"input": 1, "output": 10}}
    dated = {"gen_ai.response.model": "gpt-4o-mini-2024-07-18"}
    assert read(chat("?", attributes={"gen_ai.usage.cost": 0.5}), own).cost_nanos == 500_000_000
    assert read(chat("?", attributes=dated), own).cost_nanos == 2_000_000
    assert read(chat("?", attributes=dated | {"server.address": "api.openai.com"})).cost_nanos == 210_000
    assert read(chat("?", attributes={"openai.response.service_tier": "priority"})).cost_nanos > 210_000
    assert read(chat("?", attributes={"gen_ai.request.model": "ours"})).cost_nanos is None
    assert read(chat("?", attributes={"gen_ai.provider.name": "local"})).cost_nanos != 0
    assert read(chat("?", attributes={"gen_ai.usage.output_tokens": None})).cost_nanos is None
    uncounted = read(chat("?", attributes={"gen_ai.usage.input_tokens": 0, "gen_ai.usage.output_tokens": 0}))
    assert (uncounted.usage, uncounted.cost_nanos) == (None, None)


def test_a_stream_without_usage_or_finish_reason_is_whole_if_its_span_is_marked_ok():
    attributes = {
        "openinference.span.kind": "LLM",
        "llm.invocation_parameters": '{"stream": true}',
        "llm.input_messages.0.message.content": "?",
    }
    assert "broken off" in Content.load(read(span(attributes)).content).incomplete
    [reader] = spans_in_protobuf(
        encoded(batch(whole := span(attributes, status={"code": 1})), PROTOBUF), LIMITS
    )
    assert call_of(reader(), {}, LIMITS) == read(whole) and not Content.load(read(whole).content).incomplete


def test_times_that_are_not_in_nanoseconds_are_unknown():
    call = read(chat("?", startTimeUnixNano="1750000000000", endTimeUnixNano="1750000000250"))
    assert (call.started_at, call.latency_ms) == (None, None)


@pytest.mark.parametrize("arguments", ['{"a":', '{"a": NaN}', '{"a": 1e999}', "9" * 5000], ids=range(4))
def test_a_models_broken_arguments_are_kept_as_text(arguments):
    call = read(chat("?", {"type": "tool_call", "name": "find", "arguments": arguments}))
    assert Content.load(call.content).tool_calls[0].arguments == arguments


@pytest.mark.parametrize(
    ("one", "why"),
    [
        (chat([said("user", {"type": "blob", "modality": "audio", "content": "AA=="})]), "neither text"),
        (chat("?", {"type": "tool_call", "name": "find"}), "definitions were not recorded"),
        (chat("?", attributes={"gen_ai.tool.definitions": '[{"type": "web_search"}]'}), "no function"),
        (chat("?", attributes={"gen_ai.output.type": "json"}), "schema"),
        (chat("?", attributes={"gen_ai.request.previous_response.id": "r"}), "only the vendor"),
        (
            chat("?", attributes={"gen_ai.output.messages": [said("ai", "It") | {"finish_reason": "error"}]}),
            "broken off",
        ),
        (chat("__REDACTED__"), "hid or lost"),
        (FORMS["openinference"] | {"droppedAttributesCount": 3}, "COUNT_LIMIT"),
        (FORMS["numbered"] | {"droppedAttributesCount": 3}, "COUNT_LIMIT"),
    ],
)
def test_a_call_that_was_not_recorded_whole_says_why(one, why):
    assert why in Content.load(read(one).content).incomplete


def changed(value, draw):
    """With one value somewhere inside replaced, also inside JSON that is a text."""
    if isinstance(value, str) and value.startswith(("[{", "{")) and draw.random() < 0.9:
        return json.dumps(changed(json.loads(value), draw))
    if isinstance(value, dict | list) and value and draw.random() < 0.9:
        copy, key = value.copy(), draw.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = changed(value[key], draw)
        return copy
    return draw.choice(
        [None, True, -1, 1e300, 2**70, "", "x\x00\ud800", "NaN", "[", [], [[]], [1], {}, {"type": []}]
    )


def test_whatever_is_changed_a_span_is_read_into_a_sound_call_or_refused():
    draw, sound = random.Random(1), 0
    whole = [*FORMS.values(), chat(IN_PARTS["gen_ai.input.messages"], attributes={"gen_ai.usage.cost": 1})]
    for _ in range(3_000):
        [reader] = spans_in_json(batch(one := draw.choice(whole)))
        with suppress(Refusal):
            other = changed(reader().attributes, draw)
            attributes = pairs(other) if isinstance(other, dict) else other
            request = (
                batch(one | {"attributes": attributes}) if draw.random() < 0.6 else changed(batch(one), draw)
            )
            for read_span in spans_in_json(request):
                if (call := call_of(read_span(), {}, LIMITS)) and call.content:
                    content = Content.load(call.content.encode().decode())
                    assert isinstance(content.case().input, str)
                    assert all(isinstance(message["role"], str) for message in content.messages)
                    sound += 1
    assert 500 < sound < 2_900


def test_whatever_bytes_are_changed_a_request_is_read_or_refused():
    draw, whole, sound = random.Random(2), encoded(batch(*FORMS.values()), PROTOBUF), 0
    for _ in range(300):
        body = bytearray(whole[: draw.choice([None, None, draw.randrange(1, len(whole))])])
        body[draw.randrange(min(len(body), draw.choice([60, len(body)])))] = draw.randrange(256)
        with suppress(Refusal):
            sound += (
                len([call_of(reader(), {}, LIMITS) for reader in spans_in_protobuf(bytes(body), LIMITS)]) > 0
            )
    assert 0 < sound < 300
