"""Results that are partial, failed, stale or unlike say so, wherever they are shown."""

from playwright.async_api import expect

from tests.support.board_page import cell, open_board, row_numbers, run_button
from tests.support.dialogs import button, submit
from tests.support.editing import make_board, prompt, read, read_board
from tests.support.evidence import make_dataset, rows_in, save
from tests.support.fake_provider import Answer
from tests.support.pages import navigate
from tests.support.running import PRICES, quiz, run, runnable_board


async def share(api, board):
    return (await api.mutate("shareBoard", "snapshot { id url }", boardId=board["id"]))["snapshot"]


async def test_the_last_run_is_priced_with_its_judges_and_unlike_judges_are_not_compared(page, api, fake):
    def respond(call):
        judging = "Is kind." in str(call.body)
        verdict = f'{{"reasoning": "So.", "value": {str(call.model == "large").lower()}}}'
        return Answer(
            verdict if judging else "yes", usage={"input": 10_000 if judging else 30_000, "output": 0}
        )

    fake.respond = respond
    prices = PRICES | {"large": PRICES["small"]}
    scorers = [("judge", {"rubric": "Is kind."})]
    board = await runnable_board(
        api, fake, ["{{input}}", "Say {{input}}"], "abcdefgh", scorers, prices=prices
    )
    columns = (await read_board(api, board, "columns { id providerId }"))["columns"]
    for column in columns:
        await api.mutate("updateColumn", id=column["id"], column={"model": "small"})
    await open_board(page, board)
    await run_button(page).click()
    verdict = page.get_by_role("region", name="Verdict")
    await expect(verdict).to_contain_text("Last run paid $0.64")
    await expect(page.get_by_role("columnheader").filter(has_text="judging $0.08")).to_have_count(2)

    await api.mutate("updateProvider", id=columns[0]["providerId"], defaultModel="large")
    await run(api, board, columnIds=[columns[1]["id"]])
    await expect(verdict).to_contain_text("cannot be compared with Prompt 1, as different models judged")
    await expect(verdict).to_contain_text("Last run paid $0.08")
    await expect(page.get_by_text("Mixed judges")).to_have_count(2)
    await button(page, "Score the present outputs").click()
    await expect(verdict).to_contain_text("Prompt 2 scores the same as Prompt 1")


async def test_failures_and_stops_are_marked_on_the_wall_in_lists_in_traces_and_in_snapshots(page, api, fake):
    fake.respond = lambda call: Answer("half an answer", usage={"input": 10, "output": 1_000})
    stopped = await runnable_board(api, fake, rows="abcdefg", params={"max_tokens": 1_000}, concurrency=1)
    await run(api, stopped, budget={"tokens": 3_500})
    fake.respond = lambda call: Answer("half an answer", cut_after=2)
    failed = await make_board(api, name="Broken", columns=[prompt("Say {{input}}")], rows=[{"input": "a"}])
    await run(api, failed)
    for board in (stopped, failed):
        await save(api, board)

    await page.goto("/wall")
    await expect(page.get_by_role("article", name="Broken").locator(".badge")).to_have_text("Failed")
    await expect(page.get_by_role("article", name="Triage").locator(".badge")).to_have_text("Stopped")
    await navigate(page, "Traces")
    await expect(page.get_by_role("row").nth(1)).to_contain_text("half an")
    await expect(page.get_by_role("row").nth(1).locator(".badge.bad")).to_be_visible()
    await navigate(page, "Experiments")
    await expect(page.get_by_role("row", name="Broken")).to_contain_text("1 failed")
    await expect(page.get_by_role("row", name="Triage")).to_contain_text("stopped")
    await page.get_by_role("link", name="Triage").click()
    await expect(page.get_by_text("The budget ran out.")).to_contain_text("first reserves its worst case")

    await page.goto((await share(api, failed))["url"])
    await expect(page.get_by_text("These results are not whole.")).to_contain_text("1 cell failed.")
    first, second = await share(api, stopped), await share(api, stopped)
    await page.goto(second["url"])
    await expect(page.get_by_text("These results are not whole.")).to_contain_text("The budget ran out.")
    await expect(page.get_by_role("columnheader").last).to_contain_text("stopped")
    await expect(page.get_by_role("link", name="The one before")).to_be_visible()
    await api.mutate("deleteSnapshot", id=first["id"])
    await page.reload()
    await expect(page.get_by_text("A read-only snapshot of")).not_to_contain_text("The one before")


