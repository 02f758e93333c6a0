"""Each vendor gets what its SDK would let a program send."""

import random
from dataclasses import replace

import pytest

from app.providers.wire.claude_schemas import accepted_schema
from app.providers.wire.messages import ChatRequest, FinishReason
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat
from tests.support.sdk_types import assert_sdk_accepts

IMAGE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA", "detail": "low"}}
PDF = {"type": "file", "file": {"url": "data:application/pdf;base64,AAAA", "pages": 1}}
SCHEMA = {
    "type": "object",
    "properties": {"tags": {"type": "array", "items": {"type": "string"}, "minItems": 2}},
}
CALLS = [{"id": name, "type": "function", "function": {"name": "map", "arguments": "{}"}} for name in "ab"]
PORTABLE = ChatRequest(
    "small",
    [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Where?"}, IMAGE, PDF]},
        {"role": "assistant", "content": "Looking.", "tool_calls": CALLS},
        {"role": "tool", "tool_call_id": "a", "content": [IMAGE]},
        {"role": "tool", "tool_call_id": "b", "content": "Oslo"},
    ],
    {
        "seed": 7,
        "store": False,
        "user": "team",
        "parallel_tool_calls": False,
        "service_tier": "default",
        "reasoning_effort": "minimal",
        "tool_choice": {"type": "function", "function": {"name": "map"}},
    },
    [{"type": "function", "function": {"name": "map", "parameters": SCHEMA, "strict": True}}],
    {"type": "json_schema", "json_schema": {"name": "place", "schema": SCHEMA, "strict": True}},
)


async def test_a_request_in_openais_form_fits_every_sdks_types(caller, fake, kind):
    assert (await caller.call(kind=kind, request=PORTABLE)).reason is FinishReason.STOP
    assert_sdk_accepts(fake.calls[0])


async def test_a_tools_image_follows_all_of_the_results_at_openai(caller, fake):
    await caller.call(request=PORTABLE)
    first, second, shown = fake.calls[0].body["messages"][3:]
    assert (first["tool_call_id"], second["content"]) == ("a", "Oslo")
    assert shown == {"role": "user", "content": [{"type": "text", "text": "From tool call a:"}, IMAGE]}


async def test_gemini_gets_store_at_the_top(caller, fake):
    await caller.call(kind="gemini", request=PORTABLE)
    assert (fake.calls[0].body["store"], fake.calls[0].body["serviceTier"]) == (False, "standard")


async def test_claude_gets_a_strict_tools_schema_as_its_sdk_would_send_it(caller, fake):
    from anthropic import transform_schema

    await caller.call(kind="anthropic", request=PORTABLE)
    body = fake.calls[0].body
    assert body["tools"][0]["input_schema"] == transform_schema(SCHEMA) != SCHEMA
    assert body["output_config"]["format"]["schema"] == transform_schema(SCHEMA)


def random_schema(chance, depth=0):
    def inner():
        return random_schema(chance, depth + 1)

    shapes = [
        lambda: {"type": "string", "pattern": "^a", "format": chance.choice(["date", "uuid", "regex"])},
        lambda: {"type": ["integer", "null"], "minimum": 0, "exclusiveMaximum": 9},
        lambda: {"type": "string", "enum": ["a", None]},
        lambda: {"type": "object", "enum": [{"a": 1}]},
        lambda: {"const": 3},
        lambda: {"$ref": "#/$defs/one"},
        lambda: {"type": "array", "items": inner(), "uniqueItems": True, "minItems": chance.randrange(4)},
        lambda: {"type": "object", "properties": {"minimum": inner()}, "required": ["minimum"]},
        lambda: {"type": ["object", "null"], "additionalProperties": chance.choice([True, inner()])},
        lambda: {chance.choice(["anyOf", "oneOf", "allOf"]): [inner(), inner()], "$defs": {"one": inner()}},
    ]
    extras = [("description", "Said."), ("title", "Named"), ("default", None)]
    # `format` and `minItems` come last, where the SDK puts them in a description.
    return (
        dict(chance.sample(extras, chance.randrange(3))) | chance.choice(shapes[: 6 if depth > 2 else None])()
    )


def test_schemas_are_converted_as_anthropics_sdk_converts_them():
    from anthropic import transform_schema

    chance = random.Random(1)
    for schema in (random_schema(chance) for _ in range(500)):
        assert accepted_schema(schema) == transform_schema(schema)


ADAPTIVE = {"type": "adaptive", "display": "summarized"}


