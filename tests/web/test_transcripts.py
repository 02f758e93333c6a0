"""Agents on the board: setting one up, watching it, and comparing two."""

import threading

from playwright.async_api import expect

from tests.support.agents import agent, calling, results_in, tool
from tests.support.board_page import all_saved, cell, open_board, run_button
from tests.support.editing import make_board, prompt, read_board
from tests.support.fake_provider import Answer
from tests.support.running import make_lab, start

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
    await panel.get_by_label("Tools", exact=True).fill('{"tool": "find", "arguments": {"id": "8"}}')
    await panel.get_by_label("Metadata").fill('{"topic": "refunds"}')
    await all_saved(page)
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
