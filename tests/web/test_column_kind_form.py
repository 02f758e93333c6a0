from playwright.async_api import expect

from tests.support import column_kinds
from tests.support.board_page import cell, open_board, run_button
from tests.support.running import runnable_board


async def test_a_kind_that_the_page_has_never_heard_of_gets_a_working_form(page, api, fake, axe, monkeypatch):
    column_kinds.install(monkeypatch)
    board = await runnable_board(api, fake, prompts=())
    await open_board(page, board)
    await page.get_by_role("button", name="Add column").first.click()
    await page.get_by_role("menuitem", name="Draft and revise").click()
    await page.get_by_role("textbox", name="Message 1").fill("Draft {{input}}")
    await page.get_by_label("Instruction").fill("Make it shorter")
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    await expect(page.get_by_text("Response format")).to_have_count(0)
    await axe(page)
    await run_button(page).click()
    await expect(cell(page, 2, "A")).to_have_text("Make it shorter")
    await expect(cell(page, 1, "A")).to_have_text("Make it shorter")
    assert sorted(call.prompt for call in fake.calls) == ["Draft a", "Draft b", *["Make it shorter"] * 2]
