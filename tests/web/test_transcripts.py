"""Agents on the board: setting one up, watching it, and comparing two."""

import threading

from playwright.async_api import expect

from tests.support.agents import agent, agent_board, calling, results_in, tool
from tests.support.board_page import all_saved, cell, open_board, run_button
from tests.support.dialogs import button, submit
from tests.support.editing import make_board, make_scorer, prompt, read_board, rows_of
from tests.support.evidence import make_dataset, make_suite
from tests.support.fake_provider import Answer
from tests.support.running import make_lab, quiz, start

PHONE = {"width": 390, "height": 664}
TOO_WIDE = "(part) => part.scrollWidth > part.clientWidth"


async def test_an_agent_and_a_rows_check_are_set_up_without_json(page, api, fake, axe):
    def respond(call):
        if "customer" in str(call.body["messages"][0]):
            return Answer("[END]")
        return Answer(f"So: {found[-1]}") if (found := results_in(call)) else calling(("find", {"id": "7"}))

    fake.respond = respond
    board = await make_board(api, columns=[prompt(providerId=await make_lab(api, fake))], inputs=["lost"])
    await open_board(page, board)
    await page.get_by_title("Edit column A").click()
    panel, laptop = page.get_by_role("complementary"), page.viewport_size
    await panel.get_by_role("button", name="Add a tool").click()
    await panel.get_by_label("Result", exact=True).select_option("A template")
    await panel.get_by_label("Result of tool").fill("{{arguments.id}} is {{input}}")
    await panel.get_by_label("Tool’s name").fill("find")
    for _ in range(2):
        await panel.get_by_role("button", name="Add an argument").click()
    first, second = (
        panel.get_by_label("Argument", exact=True).first,
        panel.get_by_label("Argument", exact=True).last,
    )
    await first.fill("id")
    await second.fill("id")
    await expect(panel.get_by_text("Another has this name.")).to_be_visible()
    await second.fill("id2")
    await panel.get_by_role("button", name="Remove the argument id2").click()
    await panel.get_by_label("Max steps").fill("2.5")
    await run_button(page).click()
    await expect(page.get_by_text("“Max steps” of column A has an edit that is not saved")).to_be_visible()
    await panel.get_by_label("Max steps").fill("3")
    await panel.get_by_label("Further turns").select_option("Written here")
    await panel.get_by_label("Turn 1", exact=True).fill("Sure?")
    await panel.get_by_label("A model plays the user").check()
    await panel.get_by_label("Whom the model plays").fill("You are a customer.")
    await panel.get_by_label("Max turns").fill("4")
    await all_saved(page)
    await axe(page)
    await page.set_viewport_size(PHONE)
    assert not await panel.locator(".panel-body").evaluate(TOO_WIDE)
    await page.set_viewport_size(laptop)
    assert (await read_board(api, board, "columns { tools toolResults maxSteps turns user }"))["columns"] == [
        {
            "tools": [tool("find", "id")],
            "toolResults": {"find": "{{arguments.id}} is {{input}}"},
            "maxSteps": 3,
            "turns": ["Sure?"],
            "user": {"prompt": "You are a customer.", "max_turns": 4},
        }
    ]

    await cell(page, 1, "number").click()
    await panel.get_by_role("button", name="Add a check").click()
    await page.get_by_role("menuitem", name="Trajectory").click()
    await panel.get_by_role("button", name="Expect a call").click()
    await panel.get_by_label("Tool 1").fill("find")
    await panel.get_by_role("button", name="Check an argument").click()
    await panel.get_by_label("Argument", exact=True).fill("id")
    await panel.get_by_label("Must be").press_sequentially('"8"')
    await axe(page)
    await all_saved(page)
    await panel.get_by_role("button", name="Add a check").click()
    await page.get_by_role("menuitem", name="Step ceiling").click()
    await expect(panel).to_contain_text("to save this check.")
    await panel.get_by_role("group", name="Check 2").get_by_role("textbox").first.press_sequentially("12")
    await panel.get_by_label("Metadata").fill('{"topic": "refunds"}')
    await all_saved(page)
    assert (await rows_of(api, board))[0]["metadata"]["row_scorers"][1] == {"kind": "steps", "max": 12}
    await panel.get_by_role("button", name="Add a check").click()
    await page.get_by_role("menuitem", name="Group with a threshold").click()
    await panel.get_by_role("group", name="Check 3").get_by_label("Settings").fill('{"scorers": ["refusal"]}')
    await all_saved(page)
    assert (await rows_of(api, board))[0]["metadata"]["row_scorers"][2] == {
        "kind": "group",
        "scorers": ["refusal"],
    }
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_contain_text("checks not passed")
    await cell(page, 1, "A").click()
    await expect(panel).to_contain_text(
        '`trajectory` failed. `find` got other arguments: `id` is "7", not "8".'
    )
    await expect(panel.get_by_role("listitem").nth(2)).to_contain_text("7 is lost")
    await expect(panel.get_by_role("listitem").nth(4)).to_contain_text("Sure?")


