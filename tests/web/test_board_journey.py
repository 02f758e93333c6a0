"""A new user's way from an empty server to a verdict that is shared."""

import re
import threading

import pytest
from playwright.async_api import expect

from tests.support.board_page import cell, row_numbers, run_button
from tests.support.fake_provider import Answer
from tests.support.running import make_lab

CAPITALS = {f"Land {number}": f"Town {number}" for number in range(1, 21)}


@pytest.mark.set_ups("embedded", "scaled")
async def test_from_an_empty_server_to_a_shared_verdict(page, visit, api, fake, axe):
    finish = threading.Event()

    def respond(call):
        land = re.search(r"Land \d+", call.prompt)[0]
        if call.prompt.startswith("Briefly") or land == "Land 2":
            return Answer(CAPITALS[land], gate=finish, gate_after=1)
        return Answer(f"The capital is surely {CAPITALS[land]}", gate=finish, gate_after=3)

    fake.respond = respond
    await page.goto("/")
    await expect(page.get_by_role("link", name="Add a provider")).to_be_visible()
    await axe(page)
    await make_lab(api, fake)
    await page.reload()
    await page.get_by_role("button", name="New board").click()
    await expect(run_button(page)).to_be_disabled()
    await axe(page)

    await page.get_by_role("button", name="Paste rows…").click()
    pasted = "\n".join(f"{land}\t{town}" for land, town in CAPITALS.items())
    await page.get_by_role("textbox", name="Rows").fill(pasted)
    await page.get_by_role("dialog").get_by_role("button", name="Add rows").click()
    await expect(page.get_by_text("20 rows", exact=True)).to_be_visible()

    await page.get_by_role("button", name="Add a scorer").click()
    await page.get_by_role("complementary").get_by_role("button", name="Add a scorer").click()
    await axe(page)
    await page.get_by_role("button", name=re.compile("^Exact")).click()
    await page.get_by_role("button", name="Add to the board").click()
    await expect(page.get_by_text("decides", exact=True)).to_be_visible()

    await page.get_by_role("button", name="Add column").click()
    await page.get_by_role("menuitem", name="Prompt").first.click()
    await page.get_by_role("textbox", name="Message 1").fill("Briefly: {{input}}")
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    await axe(page)
    await page.keyboard.press("Escape")

    await expect(run_button(page)).to_contain_text("about $")
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_have_text("The capital is")
    await page.reload()
    await expect(cell(page, 1, "A")).to_have_text("The capital is")
    await expect(page.get_by_role("progressbar")).to_be_visible()
    await axe(page)
    finish.set()

    await expect(page.get_by_role("region", name="Verdict")).to_contain_text(": +95 points")
    await expect(cell(page, 1, "A")).to_contain_text(re.compile("The capital is surely Town 1.*not passed"))
    await expect(page.get_by_role("columnheader").last).to_contain_text("19 better, 0 worse, 1 level")
    await expect(run_button(page)).to_contain_text("no calls")
    assert len(fake.calls) == 40

    await page.get_by_role("button", name="Only differences").click()
    await expect(page.get_by_text("19 of 20 rows")).to_be_visible()
    await expect(row_numbers(page).nth(1)).to_have_text("3")
    await page.get_by_role("button", name="Plots").click()
    await expect(page.get_by_role("img", name="Quality against cost. A: 5% at $")).to_be_visible()
    await cell(page, 1, "B").click()
    panel = page.get_by_role("complementary")
    await expect(panel).to_contain_text("Briefly: Land 1")
    await panel.get_by_role("button", name="Diff against A").click()
    await expect(panel.locator("del")).to_have_text("The capital is surely")
    await axe(page)
    await page.emulate_media(color_scheme="dark")
    await axe(page)

    await page.get_by_role("button", name="Share", exact=True).click()
    await page.get_by_role("button", name="Make the link").click()
    reader = await visit(await api.as_role("viewer"), await page.get_by_label("Link").input_value())
    await expect(reader.get_by_text(": +95 points").first).to_be_visible()
    await axe(reader)
