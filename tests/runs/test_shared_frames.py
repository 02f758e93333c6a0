"""Subscribers share what is resolved of a frame, and each still gets what it asked for and may see."""

import asyncio
import random
import threading

import pytest

from app.runs.live.feed import RunFeed
from schema.base import sharing
from tests.support.api import eventually
from tests.support.fake_provider import Answer
from tests.support.running import fold, run, runnable_board, start

pytestmark = pytest.mark.set_ups("embedded")

CELL_FIELDS = [
    *("status", "state: status", "__typename", "output", "cut: output(maxLength: 3)", "cost"),
    *("short: output(maxLength: $length)", "usage { inputTokens }", "usage { outputTokens }"),
    *("scores { passed }", "scores { scorerName reasoning }", "error { code }", "error { message }"),
    *("row { input }", "column { letter }", "renderedMessages { content }", "renderedMessages { role }"),
    *("model @skip(if: true)", "... on Cell { reused }", "usage { estimated @skip(if: true) }"),
]
RUN_FIELDS = ["status", "progress { done }", "summaries { failed }", "summaries { failed: reused }"]


def random_query(chance):
    cells, of_run = (" ".join(chance.sample(fields, 3)) for fields in (CELL_FIELDS, RUN_FIELDS[:3]))
    of_run = chance.choice([of_run, RUN_FIELDS[3]])
    length = ", $length: Int" if "$length" in cells else ""
    fields = f"cells {{ {cells} }} run {{ {of_run} }}"
    return f"subscription($id: ID!{length}) {{ runFrames(runId: $id) {{ {fields} }} }}"


async def test_queries_that_differ_get_what_each_gets_by_itself(api, fake, runtime, monkeypatch):
    fake.respond = lambda call: Answer(status=400) if call.prompt == "b" else Answer('sé "cret" words')
    run_id = (await run(api, await runnable_board(api, fake, scorers=[("contains", {"value": "x"})])))["id"]
    chance, callers = random.Random(0), [api, await api.as_role("dashboard")]
    asked = [(chance.choice(callers), random_query(chance), chance.randint(1, 2)) for _ in range(40)]

    async def frames(caller, query, length):
        return repr([data async for data in caller.subscribe(query, id=run_id, length=length)])

    alone, put_together, text_for = [], [], sharing.SharedFields.text_for
    for one in asked:
        alone.append(await frames(*one))
        await eventually(lambda: run_id not in runtime.feeds)

    def noting(self, selection):
        put_together.append(text_for(self, selection))
        return put_together[-1]

    monkeypatch.setattr(sharing.SharedFields, "text_for", noting)
    # A feed that takes no step keeps its frames, so all of these get the same ones.
    monkeypatch.setattr(RunFeed, "step", lambda self: asyncio.Event().wait())
    async with RunFeed.watching(runtime, run_id):
        assert [await frames(*one) for one in asked] == alone
    assert sum(text is not None and '"cells":[{' in text for text in put_together) >= 10


async def test_a_crowd_gets_every_word_and_every_ended_cell_once(api, fake, monkeypatch):
    monkeypatch.setattr("app.runs.live.feed._CROWD", 20)
    gate = threading.Event()
    fake.respond = lambda call: Answer(f"{call.prompt} two three", gate=gate, gate_after=1, delay=0.01)
    run_id = await start(api, await runnable_board(api, fake, rows="abcdef", concurrency=6))
    joined = set()

    async def watch(number):
        fields = (
            f"n{number % 3}: cursor cells {{ id status output }} deltas {{ cellId channel text replace }}"
        )
        texts, done = {}, []
        async for data in api.subscribe(f'subscription {{ runFrames(runId: "{run_id}") {{ {fields} }} }}'):
            fold(texts, data["runFrames"] | {"cells": []})
            if len(texts) == 6:
                joined.add(number)
            done += [cell["id"] for cell in data["runFrames"]["cells"] if cell["status"] == "DONE"]
        return sorted(texts.values()), len(done)

    watching = asyncio.gather(*map(watch, range(40)))
    await eventually(lambda: len(joined) == 40)
    gate.set()
    assert await watching == [([f"{row} two three" for row in "abcdef"], 6)] * 40


async def test_a_comment_is_mine_only_for_its_author(api, fake, runtime, monkeypatch):
    done = await run(api, await runnable_board(api, fake, rows="a"))
    author, other = await api.as_role("editor"), await api.as_role("editor")
    await author.mutate("addComment", cellId=done["cells"][0]["id"], text="Good")
    query = "subscription($id: ID!) { runFrames(runId: $id) { cells { comments { mine } } } }"
    await eventually(lambda: done["id"] not in runtime.feeds)
    monkeypatch.setattr(RunFeed, "step", lambda self: asyncio.Event().wait())
    async with RunFeed.watching(runtime, done["id"]):
        for caller, mine in ((author, True), (other, False)):
            first, *_ = [data async for data in caller.subscribe(query, id=done["id"])]
            assert first["runFrames"]["cells"] == [{"comments": [{"mine": mine}]}]
