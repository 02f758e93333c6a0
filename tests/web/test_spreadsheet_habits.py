import json

from playwright.async_api import expect

from tests.support.board_page import all_saved, cell, open_board, paste, run_button
from tests.support.editing import read_board, rows_of
from tests.support.running import runnable_board


async def test_typing_replaces_escape_cancels_a_paste_fills_down_and_undo_goes_back(page, api, fake):
    rows = [({"question": f"q{number}"}, "yes") for number in range(90)]
    board = await runnable_board(api, fake, ["Q: {{question}}"], rows)
    await open_board(page, board)
    keys = page.keyboard

    async def stored():
        await all_saved(page)
        return [(row["input"], row["expectedOutput"]) for row in await rows_of(api, board)]

    await cell(page, 1, "expected").click()
    await keys.type("no")
    await keys.press("Escape")
    assert await stored() == rows
    await keys.press("ArrowLeft")
    await keys.type("why")
    await keys.press("Tab")
    await keys.type("no\n")
    await keys.press("Delete")
    assert (await stored())[:3] == [({"question": "why"}, "no"), (rows[1][0], None), rows[2]]

    await paste(page, "x\n" * 90)
    await expect(page.get_by_text("90 lines do not fit the 89 rows")).to_be_visible()
    column = ["two\nlines", None, *map(str, range(87))]
    await paste(page, '"two\nlines"\r\n\r\n' + "\r\n".join(column[2:]) + "\r\n")
    await expect(page.get_by_text("Pasted into 89 rows.")).to_be_visible()
    assert [expected for _, expected in await stored()] == ["no", *column]
    for _ in range(4):
        await keys.press("Control+z")
    assert await stored() == rows

    for key in ("Control+End", "Home", "ArrowRight"):
        await keys.press(key)
    await expect(cell(page, 90, "input")).to_contain_text("q89")
    await paste(page, "last\t1\nbeyond\t2")
    await expect(page.get_by_text("91 rows", exact=True)).to_be_visible()
    await page.get_by_label("New row's question").focus()
    for text, count in (("bare\t3", 92), ("Question\texpected\nheaded\t4", 93)):
        await paste(page, text)
        await expect(page.get_by_text(f"{count} rows", exact=True)).to_be_visible()
    names = ("last", "beyond", "bare", "headed")
    assert (await stored())[89:] == [({"question": name}, str(at)) for at, name in enumerate(names, 1)]
    # A row has its place before it has been read, and takes no keys until then.
    await expect(cell(page, 93, "input")).to_contain_text("headed")
    await cell(page, 93, "input").click()
    await keys.press("Shift+Enter")
    await expect(cell(page, 93, "A")).to_have_text("Q: headed")

    await keys.press("Control+z")
    await page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    await expect(page.get_by_text("92 rows", exact=True)).to_be_visible()


async def test_a_removed_row_and_column_come_back_exactly_and_in_their_places(page, api, fake):
    rows = [{"z": "a", "1": 1.0, "id": 1234567890123456789}, {"z": "b"}]
    board = await runnable_board(api, fake, ["One {{z}}", "Two {{z}}"], rows, params={"temperature": 1.0})
    selection = "columns { name digest } rows { nodes { input expectedOutput } }"
    before = json.dumps(await read_board(api, board, selection))
    await open_board(page, board)
    await expect(run_button(page)).to_be_enabled()
    confirm = page.get_by_role("dialog").get_by_role("button", name="Remove")

    await cell(page, 1, "expected").click()
    await page.keyboard.type("edited\n")
    await cell(page, 1, "number").click(position={"x": 5, "y": 5})
    await page.keyboard.press("Delete")
    await confirm.click()
    for letter, item in (("A", "Move right"), ("B", "Remove")):
        await page.get_by_role("button", name=f"Options of column {letter}").click()
        await page.get_by_role("menuitem", name=item).click()
        await expect(page.get_by_title("Edit column A")).to_contain_text("Two")
    await confirm.click()
    for step in ("removal of column B", "move of column A", "removal of row 1", "edit of row 1"):
        await page.get_by_role("button", name=f"Undo the {step}").click()
    await all_saved(page)
    assert json.dumps(await read_board(api, board, selection)) == before
