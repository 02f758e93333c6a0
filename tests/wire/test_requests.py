import pytest

from app.providers.wire.messages import ChatRequest, Embedded, EmbeddingRequest, EndpointRequest, FinishReason
from tests.support.fake_provider import Answer, vector_of
from tests.support.fake_provider_caller import KEY, OUTPUT_BYTES, chat

SCHEMA = {"type": "object", "properties": {"minimum": {"type": "number", "minimum": 0}}}
LINK = "https://images.example/cat.png"
FULL = ChatRequest(
    "small",
    [
        {"role": "system", "content": "Be brief."},
        {
            "role": "user",
            "content": [
                {"type": "text", "text": "Where?"},
                {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}},
                {"type": "image_url", "image_url": {"url": LINK}},
            ],
        },
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [
                {"id": "c1", "type": "function", "function": {"name": "map", "arguments": '{"z":1}'}}
            ],
        },
        {"role": "tool", "tool_call_id": "c1", "content": "Oslo"},
    ],
    {
        "max_tokens": 9,
        "top_p": 0.5,
        "stop": "END",
        "seed": 7,
        "temperature": None,
        "tool_choice": "required",
        "new_knob": 1,
    },
    [{"type": "function", "function": {"name": "map", "parameters": SCHEMA}}],
    {"type": "json_schema", "json_schema": {"name": "place", "schema": SCHEMA}},
)


