"""Requests and replies are held against botocore's model of the service, and its own client."""

import base64
import hashlib
import hmac
import json
import re
import sys
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import quote

import botocore.session
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.core.limits import Limits
from app.providers.kinds.bedrock import Bedrock
from app.providers.routes import region_of
from app.providers.wire.frames import FrameSplitter
from app.providers.wire.messages import (
    ECHO,
    IS_ERROR,
    CallError,
    ChatRequest,
    FinishReason,
    Route,
    TurnRequest,
    Usage,
)
from app.providers.wire.prices import price_for
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import KEY, chat
from tests.support.fake_provider_formats import aws_frame
from tests.support.media import pdf, png

CLAUDE = "us.anthropic.claude-haiku-4-5-20251001-v1:0"
ARN = "arn:aws:bedrock:eu-west-1:123456789012:application-inference-profile/abc123"
ID, SECRET, TOKEN = "AKIDOFTHETESTS", "secret/of+the/tests0123456789", "session-token-of-the-tests"
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "additionalProperties": False}
TOOLS = [{"type": "function", "function": {"name": "weather", "parameters": SCHEMA, "strict": True}}]
FORMAT = {"type": "json_schema", "json_schema": {"name": "place", "schema": SCHEMA}}
CALL = {"id": "call_1", "type": "function", "function": {"name": "weather", "arguments": '{"city": "Oslo"}'}}
WHOLE = Answer(
    "Grüße 👋 from Oslo",
    reasoning="Let me see",
    tool_calls=[{"name": "weather", "arguments": {"city": "Oslo"}}],
    usage={"input": 100, "output": 20, "cached": 30, "cache_write": 10},
)


@pytest.fixture(scope="module")
def session():
    return botocore.session.Session()


@pytest.fixture
def sdk(session, fake):
    client = session.create_client(
        "bedrock-runtime",
        "eu-west-1",
        endpoint_url=fake.bedrock_url,
        aws_access_key_id=ID,
        aws_secret_access_key=SECRET,
    )
    yield client
    client.close()


async def call(caller, answer=None, request=None, **fields):
    return await caller.call(answer, "bedrock", request or chat(model=CLAUDE), region="eu-west-1", **fields)


def with_bytes(value):
    """botocore takes as bytes what goes out in base64."""
    if isinstance(value, dict):
        return {
            name: base64.b64decode(one) if name in ("bytes", "redactedContent") else with_bytes(one)
            for name, one in value.items()
        }
    return list(map(with_bytes, value)) if isinstance(value, list) else value


def as_botocore_sends(sdk, fake, model):
    """The last request's body, once botocore has validated it and has sent the same."""
    ours = fake.calls[-1]
    list(sdk.converse_stream(modelId=model, **with_bytes(ours.body))["stream"])
    assert (fake.calls[-1].raw[0], fake.calls[-1].body) == (ours.raw[0], ours.body)
    return ours.body


def data_url(media_type, data):
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