async def test_stale_results_are_not_filtered_by_nor_promoted_unseen(page, api, fake):
    board = await quiz(api, fake, 3, lambda row: row != 0, lambda row: row != 1)
    dataset_id = await make_dataset(api)
    await run(api, board)
    await open_board(page, board)
    await button(page, "Share").click()
    await page.get_by_role("dialog").get_by_label("Rows", exact=True).select_option("failures")
    await page.get_by_label("B: Prompt 2").uncheck()
    await button(page, "Make the link").click()
    link = await page.get_by_role("textbox", name="Link").input_value()
    payload = (await read(api, "snapshot", link.rpartition("/")[2], "payload"))["payload"]
    assert [row["index"] for row in payload["rows"]] == [0]
    await page.keyboard.press("Escape")

    await button(page, "Only failures").click()
    await expect(row_numbers(page)).to_have_text(["1", "2"])
    await api.mutate("updateColumn", id=board["columns"][0]["id"], column={"params": {"temperature": 1}})
    await expect(row_numbers(page)).to_have_text(["2"])
    await expect(button(page, "Score the present outputs")).to_have_count(0)
    await button(page, "Run the board").click()
    await expect(page.get_by_role("region", name="Verdict")).to_contain_text(
        "no clear winner between Prompt 1 and Prompt 2: 0 points"
    )

    row_id = (await read_board(api, board, "rows { nodes { id } }"))["rows"]["nodes"][0]["id"]
    await api.mutate("updateRow", id=row_id, row={"input": "77"})
    await expect(cell(page, 1, "input")).to_have_text("77")
    await cell(page, 1, "A").click()
    await button(page, "Options of the cell").click()
    await page.get_by_role("menuitem", name="Promote to a dataset…").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("This cell is stale")
    await expect(dialog.locator("section", has_text="Input")).to_have_text("Input0")
    await submit(page, "Promote")
    assert [row["input"] for row in await rows_in(api, dataset_id)] == ["0"]


async def test_saved_columns_are_compared_swapped_and_reopened(page, api, fake):
    board = await quiz(api, fake, 12, lambda row: False, lambda row: True)
    await run(api, board)
    first, second = await save(api, board)
    await page.goto(f"/experiments/{second}/against/{first}")
    await page.get_by_role("link", name="Swap").click()
    verdict = page.get_by_role("region", name="Verdict")
    await expect(verdict).to_contain_text("Prompt 1 is worse than Prompt 2: -100 points (-100 to -")
    await expect(verdict).to_contain_text("−100 (−100 to −")

    fake.respond = lambda call: Answer(tool_calls=[{"name": "lookup", "arguments": {}}])
    await api.mutate("updateColumn", id=board["columns"][1]["id"], column={"params": {"temperature": 1}})
    await run(api, board)
    again, third = await save(api, board)
    assert again == first
    await page.goto(f"/experiments/{third}")
    await page.get_by_role("link", name="Side by side").click()
    await expect(page.get_by_role("button", name="Asked for a tool")).to_have_count(12)
    await page.get_by_role("row").nth(1).get_by_role("button").first.click()
    await button(page, "Open in playground").click()
    await expect(page.get_by_label("Board name")).to_have_value("Triage: Prompt 1, row 1")

    plain = await make_board(
        api, columns=[prompt("{{input}}"), prompt("Say {{input}}")], rows=[{"input": "a"}]
    )
    fake.respond = lambda call: Answer(call.prompt)
    await run(api, plain)
    first, second = await save(api, plain)
    await page.goto(f"/experiments/{second}/against/{first}")
    await expect(button(page, "Different 1")).to_be_visible()
    await expect(page.get_by_text("Unscored")).to_have_count(0)


async def test_a_win_that_the_failed_rows_could_overturn_is_not_green(page, api, fake):
    board = await quiz(api, fake, 25, lambda row: row < 4, lambda row: row > 7 or Answer(status=400))
    ran = await run(api, board)
    for address in (f"/boards/{board['id']}", "/wall", (await share(api, board))["url"]):
        await page.goto(address)
        await expect(page.locator(".badge.warn", has_text="Better, but rows failed").first).to_be_visible()
        await expect(page.locator(".badge.good", has_text="Better")).to_have_count(0)
    for suffix, words in (("html", "Better, but rows failed"), ("md", "better, but rows failed")):
        assert words in (await api.request("GET", f"/api/v1/runs/{ran['id']}/results.{suffix}")).text
