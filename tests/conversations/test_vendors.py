"""What goes back to each vendor. Its own SDK reads the same stream, and its types check our next request."""

import json

from tests.support.agents import agent, agent_board
from tests.support.fake_provider import Answer
from tests.support.fake_provider_formats import sse
from tests.support.running import run
from tests.support.sdk_types import as_typed

HELLO = [{"role": "user", "content": "a"}]
UNKNOWN = "Error: There is no tool `nope`. There are: order."


async def second_request(api, fake, events, kind, url):
    """After a first reply of `events`, which calls `order` and `nope`. Later calls get that reply again."""
    scripted = Answer(body=[sse(event, event.get("type")) for event in events])
    fake.respond = lambda call: Answer("Done.") if len(fake.calls) == 2 else scripted
    board = await agent_board(api, fake, agent({"order": "lost"}), kind=kind, baseUrl=url)
    [cell] = (await run(api, board))["cells"]
    assert (cell["status"], cell["output"]) == ("DONE", "Done.")
    return fake.calls[1].body


async def test_openai_gets_its_ids_and_argument_strings_and_compatible_servers_their_reasoning(api, fake):
    from openai.types.chat import ChatCompletionMessageParam

    signed = {"google": {"thought_signature": "c2ln"}}
    calls = [
        {
            "id": "call_x",
            "type": "function",
            "function": {"name": "order", "arguments": '{ "id":"\\u0037" }'},
        },
        {"id": "call_y", "type": "function", "function": {"name": "nope", "arguments": "{}"}},
    ]
    block = {"type": "reasoning.text", "index": 0}
    deltas = [
        {"reasoning_content": "Let me ", "reasoning_details": [block | {"text": "Let me "}]},
        {"reasoning_content": "see.", "reasoning_details": [block | {"text": "see.", "signature": "s"}]},
        {"tool_calls": [{"index": 0, **calls[0], "extra_content": signed}, {"index": 1, **calls[1]}]},
    ]
    events = [{"choices": [{"delta": delta}]} for delta in deltas]
    events.append({"choices": [{"delta": {}, "finish_reason": "tool_calls"}]})
    messages = (await second_request(api, fake, events, "openai", fake.url))["messages"]
    assert messages[1].pop("reasoning_content") == "Let me see."
    assert messages[1].pop("reasoning_details") == [block | {"text": "Let me see.", "signature": "s"}]
    assert messages[1]["tool_calls"][0].pop("extra_content") == signed
    assert messages[1:] == [
        {"role": "assistant", "content": None, "tool_calls": calls},
        {"role": "tool", "tool_call_id": "call_x", "content": "lost"},
        {"role": "tool", "tool_call_id": "call_y", "content": UNKNOWN},
    ]
    assert [as_typed(ChatCompletionMessageParam, one) for one in messages] == messages


async def test_anthropic_gets_every_block_unchanged_and_all_results_in_one_turn(api, fake):
    import anthropic

    def delta(kind, **piece):
        return {"type": f"{kind}_delta", **piece}

    blocks = [
        (
            {"type": "thinking", "thinking": "", "signature": ""},
            *(delta("thinking", thinking=text) for text in ("Let me ", "see.\n")),
            delta("signature", signature="c2ln"),
        ),
        ({"type": "redacted_thinking", "data": "b3BhcXVl"},),
        ({"type": "text", "text": ""}, delta("text", text="Looking.")),
        ({"type": "thinking", "thinking": "", "signature": ""}, delta("signature", signature="b21pdHRlZA==")),
        (
            {"type": "tool_use", "id": "toolu_x", "name": "order", "input": {}},
            *(delta("input_json", partial_json=text) for text in ('{"id"', ': "7"}')),
        ),
        ({"type": "tool_use", "id": "toolu_y", "name": "nope", "input": {}},),
    ]
    usage = {"input_tokens": 5, "output_tokens": 9}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "small", "content": []}
    events = [{"type": "message_start", "message": message | {"usage": usage}}]
    for index, (start, *deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": one} for one in deltas]
        events.append({"type": "content_block_stop", "index": index})
    events += [{"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": usage}]
    events += [{"type": "message_stop"}]
    messages = (await second_request(api, fake, events, "anthropic", fake.anthropic_url))["messages"]

    with (
        anthropic.Anthropic(base_url=fake.anthropic_url, api_key="test") as sdk,
        sdk.messages.stream(model="small", messages=HELLO, max_tokens=99) as stream,
    ):
        theirs = [block.model_dump(exclude_none=True) for block in stream.get_final_message().content]
    assert messages[1] == {"role": "assistant", "content": theirs} and len(theirs) == 6
    results = [
        (one["tool_use_id"], one["content"][0]["text"], one.get("is_error")) for one in messages[2]["content"]
    ]
    assert results == [("toolu_x", "lost", None), ("toolu_y", UNKNOWN, True)]
    assert [as_typed(anthropic.types.MessageParam, one) for one in messages] == messages


async def test_gemini_gets_each_signature_on_its_own_part_and_no_id_that_it_did_not_give(api, fake):
    from google.genai import types

    signed = [
        {"functionCall": {"name": "order", "args": {"id": "7"}}, "thoughtSignature": "c2ln"},
        {"functionCall": {"id": "fc_y", "name": "nope", "args": {}}},
        {"text": "", "thoughtSignature": "bGF0ZQ=="},
    ]
    parts = [{"text": "Hm.", "thought": True}, {"text": "Look"}, {"text": "ing."}, *signed, {"text": ""}]
    events = [{"candidates": [{"content": {"role": "model", "parts": [part]}}]} for part in parts]
    events[-1]["candidates"][0]["finishReason"] = "STOP"
    contents = (await second_request(api, fake, events, "gemini", fake.gemini_url))["contents"]
    results = [
        {"functionResponse": {"name": "order", "response": {"output": "lost"}}},
        {"functionResponse": {"id": "fc_y", "name": "nope", "response": {"error": UNKNOWN}}},
    ]
    assert contents[1:] == [
        {"role": "model", "parts": [parts[0], {"text": "Looking."}, *signed]},
        {"role": "user", "parts": results},
    ]
    typed = [types.Content.model_validate_json(json.dumps(one)) for one in contents]
    assert [one.model_dump(mode="json", by_alias=True, exclude_none=True) for one in typed] == contents