async def test_a_full_request_is_what_botocore_sends(caller, fake, sdk):
    document = {"type": "file", "file": {"url": data_url("application/pdf", pdf()), "pages": 2}}
    image = {"type": "image_url", "image_url": {"url": data_url("image/png", png())}}
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": "Where?"}, image, document, document]},
        {"role": "assistant", "content": None, "tool_calls": [CALL]},
        {"role": "tool", "tool_call_id": "call_1", "content": "No such city", IS_ERROR: True},
    ]
    params = {"temperature": 0, "top_p": 0.5, "stop": "END", "seed": 1, "top_k": 5, "max_tokens": 50}
    params |= {"tool_choice": "required", "service_tier": "flex", "request_metadata": {"team": "a"}}
    assert (
        await call(caller, Answer("Oslo"), ChatRequest(ARN, messages, params, TOOLS, FORMAT))
    ).text == "Oslo"
    body = as_botocore_sends(sdk, fake, ARN)
    assert fake.calls[0].headers["Authorization"] == f"Bearer {KEY}"
    assert body["system"] == [{"text": "Be brief."}]
    assert body["inferenceConfig"] == {
        "maxTokens": 50,
        "temperature": 0,
        "topP": 0.5,
        "stopSequences": ["END"],
    }
    assert (body["additionalModelRequestFields"], body["serviceTier"]) == ({"top_k": 5}, {"type": "flex"})
    spec = {"name": "weather", "strict": True, "inputSchema": {"json": SCHEMA}}
    assert body["toolConfig"] == {"tools": [{"toolSpec": spec}], "toolChoice": {"any": {}}}
    assert json.loads(body["outputConfig"]["textFormat"]["structure"]["jsonSchema"]["schema"]) == SCHEMA
    asked, called, answered = (message["content"] for message in body["messages"])
    assert asked[1]["image"]["format"] == "png"
    assert [block["document"]["name"] for block in asked[2:]] == ["document 1", "document 2"]
    assert called == [{"toolUse": {"toolUseId": "call_1", "name": "weather", "input": {"city": "Oslo"}}}]
    result = {"toolUseId": "call_1", "content": [{"text": "No such city"}], "status": "error"}
    assert answered == [{"toolResult": result}]


@pytest.mark.parametrize(
    ("model", "thinking", "output"),
    [
        (CLAUDE, {"type": "enabled", "budget_tokens": 2048}, None),
        ("global.anthropic.claude-opus-5", {"type": "adaptive", "display": "summarized"}, {"effort": "low"}),
        ("openai.gpt-oss-120b-1:0", None, {"effort": "low"}),
    ],
)
async def test_an_effort_turns_reasoning_on_in_the_models_own_way(caller, fake, sdk, model, thinking, output):
    await call(caller, request=chat(model=model, params={"reasoning_effort": "low"}))
    body = as_botocore_sends(sdk, fake, model)
    assert body.get("additionalModelRequestFields", {}).get("thinking") == thinking
    assert body.get("outputConfig") == output


async def test_an_answer_is_read_as_botocore_reads_it(caller, fake, sdk):
    outcome = await call(caller, WHOLE)
    events = list(sdk.converse_stream(modelId=CLAUDE, **fake.calls[0].body)["stream"])
    deltas = [event["contentBlockDelta"]["delta"] for event in events if "contentBlockDelta" in event]
    assert outcome.text == "".join(delta.get("text", "") for delta in deltas) == WHOLE.text
    thoughts = (delta.get("reasoningContent", {}).get("text", "") for delta in deltas)
    assert outcome.reasoning == "".join(thoughts) == WHOLE.reasoning
    arguments = json.loads("".join(delta["toolUse"]["input"] for delta in deltas if "toolUse" in delta))
    assert (outcome.tool_calls, outcome.reason) == ([("weather", arguments)], FinishReason.TOOL_CALLS)
    assert outcome.usage == Usage(events[-1]["metadata"]["usage"]["totalTokens"] - 20, 20, 30, 10)


async def test_signed_reasoning_goes_back_in_the_next_turn(caller, fake, sdk):
    asked = {"role": "user", "content": "Weather?"}
    turn = (await call(caller, WHOLE, TurnRequest(CLAUDE, [asked], {}, TOOLS))).events[-1].turn
    result = {"role": "tool", "tool_call_id": turn["tool_calls"][0]["id"], "content": "Rain"}
    messages = [asked, {"role": "assistant", "content": WHOLE.text, **turn}, result]
    await call(caller, Answer("Wet"), TurnRequest(CLAUDE, messages, {"tool_choice": "none"}, TOOLS))
    body = as_botocore_sends(sdk, fake, CLAUDE)
    assert body["messages"][1]["content"] == turn[ECHO]
    assert turn[ECHO] == [
        {"reasoningContent": {"reasoningText": {"text": "Let me see", "signature": "signed"}}},
        {"text": WHOLE.text},
        {"toolUse": {"toolUseId": "tooluse_2", "name": "weather", "input": {"city": "Oslo"}}},
    ]
    assert "toolConfig" in body


