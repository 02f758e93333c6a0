"""Typing that is mistaken, that another's edit overtakes, or whose answer is lost."""

from playwright.async_api import expect

from tests.support.board_page import all_saved, cell, open_board
from tests.support.dialogs import button
from tests.support.editing import read_board, rows_of
from tests.support.evidence import total
from tests.support.running import runnable_board


async def test_typing_goes_on_where_it_was_after_anothers_edit(page, api, fake):
    rows = [("a", 42), ({"q": "b", "n": 1}, True)]
    board = await runnable_board(api, fake, ["Say {{input}}"], rows, params={"temperature": 1})
    await open_board(page, board)
    keys = page.keyboard

    async def stored(selection):
        await all_saved(page)
        return (await read_board(api, board, f"columns {{ {selection} }}"))["columns"][0]

    async def theirs(**column):
        await api.mutate("updateColumn", id=board["columns"][0]["id"], column=column)

    await cell(page, 1, "expected").click()
    await keys.type("43\nfalse\n")
    await cell(page, 2, "input").click()
    await keys.type("x")
    await expect(page.get_by_text("Press Enter to edit it.")).to_be_visible()
    await all_saved(page)
    assert [row["expectedOutput"] for row in await rows_of(api, board)] == [43, False]

    await page.get_by_title("Edit column A").click()
    await page.get_by_label("Temperature").fill("warm")
    await expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    await page.get_by_label("Temperature").fill("0,7")
    assert await stored("params") == {"params": {"temperature": 0.7}}

    await page.get_by_label("Other parameters").fill('{"seed": 2')
    await theirs(params={"temperature": 0.1, "top_p": 0.5})
    await expect(page.get_by_label("Temperature")).to_have_value("0.1")
    await keys.type("}")
    assert await stored("params") == {"params": {"temperature": 0.1, "top_p": 0.5, "seed": 2}}

    await page.get_by_role("textbox", name="Message 1").press("Home")
    await keys.type("One ")
    await all_saved(page)
    system = {"role": "system", "content": "Be brief."}
    await theirs(messages=[system, {"role": "user", "content": "Hi. One Say {{input}}"}])
    await expect(page.get_by_role("textbox", name="Message 2")).to_have_value("Hi. One Say {{input}}")
    await keys.type("two ")
    messages = (await stored("messages { role content }"))["messages"]
    assert messages == [system, {"role": "user", "content": "Hi. One two Say {{input}}"}]


async def test_a_dialog_whose_answer_is_lost_says_that_it_goes_on_and_makes_one_record(page, api):
    page.tolerated.append("ERR_FAILED")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await page.goto("/datasets")
    await button(page, "New dataset").click()
    await page.get_by_label("Row file").set_input_files(
        {"name": "tickets.csv", "mimeType": "text/csv", "buffer": b"input\na\n"}
    )
    await expect(button(page, "Create with 1 row")).to_be_enabled()
    await page.route("**/graphql", lose_the_answer)
    await button(page, "Create with 1 row").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The server cannot be reached.")
    await page.keyboard.press("Escape")
    await expect(page.get_by_text("This goes on even if you close it.")).to_be_visible()
    await page.unroute_all(behavior="wait")
    await expect(page.get_by_role("heading", name="tickets")).to_be_visible()
    assert await total(api, "datasets") == 1
