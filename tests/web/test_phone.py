"""At 390 px."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.support.dialogs import button
from tests.support.pages import go, screens_of
from tests.support.world import build_world, respond

PAGES = Path(__file__).parents[2] / "web/src/pages"
PHONE = {"width": 390, "height": 760}
DIALOGS = {
    "dataset": "Edit row 1",
    "suite": "New version",
    "rule": "Add a case",
    "settings/keys": "New role",
    "settings/endpoints": "Edit app",
    "settings/providers": "Models and prices",
}

FAULTS = """(within) => {
    const faults = [];
    for (const box of [document.documentElement, within])
        if (box.scrollWidth > box.clientWidth) faults.push(`scrolls sideways: ${box.tagName}`);
    // Columns of answers stay side by side, and scroll within their frame.
    const scrolls = (element) => element.closest(".grid, .sheet");
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const range = document.createRange();
        range.selectNode(walker.currentNode);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
        const text = walker.currentNode.data.trim();
        if (scrolls(walker.currentNode.parentElement)) continue;
        if (lines > 2 && text.length / lines < 8 && !text.includes("\\n"))
            faults.push(`squeezed: ${text}`);
    }
    const controls = [...within.querySelectorAll("a, button, input, select, textarea, h1, td")];
    for (const control of controls.filter((one) => one.checkVisibility() && !scrolls(one))) {
        const { left, right } = control.getBoundingClientRect();
        if (left < 0 || right > innerWidth) faults.push(`out of view: ${control.outerHTML.slice(0, 120)}`);
    }
    return faults;
}"""


def unvisited_routes(addresses):
    sources = "".join(file.read_text() for file in PAGES.glob("*/routes.tsx"))
    routes = re.findall(r'path: "(.+?)"', sources)
    assert "/boards/:id" in routes
    return [
        route
        for route in routes
        if not any(re.fullmatch(re.sub(r":[^/]+", "[^/]+", route), address) for address in addresses)
    ]


async def test_every_screen_fits_a_phone_and_passes_axe_in_the_dark(api, fake, visit, axe):
    fake.respond = respond
    ids = await build_world(api, fake)
    await api.mutate("updateRule", id=ids["rule"], name="Overtime must not exceed 45 hours in any month")
    screens = screens_of(ids) | {"not found": "/nowhere"}
    assert unvisited_routes(screens.values()) == []
    page = await visit(api, "/settings", viewport=PHONE, color_scheme="dark")
    await page.get_by_role("heading", name="Providers").wait_for()
    for name, address in screens.items():
        await go(page, address)
        await expect(page.locator("h1"), name).to_have_count(1)
        assert await page.locator("main").evaluate(FAULTS) == [], name
        await axe(page)
        if name in DIALOGS:
            await button(page, DIALOGS[name]).first.click()
            assert await page.get_by_role("dialog").evaluate(FAULTS) == [], DIALOGS[name]
            await page.keyboard.press("Escape")

    await page.get_by_role("link", name="Boards").focus()
    for key in ("Tab", "Tab", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("menuitem", name="Experiments")).to_be_focused()
    assert await page.get_by_role("menu").evaluate(FAULTS) == []
    await axe(page)
    for key in ("ArrowUp", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("heading", name="Wall")).to_be_visible()
    await expect(button(page, "Results")).to_be_focused()
    await expect(button(page, "Results")).to_have_attribute("aria-current", "true")
