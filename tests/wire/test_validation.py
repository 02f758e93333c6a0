import pytest

from app.core.errors import Refusal
from app.core.limits import Limits
from app.providers.wire.validation import check_message, check_params, check_response_format, check_tools

LIMITS = Limits(message_characters=10)
TOOL = {"type": "function", "function": {"name": "map", "parameters": {"type": "object"}}}
CALL = {"id": "c1", "type": "function", "function": {"name": "map", "arguments": "{}"}}


def refused_field(check, *arguments):
    """The path that the refusal names, or None if there is no refusal."""
    try:
        check(*arguments)
    except Refusal as refusal:
        return ".".join(refusal.field)
    return None


def image(url):
    return {"type": "image_url", "image_url": {"url": url}}


@pytest.mark.parametrize(
    ("params", "field"),
    [
        (
            {"temperature": 2, "max_tokens": 128_000, "seed": -1, "stop": ["a"], "top_p": None, "min_p": 0.1},
            None,
        ),
        ({"thinking": {"type": "enabled", "budget_tokens": 2_000}, "service_tier": "flex"}, None),
        ({"guided_json": {"properties": {"model": {"maxLength": 3}, "n": {}}}}, None),
        ([], ""),
        *(({"temperature": bad}, "temperature") for bad in (2.1, -1, "0.5", True, float("nan"))),
        *(({"max_tokens": bad}, "max_tokens") for bad in (0, 1.5, "9", True, 128_001)),
        *(({"stop": bad}, "stop") for bad in ("", [1], {"a": 1})),
        *(
            ({name: 5}, name)
            for name in (
                *("model", "models", "Messages", "system_instruction", "n", "best_of", "candidateCount"),
                *("max_completion_tokens", "maxTokens", "MAX_TOKENS", "n_predict", "stream", "tools"),
            )
        ),
        ({"options": {"num_predict": -1}}, "options.num_predict"),
        ({"generationConfig": {"maxOutputTokens": 9}}, "generationConfig.maxOutputTokens"),
        ({"extra_body": {"routes": [{"max_tokens": 9}]}}, "extra_body.routes.0.max_tokens"),
        ({"service_tier": "priority"}, "service_tier"),
    ],
)
def test_parameters_pass_unless_they_are_wrong_or_escape_the_reservation(params, field):
    assert refused_field(check_params, params, LIMITS) == field


@pytest.mark.parametrize(
    ("message", "field"),
    [
        ({"role": "user", "content": ""}, None),
        ({"role": "user", "content": [image("data:image/png;base64," + "A" * 99), image("{{photo}}")]}, None),
        ({"role": "assistant", "tool_calls": [CALL]}, None),
        ({"role": "tool", "tool_call_id": "c1", "content": "Oslo"}, None),
        ("Hello", ""),
        ({"role": "human", "content": "Hi"}, "role"),
        ({"role": ["user"], "content": "Hi"}, "role"),
        ({"role": "user"}, "content"),
        ({"role": "user", "content": [{"type": "text", "text": "sixsix"}] * 2}, "content"),
        ({"role": "user", "content": ["Hi"]}, "content.0"),
        ({"role": "system", "content": [image("https://a.example")]}, "content.0"),
        ({"role": "user", "content": [image("file:///etc/hosts")]}, "content.0.image_url.url"),
        ({"role": "tool", "content": "Oslo"}, "tool_call_id"),
        ({"role": "user", "content": "Hi", "tool_calls": [CALL]}, "tool_calls"),
        ({"role": "assistant", "tool_calls": [{"id": "c1"}]}, "tool_calls.0.function"),
    ],
)
def test_a_bad_message_is_refused_at_its_place(message, field):
    assert refused_field(check_message, message, LIMITS) == field


@pytest.mark.parametrize(
    ("tools", "field"),
    [
        ([TOOL], None),
        (TOOL, ""),
        ([TOOL] * 129, ""),
        ([TOOL, TOOL], "1.function.name"),
        ([{"type": "web_search"}], "0"),
        ([{"type": "function", "function": {"name": "two words"}}], "0.function.name"),
        ([{"type": "function", "function": {"name": "f", "parameters": []}}], "0.function.parameters"),
    ],
)
def test_a_bad_tool_is_refused_at_its_place(tools, field):
    assert refused_field(check_tools, tools) == field


@pytest.mark.parametrize(
    ("response_format", "field"),
    [
        ({"type": "json_object"}, None),
        ({"type": "json_schema", "json_schema": {"name": "a", "schema": {}}}, None),
        ("json", "type"),
        ({"type": "json_schema", "schema": {}}, "json_schema"),
        ({"type": "json_schema", "json_schema": {"name": "a"}}, "json_schema.schema"),
    ],
)
def test_a_bad_response_format_is_refused_at_its_place(response_format, field):
    assert refused_field(check_response_format, response_format) == field
