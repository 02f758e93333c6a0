"""The fake provider is only evidence if each vendor's own client reads it as ours does."""

import json

from tests.support.fake_provider import Answer

TEXT = "Tromsø is cold 😀\nand far."
CALLS = [("weather", {"city": "Tromsø", "days": [1, 2]}), ("clock", {})]
MESSAGES = [{"role": "user", "content": "Hello"}]


def read_with_openai(fake):
    import openai

    with (
        openai.OpenAI(base_url=fake.url, api_key="test") as sdk,
        sdk.chat.completions.stream(
            model="small", messages=MESSAGES, stream_options={"include_usage": True}
        ) as stream,
    ):
        completion = stream.get_final_completion()
    message, usage = completion.choices[0].message, completion.usage
    calls = [(call.function.name, json.loads(call.function.arguments)) for call in message.tool_calls]
    details = (usage.prompt_tokens_details.cached_tokens, usage.completion_tokens_details.reasoning_tokens)
    return message.content, calls, (usage.prompt_tokens, usage.completion_tokens, *details)


def read_with_responses(fake):
    import openai

    with (
        openai.OpenAI(base_url=fake.url, api_key="test", _strict_response_validation=True) as sdk,
        sdk.responses.stream(model="small", input=MESSAGES) as stream,
    ):
        response = stream.get_final_response()
    usage = response.usage
    calls = [(one.name, json.loads(one.arguments)) for one in response.output if one.type == "function_call"]
    details = (usage.input_tokens_details.cached_tokens, usage.output_tokens_details.reasoning_tokens)
    return response.output_text, calls, (usage.input_tokens, usage.output_tokens, *details)


def read_with_anthropic(fake):
    import anthropic

    with (
        anthropic.Anthropic(base_url=fake.anthropic_url, api_key="test") as sdk,
        sdk.messages.stream(model="small", messages=MESSAGES, max_tokens=99) as stream,
    ):
        message = stream.get_final_message()
    text = "".join(block.text for block in message.content if block.type == "text")
    calls = [(block.name, block.input) for block in message.content if block.type == "tool_use"]
    usage = message.usage
    total = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens
    details = (usage.cache_read_input_tokens, usage.output_tokens_details.thinking_tokens)
    return text, calls, (total, usage.output_tokens, *details)


def read_with_gemini(fake):
    from google import genai

    with genai.Client(api_key="test", vertexai=False, http_options={"base_url": fake.gemini_url}) as sdk:
        chunks = list(sdk.models.generate_content_stream(model="small", contents="Hello"))
    calls = [(call.name, call.args) for chunk in chunks for call in chunk.function_calls or ()]
    usage = chunks[-1].usage_metadata
    output = usage.total_token_count - usage.prompt_token_count
    counts = (usage.prompt_token_count, output, usage.cached_content_token_count, usage.thoughts_token_count)
    return "".join(chunk.text or "" for chunk in chunks), calls, counts


READERS = {
    "openai": read_with_openai,
    "responses": read_with_responses,
    "anthropic": read_with_anthropic,
    "gemini": read_with_gemini,
}


async def test_the_official_sdk_reads_the_same_text_tool_calls_and_usage(caller, fake, kind):
    tool_calls = [{"name": name, "arguments": arguments} for name, arguments in CALLS]
    answer = Answer(TEXT, "Let me see.", tool_calls, usage={"input": 1_000, "cached": 800, "cache_write": 50})
    ours = await caller.call(answer, kind)
    usage = ours.usage
    counts = (usage.input_tokens, usage.output_tokens, usage.cached_tokens, usage.reasoning_tokens)
    assert READERS[kind](fake) == (ours.text, ours.tool_calls, counts) == (TEXT, CALLS, (1_000, 11, 800, 3))
