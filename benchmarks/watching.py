"""Through a running server: one clicked cell, and reading while another run floods."""

import asyncio
import time
from datetime import datetime
from statistics import median

import aiohttp

from benchmarks import bare
from benchmarks.harness import COLUMNS, PRICES, SCORERS, Finding, fresh_store, p95
from tests.support.editing import make_board, make_provider, make_scorer, prompt, read
from tests.support.processes import serve
from tests.support.running import CELL, SUMMARY, start

FRAME = """
    cursor run { status progress { done } } deltas { cellId channel text replace }
    cells { id status output cost latencyMs scores { scorerName value } }
"""
FRAMES = f"subscription($id: ID!) {{ runFrames(runId: $id) {{ {FRAME} }} }}"


async def set_up(api, url, concurrency=bare.CONCURRENCY):
    """Gives the function that makes a board."""
    await make_provider(api, baseUrl=url, concurrency=concurrency, prices=PRICES)
    scorer_ids = [
        await make_scorer(api, one["kind"], one["kind"], config={k: v for k, v in one.items() if k != "kind"})
        for one in SCORERS
    ]

    async def board(model, rows, topics=0):
        columns = [prompt(f"Prompt {column}: {{{{input}}}}", model=model) for column in range(COLUMNS)]
        cases = [{"input": f"Row {row}", "expectedOutput": "word"} for row in range(rows)]
        for row, case in enumerate(cases if topics else ()):
            case["metadata"] = {"topic": f"Topic {row % topics}"}
        board = await make_board(api, columns=columns, rows=cases, scorerIds=scorer_ids)
        if topics:
            await api.mutate("setBoardSlices", boardId=board["id"], sliceBy=["topic"])
        return board

    return board


async def completed(api, run_id):
    """Asks five times a second, so as not to be a subscriber. Gives the seconds that the run took."""
    while (run := await read(api, "run", run_id, "status createdAt endedAt progress { total done }"))[
        "endedAt"
    ] is None:
        await asyncio.sleep(0.2)
    assert (run["status"], run["progress"]["done"]) == ("COMPLETED", run["progress"]["total"]), run
    return (datetime.fromisoformat(run["endedAt"]) - datetime.fromisoformat(run["createdAt"])).total_seconds()


def through_server(measure, url, rounds):
    async def connected(server):
        async with server.api() as api:
            return await measure(api, url, rounds)

    with fresh_store() as store, serve(store) as server:
        return asyncio.run(connected(server))


async def _watch(socket, run_id):
    """Each message and when it came. They are read afterwards, to leave the processor to the server."""
    await socket.send_json(
        {"id": "1", "type": "subscribe", "payload": {"query": FRAMES, "variables": {"id": run_id}}}
    )
    heard = []
    while '"complete"' not in (text := await socket.receive_str())[:40]:
        heard.append((time.time(), text))
    return heard


async def first_token_lag(api, url, rounds):
    """In milliseconds: from `runBoard` to the first delta of `runFrames`, less a bare client's wait."""
    board, ours, floor = await (await set_up(api, url))("paced", 1), [], []
    async with aiohttp.ClientSession() as session:
        for _ in range(rounds * 3):
            started = time.perf_counter()
            waits = [time.perf_counter() - started async for _ in bare.tokens(session, url, "paced", "Row")]
            floor.append(waits[0])
            async with await api.websocket() as socket:
                started = time.time()
                run_id = await start(api, board, columnIds=[board["columns"][0]["id"]], rerun=True)
                ours.append(
                    next(at for at, text in await _watch(socket, run_id) if "cellId" in text) - started
                )
    return (median(ours) - median(floor)) * 1000


def click(url, rounds):
    lag = through_server(first_token_lag, url, rounds)
    yield Finding("one clicked cell, embedded: first token after a bare client's", lag, "ms", 60)


async def _reading(api, url, rounds):
    make, starts = await set_up(api, url), []
    large, other = await make("flood", 10_000), await make("flood", 10_000)
    for _ in range(rounds):
        fresh = (await api.mutate("copyBoard", "board { id }", id=large["id"]))["board"]
        started = time.perf_counter()
        run_id = await start(api, fresh)
        starts.append(time.perf_counter() - started)
        await api.mutate("cancelRun", runId=run_id)
    await completed(api, run_id := await start(api, large))
    flooding, waits = await start(api, other), {"a page of 100 cells": [], "the summaries": []}
    for turn in range(rounds * 20):
        page = f'cells(first: 100, after: "{turn * 977 % 59_000}") {{ nodes {{ {CELL} }} }}'
        for times, selection in zip(waits.values(), (page, f"summaries {{ {SUMMARY} }}"), strict=True):
            started = time.perf_counter()
            await read(api, "run", run_id, selection)
            times.append(time.perf_counter() - started)
    assert (await read(api, "run", flooding, "status"))["status"] == "RUNNING", "the flood ended too soon"
    await api.mutate("cancelRun", runId=flooding)
    return [
        Finding("`runBoard` of 60,000 cells answers", median(starts), "s", 2),
        *(
            Finding(f"{what} during a flood, 95th percentile", p95(times) * 1000, "ms", 200)
            for what, times in waits.items()
        ),
        Finding("the summaries during a flood, first reading", waits["the summaries"][0] * 1000, "ms"),
    ]


def reading(url, rounds):
    return through_server(_reading, url, rounds)