async def test_every_stop_reason_of_the_service_is_known(caller, session):
    for reason in session.get_service_model("bedrock-runtime").shape_for("StopReason").enum:
        outcome = await call(caller, Answer("x", finish_reason=reason))
        assert outcome.usage
        if reason.startswith("malformed"):
            assert (outcome.error.code, outcome.error.billable) == ("BAD_REPLY", True)
        else:
            assert outcome.reason is not FinishReason.OTHER


def broken_by(name):
    return Answer(body=[aws_frame(name, {"message": "Said so"}, "exception")])


@pytest.mark.parametrize(
    ("answer", "code", "retryable"),
    [
        (broken_by("throttlingException"), "RATE_LIMITED", True),
        (broken_by("validationException"), "BAD_REQUEST", False),
        (broken_by("modelStreamErrorException"), "PROVIDER_ERROR", True),
        (Answer("a b", cut_after=1), "STREAM_CUT", True),
        (Answer(body=[aws_frame("messageStop", {"stopReason": "end_turn"})[:-1]]), "STREAM_CUT", True),
        (Answer(body="<html>Sign in first</html>"), "BAD_REPLY", False),
        (
            Answer(status=400, body={"message": "The provided model identifier is invalid."}),
            "MODEL_NOT_FOUND",
            False,
        ),
    ],
)
async def test_failures(caller, answer, code, retryable):
    failure = (await call(caller, answer)).error
    assert (failure.code, failure.retryable) == (code, retryable)


async def test_what_bedrock_cannot_take_is_refused_before_a_call(caller, fake):
    link = [{"type": "image_url", "image_url": {"url": "https://photos.test/a.png"}}]
    for request, said in [
        (chat(link), "Attach the file"),
        (chat(model="../other"), "not the id"),
        (chat(params={"service_tier": {"type": "priority"}}), "`default` or `flex`"),
    ]:
        assert said in (await call(caller, request=request)).error.message
    assert not fake.calls


def signature_of(sent):
    """Signature Version 4, worked out from the request as it arrived."""
    scope, signed = re.search(
        r"Credential=\w+/(.+?), SignedHeaders=(.+?),", sent.headers["Authorization"]
    ).groups()
    headers = "".join(f"{name}:{sent.headers[name]}\n" for name in signed.split(";"))
    canonical = ["POST", quote(sent.raw[0]), "", headers, signed, hashlib.sha256(sent.raw[1]).hexdigest()]
    digest = hashlib.sha256("\n".join(canonical).encode()).hexdigest()
    key = f"AWS4{SECRET}".encode()
    for part in (*scope.split("/"), f"AWS4-HMAC-SHA256\n{sent.headers['X-Amz-Date']}\n{scope}\n{digest}"):
        key = hmac.digest(key, part.encode(), "sha256")
    return key.hex()


async def test_an_access_key_signs_the_request_and_is_never_shown(caller, fake):
    fake.respond = lambda sent: Answer(f"Bad token {sent.headers['X-Amz-Security-Token']}", status=403)
    outcome = await call(caller, request=chat(model=ARN), api_key=f"{ID}:{SECRET}:{TOKEN}")
    [sent] = fake.calls
    assert re.search(rf"Credential={ID}/\d+/eu-west-1/bedrock/aws4_request", sent.headers["Authorization"])
    assert sent.headers["Authorization"].endswith(f"x-amz-security-token, Signature={signature_of(sent)}")
    assert outcome.error.message.endswith("Bad token [redacted]")


async def test_only_signing_needs_the_extra(caller, monkeypatch):
    monkeypatch.setitem(sys.modules, "botocore.auth", None)
    assert (await call(caller)).text == "Hello"
    failure = (await call(caller, api_key=f"{ID}:{SECRET}")).error
    assert failure.refused and "install `proofboard[bedrock]`" in failure.message


