"""Scrolls a board of 10,000 rows in Chromium while 64 cells stream: `python -m benchmarks.board_page`."""

import asyncio

from playwright.async_api import async_playwright, expect

from benchmarks.harness import COLUMNS, Finding, fresh_store, p95
from tests.support.api import eventually
from tests.support.board_page import cell, open_board
from tests.support.fake_provider import Answer, FakeProvider
from tests.support.processes import serve
from tests.support.running import runnable_board, start
from tests.web.conftest import CHROMIUM

ROWS, STREAMS, SECONDS = 10_000, 64, 5
# Gives the milliseconds between animation frames, while it scrolls by so many pixels a second.
SCROLL = """async (grid, [speed, seconds]) => {
    const frame = () => new Promise(requestAnimationFrame), gaps = [], began = await frame();
    for (let last = began; last - began < seconds * 1000; ) {
        const now = await frame();
        grid.scrollTop = ((now - began) * speed) / 1000;
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


async def scrolling(page, what, speed):
    """The main thread's processor time is there because other programs on the machine do not inflate it."""
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})
    gaps = await page.get_by_role("grid").evaluate(SCROLL, [speed, SECONDS])
    metrics = {one["name"]: one["value"] for one in (await session.send("Performance.getMetrics"))["metrics"]}
    await session.detach()
    loading = await page.locator("[role=row][aria-busy=true]").count()
    return [
        Finding(f"{what}: frames a second", len(gaps) / sum(gaps) * 1000, "fps"),
        Finding(f"{what}: time between frames, p95", p95(gaps), "ms"),
        Finding(f"{what}: main thread's work a frame", metrics["TaskDuration"] * 1000 / len(gaps), "ms"),
        Finding(f"{what}: still loading at the end", loading, "rows"),
    ]


async def measure(api, fake, browser):
    fake.respond = lambda call: Answer("word " * 900, delay=0.05)
    rows = [(f"Case {number}", "word") for number in range(ROWS)]
    board = await runnable_board(api, fake, ["{{input}}"] * COLUMNS, rows, ["contains"], concurrency=STREAMS)
    page = await browser.new_page(base_url=api.url, viewport={"width": 1366, "height": 768})
    await page.goto(f"/#key={api.key}")
    await open_board(page, board)
    await start(api, board)
    await eventually(lambda: fake.open == STREAMS)
    await expect(cell(page, 1, "A")).to_contain_text("word")
    return [
        *await scrolling(page, "Among the streaming cells, 100 px/s", 100),
        *await scrolling(page, "Down the rows, 1,500 px/s", 1_500),
    ]


async def main():
    expect.set_options(timeout=60_000)
    with FakeProvider() as fake, fresh_store() as environment, serve(environment) as server:
        async with server.api() as api, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            for finding in await measure(api, fake, browser):
                print(finding.row())


if __name__ == "__main__":
    asyncio.run(main())
