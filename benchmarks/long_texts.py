"""The server's memory while clients read 200 answers of 1 MB each. It needs Linux's /proc."""

import asyncio
import re
import sys
from pathlib import Path

from benchmarks.harness import Finding, fresh_store
from benchmarks.watching import completed
from tests.support.editing import make_board, make_provider, prompt, read
from tests.support.processes import serve
from tests.support.running import start

CELLS = 200
FRAMES = "subscription($id: ID!) { runFrames(runId: $id) { cells { output } deltas { text } } }"


def _megabytes(server, measure):
    status = Path(f"/proc/{server.popen.pid}/status").read_text()
    return int(re.search(rf"{measure}:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def _subscription(run_id):
    return {"query": FRAMES, "variables": {"id": run_id}}


def _post(api, body, accept="application/json"):
    return api.session.post(f"{api.url}/graphql", json=body, headers=api.headers | {"accept": accept})


async def _run(api, board):
    await completed(api, run_id := await start(api, board, rerun=True))
    return run_id


async def _run_beside_a_stalled_subscriber(api, board):
    run_id = await start(api, board, rerun=True)
    async with _post(api, _subscription(run_id), "text/event-stream"):
        await completed(api, run_id)


async def _frames(api, run_id):
    async with _post(api, _subscription(run_id), "text/event-stream") as response:
        assert sum([len(chunk) async for chunk in response.content.iter_any()]) > CELLS * 1e6


async def _pages(api, run_id):
    outputs, after, more = 0, "", True
    while more:
        asked = f"cells(first: {CELLS} {after}) {{ nodes {{ output }} pageInfo {{ hasNextPage endCursor }} }}"
        page = (await read(api, "run", run_id, asked))["cells"]
        outputs += len(page["nodes"])
        after, more = f'after: "{page["pageInfo"]["endCursor"]}"', page["pageInfo"]["hasNextPage"]
    assert outputs == CELLS


async def _board(api, url):
    await make_provider(api, baseUrl=url, concurrency=8)
    return await make_board(api, columns=[prompt(model="long")], inputs=[str(row) for row in range(CELLS)])


def growth(store, work, argument):
    """What `work` gives, and how far it takes a fresh server's peak memory above that at its start."""

    async def connected(server):
        async with server.api() as api:
            await api.query("{ __typename }")
            before = _megabytes(server, "VmRSS")
            return await work(api, argument), _megabytes(server, "VmHWM") - before

    with serve(store) as server:
        return asyncio.run(connected(server))


def memory(url, _rounds):
    if sys.platform != "linux":
        return
    with fresh_store() as store:
        board, _ = growth(store, _board, url)
        run_id, alone = growth(store, _run, board)
        yield Finding("200 answers of 1 MB: the server's growth while it runs them", alone, "MB")
        _, stalled = growth(store, _run_beside_a_stalled_subscriber, board)
        yield Finding("the same, with a subscriber that never reads", stalled, "MB")
        yield Finding(
            "its growth while it sends them as frames", growth(store, _frames, run_id)[1], "MB", 100
        )
        yield Finding("its growth while it sends them as pages", growth(store, _pages, run_id)[1], "MB", 100)
