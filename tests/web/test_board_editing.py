import re

from playwright.async_api import expect

from tests.support.board_page import cell, open_board, row_numbers, run_button
from tests.support.editing import make_board, prompt, read_board
from tests.support.running import PRICES, make_lab, run, runnable_board


async def test_a_conflicting_edit_is_shown_and_neither_is_lost(page, api, fake, axe):
    board = await runnable_board(api, fake)
    await open_board(page, board)
    await page.get_by_title("Edit column A").click()

    async def edit_first(route):
        await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt("Theirs {{input}}"))
        await route.continue_()

    async def intercept(route):
        await (edit_first(route) if "EditColumn" in route.request.post_data else route.continue_())

    await page.route("**/graphql", intercept)
    await page.get_by_role("textbox", name="Message 1").fill("Mine {{input}}")
    conflict = page.get_by_role("status").filter(has_text="changed by someone else")
    await expect(conflict).to_contain_text(re.compile("Theirs {{input}}.*Mine {{input}}"))
    await expect(page.get_by_text("Not saved", exact=True)).to_be_visible()
    await axe(page)
    await run_button(page).click()
    await expect(page.get_by_text("Column A has an edit that is not saved.")).to_be_visible()
    await page.unroute("**/graphql")
    await conflict.get_by_role("button", name="Keep mine").click()
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert (await read_board(api, board))["columns"][0]["messages"][0]["content"] == "Mine {{input}}"


async def test_the_keyboard_adds_edits_runs_and_opens(page, api, fake):
    await open_board(page, await runnable_board(api, fake, rows=["a"]))
    keys, grid = page.keyboard, page.get_by_role("grid")
    await page.get_by_label("New row's input").focus()
    await keys.type("b\n")
    await expect(cell(page, 2, "input")).to_have_text("b")

    await grid.focus()
    await keys.press("ArrowDown")
    await keys.press("ArrowDown")
    await keys.type("bee\n")
    await expect(grid).to_be_focused()
    await keys.press("End")
    await keys.press("Shift+Enter")
    await expect(cell(page, 2, "A")).to_have_text("bee")
    assert [call.prompt for call in fake.calls] == ["bee"]

    await keys.press("Enter")
    await expect(page.get_by_role("complementary", name="A Row 2")).to_be_focused()
    await keys.press("Escape")
    await expect(grid).to_be_focused()
    await keys.press("Space")
    await keys.press("ArrowUp")
    await expect(page.get_by_role("complementary", name="A Row 1")).to_contain_text("Not run yet")
    await expect(run_button(page)).to_be_enabled()
    await keys.press("Control+Enter")
    await expect(cell(page, 1, "A")).to_have_text("a")

    for key in ("Escape", "Home", "Delete", "Enter"):
        await keys.press(key)
    await expect(cell(page, 1, "input")).to_have_text("bee")
    await expect(grid).to_be_focused()
    await keys.press("Control+z")
    await expect(cell(page, 1, "input")).to_have_text("a")


async def test_the_clipboard_copies_a_whole_output_and_pastes_a_value_or_rows(visit, api, fake):
    board = await runnable_board(api, fake, prompts=["{{input}}" + " long" * 200], rows=["a"])
    await run(api, board)
    page = await visit(api, permissions=["clipboard-read", "clipboard-write"])
    await open_board(page, board)
    await cell(page, 1, "A").click()
    await page.keyboard.press("Control+c")
    await expect(page.get_by_text("Copied.")).to_be_visible()
    assert await page.evaluate("navigator.clipboard.readText()") == "a" + " long" * 200

    await cell(page, 1, "expected").click()
    for text in ("one value\n", 'b\t"two\nlines"\nc\td'):
        await page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        await page.keyboard.press("Control+v")
    await expect(cell(page, 3, "input")).to_have_text("c")
    await expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    rows = (await read_board(api, board))["rows"]["nodes"]
    assert [row["expectedOutput"] for row in rows] == ["one value", "two\nlines", "d"]


async def test_columns_are_added_moved_and_removed_and_boards_switched(page, api, fake, axe):
    await make_lab(api, fake, enabledModels=["small"], prices=PRICES | {"large": PRICES["small"]})
    await make_board(api, "Earlier")
    rows = [{"input": {"question": "2 + 2", "answer": "four"}}]
    board = await make_board(api, columns=[prompt("{{question}}", name="Asked")], rows=rows)
    await page.goto("/")
    await expect(cell(page, 1, "input")).to_contain_text("2 + 2")
    await page.get_by_title("Edit column A").click()
    await expect(page.get_by_role("option", name="large (disabled)")).to_be_disabled()

    await page.get_by_role("button", name="Add column").click()
    await page.get_by_role("menuitem", name="Recorded outputs…").click()
    await page.get_by_role("dialog").get_by_role("button", name="Add column").click()
    await page.get_by_role("button", name="Options of column B").click()
    await page.get_by_role("menuitem", name="Make it the baseline").click()
    await expect(page.get_by_title("Edit column A")).to_contain_text("Recorded outputs")
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_have_text("four")
    await expect(cell(page, 1, "B")).to_have_text("2 + 2")
    await page.get_by_role("button", name="Options of column A").click()
    await page.get_by_role("menuitem", name="Remove").click()
    await page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    await expect(cell(page, 1, "A")).to_have_text("2 + 2")
    assert [column["name"] for column in (await read_board(api, board))["columns"]] == ["Asked"]

    await page.get_by_role("button", name="Switch board").click()
    await expect(page.get_by_role("menuitemradio", name="Earlier")).to_be_visible()
    await axe(page)
    await page.get_by_role("menuitemradio", name="Earlier").click()
    await expect(page.get_by_label("Board name")).to_have_value("Earlier")


