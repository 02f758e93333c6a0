"""From a winning column to production and back, and an edit against production."""

from playwright.async_api import expect

from tests.support.api import eventually
from tests.support.editing import read_board
from tests.support.publishing import move, publish
from tests.support.running import quiz, run


async def test_a_winner_is_published_labelled_rolled_back_and_edited(page, api, fake, axe):
    board = await quiz(api, fake, 12, lambda row: False, lambda row: True)
    await publish(api, board["columns"][0])
    verdict = (await run(api, board))["summaries"][1]["verdict"]
    dialog = page.get_by_role("dialog")

    await page.goto(f"/boards/{board['id']}")
    await page.get_by_role("button", name="Options of column B").click()
    await page.get_by_role("menuitem", name="Publish…").click()
    await expect(dialog).to_contain_text(verdict)
    await dialog.get_by_label("Prompt").fill("reply")
    await dialog.get_by_role("button", name="Publish").click()

    await page.get_by_role("button", name="Label…").click()
    await expect(dialog).to_contain_text("is on no version now")
    await move(api, 1)
    await dialog.get_by_role("button", name="Move").click()
    await expect(dialog).to_contain_text("is on version 1, and was expected on no version")
    await expect(dialog).to_contain_text("is on version 1 now")
    await dialog.get_by_role("button", name="Move").click()
    await page.get_by_role("button", name="Roll back").click()
    await expect(dialog).to_contain_text("No run supports it")
    await dialog.get_by_role("button", name="Roll back").click()
    labels = page.get_by_role("table", name="Labels", exact=True)
    await expect(labels).to_contain_text("Version 1")
    await axe(page)

    await labels.get_by_role("button", name="Edit against it").click()
    await page.get_by_role("button", name="Add column").click()
    await page.get_by_role("menuitem", name="Named prompt…").click()
    await dialog.get_by_label("Version").select_option("latest")
    await dialog.get_by_role("button", name="Add column").click()
    await expect(dialog).to_be_hidden()
    columns = (await api.query("{ boards(first: 1) { nodes { columns { name } } } }"))["boards"]["nodes"][0]
    assert [one["name"] for one in columns["columns"]] == ["reply@2", "reply@1", "My edit"]

    # The label moves after the page has read it, and the one click takes it from where it is.
    await page.goto(f"/boards/{board['id']}")
    against = page.get_by_role("button", name="Against production")
    await expect(against).to_be_visible()
    await move(api, 2)
    await against.click()
    await expect(against).to_be_hidden()

    async def baseline_is_production():
        return (await read_board(api, board, "columns { name }"))["columns"][0]["name"] == "reply@2"

    await eventually(baseline_is_production)
