"""Edits while rows move, others edit, the connection fails or the thing that is edited goes away."""

import asyncio
import json

from playwright.async_api import expect

from tests.support.board_page import all_saved, cell, open_board, run_button, unsaved_edits
from tests.support.editing import read_board, rows_of
from tests.support.running import run, runnable_board

OFFLINE = "ERR_INTERNET_DISCONNECTED"


async def test_typing_stays_in_its_row_while_rows_move_and_leave_the_filter(page, api, fake):
    board = await runnable_board(api, fake, rows=[(name, "no") for name in "abcd"], scorers=["exact"])
    await run(api, board)
    a, _, c, _ = await rows_of(api, board)
    await open_board(page, board)
    await page.get_by_role("button", name="Only failures").click()
    await expect(page.get_by_text("4 of 4 rows")).to_be_visible()
    await cell(page, 3, "expected").click()
    await page.keyboard.type("one ")
    await expect(page.get_by_text("Editing", exact=True)).to_be_visible()

    await api.mutate("removeRows", boardId=board["id"], rowIds=[a["id"]])
    await expect(page.get_by_text("3 of 3 rows")).to_be_visible()
    await page.keyboard.type("whole ")
    await api.mutate("updateRow", id=c["id"], row={"input": "no"})
    await run(api, board)
    await expect(page.get_by_text("2 of 3 rows")).to_be_visible()
    await page.keyboard.type("sentence\n")
    await all_saved(page)
    assert [row["expectedOutput"] for row in await rows_of(api, board)] == ["no", "one whole sentence", "no"]


async def test_two_people_edit_one_row_one_column_and_the_run_options(page, api, fake):
    board = await runnable_board(
        api, fake, ["{{q}}"], [{"q": "", "2": "", "id": 1234567890123456789, "n": 1.0}]
    )
    other = await page.context.new_page()
    await asyncio.gather(open_board(page, board), open_board(other, board))

    async def at_once(opener, mine, theirs):
        """Neither edit reaches the server before both have been made."""
        both_made = asyncio.Event()

        async def hold(route):
            await both_made.wait()
            await route.continue_()

        for one, (label, _) in ((page, mine), (other, theirs)):
            await opener(one).click(position={"x": 5, "y": 5})
            await expect(one.get_by_label(label, exact=True)).to_be_visible()
        await page.context.route("**/graphql", hold)
        for one, (label, text) in ((page, mine), (other, theirs)):
            await one.get_by_label(label, exact=True).fill(text)
        both_made.set()
        await asyncio.gather(all_saved(page), all_saved(other))
        await page.context.unroute_all(behavior="wait")

    await at_once(lambda one: cell(one, 1, "number"), ("q", "mine"), ("\u20602", "theirs"))
    exact = '{"q": "mine", "2": "theirs", "id": 1234567890123456789, "n": 1.0}'
    assert json.dumps((await rows_of(api, board))[0]["input"]) == exact
    await expect(page.get_by_label("id", exact=True)).to_have_value("1234567890123456789")
    await page.get_by_label("Metadata").fill(exact)
    await all_saved(page)
    assert json.dumps((await rows_of(api, board))[0]["metadata"]) == exact

    await at_once(lambda one: one.get_by_title("Edit column A"), ("Temperature", "0.5"), ("Max tokens", "77"))
    assert (await read_board(api, board))["columns"][0]["params"] == {"temperature": 0.5, "max_tokens": 77}
    await expect(page.get_by_label("Max tokens")).to_have_value("77")
    await page.get_by_role("button", name="Undo the edit of column A").click()
    await all_saved(page)
    assert (await read_board(api, board))["columns"][0]["params"] == {"max_tokens": 77}

    for one in (page, other):
        await one.get_by_title("Estimate, budget and run options").click()
    await page.get_by_label("Budget in dollars").fill("2")
    await expect(other.get_by_label("Budget in dollars")).to_have_value("2")
    await other.get_by_label("Margin in points").fill("3")
    await expect(page.get_by_label("Margin in points")).to_have_value("3")
    await expect(page.get_by_label("Budget in dollars")).to_have_value("2")


