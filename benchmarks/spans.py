"""A server takes in OpenTelemetry spans, all of them model calls."""

import asyncio
import gzip
import json
import random
import time
from statistics import median

import psutil

from benchmarks.harness import Finding, fresh_store
from tests.support.processes import serve
from tests.support.spans import JSON, PROTOBUF, batch, chat, encoded, post, said, span

BATCHES, SENDERS = 40, 4
# As the SDKs' batch processors have it.
SPANS_IN_A_BATCH = 512
_TOOL = {"name": "find_order", "description": "Finds one.", "parameters": {"type": "object"}}


def _texts(draw):
    """Four messages and an answer: 400 words, in about 2.4 kB."""
    roles = (("system", 150), ("user", 40), ("assistant", 70), ("user", 40), ("assistant", 100))
    return [(role, " ".join(f"w{draw.randrange(9_999)}" for _ in range(words))) for role, words in roles]


def _genai(texts):
    tools = {"gen_ai.tool.definitions": json.dumps([_TOOL]), "gen_ai.request.temperature": 0.2}
    return chat([said(*message) for message in texts[:-1]], texts[-1][1], tools)


def _openinference(texts):
    """Its instrumentations send each text twice."""
    *asked, answer = ({"role": role, "content": text} for role, text in texts)
    return span(
        {
            "openinference.span.kind": "LLM",
            "input.value": json.dumps({"messages": asked}),
            "output.value": json.dumps({"choices": [{"message": answer}]}),
            "llm.model_name": "gpt-4o-mini",
            "llm.invocation_parameters": '{"temperature": 0.2}',
            "llm.tools.0.tool.json_schema": json.dumps(_TOOL),
            **{
                f"llm.input_messages.{at}.message.{key}": one[key]
                for at, one in enumerate(asked)
                for key in one
            },
            **{f"llm.output_messages.0.message.{key}": value for key, value in answer.items()},
            "llm.token_count.prompt": 400,
            "llm.token_count.completion": 130,
        }
    )


async def _send(server, bodies, form):
    """Spans a second, and the server's microseconds of processor time for each."""
    process, waiting = psutil.Process(server.popen.pid), iter(bodies[1:])
    async with server.api() as api:
        sender = await api.as_role("trace:sender")

        async def send(some):
            for body in some:
                assert (await post(sender, body, form, content_encoding="gzip")).status == 200

        # The first batch loads protobuf and the price list.
        await send(bodies[:1])
        started, used = time.perf_counter(), sum(process.cpu_times()[:2])
        await asyncio.gather(*(send(waiting) for _ in range(SENDERS)))
        seconds, used = time.perf_counter() - started, sum(process.cpu_times()[:2]) - used
        stored = (await api.query("{ traces(source: IMPORTED) { totalCount } }"))["traces"]["totalCount"]
    assert stored == len(bodies) * SPANS_IN_A_BATCH
    return BATCHES * SPANS_IN_A_BATCH / seconds, used * 1e6 / (BATCHES * SPANS_IN_A_BATCH)


def spans(_url, rounds):
    draw = random.Random(0)
    texts = [_texts(draw) for _ in range(SPANS_IN_A_BATCH)]
    for what, make, form in (
        ("GenAI spans in protobuf", _genai, PROTOBUF),
        ("OpenInference spans in protobuf", _openinference, PROTOBUF),
        ("GenAI spans in JSON", _genai, JSON),
    ):
        bodies = [gzip.compress(encoded(batch(*map(make, texts)), form), 1) for _ in range(BATCHES + 1)]
        results = []
        for _ in range(rounds):
            with fresh_store() as store, serve(store) as server:
                results.append(asyncio.run(_send(server, bodies, form)))
        rate, microseconds = map(median, zip(*results, strict=True))
        yield Finding(f"{what}, stored", rate, "spans/s", at_least=2_000)
        yield Finding("the server's processor time for each", microseconds, "µs")
