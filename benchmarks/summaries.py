"""The first summaries of a run of 60,000 cells: as it ends, and from a server that has just started."""

import asyncio
import time
from statistics import median

from benchmarks.harness import Finding, fresh_store
from benchmarks.watching import completed, set_up
from tests.support.editing import read
from tests.support.processes import serve
from tests.support.running import SUMMARY, start

SUMMARIES = f"summaries {{ {SUMMARY} }}"
SLICES = "slices { value rows results { scorerName n mean low high comparison { difference decision } } }"


async def _timed(api, run_id, selection):
    started = time.perf_counter()
    found = await read(api, "run", run_id, selection)
    return (time.perf_counter() - started) * 1000, found


async def large_run(server, url):
    """Gives its id, and the first reading of it. Its rows are in 20 slices."""
    async with server.api() as api:
        board = await (await set_up(api, url))("flood", 10_000, topics=20)
        await completed(api, run_id := await start(api, board))
        return run_id, await _timed(api, run_id, SUMMARIES)


async def first_reading(server, run_id, selection):
    async with server.api() as api:
        # A server's very first query also builds its schema, whatever it asks for.
        await read(api, "run", run_id, "status")
        return await _timed(api, run_id, selection)


def summaries(url, rounds):
    with fresh_store() as store:
        with serve(store) as server:
            run_id, (wait, counted) = asyncio.run(large_run(server, url))
            server.stop()
        yield Finding("first summaries of 60,000 cells, as the run ends", wait, "ms", 300)
        for what, selection in (("", SUMMARIES), (" and of their 20 slices", f"{SUMMARIES} {SLICES}")):
            waits = []
            for _ in range(rounds):
                with serve(store) as server:
                    wait, found = asyncio.run(first_reading(server, run_id, selection))
                assert found["summaries"] == counted["summaries"]
                waits.append(wait)
            yield Finding(
                f"first summaries of 60,000 cells{what}, from a new server", median(waits), "ms", 300
            )