async def test_edits_queue_while_requests_hang_and_while_offline(page, api, fake, axe):
    board = await runnable_board(api, fake, rows=[f"case {number}" for number in range(300)])
    await open_board(page, board)
    page.tolerated += [OFFLINE, "ERR_FAILED"]
    answering, lost = asyncio.Event(), []

    async def hang_and_lose_an_answer(route):
        await answering.wait()
        if "AddRows" in route.request.post_data and not lost:
            lost.append(await route.fetch())
            await route.abort()
        else:
            await route.continue_()

    await page.route("**/graphql", hang_and_lose_an_answer)
    await page.get_by_label("New row's input").press_sequentially("x\ny\nz\n")
    await expect(page.get_by_text("Saving…")).to_be_visible()
    answering.set()
    await all_saved(page)
    await expect(cell(page, 303, "input")).to_have_text("z")
    await page.unroute_all(behavior="wait")

    await page.context.set_offline(True)
    await cell(page, 302, "expected").click()
    await page.keyboard.type("offline\n")
    await page.get_by_label("New row's input").press_sequentially("w\n")
    await page.get_by_label("Board name").fill("Renamed")
    await page.get_by_role("grid").press("Control+Home")
    await api.mutate("removeRows", boardId=board["id"], rowIds=[board["rows"]["nodes"][0]["id"]])
    await expect(unsaved_edits(page)).to_contain_text("Row 302 and 2 more are not saved.")
    await axe(page)

    await page.get_by_title("Theme and sign-out").click()
    await page.get_by_role("menuitem", name="Sign out").click()
    await page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    await page.context.set_offline(False)
    await all_saved(page)
    stored = await read_board(api, board, "name rows(offset: 299) { nodes { input expectedOutput } }")
    assert stored["name"] == "Renamed"
    assert [tuple(row.values()) for row in stored["rows"]["nodes"]] == [
        ("x", None),
        ("y", "offline"),
        ("z", None),
        ("w", None),
    ]


async def test_text_is_kept_through_a_change_of_role_bad_json_and_deletions(page, api, fake):
    board = await runnable_board(api, fake, ["Say {{input}}", "{{input}}"])
    await open_board(page, board)
    await page.get_by_title("Edit column A").click()
    message, notices = page.get_by_role("textbox", name="Message 1"), unsaved_edits(page)
    await page.get_by_label("Role of message 1").select_option("Conversation from the row")
    await all_saved(page)
    await page.get_by_label("Role of message 1").select_option("User")
    await expect(message).to_have_value("Say {{input}}")

    await page.get_by_label("Temperature").press_sequentially("1e")
    await expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    await page.get_by_label("Temperature").fill("1")
    await all_saved(page)
    for text in ("[1]", '{"seed": 1'):
        await page.get_by_label("Other parameters").fill(text)
        await expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    await run_button(page).click()
    await expect(page.get_by_text("“Other parameters” of column A has an edit")).to_be_visible()
    await page.get_by_role("button", name="Close the panel").click()
    await expect(notices).to_contain_text('{"seed": 1')
    await notices.get_by_role("button", name="Discard").click()
    await all_saved(page)
    assert not fake.calls

    async def remove_first(route):
        if "EditColumn" in route.request.post_data:
            await api.mutate("removeColumn", id=board["columns"][0]["id"])
        await route.continue_()

    await page.get_by_title("Edit column A").click()
    await page.route("**/graphql", remove_first)
    await message.fill("A long thought")
    await expect(notices).to_contain_text("A long thought")
    await page.unroute_all(behavior="wait")

    await page.get_by_label("New row's input").fill("Half a row")
    await cell(page, 1, "expected").click()
    await page.keyboard.type("Half a cell")
    await api.mutate("deleteBoard", id=board["id"])
    await expect(page.get_by_text("There is no such board")).to_be_visible()
    for text in ("A long thought", "Half a row", "Half a cell", "The board has been deleted."):
        await expect(notices).to_contain_text(text)
