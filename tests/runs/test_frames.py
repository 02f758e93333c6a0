"""Subscriptions: frames fold into the stored outputs, whenever a client joins."""

import asyncio
import threading

from gql import Client, GraphQLRequest
from gql.transport.websockets import WebsocketsTransport

from app.runs.live import feed
from app.runs.live.subscriptions import run_frames
from tests.support.api import eventually
from tests.support.editing import prompt
from tests.support.fake_provider import Answer
from tests.support.running import ended, fold, run, runnable_board, start

FRAME = """
    cursor run { id status } deltas { cellId channel text replace }
    cells { id status output renderedMessages { content } scores { passed } }
"""
FRAMES = f"subscription($id: ID!, $after: String) {{ runFrames(runId: $id, after: $after) {{ {FRAME} }} }}"
BOARD_FRAMES = f"""subscription($id: ID!) {{
    boardFrames(boardId: $id, knownVersion: 0) {{ board {{ version }} frame {{ {FRAME} }} }}
}}"""


def stored_outputs(run):
    return {cell["id"]: cell["output"] for cell in run["cells"]}


async def test_deltas_fold_into_the_stored_outputs_for_an_early_and_a_late_client(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer(f"{call.prompt} é two three four", gate=gate, gate_after=2, delay=0.03)
    run_id = await start(api, await runnable_board(api, fake, scorers=[("contains", {"value": "a"})]))

    async def watch(texts, streamed, frames):
        transport = WebsocketsTransport(api.websocket_url, init_payload=api.headers)
        async with Client(transport=transport) as session:
            async for data in session.subscribe(GraphQLRequest(FRAMES, variable_values={"id": run_id})):
                frames.append(data["runFrames"])
                fold(texts, frames[-1])
                fold(streamed, frames[-1] | {"cells": []})

    early, late = ({}, {}, []), ({}, {}, [])
    watching = [asyncio.create_task(watch(*early))]
    await eventually(lambda: sorted(early[0].values()) == ["a é", "b é"])
    watching.append(asyncio.create_task(watch(*late)))
    await eventually(lambda: late[0] == early[0])
    gate.set()
    await asyncio.gather(*watching)

    stored = stored_outputs(await ended(api, run_id))
    for texts, streamed, frames in (early, late):
        assert texts == streamed == stored
        cells = [cell for frame in frames for cell in frame["cells"]]
        assert (cells[0]["status"], cells[0]["renderedMessages"]) == ("RUNNING", [{"content": "a"}])
        assert sorted(cell["scores"][0]["passed"] for cell in cells[-2:]) == [False, True]
        assert [frame["run"]["status"] for frame in frames].index("COMPLETED") == len(frames) - 1


async def test_a_client_that_comes_first_when_text_is_under_way_gets_it_all(api, fake):
    fake.respond = lambda call: Answer("so far", reasoning="hmm", hang=True)
    run_id = await start(api, await runnable_board(api, fake, rows=["a"]))
    await eventually(lambda: fake.calls and fake.calls[0].output_tokens == 3)
    heard = {"OUTPUT": "", "REASONING": ""}
    async with api.subscribe(FRAMES, id=run_id) as frames:
        while heard != {"OUTPUT": "so far", "REASONING": "hmm"}:
            for delta in (await anext(frames))["runFrames"]["deltas"]:
                heard[delta["channel"]] += delta["text"]
    assert fake.open == 1, "closing a subscription changes nothing"


async def test_a_retry_replaces_the_text(api, fake):
    gate = threading.Event()
    answers = [Answer("wrong start here", gate=gate, gate_after=1, cut_after=2), Answer("right", hang=True)]
    fake.respond = lambda call: answers.pop(0)
    run_id, texts = await start(api, await runnable_board(api, fake, rows=["a"])), {}
    async with api.subscribe(FRAMES, id=run_id) as frames:
        while list(texts.values()) != ["right"]:
            fold(texts, (await anext(frames))["runFrames"])
            if list(texts.values()) == ["wrong"]:
                gate.set()
    assert not answers


async def test_a_cursor_resumes_without_repeating_or_missing_a_cell(api, fake):
    done = await run(
        api, await runnable_board(api, fake, rows=[str(row) for row in range(450)], concurrency=32)
    )
    frames = [data["runFrames"] async for data in api.subscribe(FRAMES, id=done["id"])]
    assert [len(frame["cells"]) for frame in frames] == [200, 200, 50, 0]

    rest = [
        data["runFrames"] async for data in api.subscribe(FRAMES, id=done["id"], after=frames[0]["cursor"])
    ]
    assert rest == frames[1:]


async def test_a_slow_reader_misses_no_final_state(api, fake, runtime, admin, monkeypatch):
    monkeypatch.setattr(feed, "_MOST_WAITING_FRAMES", 1)
    fake.respond = lambda call: Answer(f"{call.prompt} and more", delay=0.02)
    run_id = await start(api, await runnable_board(api, fake, rows=[str(row) for row in range(30)]))
    frames = run_frames(runtime, admin, run_id)
    first = await anext(frames)
    stored = stored_outputs(await ended(api, run_id))

    seen = [first, *[frame async for frame in frames]]
    assert {cell.id: cell.answer.output for frame in seen for cell in frame.cells} == stored
    assert len(seen) <= 5


async def test_board_frames_report_edits_and_every_run(api, fake):
    board = await runnable_board(api, fake)
    async with api.subscribe(BOARD_FRAMES, id=board["id"]) as news:
        assert (await anext(news))["boardFrames"] == {"board": {"version": 1}, "frame": None}
        for version, text in enumerate(["one {{input}}", "two {{input}}"], 2):
            await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt(text))
            assert (await anext(news))["boardFrames"]["board"] == {"version": version}
            run_id, texts, frame = await start(api, board), {}, None
            while frame is None or frame["run"]["status"] != "COMPLETED":
                fold(texts, frame := (await anext(news))["boardFrames"]["frame"])
            assert texts == stored_outputs(await ended(api, run_id))
        await api.mutate("deleteBoard", id=board["id"])
        assert [data async for data in news] == []


async def test_a_dashboard_follows_runs_and_sees_no_text(api, fake):
    gate = threading.Event()
    fake.respond = lambda call: Answer("secret words", gate=gate, gate_after=1)
    run_id = await start(api, await runnable_board(api, fake))
    dashboard = await api.as_role("dashboard")
    async with (
        dashboard.subscribe("subscription { runUpdates { id status progress { done } } }") as updates,
        dashboard.subscribe(FRAMES, id=run_id) as frames,
    ):
        update, seen = (await anext(updates))["runUpdates"], [await anext(frames)]
        gate.set()
        while update["status"] != "COMPLETED":
            update = (await anext(updates))["runUpdates"]
        seen += [data async for data in frames]
    assert update == {"id": run_id, "status": "COMPLETED", "progress": {"done": 2}}
    assert "secret" not in str(seen)
