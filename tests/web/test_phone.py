"""At 390 px."""

from tests.support.dialogs import button
from tests.support.pages import go, screens_of
from tests.support.world import build_world, respond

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
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const range = document.createRange();
        range.selectNode(walker.currentNode);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
        const text = walker.currentNode.data.trim();
        if (lines > 2 && text.length / lines < 8) faults.push(`squeezed: ${text}`);
    }
    const controls = [...within.querySelectorAll("a, button, input, select, textarea, h1, td")];
    for (const control of controls.filter((one) => one.checkVisibility())) {
        const { left, right } = control.getBoundingClientRect();
        if (left < 0 || right > innerWidth) faults.push(`out of view: ${control.outerHTML.slice(0, 120)}`);
    }
    return faults;
}"""


async def test_rules_datasets_suites_and_settings_fit_a_phone(api, fake, visit, axe):
    fake.respond = respond
    ids = await build_world(api, fake)
    await api.mutate("updateRule", id=ids["rule"], name="Overtime must not exceed 45 hours in any month")
    page = await visit(api, "/settings", viewport=PHONE)
    await page.get_by_role("heading", name="Providers").wait_for()
    for name, address in screens_of(ids).items():
        if not name.startswith(("dataset", "suite", "rule", "settings")):
            continue
        await go(page, address)
        assert await page.locator("main").evaluate(FAULTS) == [], name
        if name in DIALOGS:
            await button(page, DIALOGS[name]).first.click()
            assert await page.get_by_role("dialog").evaluate(FAULTS) == [], DIALOGS[name]
            await page.keyboard.press("Escape")
    await axe(page)
