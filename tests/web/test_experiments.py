import threading

import pytest
from playwright.async_api import expect

from tests.support.board_page import cell, run_button
from tests.support.dialogs import button, submit
from tests.support.evidence import make_dataset, rows_in, save, total
from tests.support.fake_provider import Answer
from tests.support.pages import navigate
from tests.support.running import run, runnable_board

ROWS = [(f"word{number}", f"word{number}") for number in range(12)]


@pytest.mark.set_ups("embedded", "scaled")
async def test_from_a_dataset_through_a_run_to_a_comparison(page, api, fake, axe):
    dataset_id = await make_dataset(api, ROWS)
    board = await runnable_board(api, fake, ["<i>Say</i> {{input}}", "{{input}}"], [], ["exact"])
    await page.goto("/experiments")
    await expect(page.get_by_text("No experiment yet")).to_be_visible()
    await axe(page)

    await page.goto(f"/boards/{board['id']}")
    await button(page, "Add rows").click()
    await page.get_by_role("menuitem", name="Sample a dataset…").click()
    await page.get_by_label("Dataset", exact=True).select_option(dataset_id)
    await page.get_by_label("How many rows").fill("8")
    await axe(page)
    await submit(page, "Add rows")
    await expect(cell(page, 1, "input")).to_contain_text("word")
    await run_button(page).click()
    await expect(page.get_by_role("region", name="Verdict")).to_contain_text("Better")

    await cell(page, 1, "A").click()
    await button(page, "Options of the cell").click()
    await page.get_by_role("menuitem", name="Promote to a dataset…").click()
    await expect(page.get_by_role("dialog").get_by_label("Expected output")).to_contain_text("<i>Say</i>")
    await axe(page)
    await submit(page, "Promote")
    promoted = (await rows_in(api, dataset_id))[-1]
    assert (promoted["source"], promoted["expectedOutput"]) == (
        "PLAYGROUND",
        f"<i>Say</i> {promoted['input']}",
    )

    await button(page, "Save results").click()
    await button(page, "Save").click()
    await expect(page.get_by_role("heading", name="Saved 2 experiments")).to_be_visible()
    await axe(page)
    await page.get_by_role("link", name="B against A").click()
    await button(page, "Improved 8").click()
    await expect(page.get_by_role("row", name="Improved")).to_have_count(8)
    await axe(page)
    await page.get_by_role("link", name="Swap").click()
    await expect(button(page, "Regressed 8")).to_be_visible()

    await page.get_by_role("link", name="Side by side").click()
    await expect(page.get_by_text("2 columns side by side")).to_be_visible()
    await expect(page.get_by_role("button", name="<i>Say</i>")).to_have_count(8)
    await axe(page)
    await navigate(page, "Experiments")
    await expect(page.get_by_role("link", name="What changed")).to_be_visible()
    await axe(page)
    for box in await page.get_by_role("checkbox").all():
        await box.check()
    await button(page, "Compare").click()
    await expect(button(page, "Improved 8")).to_be_visible()
    await page.get_by_role("columnheader").get_by_role("link").first.click()
    await expect(page.get_by_role("group", name="Totals")).to_contain_text("0% (0% to")
    await page.get_by_role("button", name="<i>Say</i>").first.click()
    await expect(page.get_by_role("heading", name="Usage")).to_be_visible()
    await axe(page)
    await button(page, "Open in playground").click()
    await expect(cell(page, 1, "input")).to_have_text(promoted["input"])

    await page.goto(f"/boards/{board['id']}")
    await page.get_by_role("button", name="Options of column B").click()
    await page.get_by_role("menuitem", name="Promote to an experiment…").click()
    await button(page, "Promote").click()
    await expect(page.get_by_role("heading", name="These results were saved before")).to_be_visible()


async def test_a_suite_is_made_moved_on_and_run_live(page, api, fake, visit, axe):
    dataset_id = await make_dataset(api, ROWS)
    await runnable_board(api, fake, ["Say {{input}}", "{{input}}"], [], ["exact"])
    await page.goto("/suites")
    await expect(page.get_by_text("No suite yet")).to_be_visible()
    await axe(page)
    await button(page, "New suite").click()
    await page.get_by_label("Name").fill("Release")
    await page.get_by_label("Dataset", exact=True).select_option(dataset_id)
    await page.get_by_label("exact (v1)").check()
    await page.get_by_label("Margin").fill("2")
    await axe(page)
    await submit(page, "Create")
    await expect(page.get_by_text("with a margin of 2 points")).to_be_visible()
    await expect(button(page, "Run an experiment")).to_be_disabled()
    await expect(button(page, "Shadow")).to_be_disabled()
    await button(page, "Review").click()

    gate = threading.Event()
    fake.respond = lambda call: Answer(call.prompt, gate=gate, gate_after=1)
    await button(page, "Run an experiment").click()
    await page.get_by_label("Token budget").fill("100000")
    await button(page, "Use a board's prompts").click()
    await page.get_by_role("menuitem", name="Triage").click()
    await axe(page)
    await submit(page, "Run")
    await expect(button(page, "Say").first).to_be_visible()
    await expect(button(page, "Cancel")).to_be_visible()
    gate.set()
    await expect(page.get_by_role("region", name="Verdict")).to_contain_text("Better")
    await expect(button(page, "Cancel")).to_have_count(0)
    await expect(page.get_by_role("button", name="Say word")).to_have_count(12)
    assert await total(api, "experiments") == 2

    await navigate(page, "Suites")
    await expect(page.get_by_text("12 rows of Tickets")).to_be_visible()
    await axe(page)
    await page.get_by_role("link", name="Release").click()
    await expect(page.get_by_role("link", name="What changed")).to_be_visible()
    viewer = await visit(await api.as_role("viewer"), page.url, color_scheme="dark")
    await expect(viewer.get_by_role("link", name="What changed")).to_be_visible()
    for name in ("Run an experiment", "Shadow", "New version"):
        await expect(button(viewer, name)).to_be_disabled()
    await axe(viewer)

    await button(page, "New version").click()
    await expect(page.get_by_label("exact (v1)")).to_be_checked()
    await submit(page, "Create")
    await expect(page.get_by_label("Version shown").locator(":checked")).to_have_text("Version 2: Draft")


async def test_the_largest_page_of_cells_is_read_and_paged(page, api, fake):
    rows = [(f"word{number}", "") for number in range(26)]
    board = await runnable_board(api, fake, [f"{word} {{{{input}}}}" for word in "abcdef"], rows, ["exact"])
    await run(api, board, repeats=6)
    await page.goto(f"/experiments/{(await save(api, board))[0]}")
    await page.get_by_role("link", name="Side by side").click()
    await expect(page.get_by_role("button", name="f word")).to_have_count(25)
    await button(page, "Next").click()
    await expect(page.get_by_role("button", name="word25")).to_have_count(6)