async def test_a_late_watcher_follows_a_transcript_and_sees_where_two_part(api, fake, visit, axe):
    gate = threading.Event()

    def respond(call):
        done, eager = len(results_in(call)), call.prompt.startswith("eager")
        if done == 0:
            return calling(("find", {"id": "7"}))
        if eager and done == 1:
            return calling(("refund", {"id": "7"}), text="Paying now", gate=gate, gate_after=1)
        return Answer("Refunded." if eager else "It is on its way.")

    fake.respond = respond
    results, lab = {"find": "<b>shipped</b>" + "x" * 200, "refund": "paid"}, await make_lab(api, fake)
    columns = [agent(results, providerId=lab) | prompt(text) for text in ("calm", "eager")]
    board = await make_board(api, columns=columns, inputs=["a"])
    await start(api, board)
    page = await visit(api)
    await open_board(page, board)
    await expect(cell(page, 1, "B")).to_contain_text("2 steps")
    await cell(page, 1, "B").click()
    panel, dialog = page.get_by_role("complementary"), page.get_by_role("dialog")
    steps = panel.get_by_role("listitem")
    await expect(steps).to_contain_text(["1. Model", "2. Tool find"])
    await expect(steps.first).to_contain_text(" out · $0.0")
    await expect(steps.last).to_contain_text('{"id":"7"}Result<b>shipped</b>')
    await expect(panel).to_contain_text("Step 3 is under wayPaying")
    await panel.get_by_role("button", name="Side by side").click()
    await expect(dialog).to_contain_text("They take the same steps so far.")
    gate.set()
    await dialog.get_by_role("button", name="They part at step 3").click()
    marked = dialog.locator("[aria-current]")
    await expect(marked).to_be_focused()
    await expect(marked.locator(".step")).to_contain_text(["It is on its way.", "Calls refund"])
    await expect(dialog.get_by_role("listitem").last).to_contain_text("Refunded.")
    await axe(page)

    await page.set_viewport_size(PHONE)
    assert not await dialog.locator(".dialog-body").evaluate(TOO_WIDE)
    await page.keyboard.press("Escape")
    await expect(steps).to_have_count(5)
    assert not await panel.locator(".panel-body").evaluate(TOO_WIDE)

    shared = await api.mutate("shareBoard", "snapshot { url }", boardId=board["id"])
    await page.goto(shared["snapshot"]["url"])
    await page.get_by_role("row").last.get_by_role("button").last.click()
    await expect(steps.nth(3)).to_contain_text("4. Tool refund")


async def test_typing_stays_with_its_tool_turn_or_check_when_another_removes_one(page, api, fake):
    tools = [tool(name, "id", "why") for name in "abc"]
    checks = [{"kind": "trajectory", "forbidden": [name]} for name in "abc"]
    column = prompt(providerId=await make_lab(api, fake), tools=tools, turns=["one", "two", "three"])
    board = await make_board(
        api, columns=[column], rows=[{"input": "x", "metadata": {"row_scorers": checks}}]
    )
    await open_board(page, board)
    panel, keys = page.get_by_role("complementary"), page.keyboard

    async def theirs(**column):
        await all_saved(page)
        await api.mutate("updateColumn", id=board["columns"][0]["id"], column=column)

    await page.get_by_title("Edit column A").click()
    await panel.get_by_label("Tool 2").locator("summary").click()
    await panel.get_by_label("Meaning").last.focus()
    await theirs(tools=[tool("b", "why"), tools[2]])
    await expect(panel.get_by_label("Tool 3")).to_have_count(0)
    await keys.type("mine")
    await panel.get_by_label("Turn 2", exact=True).press("End")
    await theirs(turns=["two", "three"])
    await expect(panel.get_by_label("Turn 3", exact=True)).to_have_count(0)
    await keys.type("!")
    await all_saved(page)
    [stored] = (await read_board(api, board, "columns { tools turns }"))["columns"]
    assert stored["turns"] == ["two!", "three"]
    assert stored["tools"][0]["function"]["parameters"]["properties"]["why"]["description"] == "mine"

    await panel.get_by_role("button", name="Remove the tool").press("Enter")
    await expect(panel.locator(":focus")).to_have_count(1)
    await keys.press("Escape")
    await expect(panel).to_have_count(0)

    await cell(page, 1, "number").click()
    await panel.get_by_role("button", name="Edit check 2").click()
    forbidden = panel.get_by_label("Forbidden tools")
    await forbidden.focus()
    for changed in ([checks[1], checks[2]], [checks[1] | {"forbidden": ["b", "z"]}, checks[2]]):
        await api.mutate(
            "updateRow", id=board["rows"]["nodes"][0]["id"], row={"metadata": {"row_scorers": changed}}
        )
        await expect(panel.get_by_role("group", name="Check 3")).to_have_count(0)
    await expect(forbidden).to_have_value("b\nz")
    await keys.press("Control+End")
    await keys.type("\nq")
    await all_saved(page)
    [row] = await rows_of(api, board)
    assert [check["forbidden"] for check in row["metadata"]["row_scorers"]] == [["b", "z", "q"], ["c"]]


