from playwright.async_api import expect

from tests.support.board_page import all_saved, cell, open_board
from tests.support.editing import prompt
from tests.support.running import run, runnable_board


async def choose(page, menu, item):
    await page.get_by_role("button", name=menu).click()
    await page.get_by_role("menuitem", name=item).click()


async def test_a_version_is_restored_and_so_are_removed_rows_and_a_deleted_board(page, api, fake, axe):
    board = await runnable_board(api, fake, ["Say {{input}}"], [("a", "Say a")], ["exact"])
    await run(api, board)
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt("Shout {{input}}"))
    await open_board(page, board)
    dialog = page.get_by_role("dialog")

    await choose(page, "Options of column A", "Versions")
    await expect(page.get_by_role("table")).to_contain_text("exact 100%")
    await choose(page, "Options of Prompt 1 v1", "Restore")
    await expect(dialog.locator("del")).to_have_text("Shout")
    await axe(page)
    await dialog.get_by_role("button", name="Restore").click()
    await expect(page.get_by_text("What it had is kept as v2.")).to_be_visible()

    await choose(page, "Add rows", "Remove all rows")
    await dialog.get_by_role("button", name="Remove all").click()
    await expect(page.get_by_text("Say a")).to_have_count(0)
    await page.get_by_role("button", name="Undo the removal of all rows").click()
    await expect(cell(page, 1, "A")).to_contain_text("Say a")
    await all_saved(page)

    await choose(page, "Board options", "Delete board")
    await dialog.get_by_role("button", name="Delete").click()
    await page.get_by_role("link", name="Trash", exact=True).click()
    await page.get_by_role("button", name="Restore board “Triage”").click()
    await page.get_by_role("link", name="Open Triage").click()
    await expect(cell(page, 1, "A")).to_contain_text("Say a")
