"""From an empty organization to a verdict, with no pointer and no focus set by a script."""

import re

from playwright.async_api import expect

from tests.support.board_page import cell
from tests.support.running import make_lab

MOST_STOPS = 80


async def test_a_board_is_made_filled_scored_and_run_by_keyboard_alone(page, api, fake):
    await make_lab(api, fake)
    await page.goto("/")
    keys, dialog = page.keyboard, page.get_by_role("dialog")

    async def reach(control, key="Tab"):
        await expect(control).to_be_enabled()
        for _ in range(MOST_STOPS):
            if await control.evaluate("(control) => control === document.activeElement"):
                return
            await keys.press(key)
        raise AssertionError(f"{key} does not reach {control}.")

    async def press(name, within=page, key="Tab"):
        await reach(within.get_by_role("button", name=name).first, key)
        await keys.press("Enter")

    await press("New board")
    await reach(page.get_by_label("New row's input"))
    for word in ("one", "two"):
        await keys.type(word)
        await keys.press("Tab")
        await keys.type(f"{word}!\n")
    await expect(cell(page, 2, "expected")).to_have_text("two!")

    await press("Add column", key="Shift+Tab")
    await reach(page.get_by_role("menuitem", name="Prompt").first, "ArrowDown")
    await keys.press("Enter")
    await reach(page.get_by_role("textbox", name="Message 1"))
    await keys.press("Control+End")
    await keys.type("!")
    await keys.press("Escape")

    await press("Scorers")
    await press("Add a scorer", page.get_by_role("complementary"))
    await press(re.compile("^Exact"), dialog)
    await press("Add to the board")
    await expect(dialog).to_have_count(0)
    await keys.press("Control+Enter")
    await expect(page.get_by_role("columnheader").last).to_contain_text("2 better, 0 worse")
    assert sorted(call.prompt for call in fake.calls) == ["one", "one!", "two", "two!"]
