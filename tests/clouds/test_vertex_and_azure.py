"""Addresses, credentials and bodies are held against those that the vendors' SDKs send.

The SDKs are imported where they are used, since every process that collects this file would wait for them.
"""

import json

import jwt
import pytest

from app.providers.kinds import vertex
from app.providers.wire.messages import EmbeddingRequest, EndpointRequest, Route, Usage
from app.providers.wire.prices import price_for
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import KEY, chat

TOKEN = "ya29.access-token-of-the-tests"
ENTRA_TOKEN = "eyJhbGciOiJub25lIn0.eyJvZiI6InRoZSB0ZXN0cyJ9.c2lnbmVk"
GEMINI, CLAUDE = "gemini-3.5-flash", "claude-haiku-4-5@20251001"
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
TOOLS = [{"type": "function", "function": {"name": "weather", "parameters": SCHEMA}}]
WHOLE = Answer("It rains", reasoning="Hm", tool_calls=[{"name": "weather", "arguments": {"city": "Oslo"}}])


async def call_vertex(caller, request, answer=WHOLE, **fields):
    url = caller.fake.anthropic_url if request.model == CLAUDE else caller.fake.gemini_url
    place = {"base_url": url, "api_key": TOKEN, "region": "europe-west4", "project": "evals"}
    return await caller.call(answer, "vertex", request, **place | fields)


def assert_whole(outcome):
    assert (outcome.text, outcome.reasoning) == (WHOLE.text, WHOLE.reasoning)
    assert (outcome.tool_calls, outcome.usage.output_tokens) == ([("weather", {"city": "Oslo"})], 4)


def google_sdk(region="europe-west4", **options):
    from google import genai
    from google.oauth2.credentials import Credentials

    credentials = Credentials(TOKEN)
    return genai.Client(
        vertexai=True, project="evals", location=region, credentials=credentials, http_options=options
    )


async def test_gemini_is_asked_as_googles_sdk_asks(caller, fake):
    from google import genai

    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    request = chat(
        [{"type": "text", "text": "Weather?"}, image],
        GEMINI,
        params={"reasoning_effort": "low", "max_tokens": 500, "temperature": 0.5, "store": False},
        tools=TOOLS,
        response_format={"type": "json_schema", "json_schema": {"name": "place", "schema": SCHEMA}},
    )
    assert_whole(await call_vertex(caller, request))
    [ours] = fake.calls
    # The SDK's types refuse any field that they do not know.
    config = genai.types.GenerateContentConfig(**ours.body["generationConfig"], tools=ours.body["tools"])
    contents = list(map(genai.types.Content.model_validate, ours.body["contents"]))
    with google_sdk(base_url=fake.gemini_url, api_version="v1") as sdk:
        list(sdk.models.generate_content_stream(model=GEMINI, contents=contents, config=config))
    theirs = fake.calls[1]
    assert (ours.path, ours.body.keys()) == (theirs.path, theirs.body.keys())
    assert ours.body["generationConfig"].keys() == theirs.body["generationConfig"].keys()
    assert ours.headers["Authorization"] == theirs.headers["Authorization"]


async def test_claude_is_asked_as_anthropics_sdk_asks(caller, fake):
    import anthropic

    assert_whole(await call_vertex(caller, chat(model=CLAUDE, tools=TOOLS)))
    [ours] = fake.calls
    place = {"region": "europe-west4", "project_id": "evals", "base_url": f"{fake.anthropic_url}/v1"}
    with anthropic.AnthropicVertex(access_token=TOKEN, **place) as sdk:
        fields = {name: ours.body[name] for name in ("messages", "max_tokens", "tools")}
        list(sdk.messages.create(model=CLAUDE, stream=True, **fields))
    theirs = fake.calls[1]
    assert (ours.path, ours.body) == (theirs.path, theirs.body)
    assert ours.headers["Authorization"] == theirs.headers["Authorization"]
    await call_vertex(caller, chat(model=CLAUDE, params={"temperature": 0}))
    assert fake.calls[2].body["anthropic_version"] == vertex.CLAUDE_SAMPLING_VERSION


@pytest.mark.parametrize("region", ["global", "eu", "europe-west4"])
def test_a_regions_address_is_the_sdks_and_has_prices(region):
    import anthropic

    url = vertex.KIND.usual_url(region)
    with anthropic.AnthropicVertex(region=region, access_token=TOKEN) as sdk:
        assert url == str(sdk.base_url).rstrip("/")
    for model in (GEMINI, CLAUDE):
        assert (
            price_for(Route("route", "vertex", url, region=region), model).cost_nanos(Usage(1_000, 100)) > 0
        )