@pytest.mark.parametrize(
    ("model", "params", "thinking", "effort"),
    [
        ("claude-opus-4-6", {"reasoning_effort": "high"}, ADAPTIVE, "high"),
        ("claude-haiku-5-5", {"reasoning_effort": "minimal"}, ADAPTIVE, "low"),
        ("claude-haiku-5-5", {"reasoning_effort": "none"}, {"type": "disabled"}, None),
        ("claude-sonnet-5-5", {"reasoning_effort": "none"}, {"type": "between_tools"}, None),
        ("claude-haiku-4-5", {"reasoning_effort": "low"}, {"type": "enabled", "budget_tokens": 2_048}, None),
        (
            "claude-sonnet-4-20250514",
            {"reasoning_effort": "high", "max_tokens": 4_000},
            {"type": "enabled", "budget_tokens": 3_000},
            None,
        ),
        (
            "claude-opus-5",
            {"reasoning_effort": "max", "thinking": {"type": "adaptive"}},
            {"type": "adaptive"},
            "max",
        ),
    ],
)
async def test_an_effort_turns_claudes_thinking_on(caller, fake, model, params, thinking, effort):
    await caller.call(kind="anthropic", request=chat(model=model, params=params))
    body = fake.calls[0].body
    assert (body["thinking"], body.get("output_config", {}).get("effort")) == (thinking, effort)
    assert_sdk_accepts(fake.calls[0])


async def test_a_limit_below_claudes_least_thinking_is_refused_before_the_call(caller, fake):
    request = chat(model="claude-haiku-4-5", params={"reasoning_effort": "low", "max_tokens": 1_024})
    failure = (await caller.call(kind="anthropic", request=request)).error
    assert ("Raise `max_tokens`" in failure.message, failure.refused, fake.calls) == (True, True, [])


@pytest.mark.parametrize(
    ("model", "effort", "setting"),
    [
        ("gemini-2.5-flash", "medium", {"thinkingBudget": 8_192, "includeThoughts": True}),
        ("gemini-2.5-flash", "none", {"thinkingBudget": 0}),
        ("gemini-3.8-flash", "low", {"thinkingLevel": "LOW", "includeThoughts": True}),
        ("gemini-3.8-flash", "max", {"thinkingLevel": "XHIGH", "includeThoughts": True}),
    ],
)
async def test_gemini_gets_a_budget_or_a_level(caller, fake, model, effort, setting):
    await caller.call(kind="gemini", request=chat(model=model, params={"reasoning_effort": effort}))
    assert fake.calls[0].body["generationConfig"]["thinkingConfig"] == setting


@pytest.mark.parametrize(
    ("most", "requests"),
    [
        (
            1_024,
            ["small", "gpt-4o", "gpt-5.2-chat-latest", "claude-haiku-4-5", "claude-3-5-sonnet", "llama-3.3"],
        ),
        (
            1_024,
            [
                ("gpt-6-luna", {"reasoning_effort": "none"}),
                ("claude-opus-5", {"thinking": {"type": "disabled"}}),
            ],
        ),
        (
            16_000,
            ["gpt-6-luna", "openai/o3", "us.anthropic.claude-opus-5-5", "gemini-3.8-flash", "Qwen/Qwen3-8B"],
        ),
        (16_000, ["prod-gpt5", "gpt_5_mini"]),
        (16_000, [("mine", {"reasoning_effort": "low"}), ("mine", {"thinking": {"type": "adaptive"}})]),
        (32_000, [("mine", {"reasoning_effort": "high"}), ("mine", {"reasoning": {"effort": "max"}})]),
        (41_024, [("claude-haiku-4-5", {"thinking": {"type": "enabled", "budget_tokens": 40_000}})]),
        (50, [("gpt-6-luna", {"reasoning_effort": "high", "max_tokens": 50})]),
    ],
)
def test_a_model_that_reasons_has_room_to_answer_by_default(most, requests):
    for request in requests:
        model, params = (request, {}) if isinstance(request, str) else request
        assert chat(model=model, params=params).max_tokens == most, request


async def test_only_the_default_limit_shrinks_to_a_small_servers_context(caller, fake):
    refusal = Answer("This model's maximum context length is 8192 tokens.", status=400)
    fake.respond = lambda call: refusal if call.body["max_tokens"] > 8_192 else Answer("Paris")
    request = chat(model="qwen3")
    assert (await caller.call(request=request)).text == "Paris"
    assert (
        await caller.call(request=replace(request, params={"max_tokens": 9_000}))
    ).error.code == "BAD_REQUEST"
    assert [call.body["max_tokens"] for call in fake.calls] == [16_000, 8_000, 9_000]
