"""OpenAI's Responses API, as a kind and where a model asked through `openai` requires it."""

import pytest

from app.providers.wire.messages import FinishReason, Usage
from tests.support.agents import agent, agent_board, calling, tool
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import chat
from tests.support.fake_provider_formats import sse
from tests.support.running import run
from tests.support.sdk_types import assert_sdk_accepts

ONLY_THERE = Answer(
    "This model is only supported in v1/responses and not in v1/chat/completions.", status=404
)
TOOLS_THERE = Answer(
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'.", status=400
)


def message(text, **fields):
    return {"type": "message", "content": [{"type": "output_text", "text": text}], **fields}


async def test_nothing_is_stored_and_no_tool_is_strict_unless_asked(caller, fake):
    await caller.call(kind="responses", request=chat(tools=[tool("order")]))
    await caller.call(kind="responses", request=chat(params={"store": True}))
    plain, stored = (call.body for call in fake.calls)
    assert (plain["store"], stored["store"], plain["tools"][0]["strict"]) == (False, True, False)
    assert "reasoning" not in plain


@pytest.mark.parametrize("params", [{"stop": "END"}, {"conversation": "conv_1"}])
async def test_a_parameter_that_cannot_be_kept_to_is_refused(caller, fake, params):
    failure = (await caller.call(kind="responses", request=chat(params=params))).error
    assert (f"`{next(iter(params))}`" in failure.message, failure.refused, fake.calls) == (True, True, [])


@pytest.mark.parametrize("kind", ["responses", "openai"])
async def test_an_agent_gets_its_reasoning_back_before_its_call(api, fake, kind):
    replies = iter([calling(("order", {"id": "7"}), reasoning="Look it up."), Answer("Lost.")])
    fake.respond = lambda call: next(replies) if call.kind == "responses" else TOOLS_THERE
    board = await agent_board(api, fake, agent({"order": "lost"}, model="gpt-6-luna"), kind=kind)
    [cell] = (await run(api, board))["cells"]
    assert (cell["status"], cell["output"]) == ("DONE", "Lost.")
    assert [call.kind for call in fake.calls] == ["openai"] * (kind == "openai") + ["responses"] * 2
    _, thought, called, result = fake.calls[-1].body["input"]
    assert (thought["encrypted_content"], thought["summary"][0]["text"]) == ("sealed", "Look it up.")
    assert result == {"type": "function_call_output", "call_id": called["call_id"], "output": "lost"}
    assert_sdk_accepts(fake.calls[-1])


async def test_a_model_that_requires_it_is_asked_there_from_then_on(caller, fake):
    fake.respond = lambda call: Answer("Paris") if call.kind == "responses" else ONLY_THERE
    assert [(await caller.call()).text for _ in range(2)] == ["Paris"] * 2
    assert [call.kind for call in fake.calls] == ["openai", "responses", "responses"]


async def test_a_gateway_without_it_shows_what_the_model_needs(caller, fake):
    fake.respond = lambda call: Answer(status=404) if call.kind == "responses" else TOOLS_THERE
    assert "use /v1/responses" in (await caller.call()).error.message


async def test_an_organization_that_may_not_see_summaries_goes_without(caller, fake):
    unverified = Answer("Your organization must be verified to generate reasoning summaries.", status=400)
    fake.respond = lambda call: unverified if "reasoning" in call.body else Answer("Paris")
    for _ in range(2):
        assert (await caller.call(kind="responses", request=chat(model="gpt-6-luna"))).text == "Paris"
    assert len(fake.calls) == 3


async def test_a_whole_response_is_read_and_its_commentary_kept_apart(caller):
    output = [message("Checking.", phase="commentary"), message("Paris", phase="final_answer")]
    whole = {"object": "response", "status": "completed", "error": None, "output": output}
    outcome = await caller.call(
        Answer(body=whole | {"usage": {"input_tokens": 5, "output_tokens": 2}}), "responses"
    )
    assert (outcome.text, outcome.reasoning, outcome.usage) == ("Paris", "Checking.", Usage(5, 2))


async def test_a_refusal_is_filtered_text(caller):
    events = [
        {"type": "response.refusal.delta", "output_index": 0, "delta": "I cannot."},
        {"type": "response.completed", "response": {"status": "completed"}},
    ]
    outcome = await caller.call(Answer(body=list(map(sse, events))), "responses")
    assert (outcome.text, outcome.reason) == ("I cannot.", FinishReason.FILTERED)


@pytest.mark.parametrize(
    ("error", "code", "retried"),
    [
        ("server_error", "PROVIDER_ERROR", True),
        ("rate_limit_exceeded", "RATE_LIMITED", True),
        ("insufficient_quota", "QUOTA_EXHAUSTED", False),
        ("invalid_image_url", "BAD_REQUEST", False),
        ("bio_policy", "BAD_REQUEST", False),
    ],
)
async def test_an_error_is_sorted_by_its_code(caller, error, code, retried):
    said = {"code": error, "message": "No."}
    failed = {"type": "response.failed", "response": {"status": "failed", "error": said}}
    for event in ({"type": "error", **said}, failed):
        failure = (await caller.call(Answer(body=[sse(event)]), "responses")).error
        assert (failure.code, failure.retryable, failure.message[-3:]) == (code, retried, "No.")