async def test_models_and_inference_profiles_are_listed_as_the_service_defines(session, tmp_path):
    service, asked = session.get_service_model("bedrock"), []

    class Listings:
        async def fetch(self, route, url, *_):
            asked.append(url)
            return json.dumps(
                {
                    "modelSummaries": [{"modelId": "a"}],
                    "inferenceProfileSummaries": [{"inferenceProfileId": "eu.b"}],
                }
            )

    adapter, route = (
        Bedrock(Listings(), tmp_path, Limits()),
        Route("r", "bedrock", None, KEY, region="eu-west-1"),
    )
    assert await adapter.list_models(route) == ["a", "eu.b"]
    assert await adapter.list_models(replace(route, base_url="https://gateway.test")) == []
    for url, name in zip(asked, ("ListFoundationModels", "ListInferenceProfiles"), strict=True):
        operation = service.operation_model(name)
        assert url.path == operation.http["requestUri"]
        assert url.query.keys() <= operation.input_shape.members.keys()


def test_a_regional_profile_costs_more_than_the_global_one():
    route = Route("route", "bedrock", "https://bedrock-runtime.eu-west-1.amazonaws.com")
    regional, anywhere = (
        price_for(route, model).cost_nanos(Usage(1_000, 100))
        for model in (CLAUDE, CLAUDE.replace("us.", "global.", 1))
    )
    assert regional > anywhere > 0


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.text(max_size=20), min_size=1, max_size=4), st.integers(1, 60), st.integers(0))
def test_frames_may_be_cut_anywhere_and_no_damaged_one_is_read(texts, step, damaged_at):
    other_types = b"\x01t\x00" + b"\x01n\x04\0\0\0\x07" + b"\x01b\x06\0\x02\xff\xfe"
    stream = bytearray().join(aws_frame("said", text, more_headers=other_types) for text in texts)

    def read():
        splitter = FrameSplitter(1_000)
        pieces = (bytes(stream[at : at + step]) for at in range(0, len(stream), step))
        return [json.loads(event)["said"] for piece in pieces for event in splitter.feed(piece)]

    assert read() == texts
    stream[damaged_at % len(stream)] ^= 1
    with pytest.raises(CallError):
        read()


@pytest.mark.parametrize("profile", [{}, {"AWS_PROFILE": "work"}, {"AWS_DEFAULT_PROFILE": "my lab"}])
def test_a_profiles_region_is_the_one_that_botocore_reads(tmp_path, monkeypatch, profile):
    (config := tmp_path / ".aws/config").parent.mkdir()
    config.write_text(
        "[default]\nregion = us-east-2\n[work]\nregion = us-west-1\n"
        "[profile work]\ns3 =\n  max_queue_size = 5\nregion=eu-west-1\n"
        '[profile "my lab"]\nregion = ap-south-1\n'
    )
    for name, value in profile.items():
        monkeypatch.setenv(name, value)

    def region(own=None, **variables):
        settings = SimpleNamespace(environment={"HOME": str(tmp_path)} | profile | variables)
        return region_of(SimpleNamespace(settings=settings), SimpleNamespace(kind="bedrock", region=own))

    assert region() == botocore.session.Session().get_config_variable("region") is not None
    assert (region("eu-north-1"), region(AWS_REGION="sa-east-1")) == ("eu-north-1", "sa-east-1")
    assert region(AWS_CONFIG_FILE=str(tmp_path / "missing")) is None
    config.write_text("region = us-east-2")
    assert region() is None


async def test_a_spent_daily_quota_stops_the_column(caller):
    said = {"message": "Too many tokens per day, please wait before trying again."}
    failure = (await call(caller, Answer(status=429, body=said))).error
    assert (failure.code, failure.refused, failure.retryable) == ("QUOTA_EXHAUSTED", True, False)