@pytest.mark.parametrize(("model", "tenths"), [(CLAUDE, 11), (GEMINI, 11), ("gemini-2.5-flash", 10)])
def test_a_region_costs_a_tenth_more_also_behind_a_gateway(model, tenths):
    regional, anywhere = (
        price_for(Route("route", "vertex", "https://gateway.test", region=region), model).cost_nanos(
            Usage(1_000, 100)
        )
        for region in ("eu", "global")
    )
    assert regional * 10 == anywhere * tenths > 0


async def test_a_service_account_signs_its_own_token(caller, fake, service_account, account_key):
    fake.respond = lambda call: Answer(f"own-project refuses {call.headers['Authorization']}", status=403)
    outcome = await call_vertex(caller, chat(model=GEMINI), None, api_key=service_account, project=None)
    [sent] = fake.calls
    claims = jwt.decode(
        sent.headers["Authorization"].removeprefix("Bearer "), account_key.public_key(), ["RS256"]
    )
    assert (claims["sub"], claims["scope"]) == ("evals@own-project.test", vertex.SCOPE)
    assert "/projects/own-project/" in sent.path
    assert outcome.error.message.rstrip("…").endswith("own-project refuses Bearer [redacted]")


async def test_an_api_key_needs_no_project(caller, fake):
    assert_whole(await call_vertex(caller, chat(model=GEMINI), api_key=KEY, project=None))
    assert fake.calls[0].path.startswith(f"/gemini/v1/publishers/google/models/{GEMINI}:")
    assert fake.calls[0].headers["x-goog-api-key"] == KEY


@pytest.mark.parametrize(
    ("model", "fields", "said"),
    [
        (CLAUDE, {"api_key": KEY}, "takes no API key"),
        (GEMINI, {"project": None}, "`project`"),
        (GEMINI, {"api_key": json.dumps({"type": "external_account"})}, "not a service account's"),
        (GEMINI, {"api_key": '{"client_email": "a", "private_key": "b"}'}, "not a service account's"),
        ("../../endpoints/1", {}, "not the name"),
    ],
)
async def test_what_vertex_cannot_take_is_refused_before_a_call(caller, fake, model, fields, said):
    failure = (await call_vertex(caller, chat(model=model), **fields)).error
    assert failure.refused and said in failure.message and not fake.calls


@pytest.mark.parametrize("credential", [{"api_key": KEY}, {"azure_ad_token": ENTRA_TOKEN}])
async def test_azure_is_asked_as_openais_sdk_asks(caller, fake, credential):
    import openai

    [key], url = credential.values(), f"{fake.root}/?api-version=2024-10-21"
    assert_whole(await caller.call(WHOLE, "azure", chat(model="my-deployment"), base_url=url, api_key=key))
    with openai.AzureOpenAI(azure_endpoint=fake.root, api_version="2024-10-21", **credential) as sdk:
        list(sdk.chat.completions.create(**fake.calls[0].body))
    ours, theirs = (
        (one.path, one.headers.get("api-key"), one.headers.get("Authorization")) for one in fake.calls
    )
    assert ours == theirs


@pytest.mark.parametrize("path", ["", "/", "/openai", "/openai/v1/"])
async def test_a_resources_endpoint_leads_to_the_current_api(caller, fake, path):
    await caller.call(kind="azure", base_url=fake.root + path)
    await caller.call(kind="azure", request=EmbeddingRequest("small", ["a"]), base_url=fake.root + path)
    assert [call.path for call in fake.calls] == ["/openai/v1/chat/completions", "/openai/v1/embeddings"]


@pytest.mark.parametrize(
    ("kind", "path"),
    [
        ("azure", "/openai/deployments/prod/chat/completions?api-version=2025-01-01-preview"),
        ("azure", "/openai/v1/chat/completions"),
        ("openai", "/v1/chat/completions"),
        ("responses", "/v1/responses"),
        ("anthropic", "/anthropic/v1/messages"),
    ],
)
async def test_the_url_of_a_call_serves_as_a_base_url(caller, fake, kind, path):
    assert (await caller.call(kind=kind, base_url=fake.root + path)).text == "Hello"
    assert [call.path for call in fake.calls] == [path]


async def test_an_endpoints_url_is_kept_whole(caller, fake):
    path = "/endpoint/v1/chat/completions"
    await caller.call(kind="endpoint", request=EndpointRequest({"input": "a"}), base_url=fake.root + path)
    assert [call.path for call in fake.calls] == [path]