async def test_openai_gets_the_request_as_it_is(caller, fake):
    await caller.call(request=FULL)
    assert fake.calls[0].body == {
        **{name: value for name, value in FULL.params.items() if name != "temperature"},
        "model": "small",
        "messages": FULL.messages,
        "tools": FULL.tools,
        "response_format": FULL.response_format,
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    assert fake.calls[0].headers["Authorization"] == f"Bearer {KEY}"


async def test_anthropic_gets_it_translated(caller, fake):
    await caller.call(kind="anthropic", request=FULL)
    images = [{"type": "base64", "media_type": "image/png", "data": "AAAA"}, {"type": "url", "url": LINK}]
    result = {"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "text", "text": "Oslo"}]}
    properties = {"minimum": {"type": "number", "description": "{minimum: 0}"}}
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    assert fake.calls[0].body == {
        "model": "small",
        "system": "Be brief.",
        "messages": [
            {
                "role": "user",
                "content": [
                    {"type": "text", "text": "Where?"},
                    *({"type": "image", "source": one} for one in images),
                ],
            },
            {
                "role": "assistant",
                "content": [{"type": "tool_use", "id": "c1", "name": "map", "input": {"z": 1}}],
            },
            {"role": "user", "content": [result]},
        ],
        "max_tokens": 9,
        "top_p": 0.5,
        "stop_sequences": ["END"],
        "new_knob": 1,
        "tools": [{"name": "map", "input_schema": SCHEMA}],
        "tool_choice": {"type": "any"},
        "output_config": {"format": {"type": "json_schema", "schema": closed}},
        "stream": True,
    }
    assert (fake.calls[0].path, fake.calls[0].headers["x-api-key"]) == ("/anthropic/v1/messages", KEY)


async def test_gemini_gets_it_translated(caller, fake):
    await caller.call(kind="gemini", request=FULL)
    images = [
        {"inlineData": {"mimeType": "image/png", "data": "AAAA"}},
        {"fileData": {"fileUri": LINK, "mimeType": "image/png"}},
    ]
    call = {
        "functionCall": {"id": "c1", "name": "map", "args": {"z": 1}},
        "thoughtSignature": "skip_thought_signature_validator",
    }
    result = {"functionResponse": {"id": "c1", "name": "map", "response": {"output": "Oslo"}}}
    assert fake.calls[0].body == {
        "systemInstruction": {"parts": [{"text": "Be brief."}]},
        "contents": [
            {"role": "user", "parts": [{"text": "Where?"}, *images]},
            {"role": "model", "parts": [call]},
            {"role": "user", "parts": [result]},
        ],
        "tools": [{"functionDeclarations": [{"name": "map", "parametersJsonSchema": SCHEMA}]}],
        "toolConfig": {"functionCallingConfig": {"mode": "ANY"}},
        "generationConfig": {
            "maxOutputTokens": 9,
            "topP": 0.5,
            "stopSequences": ["END"],
            "seed": 7,
            "newKnob": 1,
            "responseMimeType": "application/json",
            "responseJsonSchema": SCHEMA,
        },
    }
    assert fake.calls[0].path == "/gemini/v1beta/models/small:streamGenerateContent?alt=sse"
    assert fake.calls[0].headers["x-goog-api-key"] == KEY


async def test_every_call_has_its_request_id_and_a_length(caller, fake, kind):
    outcome = await caller.call(Answer("word " * 1_100), kind)
    assert (fake.calls[0].request_id, outcome.usage.output_tokens) == ("req-1", 1024)


async def test_azure_gets_its_own_header_and_keeps_its_query(caller, fake):
    await caller.call(base_url=f"{fake.root}/openai/deployments/small/?api-version=2024-10-21")
    call = fake.calls[0]
    assert call.path == "/openai/deployments/small/chat/completions?api-version=2024-10-21"
    assert (call.headers["api-key"], call.headers.get("Authorization")) == (KEY, None)


@pytest.mark.parametrize("model", ["../files", "small?x=", "a/b"])
async def test_a_gemini_model_name_cannot_change_the_path(caller, fake, model):
    assert (await caller.call(kind="gemini", request=chat(model=model))).error.code == "MODEL_NOT_FOUND"
    assert fake.calls == []


async def test_models_are_listed_across_pages(caller, kind):
    assert await caller.client.list_models(caller.route(kind)) == ["large", "small"]


@pytest.mark.parametrize("kind", ["openai", "gemini"])
async def test_embeddings_come_in_the_order_of_their_texts(caller, kind):
    outcome = await caller.call(kind=kind, request=EmbeddingRequest("small", ["one", "two words"]))
    assert outcome.events[0] == Embedded([vector_of("one"), vector_of("two words")])
    assert outcome.reason is FinishReason.STOP


@pytest.mark.parametrize("vectors", [[[1.0]], [[1.0], [1.0, 2.0]], [["a"], ["b"]], [[float("nan")], [1.0]]])
async def test_unusable_vectors_are_a_bad_reply(caller, vectors):
    outcome = await caller.call(Answer(vectors=vectors), request=EmbeddingRequest("small", ["a", "b"]))
    assert (outcome.error.code, outcome.events) == ("BAD_REPLY", [])


async def test_a_kind_without_embeddings_says_so(caller):
    failure = (await caller.call(kind="anthropic", request=EmbeddingRequest("small", ["a"]))).error
    assert (failure.message, failure.refused) == ("The kind `anthropic` has no embedding models.", True)


@pytest.mark.parametrize(
    ("body", "path", "text"),
    [
        ({"choices": [{"text": "Oslo"}]}, "choices.0.text", "Oslo"),
        ({"reply": {"ok": True}}, "reply", '{"ok": true}'),
        ("Tromsø", None, "Tromsø"),
    ],
)
async def test_an_endpoints_reply_is_at_its_path(caller, fake, body, path, text):
    request = EndpointRequest({"question": "Where?"}, path)
    outcome = await caller.call(Answer(body=body), "endpoint", request, headers={"X-Token": "t"})
    assert (outcome.text, outcome.reason) == (text, FinishReason.STOP)
    assert (fake.calls[0].body, fake.calls[0].headers["X-Token"]) == (request.body, "t")


@pytest.mark.parametrize(
    ("answer", "code", "words"),
    [
        (Answer(body={"other": 1}), "BAD_REPLY", "nothing at `reply`"),
        (Answer(body={"reply": None}), "BAD_REPLY", "null at `reply`"),
        (Answer(body="<html>"), "BAD_REPLY", "not JSON"),
        (Answer("x" * 5 * OUTPUT_BYTES), "OUTPUT_TOO_LARGE", "limit"),
        (Answer("x", cut_after=1), "STREAM_CUT", "closed"),
        (Answer(status=404), "BAD_REQUEST", "404"),
    ],
)
async def test_an_endpoint_without_a_reply_says_why(caller, answer, code, words):
    failure = (await caller.call(answer, "endpoint", EndpointRequest({}, "reply"))).error
    assert (failure.code, failure.refused) == (code, False)
    assert words in failure.message
