import json
import random
import traceback
from urllib.parse import quote

import pytest

from app.providers.wire.messages import Channel, EndpointRequest, Route, TextArrived
from app.providers.wire.redaction import AnswerFilter, secrets_of
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import KEY, chat


def filter_for(key):
    return AnswerFilter(secrets_of(Route("route", "openai", None, key)), 10_000)


@pytest.mark.parametrize("echo", [KEY, KEY[:12], KEY[6:18], f"{KEY[:5]}*****{KEY[-4:]}", f"...{KEY[-4:]}"])
async def test_no_part_of_an_echoed_key_is_in_an_error(caller, kind, echo):
    failure = (await caller.call(Answer(f"Incorrect key: {echo} given.", status=401), kind)).error
    assert failure.message == "The server answered 401: Incorrect key: [redacted] given."
    assert failure.__context__ is None
    assert echo not in "".join(traceback.format_exception(failure))


async def test_an_echoed_key_is_in_no_event(caller, kind):
    answer = Answer(
        ["Is ", KEY[:4], KEY[4:], "."], KEY, [{"name": KEY, "arguments": {KEY: [KEY]}}], delay=0.005
    )
    outcome = await caller.call(answer, kind, chat(model=KEY))
    assert (outcome.text, outcome.reasoning, outcome.events[-1].model) == (
        "Is [redacted].",
        *["[redacted]"] * 2,
    )
    assert outcome.tool_calls == [("[redacted]", {"[redacted]": ["[redacted]"]})]


async def test_a_stream_cut_inside_a_key_does_not_show_its_start(caller):
    assert (await caller.call(Answer(["Is ", KEY[:-1]], cut_after=2))).text == "Is [redacted]"


async def test_secret_headers_are_redacted_however_they_are_quoted_but_plain_words_stay(caller):
    token, cookie = 'a/b"c+0123456789', "9f8e7d6c5b4a"
    headers = {"Authorization": f"Bearer {token}", "Cookie": f"sid={cookie}; x=1", "X-Stage": "production"}
    body = " ".join([token, json.dumps(token)[1:-1], quote(token, safe=""), cookie, "in production"])
    outcome = await caller.call(Answer(body=body), "endpoint", EndpointRequest({}), headers=headers)
    assert outcome.text == "[redacted] " * 4 + "in production"


async def test_a_placeholder_key_changes_no_answer(caller):
    assert (await caller.call(Answer("Run ollama serve"), api_key="ollama")).text == "Run ollama serve"


def test_only_what_could_become_the_key_is_held_back():
    answer_filter = filter_for(KEY)
    assert answer_filter.text(TextArrived(Channel.OUTPUT, "This task-")).text == "This ta"
    assert answer_filter.text(TextArrived(Channel.OUTPUT, "force")).text == "sk-force"


def test_text_is_the_same_however_it_is_split():
    chance, key = random.Random(1), "abab-abab-c"
    for _ in range(1_000):
        whole = "".join(chance.choices([key, key[:7], "ab", "-", "é", "\ud83d\ude00"], k=8)) + "."
        cuts = sorted(chance.choices(range(len(whole)), k=6))
        answer_filter = filter_for(key)
        pieces = [whole[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        shown = [
            answer_filter.text(TextArrived(Channel.OUTPUT, piece)) for piece in pieces
        ] + answer_filter.release()
        expected = whole.replace(key, "[redacted]").replace("\ud83d\ude00", "😀")
        assert "".join(event.text for event in shown if event) == expected


async def test_short_key_headers_are_redacted_but_short_settings_stay(caller):
    headers = {
        "X-Api-Key": "k3y9",
        "Authorization": "Bearer pw12",
        "X-Max-Tokens": "1024",
        "Cookie": "theme=dark",
    }
    body = "k3y9 pw12 1024 dark"
    outcome = await caller.call(Answer(body=body), "endpoint", EndpointRequest({}), headers=headers)
    assert outcome.text == "[redacted] [redacted] 1024 dark"


@pytest.mark.parametrize("key", ["x", "none", "EMPTY", "not-needed"])
async def test_a_placeholder_key_leaves_answers_and_the_words_of_an_error_whole(caller, key):
    assert (await caller.call(Answer(f"Solve for {key}"), api_key=key)).text == f"Solve for {key}"
    failure = (await caller.call(Answer(f"Bad x-api-key {key}, nonetheless", status=401), api_key=key)).error
    assert failure.message.endswith("Bad x-api-key [redacted], nonetheless")
