"""The web page on a board of 50,000 rows: how soon it is usable, and how it scrolls during a flood."""

import argparse
import asyncio
import json
import shutil
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

from benchmarks.harness import Finding, fresh_store, p95, simulated_provider
from benchmarks.watching import completed, set_up
from tests.support.board_page import cell
from tests.support.editing import read
from tests.support.processes import serve
from tests.support.running import start
from tests.web.conftest import CHROMIUM, LAPTOP, SIGN_IN

ROWS, STRETCH, LONG_TASK_MS = 50_000, 1_000, 50
WAIT_MS = 120_000
# `shown` is the time from navigation until the first row's answer is painted, and `editable` that from a
# double click until the next paint. The page's clock leaves out Playwright's time to find and click.
STOPWATCH = """{
    const painted = (test) => new Promise(function look(resolve) {
        requestAnimationFrame(() => test() ? setTimeout(() => resolve(performance.now())) : look(resolve));
    });
    window.shown = painted(() => document.querySelector("#place-0-3 .cell-text"));
    addEventListener("dblclick", ({timeStamp}) => {
        window.editable = painted(() => true).then((now) => now - timeStamp);
    });
}"""
# Gives the milliseconds between animation frames, while it scrolls on by so many pixels a second.
SCROLL = """async (grid, [speed, seconds]) => {
    const frame = () => new Promise(requestAnimationFrame);
    const gaps = [], top = grid.scrollTop, began = await frame();
    for (let last = began; last - began < seconds * 1000; ) {
        const now = await frame();
        grid.scrollTop = top + ((now - began) * speed) / 1000;
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


async def fill(server, url):
    """Answers every cell of the rows that will be looked at: all 300,000 cells would take several minutes."""
    async with server.api() as api:
        board = await (await set_up(api, url))("flood", ROWS)
        for offset in (0, (ROWS - STRETCH) // 2, ROWS - STRETCH):
            stretch = f"rows(first: {STRETCH}, offset: {offset}) {{ nodes {{ id }} }}"
            rows = (await read(api, "board", board["id"], stretch))["rows"]["nodes"]
            await completed(api, await start(api, board, rowIds=[row["id"] for row in rows]))


@asynccontextmanager
async def main_thread_tasks(browser, page):
    """Gives a list that gets the page's tasks at the end, as trace events."""
    tasks = []
    await browser.start_tracing(page=page, categories=["toplevel"])
    yield tasks
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    threads = {(one["pid"], one["tid"]) for one in events if one["args"].get("name") == "CrRendererMain"}
    ended = [one for one in events if one["name"] == "ThreadControllerImpl::RunTask" and "dur" in one]
    tasks += [one for one in ended if (one["pid"], one["tid"]) in threads]
    assert tasks, "Chromium's trace names its tasks otherwise."


async def opened(browser, api, board):
    """The board in a new profile, so with a cold cache, and the milliseconds until it was usable."""
    page = await browser.new_page(base_url=api.url, viewport=LAPTOP)
    await page.add_init_script(SIGN_IN.format(origin=json.dumps(api.url), key=json.dumps(api.key)))
    page.set_default_timeout(WAIT_MS)
    await page.add_init_script(STOPWATCH)
    await page.goto(f"/boards/{board['id']}", wait_until="commit")
    shown = await page.evaluate("shown")
    await cell(page, 1, "input").dblclick()
    await expect(page.get_by_label("Input of row 1", exact=True)).to_be_focused()
    await page.keyboard.press("Escape")
    return page, shown + await page.evaluate("editable")


async def opening(browser, api, board, rounds):
    waits, totals = [], []
    for _ in range(rounds + 1):
        page, wait = await opened(browser, api, board)
        await expect(page.locator(".column-mean").first).to_be_visible()
        totals.append(await page.evaluate("performance.now()"))
        waits.append(wait)
        await page.close()
    return [
        Finding("usable, as a new server's first visitor", waits[0], "ms"),
        Finding("usable, with a cold cache", median(waits[1:]), "ms", 1_000),
        Finding("the columns' scores are shown", median(totals[1:]), "ms"),
    ]