async def test_a_file_is_previewed_and_its_headers_mapped(page, api, axe):
    board = await make_board(api, columns=[prompt("{{question}}")])
    await page.goto(f"/boards/{board['id']}")
    files = await page.evaluate_handle(
        """(text) => {
            const files = new DataTransfer();
            files.items.add(new File([text], "sums.csv"));
            return files;
        }""",
        "\ufeffquestion;sum\n1,5 + 1;2,5\n",
    )
    await page.get_by_role("grid").dispatch_event("drop", {"dataTransfer": files})
    await page.get_by_role("combobox", name="sum").select_option("Expected output")
    await expect(page.get_by_role("table", name="Preview").get_by_role("cell").nth(2)).to_have_text("2,5")
    await axe(page)
    await page.get_by_role("button", name="Import 1 row").click()
    await expect(cell(page, 1, "input")).to_have_text("question 1,5 + 1")
    await expect(cell(page, 1, "expected")).to_have_text("2,5")


async def test_a_refused_file_offers_its_remedies_and_keeps_its_header(page, api, fake, axe):
    board = await runnable_board(api, fake)
    await open_board(page, board)
    await page.get_by_role("button", name="Add rows").click()
    await page.get_by_role("menuitem", name="Import a file").click()
    data = "Вопрос,expected\nСколько стоит чай?,2\nСколько стоит торт?,4\nИтого,6\n".encode("cp1251")
    await page.get_by_label("Row file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": data}
    )
    await expect(page.get_by_text("is not UTF-8 text")).to_be_visible()
    await page.get_by_label("Encoding").select_option("windows-1251")
    await page.get_by_label("Summary rows").select_option("SKIP")
    await expect(page.get_by_text("Left out: line 4.")).to_be_visible()
    await axe(page)
    await page.get_by_label("Replace the board's").check()
    await page.get_by_role("button", name="Import 2 rows").click()
    await expect(cell(page, 1, "input")).to_have_text("Сколько стоит чай?")
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column=prompt("{{вопрос}} {{input}}"))
    assert (await run(api, board))["cells"][0]["output"] == "Сколько стоит чай? Сколько стоит чай?"


async def test_a_viewer_follows_a_run_and_can_change_nothing(visit, api, fake, axe):
    board = await runnable_board(api, fake)
    page = await visit(await api.as_role("viewer"))
    await open_board(page, board)
    await run(api, board)
    await expect(cell(page, 2, "A")).to_have_text("b")
    await expect(page.get_by_text("Read-only")).to_be_visible()
    for name in (re.compile("^Run"), "Add rows", "Add column"):
        await expect(page.get_by_role("button", name=name).first).to_be_disabled()
    await expect(page.get_by_label("New row's input")).to_be_disabled()
    await page.get_by_title("Edit column A").click()
    await expect(page.get_by_role("textbox", name="Message 1")).to_be_disabled()
    await axe(page)


async def test_a_rows_panel_closes_when_someone_removes_that_row(page, api, fake):
    board = await runnable_board(api, fake, rows=["a", "b", "c"])
    first, second, _ = (await read_board(api, board))["rows"]["nodes"]
    await open_board(page, board)
    await cell(page, 2, "A").click()
    await api.mutate("removeRows", boardId=board["id"], rowIds=[first["id"]])
    await expect(page.get_by_role("heading", name="Row 1")).to_be_visible()
    await api.mutate("removeRows", boardId=board["id"], rowIds=[second["id"]])
    await expect(cell(page, 1, "input")).to_have_text("c")
    await expect(page.get_by_role("heading", name="Row 1")).to_be_hidden()


async def test_six_columns_fit_a_laptop_and_only_the_rows_in_view_are_drawn(page, api, fake):
    rows = [f"case {number}" for number in range(1, 10_001)]
    await open_board(page, await runnable_board(api, fake, prompts=["{{input}}"] * 6, rows=rows))
    grid = page.get_by_role("grid")
    assert await grid.evaluate("(grid) => grid.scrollWidth <= grid.clientWidth")
    await expect(cell(page, 1, "F")).to_be_in_viewport(ratio=0.99)
    # The lines above the grid arrive later, and take some of its height.
    await page.wait_for_load_state("networkidle")
    await grid.press("Control+End")
    await expect(cell(page, 10_000, "input")).to_have_text("case 10000")
    await expect(cell(page, 10_000, "F")).to_be_in_viewport(ratio=0.99)
    assert await row_numbers(page).count() < 20


async def test_a_row_can_be_added_on_a_phone(page, api, fake):
    await page.set_viewport_size({"width": 390, "height": 800})
    await open_board(page, await runnable_board(api, fake, rows=["a"]))
    await page.get_by_label("New row's input").fill("b")
    add = page.get_by_role("button", name="Add", exact=True)
    above, below = await add.bounding_box(), await page.get_by_role("group", name="Row height").bounding_box()
    assert above["y"] + above["height"] <= below["y"]
    await add.click()
    await expect(page.get_by_text("2 rows", exact=True)).to_be_visible()
