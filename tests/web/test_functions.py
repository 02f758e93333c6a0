import asyncio
import re

from playwright.async_api import expect

from tests.support.board_page import cell, open_board, run_button
from tests.support.editing import make_board
from tests.support.processes import started

CODE = '''
import proofboard

def answer(input, params):
    """Repeats the question."""
    print("thinking about", input)
    if input == "b" and params["times"] > 2:
        raise ValueError("too many")
    return proofboard.Answer(input * params["times"], context=["a passage"])

def short(output):
    return proofboard.Score(len(output) / 4, reasoning="By its length.")
'''


async def test_a_colleague_changes_a_connected_functions_params_and_runs_it(page, api, axe, tmp_path):
    (tmp_path / "rag.py").write_text(CODE)
    await api.mutate("createRole", name="host", permissions=["function.connect"])
    key = (await api.mutate("createApiKey", "secret", name="laptop", role="host"))["secret"]
    await open_board(page, await make_board(api, inputs=["a", "b"], columns=[]))
    await page.get_by_role("button", name="Add column").first.click()
    await page.get_by_role("menuitem", name="Function").click()
    await expect(page.get_by_text("None is connected yet")).to_be_visible()

    arguments = ("connect", "rag.py:answer", "rag.py:short", "--params", '{"times": 2, "weight": 1.0}')
    settings = {"PROOFBOARD_SERVER": api.url, "PROOFBOARD_API_KEY": key}
    with started(*arguments, environment=settings, cwd=tmp_path) as host:
        await asyncio.to_thread(host.wait_for, "Connected the scorer `short`")
        await page.get_by_role("combobox", name="Function").select_option("answer")
        await expect(page.get_by_text("Repeats the question.")).to_be_visible()
        await expect(page.locator("input").and_(page.get_by_label("weight"))).to_have_attribute(
            "placeholder", "1.0"
        )
        await expect(run_button(page)).to_contain_text("2 calls")
        await page.get_by_label("Other parameters").fill("[1]")
        await run_button(page).click()
        await expect(page.get_by_text("This must be an object").first).to_be_visible()
        await page.get_by_label("Other parameters").fill("")
        await run_button(page).click()
        await expect(cell(page, 2, "A")).to_have_text("bb")
        assert len((await api.query("{ runs { nodes { id } } }"))["runs"]["nodes"]) == 1

        await page.get_by_label("times").fill("3")
        await axe(page)
        await page.get_by_role("button", name="Add a scorer").click()
        await page.get_by_role("complementary").get_by_role("button", name="Add a scorer").click()
        await page.get_by_role("button", name="Python function").click()
        await page.get_by_role("combobox", name="Function").select_option("short")
        await page.get_by_role("button", name="Add to the board").click()
        await run_button(page).click()
        await expect(cell(page, 1, "A")).to_contain_text("aaa")
        await expect(cell(page, 1, "A")).to_contain_text("0.75")

        await cell(page, 1, "A").click()
        for text in ("thinking about a", "a passage", "By its length."):
            await expect(page.get_by_text(text)).to_be_visible()
        await cell(page, 2, "A").click()
        await expect(page.get_by_role("complementary").get_by_role("alert")).to_have_text(
            "ValueError: too many (rag.py, line 8)"
        )
        await expect(page.get_by_text('in answer: raise ValueError("too many")').last).to_be_visible()

    await expect(page.get_by_role("columnheader").get_by_text("Offline")).to_be_visible()
    await run_button(page).click()
    await expect(cell(page, 1, "A")).to_contain_text("Waiting for the function answer to connect.")

    await page.goto("/settings/functions")
    await page.get_by_role("button", name="Delete short").click()
    await page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    await expect(page.get_by_role("row")).to_have_text([re.compile("Name"), re.compile("answer.*Offline")])