def long_tasks(what, tasks):
    """Other programs on the machine do not inflate the processor time."""
    wall, processor = (max(one.get(clock, 0) for one in tasks) / 1000 for clock in ("dur", "tdur"))
    return [
        Finding(f"{what}: longest task", wall, "ms", LONG_TASK_MS),
        Finding(f"{what}: longest task, in processor time", processor, "ms"),
    ]


async def scrolling(browser, page, speed):
    what = f"scrolling at {speed:,} px/s"
    async with main_thread_tasks(browser, page) as tasks:
        gaps = await page.get_by_role("grid").evaluate(SCROLL, [speed, 4])
    work = sum(one.get("tdur", 0) for one in tasks) / 1000
    return [
        *long_tasks(what, tasks),
        Finding(f"{what}: processor time a frame", work / len(gaps), "ms"),
        Finding(f"{what}: time between frames, 95th percentile", p95(gaps), "ms"),
    ]


async def jumping(browser, page, what, row):
    grid = page.get_by_role("grid")
    async with main_thread_tasks(browser, page) as tasks:
        started = time.perf_counter()
        await grid.evaluate("(grid, part) => grid.scrollTop = grid.scrollHeight * part", (row - 3) / ROWS)
        await cell(page, row, "A").locator(".cell").wait_for()
        wait = (time.perf_counter() - started) * 1000
        await asyncio.sleep(1)
    await expect(cell(page, row, "number")).to_be_in_viewport()
    return [*long_tasks(what, tasks), Finding(f"{what}: rows are shown", wait, "ms")]


async def flooded(browser, api, board):
    page, _ = await opened(browser, api, board)
    run_id = await start(api, board, columnIds=[column["id"] for column in board["columns"][-2:]], rerun=True)
    await expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    findings = [
        *await scrolling(browser, page, 100),
        *await scrolling(browser, page, 1_500),
        *await jumping(browser, page, "a jump to the middle", ROWS // 2),
        *await jumping(browser, page, "a jump to the end", ROWS),
    ]
    await page.get_by_text("Tall", exact=True).click()
    await page.get_by_role("grid").press("Control+End")
    await expect(cell(page, ROWS, "number")).to_have_text(f"{ROWS:,}")
    await expect(cell(page, ROWS, "number")).to_be_in_viewport(ratio=0.99)
    await page.close()
    _, wait = await opened(browser, api, board)
    assert (await read(api, "run", run_id, "status"))["status"] == "RUNNING", "the flood ended too soon"
    return [*findings, Finding("usable, with a cold cache, during the flood", wait, "ms")]


async def measure(server, rounds):
    expect.set_options(timeout=WAIT_MS)
    async with server.api() as api, async_playwright() as playwright:
        found = await api.query("{ providers { baseUrl } boards { nodes { id columns { id } } } }")
        (board,), (provider,) = found["boards"]["nodes"], found["providers"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        # At another address, the provider's answers would be stale.
        with simulated_provider(urlsplit(provider["baseUrl"]).port):
            return [*await opening(browser, api, board, rounds), *await flooded(browser, api, board)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="how often to open the board")
    parser.add_argument("--keep", type=Path, help="a folder to keep the filled store in, or to take it from")
    options = parser.parse_args()
    with fresh_store() as store:
        if options.keep and options.keep.exists():
            shutil.copytree(options.keep, store["PROOFBOARD_DATA_DIR"], dirs_exist_ok=True)
        else:
            with simulated_provider() as url, serve(store) as server:
                asyncio.run(fill(server, url))
                server.stop()
            if options.keep:
                shutil.copytree(store["PROOFBOARD_DATA_DIR"], options.keep)
        with serve(store) as server:
            findings = asyncio.run(measure(server, options.rounds))
    print(*(finding.row() for finding in findings), sep="\n")
    return any(finding.missed for finding in findings)


if __name__ == "__main__":
    sys.exit(main())
