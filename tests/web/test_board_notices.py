"""What a board says of its costs, of stale cells, and of a run that stops or stands still."""

import sqlite3

from playwright.async_api import expect

from app.core.store import sql
from tests.support.board_page import cell, open_board, run_button
from tests.support.editing import read_board
from tests.support.fake_provider import Answer
from tests.support.pages import navigate
from tests.support.running import run, runnable_board, shown


async def test_scoring_afresh_asks_the_judge_again_and_no_column(page, api, fake):
    verdict = '{"reasoning": "So it is.", "value": true}'
    fake.respond = lambda call: Answer(verdict if call.model == "large" else call.prompt)
    board = await runnable_board(api, fake, scorers=[("judge", {"rubric": "Is kind.", "model": "large"})])
    await run(api, board)
    await open_board(page, board)
    await expect(page.locator(".column-mean")).to_have_text("100%")
    verdict = verdict.replace("true", "false")
    await page.get_by_role("button", name="Scorers").click()
    await page.get_by_role("button", name="Score afresh").click()
    await expect(page.locator(".column-mean")).to_have_text("0%")
    assert [call.model for call in fake.calls[4:]] == ["large", "large"]


async def test_totals_over_unlike_numbers_of_answers_give_way_to_the_cost_per_answer(page, api, fake):
    fake.respond = lambda call: Answer("yes", usage={"input": 1_000, "output": 500})
    board = await runnable_board(api, fake, ["{{input}}", "Say {{input}}"])
    summary = f"/api/v1/boards/{board['id']}/results.md"
    await run(api, board, repeats=3)
    await open_board(page, board)
    await expect(page.get_by_role("columnheader").filter(has_text="$0.012 ·")).to_have_count(2)
    assert "| Cost |" in (await api.request("GET", summary)).text

    await api.mutate("updateColumn", id=board["columns"][1]["id"], column={"params": {"temperature": 1}})
    await run(api, board, columnIds=[board["columns"][1]["id"]])
    await expect(page.get_by_text("$0.002 per answer")).to_have_count(2)
    table = (await api.request("GET", summary)).text
    assert "| Cost per answer |" in table and table.count("| $0.0020 |") == 2
    shared = await api.mutate("shareBoard", "snapshot { url }", boardId=board["id"])
    await page.goto(shared["snapshot"]["url"])
    await expect(page.get_by_text("$0.002 per answer")).to_have_count(2)


async def test_a_run_that_stands_still_says_so_until_it_goes_on(page, api, fake, visit, monkeypatch):
    insert = sql.insert_records

    async def on_a_full_disk(table, records, **options):
        if records:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    board, wall = await runnable_board(api, fake), await visit(api, "/wall")
    await open_board(page, board)
    monkeypatch.setattr(sql, "insert_records", on_a_full_disk)
    await run_button(page).click()
    for one in (page, wall):
        await expect(one.get_by_text("The run stands still.")).to_contain_text("disk is full")
        await expect(one.get_by_text("Waiting for the database")).to_be_visible()

    monkeypatch.setattr(sql, "insert_records", insert)
    for one in (page, wall):
        await expect(one.get_by_text("The run stands still.")).to_be_hidden()
    await expect(cell(page, 2, "A")).to_have_text("b")


async def test_a_new_default_model_shows_as_stale_on_return_to_the_board(page, api, fake):
    board = await runnable_board(api, fake)
    await run(api, board)
    [column] = (await read_board(api, board, "columns { providerId }"))["columns"]
    await open_board(page, board)
    await expect(cell(page, 1, "A")).to_have_text("a")

    await api.mutate("updateProvider", id=column["providerId"], defaultModel="large")
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await expect(page.get_by_title("default model or address has changed")).to_have_count(2)
    await expect(page.get_by_text("Needs a run")).to_be_visible()

    await navigate(page, "Settings")
    await expect(page.get_by_role("heading", name="Providers")).to_be_visible()
    await api.mutate("updateProvider", id=column["providerId"], defaultModel="small")
    await page.go_back()
    await expect(cell(page, 1, "A")).to_have_text("a")


async def test_earlier_answers_stay_in_view_when_a_rerun_stops_at_its_budget(page, api, fake):
    fake.respond = lambda call: Answer("earlier")
    board = await runnable_board(api, fake, rows="abcdefg", params={"max_tokens": 1_000}, concurrency=1)
    await run(api, board)
    fake.respond = lambda call: Answer("anew", usage={"input": 10, "output": 1_000})
    await open_board(page, board)
    await page.get_by_title("Estimate, budget and run options").click()
    await page.get_by_label("Budget in tokens").fill("3500")
    await page.get_by_label("Run afresh").check()
    await run_button(page).click()

    await expect(page.get_by_text("The budget ran out.")).to_be_visible()
    outputs = [one["output"] for one in await shown(api, board)]
    assert set(outputs) == {"earlier", "anew"}
    for _ in ("as it ends", "after a reload"):
        for row, output in enumerate(outputs, 1):
            await expect(cell(page, row, "A")).to_have_text(output)
        await expect(page.get_by_role("columnheader").get_by_text("Stopped")).to_be_visible()
        await page.reload()
