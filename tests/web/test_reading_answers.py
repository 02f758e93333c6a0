from playwright.async_api import expect

from tests.support.board_page import open_board, run_button
from tests.support.editing import read_board
from tests.support.running import runnable_board


async def test_a_column_takes_the_last_match_and_counts_what_it_cannot_read(page, api, fake, axe):
    rows = [("Answer: A\nAnswer: **B**", "B"), ("Answer: C", "B"), ("No idea", "B")]
    board = await runnable_board(api, fake, rows=rows, scorers=["choice"])
    await open_board(page, board)
    await page.get_by_title("Edit column A").click()
    await page.get_by_label("Scorers read").select_option("regex")
    await page.get_by_label("Which match").select_option("last")
    await page.get_by_label("Pattern", exact=True).fill("Answer: (.+)")
    await run_button(page).click()
    await expect(page.locator(".column-summary")).to_contain_text("1 unreadable")
    await expect(page.locator(".column-mean")).to_have_text("33%")
    saved = await read_board(api, board, "columns { extract }")
    assert saved["columns"] == [{"extract": {"regex": "Answer: (.+)", "pick": "last"}}]
    await axe(page)
