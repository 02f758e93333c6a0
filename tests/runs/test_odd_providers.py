"""Providers that never end a stream, leave out `<think>`, or echo a short key."""

import threading

import pytest

from tests.support.editing import read
from tests.support.fake_provider import Answer
from tests.support.fake_provider_caller import openai_chunk
from tests.support.fake_provider_formats import sse
from tests.support.running import fold, run, runnable_board, start

FRAMES = """subscription($id: ID!) { runFrames(runId: $id) {
    cells { id status output } deltas { cellId channel text replace } } }"""


async def test_an_answer_followed_only_by_keep_alives_is_paid_once(api, fake):
    body = [
        openai_chunk("stop", content="Paris"),
        sse({"usage": {"prompt_tokens": 5, "completion_tokens": 1}}),
    ]
    fake.respond = lambda _: Answer(body=[*body, *[b": ping\n\n"] * 999], delay=0.02, hang=True)
    done = await run(api, await runnable_board(api, fake, rows=["a"]))
    assert [(cell["status"], cell["output"]) for cell in done["cells"]] == [("DONE", "Paris")]
    assert (len(fake.calls), done["spent"]) == (1, "0.000007")


@pytest.mark.set_ups("embedded")
async def test_reasoning_with_no_opening_tag_is_neither_kept_as_output_nor_scored(api, fake):
    gate, texts = threading.Event(), {}
    fake.respond = lambda _: Answer(["Perhaps Lyon.", "</th", "ink>", "Paris"], gate=gate, gate_after=1)
    run_id = await start(api, await runnable_board(api, fake, rows=[("a", "Paris")], scorers=["exact"]))
    async for frame in api.subscribe(FRAMES, id=run_id):
        fold(texts, frame["runFrames"])
        if "Perhaps Lyon." in texts.values():
            gate.set()
    assert list(texts.values()) == ["Paris"]
    found = await read(api, "run", run_id, "cells { nodes { output reasoning scores { passed } } }")
    assert found["cells"]["nodes"] == [
        {"output": "Paris", "reasoning": "Perhaps Lyon.", "scores": [{"passed": True}]}
    ]


@pytest.mark.parametrize(
    ("key", "shown"), [("s3cr3t", "[redacted]"), ("qwerty", "[redacted]"), ("EMPTY", "EMPTY")]
)
@pytest.mark.set_ups("embedded")
async def test_a_short_key_is_redacted_and_a_placeholder_changes_no_answer(api, fake, key, shown):
    fake.respond = lambda call: Answer(["It is ", key[:2], key[2:], "."], status=int(call.prompt))
    answered, failed = (await run(api, await runnable_board(api, fake, rows=["200", "400"], apiKey=key)))[
        "cells"
    ]
    assert answered["output"] == f"It is {shown}."
    assert failed["error"]["message"].endswith("It is [redacted].")