async def test_a_rows_fields_and_turns_are_written_without_json(page, api, fake):
    column = prompt("{{input}} {{status}}", turns={"from": "turns"})
    board = await agent_board(api, fake, column, ["Order"])
    await open_board(page, board)
    await cell(page, 1, "number").click()
    panel = page.get_by_role("complementary")
    await panel.get_by_label("status").press_sequentially("lost")
    for number, text in enumerate(["Sure?", "Thanks"], 1):
        await panel.get_by_role("button", name="Add a turn").click()
        await panel.get_by_label(f"Turn {number}", exact=True).fill(text)
    await page.get_by_label("New row's input").fill("Parcel")
    await page.get_by_label("New row's turns").fill("Why?")
    await page.keyboard.press("Enter")
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_contain_text("Thanks")
    await expect(cell(page, 2, "A")).to_contain_text("Why?")
    assert [row["input"] for row in await rows_of(api, board)] == [
        {"input": "Order", "status": "lost", "turns": ["Sure?", "Thanks"]},
        {"input": "Parcel", "status": "", "turns": ["Why?"]},
    ]


async def test_answers_that_were_cut_off_are_counted_in_their_column_and_the_verdict(page, api, fake):
    board = await quiz(api, fake, 2, lambda row: True, lambda row: Answer("ye", finish_reason="length"))
    await open_board(page, board)
    await run_button(page).click()
    await expect(page.get_by_role("columnheader").last).to_contain_text("2 cut off")
    await expect(page.get_by_role("main")).to_contain_text("2 of Prompt 2's answers were cut off")


async def test_an_agent_that_never_stops_is_marked_wherever_it_is_shown(page, api, fake):
    fake.respond = lambda call: calling(("find", {"id": "7"}), text="One moment.")
    board = await agent_board(api, fake, agent({"find": "word " * 5000}, maxSteps=2))
    await open_board(page, board)
    await expect(run_button(page)).to_contain_text("over $")
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_contain_text("Out of steps")
    await expect(page.get_by_role("columnheader").last).to_contain_text("1 out of steps")
    await cell(page, 1, "A").click()
    result = page.get_by_role("complementary").get_by_role("listitem").nth(1)
    await expect(result).to_contain_text("Show all 25,000 characters")
    assert len(await result.inner_text()) < 1200

    saved = await api.mutate("saveBoard", "experiments { id }", boardId=board["id"])
    await page.goto(f"/experiments/{saved['experiments'][0]['id']}")
    await expect(page.get_by_label("Totals")).to_contain_text("Out of steps1")
    await expect(page.get_by_label("Prompt and settings")).to_contain_text("Max steps2")
    await expect(page.get_by_role("row").last).to_contain_text("Out of steps")

    shared = await api.mutate("shareBoard", "snapshot { url }", boardId=board["id"])
    await page.goto(shared["snapshot"]["url"])
    await expect(page.get_by_role("row").last).to_contain_text("Out of steps")
    await page.get_by_role("button", name="1 out of steps").click()
    await expect(page.get_by_role("complementary")).to_contain_text("Max steps2")


async def test_a_columns_head_counts_the_answers_in_which_a_tool_failed(page, api, fake):
    fake.respond = lambda call: Answer("Sorry.") if results_in(call) else calling(("unknown", {}))
    await open_board(page, await agent_board(api, fake, agent({"find": "Found"})))
    await run_button(page).click()
    await expect(page.get_by_role("columnheader").last).to_contain_text("1 with tool errors")


async def test_a_suite_runs_a_boards_agent_as_the_board_does(page, api, fake):
    fake.respond = lambda call: (
        Answer(f"{call.prompt} {found[0]}") if (found := results_in(call)) else calling(("find", {"id": "7"}))
    )
    await agent_board(api, fake, agent({"find": "{{ input | upper }}"}, template="jinja", turns=["Sure?"]))
    dataset = await make_dataset(api, [("lost", "x")])
    await make_suite(api, dataset, [await make_scorer(api)])
    await page.goto("/suites")
    await page.get_by_role("link", name="Release").click()
    await button(page, "Run an experiment").click()
    await page.get_by_label("Budget, in dollars").fill("1")
    await button(page, "Use a board's prompts").click()
    await page.get_by_role("menuitem", name="Triage").click()
    await submit(page, "Run")
    await expect(page.get_by_role("row").last).to_contain_text("Sure? LOST")
